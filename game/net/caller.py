"""The client's end. It tries each of a server's addresses, and says nothing until the key is the invitation's."""

import ssl
from collections import deque

from aioquic.quic.events import HandshakeCompleted

from game.net.channel import SILENCE, Closed, Link
from game.net.codec import Misbehaved
from game.net.identity import fingerprint_of
from game.net.quic import Quic, configuration
from game.net.wire import Address, Wire

_HEAD_START = 0.25  # seconds that each address has over the next
_PACKETS, _BACKLOG = 128, 512  # that one `receive` reads, and that may wait for the next


class Caller:
    def __init__(self, wire: Wire, address: Address | list[Address], fingerprint: bytes, now: float) -> None:
        self.wire = wire
        self._untried = list(address) if isinstance(address, list) else [address]
        self.link = Link(wire, self._untried[0], now, at_server=False)
        self.connected = False  # it stays so once the link has closed
        self._fingerprint = fingerprint
        self._tries: dict[Quic, Address] = {}
        self._next_try = now
        self._gives_up = now + SILENCE
        self._met_another = False
        self._backlog: deque[bytes] = deque(maxlen=_BACKLOG)

    @property
    def idle(self) -> bool:
        """Whether the link has closed, and has nothing more to tell the server."""
        return bool(self.link.closed) and not self.link.quic

    def receive(self, now: float) -> None:
        # A host with several addresses may answer from another, so only its keys say whose a packet is.
        self._backlog.extend(data for data, _ in self.wire.receive())
        while self._backlog and self._tries and not self.link.closed:
            data = self._backlog.popleft()
            for quic in list(self._tries):
                if quic in self._tries:
                    self._greet(quic, data, now)
        if count := min(len(self._backlog), _PACKETS):
            self.link.hear([(self._backlog.popleft(), self.link.address) for _ in range(count)], now)

    def flush(self, now: float) -> None:
        if self.connected:
            if self.link.due <= now:
                self.link.flush(now)
        elif self.link.closed or now >= self._gives_up or not (self._tries or self._untried):
            self.link.end(Closed("other-server" if self._met_another else "no-answer"), now)
            self._hang_up(list(self._tries), now)
        else:
            if self._untried and (now >= self._next_try or not self._tries):
                # The handshake still proves that the server holds the key in its certificate.
                quic = Quic(configuration=configuration(True, verify_mode=ssl.CERT_NONE))
                self._tries[quic], self._next_try = self._untried.pop(0), now + _HEAD_START
                quic.connect(self._tries[quic], now)
            for quic in self._tries:
                self._transmit(quic, now)

    def _greet(self, quic: Quic, data: bytes, now: float) -> None:
        try:
            quic.hear(data, self._tries[quic], now)
            done = next((event for event in iter(quic.next_event, None) if isinstance(event, HandshakeCompleted)), None)
            ours = done and any(self._fingerprint in (b"", fingerprint_of(c)) for c in done.peer_certificates[:1])
            another = not ours and bool(done or quic.ending)
        except Misbehaved:
            ours, another = False, True
        if ours:
            self.connected, self.link.address = True, self._tries.pop(quic)
            self.link.begin(quic, now)
            self.link.hear([], now)
            self._hang_up(list(self._tries), now)
        elif another:
            self._met_another = True
            self._hang_up([quic], now)

    def _hang_up(self, tries: list[Quic], now: float) -> None:
        for quic in tries:
            quic.close()
            self._transmit(quic, now)
            del self._tries[quic]
            quic.free()

    def _transmit(self, quic: Quic, now: float) -> None:
        for data, address in quic.packets(now):
            self.wire.send(data, address)
