"""What would cost a player, or has, is said on the board with its reason."""

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.discard_table import centre, note, pile, prompt, stage
from tests.browser.gestures import free_felt, on_rack, on_table, press, swipe, tap
from tests.browser.rigged import open_rigged
from tests.browser.room_steps import button, lay, rack_tiles, wind_clock
from tests.browser.surface import mount, open_blank
from tests.browser.test_double_tap import Finger
from tests.games.discard.rounds import Round

pytestmark = pytest.mark.slow

RACK = "o11 o12 o5 k1 b9"
CLASSIC = {"rules": {"preset": "classic"}, "table": "k5 b5 r5 J"}


def done(page):
    return page.locator("[data-control=done]")


def card(page):
    return page.locator(".board-penalty")


def take_the_joker(page):
    swipe(page, on_rack(page, "o11"), free_felt(page))
    swipe(page, on_rack(page, "o12"), on_table(page, "o11"))
    swipe(page, on_table(page, "J"), on_table(page, "o12"))


def test_a_locked_joker_never_looks_ready_and_its_penalty_is_explained(phone, server):
    open_rigged(phone, server, RACK, "k2 b7", **CLASSIC)
    done(phone).evaluate(
        """(done) => new MutationObserver(() => { window.gold ||= done.matches(".primary"); })
          .observe(done, { attributes: true })"""
    )
    take_the_joker(phone)
    expect(note(phone)).to_contain_text("The joker locks")
    expect(phone.locator(".board-cloth .spotlit")).to_have_count(4)
    finger = Finger(done(phone))
    finger.tap()
    expect(note(phone)).to_contain_text("draw 3 penalty tiles")
    finger.tap_after(done(phone), 200)
    assert not phone.evaluate("pressed")
    finger.tap_after(done(phone), 650)
    expect(rack_tiles(phone)).to_have_count(8)
    assert not phone.evaluate("gold")
    phone.reload()
    expect(prompt(phone)).to_contain_text("Your turn")
    expect(card(phone)).to_contain_text("at the cost of 3 tiles. The joker locks")
    press(phone, "draw")
    expect(card(phone)).to_be_hidden()


def test_done_neither_flickers_nor_turns_gold_before_its_verdict(phone, server):
    phone.clock.install(time=0)
    open_blank(phone, server.url)
    mount(phone, "r3 r4 r5", "r6 r7 k1")
    phone.clock.pause_at(3600)
    hold_verdict = "() => { objection = new Promise((done) => { window.answer = done; }); }"
    phone.evaluate(hold_verdict)
    swipe(phone, on_rack(phone, "r6"), on_table(phone, "r5"))
    expect(done(phone)).to_be_enabled()
    expect(done(phone)).not_to_contain_class("primary")
    phone.evaluate("answer(null)")
    expect(done(phone)).to_contain_class("primary")
    phone.evaluate(hold_verdict)
    swipe(phone, on_rack(phone, "r7"), on_table(phone, "r6"))
    expect(rack_tiles(phone)).to_have_count(1)
    expect(done(phone)).to_contain_class("primary")
    phone.clock.run_for(400)
    expect(done(phone)).not_to_contain_class("primary")


def test_a_turn_can_be_ended_without_a_connection(phone, server):
    open_rigged(phone, server, RACK, "k2 b7", **CLASSIC)
    swipe(phone, on_rack(phone, "o5"), on_table(phone, "J"))
    phone.context.set_offline(True)
    expect(phone.locator("#offline")).not_to_be_empty()
    take_the_joker(phone)
    expect(prompt(phone)).to_contain_text("not checked yet")
    expect(done(phone)).not_to_contain_class("primary")
    press(phone, "done")
    phone.context.set_offline(False)
    expect(phone.locator(".board-cloth .laid")).to_have_count(0)
    expect(rack_tiles(phone)).to_have_count(2)


def test_a_warning_that_has_gone_confirms_nothing(phone, server):
    open_rigged(phone, server, RACK, "k2 b7", **CLASSIC)
    swipe(phone, on_rack(phone, "o11"), free_felt(phone))
    for control, warning in (("draw", "takes back the tiles"), ("done", "penalty tiles")):
        for _ in range(2):
            press(phone, control)
            expect(note(phone)).to_contain_text(warning)
            press(phone, "sets")
            expect(note(phone)).to_contain_text("no complete set")
    expect(rack_tiles(phone)).to_have_count(4)


def test_timeouts_stay_on_the_board_while_the_bots_move_on(phone, server):
    code = open_rigged(phone, server, RACK, "k2 b7", rules={"clock": "turn"})
    for count in (6, 7):
        wind_clock(server, code, 0)
        expect(rack_tiles(phone)).to_have_count(count)
        expect(prompt(phone)).to_contain_text("Your turn")
    expect(card(phone)).to_contain_text("2 × Time ran out with no tile laid")
    assert_fits(phone)
    assert_accessible(phone)
    button(card(phone), "Close").tap()
    expect(card(phone)).to_be_hidden()


def test_a_joker_dragged_off_an_american_run_is_objected_to_at_once(phone, server):
    round_ = Round("american", "o4 r1 b9", "k1", table="o5 o6 J, k9-11", opened=[0, 1])
    stage(phone, server, round_.do("draw"))
    swipe(phone, on_rack(phone, "o4"), on_table(phone, "o5"))
    expect(pile(phone, "own")).to_contain_class("inviting")
    swipe(phone, on_table(phone, "J"), on_table(phone, "k11"))
    expect(note(phone)).to_contain_text("never rearranged")
    tap(phone, on_rack(phone, "r1"))
    expect(phone.locator(".board .primary:visible, .inviting")).to_have_count(0)
    press(phone, "undo")
    expect(pile(phone, "own")).to_contain_class("inviting")


def test_any_discard_from_a_winning_hand_needs_its_warning_on_show(phone, server):
    round_ = Round("okey", "r3-6, kbo7, b9-12, kor2", "k1", stock="k13 k5").do("draw")
    stage(phone, server, round_)
    for _ in range(2):
        press(phone, "runs")
        tap(phone, on_rack(phone, "r4"), centre(phone, "own"))
        expect(note(phone)).to_contain_text("That hand wins")
    tap(phone, on_rack(phone, "r4"), centre(phone, "own"))
    expect(prompt(phone)).to_contain_text("Bo is playing")


def test_an_objection_keeps_clear_of_tiles_that_were_still_moving(new_page, server):
    phone = new_page(PHONE, reduced_motion="no-preference")
    open_rigged(phone, server, RACK, "k2 b7", **CLASSIC)
    # Flights stand still at their start until the objection is there.
    phone.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (...given) {
            const animation = animate.apply(this, given);
            if (this.matches(".board-cloth .tile")) animation.pause();
            return animation;
          };
        }"""
    )
    phone.locator(".board-cloth [data-face=J]").click()
    lay(phone, "o11", "o12")
    expect(note(phone)).to_contain_text("The joker locks")
    phone.evaluate(
        """async () => {
          // The tiles' transitions run too, and the note is placed once all have ended.
          const tiles = [...document.querySelectorAll(".board-cloth .tile")];
          const moving = tiles.flatMap((tile) => tile.getAnimations());
          for (const each of moving) if (each.playState === "paused") each.finish();
          await Promise.allSettled(moving.map((each) => each.finished));
          await new Promise(requestAnimationFrame);
        }"""
    )
    joker = phone.locator(".board-cloth [data-face=J]").bounding_box()
    box = note(phone).bounding_box()
    assert box["y"] + box["height"] <= joker["y"] or joker["y"] + joker["height"] <= box["y"]
