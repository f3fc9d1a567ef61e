"""How one server process is set up."""

import ipaddress
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from rummi.bots.catalog import Guest
from rummi.bots.foreign.process import BotProcess
from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.records.seed import Seed
from rummi.server.limits import Limits
from rummi.service.rooms.pace import BOT_PACE


def _random_secret(_round: int) -> str:
    return Seed.new().secret


@dataclass(frozen=True, slots=True)
class Settings:
    public_url: str | None = None
    """Where other devices reach the server, if not where each request came to."""
    trusted_proxies: str = "127.0.0.1,::1"
    keep_days: float | None = None
    keep_abandoned_days: float | None = None
    lan_url: str | None = None
    """Where devices on the same network reach the server."""
    metrics: bool = False
    limits: Limits = field(default_factory=Limits)
    pause_after: float = 600
    """Seconds without any player after which a match pauses."""
    idle_seconds: float = 30
    """How long a room stays in memory with nobody in it and nothing to do."""
    push_hosts: frozenset[str] = frozenset()
    """The origins of push services that are allowed besides the browsers' own."""
    call_delay: float = 2
    """How long a player is away before a notification, so that a reload causes none."""
    own_bots: Mapping[str, BotProcess] = field(default_factory=dict)
    """Those that the command line names."""

    # No flag sets these: whoever fixes the seeds knows every rack.
    bot_pace: float = BOT_PACE
    """Seconds that a bot waits before a play, at the normal pace."""
    new_secret: Callable[[int], str] = _random_secret
    mix_entropy: bool = True

    @property
    def guests(self) -> tuple[Guest, ...]:
        return tuple(Guest(game, name) for name, bot in self.own_bots.items() for game in bot.games)


def read_public_url(text: str) -> str:
    """The address as browsers write an origin."""
    url = text.strip().lower().rstrip("/")
    if not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?", url):
        message = Message(
            "The public URL is a scheme and a host, such as https://rummi.example, not “{text}”.",
            text=excerpt(text, 100),
        )
        raise InputError("bad-setting", message)
    return url.removesuffix(":443" if url.startswith("https") else ":80")


def read_push_hosts(text: str) -> frozenset[str]:
    """The origins in a list of hosts. One that names no scheme is reached over HTTPS."""
    origins = set()
    for host in text.replace(",", " ").split():
        origin = (host if "://" in host else f"https://{host}").lower().rstrip("/")
        if not re.fullmatch(r"https?://[a-z0-9.-]+(:\d{1,5})?", origin):
            message = Message(
                "A push host is a name such as push.example or push.example:8443, not “{text}”.",
                text=excerpt(host, 100),
            )
            raise InputError("bad-setting", message)
        origins.add(origin.removesuffix(":443") if origin.startswith("https") else origin)
    return frozenset(origins)


def scaled_limits(factor: float) -> Limits:
    if not 0.1 <= factor <= 10_000:
        raise InputError("bad-setting", Message("The limits can be scaled by 0.1 to 10000."))
    return Limits().scaled(factor)


def read_proxies(text: str) -> str:
    proxies = text.replace(",", " ").split()
    for proxy in proxies:
        try:
            if proxies != ["*"]:
                ipaddress.ip_network(proxy)
        except ValueError:
            message = Message(
                "A trusted proxy is an IP address or a network such as 10.0.0.0/8, not “{text}”.",
                text=excerpt(proxy),
            )
            raise InputError("bad-setting", message) from None
    return ",".join(proxies)
