import errno
import io
import socket

import pytest

from app.games.core import Refusal
from app.web import network
from app.web.network import Network, listen, ranked


def test_a_private_address_on_a_real_adapter_comes_first():
    found = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("utun3", "10.8.0.2"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.56.1"),
        ("eth1", "169.254.3.3"),
        ("wlan0", "10.0.0.7"),
    ]
    addresses = ranked(found)
    assert (addresses[0], addresses[-1], len(addresses)) == ("10.0.0.7", "169.254.3.3", 5)


def test_the_qr_follows_the_network_and_the_hosts_choice(monkeypatch):
    addresses = ["192.168.1.5", "10.0.0.7"]
    monkeypatch.setattr(network, "lan_addresses", lambda: addresses)
    laptop = Network("0.0.0.0", 8642)
    laptop.choose("10.0.0.7")
    assert (laptop.join_url("KTWB"), laptop.refresh()) == (
        "http://10.0.0.7:8642/v/join/KTWB",
        False,
    )
    addresses[:] = ["172.20.10.2"]
    assert (laptop.refresh(), laptop.address) == (True, "172.20.10.2")
    assert Network("0.0.0.0", 1, "party.test").url("/") == "http://party.test:1/"


def test_a_busy_port_is_passed_over_unless_it_was_asked_for():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with listen("127.0.0.1", port, or_next=True) as listener:
            assert listener.getsockname()[1] > port
        with pytest.raises(Refusal, match="port_busy"):
            listen("127.0.0.1", port, or_next=False)


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_listening_everywhere_needs_the_port_on_ipv4_loopback_too(monkeypatch, host):
    bound = []

    def as_on_macos(address, **options):
        if address == ("127.0.0.1", 8642):
            raise OSError(errno.EADDRINUSE, "Address already in use")
        bound.append((address, options.get("dualstack_ipv6")))
        return io.BytesIO()

    monkeypatch.setattr(socket, "create_server", as_on_macos)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    listen(host, 8642, or_next=True)
    assert bound[-1] == ((host, 8643), host == "::")


def test_no_name_for_loopback_counts_as_reachable():
    hosts = ["127.0.0.1", "127.0.1.1", "localhost", "::1", "192.168.1.5"]
    assert [host for host in hosts if Network(host, 8642).reachable] == ["192.168.1.5"]
