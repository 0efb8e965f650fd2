"""Discovery really runs only between network namespaces that the test makes."""

import json
import os
import subprocess
import sys
import time
from ipaddress import ip_interface
from pathlib import Path

import pytest

from game.net import lan
from game.net.lan_records import believe, describe
from game.net.release import release
from game.net.wire import OwnAddress
from tests.net.namespaces import Lan

KEY = bytes(range(12))
OWN = [ip_interface("192.168.7.2/24"), ip_interface("172.17.0.1/16")]


def peer(machine, *arguments):
    command = [sys.executable, "-m", "tests.net.lan_peer", os.readlink("/proc/self/ns/net"), *arguments]  # noqa: PTH115
    return machine.start(command, cwd=Path(__file__).parents[2], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def told(process):
    return json.loads(process.stdout.readline())


def test_a_game_is_found_and_joined_on_two_interfaces_and_on_a_link_with_only_ipv6():
    with Lan() as network:
        host, old, new = network.machine(), network.machine(), network.machine()
        network.cable(host, "10.7.0.1/24 10.7.0.9/24", old, "10.7.0.2/24")
        network.cable(host, "192.168.8.1/24", new, "")
        server, guests = peer(host, "host"), [peer(old, "guest", "10.7.0.9"), peer(new, "guest")]
        assert told(server)["addresses"] == ["192.168.8.1", "10.7.0.1", "10.7.0.9"]
        four, six = map(told, guests)
        for found in (four, six):
            name, _, *rest = found["game"]
            assert (name, rest, found["secret"]) == ("Elf[2J é", [release(), True, False], "")
            assert all(join["connected"] for join in found["joins"])
        assert four["hosts"][0] == "10.7.0.1" and "192.168.8.1" in four["hosts"]
        assert four["joins"][1]["answered"] == ["10.7.0.9"]  # not from its first address, which a firewall would drop
        assert six["joins"][0]["at"].startswith("fe80::")
        server.stdin.close()
        assert [told(guest) for guest in guests] == [{"gone": True}] * 2


@pytest.fixture
def started(monkeypatch):
    """Stands in for a machine on a network, where zeroconf can't start."""
    calls = []

    def refuse(interfaces, **_):
        calls.append(interfaces)
        raise OSError("port 5353 is taken")

    monkeypatch.setattr(lan, "Zeroconf", refuse)
    monkeypatch.setattr(lan, "own_interfaces", lambda: [OwnAddress(each, 2) for each in OWN])
    return calls


def after_one_try(discovery):
    """Its thread waits only once it has tried."""
    while not discovery._stop._cond._waiters:
        time.sleep(0.002)
    discovery._finish()
    return discovery


@pytest.mark.parametrize("address", ["127.0.0.1", "127.9.9.9", "::1", "[::1]", "localhost"])
def test_nothing_starts_zeroconf_on_loopback(monkeypatch, started, address):
    monkeypatch.setenv("ELFZERO_ADDRESS", address)
    assert after_one_try(lan.Search()).games == []
    after_one_try(lan.Announcement("Elf", 1, KEY))
    monkeypatch.setenv("ELFZERO_ADDRESS", "192.168.7.2")
    after_one_try(lan.Announcement("Elf", 1, KEY, address))
    assert started == []


def test_discovery_that_fails_says_so_and_raises_nothing(monkeypatch, started):
    monkeypatch.setenv("ELFZERO_ADDRESS", "192.168.7.2")
    assert after_one_try(lan.Search()).failed and after_one_try(lan.Announcement("Elf", 1, KEY)).failed
    assert started == [["192.168.7.2"]] * 2


def record(**changes):
    return {key.encode(): value.encode() for key, value in (describe("Elf", KEY, 3, True) | changes).items()}


def test_a_neighbours_address_comes_first_and_senseless_ones_are_left_out():
    hosts = ["127.0.0.1", "172.17.0.1", "224.0.0.1", "10.1.1.1", "fe80::1", "0.0.0.0", "192.168.7.1", "255.255.255.255"]
    game = believe(record(), 5, [*hosts, "::ffff:127.0.0.1"], OWN)
    assert game[:5] == ("Elf", 3, release(), True, True)
    assert game.invitation.hosts == ("192.168.7.1", "172.17.0.1", "10.1.1.1")
    assert believe(record(), 5, ["127.0.0.1"], OWN) is None


def test_a_record_is_not_trusted():
    assert believe(record(key="00"), 5, ["10.1.1.1"], OWN) is None
    game = believe(record(name="\x01\u202e", people="9" * 200, versions="9.9", release="x" * 200), 5, ["10.1.1.1"], OWN)
    assert game[:4] == ("10.1.1.1", 0, "x" * 20, False)
