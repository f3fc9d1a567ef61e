"""The heaviest that a visitor may ask for."""

# Found by benchmarks.solver_worst. It uses up the solver's budget.
HARD_QUESTION = {
    "table": (
        "k10 k11 k12, b10 b11 b12, r12 b12 k12 o12, J b12 b13, J k10 r10 b10, k11 b11 o11, o2 "
        "b2 k2, r13 k13 o13, o5 b5 r5 k5, k7 o7 r7, o12 k12 r12 b12, J k3 k4, o3 b3 r3 k3, b6 "
        "r6 o6 k6, o8 o9 o10, k12 J r12, b6 r6 k6 "
    ),
    "rack": (
        "k1 k1 k1 k2 k2 k2 k3 k3 k4 k4 k4 k5 k5 k5 k6 k6 k7 k7 k7 k8 k8 k8 k8 k9 k9 k10 k10 k11 "
        "k11 k13 b1 b1 b2 b3 b3 b4 b4 b4 b4 b5 b5 b6 b7 b7 b7 b8 b8 b8 b9 b9 b9 b10 b10 b11 b11 "
        "b13 o1 o1 o1 o2 o2 o2 o3 o3 o3 o4 o4 o4 o5 o5 o6 o8 o8 o9 o9 o9 o10 o10 o10 o11 o12 "
        "o12 o13 o13 r1 r1 r2 r2 r3 r3 r4 r4 r4 r5 r5 r6 r6 r7 r7 r8 r8 r8 r9 r9 r9 r10 r10 r11 "
        "r11 r11 r13 r13 r13 "
    ),
    "opened": False,
    "goal": "points",
    "rules": {
        "opening_table": "open",
        "one_after_thirteen": True,
        "table_jokers": "locked",
        "group_joker": "both",
        "freed_joker": "new-set",
        "copies": 4,
        "jokers": 4,
    },
}

_ROUND = {"winner": 0, "racks": [{}, *({"numbers": [n, n + 1, n + 3]} for n in range(1, 8))]}
LONG_SHEET = {
    "players": list("ABCDEFGH"),
    "rules": {"match_end": "host"},
    "rounds": [_ROUND] * 1000,
}

_EXAMPLE = "r1 r2 r3 r4 r5 r6 r1 r2 r3 r4 r5 r6 J J"
MANY_PATTERNS = [{"name": f"No. {n}", "scores": [3, 2, 1], "example": _EXAMPLE} for n in range(64)]
