"""Encrypted links between a server and its clients, over QUIC. See docs/protocol.md."""

from game.net.caller import Caller
from game.net.channel import MAX_DATAGRAM, SILENCE, Closed, Link
from game.net.codec import Misbehaved, encode
from game.net.listener import Listener

__all__ = ["MAX_DATAGRAM", "SILENCE", "Caller", "Closed", "Link", "Listener", "Misbehaved", "encode"]
