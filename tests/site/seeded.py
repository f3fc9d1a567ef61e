"""A copy of the site for page tests, with the deals and the quick bots of the tests' server."""

import shutil
from contextlib import contextmanager

from tests.site.files import version_of
from tests.site.web_space import serving

_SEEDED_BOOT = """
import { boot as real } from "./real-boot.js";
export * from "./real-boot.js";
export async function boot(...values) {
  const pyodide = await real(...values);
  pyodide.runPython(`
from functools import partial
from hashlib import sha256
from rummi.offline import driver, stored_rooms
from rummi.service.rooms.room import Moment
secret = lambda index: sha256(f"1/{index}".encode()).hexdigest()
stored_rooms.Moment = lambda now, new_key, _: Moment(now, new_key, secret, mix_entropy=False)
driver.BOT_PACE = 0
`);
  return pyodide;
}
"""
# Each test has a new browser profile. A snapshot kept outside spares it Python's first start.
_SHARED_SNAPSHOT = """
export * from "./real-snapshot.js";
const fetch = self.fetch.bind(self); // Before worker.js makes a missing file fatal.
const file = new URL("../../snapshot.bin", import.meta.url);
export const hasSnapshot = async () => (await fetch(file, { method: "HEAD", cache: "reload" })).ok;
export const loadSnapshot = async () => new Uint8Array(await (await fetch(file)).arrayBuffer());
export const saveSnapshot = (body) => fetch(file, { method: "PUT", body });
export const forgetSnapshot = () => {};
"""


@contextmanager
def serving_seeded(site_folder, folder):
    shutil.copytree(site_folder, folder, dirs_exist_ok=True)
    scripts = folder / version_of(folder) / "static" / "offline"
    for name, replacement in (("boot.js", _SEEDED_BOOT), ("snapshot.js", _SHARED_SNAPSHOT)):
        (scripts / name).rename(scripts / f"real-{name}")
        (scripts / name).write_text(replacement)
    (folder / "service-worker.js").write_text("")  # It would refuse the changed files.
    with serving(folder) as space:
        space.takes_uploads = True
        yield space
