"""Whole rounds through the real page: by pointer alone, and by keyboard alone."""

import pytest
from playwright.sync_api import expect

import rummi
from tests.browser.gestures import build_table, press, rack_of, table_of
from tests.browser.room_steps import button, code_of, open_room
from tests.house_rules import ONE_DRAW
from tests.server.client import eventually
from tests.server.running import running_server

pytestmark = pytest.mark.slow

SEED = 12  # A short round.


def sorted_sets(sets):
    return sorted(sorted(str(tiles).split()) for tiles in sets)


def own_turns(page, server, code):
    """The state at each turn of seat 0 in this round, once the page is ready for it."""
    seen = -1

    def next_state():
        state = server.room(code).state
        return (state.outcome or (state.to_move == 0 and state.turn > seen)) and state

    while not (state := eventually(next_state)).outcome:
        seen = state.turn
        expect(page.locator("[data-control=draw]")).to_be_enabled()
        yield state


def test_a_round_against_bots_from_the_first_page_to_the_scores(page, tmp_path):
    with running_server(tmp_path, seed=SEED) as server:
        page.goto(server.url)
        page.get_by_role("button", name="Play now").click()
        expect(page.locator(".board-slots .tile")).to_have_count(14)
        code = code_of(page)
        plays = 0
        for state in own_turns(page, server, code):
            assert sorted(rack_of(page).split()) == sorted(map(str, state.racks[0]))
            assert sorted_sets(table_of(page)) == sorted_sets(state.table)
            position = rummi.Position(state.table, state.racks[0], state.opened[0], state.rules)
            if play := rummi.solve(position):
                build_table(page, str(play.table))
                plays += 1
            press(page, "done" if play else "draw")

        assert plays >= 3
        scores = page.get_by_role("dialog", name="Scores")
        for score in server.room(code).state.outcome.scores:
            expect(scores).to_contain_text(f"{score:+}".replace("-", "−"))


def test_a_match_by_keyboard(page, server):
    code = open_room(page, server, rules=ONE_DRAW, bots=["easy"], start=True)
    expect(page.locator(".board-slots .tile")).to_have_count(26)
    for number in (1, 2):
        for state in own_turns(page, server, code):
            for key in "d" if state.opened[0] else "lne":
                page.keyboard.press(key)
        assert server.room(code).state.opened[0]
        if number == 1:
            expect(button(page, "Next round")).to_be_visible()
            for _ in range(20):
                if button(page, "Next round").and_(page.locator(":focus")).count():
                    break
                page.keyboard.press("Tab")
            page.keyboard.press("Enter")
            eventually(lambda: not server.room(code).state.outcome)
    expect(page.get_by_role("dialog", name="Scores")).to_contain_text("the match!")
