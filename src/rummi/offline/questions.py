"""The calls that store nothing: rules forms, the solver, photos, practice and replay."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from rummi.coach.puzzles import Grade
from rummi.core.messages import Message
from rummi.games.catalog import find_game
from rummi.offline.browser import do_work
from rummi.offline.calls import File, Here, call, download
from rummi.service import photos, practice, replay, solver, switch_files
from rummi.service.rules_form import describe_rules
from rummi.service.wire.fields import Count
from rummi.vision.sightings import read_sightings

Ordinal = Annotated[int, Field(ge=1, le=999_999_999)]


@call("work")
def work(_: Here, job: str) -> str:
    return do_work(job)


@call("rules.form")
def rules_form(_: Here, game: str) -> object:
    return describe_rules(find_game(game))


@call("rules.readFile")
def read_switch_file(tab: Here, file: File, game: str, key: str) -> object:
    name = Message("The file").render(tab.translations)
    return switch_files.read_file(game, key, file.read(), name)


@call("rules.sampleFile")
def shipped_switch_file(_: Here, game: str, key: str) -> object:
    return download(switch_files.shipped_file(game, key), f"{key}.toml", "application/toml")


@call("solver.readText")
def read_text(_: Here, question: solver.Question) -> object:
    return solver.read_text(question)


@call("solver.arrange")
def arrange_table(_: Here, question: solver.Question) -> object:
    return solver.arrange_table(question)


@call("solver.bestPlay")
def best_play(_: Here, question: solver.Question) -> object:
    return solver.best_play(question)


@call("solver.winningDraws")
def winning_draws(_: Here, question: solver.Question) -> object:
    return solver.draws_that_win(question)


@call("photos.describe")
def describe_photo(
    _: Here, output: list[list[float]], size: tuple[int, int], subject: photos.Subject
) -> object:
    return photos.describe(read_sightings(output), size, subject)


@call("coach.dailyPuzzle")
def daily_puzzle(tab: Here) -> object:
    return practice.daily_puzzle(datetime.fromtimestamp(tab.time(), UTC).date())


@call("coach.puzzle")
def numbered_puzzle(_: Here, grade: Grade, number: Ordinal) -> object:
    return practice.numbered_puzzle(grade, number)


@call("coach.hint")
def give_hint(_: Here, request: practice.HintRequest) -> object:
    return practice.hint(request)


@call("coach.judge")
def judge_attempt(_: Here, attempt: practice.Attempt) -> object:
    return practice.judge(attempt)


@call("coach.reportOfFile")
def round_of_upload(_: Here, file: File, number: Ordinal) -> object:
    return replay.round_of_file(file.read(), number)


@call("coach.estimateOfFile")
async def estimate_of_upload(tab: Here, file: File, number: Ordinal, seat: Count | None) -> object:
    return await tab.browser.work(replay.estimate_of_file, file.read(), number, seat)
