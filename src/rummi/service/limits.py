"""The largest input that is accepted. docs/hosting.md states these figures."""

from rummi.core.errors import RummiError
from rummi.core.messages import Message

MESSAGE_BYTES = 64_000
BODY_BYTES = 2_000_000
NOTE_BYTES = 8_000
NESTING = 16
NAME_LENGTH = 40
CHAT_LENGTH = 500
CHAT_LINES = 10_000


def too_many(message: Message) -> RummiError:
    return RummiError("too-many", message)
