"""Sabra as PettingZoo and Gymnasium environments. They need the `rl` extra."""

try:
    from rummi.env.sabra import env
    from rummi.env.solo import against
except ModuleNotFoundError as error:
    raise ImportError('The environment needs: pip install ".[rl]" in the clone.') from error

__all__ = ["against", "env"]
