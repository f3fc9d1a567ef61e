"""Bots for American, International and Okey. The same two play all three."""
