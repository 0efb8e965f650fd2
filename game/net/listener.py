"""The server's end of every connection. However much arrives, one `receive` does a bounded amount of work."""

import os
from collections import Counter
from dataclasses import dataclass, field

from aioquic.buffer import Buffer
from aioquic.quic import events
from aioquic.quic.packet import QuicPacketType, encode_quic_retry, pull_quic_header
from aioquic.quic.retry import QuicRetryTokenHandler

from game.net.channel import SILENCE, Closed, Link
from game.net.codec import Misbehaved
from game.net.identity import Identity
from game.net.limits import Turns
from game.net.messages import MAX_MEMBERS, Refusal
from game.net.quic import ID_BYTES, PACKET_BYTES, VERSION, Quic, configuration
from game.net.wire import Address, Wire

MAX_LINKS = 3 * MAX_MEMBERS
MAX_HANDSHAKES = 2 * MAX_MEMBERS
# In one tick:
_MEMBERS_PACKETS, _VISITORS_PACKETS, _PACKETS_EACH = 120, 18, 6
_FRAMES_A_PACKET = 3  # on average, or fewer packets are read
_HANDSHAKE_PACKETS = 4  # in a race, one sender's: each may take 3 ms
_STRANGERS = 24
_FILE_BYTES = 24 * PACKET_BYTES

Packet = tuple[bytes, Address]


@dataclass(eq=False)
class _Peer:
    quic: Quic
    host: str
    since: float
    ids: set[bytes] = field(default_factory=set)
    link: Link | None = None  # once the handshake is done
    due: float = float("inf")  # the handshake's timer


class Listener:
    def __init__(self, wire: Wire, identity: Identity) -> None:
        self.wire = wire
        self._configuration = configuration(False, certificate=identity.certificate, private_key=identity.key)
        self._tokens = QuicRetryTokenHandler()
        self._by_id: dict[bytes, _Peer] = {}
        self._greeting: list[_Peer] = []
        self._links: dict[Link, _Peer] = {}
        self._from_members: Turns[Link, Packet] = Turns(depth=16, senders=2 * MAX_LINKS)
        self._from_visitors: Turns[Link, Packet] = Turns(depth=16, senders=2 * MAX_LINKS)
        self._from_greeting: Turns[_Peer, Packet] = Turns(depth=6, senders=2 * MAX_HANDSHAKES)
        self._from_strangers: Turns[str, Packet] = Turns(depth=2 * MAX_MEMBERS, senders=64)
        self._refusal: Refusal | None = None

    @property
    def idle(self) -> bool:
        """Whether no link is left. After `close`: whether everybody has been told."""
        return not self._links

    def receive(self, now: float, racing: bool = False) -> list[Link]:
        """Returns the links that are new."""
        for packet in self.wire.receive():
            self._sort(packet)
        self._hear(self._from_members, _MEMBERS_PACKETS, now)
        self._hear(self._from_visitors, _VISITORS_PACKETS, now)
        for _, packets in self._from_strangers.take(_STRANGERS // 2, _STRANGERS):
            for packet in packets:
                self._meet(packet, now)
        greeted = self._from_greeting.take(_HANDSHAKE_PACKETS, 1 if racing else _HANDSHAKE_PACKETS)
        links = [self._greet(peer, packets, now) for peer, packets in greeted]
        return [link for link in links if link and not link.closed]

    def flush(self, now: float) -> None:
        bulk = _FILE_BYTES
        for link in [link for link in self._links if link.due <= now]:
            if used := link.flush(now, bulk):
                bulk -= used
                self._links[link] = self._links.pop(link)  # to the back of the queue
            if not link.quic:
                self._forget(self._links[link])
        for peer in [peer for peer in self._greeting if peer.due <= now][:_HANDSHAKE_PACKETS]:
            self._answer(peer, now)

    def close(self, refusal: Refusal, now: float) -> None:
        """Tells everybody why. Go on with `receive` and `flush` until `idle`, and it gets through any loss."""
        self._refusal = refusal
        for link in self._links:
            link.close(refusal)
        self.flush(now)

    def _hear(self, turns: Turns[Link, Packet], most: int, now: float) -> None:
        frames = most * _FRAMES_A_PACKET
        for link, packets in turns.take(_PACKETS_EACH, most):
            before = link.frames_heard
            for event in link.hear(packets, now):
                self._follow_ids(self._links[link], event)
            if (frames := frames - (link.frames_heard - before)) <= 0:
                return

    def _sort(self, packet: Packet) -> None:
        data = packet[0]
        is_long = data >= b"\x80"
        peer = self._by_id.get(data[6 : 6 + ID_BYTES] if is_long else data[1 : 1 + ID_BYTES])
        if peer is None:
            if is_long and len(data) >= PACKET_BYTES and not self._refusal:
                self._from_strangers.put(packet[1][0], packet)
        elif link := peer.link:
            if not is_long:  # those belong to the handshake, and one may hold dozens that all fail to open
                (self._from_members if link.answered else self._from_visitors).put(link, packet)
        elif is_long:  # any other can't be read yet, and will come again
            self._from_greeting.put(peer, packet)

    def _meet(self, packet: Packet, now: float) -> None:
        """Nothing is kept or computed for a caller until it has shown that it can be reached at its address."""
        data, address = packet
        try:
            header = pull_quic_header(Buffer(data=data), host_cid_length=ID_BYTES)
            if header.version != VERSION or header.packet_type != QuicPacketType.INITIAL:
                return
            called, at = header.destination_cid, (address[0].partition("%")[0], address[1])
            if not header.token:
                again = os.urandom(ID_BYTES)
                token = self._tokens.create_token(
                    address=at, original_destination_connection_id=called, retry_source_connection_id=again, now=now
                )
                retry = encode_quic_retry(
                    version=VERSION,
                    source_cid=again,
                    destination_cid=header.source_cid,
                    original_destination_cid=called,
                    retry_token=token,
                )
                self.wire.send(retry, address)
                return
            first = self._tokens.validate_token(address=at, destination_cid=called, token=header.token, now=now)
        except ValueError:
            return
        if called not in self._by_id:
            if len(self._greeting) >= MAX_HANDSHAKES:
                busiest = Counter(peer.host for peer in self._greeting).most_common(1)[0][0]
                self._forget(next(peer for peer in self._greeting if peer.host == busiest))
            ids = {"original_destination_connection_id": first, "retry_source_connection_id": called}
            quic = Quic(configuration=self._configuration, **ids)
            peer = _Peer(quic, address[0], now, {called, quic.host_cid}, due=now + SILENCE)
            self._by_id |= dict.fromkeys(peer.ids, peer)
            self._greeting.append(peer)
        self._sort(packet)

    def _greet(self, peer: _Peer, packets: list[Packet], now: float) -> Link | None:
        if peer.link or not peer.ids:
            return None
        try:
            for data, address in packets:
                peer.quic.hear(data, address, now)
        except Misbehaved:
            self._forget(peer)
            return None
        while event := peer.quic.next_event():
            if isinstance(event, events.HandshakeCompleted):
                return self._admit(peer, packets[-1][1], now)
        self._answer(peer, now)
        return None

    def _answer(self, peer: _Peer, now: float) -> None:
        for data, address in peer.quic.packets(now):
            self.wire.send(data, address)
        peer.due = min(peer.quic.get_timer() or now, peer.since + SILENCE)
        if peer.quic.ending or now >= peer.since + SILENCE:
            self._forget(peer)

    def _admit(self, peer: _Peer, address: Address, now: float) -> Link:
        link = peer.link = Link(self.wire, address, now, at_server=True)
        self._greeting.remove(peer)
        self._links[link] = peer
        link.begin(peer.quic, now)
        for event in link.hear([], now):
            self._follow_ids(peer, event)
        if self._refusal:
            link.close(self._refusal)
        if len(self._links) > MAX_LINKS:  # those who only take up room give way
            spare = next((other for other in self._links if not other.answered), link)
            spare.end(Closed("full"), now)
            self._forget(self._links[spare])
        return link

    def _follow_ids(self, peer: _Peer, event: events.QuicEvent) -> None:
        if isinstance(event, events.ConnectionIdIssued):
            peer.ids.add(event.connection_id)
            self._by_id[event.connection_id] = peer
        elif isinstance(event, events.ConnectionIdRetired):
            peer.ids.discard(event.connection_id)
            self._by_id.pop(event.connection_id, None)

    def _forget(self, peer: _Peer) -> None:
        while peer.ids:
            del self._by_id[peer.ids.pop()]
        peer.quic.free()
        if peer.link:
            del self._links[peer.link]
        else:
            self._greeting.remove(peer)
