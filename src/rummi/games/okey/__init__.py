"""Okey: the Turkish game, in which nothing is shown until a whole hand wins."""
