"""Sabra as a PettingZoo environment. It needs the `rl` extra."""

try:
    from rummi.env.sabra import env
except ModuleNotFoundError as error:
    raise ImportError('The environment needs: pip install ".[rl]" in the clone.') from error

__all__ = ["env"]
