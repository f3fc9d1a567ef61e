"""Each way of installing gives a whole, working `rummi`, outside the checkout and without Node."""

import json
import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
import urllib.request
from pathlib import Path

import pytest

from tests.cases import load_cases

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
# These tests are about packaging, so the kernel need not be optimised.
ENVIRONMENT = os.environ | {"CFLAGS": "-O0 -g0"}


def call(*command, cwd, env=ENVIRONMENT, **more):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The checkout as a fresh repository, with nothing that git ignores."""
    copy = tmp_path / "source"
    for name in call("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), (*identity, "commit", "--no-gpg-sign", "-m", "Copy")):
        call("git", *step, cwd=copy)
    return copy


def build(source, kind):
    call(sys.executable, "-m", "build", "--no-isolation", f"--{kind}", cwd=source)
    (built,) = (source / "dist").iterdir()
    return built


def install(what, folder, *, own_dependencies=False, env=ENVIRONMENT):
    """Install into a new environment, which borrows its dependencies unless told to fetch them."""
    venv = folder / "venv"
    call(sys.executable, "-m", "venv", "--without-pip", venv, cwd=folder)
    flags = ["--constraint", ROOT / "constraints.txt"]
    if not own_dependencies:
        (packages,) = venv.glob("lib/*/site-packages")
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        flags = ["--no-deps", "--no-build-isolation", "--ignore-installed", "--no-cache-dir"]
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin" / "python")
    call(*pip, "install", "--no-compile", *flags, what, cwd=folder, env=env)
    return venv


def check_installation(venv, source, *, compiled):
    (package,) = venv.glob("lib/*/site-packages/rummi")
    shipped = call("git", "ls-files", cwd=source / "src" / "rummi").splitlines()
    assert [name for name in shipped if not (package / name).is_file()] == []
    shutil.rmtree(source)
    rummi = venv / "bin" / "rummi"
    bare = {"PATH": str(venv / "bin"), "HOME": str(venv)}
    kernel = "kernel: compiled" if compiled else "kernel: uncompiled"
    assert kernel in call(rummi, "--version", cwd=venv, env=bare)
    cases = load_cases("traps") + load_cases("positions")[:20]
    lines = "\n".join(map(json.dumps, cases))
    answers = call(rummi, "solve", "--batch", "-", cwd=venv, env=bare, input=lines)
    assert [json.loads(line)["tiles"] for line in answers.splitlines()] == [
        case["tiles"] for case in cases
    ]
    assert answers == call(
        Path(sys.executable).with_name("rummi"), "solve", "--batch", "-", cwd=venv, input=lines
    )
    assert "<title>" in first_page(rummi, venv, bare)


def first_page(rummi, folder, env):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    command = [rummi, "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, cwd=folder, env=env) as server:
        try:
            deadline = time.monotonic() + 90
            while server.poll() is None and time.monotonic() < deadline:
                try:
                    with direct.open(f"http://127.0.0.1:{port}/", timeout=30) as page:
                        return page.read().decode()
                except urllib.error.HTTPError:
                    raise
                except OSError:
                    time.sleep(0.1)
            pytest.fail("the installed server did not answer")
        finally:
            server.terminate()


needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")


@needs_compiler
def test_a_wheel_with_only_its_declared_dependencies(source, tmp_path):
    venv = install(build(source, "wheel"), tmp_path, own_dependencies=True)
    check_installation(venv, source, compiled=True)


@needs_compiler
def test_the_sdist(source, tmp_path):
    check_installation(install(build(source, "sdist"), tmp_path), source, compiled=True)


def test_a_git_url_with_no_compiler(source, tmp_path):
    broken = ENVIRONMENT | {"CC": str(tmp_path / "no-such-compiler")}
    venv = install(f"git+{source.as_uri()}", tmp_path, env=broken)
    check_installation(venv, source, compiled=False)
