"""Positions with known optima, from an integer program, and turns with known verdicts."""

import json
from pathlib import Path


def load_cases(name):
    lines = (Path(__file__).parent / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
