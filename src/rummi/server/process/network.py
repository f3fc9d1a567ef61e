"""Listening, and finding the address that other devices can use."""

import errno
import ipaddress
import os
import socket
import sys
from collections.abc import Iterable

import ifaddr

from rummi.core.errors import InputError
from rummi.core.messages import Message

DEFAULT_PORT = 8613
_PORTS_TO_TRY = 100
_STALLED_MILLISECONDS = 60_000
# macOS and Windows let one server listen on all addresses and another on one, at the same port.
_SYSTEM_REFUSES_OVERLAP = sys.platform == "linux"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port, or without one on the first free port from the default on."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            return _listen_on(host, candidate)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                message = Message(
                    "Cannot listen on {host}, port {port}: {cause}",
                    host=host,
                    port=str(candidate),
                    cause=getattr(error, "strerror", None) or str(error),
                )
                raise InputError("cannot-listen", message) from None
    message = Message("Port {port} is in use. Choose another with --port.", port=str(ports[0]))
    raise InputError("port-in-use", message)


def _listen_on(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    family, _, _, _, address = min(found, key=lambda info: info[0] != socket.AF_INET)
    if not _SYSTEM_REFUSES_OVERLAP and port:
        _refuse_overlap(family, str(address[0]), port)
    listener = _bind(family, address)
    try:
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # Frees connections that stay unread.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def _refuse_overlap(family: socket.AddressFamily, host: str, port: int) -> None:
    """Raises `OSError` if the port is taken at an address that would share visitors with `host`."""
    if family == socket.AF_INET6:
        anywhere, own = "::", ["::1"]
    else:
        anywhere, own = "0.0.0.0", [address for _, address in _interfaces()]
    for other in own if host == anywhere else [anywhere]:
        try:
            _bind(family, (other, port)).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:  # Any other error is an interface that is down.
                raise


def _bind(family: socket.AddressFamily, address: tuple[object, ...]) -> socket.socket:
    bound = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # So that a restart need not wait for old connections. On Windows it would share the port.
        if os.name == "posix":
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind(address)
    except OSError:
        bound.close()
        raise
    return bound


def _interfaces() -> list[tuple[str, str]]:
    """This computer's (interface, IPv4 address) pairs."""
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]


def own_url(listener: socket.socket) -> str:
    """The listener's address from this computer."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_url(listener: socket.socket) -> str | None:
    """The listener's address from other devices, found without sending anything."""
    host, port, *_ = listener.getsockname()
    address = likeliest_lan_address(pair for pair in _interfaces() if host in ("0.0.0.0", pair[1]))
    return address and f"http://{address}:{port}"


def likeliest_lan_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, IPv4 address) pairs, the address that phones on the Wi-Fi would use."""
    ranked = []
    for name, text in interfaces:
        address = ipaddress.IPv4Address(text)
        if not (address.is_loopback or address.is_link_local):
            virtual = name.lower().startswith(_VIRTUAL) or "virtual" in name.lower()
            ranked.append((virtual, not address.is_private, not text.startswith("192.168."), text))
    return min(ranked)[-1] if ranked else None
