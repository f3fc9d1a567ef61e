"""Logging that never holds a token or a rack."""

import logging
import traceback
from types import TracebackType
from typing import Any

_Failure = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class DiscreetFormatter(logging.Formatter):
    """Shows where an exception arose and its type, but not its text, which may name tiles."""

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another formatter may have left the whole text there.
        return super().format(record)

    def formatException(self, ei: _Failure) -> str:
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + (kind.__name__ if kind else "")


def log_loop_failure(_loop: object, context: dict[str, Any]) -> None:
    """In place of asyncio's own handler, which prints tasks and callbacks with their values."""
    logging.getLogger(__name__).error("A background task failed", exc_info=context.get("exception"))


def log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("rummi").setLevel(logging.INFO)
