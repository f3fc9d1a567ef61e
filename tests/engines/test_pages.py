"""Every page opens, and a turn is played, in Firefox and in WebKit."""

import json
from typing import get_type_hints

import pytest

import rummi
from rummi.records.record_file import dumps
from rummi.server.app import HTTP_ROUTERS
from rummi.server.http.responses import Page
from rummi.service.limits import BODY_BYTES
from tests.browser.gestures import build_table
from tests.coach.rounds import bot_record
from tests.server.client import Client, eventually

pytestmark = pytest.mark.engines

SIZES = {"phone": (360, 640), "desktop": (1280, 800)}
DISCARD_GAMES = ("okey", "okey101", "american", "international")
# Each page's route, with something that only its script shows.
PAGES = {
    "/": "main .tile",
    "/new": "main select",
    "/learn": "main .tile",
    "/learn/{name}": "main .tile",
    "/puzzles": ".board-slots .tile",
    "/me": ".next-opponent",
    "/replay": ".board",
    "/solver": "main .tile",
    "/score": "main select",
    "/score/{code}": "main table",
    "/t/{code}": "img[src$='qr.svg']",
}


@pytest.fixture(scope="module")
def finished_room(server):
    rules = {"rack_size": 50, "empty_pool": "stop"}
    ann = Client(server.url).create(companions=["Bo"], rules=rules, start=True)
    ann.draw_out_the_round()
    ann.leave()
    return ann.code


def test_no_page_is_left_out():
    routes = [route for router in HTTP_ROUTERS for route in router.routes]
    pages = {each.path for each in routes if get_type_hints(each.endpoint).get("return") is Page}
    assert pages == set(PAGES)


def test_a_fault_in_a_page_is_noticed(tab):
    tab.goto("/")
    tab.evaluate("""async () => {
      const script = Object.assign(document.createElement("script"), { src: "/static/none.js" });
      await new Promise((failed) => { document.head.appendChild(script).onerror = failed; });
      const { byId } = await import("/static/site/dom.js");
      await new Promise((after) => { setTimeout(byId, 0, "none"); setTimeout(after); });
    }""")
    missing, thrown = tab.take_faults()
    assert "cannot load" in missing
    assert "The page lacks #none" in thrown


@pytest.mark.parametrize("size", ["phone", pytest.param("desktop", marks=pytest.mark.long)])
@pytest.mark.parametrize("route", PAGES, ids=lambda route: route.replace("/", "_"))
def test_a_page_opens(tab, finished_room, route, size):
    tab.resize(*SIZES[size])
    match route:
        case "/t/{code}":
            path = tab.post("/api/tables", {"name": "Ann"})["path"]
        case "/score/{code}":
            sheet = {"players": ["Ann", "Bo"], "rounds": [{"scores": [5, -5]}, {"scores": [-9, 9]}]}
            path = route.format(**tab.post("/api/sheets", sheet))
        case "/replay":
            path = f"/replay?table={finished_room}&round=1"
        case _:
            path = route.format(name="jokers")
    tab.goto(path)
    tab.find(PAGES[route])
    assert tab.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("game", DISCARD_GAMES)
def test_a_discard_game_is_dealt(tab, game):
    tab.resize(*SIZES["phone"])
    room = {"name": "Ann", "game": game, "bots": ["easy"] * 3, "start": True}
    tab.goto(tab.post("/api/tables", room)["path"])
    tab.find(".board-slots .tile")


@pytest.mark.parametrize("size", SIZES)
def test_a_turn_is_played_by_pointer(tab, server, size):
    tab.resize(*SIZES[size])
    rules = {"clock": "none", "rack_size": 20}
    room = tab.post("/api/tables", {"name": "Ann", "rules": rules, "bots": ["easy"], "start": True})
    tab.goto(room["path"])
    tab.find("[data-control=draw]:not([aria-disabled=true])")
    state = server.room(room["code"]).state
    play = rummi.solve(state.position)

    build_table(tab, str(play.table), move=lambda _, start, end: tab.drag(start, end))
    tab.click("[data-control=done]")

    eventually(lambda: server.room(room["code"]).state.turn > state.turn)
    assert sorted(server.room(room["code"]).state.racks[0]) == sorted(play.rack)


def test_a_run_is_dragged_into_the_solver(tab):
    tab.goto("/solver?rack=k1")
    tab.find("#rack .tile")
    tab.drag(tab.find("[data-tile=r3]"), tab.find("[data-tile=r5]"))
    tab.click("[data-tile=r6]")
    assert tab.evaluate("() => location.search") == "?table=r3+r4+r5+r6&rack=k1"


def test_the_largest_record_outlasts_a_reload(tab):
    tab.goto("/replay")
    tab.find("#drop .tile")
    tab.evaluate(f"""() => {{
      const [files, input] = [new DataTransfer(), document.getElementById("file")];
      const text = {json.dumps(dumps(bot_record()))}.padEnd({BODY_BYTES});
      files.items.add(new File([text], "match.json"));
      input.files = files.files;
      input.dispatchEvent(new Event("change"));
    }}""")
    tab.find("#racks .tile")
    tab.evaluate("() => { document.body.id = 'before'; setTimeout(() => location.reload()); }")
    tab.find("body:not(#before) #racks .tile")
