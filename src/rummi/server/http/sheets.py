"""Sheets as one request may reach them. Each version is scored once, a long one by a worker."""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import cast

from starlette.responses import Response

from rummi.records.sheets.writer import Separator
from rummi.server.http import sheet_jobs
from rummi.server.http.answers import SharedAnswers, with_fields
from rummi.server.http.clients import ClientLimits
from rummi.server.http.responses import Page, download
from rummi.server.http.sheet_jobs import Written
from rummi.server.store.sheets import SheetStore, require_keeper
from rummi.service.codes import read_code
from rummi.service.scorepad.stored import SheetSummary, StoredSheet, list_sheets
from rummi.service.work import Work
from rummi.web import pages
from rummi.web.templating import Edition

_SHORT = 8000  # Bytes. Scoring so few takes about as long as handing them to a worker.
_BYTES_A_CREATION = 50_000


@dataclass(frozen=True, slots=True)
class SheetAccess:
    store: SheetStore
    _limits: ClientLimits
    _work: Work
    _answers: SharedAnswers

    async def find(self, typed_code: str, known: int = 0) -> StoredSheet:
        code = read_code(typed_code)
        find = partial(asyncio.to_thread, self.store.find, code, known)
        return await self._limits.open(code, find, partial(self.store.keeps, code))

    async def mine(self) -> list[SheetSummary]:
        kept = await asyncio.to_thread(self.store.mine)
        return await self._work_for(sum(len(each.body) for each in kept))(list_sheets, kept)

    async def create(self, content: bytes) -> StoredSheet:
        self._limits.creation()
        written = await self._work_for(len(content))(sheet_jobs.read_new, content)
        self._limits.charge_creations(len(written.body) // _BYTES_A_CREATION)
        return await self._save(written, partial(self.store.create, written.body))

    async def change(self, stored: StoredSheet, content: bytes) -> StoredSheet:
        require_keeper(stored)
        await self._scored(stored)  # A sheet that this release cannot read must not be overwritten.
        written = await self._work_for(len(content))(sheet_jobs.read_change, content)
        replace = partial(self.store.replace, stored, written.version, written.body)
        return await self._save(written, replace)

    async def as_json(self, stored: StoredSheet) -> Response:
        make = partial(self._score, stored)
        return await self._answers.send_json(_key(stored), make, **_own_fields(stored))

    async def as_page(self, stored: StoredSheet, language: str) -> Page:
        async def render() -> bytes:
            shown = with_fields(await self._scored(stored), **_own_fields(stored))
            return pages.score_sheet(Edition(language), shown.decode()).encode()

        key = "page", _key(stored), stored.is_keeper, language
        return await self._answers.send(key, render, Page(""))

    async def as_csv(self, stored: StoredSheet, separator: Separator) -> Response:
        async def write() -> bytes:
            work = self._work_for(len(stored.body))
            return await work(sheet_jobs.csv_file, stored.body, separator)

        file = download(b"", f"rummi-scores-{stored.code}.csv", "text/csv")
        return await self._answers.send(("csv", _key(stored), separator), write, file)

    async def _save(self, written: Written, save: Callable[[], StoredSheet]) -> StoredSheet:
        stored = await asyncio.to_thread(save)
        if stored.body == written.body:
            self._answers.cache.put(_key(stored), written.scored)
        return stored

    async def _scored(self, stored: StoredSheet) -> bytes:
        return await self._answers.cache.get(_key(stored), partial(self._score, stored))

    async def _score(self, stored: StoredSheet) -> bytes:
        return await self._work_for(len(stored.body))(sheet_jobs.score, stored.body)

    def _work_for(self, size: int) -> Work:
        return self._work if size > _SHORT else cast(Work, asyncio.to_thread)


def _key(stored: StoredSheet) -> Hashable:
    # With the body, since a database that was restored gives out its versions again.
    return "sheet", stored.code, stored.version, hash(stored.body)


def _own_fields(stored: StoredSheet) -> dict[str, Hashable]:
    return {"code": stored.code, "version": stored.version, "is_keeper": stored.is_keeper}
