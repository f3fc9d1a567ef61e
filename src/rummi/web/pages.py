"""Every page, as HTML in a given language. Any host serves the same ones."""

from collections.abc import Sequence

from rummi.bots.catalog import Guest
from rummi.coach.lessons import LESSONS
from rummi.core.messages import Message
from rummi.core.rules import STANDARD
from rummi.games.catalog import GAMES
from rummi.games.protocol import AnyGame, Json
from rummi.games.sabra.game import SABRA
from rummi.records.sheets.sheet import GAMES as SHEET_GAMES
from rummi.records.sheets.sheet import MAX_NAME
from rummi.service.games import describe_game, describe_room_page
from rummi.service.limits import NAME_LENGTH
from rummi.service.rules_form import describe_rules
from rummi.service.scorepad.stored import SheetSummary
from rummi.web.scripts import other_games
from rummi.web.templating import Edition, render

_NOT_FOUND = Message("Nothing here"), Message("Check the address, or ask for the link again.")
_TOO_FAST = Message("A little too fast"), Message("Wait a moment, then try again.")
_REFUSED = Message("That did not work"), Message("The server could not use this request.")
_FAILED = (
    Message("Something went wrong"),
    Message("The fault is on the server’s side. Try again in a moment."),
)


def home(edition: Edition) -> str:
    return render("home.html", edition, games=[describe_game(game) for game in GAMES.values()])


def new_room(edition: Edition, guests: Sequence[Guest] = ()) -> str:
    games = [
        {**describe_game(game, guests), "form": describe_rules(game)} for game in GAMES.values()
    ]
    return render("new_room.html", edition, games=games, name_length=NAME_LENGTH)


def room(
    edition: Edition, code: str = "", game: AnyGame | None = None, guests: Sequence[Guest] = ()
) -> str:
    """With no game it is the page of any room, and its host says which in the browser."""
    unused = other_games(game.name) if game else ()
    page = game and describe_room_page(code, game, guests)
    return render("room.html", edition, unused=unused, room=page)


def me(edition: Edition) -> str:
    games = [describe_game(game) for game in GAMES.values()]
    names = [each.name for each in LESSONS]
    script = {"games": games, "lessons": names, "name_length": NAME_LENGTH}
    return render("me.html", edition, section="/me", script=script)


def lessons(edition: Edition) -> str:
    return render("lessons.html", edition, section="/learn", lessons=LESSONS)


def lesson(edition: Edition, name: str) -> str | None:
    """None if no lesson has this name."""
    for number, found in enumerate(LESSONS, 1):
        if found.name == name:
            tasks = [task.to_json() for task in found.tasks]
            return render(
                "lesson.html",
                edition,
                section="/learn",
                lesson=found,
                number=number,
                count=len(LESSONS),
                following=next(iter(LESSONS[number:]), None),
                script={"name": name, "tasks": tasks, "rules": STANDARD.to_data()},
            )
    return None


def puzzles(edition: Edition) -> str:
    return render("puzzles.html", edition, section="/puzzles", rules=STANDARD.to_data())


def replay(edition: Edition) -> str:
    titles = {name: game.title for name, game in GAMES.items()}
    return render("replay.html", edition, section="/replay", titles=titles)


def solver(edition: Edition) -> str:
    return render("solver.html", edition, section="/solver", form=describe_rules(SABRA))


def score_start(edition: Edition, mine: Sequence[SheetSummary] = ()) -> str:
    return render("score_start.html", edition, section="/score", setup=_score_setup(), mine=mine)


def score_sheet(edition: Edition, shown: str = "null") -> str:
    """`shown` is JSON already, since a long sheet is slow to write."""
    shown = shown.replace("<", "\\u003c")  # Nothing else can end a script element.
    return render("score_sheet.html", edition, section="/score", setup=_score_setup(), shown=shown)


def error(
    edition: Edition, status: int, message: Message | None = None, retry_after: int | None = None
) -> str:
    """A page that says what went wrong; `message` replaces the status's general explanation.

    With `retry_after`, it reloads itself after so many seconds.
    """
    general = _FAILED if status >= 500 else _REFUSED
    heading, explanation = {404: _NOT_FOUND, 429: _TOO_FAST}.get(status, general)
    digits = ("J" if n == "0" else colour + n for colour, n in zip("rbk", str(status), strict=True))
    tiles, explanation = " ".join(digits), message or explanation
    return render(
        "error.html",
        edition,
        tiles=tiles,
        heading=heading,
        explanation=explanation,
        retry_after=retry_after,
    )


def unreachable(edition: Edition) -> str:
    return render("unreachable.html", edition)


def _score_setup() -> Json:
    return {
        "games": [
            {**describe_game(game), "form": describe_rules(game)} for game in SHEET_GAMES.values()
        ],
        "name_length": MAX_NAME,
    }
