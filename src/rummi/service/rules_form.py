"""Describes a game's switches and presets to the browser, which makes a form of them."""

from typing import Literal, TypedDict

from rummi.core import switches
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.games.protocol import AnyGame, Json

Group = Literal["match", "play", "rare"]


class Choice(TypedDict):
    value: str
    label: Message


class Switch(TypedDict):
    key: str
    kind: Literal["choice", "flag", "number", "data"]
    label: Message
    help: Message
    group: Group
    choices: list[Choice]
    least: int
    most: int
    allows_auto: bool
    in_seconds: bool
    needs: tuple[str, object] | None  # The switch and value without which it has no effect.


class Preset(TypedDict):
    name: str
    title: Message
    values: Json


class RulesForm(TypedDict):
    game: str
    presets: list[Preset]  # The standard one first.
    switches: list[Switch]


def describe_rules(game: AnyGame) -> RulesForm:
    rules: type[MatchRules] = game.rules_type
    names = sorted(rules.PRESETS, key=lambda name: name != "standard")
    presets = [
        Preset(name=name, title=rules.PRESETS[name].title, values=rules.preset(name).to_data())
        for name in names
    ]
    described = [_describe(key, each) for key, each in rules.switches().items()]
    return {"game": game.name, "presets": presets, "switches": described}


def _describe(key: str, switch: switches.Switch) -> Switch:
    return {
        "key": key,
        "kind": switch.kind,
        "label": switch.time_label or switch.label,
        "help": switch.help,
        "group": _group(key, switch),
        "choices": [{"value": value, "label": label} for value, label in switch.choices.items()],
        "least": switch.least,
        "most": switch.most,
        "allows_auto": switch.allows_auto,
        "in_seconds": switch.time_label is not None,
        "needs": switch.needs,
    }


def _group(key: str, switch: switches.Switch) -> Group:
    if switch.rare:
        return "rare"
    governing = switch.needs[0] if switch.needs else key
    return "match" if governing in MatchRules.switches() else "play"
