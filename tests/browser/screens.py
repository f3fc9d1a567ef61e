"""Walks through every screen in any language. Each walk yields the name of the screen on show."""

from playwright.sync_api import expect

from rummi.games.catalog import GAMES
from rummi.records.record_file import dumps
from rummi.web.i18n import translations
from tests.browser.gestures import press
from tests.browser.rigged import open_rigged
from tests.browser.room_steps import open_room, rack_tiles
from tests.coach.rounds import bot_record
from tests.house_rules import ONE_DRAW_MATCH
from tests.vision.drawing import draw_photo, saved

# Names in both directions, so that each runs against one kind of page.
NAMES = ["Ann", "דנה", "Bo 2"]


class Visitor:
    """Presses buttons by their English names."""

    def __init__(self, page, server, language):
        self.page, self.server = page, server
        self.words = translations(language).gettext

    def go(self, path):
        self.page.goto(self.server.url + path)

    def press(self, *labels):
        for label in labels:
            self.page.get_by_role("button", name=self.words(label), exact=True).last.click()

    def choose(self, label):
        self.page.get_by_role("radio", name=self.words(label), exact=True).last.click()

    def see(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def dialog(self, name):
        self.see("dialog[open]")
        yield name
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def from_menu(self, label):
        self.page.locator("#open-menu").click()
        self.press(label)


def front(visitor):
    page = visitor.page
    visitor.go("/")
    yield "first page"
    visitor.press("Settings")
    yield from visitor.dialog("settings")
    for company in ("bots", "friends", "device"):
        visitor.go(f"/new?with={company}")
        visitor.see("select")
        if company == "bots":
            page.get_by_text(visitor.words("Rarely changed rules")).click()
        yield f"new table with {company}"
    visitor.go("/nowhere")
    yield "unknown address"


def lobby(visitor):
    open_room(visitor.page, visitor.server, NAMES[1], bots=["easy"])
    visitor.see(".room-code")
    yield "lobby"
    visitor.press("Add a bot")
    yield from visitor.dialog("choice of bot")
    visitor.page.context.clear_cookies()
    visitor.page.reload()
    visitor.see("#sit")
    yield "invitation"


def sabra(visitor):
    page = visitor.page
    rules = {"match_end": "rounds", "rounds": 1}
    racks = ["r6 k9 k10 k11", "b1 b5 J", "o2 o13"]
    open_rigged(page, visitor.server, *racks, table="r3-5, kbo7, b9 J b11", rules=rules)
    yield "Sabra"
    press(page, "hint")
    visitor.see(".board-note:not(:empty)")
    yield "hint"
    page.locator("#open-menu").click()
    yield from visitor.dialog("menu")
    for item in ("Rules", "Players", "Invite", "Leave the table"):
        visitor.from_menu(item)
        yield from visitor.dialog(item)
    for typed, screen in (("k9 k10", "refused turn"), ("r3-6, k9-11", None)):
        press(page, "help")
        if screen:
            yield "help"
        page.get_by_role("dialog").get_by_role("textbox").fill(typed)
        visitor.press("Lay and end the turn")
        if screen:
            visitor.see(".board-note:not(:empty)")
            yield screen
    visitor.see("dialog[open] table")
    yield from visitor.dialog("end of the match")
    visitor.from_menu("Log of turns")
    yield from visitor.dialog("log")


def other_games(visitor):
    page = visitor.page
    for game in list(GAMES)[1:]:
        open_room(page, visitor.server, game=game, bots=["easy"] * 3, start=True)
        visitor.see(".inviting")
        yield game
        held = rack_tiles(page).count()
        press(page, "draw")
        expect(rack_tiles(page)).to_have_count(held + 1)
        yield f"{game}, to discard"
        if game == "international":
            visitor.press("Patterns")
            yield from visitor.dialog("patterns")


def own_pages(visitor):
    page = visitor.page
    open_room(page, visitor.server, NAMES[1], bots=["easy"], start=True, rules=ONE_DRAW_MATCH)
    visitor.see(".board-actions .primary")
    press(page, "draw")
    visitor.see("dialog[open] table")
    open_room(page, visitor.server, NAMES[1], companions=[NAMES[0]], start=True)
    visitor.see(".cover")
    yield "passing the device"
    visitor.go("/")
    visitor.see("#my-rooms")
    yield "first page with tables"
    visitor.go("/me")
    visitor.see(".match")
    yield "me"
    visitor.press("Link a device")
    yield from visitor.dialog("linking a device")


def learning(visitor):
    page = visitor.page
    visitor.go("/learn")
    yield "lessons"
    visitor.go("/learn/rearranging")
    visitor.see("#examples .tile")
    yield "a lesson's examples"
    visitor.press("Try it")
    visitor.see(".board-slots .tile")
    yield "a lesson's task"
    visitor.go("/puzzles")
    visitor.see(".board-slots .tile")
    yield "puzzle"
    visitor.go("/replay")
    yield "choice of replay"
    record = dumps(bot_record("sabra", "easy", names=NAMES[:2])).encode()
    page.locator("#file").set_input_files({"name": "a.json", "mimeType": "", "buffer": record})
    visitor.see("#review h3")
    yield "review"
    visitor.choose("Racks")
    page.keyboard.press("End")
    yield "replay"


def solver(visitor):
    page = visitor.page
    visitor.go("/solver")
    expect(page.locator("#question")).not_to_have_attribute("inert", "")
    yield "empty solver"
    visitor.press("Photo of the table")
    yield "taking a photo"
    photo = saved(draw_photo("r2 r? r4, k9 b9 o9"))
    file = {"name": "photo", "mimeType": "", "buffer": photo}
    page.get_by_label(visitor.words("Choose a photo")).set_input_files(file)
    visitor.see(".scan-photo polygon")
    yield "a photo's tiles"
    visitor.go("/solver?table=r3+r4+r5,k9+b9+o9+r9&rack=r2+b5+k5+r10+r11+o1")
    expect(page.locator("#question")).not_to_have_attribute("inert", "")
    yield "solver"
    for tool in ("Type or paste", "Options and rules"):
        visitor.press(tool)
        yield from visitor.dialog(tool)
    visitor.press("Solve")
    visitor.see("#answer .tile")
    yield "answer"
    visitor.press("Show me")
    yield "step"


def score_pad(visitor):
    page = visitor.page
    visitor.go("/score")
    visitor.see("#rules select")
    yield "new sheet"
    visitor.press("Import")
    sheet = "\t".join(NAMES) + "\n48\t-35\t-13\n-7\t27\t-20"
    page.get_by_label(visitor.words("Or paste it here")).fill(sheet)
    yield "import"
    visitor.press("Read the text")
    visitor.see(".preview-verdict")
    yield "imported sheet"
    visitor.press("Keep this sheet")
    visitor.see("#rounds tfoot")
    yield "sheet"
    page.locator("#more").click()
    yield from visitor.dialog("sheet's menu")
    visitor.press("Timer")
    yield from visitor.dialog("timer")
    visitor.press("Score the round")
    yield "who went out"
    visitor.press("Ann", "5", "joker")
    yield "racks left"
    made = page.request.post(
        f"{visitor.server.url}/api/sheets", data={"players": [*NAMES, "Di"], "game": "okey101"}
    )
    visitor.go(f"/score/{made.json()['code']}")
    visitor.press("Score the round", "Ann")
    yield "a round of Okey 101"


WALKS = (front, lobby, sabra, other_games, own_pages, learning, solver, score_pad)
