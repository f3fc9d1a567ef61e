"""Sabra's surface on a bare page, in any position, with a host that only records."""

import json

from rummi.core.rules import STANDARD
from rummi.web.i18n import tile_words
from tests.browser.chromium import DESKTOP, watch_for_faults

_PAGE = """<!doctype html><html lang="en"><title>Table</title>
<script type="application/json" id="tile-words">WORDS</script>
<meta name="viewport" content="width=device-width, initial-scale=1">
<script src="/static/site/appearance.js"></script>
<link rel="stylesheet" href="/static/site/tokens.css">
<link rel="stylesheet" href="/static/site/base.css">
<link rel="stylesheet" href="/static/site/controls.css">
<link rel="stylesheet" href="/static/site/overlays.css">
<link rel="stylesheet" href="/static/games/sabra/table.css">
<style>
  main { display: grid; grid-template-rows: 48px minmax(0, 1fr); height: 100dvh }
  @media (max-height: 480px) { main { grid-template-rows: 40px minmax(0, 1fr) } }
</style>
<main><div id="seats"></div><div id="frame"></div></main><div id="announcer" hidden></div>"""
_PAGE = _PAGE.replace("WORDS", json.dumps(tile_words("en")))

_MOUNT = """async ([update, keepDesk]) => {
  const { mount } = await import("/static/games/sabra/table.js");
  window.surface?.destroy();
  window.refusal = window.objection = null;
  localStorage.clear();
  window.log = { moves: [], draft: null, said: [], desk: keepDesk ? log.desk : null };
  window.surface = mount(document.getElementById("frame"), {
    move: async (move) => { log.moves.push(move); return window.refusal ?? null; },
    draft: (draft) => { log.draft = draft; },
    judge: async () => ({ objection: await objection }),
    hint: async (level) => window.hints[level - 1],
    save: (desk) => { log.desk = JSON.stringify(desk); },
    load: () => JSON.parse(log.desk ?? "null"),
    announce: (text) => log.said.push(text),
    sound() {},
    seatElement: () => document.getElementById("seats"),
  });
  surface.show(update);
}"""


def update(table="", rack="", *, opened=True, to_move=0, step=1, rules=None, **more):
    """What the room would tell seat 0. Keywords that are no part of an update go to the view."""
    outer = {"seat": 0, "draft": None, "hints": False}
    outer |= {key: more.pop(key) for key in list(more) if key in outer}
    view = {
        "table": table,
        "rack": rack,
        "drawn": "",
        "opened": [opened, True],
        "pool_size": 50,
        "may_redeal": False,
        "turns_left": None,
        "recent": [],
        "rack_sizes": [14, 14],
        "racks": None,
    }
    return outer | {
        "view": view | more,
        "rules": STANDARD.to_data() | (rules or {}),
        "names": ["Ann", "Bo"],
        "toMove": to_move,
        "canMove": to_move == outer["seat"],
        "round": 1,
        "step": step,
    }


def open_blank(page, url):
    page.route("**/bare", lambda route: route.fulfill(body=_PAGE, content_type="text/html"))
    page.goto(f"{url}/bare")


def shared_page(browser, url):
    """The body of a fixture: one desktop page for a whole module, as loading one is slow."""
    faults = []
    context = browser.new_context(**DESKTOP, locale="en-GB", reduced_motion="reduce")
    watch_for_faults(context, faults)
    page = context.new_page()
    open_blank(page, url)
    yield page
    context.close()
    assert faults == []


def mount(page, *position, **options):
    page.evaluate(_MOUNT, [update(*position, **options), False])


def remount(page, *position, **options):
    """As after a reload: only what the surface saved is left."""
    page.evaluate(_MOUNT, [update(*position, **options), True])


def show(page, *position, **options):
    page.evaluate("(update) => surface.show(update)", update(*position, **options))
