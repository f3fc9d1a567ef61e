"""The shipped model, through `rummi scan`."""

import json
import sys

import pytest

from rummi.vision import model
from tests.cli.running import run
from tests.vision.drawing import SIXTY, TABLE, draw_photo, saved, saved_sideways


@pytest.fixture
def scan(tmp_path):
    def scanned(content, *flags):
        (file := tmp_path / "photo").write_bytes(content)
        return run("scan", file, *flags)

    return scanned


def sets(table):
    return sorted(table.strip().split(", "))


@pytest.mark.parametrize(
    "scene",
    [
        {},
        {"turn": 180},
        {"turn": 55, "columns": 3, "cloth": "#1f6b46"},
        {"turn": 260, "columns": 3, "plastic": "#f4dc78"},
        {"plastic": "#fbfbfb", "cloth": "#eeeeee"},
        {"turn": 180, "centred": True},
        {"size": (480, 640)},
    ],
    ids=str,
)
def test_editions_tables_and_angles(scan, scene):
    assert sets(scan(saved(draw_photo(**scene))).out) == sets(TABLE)


def test_sixty_tiles_come_in_reading_order(scan):
    assert scan(saved(draw_photo(SIXTY, (2000, 1500), columns=3))).out == SIXTY + "\n"


def test_face_down_tiles_are_ignored(scan):
    assert scan(saved(draw_photo("_ _ _, r3 r4 r5, _, _ _"))).out == "r3 r4 r5\n"


def test_json_has_each_tile_and_its_place_in_the_upright_photo(scan):
    answer = json.loads(scan(saved_sideways(draw_photo("k1 k2 k3, _, _, _")), "--json").out)
    assert answer["table"] == "k1 k2 k3"
    middle = answer["tiles"][1]
    assert (set(middle), middle["tile"]) == ({"tile", "confidence", "outline"}, "k2")
    assert 0.9 < middle["confidence"] <= 1
    half = 50 / 1200, 70 / 900
    for corner, signs in zip(middle["outline"], [(-1, -1), (1, -1), (1, 1), (-1, 1)], strict=True):
        expected = [0.25 + sign * way for sign, way in zip(signs, half, strict=True)]
        assert corner == pytest.approx(expected, abs=0.015)


def test_a_smudged_tile_is_read_by_its_set_and_pointed_out(scan):
    answer = scan(saved(draw_photo("r2 r? r4, k7 k? k9")))
    assert answer.out == "r2 r3 r4, k7 k8 k9\n"
    assert "Check r3 in “r2 r3 r4”: it may be r8." in answer.err


@pytest.mark.parametrize(
    ("content", "cause"),
    [(saved(draw_photo("")), "No tiles"), (b"r3 r4 r5", "no picture")],
    ids=["empty table", "text"],
)
def test_bad_photos_are_refused_with_their_cause(scan, content, cause):
    answer = scan(content)
    assert (answer.status, answer.out) == (2, "")
    assert cause in answer.err


def test_a_python_without_the_runtime_says_so(scan, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    model._session.cache_clear()
    assert "needs the package onnxruntime" in scan(saved(draw_photo())).err


def test_the_model_is_small():
    assert model.MODEL_FILE.stat().st_size < 5_000_000
