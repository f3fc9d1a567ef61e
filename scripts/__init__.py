"""Tools for working on Rummi; none of them is installed."""
