from pathlib import Path

import pytest
from playwright.sync_api import expect

from rummi.coach.review import review
from rummi.coach.storyboard import rounds_of
from rummi.games.catalog import GAMES
from rummi.records.record_file import dumps, loads
from rummi.service.limits import BODY_BYTES
from rummi.solver import solve
from tests.browser.audits import assert_accessible, assert_fits, broken_words
from tests.browser.gestures import press, table_of
from tests.browser.hosts import site_only_in_long_runs
from tests.browser.room_steps import button, draw, expect_faces
from tests.coach.rounds import NAMES, bot_record, lost_to_the_expert
from tests.house_rules import ONE_DRAW

pytestmark = pytest.mark.slow

PATIENCE = 180_000  # Estimates get only the CPU time that the other tests leave.


def upload(page, text):
    file = {"name": "match.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("#file").set_input_files(file)


def expect_racks(page, state):
    for seat, rack in enumerate(state.racks):
        expect_faces(page.locator("#racks > li").nth(seat).locator(".tile"), list(map(str, rack)))


@pytest.mark.parametrize("name", GAMES)
def test_a_record_of_any_game_is_stepped_through_with_all_racks(server, phone, name):
    record = bot_record(name, "hard", names=("<b>Ann</b>", "Bo"))
    [(_, states)] = rounds_of(record)
    phone.goto(f"{server.url}/replay")
    upload(phone, dumps(record))
    expect(phone.locator("#racks strong").first).to_have_text("<b>Ann</b>")
    phone.keyboard.press("Home")
    expect_racks(phone, states[0])
    phone.keyboard.press("End")
    ending = record.game.describe_outcome(states[-1].outcome, record.players)
    expect(phone.locator("#caption")).to_contain_text(str(ending))
    parts = record.game.explain_scores(states[-1], record.players)
    reasons = [str(part.reason) for seat in parts for part in seat]
    expect(phone.locator(".replay-parts dt")).to_have_text(reasons)
    assert broken_words(phone) == []
    button(phone, "Previous move").click()
    expect_racks(phone, states[-2])
    expect(phone.get_by_role("radio", name="Review")).to_have_count(int(name == "sabra"))
    assert_fits(phone)


def test_a_large_record_outlasts_a_reload_and_back(server, phone):
    record = bot_record("okey", "hard", rounds=2, names=NAMES)
    [(_, states)] = rounds_of(record, 2)
    phone.goto(f"{server.url}/replay")
    upload(phone, dumps(record).ljust(BODY_BYTES))
    phone.get_by_label("Round").select_option("2")
    expect(phone).to_have_url(f"{server.url}/replay?round=2")
    phone.locator("#timeline").fill(str(len(states) - 2))
    expect(phone).to_have_url(f"{server.url}/replay?round=2&move={len(states) - 2}")
    phone.reload()
    expect_racks(phone, states[-2])
    okey = record.game.write_view(record.game.view(states[-2], None))["okey"]
    held = [str(tile) for rack in states[-2].racks for tile in rack if str(tile) == okey]
    assert held
    expect_faces(phone.locator("#racks .wild"), held)
    phone.goto(f"{server.url}/learn")
    phone.go_back()
    expect_racks(phone, states[-2])
    phone.get_by_role("link", name="Back").tap()
    button(phone, "Open match.json again").click()
    expect(phone.locator("#caption")).to_contain_text("The tiles are dealt.")


@site_only_in_long_runs
def test_a_mark_is_shown_on_the_table_and_can_be_tried(host, page):
    record = bot_record(bot="medium", rounds=2)
    [(_, states)] = rounds_of(record, 2)
    mark = next(each for each in review(states, record.players).marks if each.seat == 1)
    play = solve(mark.demonstration)
    page.goto(host.address("/replay"))
    upload(page, "[1, 2")
    expect(page.get_by_role("alert")).to_contain_text("This is no record, or a damaged one.")
    assert_accessible(page)
    upload(page, dumps(record))
    page.get_by_label("Round").select_option("2")
    expect(page.locator("#caption")).to_contain_text(f"/{len(states) - 1}")
    page.locator(".review-players").get_by_role("button", name="Bo").click()
    page.get_by_role("button", name=str(mark.fact)).first.click()
    assert table_of(page) == sorted(map(str, mark.position.table))
    expect_faces(page.locator(".review-rack .shown"), list(map(str, mark.tiles)))
    button(page, "Show the move").click()
    expect(page.locator(".review-steps li")).to_have_text(list(map(str, play.steps)))
    assert table_of(page) == sorted(map(str, play.steps[-1].table))
    assert_accessible(page)
    button(page, "Try it yourself").click()
    page.locator("dialog .board-slots .tile").first.click()
    page.keyboard.press("Escape")
    expect(page.locator(".tile[aria-pressed=true]")).to_have_count(0)
    press(page, "help")
    page.get_by_label("The sets to make").fill(str(play.table))
    button(page, "Lay and end the turn").click()
    expect(page.get_by_role("dialog")).to_contain_text("You found it.")
    button(page, "Back to the review").click()
    button(page, "Next move").click()
    assert table_of(page) == sorted(map(str, states[mark.at + 1].table))


def test_the_review_goes_to_the_costliest_decision_and_outlasts_a_lost_network(server, phone):
    record = lost_to_the_expert()
    [(_, states)] = rounds_of(record)
    last = len(states) - 1
    phone.route("**/estimate?*seat=1", lambda route: route.abort())
    phone.goto(f"{server.url}/replay")
    upload(phone, dumps(record))
    expect(phone.locator("#caption")).to_contain_text(f"{last - 1}/{last}")
    expect(phone.get_by_role("heading", name="Facts")).to_be_visible()
    opened = phone.locator(".review-findings > .open")
    expect(opened).to_contain_text("Drawing was better.", timeout=PATIENCE)
    move = int(opened.locator("b[data-kind]").inner_text())
    assert table_of(phone) == sorted(map(str, states[move - 1].table))
    expect_faces(opened.locator(".tile"), list(map(str, states[move].history[-1].played)))
    expect(button(phone, "Try again")).to_be_visible(timeout=PATIENCE)
    assert_accessible(phone)
    assert_fits(phone)
    graph = phone.get_by_role("img", name="Chance to win")
    graph.tap(position={"x": graph.bounding_box()["width"] * 10 / last, "y": 20})
    expect(phone.locator("#caption")).to_contain_text(f"10/{last}")
    phone.unroute("**/estimate?*seat=1")
    button(phone, "Try again").click()
    phone.locator(".review-players").get_by_role("button", name="Bo").click()
    expect(phone.get_by_text("No decision by Bo")).to_be_visible(timeout=PATIENCE)
    expect(phone.locator("#caption")).to_contain_text(f"10/{last}")


def test_a_finished_round_of_a_table_is_reviewed_and_downloaded(host, phone):
    code = host.open_room(phone, rules=ONE_DRAW, companions=["Bo"], start=True)
    button(phone, "show my tiles").click()
    address = host.address(f"/replay?table={code}&round=1")
    if host.networked:
        early = phone.request.get(host.address(f"/api/replay/{code}"))
        assert (early.status, early.json()["code"]) == (404, "no-rounds")
    draw(phone)
    expect(phone.get_by_role("link", name="Review this round")).to_have_js_property("href", address)
    phone.goto(host.address("/replay"))
    phone.get_by_role("link", name="Ann and Bo").click()
    expect(phone).to_have_url(f"{address}&move=0")
    expect(phone.get_by_role("radio", name="Review")).to_be_checked()
    expect(phone.locator(".chance-graph .line")).to_have_count(2, timeout=PATIENCE)
    expect(phone.locator("progress")).to_have_count(0, timeout=PATIENCE)
    expect(phone.get_by_text("a third of the playouts")).to_have_count(int(not host.networked))
    assert_accessible(phone)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download the record").click()
    assert loads(Path(download.value.path()).read_text()).players == ("Ann", "Bo")
