"""Puts the site together.

    index.html, 404.html   lead to a page in the reader's language
    service-worker.js      keeps all the rest for use offline
    en/, de/, …            the pages
    VERSION/static/        web/static, with offline/static as offline/
    VERSION/engine/        what `build_engine` writes

VERSION is a hash of the content, so that no cache can hand a page a script of another build. What
must outlast an update, such as a database's name, goes by `siteRoot` in addresses.js instead.
"""

import json
import shutil
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from rummi.web.scripts import STATIC_FOLDER
from scripts.site.output import replacing
from scripts.site.pages import render_doorways, render_pages, with_relative_links

OFFLINE_SCRIPTS = STATIC_FOLDER.parents[1] / "offline" / "static"


def build_site(folder: Path, build_engine: Callable[[Path], None]) -> None:
    with replacing(folder) as site:
        assets = site / "assets"
        _copy_scripts(assets / "static")
        (assets / "engine").mkdir()
        build_engine(assets / "engine")
        _write_manifest(site)
        pages = render_pages(assets / "static")
        content = [_hashes(site), pages, render_doorways(assets / "static", "")]
        version = sha256(json.dumps(content).encode()).hexdigest()[:12]
        for path, html in (pages | render_doorways(assets / "static", version)).items():
            _write(site / path, with_relative_links(html, version))
        assets.rename(site / version)
        _write_service_worker(site, version)


def _copy_scripts(static: Path) -> None:
    unused = shutil.ignore_patterns("*.d.ts", "manifest.json", "push.js", "push-worker.js")
    shutil.copytree(STATIC_FOLDER, static, ignore=unused)
    shutil.copytree(OFFLINE_SCRIPTS, static / "offline", ignore=unused)
    _write(static / "host" / "current.js", 'export { host } from "../offline/host.js";\n')


def _write_manifest(site: Path) -> None:
    """It and its icons keep their addresses, or an update would look like another app."""
    source = STATIC_FOLDER / "site"
    manifest = json.loads((source / "manifest.json").read_text(encoding="utf-8"))
    del manifest["id"]  # It cannot be relative to the manifest, and defaults to `start_url`.
    _write(site / "manifest.json", json.dumps(manifest | {"start_url": "./", "scope": "./"}))
    for icon in manifest["icons"]:
        shutil.copy(source / icon["src"], site)


def _write_service_worker(site: Path, version: str) -> None:
    source = (OFFLINE_SCRIPTS / "service-worker.js").read_text(encoding="utf-8")
    before, after = source.split('{ version: "", files: {} }')
    build = json.dumps({"version": version, "files": _hashes(site)}, indent=0)
    _write(site / "service-worker.js", before + build + after)


def _hashes(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): _hash(path.read_bytes()) for path in files}


def _hash(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
