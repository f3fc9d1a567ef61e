"""A person's name and face, and what they have finished of the lessons and puzzles."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field, ValidationError

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.core.names import check_name
from rummi.service.limits import NAME_LENGTH
from rummi.service.wire.fields import Checked, Face, Line

_MOST_MARKS = 20_000

_Mark = Annotated[str, Field(pattern=r"^[a-z0-9.-]{1,48}$")]


class Profile(Checked):
    """Also a change to one, in which what is empty stays as it was."""

    name: Line = ""
    face: Face | None = None
    progress: dict[_Mark, Annotated[int, Field(ge=1, le=1_000_000)]] = Field(default_factory=dict)
    """Marks that only grow, so that merging twice is merging once. See `setup/progress.js`."""


def read_profile(stored: str | None) -> Profile:
    """An empty profile where none is stored, or a damaged one."""
    with suppress(ValidationError):
        return Profile.model_validate_json(stored or "{}")
    return Profile()


def merged(profile: Profile, newer: Profile) -> Profile:
    """The progress of both, with the name and face of `newer` where it has them."""
    marks = profile.progress | {
        mark: max(value, profile.progress.get(mark, 0)) for mark, value in newer.progress.items()
    }
    return Profile(name=newer.name or profile.name, face=newer.face or profile.face, progress=marks)


def changed(profile: Profile, change: Profile) -> Profile:
    """Like `merged`, for a change that a page asks for. Raises `InputError`."""
    if change.name:
        check_name(change.name, NAME_LENGTH)
    after = merged(profile, change)
    if len(after.progress) > max(_MOST_MARKS, len(profile.progress)):
        raise InputError("too-large", Message("No more lessons and puzzles can be recorded."))
    return after
