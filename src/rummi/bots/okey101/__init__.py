"""Bots for Okey 101."""
