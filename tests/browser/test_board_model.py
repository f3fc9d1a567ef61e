"""The board's model, run in the browser against Python's answers and its own invariants."""

from random import Random

import pytest

import rummi
from rummi.core.notation import parse_rows
from rummi.core.sets import face, read_set
from rummi.core.tiles import Tiles
from tests.browser.positions import random_rack, random_sets
from tests.browser.surface import shared_page


@pytest.fixture(scope="module")
def page(browser, server):
    yield from shared_page(browser, server.url)


def near_set(random):
    """A run or a group, perhaps with jokers, out of order, or spoilt."""
    if random.random() < 0.3:
        number = random.randint(1, 13)
        tiles = [f"{random.choice('kbor')}{number}" for _ in range(random.randint(2, 5))]
    else:
        length = random.choice([2, 3, 3, 3, 4, 4, 5, 7, 12, 13, 14, 15])
        first = random.choice([0, 14 - length, 13 - length, random.randrange(13)])
        tiles = [f"r{(first + step) % 13 + 1}" for step in range(length)]
    for _ in range(random.choice([0, 0, 1, 1, 2, 4])):
        tiles[random.randrange(len(tiles))] = "J"
    if random.random() < 0.15:
        tiles[random.randrange(len(tiles))] = random_rack(random, 1)
    if random.random() < 0.4:
        random.shuffle(tiles)
    return " ".join(tiles)


def test_the_reader_agrees_with_python(page):
    random = Random(1)
    rows = sorted({near_set(random) for _ in range(6000)} | {"J J J", "J J J J", "J J r9"})
    script = """async ([text, oneAfterThirteen]) => {
      const { readSet } = await import("/static/board/model/reader.js");
      return text.split(",").map((row) => {
        const faces = row.split(" ");
        const read = readSet(faces, { oneAfterThirteen });
        if (!read) return "none";
        const tiles = read.order.map((index) => faces[index]);
        return [read.kind, ...tiles, ...read.numbers, read.value].join(" ");
      }).join(",");
    }"""
    for wrap in (False, True):
        answers = page.evaluate(script, [",".join(rows), wrap]).split(",")
        for row, answer in zip(rows, answers, strict=True):
            read = read_set(Tiles(parse_rows(row)[0]), wrap)
            parts = read and [read.kind, read.tiles, *map(face, read.places), read.value]
            assert answer == " ".join(map(str, parts or ["none"])), row
        assert len(rows) / 4 < answers.count("none") < len(rows) * 3 / 4


def test_lifted_sets_are_worth_what_the_solver_finds(page):
    random = Random(2)
    box = [str(tile) for tile in rummi.Rules().box().tiles if str(tile) != "J"]
    racks = [random.sample(box, random.choice([14, 20, 30])) for _ in range(40)]
    found = page.evaluate(
        """async (racks) => {
          const { findSets } = await import("/static/board/model/sorting.js");
          return racks.map((rack) => findSets(rack.map((face, id) => ({ id, face })), {})
            .map((set) => set.map((piece) => piece.face).join(" ")).join(", "));
        }""",
        racks,
    )
    assert sum(map(bool, found)) > 30
    for rack, sets in zip(racks, found, strict=True):
        position = rummi.Position.parse(table="", rack=" ".join(rack), opened=True)
        best = rummi.solve(position, goal="points", tidy=False)
        value = sum(read_set(row).value for row in parse_rows(sets))
        assert value == (sum(tile.number for tile in best.table.tiles) if best else 0)


_RANDOM_HANDLING = """async ([table, rack, dice]) => {
  const { BoardState } = await import("/static/board/model/state.js");
  const { Draft } = await import("/static/board/model/draft.js");
  const { newPiece } = await import("/static/board/model/identity.js");
  const roll = (sides) => Math.floor(dice.pop() * sides);
  const pieces = (text) => text.split(" ").map(newPiece);
  const state = Object.assign(new BoardState(), { access: "free" });
  const draft = (state.draft = new Draft(table.map(pieces), pieces(rack)));
  const all = [...draft.start.flat(), ...draft.own];
  const ids = (some) => some.map(({ id }) => id).sort().join();
  const faults = [];
  let steps = 0;
  for (state.rack.hold(draft.held); dice.length > 20; steps++) {
    const picked = [...new Set(Array.from({ length: 1 + roll(3) }, () => all[roll(all.length)]))];
    const set = draft.sets[roll(draft.sets.length)];
    const spot = { row: roll(8), x: roll(14) };
    const slot = roll(state.rack.slots.length);
    const target = [{ kind: "set", set, index: roll(set.length + 1) }, { kind: "felt" },
      { kind: "rack" }][roll(3)];
    const outcome = state.outcome(picked, target);
    if (!roll(6)) draft[["undo", "redo", "reset"][roll(3)]]();
    else if (typeof outcome !== "string") {
      draft.step(outcome.sets);
      if (target.kind === "rack") state.rack.move(picked, slot, !roll(2));
    }
    state.rack.hold(draft.held);
    if (!roll(10)) state.rack.reshape(...[[11, 3], [16, 2], [15, 2]][roll(3)]);
    if (!roll(10)) state.rack.spread(state.rack.clusters);
    const space = { width: 344, height: 340, expected: 150, large: false };
    state.felt.fit(draft.sets, space, { ...spot, piece: picked[0] });

    if (ids([...draft.sets.flat(), ...state.rack.pieces]) !== ids(all)) faults.push("tiles");
    const cells = draft.sets.map((set, at) => ({ ...state.felt.spots[at], size: set.length }));
    for (const a of cells) {
      if (!a.size || a.x < 0 || (a.x + a.size) * state.felt.tile > 345) faults.push("edge");
      const hits = (b) => a !== b && a.row === b.row && a.x <= b.x && a.x + a.size > b.x;
      if (cells.some(hits)) faults.push("overlap");
    }
  }
  return { faults, steps };
}"""


def test_no_handling_loses_a_tile_or_stacks_two(page):
    random = Random(3)
    for size in (12, 60, 110):
        dice = [random.random() for _ in range(4000)]
        position = [random_sets(random, size), random_rack(random, 28) + " J J", dice]
        result = page.evaluate(_RANDOM_HANDLING, position)
        assert result["faults"] == []
        assert result["steps"] > 200


def test_an_add_only_table_gives_up_nothing_but_a_replaced_joker(page):
    script = """async ([table, face]) => {
      const { BoardState } = await import("/static/board/model/state.js");
      const { Draft } = await import("/static/board/model/draft.js");
      const { writeTable } = await import("/static/board/model/faces.js");
      const { newPiece } = await import("/static/board/model/identity.js");
      const [set, piece] = [table.split(" ").map(newPiece), newPiece(face)];
      const state = Object.assign(new BoardState(), { access: "extend" });
      state.draft = new Draft([set], [piece]);
      const outcome = state.outcome([piece], { kind: "set", set, index: 1 });
      if (typeof outcome === "string") return outcome;
      state.draft.step(outcome.sets);
      const free = set.filter((old) => !state.obstacleToTaking(old));
      return `${writeTable(outcome.sets)} / ${writeTable([free])}`;
    }"""
    for table, tile, expected in (
        ("r3 r4 r5", "r6", "r3 r4 r5 r6 / "),
        ("r3 J r5", "r6", "r3 J r5 r6 / "),
        ("r3 J r5", "r4", "r3 r4 r5, J / J"),
        ("k8 b8 J", "o8", "k8 o8 b8 J / J"),
        ("J r5 r6", "r8", "fixed"),
        ("r3 r4 r5 r6 r7", "r5", "fixed"),
    ):
        assert page.evaluate(script, [table, tile]) == expected
