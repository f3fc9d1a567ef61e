"""What results add up to."""

import itertools
from random import Random

import pytest

from rummi.bots.catalog import levels
from rummi.core.errors import InputError
from rummi.service.me.profile import Profile, changed, merged
from rummi.service.me.record import glance, overview
from rummi.service.me.results import Player, Result, RoundResult, StoredResult

_numbers = itertools.count()
ANCHORS = {level.name: level.rating for level in levels("sabra")}


def stored(won_by, others=("easy",), helped=(), people=None, **fields):
    """A match of Ann's at seat 0, with each round's winner. Names in lower case are levels."""
    seats, number = range(1 + len(others)), next(_numbers)
    rounds = [
        RoundResult(
            scores=[0 if won is None else 20 if seat == won else -10 for seat in seats],
            winner=won,
            helped=helped,
        )
        for won in won_by
    ]
    totals = [sum(each.scores[seat] for each in rounds) for seat in seats]
    players = [
        Player(name=name, bot=name if name.islower() else None, face=None, left=False, total=total)
        for name, total in zip(["Ann", *others], totals, strict=True)
    ]
    values = {
        "match": f"match {number}",
        "game": "sabra",
        "ended_at": number,
        "seat": 0,
        "host": True,
        "shared": False,
        "players": players,
        "rounds": rounds,
        "winners": [seat for seat in seats if totals[seat] == max(totals)],
        "lowest_wins": False,
        "cut_short": False,
        "largest_play": 0,
    }
    body = Result(**values | fields).model_dump_json()
    return StoredResult(body, f"CODE{number}", {0: "ann", **(people or {})})


def record_of(*results, name="Ann"):
    (game,) = overview(results, name, 1)["games"]
    return game


def test_wins_points_streaks_and_the_best_play():
    won, lost = (lambda: stored([0, 0])), (lambda: stored([1, 0, 1], largest_play=9))
    game = record_of(won(), won(), won(), lost(), stored([None]), won())
    expected = {"matches": 6, "wins": 4, "rounds": 12, "rounds_won": 9, "points_a_round": 13.3}
    expected |= {"streak": 1, "best_streak": 3, "best_round": 20, "largest_play": 9}
    assert {key: game[key] for key in expected} == expected
    assert [(r["bot"], r["ahead"], r["behind"], r["level"]) for r in game["rivals"]] == [
        ("easy", 4, 1, 1)
    ]


def test_penalty_points_count_against_me_and_two_winners_are_level():
    game = record_of(stored([1], ["Bob", "Cy", "Di"], lowest_wins=True, winners=[0, 2]))
    assert (game["wins"], game["points_a_round"]) == (1, 10)
    assert {r["name"]: (r["ahead"], r["level"]) for r in game["rivals"]} == {
        "Bob": (1, 0),
        "Cy": (0, 1),
        "Di": (1, 0),
    }


def test_a_friend_is_followed_through_a_new_name_and_kept_apart_from_a_namesake():
    shown = overview(
        [
            stored([0], ["Bob"], people={1: "id-1"}),
            stored([1], ["Bob"], people={1: "id-2"}),
            stored([0], ["Bobby"], people={1: "id-1"}),
        ],
        "Ann",
        1,
    )
    rivals = [(r["name"], r["ahead"], r["behind"]) for r in shown["games"][0]["rivals"]]
    assert rivals == [("Bobby", 2, 0), ("Bob", 0, 1)]
    assert "id-" not in str(shown)


@pytest.mark.parametrize(("name", "ending"), [("Ann", "lost"), ("cy", "won"), ("", "lost")])
def test_of_my_two_seats_one_counts_and_is_not_rated(name, ending):
    both = {"match": "one", "people": {1: "ann"}}
    seats = [stored([1], ["Cy"], seat=1, host=False, **both), stored([1], ["Cy"], **both)]
    [line] = overview(seats, name, 1)["matches"]["matches"]
    assert (line["ending"], line["rating"]) == (ending, None)


@pytest.mark.parametrize(
    "unrated",
    [{"helped": [0]}, {"helped": [1]}, {"won_by": [None]}, {"others": ["retired"]}],
)
def test_rounds_with_help_or_without_a_winner_or_an_anchor_are_not_rated(unrated):
    assert record_of(stored(**{"won_by": [0], **unrated}))["rating"] is None


@pytest.mark.parametrize(("lead", "bots"), [(-200, 1), (400, 1), (200, 3)])
def test_the_rating_finds_a_players_strength_within_its_margin(lead, bots):
    random, odds = Random(lead), 10 ** (lead / 400)
    winners = random.choices(range(1 + bots), [odds, *[1] * bots], k=600 // bots)
    rating = record_of(stored(winners, ["medium"] * bots))["rating"]
    assert abs(rating["value"] - ANCHORS["medium"] - lead) < rating["margin"] < 140


def test_the_first_page_hears_of_the_change_and_of_a_stronger_opponent():
    first, second = stored([0, 0, 0], ["hard"]), stored([1], ["medium"])
    seen = glance([second, first], "Ann")
    before, after = (seen["outcomes"][each.code] for each in (first, second))
    assert (before["rounds_won"], before["rounds_lost"], before["rating"]["change"]) == (3, 0, None)
    assert after["rating"]["change"] == after["rating"]["value"] - before["rating"]["value"] < 0
    assert ANCHORS[seen["suggestion"]["level"]] > ANCHORS["easy"]


def test_pages_hold_every_match_once_and_a_damaged_one_hides_no_other():
    results = [stored([0]) for _ in range(23)]
    broken = [StoredResult(body, None) for body in ("{", results[0].body.replace("sabra", "go"))]
    pages = [overview([*broken, *results], "Ann", page)["matches"] for page in (1, 2, 9)]
    codes = [line["code"] for page in pages for line in page["matches"]]
    assert codes == [result.code for result in reversed(results)]
    assert (pages[-1]["page"], pages[-1]["pages"]) == (3, 3)


def test_a_profile_merges_alike_twice_and_refuses_a_blank_name():
    mine = Profile(name="Ann", face="owl", progress={"a": 2, "b": 1})
    change = Profile(face="fox", progress={"a": 1, "c": 1})
    once = merged(mine, change)
    assert once == Profile(name="Ann", face="fox", progress={"a": 2, "b": 1, "c": 1})
    assert changed(once, change) == once
    with pytest.raises(InputError, match="give a name"):
        changed(mine, Profile(name="\u2800"))
