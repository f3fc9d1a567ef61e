"""Writing rules as a commented TOML file, for `rummi rules`."""

from __future__ import annotations

import json

from rummi.core.match_rules import MatchRules
from rummi.core.switches import AUTO, Switch


def write_rules_file(rules: MatchRules) -> str:
    """TOML with the preset, the changes to it, and every other switch as a comment."""
    name = rules.preset_name or "standard"
    base = rules.preset(name).to_data()
    values = rules.to_data()
    lines = ["# To change a rule, remove the # before its line.", f'preset = "{name}"']
    switches = rules.switches()
    # A changed number would otherwise turn on the mode that it belongs to.
    changed = {key for key in switches if values[key] != base[key]}
    changed |= {needs[0] for key in changed if (needs := switches[key].needs)}
    # In TOML, every key after a [[heading]] belongs to it, so those come last.
    for key, description in sorted(switches.items(), key=lambda each: each[1].kind == "data"):
        lines += ["", f"# {description.label}. {description.help}", *_values(description)]
        prefix = "" if key in changed else "# "
        lines += [(prefix + line).rstrip() for line in _assignment(key, values[key])]
    return "\n".join(lines) + "\n"


def _values(description: Switch) -> list[str]:
    if description.kind == "number":
        auto = f', or "{AUTO}"' if description.allows_auto else ""
        return [f"#   {description.least} to {description.most}{auto}"]
    return [f'#   "{value}": {label}' for value, label in description.choices.items()]


def _assignment(key: str, value: object) -> list[str]:
    if not (isinstance(value, list) and value and all(isinstance(row, dict) for row in value)):
        return [f"{key} = {_toml(value)}"]
    lines = []
    for row in value:
        lines += ["", f"[[{key}]]", *(f"{name} = {_toml(item)}" for name, item in row.items())]
    return lines


def _toml(value: object) -> str:
    """The value in TOML, which writes words, numbers, truth values and lists as JSON does."""
    return json.dumps(value, ensure_ascii=False)
