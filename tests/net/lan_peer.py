"""One machine of test_lan.py. It runs only inside that test's namespaces, and prints a line of JSON at each step."""

import json
import os
import select
import sys
import time

from game.net import lan
from game.net.identity import Identity
from game.net.link import Caller, Listener
from game.net.wire import UdpWire, own_addresses


def say(**facts):
    print(json.dumps(facts), flush=True)


def ticks(limit=30):
    end = time.perf_counter() + limit
    while (now := time.perf_counter()) < end:
        yield now
        time.sleep(0.02)
    sys.exit("gave up")


def host():
    """Counts those who connect. A line of input ends it."""
    identity, wire = Identity.new(), UdpWire.listening(None, 0)
    listener, people = Listener(wire, identity), 0
    announcement = lan.Announcement("Elf\x1b[2J é\n", wire.address[1], identity.fingerprint, wire.address[0])
    say(addresses=own_addresses(), secret=identity.secret.hex())
    for now in ticks():
        people += len(listener.receive(now))
        listener.flush(now)
        announcement.update(people)
        if select.select([sys.stdin], [], [], 0)[0]:
            break
    announcement.close()


def join(hosts, invitation):
    wire, addresses = UdpWire.towards(hosts, invitation.port)
    caller, receive, sources = Caller(wire, addresses, invitation.fingerprint, time.perf_counter()), wire.receive, set()

    def noting():
        packets = receive()
        sources.update(address[0] for _, address in packets)
        return packets

    wire.receive = noting
    for now in ticks():
        caller.receive(now)
        caller.flush(now)
        if caller.connected or caller.link.closed:
            break
    return {"connected": caller.connected, "at": caller.link.address[0], "answered": sorted(sources)}


def guest(*addresses):
    """Joins the game that it finds, and then again at each of `addresses`."""
    search = lan.Search()
    game = next(games[0] for _ in ticks() if (games := search.games))
    joins = [join(hosts, game.invitation) for hosts in (game.invitation.hosts, *addresses)]
    next(_ for _ in ticks() if any(each.people for each in search.games))
    say(game=game[:5], hosts=game.invitation.hosts, secret=game.invitation.secret.hex(), joins=joins)
    next(_ for _ in ticks() if not search.games)
    say(gone=True)


if __name__ == "__main__":
    assert "ELFZERO_ADDRESS" not in os.environ
    assert os.readlink("/proc/self/ns/net") != sys.argv[1], "not in a namespace"  # noqa: PTH115
    {"host": host, "guest": guest}[sys.argv[2]](*sys.argv[3:])
