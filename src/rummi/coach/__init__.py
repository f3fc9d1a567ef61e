"""Hints, the review of a round, puzzles and lessons."""
