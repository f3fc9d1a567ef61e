"""A round's seed, made so that neither the server nor any player can choose the deal."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple


class Seed(NamedTuple):
    """A round's seed. The server publishes `hash` before the deal, and `secret` after the round.

    `mixed` is the randomness that the players' browsers sent once they knew the hash.
    """

    secret: str
    hash: str
    mixed: tuple[str, ...] = ()

    @classmethod
    def new(cls, secret: str | None = None, mixed: Iterable[str] = ()) -> Seed:
        """A seed from a given secret, or from a fresh one."""
        secret = secrets.token_hex(32) if secret is None else secret
        return cls(secret, hash_of(secret), tuple(mixed))

    @property
    def value(self) -> bytes:
        """The 32 bytes from which the shuffle starts."""
        # The first line keeps this apart from the published hash even when nothing is mixed in.
        return _digest("\n".join(["deal", self.secret, *self.mixed]))


def hash_of(secret: str) -> str:
    return _digest(secret).hex()


def _digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogatepass")).digest()
