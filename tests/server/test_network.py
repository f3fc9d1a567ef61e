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
