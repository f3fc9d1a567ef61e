"""A draw-and-discard game in the browser: at a real table, or staged on a bare page."""

from collections import Counter

from playwright.sync_api import expect

from rummi.bots.discard.hard import Hard
from rummi.core.errors import IllegalMove
from rummi.core.messages import ENGLISH
from rummi.service.wire.writing import translate
from tests.browser.gestures import beside, free_felt, on_rack, read_board
from tests.browser.surface import open_blank
from tests.server.client import eventually

_MOUNT = """async ([name, update]) => {
  const { mount } = await import(`/static/games/${name}/table.js`);
  const surface = mount(document.getElementById("frame"), {
    async move(move) {
      const answer = await apply(move);
      if (answer.code) return answer;
      surface.show(answer);
      return null;
    },
    judge,
    draft() {}, save() {}, announce() {}, sound() {},
    load: () => null,
    seatElement: () => document.getElementById("seats"),
  });
  surface.show(update);
}"""


def stage(page, server, round_):
    """Seat 0's surface for a `Round`, which judges the moves."""
    game, steps = round_.game, iter(range(1000))

    def update():
        to_move = None if round_.outcome else round_.state.to_move
        return {
            "view": round_.view(0),
            "rules": round_.state.rules.to_data(),
            "seat": 0,
            "names": ["Ann", "Bo", "Cy", "Di"][: round_.state.seats],
            "totals": [20] * round_.state.seats,
            "toMove": to_move,
            "canMove": to_move == 0,
            "step": next(steps),
        }

    def apply(move):
        try:
            round_.state = game.apply(round_.state, game.read_move(move))
        except IllegalMove as error:
            return {"code": error.code, "reason": error.reason, "tiles": [*map(str, error.tiles)]}
        return update()

    def judge(draft):
        objection = game.judge_draft(game.view(round_.state, 0), draft)
        return {"objection": translate(objection, ENGLISH)}

    open_blank(page, server.url)
    page.expose_function("apply", apply)
    page.expose_function("judge", judge)
    page.add_style_tag(url=f"/static/games/{game.name}/table.css")
    page.evaluate(_MOUNT, [game.name, update()])


def own_turns(page, server, code, game):
    """Each view in which seat 0 must move, once the page shows it, with a good move as JSON."""
    seen = None

    def next_state():
        state = server.room(code).state
        return state and (state.outcome or (state.to_move == 0 and state != seen)) and state

    while not (seen := eventually(next_state)).outcome:
        view = game.view(seen, 0)
        wins = game.write_view(view).get("winning_discards")
        invited = pile(page, "own" if view.must_discard else "stock")
        if wins:
            expect(prompt(page)).to_contain_text("Your hand wins")
        else:
            expect(invited).to_contain_class("inviting")
        expect(page.locator(".board-slots .tile")).to_have_count(len(view.rack))
        expect(page.locator("[data-control=twin]")).to_be_visible(visible=view.may_show)
        yield view, game.write_move(Hard().move(view))


def pile(page, name):
    return page.locator(f"[data-place={name}]")


def centre(page, name):
    box = pile(page, name).locator(".discard-spot").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def prompt(page):
    return page.locator(".board-prompt")


def note(page):
    return page.locator(".board-note")


def meld(page, move, before, after):
    """Takes tiles from the rack one by one, until the sets of `before` have become `after`."""
    for index, row in enumerate(after.split(", ")):
        lying = Counter(map(str, before[index])) if index < len(before) else Counter()
        for face in (Counter(row.split()) - lying).elements():
            sets = read_board(page)["sets"]
            begun = [tiles for tiles in sets if Counter(t["face"] for t in tiles) == lying]
            move(page, on_rack(page, face), beside(begun[0][-1], 0.3) if lying else free_felt(page))
            lying[face] += 1
