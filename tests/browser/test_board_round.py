"""A whole round through the real page, by pointer alone."""

from playwright.sync_api import expect

import rummi
from tests.browser.gestures import build_table, press, rack_of, table_of
from tests.server.client import eventually
from tests.server.running import running_server

SEED = 12  # A short round.


def sorted_sets(sets):
    return sorted(sorted(str(tiles).split()) for tiles in sets)


def test_a_round_against_bots_from_the_first_page_to_the_scores(page, tmp_path):
    with running_server(tmp_path, seed=SEED) as server:
        page.goto(server.url)
        page.get_by_role("button", name="Play now").click()
        expect(page.locator(".board-slots .tile")).to_have_count(14)
        code = page.url.rsplit("/", 1)[1]
        seen, plays = -1, 0

        def next_state():
            state = server.room(code).state
            return (state.outcome or (state.to_move == 0 and state.turn > seen)) and state

        while not (state := eventually(next_state)).outcome:
            seen = state.turn
            expect(page.locator(".board-prompt")).to_contain_text("Your turn")
            expect(page.locator("[data-control=draw]")).to_be_enabled()
            assert sorted(rack_of(page).split()) == sorted(map(str, state.racks[0]))
            assert sorted_sets(table_of(page)) == sorted_sets(state.table)
            position = rummi.Position(state.table, state.racks[0], state.opened[0], state.rules)
            if play := rummi.solve(position):
                build_table(page, str(play.table))
                plays += 1
            press(page, "done" if play else "draw")

        assert plays >= 3
        scores = page.get_by_role("dialog", name="Scores")
        for score in state.outcome.scores:
            expect(scores).to_contain_text(f"{score:+}".replace("-", "−"))
