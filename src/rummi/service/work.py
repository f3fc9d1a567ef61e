"""Work that can take long, which a host runs where it holds nobody up."""

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

from rummi.core.match_rules import MatchRules
from rummi.games.protocol import AnyGame, Json

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class Work(Protocol):
    """Returns `function(*arguments)`. It may run in another process, so all of it must pickle."""

    async def __call__(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result: ...


async def read_rules(game: AnyGame, data: Json, work: Work) -> MatchRules:
    """The rules in `data`. Only those with lists, such as patterns, are slow enough for `work`."""
    rules_type: type[MatchRules] = game.rules_type
    if any(isinstance(value, list | dict) for value in data.values()):
        return await work(rules_type.from_data, data)
    return rules_type.from_data(data)
