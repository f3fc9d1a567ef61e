import errno
import socket
from types import SimpleNamespace

import pytest

from rummi.core.errors import InputError
from rummi.server.process import network


def test_a_busy_port_gives_way_to_the_next_unless_it_was_asked_for(monkeypatch):
    with network.listen("127.0.0.1", 0) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(network, "DEFAULT_PORT", port)
        with network.listen("127.0.0.1", None) as second:
            assert port < second.getsockname()[1] < port + 100
        with pytest.raises(InputError, match=f"Port {port} is in use"):
            network.listen("127.0.0.1", port)


class BsdSocket:
    """Binds as macOS does with SO_REUSEADDR: only the very same address and port is refused."""

    def __init__(self, taken):
        self.taken, self.address = taken, None

    def bind(self, address):
        if address in self.taken:
            raise OSError(errno.EADDRINUSE, "in use")
        self.address = address
        self.taken.add(address)

    def close(self):
        self.taken.discard(self.address)

    def setsockopt(self, *_):
        pass

    def listen(self):
        pass


@pytest.mark.parametrize("hosts", [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_two_servers_never_share_a_port_where_the_system_would_let_them(monkeypatch, hosts):
    taken = set()
    monkeypatch.setattr(network, "_SYSTEM_REFUSES_OVERLAP", False)
    monkeypatch.setattr(
        network, "socket", SimpleNamespace(**vars(socket) | {"socket": lambda *_: BsdSocket(taken)})
    )
    first, second = (network.listen(host, None) for host in hosts)
    assert taken == {(hosts[0], network.DEFAULT_PORT), (hosts[1], network.DEFAULT_PORT + 1)}
    assert {first.address, second.address} == taken


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        ([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")], "10.0.0.7"),
        ([("VirtualBox Host-Only", "192.168.56.1"), ("Wi-Fi", "192.168.9.4")], "192.168.9.4"),
        ([("eth0", "10.1.2.3"), ("wlan0", "192.168.1.5")], "192.168.1.5"),
        ([("lo", "127.0.0.1"), ("eth0", "169.254.3.3")], None),
    ],
)
def test_the_address_for_phones_is_that_of_a_real_home_network(interfaces, chosen):
    assert network.likeliest_lan_address(interfaces) == chosen
