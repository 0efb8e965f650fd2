"""Honest ends, on a bad network."""

import gc
import socket
import time
import weakref

import pytest

from game.errors import UserError
from game.net import wire as wire_module
from game.net.identity import Identity
from game.net.link import SILENCE, Caller, Closed, Listener, encode
from game.net.messages import Ready, Say, TrackFile, Welcome
from game.net.wire import UdpWire
from tests.net.ends import TICK, Ends
from tests.net.relay import Relay

BAD, AWFUL = {"rtt": 0.15, "jitter": 0.02, "loss": 0.03}, {"rtt": 0.3, "jitter": 0.02, "loss": 0.1}


def test_another_key_is_told_nothing():
    ends = Ends()
    caller = ends.call(fingerprint=bytes(12))
    caller.link.send(Ready(True))
    assert ends.until(lambda: caller.link.closed) == Closed("other-server")
    ends.run(0.2)
    assert not caller.connected and not ends.links and caller.idle


def test_a_copied_certificate_without_its_key_is_found_out():
    ends = Ends()
    ends.listener._configuration.private_key = Identity.new().key
    caller = ends.call()
    assert ends.until(lambda: caller.link.closed) == Closed("other-server")


def test_silence_is_no_answer():
    ends = Ends()
    caller = ends.call(ends.network.wire().address)
    for _ in range(round(SILENCE) + 2):
        ends.tick(1)
    assert caller.link.closed == Closed("no-answer")


def test_of_several_addresses_the_one_with_the_right_key_is_used_whichever_it_answers_from():
    ends = Ends(rtt=0.02)
    stranger = Listener(ends.network.wire(), Identity.new())
    second = ends.network.plug(ends.wire, "127.0.0.2")
    caller = ends.call([ends.network.wire().address, stranger.wire.address, second])
    caller.link.send(Ready(True))
    ends.run(1, lambda: stranger.receive(ends.network.now))
    assert caller.link.address == second and ends.links[0].take_messages() == [Ready(True)]


def test_an_idle_link_lives_through_a_new_port_and_a_cut_one_is_lost_and_freed():
    ends = Ends(**BAD)
    client, server = ends.pair()
    wire, quics = ends.callers[0].wire, [weakref.ref(client.quic), weakref.ref(server.quic)]
    ends.run(1)
    wire.rebind()
    ends.run(2 * SILENCE)
    assert not client.closed and not server.closed and server.address == wire.address
    assert server.rtt == pytest.approx(0.16, abs=0.04)
    gc.disable()
    try:
        wire.cut = True
        ends.run(SILENCE + 0.1)
        assert client.closed == server.closed == Closed("lost")
        assert [quic() for quic in quics] == [None, None] and ends.listener.idle and not ends.listener._by_id
    finally:
        gc.enable()


@pytest.mark.parametrize("weather", [BAD, AWFUL])
def test_datagrams_are_never_late_even_beside_a_file(weather):
    ends = Ends(1, **weather)
    client, server = ends.pair()
    file, ages, got = TrackFile(1, "0123456789" * 20_000), [], []
    server.send(encode(file), bulk=True)
    for tick in range(420):
        if tick % 3 == 0:
            assert server.send_datagram(tick.to_bytes(1000))
        ends.tick()
        ages += [(tick - int.from_bytes(datagram)) * TICK for datagram in client.take_datagrams()]
        got += client.take_messages()
    assert max(ages) <= weather["rtt"] / 2 + weather["jitter"] + TICK
    assert len(ages) > 140 * (1 - weather["loss"]) - 12 and got == [file]


def test_acknowledgements_ride_with_the_race():
    ends = Ends(rtt=0.1)
    client, server = ends.pair()
    ends.run(0.5)
    wires = ends.wire, ends.callers[0].wire
    before = [wire.packets_sent for wire in wires]
    for tick in range(120):
        for link, every in ((server, 4), (client, 2)):
            if tick % every == 0:
                link.send_datagram(b"x")
        ends.tick()
    assert [wire.packets_sent - sent for wire, sent in zip(wires, before, strict=True)] == [30, 60]


@pytest.mark.parametrize("stalls", ["server", "client"])
def test_a_stall_that_ends_in_a_burst_breaks_no_limit(stalls):
    ends = Ends(rtt=0.05)
    client, server = ends.pair()
    wire = ends.wire if stalls == "server" else ends.callers[0].wire
    for tick in range(330):
        wire.stalled = tick < 300
        client.send_datagram(b"keys")
        if tick % 3 == 0:
            client.send(Say("hello"))
            server.send_datagram(bytes(300))
        ends.tick()
    ends.run(1)
    assert not client.closed and not server.closed and len(server.take_messages()) == 110


@pytest.mark.parametrize("seed", range(4))
def test_a_refusal_and_what_came_before_it_get_through_heavy_loss(seed):
    ends = Ends(seed, rtt=0.3, jitter=0.05)
    client, server = ends.pair()
    ends.network.loss = 1
    server.send(Welcome(1))
    server.close("removed", "ramming\x1b")
    ends.run(0.5)
    ends.network.loss = 0.3
    assert ends.until(lambda: client.closed) == Closed("removed", "ramming")
    assert client.take_messages() == [Welcome(1)]
    ends.until(lambda: ends.listener.idle)


def test_a_server_that_exits_at_once_has_said_why_and_a_client_can_only_leave():
    ends = Ends()
    (first, leaver), (second, _) = ends.pair(), ends.pair()
    first.close("host-left", "a lie")
    assert ends.until(lambda: leaver.closed) == Closed("left")
    ends.listener.close("ended", ends.network.now)
    ends.wire.close()
    assert ends.until(lambda: second.closed) == Closed("ended")


@pytest.mark.sweep
def test_sixty_join_from_one_address_within_seconds():
    ends = Ends(**BAD)
    for _ in range(60):
        ends.call()
    ends.until(lambda: len(ends.links) == 60, limit=4)


def test_real_sockets_through_the_relay():
    identity, wire = Identity.new(), UdpWire.listening(None, 0)
    assert wire.address[0] == "127.0.0.1"  # the chosen address
    with pytest.raises(UserError, match="Another program"):
        UdpWire.listening(*wire.address)
    with Relay(wire.address[1], rtt=0.01, jitter=0.002) as relay:
        listener, links, now = Listener(wire, identity), [], 0.0
        callers = [Caller(*UdpWire.towards("127.0.0.1", relay.port), identity.fingerprint, now) for _ in range(2)]
        while len(links) < 2 and (now := now + 0.005) < SILENCE:  # on a busy machine, its clock runs slow
            links += listener.receive(now)
            listener.flush(now)
            for caller in callers:
                caller.receive(now)
                caller.flush(now)
            time.sleep(0.005)
    assert len({link.address for link in links}) == 2
    for each in (listener, *callers):
        each.wire.close()


def test_a_bounced_packet_hides_no_other_as_on_windows(monkeypatch):
    wire = UdpWire.listening("127.0.0.1", 0)
    outcomes = iter([ConnectionResetError(), (b"one", ()), BlockingIOError()])

    def read(_):
        if isinstance(outcome := next(outcomes), OSError):
            raise outcome
        return outcome

    monkeypatch.setattr(wire, "_read", read)
    assert wire.receive() == [(b"one", ())]
    wire.close()


def test_a_machine_with_no_ipv6_hosts_and_joins_on_ipv4(monkeypatch):
    bound = wire_module._bound

    def on_loopback(family, address):
        if family == socket.AF_INET6:
            raise OSError("no such family")
        return bound(family, ("127.0.0.1", address[1]))

    monkeypatch.setattr(wire_module, "_bound", on_loopback)
    server = UdpWire.listening("::", 0)
    client, addresses = UdpWire.towards(["::1", "127.0.0.1"], server.address[1])
    assert addresses == [server.address]
    with pytest.raises(UserError, match="can't be found"):
        UdpWire.towards("::1", 1)
    server.close()
    client.close()
