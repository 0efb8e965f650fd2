"""An end that breaks the rules is dropped, or ignored, and costs the others nothing."""

import math
import struct
import tracemalloc

import msgspec
import pytest

from game.net import listener as listener_module
from game.net.codec import FROM_CLIENT, Misbehaved, Reader, encode, kinds
from game.net.messages import PROTOCOL, Hello, Ready, Said, TrackFile, Welcome
from game.net.quic import Quic
from game.sim import RIDING_VERSION
from scripts.checks.nonsense import some_message
from tests.net.ends import Ends


def framed(body, size=None):
    data = body if isinstance(body, bytes) else msgspec.msgpack.encode(body)
    return struct.pack(">I", size or len(data)) + data


def read(data, from_client):
    return [message for message, _ in Reader(from_client).read(data)]


def start(tuning):
    return framed(msgspec.to_builtins(some_message("Start")) | {"tuning": tuning})


def test_each_kind_is_taken_from_one_end_alone_even_a_byte_at_a_time():
    assert {name.decode() for name in kinds(True)} >= FROM_CLIENT
    for from_client in (True, False):
        for name in kinds(from_client).keys() - {b"Bye"}:
            data, reader = encode(message := some_message(name.decode())), Reader(from_client)
            parts = [*(data[at : at + 1] for at in range(50)), data[50:]]
            assert [each for part in parts for each, _ in reader.read(part)] == [message]
            with pytest.raises(Misbehaved):
                read(data, not from_client)


def test_a_hello_from_another_version_still_names_it():
    hello = {"type": "Hello", "protocol": 7, "riding": 9, "release": "3.0", "people": {"new": 1}}
    assert read(framed(hello), True) == [Hello(7, 9, "3.0", b"", b"", ())]
    with pytest.raises(Misbehaved):
        read(framed(hello | {"protocol": PROTOCOL, "riding": RIDING_VERSION}), True)


@pytest.mark.parametrize(
    ("data", "from_client"),
    [
        (framed(b"", 10_000), True),
        (framed(b"", 2**32 - 1), False),
        (framed(encode(TrackFile(1, "x" * 50))[4:], 3_000_000), False),
        (framed(b"\x82\xa4type\xa5Lobby" + bytes(50), 300_000), False),
        (framed(b"\x82\xa4type\xa5Ready\xa1x" + b"\x91" * 8000), True),
        (framed({"type": "Results", "race": 1, "outcomes": [{"rider": 0, "place": 1, "time": math.nan}]}), False),
        (start({"a": {"b": math.inf}}), False),
        (start({"a": [[[[[[[[[[1]]]]]]]]]]}), False),
        (start({"a": msgspec.msgpack.Ext(1, b"")}), False),
        (start({"a": msgspec.Raw(b"\xdd\x00\x03\x00\x00" * 500 + bytes(200_000))}), False),
    ],
    ids=lambda value: "",
)
def test_what_is_too_large_or_would_swell_is_refused_in_little_memory(data, from_client):
    tracemalloc.start()
    try:
        with pytest.raises(Misbehaved):
            read(data, from_client)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def gap(link):
    sender = link.quic._streams[2].sender
    sender._buffer_start = sender._buffer_stop = 10**9
    link.quic._streams[2].max_stream_data_remote = link.quic._remote_max_data = 2**40
    sender.highest_offset = 10**9
    link.send(Ready(True))


def extra_stream(link):
    link.quic._remote_max_streams_uni = 100
    link.quic.send_stream_data(10, b"x")


ABUSES = {
    "junk": lambda link: link.send(b"\x00\x00\x00\x02hi"),
    "the server's kind": lambda link: link.send(Welcome(1)),
    "many messages": lambda link: link.send(encode(Ready(True)) * 50),
    "many datagrams": lambda link: [link.quic.send_datagram_frame(b"") for _ in range(35)],
    "many frames": lambda link: [link.quic.send_datagram_frame(b"") for _ in range(400)],
    "a reset": lambda link: link.quic.reset_stream(6, 0),
    "an extra stream": extra_stream,
    "a gap": gap,
}


@pytest.mark.parametrize("abuse", ABUSES)
def test_a_client_that_breaks_a_rule_is_dropped_and_nobody_else(abuse):
    ends = Ends()
    (client, server), (other, its_server) = ends.pair(), ends.pair()
    for _ in range(90):
        if client.quic:
            ABUSES[abuse](client)
            client.due = 0
        ends.tick()
    assert server.closed.why == "misbehaved" and client.closed and not server.quic
    assert not other.closed and not its_server.closed


def test_a_client_that_never_acknowledges_is_dropped_before_its_queue_grows():
    ends = Ends()
    client, server = ends.pair()
    client.quic._write_ack_frame = lambda **_: None
    data = encode(TrackFile(1, "x" * 200_000))
    ends.run(0.3, lambda: server.send(data))
    assert server.closed.why == "misbehaved"


def test_a_server_cant_fill_a_client_that_isnt_reading():
    ends = Ends()
    client, server = ends.pair()
    data = encode(TrackFile(1, "x" * 50_000))
    ends.run(1.2, lambda: server.send(data))
    assert client.closed == ("misbehaved", "too much at once")


def test_a_server_that_floods_is_left():
    ends = Ends()
    client, server = ends.pair()
    ends.run(0.5, lambda: server.send(encode(Said(1, "hello")) * 500))
    assert client.closed.why == "misbehaved" and client.take_messages() == []


def test_floods_cost_a_bounded_amount_and_keep_nobody_out(monkeypatch):
    monkeypatch.setattr(listener_module, "MAX_HANDSHAKES", 6)
    ends = Ends()
    (flooder, _), (client, server) = ends.pair(), ends.pair()
    flooding, stranger = ends.callers[0].wire, ends.network.wire("127.0.0.9")
    heard, hear = [], Quic.hear
    monkeypatch.setattr(Quic, "hear", lambda quic, *rest: heard.append(quic._is_client) or hear(quic, *rest))
    valid = b"\x40" + flooder.quic._peer_cid.cid + bytes(40)
    newcomer = ends.call()
    for _ in range(20):
        for junk in (b"", b"\xc0\x00\x00\x00\x01\x08" + bytes(1300), b"\x40" + bytes(50)) * 50:
            stranger.send(junk, ends.wire.address)
        for _ in range(100):
            flooding.send(valid, ends.wire.address)
        # This one begins a handshake, and never ends it.
        ends.call(host="127.0.0.8")
        for caller in ends.callers[3:-2]:
            caller.wire.cut = True
        del ends.callers[3:-2]
        client.send_datagram(b"keys")
        heard.clear()
        ends.tick()
        assert heard.count(False) <= 16 and len(ends.listener._greeting) <= 6
    assert len(server.take_datagrams()) == 19 and newcomer.connected and len(ends.links) == 3


def test_costly_packets_from_many_visitors_dont_delay_a_member():
    ends = Ends()
    (client, server), visitors = ends.pair(), [ends.pair() for _ in range(8)]
    server.send(Welcome(1))
    ends.run(0.1)
    for _ in range(4):
        for visitor, _ in visitors:
            for _ in range(6):
                for _ in range(30):
                    visitor.quic.send_datagram_frame(b"")
                visitor.flush(ends.network.now)
        client.send_datagram(b"keys")
        client.flush(ends.network.now)
        before = sum(link.frames_heard for link in ends.links)
        ends.tick()
        assert server.take_datagrams() == [b"keys"]
        assert 0 < sum(link.frames_heard for link in ends.links) - before < 300


def test_strangers_give_way_to_a_newcomer(monkeypatch):
    monkeypatch.setattr(listener_module, "MAX_LINKS", 2)
    ends = Ends()
    (member, its_server), (silent, _) = ends.pair(), ends.pair()
    its_server.send(Welcome(1))
    newcomer, _ = ends.pair()
    ends.run(0.1)
    assert (member.closed, silent.closed.why, newcomer.closed) == (None, "full", None)
