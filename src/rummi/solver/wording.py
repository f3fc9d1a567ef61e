"""The words of a step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rummi.core.messages import InContext, Message, Plural, listing
from rummi.core.sets import Reading, face
from rummi.core.tiles import COLOUR_NAMES, JOKER, Tile, in_list

# A run on the table has a name of its own, which other languages build unlike that of its tiles.
_RUNS = (
    InContext("a run", "black {numbers}"),
    InContext("a run", "blue {numbers}"),
    InContext("a run", "orange {numbers}"),
    InContext("a run", "red {numbers}"),
)
_STRETCHES = (
    InContext("tiles in sequence, in a list", "black {numbers}"),
    InContext("tiles in sequence, in a list", "blue {numbers}"),
    InContext("tiles in sequence, in a list", "orange {numbers}"),
    InContext("tiles in sequence, in a list", "red {numbers}"),
)


class Taking(NamedTuple):
    """Tiles that come from one row of the table."""

    size: int
    name: Message
    whole: bool


def step(
    own: Sequence[Tile], takings: Sequence[Taking], base: Message | None, made: Reading, freed: int
) -> Message:
    """The instruction to make the set `made` from `own` rack tiles and the table's `takings`.

    `base` names the set that they are added to, if any, and `freed` counts the jokers it gives up.
    """
    if len(own) == freed == 1 and not takings:
        sentence = Message("Swap your {tile} for the joker in {set}.", tile=own[0].name, set=base)
        freed = 0
    else:
        sentence = _action(own, takings, base)
    return _with_joker_notes(sentence, made, freed)


def part_of(tiles: Sequence[Tile], source: Message) -> Taking:
    name = Message("{tiles} from {set}", tiles=_table_tiles(tiles), set=source)
    return Taking(len(tiles), name, whole=False)


def loose_name(tiles: Sequence[Tile]) -> Message:
    return Message("the loose {tiles}", tiles=_listed(tiles))


def set_name(reading: Reading, others: Sequence[Reading]) -> Message:
    """The shortest name that tells a set from the `others` on the table."""
    real = [tile for tile in reading.tiles if tile != JOKER]
    rivals = [each for each in others if each.kind == reading.kind and each.tiles != reading.tiles]
    if reading.kind == "group":
        number = reading.places[0]
        if not any(each.places[0] == number for each in rivals):
            return Message("the group of {number}s", number=number)
        colours = (JOKER.name if t == JOKER else COLOUR_NAMES[t.colour] for t in reading.tiles)
        return Message(
            "the group of {number}s ({colours})", number=number, colours=listing(colours)
        )
    colour, first, last = real[0].colour, face(reading.places[0]), face(reading.places[-1])
    name = _RUNS[colour].with_values(numbers=f"{first}–{last}")
    twins = [
        each
        for each in rivals
        if each.places == reading.places and min(each.tiles).colour == colour
    ]
    if not twins:
        return name
    if JOKER not in reading.tiles:
        return Message("{run} (without a joker)", run=name)
    wild = [face(n) for n, tile in zip(reading.places, reading.tiles, strict=True) if tile == JOKER]
    return Message("{run} (with a joker as {numbers})", run=name, numbers=listing(wild))


def remnant_name(original: Message) -> Message:
    return Message("what is left of {set}", set=original)


def _listed(tiles: Sequence[Tile]) -> Message:
    """Such as "red 5 and blue 7–9"."""
    return listing(name if count > 1 else in_list(name) for name, count in _stretches(tiles))


def _table_tiles(tiles: Sequence[Tile]) -> Message:
    """Such as "the red 5 and the joker"."""
    return listing(
        name if count > 1 else Message("the {tile}", tile=name) for name, count in _stretches(tiles)
    )


def _action(own: Sequence[Tile], takings: Sequence[Taking], base: Message | None) -> Message:
    yours = _listed(own) if own else None
    if not takings:
        if base is None:
            return Message("Lay your {tiles} as a new set.", tiles=yours)
        if yours is None:
            return Message("Move the joker within {set}.", set=base)
        return Message("Add your {tiles} to {set}.", tiles=yours, set=base)
    # With whole rows last, no "from" can seem to belong to them.
    taken = listing(each.name for each in sorted(takings, key=lambda each: each.whole))
    count = sum(each.size for each in takings)
    if base is None:
        if yours is None:
            return Message("Take {taken} and lay them as a new set.", taken=taken)
        return Plural(
            "Take {taken} and lay it with your {tiles}.",
            "Take {taken} and lay them with your {tiles}.",
            count,
            taken=taken,
            tiles=yours,
        )
    if yours is None:
        return Plural(
            "Take {taken} and add it to {set}.",
            "Take {taken} and add them to {set}.",
            count,
            taken=taken,
            set=base,
        )
    return Plural(
        "Take {taken} and add it, with your {tiles}, to {set}.",
        "Take {taken} and add them, with your {tiles}, to {set}.",
        count,
        taken=taken,
        tiles=yours,
        set=base,
    )


def _with_joker_notes(sentence: Message, made: Reading, freed: int) -> Message:
    """Add which jokers came free, and what those in the set now stand for."""
    notes: list[Message] = []
    if freed:
        notes.append(Plural("That frees the joker.", "That frees {n} jokers.", freed))
    meanings = [made.stands_for(at) for at, tile in enumerate(made.tiles) if tile == JOKER]
    if made.kind == "group" and len(meanings) == 1 and len(meanings[0]) == 2:
        one, other = (_table_tiles([tile]) for tile in meanings[0])
        notes.append(Message("The joker stands for {one} or {other}.", one=one, other=other))
    elif made.kind == "group" and meanings and len(meanings[0]) > len(meanings):
        number = made.places[0]
        notes.append(Message("The jokers stand for {number}s of other colours.", number=number))
    elif meanings:
        tiles = meanings[0] if made.kind == "group" else [each[0] for each in meanings]
        notes.append(
            Plural(
                "The joker stands for {tiles}.",
                "The jokers stand for {tiles}.",
                len(meanings),
                tiles=_table_tiles(tiles),
            )
        )
    for note in notes:
        sentence = Message("{sentence} {note}", sentence=sentence, note=note)
    return sentence


def _stretches(tiles: Sequence[Tile]) -> list[tuple[Message, int]]:
    """Names and lengths, with three or more tiles in sequence named as one."""
    sequences: list[list[Tile]] = []
    for tile in tiles:
        last = sequences[-1][-1] if sequences else JOKER
        if tile.colour == last.colour and tile.number == last.number + 1:
            sequences[-1].append(tile)
        else:
            sequences.append([tile])
    names: list[tuple[Message, int]] = []
    for each in sequences:
        if len(each) >= 3:
            numbers = f"{each[0].number}–{each[-1].number}"
            names.append((_STRETCHES[each[0].colour].with_values(numbers=numbers), len(each)))
        else:
            names.extend((tile.name, 1) for tile in each)
    return names
