"""aioquic, set up for a game that sends small packets on a beat. Only this file reaches past its public names."""

import logging
from collections.abc import Iterable
from typing import Any

from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.congestion.base import register_congestion_control
from aioquic.quic.congestion.reno import RenoCongestionControl
from aioquic.quic.connection import QuicConnection
from aioquic.quic.events import ConnectionTerminated
from aioquic.quic.packet import QuicProtocolVersion
from aioquic.quic.packet_builder import QuicSentPacket
from aioquic.quic.recovery import QuicPacketPacer
from aioquic.tls import Epoch

from game.net.codec import Misbehaved
from game.net.wire import Address

VERSION = QuicProtocolVersion.VERSION_1
ID_BYTES = 8
PACKET_BYTES = 1200
_LEAST_WINDOW, _MOST_WINDOW = 32 * PACKET_BYTES, 256 * PACKET_BYTES
_RACE_SHARE = 8 * PACKET_BYTES
_ACK_WAIT = 0.075  # an acknowledgement waits this long for a packet to ride in
_FRAMES = 40  # in one packet

# It would print what strangers send.
logging.getLogger("quic").addHandler(logging.NullHandler())
logging.getLogger("quic").propagate = False


class _Steady(RenoCongestionControl):
    """Reno, with a floor. Wi-Fi loses packets with no congestion, and would shrink the window below a race's needs."""

    def __init__(self, *, max_datagram_size: int) -> None:
        super().__init__(max_datagram_size=max_datagram_size)
        self.congestion_window = _LEAST_WINDOW

    def on_packets_lost(self, *, now: float, packets: Iterable[QuicSentPacket]) -> None:
        super().on_packets_lost(now=now, packets=packets)
        self.congestion_window = max(self.congestion_window, _LEAST_WINDOW)

    def on_persistent_congestion(self) -> None:
        self.congestion_window = _LEAST_WINDOW


register_congestion_control("steady", _Steady)


class _Unpaced(QuicPacketPacer):
    """The ticks pace what is sent."""

    def update_rate(self, congestion_window: int, smoothed_rtt: float) -> None:
        pass


class _CountedFrames(dict[int, Any]):
    """The handlers of frames. A packet could otherwise hold a thousand, and cost as much as a tick."""

    count = 0

    def __getitem__(self, kind: int) -> Any:
        self.count += 1
        if self.count > _FRAMES:
            raise Misbehaved("a packet of too many frames")
        return dict.__getitem__(self, kind)


def configuration(is_client: bool, **keys: Any) -> QuicConfiguration:
    window = 65536 if is_client else 8192  # aioquic lets it grow sixteenfold
    return QuicConfiguration(
        is_client=is_client,
        alpn_protocols=["elfzero"],  # in every release, so that Hello can name the versions
        supported_versions=[VERSION],
        congestion_control_algorithm="steady",
        connection_id_length=ID_BYTES,
        max_datagram_frame_size=PACKET_BYTES,
        max_data=2 * window,
        max_stream_data=window,
        migrate_to_preferred_address=False,  # a server can't point its clients at somebody else
        **keys,
    )


class Quic(QuicConnection):
    def __init__(self, **keys: Any) -> None:
        super().__init__(**keys)
        self._loss._pacer = _Unpaced(max_datagram_size=PACKET_BYTES)
        self._local_max_streams_bidi.value = self._local_max_streams_bidi.sent = 0
        self._local_max_streams_uni.value = self._local_max_streams_uni.sent = 2
        self._frames = _CountedFrames(vars(self)["_QuicConnection__frame_handlers"])
        vars(self)["_QuicConnection__frame_handlers"] = self._frames

    def hear(self, packet: bytes, address: Address, now: float) -> int:
        """Returns how many frames it held: none, unless it was truly the other end's, and new."""
        self._frames.count = 0
        try:
            self.receive_datagram(packet, address, now)
        except Misbehaved:
            raise
        except Exception as error:  # whatever one peer can provoke must end that peer alone
            raise Misbehaved(f"a packet that raised {type(error).__name__}") from error
        if self._close_pending:
            raise Misbehaved("a packet that breaks QUIC's rules")
        return self._frames.count

    def delay_acks(self) -> None:
        """Both ends do, once the handshake is over."""
        self._ack_delay = _ACK_WAIT
        self._loss.max_ack_delay = _ACK_WAIT + 0.025

    def packets(self, now: float) -> list[tuple[bytes, Address]]:
        """All that can be sent now. A datagram that can't is dropped, as it would only grow stale."""
        if (timer := self.get_timer()) is not None and timer <= now:
            self.handle_timer(now)
        if (space := self._spaces.get(Epoch.ONE_RTT)) and space.ack_at is not None:
            space.ack_at = now
        packets = self.datagrams_to_send(now)
        self._datagrams_pending.clear()
        return packets

    @property
    def ending(self) -> ConnectionTerminated | None:
        """The event itself comes only after three more round trips."""
        return self._close_event

    @property
    def rtt(self) -> float:
        return self._loss._rtt_smoothed

    @property
    def room(self) -> int:
        """How many more bytes may be in flight."""
        return min(self._loss.congestion_window, _MOST_WINDOW) - self._loss.bytes_in_flight

    @property
    def room_for_files(self) -> int:
        """It leaves the race its share, even once a loss has halved the window."""
        window = max(_LEAST_WINDOW, min(self._loss.congestion_window // 2, _MOST_WINDOW))
        return window - _RACE_SHARE - self._loss.bytes_in_flight

    @property
    def has_stream_work(self) -> bool:
        return bool(self._streams_queue)

    def unconfirmed(self, stream: int) -> int:
        """The bytes that a stream still holds, sent or not."""
        return len(self._streams[stream].sender._buffer) if stream in self._streams else 0

    def all_sent(self, stream: int) -> bool:
        return stream not in self._streams or self._streams[stream].sender.buffer_is_empty

    def free(self) -> None:
        """Its parts refer back to it, and would wait for the garbage collector's rarest pass."""
        for space in vars(self).get("_spaces", {}).values():
            space.sent_packets.clear()
        vars(self).clear()
