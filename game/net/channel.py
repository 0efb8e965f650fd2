"""One connection, as either end sees it: messages that arrive in order, and datagrams that may not arrive."""

from collections import deque
from typing import Literal, NamedTuple, cast, get_args

from aioquic.quic import events

from game.net.codec import Bye, Misbehaved, Reader, encode
from game.net.limits import Allowance
from game.net.messages import Message, Refusal
from game.net.outbox import FILE_SHARE, MOST_WAITING, Outbox
from game.net.quic import PACKET_BYTES, Quic
from game.net.wire import Address, Wire

SILENCE = 10.0  # seconds, after which a link is lost
MAX_DATAGRAM = 1100
_PING = 1.0
_PARTING, _PARTING_PING = 5.0, 0.2  # a Bye is given this long to arrive
_COPIES = 3  # of a last word, as its sender may not stay to repeat it
_DATAGRAMS_OUT, _DATAGRAMS_IN = 8, 256
_ACK_EVERY = 6  # packets, so that a download needn't wait
_DETAIL = 200

Why = Refusal | Literal["left", "no-answer", "lost", "other-server"]


class Closed(NamedTuple):
    why: Why
    detail: str = ""


class Link:
    """What the game calls is above `begin`. The rest is for a Listener or a Caller."""

    def __init__(self, wire: Wire, address: Address, now: float, at_server: bool) -> None:
        self.address = address
        self.heard_at = now
        self.rtt = 0.0
        self.bytes_sent = 0
        self.closed: Closed | None = None
        self.answered = False  # whether it has been sent anything, as a stranger never is
        self.frames_heard = 0
        self.due = now  # when it next needs a flush
        self.quic: Quic | None = None  # from `begin` until it has wholly ended
        self._wire = wire
        self._at_server = at_server
        main, bulk, *theirs = (3, 7, 2, 6) if at_server else (2, 6, 3, 7)  # QUIC's numbers for one-way streams
        self._outbox = Outbox(main, bulk)
        self._readers = {stream: Reader(from_client=at_server) for stream in theirs}
        self._frame_rate = Allowance("packets", 400 if at_server else 5000)
        self._datagram_rate = Allowance("datagrams", 150 if at_server else 400)
        self._message_rate = Allowance("messages", 40 if at_server else 400)
        self._messages: list[Message] = []
        self._unread = 0
        self._datagrams: deque[bytes] = deque(maxlen=_DATAGRAMS_IN)
        self._datagrams_out = 0
        self._unacked = 0
        self._spoke_at = now
        self._parts_at: float | None = None

    def send(self, message: Message | bytes, bulk: bool = False) -> None:
        """Bulk goes on a stream of its own, in what room the race leaves."""
        if self.closed:
            return
        data = message if isinstance(message, bytes) else encode(message)
        if bulk:
            self._outbox.files.append(memoryview(data))
        else:
            self._outbox.messages += data
        self.answered, self.due = True, 0.0

    def take_messages(self) -> list[Message]:
        """Those that came before the other end closed are still here."""
        messages, self._messages, self._unread = self._messages, [], 0
        return messages

    def send_datagram(self, data: bytes) -> bool:
        """It leaves with the next flush or never. False if there is no room for it."""
        if len(data) > MAX_DATAGRAM:
            raise ValueError(f"a datagram of {len(data)} bytes")
        quic = self.quic
        if not quic or self.closed or self._datagrams_out >= _DATAGRAMS_OUT or quic.room < PACKET_BYTES:
            return False
        quic.send_datagram_frame(data)
        self._datagrams_out += 1
        self.answered, self.due = True, 0.0
        return True

    def take_datagrams(self) -> list[bytes]:
        datagrams = list(self._datagrams)
        self._datagrams.clear()
        return datagrams

    @property
    def sending(self) -> bool:
        """Whether any message has yet to arrive."""
        return bool(self.quic and self._outbox.is_busy(self.quic))

    def close(self, refusal: Why = "left", detail: str = "") -> None:
        """Earlier messages arrive first, but for bulk."""
        if not self.closed:
            self.send(Bye(refusal, _text(detail)))
            self.answered, self.closed = False, Closed(refusal, detail)
            self._outbox.files.clear()
            self._messages.clear()
            self._datagrams.clear()

    def begin(self, quic: Quic, now: float) -> None:
        """Takes over a connection whose handshake is done."""
        self.quic, self.heard_at, self.due = quic, now, now
        quic.delay_acks()
        self._outbox.open(quic)
        if (quic.get_datagram_frame_capacity() or 0) < MAX_DATAGRAM:
            self.end(Closed("misbehaved", "it takes no datagrams"), now)

    def hear(self, packets: list[tuple[bytes, Address]], now: float) -> list[events.QuicEvent]:
        """Returns the events that are not a link's own business."""
        others: list[events.QuicEvent] = []
        if not (quic := self.quic):
            return others
        try:
            for packet, address in packets:
                if frames := quic.hear(packet, address, now):
                    self.heard_at = now
                    self.frames_heard += frames
                    self._unacked += 1
                    self._frame_rate.spend(frames, now)
            while self.quic and (event := quic.next_event()):
                if not self._handle(event, now):
                    others.append(event)
        except Misbehaved as error:
            self._messages.clear()
            self._datagrams.clear()
            self.end(Closed("misbehaved", str(error)), now)
        if self.quic and (ending := quic.ending):
            why, _, detail = ending.reason_phrase.partition(" ")
            self.end(self._told(why, detail) if ending.frame_type is None else Closed("lost"), now)
        if self.quic:
            self.rtt = quic.rtt
            if self._at_server and (at := quic.get_peer_address()):  # a router may have given it another
                self.address = at[0].removeprefix("::ffff:"), at[1]
            urgent = quic.has_stream_work or self._unacked >= _ACK_EVERY
            self.due = min(self.due, now if urgent else quic.get_timer() or now)
        return others

    def _handle(self, event: events.QuicEvent, now: float) -> bool:
        if isinstance(event, events.DatagramFrameReceived):
            self._datagram_rate.spend(1, now)
            if not self.closed:
                self._datagrams.append(event.data)
        elif isinstance(event, events.StreamDataReceived) and not event.end_stream:
            for message, size in self._readers[event.stream_id].read(event.data):
                self._message_rate.spend(1, now)
                if isinstance(message, Bye):
                    self.end(self._told(message.why, message.detail), now)
                    break
                self._keep(message, size)
        elif isinstance(event, events.StreamDataReceived | events.StreamReset | events.StopSendingReceived):
            raise Misbehaved("it ended a stream")
        else:
            return False
        return True

    def _keep(self, message: Message, size: int) -> None:
        self._unread += size
        if self._unread > MOST_WAITING:
            raise Misbehaved("too much at once")
        if not self.closed:
            self._messages.append(message)

    def _told(self, why: str, detail: str) -> Closed:
        if self._at_server:
            return Closed("left")
        return Closed(cast(Refusal, why) if why in get_args(Refusal) else "ended", _text(detail))

    def flush(self, now: float, bulk: int = FILE_SHARE) -> int:
        """Returns how much of its `bulk` bytes it used."""
        if not (quic := self.quic):
            return 0
        copies = 1
        if self.closed and self._parts_at is None:
            self._parts_at, copies = now + _PARTING, _COPIES
        if over := self._over(quic, now):
            self.end(over, now)
            return 0
        wait = _PARTING_PING if self.closed else _PING
        if self._outbox.messages or self._datagrams_out:
            self._spoke_at = now
        elif now >= self._spoke_at + wait:
            self._spoke_at = now
            quic.send_ping(0)
        used = self._outbox.hand_over(quic, bulk)
        self._transmit(quic.packets(now) * copies)
        self._datagrams_out = self._unacked = 0
        timer = now if self._outbox.files else quic.get_timer() or now
        self.due = min(timer, self._spoke_at + wait, self.heard_at + SILENCE)
        return used

    def _over(self, quic: Quic, now: float) -> Closed | None:
        if now >= self.heard_at + SILENCE or quic.ending or (self._parts_at is not None and now >= self._parts_at):
            return Closed("lost")
        return Closed("misbehaved", "it doesn't read what it is sent") if self._outbox.overflows(quic) else None

    def end(self, closed: Closed, now: float) -> None:
        """Closes at once, with no wait for anything to arrive, and lets go of all that it holds."""
        self.closed = self.closed or closed
        if quic := self.quic:
            if self.closed.why != "lost":  # the other end will find that out for itself
                quic.close(reason_phrase=f"{self.closed.why} {_text(self.closed.detail)}")
                self._transmit(quic.packets(now) * _COPIES)
            quic.free()
        self.quic, self._readers, self.due = None, {}, now
        self._outbox.messages.clear()
        self._outbox.files.clear()

    def _transmit(self, packets: list[tuple[bytes, Address]]) -> None:
        for packet, address in packets:
            self.bytes_sent += len(packet)
            self._wire.send(packet, address)


def _text(detail: str) -> str:
    return "".join(filter(str.isprintable, detail[:_DETAIL]))
