"""Listening, and finding the address that other devices can use."""

import errno
import ipaddress
import os
import socket
from collections.abc import Iterable

import ifaddr

from rummi.core.errors import InputError
from rummi.core.messages import Message

DEFAULT_PORT = 8613
_PORTS_TO_TRY = 100
_STALLED_MILLISECONDS = 60_000
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port, or without one on the first free port from the default on."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            return _bind(host, candidate)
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


def _bind(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    family, kind, protocol, _, address = min(found, key=lambda info: info[0] != socket.AF_INET)
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # On Windows this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # Frees connections that stay unread.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def own_url(listener: socket.socket) -> str:
    """The listener's address from this computer."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_url(listener: socket.socket) -> str | None:
    """The listener's address from other devices, found without sending anything."""
    host, port, *_ = listener.getsockname()
    address = likeliest_lan_address(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and host in ("0.0.0.0", address.ip)
    )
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
