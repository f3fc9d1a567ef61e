"""Rounds a second between two `greedy` bots on one core, with every move checked."""

import time

from rummi import Rules
from rummi.arena.contest import Contest, play_deals
from rummi.games.sabra.game import SABRA

DEALS = 1000


def main():
    contest = Contest(SABRA, Rules(), ("greedy", "greedy"))
    started = time.process_time()
    rounds = sum(map(len, play_deals(contest, range(1, DEALS + 1))))
    seconds = time.process_time() - started
    print(f"{rounds} rounds in {seconds:.1f} s of CPU time: {rounds / seconds:.0f} a second")


if __name__ == "__main__":
    main()
