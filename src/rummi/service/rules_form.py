"""Describes a game's switches and presets to the browser, which makes a form of them."""

from rummi.core.match_rules import MatchRules
from rummi.core.messages import Translations
from rummi.core.switches import Switch
from rummi.games.protocol import AnyGame, Json


def describe_rules(game: AnyGame, translations: Translations) -> Json:
    """The `RulesForm` of static/site/rules-form.js. The standard preset comes first."""
    rules: type[MatchRules] = game.rules_type
    names = sorted(rules.PRESETS, key=lambda name: name != "standard")
    presets = [
        {
            "name": name,
            "title": rules.PRESETS[name].title.render(translations),
            "values": rules.preset(name).to_data(),
        }
        for name in names
    ]
    switches = [_describe(key, each, translations) for key, each in rules.switches().items()]
    return {"game": game.name, "presets": presets, "switches": switches}


def _describe(key: str, switch: Switch, translations: Translations) -> Json:
    return {
        "key": key,
        "kind": switch.kind,
        "label": switch.label.render(translations),
        "help": switch.help.render(translations),
        "group": _group(key, switch),
        "choices": [
            {"value": value, "label": label.render(translations)}
            for value, label in switch.choices.items()
        ],
        "least": switch.least,
        "most": switch.most,
        "allows_auto": switch.allows_auto,
        "needs": switch.needs,
    }


def _group(key: str, switch: Switch) -> str:
    if switch.rare:
        return "rare"
    governing = switch.needs[0] if switch.needs else key
    return "match" if governing in MatchRules.switches() else "play"
