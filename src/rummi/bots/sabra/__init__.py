"""Sabra's bots: four opponents for people, and three yardsticks."""
