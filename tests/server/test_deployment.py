"""The shipped command, environment and Caddyfile, run on loopback; and the headers of a tunnel."""

import json
import os
import random
import re
import shlex
import shutil
import ssl
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
import segno
import yaml

from rummi.server.process.network import listen
from rummi.service.codes import new_code
from tests.server.client import Client, eventually, seat_two
from tests.server.running import running_server

ROOT = Path(__file__).parents[2]
# Caddy signs for itself, tells nobody, and listens on loopback alone.
CADDY_OPTIONS = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def instruction(name):
    """What follows the Dockerfile's last instruction of this name."""
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
    return re.findall(rf"^{name} (.*)", text, re.MULTILINE)[-1]


def compose_environment(service, domain):
    given = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"][service]["environment"]
    return {key: re.sub(r"\$\{RUMMI_DOMAIN.*?\}", domain, value) for key, value in given.items()}


def free_port():
    with listen("127.0.0.1", 0) as free:
        return free.getsockname()[1]


@contextmanager
def running(command, environment):
    with subprocess.Popen(command, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()


def qr_code_of(link):
    return segno.make_qr(link).svg_data_uri(omitsize=True)


class TlsClient(Client):
    def __init__(self, url, trust):
        super().__init__(url, origin=url)
        self._trust = trust

    def http(self, method, path, **options):
        return super().http(method, path, verify=self._trust, **options)

    def open(self, code):
        return super().open(code, ssl=self._trust)


class Site:
    """The two containers as plain processes. Only addresses and folders differ from the files."""

    def __init__(self, folder, caddy):
        port, domain = free_port(), f"localhost:{free_port()}"
        self.url, self.inner_url = f"https://{domain}", f"http://127.0.0.1:{port}"
        image = dict(pair.split("=") for pair in shlex.split(instruction("ENV")))
        proxy = compose_environment("caddy", domain)
        assert proxy["RUMMI_UPSTREAM"] == f"rummi:{image['RUMMI_PORT']}"
        assert Path(image["RUMMI_DATABASE"]).parent == Path(instruction("VOLUME"))
        self.environment = image | compose_environment("rummi", domain)
        self.environment |= {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "RUMMI_HOST": "127.0.0.1",
            "RUMMI_PORT": str(port),
            "RUMMI_DATABASE": str(folder / "rummi.sqlite"),
            "RUMMI_METRICS": "1",
        }
        (folder / "Caddyfile").write_text(CADDY_OPTIONS + (ROOT / "deploy/Caddyfile").read_text())
        self.proxy_command = [caddy, "run", "--config", folder / "Caddyfile"]
        self.proxy_environment = proxy | {"RUMMI_UPSTREAM": f"127.0.0.1:{port}", "HOME": folder}
        self._authority = folder / ".local/share/caddy/pki/authorities/local/root.crt"

    def answers(self):
        with suppress(OSError, httpx.TransportError):
            self.trust = ssl.create_default_context(cafile=self._authority)
            return self.visitor().http("GET", "/healthz").status_code == 200
        return False

    def visitor(self):
        return TlsClient(self.url, self.trust)

    def http_from(self, address):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        return httpx.Client(transport=transport, trust_env=False, timeout=30)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    caddy = shutil.which("caddy")
    if caddy is None or sys.platform != "linux":
        pytest.skip("needs Caddy, on Linux")
    site = Site(tmp_path_factory.mktemp("site"), caddy)
    with (
        running(json.loads(instruction("CMD")), site.environment),
        running(site.proxy_command, site.proxy_environment),
    ):
        eventually(site.answers, patience=60)
        yield site


@pytest.mark.slow
def test_a_match_is_played_over_tls_with_the_right_links(site):
    mover, other = seat_two(site.visitor(), site.visitor())
    assert mover.draw().step == other.await_turn().draw().step - 1
    link = f"{site.url}/t/{mover.code}"
    assert mover["room"]["url"] == link
    seat_qr = mover.http("POST", f"/api/tables/{mover.code}/seat-qr", json={"key": "k"})
    assert seat_qr.json()["image"] == qr_code_of(f"{link}#key=k")
    assert "Secure" in mover.http("GET", "/").headers["set-cookie"]
    mover.leave()
    other.leave()


@pytest.mark.slow
def test_the_images_health_check_passes_only_with_a_server(site):
    check = json.loads(instruction("HEALTHCHECK").partition("CMD")[2])
    for changes, status in (({}, 0), ({"RUMMI_PORT": str(free_port())}, 1)):
        done = subprocess.run(check, env=site.environment | changes, capture_output=True)
        assert done.returncode == status


@pytest.mark.slow
def test_metrics_do_not_pass_caddy(site):
    assert site.visitor().http("GET", "/metrics").status_code == 404
    assert "rummi_rooms" in Client(site.inner_url).http("GET", "/metrics").text


@pytest.mark.slow
def test_each_visitor_has_limits_of_their_own(site):
    chance = random.Random(1)

    def is_limited(client, url=site.url, headers=None):
        """Of three tries, one may get an allowance that has just been earned."""
        addresses = (f"{url}/api/tables/{new_code(chance)}" for _ in range(3))
        return 429 in [client.get(each, headers=headers).status_code for each in addresses]

    with site.http_from("127.0.0.2") as typist, site.http_from("127.0.0.3") as other:
        eventually(lambda: is_limited(typist))
        assert not is_limited(other)
        assert is_limited(typist, headers={"X-Forwarded-For": "203.0.113.7"})
        # In Compose, Caddy does not come from 127.0.0.1, and must be believed all the same.
        assert is_limited(other, site.inner_url, headers={"X-Forwarded-For": "127.0.0.2"})


def test_links_follow_a_tunnel_even_with_lan(tmp_path, visitor):
    """The headers are those that cloudflared passes on."""
    name, at_home = "some-words.trycloudflare.com", "http://192.168.1.5:8613"
    with running_server(tmp_path, lan_url=at_home) as server:
        ann = visitor(server).create()
        assert ann["room"]["url"] == f"{at_home}/t/{ann.code}"
        forwarded = {"x_forwarded_for": "203.0.113.7", "x_forwarded_proto": "https"}
        bob = visitor(server, host=name, origin=f"https://{name}", **forwarded)
        answer = bob.http("POST", f"/api/tables/{ann.code}/seat-qr", json={"key": "k"})
        assert answer.json()["image"] == qr_code_of(f"https://{name}/t/{ann.code}#key=k")
        assert "Secure" in answer.headers["set-cookie"]
