import httpx
import pytest
from websockets.exceptions import InvalidStatus

from rummi.server.http.clients import Clients
from rummi.server.limits import Limits, Rate
from tests.server.running import running_server


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://127.0.0.1:1"])
def test_another_site_can_neither_open_a_socket_nor_post(visitor, origin):
    ann = visitor().create()
    with pytest.raises(InvalidStatus, match="403"):
        visitor(token=ann.token, Origin=origin).open(ann.code)
    forged = ann.http("POST", "/api/tables", json={"name": "X"}, headers={"Origin": origin})
    assert (forged.status_code, "set-cookie" in forged.headers) == (403, False)


def test_the_servers_own_origin_is_let_in(server, visitor):
    assert visitor(Origin=server.url).create().names == ["Ann"]


@pytest.mark.parametrize("path", ["/", "/nowhere", "/static/games/surface.js", "/api/tables"])
def test_every_answer_has_a_strict_policy(visitor, path):
    headers = visitor().http("GET", path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_static_files_are_compressed_and_revalidated(visitor):
    first = visitor().http("GET", "/static/games/surface.js")
    assert first.headers["content-encoding"] == "gzip"
    assert first.headers["content-type"].startswith("text/javascript")
    again = visitor(If_None_Match=first.headers["etag"]).http("GET", "/static/games/surface.js")
    assert again.status_code == 304


def test_only_pages_set_the_cookie_and_scripts_cannot_read_it(server):
    with httpx.Client(base_url=server.url, trust_env=False, verify=False) as browser:
        assert "set-cookie" not in browser.get("/static/games/surface.js").headers
        cookie = browser.get("/").headers["set-cookie"]
        assert "HttpOnly; SameSite=Lax" in cookie
        assert browser.get("/").headers["set-cookie"] == cookie


def test_behind_a_tls_proxy_links_cookies_and_limits_follow_the_visitor(tmp_path, visitor):
    limits = Limits(creations=Rate(1, 0))
    public = "https://rummi.example"
    with running_server(tmp_path, limits=limits, public_url=public) as server:
        proxied = {"Origin": public, "X_Forwarded_Proto": "https"}
        ann = visitor(server, X_Forwarded_For="127.0.0.2", **proxied).create()
        assert ann["room"]["url"] == f"{public}/t/{ann.code}"
        assert "Secure" in ann.http("GET", "/").headers["set-cookie"]
        assert ann.http("POST", "/api/tables", json={"name": "Ann"}).status_code == 429
        assert visitor(server, X_Forwarded_For="127.0.0.3", **proxied).create().names == ["Ann"]


def test_a_proxy_may_drop_the_port_from_the_host(tmp_path, visitor):
    public = "https://rummi.example:8443"
    with running_server(tmp_path, public_url=public) as server:
        headers = {"Host": "rummi.example", "Origin": public}
        made = visitor(server).http("POST", "/api/tables", json={"name": "Ann"}, headers=headers)
        assert made.status_code == 201


def test_without_a_public_url_links_follow_the_proxys_scheme(server, visitor):
    ann = visitor(X_Forwarded_Proto="https").create()
    assert ann["room"]["url"] == f"https://127.0.0.1:{server.port}/t/{ann.code}"


def test_an_ipv6_subscriber_is_one_client():
    clients = Clients(Limits())

    def at(address):
        return clients.meet(address, "cookie").address

    assert at("2001:db8::1") is at("2001:db8::ffff:2")
    assert at("2001:db8::1") is not at("2001:db8:0:1::1")
    assert at("::ffff:192.0.2.1") is at("192.0.2.1") is not at("::ffff:192.0.2.2")
