"""What a browser is told about a room. Each field is listed, so a new secret stays secret."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from rummi.core.match_rules import MatchRules
from rummi.core.messages import Translations
from rummi.games.match import Match
from rummi.games.score_parts import write_parts
from rummi.records.seed import hash_of
from rummi.service.rooms.clock import is_slow
from rummi.service.rooms.history import ChatLine, History, LogLine, lines_in
from rummi.service.rooms.room import Room
from rummi.service.rooms.rounds import lacking_entropy
from rummi.service.wire import outgoing as wire
from rummi.service.wire.writing import translate

_Line = TypeVar("_Line", LogLine, ChatLine)


class Viewer(NamedTuple):
    device: str
    translations: Translations
    room_url: str


class Changes:
    """The sections and the lines that are new since `before`; without it, all of them."""

    def __init__(self, before: Room | None, room: Room, now: float) -> None:
        self._before, self._room, self._now = before, room, now
        self.sections = _changed_sections(before, room)
        self._public: dict[object, wire.Update] = {}

    def seen_by(self, viewer: Viewer) -> wire.Update:
        before, room, sections = self._before, self._room, self.sections
        if (key := (viewer.translations, viewer.room_url)) not in self._public:
            self._public[key] = _public_update(viewer, room, before, sections, self._now)
        update = self._public[key].copy()
        if "you" in sections:
            you = _you(room, viewer.device)
            if before is None or you != _you(before, viewer.device):
                update["you"] = you
        if "play" in sections:
            update["play"] = room.match and _play(room, room.seats_of(viewer.device))
        return update


def full_update(viewer: Viewer, room: Room, now: float) -> wire.Update:
    return Changes(None, room, now).seen_by(viewer)


def _changed_sections(before: Room | None, room: Room) -> set[str]:
    """The sections of an update that may differ for someone."""
    if before is None:
        return {"room", "you", "play", "clock", "scores"}
    seats = before.seats != room.seats
    public = _room_inputs(before) != _room_inputs(room) or (
        seats and _seats(before) != _seats(room)
    )
    changed = {
        "room": public,
        "you": public or seats,
        "play": before.history.step != room.history.step,
        "clock": before.clock != room.clock,
        "scores": _score_inputs(before) != _score_inputs(room),
    }
    return {section for section, differs in changed.items() if differs}


def _public_update(
    viewer: Viewer, room: Room, before: Room | None, sections: set[str], now: float
) -> wire.Update:
    """All that does not depend on the viewer's device."""
    update = wire.Update(type="update")
    history, known = room.history, before.history if before else History()
    if before is None:
        update.update({"full": True, "log": [], "chat": []})
    if "room" in sections:
        update["room"] = _room(room, viewer)
    if "clock" in sections:
        update["clock"] = _clock(room, now)
    if "scores" in sections:
        update["scores"] = room.match and _scores(room, room.match, viewer.translations)
    if log := _new_lines(history.log, known.log):
        update["log"] = [
            {
                "number": n,
                "seat": seat,
                "kind": kind,
                "text": message.render(viewer.translations),
                "penalty": penalty,
            }
            for n, seat, kind, message, penalty in log
        ]
    if chat := _new_lines(history.chat, known.chat):
        update["chat"] = [{"number": n, "name": name, "text": text} for n, name, text, _ in chat]
    return update


def _new_lines(lines: Sequence[_Line], known: Sequence[_Line]) -> Sequence[_Line]:
    count = lines_in(lines) - lines_in(known)
    return lines[-count:] if count else ()


def _room_inputs(room: Room) -> object:
    """All that the room section depends on, apart from `_seats`."""
    settings = room.rules, room.hints, room.pace, room.expected
    return (
        room.host,
        settings,
        room.paused,
        room.deserted,
        room.starting,
        room.rematch,
        room.round,
        room.status,
    )


def _seats(room: Room) -> list[wire.SeatInfo]:
    return [
        {
            "name": seat.name,
            "bot": seat.bot,
            "face": seat.face,
            "stand_in": seat.stand_in,
            "chose_stand_in": seat.chose_stand_in,
            "vacated": seat.vacated,
            "ready": seat.ready,
        }
        for seat in room.seats
    ]


def _score_inputs(room: Room) -> object:
    return room.match and (len(room.match.outcomes), room.match.stopped, room.names)


def _room(room: Room, viewer: Viewer) -> wire.RoomInfo:
    rules = (room.match or room).rules
    return {
        "code": room.code,
        "url": viewer.room_url,
        "game": room.game.name,
        "rules": rules.to_data(),
        "summary": _summary(room.rules, rules, viewer.translations),
        "hints": room.hints,
        "pace": room.pace,
        "status": room.status,
        "paused": room.paused,
        "deserted": room.deserted,
        "starting": room.starting,
        "expected": room.expected,
        "slow": is_slow(room.rules),
        "round": room.round,
        "seats": _seats(room),
        "host": room.host,
        "min_seats": room.seat_counts[0],
        "max_seats": room.seat_counts[-1],
        "commitment": None if room.status == "finished" else hash_of(room.next_secret),
        "round_commitment": room.history.seeds[-1].hash if room.round else None,
        "rematch": room.rematch,
    }


@lru_cache(maxsize=128)
def _summary(
    chosen: MatchRules, settled: MatchRules, language: Translations
) -> list[wire.RuleInfo]:
    """Values as the head count settled them, which does not make them the host's changes."""
    changed = chosen.changes()
    return [
        {
            "key": rule.key,
            "label": rule.label.render(language),
            "value": rule.value.render(language),
            "help": rule.help.render(language),
            "is_default": rule.key not in changed,
        }
        for rule in settled.summary()
    ]


def _you(room: Room, device: str) -> wire.You:
    seats = room.seats_of(device)
    return {
        "seats": list(seats),
        "host": room.is_host(device),
        "removed": not seats and device in room.removed,
        "keys": {str(seat): key for seat in seats if (key := room.seats[seat].key)},
        "entropy_for": hash_of(room.next_secret) if lacking_entropy(room, device) else None,
    }


def _play(room: Room, held: Sequence[int]) -> wire.Play:
    shown: dict[str, int | None] = {str(seat): seat for seat in held}
    if len(held) != 1 or room.seats[held[0]].shared:
        shown["watcher"] = None
    game = room.game
    return {
        "step": room.history.step,
        "turn": room.state.turn,
        "to_move": room.to_move,
        "views": {key: game.write_view(game.view(room.state, seat)) for key, seat in shown.items()},
    }


def _clock(room: Room, now: float) -> wire.ClockInfo | None:
    if (clock := room.clock) is None:
        return None
    return {
        "seat": clock.seat,
        "running": clock.since is not None,
        "left": round(clock.left(now), 3),
        "total": round(clock.allowed, 3),
        "banks": None if clock.banks is None else [round(bank, 3) for bank in clock.banks],
    }


def _scores(room: Room, match: Match, translations: Translations) -> wire.Scores:
    standing, history = match.standing, room.history
    return {
        "rounds": [
            {
                "scores": list(outcome.scores),
                "parts": translate(write_parts(explanation), translations),
                "winner": outcome.winner,
                "text": room.game.describe_outcome(outcome, room.names).render(translations),
                "commitment": seed.hash,
                "seed": seed.secret,
                "mixed": list(seed.mixed),
            }
            # The seed of a round in play has no outcome beside it, and stays out.
            for outcome, explanation, seed in zip(
                match.outcomes, history.explanations, history.seeds, strict=False
            )
        ],
        "totals": list(standing.totals),
        "winners": list(standing.winners),
        "lowest_wins": match.rules.lowest_wins,
    }
