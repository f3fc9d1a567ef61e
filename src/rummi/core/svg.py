"""Tiles drawn as SVG, for notebooks and the manual."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from rummi.core.tiles import Table, Tile, Tiles

_WIDTH, _HEIGHT, _STEP, _GAP, _MARGIN, _LINE = 34, 46, 36, 14, 12, 620
_INKS = ("#23262b", "#1559b7", "#b85c00", "#c4232c", "#6b3fa0")
# A shape for each colour, so that colour is never the only cue.
_SHAPES = (
    '<rect x="13" y="32" width="8" height="8"/>',
    '<circle cx="17" cy="36" r="4.5"/>',
    '<path d="M17 31l5 9h-10z"/>',
    '<path d="M17 31l5 5-5 5-5-5z"/>',
    "",
)


def draw(table: Table, rack: Tiles | None = None, marked: Iterable[Tile] = ()) -> str:
    """SVG of the sets on felt, above the rack if there is one. `marked` tiles get a gold edge."""
    to_mark = Counter(marked)
    shapes = []
    x, y, width = _MARGIN, _MARGIN, 0
    placed: list[tuple[Tile, int, int]] = []
    for row in table:
        if x > _MARGIN and x + len(row) * _STEP > _LINE:
            x, y = _MARGIN, y + _HEIGHT + _GAP
        placed += [(tile, x + at * _STEP, y) for at, tile in enumerate(row)]
        x += len(row) * _STEP + _GAP
    # New sets come last, so of two equal tiles the later one is likelier to be the one played.
    for tile, left, top in reversed(placed):
        shapes.append(_tile(tile, left, top, to_mark[tile] > 0))
        to_mark[tile] -= 1
        width = max(width, left + _WIDTH + _MARGIN)
    height = felt = y + _HEIGHT + _MARGIN
    per_line = _LINE // _STEP
    for at, tile in enumerate(rack or ()):
        left = _MARGIN + at % per_line * _STEP
        top = felt + _MARGIN + at // per_line * (_HEIGHT + 4)
        shapes.append(_tile(tile, left, top, False))
        width, height = max(width, left + _WIDTH + _MARGIN), top + _HEIGHT + _MARGIN
    width = max(width, 3 * _STEP + 2 * _MARGIN)
    label = f"{table}; rack {rack}" if rack else str(table)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{label}" '
        'font-family="sans-serif" font-weight="700" font-size="21" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" rx="8" fill="#7a4e2a"/>'
        f'<rect width="{width}" height="{felt}" rx="8" fill="#1d6047"/>{"".join(shapes)}</svg>'
    )


def _tile(tile: Tile, x: int, y: int, marked: bool) -> str:
    edge = 'stroke="#ffc93c" stroke-width="4"' if marked else 'stroke="#bfb294"'
    face = f'<text x="17" y="25">{tile.number}</text>'
    if tile.is_joker:
        face = '<path d="M17 11l3 9h9l-7 6 3 9-8-6-8 6 3-9-7-6h9z"/>'
    return (
        f'<g transform="translate({x} {y})" fill="{_INKS[tile.colour]}">'
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="5" fill="#fbf5e4" {edge}/>'
        f"{face}{_SHAPES[tile.colour]}</g>"
    )
