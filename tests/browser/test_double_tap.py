"""No press by accident, with real touches. The page's animations, which time the wait, are held
and wound by hand, so that a busy machine changes nothing."""

from playwright.sync_api import expect

from tests.browser.hosts import ServerHost
from tests.browser.room_steps import button, from_menu, lay, open_room, rack_tiles, table_tiles
from tests.browser.test_score_pad import press


class Finger:
    """Stays over one point of a control, and taps whatever is there."""

    def __init__(self, control):
        self.page = control.page
        control.tap(trial=True)
        box = control.bounding_box()
        self.point = box["x"] + 0.8 * box["width"], box["y"] + box["height"] / 2
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def tap(self):
        self.page.touchscreen.tap(*self.point)

    def tap_after(self, control, milliseconds):
        """Taps the control that long after it came under the finger."""
        self.page.wait_for_function(
            "(control) => control.getAnimations().length", arg=control.element_handle()
        )
        control.evaluate(
            "(control, time) => { for (const a of control.getAnimations()) a.currentTime = time; }",
            milliseconds,
        )
        self.page.evaluate(
            """() => {
              window.pressed = false;
              document.addEventListener("click", () => { pressed = true; }, { capture: true });
            }"""
        )
        self.tap()


def test_what_takes_the_place_of_solve_waits(phone, server):
    phone.goto(f"{server.url}/solver?table=r3 r4 r5 r6,k9 b9 o9&rack=b6 k6 r9 k13 k13")
    finger = Finger(button(phone, "Solve"))
    finger.tap()
    finger.tap_after(button(phone, "Show me"), 450)
    assert not phone.evaluate("pressed")
    finger.tap_after(button(phone, "Show me"), 650)
    expect(button(phone, "Next step")).to_be_visible()
    assert "rack=b6+k6+r9+k13+k13" in phone.url


def test_the_palette_waits_after_i_played_that(phone, server):
    phone.goto(f"{server.url}/solver?table=r3 r4 r5 r6,k9 b9 o9&rack=b6 k6 r9 k13 k13#answer")
    finger = Finger(button(phone, "I played that"))
    finger.tap()
    finger.tap_after(phone.locator("#palette"), 450)
    expect(phone.locator("#table .tile")).to_have_count(10)
    finger.tap_after(phone.locator("#palette"), 650)
    expect(phone.locator("#table .tile")).to_have_count(11)


def test_the_keyboard_does_not_wait(phone, server):
    phone.goto(f"{server.url}/solver?table=r3 r4 r5 r6,k9 b9 o9&rack=b6 k6 r9 k13 k13")
    Finger(button(phone, "Solve")).tap()
    expect(button(phone, "Show me")).to_have_css("pointer-events", "none")
    button(phone, "Show me").press("Enter")
    expect(button(phone, "Next step")).to_be_visible()


def test_a_keypad_is_quick_but_the_rematch_waits_after_the_last_save(phone, server):
    ServerHost(server).open_sheet(phone, rules={"match_end": "rounds", "rounds": 1})
    press(phone, "Score the round", "Ann")
    address = phone.url
    finger = Finger(phone.get_by_role("button", name="5", exact=True))
    finger.tap()
    finger.tap()
    finger = Finger(button(phone, "Save"))
    finger.tap()
    finger.tap_after(button(phone, "Rematch"), 450)
    assert not phone.evaluate("pressed")
    expect(phone.locator("#rounds tfoot td")).to_have_text(["+10", "−10"])
    finger.tap_after(button(phone, "Rematch"), 650)
    expect(phone).not_to_have_url(address)


def test_draw_repeats_at_once_but_does_not_confirm_its_own_warning(phone, server):
    open_room(phone, server, bots=["easy"], start=True)
    draw = phone.locator("[data-control=draw]")
    finger = Finger(draw)
    for count in (15, 16):
        finger.tap()
        expect(rack_tiles(phone)).to_have_count(count)
        expect(draw).to_be_enabled()
    before = table_tiles(phone).count()
    lay(phone, "k12", "k13")
    finger.tap()
    finger.tap_after(draw, 200)
    assert not phone.evaluate("pressed")
    expect(table_tiles(phone)).to_have_count(before + 2)
    finger.tap_after(draw, 650)
    expect(rack_tiles(phone)).to_have_count(17)


def test_a_keypad_waits_when_it_has_just_appeared(phone, server):
    ServerHost(server).open_sheet(phone)
    press(phone, "Score the round")
    finger = Finger(button(phone, "Ann"))
    finger.tap()
    finger.tap_after(phone.locator(".keypad"), 200)
    assert not phone.evaluate("pressed")
    expect(phone.get_by_role("dialog").get_by_role("textbox")).to_have_value("")


def test_leaving_twice_does_not_lift_the_next_players_cover(phone, server):
    open_room(phone, server, companions=["Bo", "Cy"], start=True)
    phone.locator("#uncover").click()
    room = ServerHost(server).room(phone)
    from_menu(phone, "Leave the table")
    button(phone.get_by_role("dialog"), room.names[room.to_move]).click()
    finger = Finger(button(phone.get_by_role("dialog", name="Leave the table:"), "Leave"))
    finger.tap()
    finger.tap_after(phone.locator("#uncover"), 200)
    assert not phone.evaluate("pressed")
    expect(rack_tiles(phone)).to_have_count(0)


def test_the_backdrop_waits_before_it_closes_a_dialog(phone, server):
    phone.goto(server.url)
    finger = Finger(button(phone, "Settings"))
    finger.tap()
    finger.tap_after(phone.get_by_role("dialog"), 200)
    expect(phone.get_by_role("dialog")).to_be_visible()
    finger.tap_after(phone.get_by_role("dialog"), 650)
    expect(phone.get_by_role("dialog")).to_be_hidden()
