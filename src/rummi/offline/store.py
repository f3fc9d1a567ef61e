"""Versioned items in the browser's database. static/store.js keeps them."""

from dataclasses import asdict, dataclass
from typing import Any

from rummi.games.protocol import Json
from rummi.offline.browser import Browser


@dataclass(frozen=True, slots=True)
class Item:
    kind: str
    key: str
    version: int
    """Counts the item's commits, from 1."""
    updated_at: float
    body: Any
    """JSON that states its own format."""
    summary: Json | None = None
    """What a page lists without waiting for Python."""


class Store:
    """Full or forbidden storage raises `RummiError` with the code "unavailable"."""

    def __init__(self, browser: Browser) -> None:
        self._ask = browser.ask

    async def get(self, kind: str, key: str, known: int = 0) -> Item | None:
        """None if there is no such item, or while it is still at the `known` version."""
        found = await self._ask("get", kind, key, known)
        return Item(**found) if found else None

    async def keys(self, kind: str) -> list[str]:
        return [head["key"] for head in await self._ask("heads", kind)]

    async def commit(self, *items: Item) -> bool:
        """Write all to disk, or nothing and return False if any is not its item's next version."""
        return bool(await self._ask("commit", [asdict(item) for item in items]))

    async def remove(self, kind: str, key: str) -> None:
        await self._ask("remove", kind, key)
