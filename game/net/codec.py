"""Messages as bytes: a length, then MessagePack that names its kind first. See docs/protocol.md."""

import math
import re
import struct
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec

from game.datafile import encoding
from game.net.messages import PROTOCOL, Hello, Message, Start, TrackFile, Word
from game.net.race_messages import Timings
from game.sim import RIDING_VERSION

CLIENT_BYTES = 8192
SERVER_BYTES = 256_000
TRACK_BYTES = encoding.MAX_BYTES + 100
_TUNING_DEPTH = 8
_LENGTH = struct.Struct(">I")
_KIND = re.compile(rb"(?:[\x80-\x8f]|\xde..)\xa4type([\xa1-\xbf])", re.DOTALL)
_KIND_BYTES = 40  # enough to hold that, and the name that follows
_ENCODER = msgspec.msgpack.Encoder()

FROM_CLIENT = {
    "Hello",
    "Dress",
    "Ready",
    "Vote",
    "Say",
    "WantTrack",
    "Loaded",
    "WantReplay",
    "SetTerms",
    "Admit",
    "Remove",
}


class Misbehaved(Exception):
    """The other end sent what no honest one would. Its text is for the log."""


class Bye(Message, frozen=True):
    """The last message from either end. It is the same in every release."""

    why: Word
    detail: str = ""


class _AnyHello(msgspec.Struct):
    protocol: int
    riding: int
    release: Word


def encode(message: Message) -> bytes:
    body = _ENCODER.encode(message)
    return _LENGTH.pack(len(body)) + body


def kinds(from_client: bool) -> dict[bytes, type[Message]]:
    every: list[type[Message]] = [Bye, Timings]
    every += (kind for kind in Message.__subclasses__() if kind.__module__ == Message.__module__)
    return {k.__name__.encode(): k for k in every if k is Bye or (k.__name__ in FROM_CLIENT) == from_client}


class Reader:
    """Cuts one stream into messages. One that is too long is refused as it starts."""

    def __init__(self, from_client: bool) -> None:
        self._kinds = kinds(from_client)
        self._usual = CLIENT_BYTES if from_client else SERVER_BYTES
        self._largest = CLIENT_BYTES if from_client else TRACK_BYTES
        self._buffer = bytearray()

    def read(self, data: bytes) -> Iterator[tuple[Message, int]]:
        """Each message that `data` completes, and its size."""
        buffer, start = self._buffer, _LENGTH.size
        buffer += data
        while len(buffer) >= start:
            (size,) = _LENGTH.unpack_from(buffer)
            if size > self._largest:
                raise Misbehaved(f"a message of {size:,} bytes")
            head = bytes(buffer[start : start + min(size, _KIND_BYTES)])
            if len(head) < min(size, _KIND_BYTES):
                return
            kind = self._kind(head)
            if size > self._usual and kind is not TrackFile:
                raise Misbehaved(f"a {kind.__name__} of {size:,} bytes")
            if len(buffer) < start + size:
                return
            body = buffer[start : start + size]
            del buffer[: start + size]
            yield _decode(body, kind), size

    def _kind(self, head: bytes) -> type[Message]:
        found = _KIND.match(head)
        if found and (kind := self._kinds.get(head[found.end() :][: found[1][0] & 0x1F])):
            return kind
        raise Misbehaved("a message of no kind that it may send")


@cache
def _decoder(kind: type) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(kind)


def _decode(body: bytearray, kind: type[Message]) -> Message:
    try:
        _decoder(msgspec.Raw).decode(body)  # proves every count in it, before memory is set aside for any
        if kind is Hello:
            return _hello(body)
        message: Message = _decoder(kind).decode(body)
    except (msgspec.DecodeError, ValueError, TypeError, OverflowError, RecursionError):
        raise Misbehaved(f"a malformed {kind.__name__}") from None
    if isinstance(message, Start) and not _is_plain(message.tuning, _TUNING_DEPTH):
        raise Misbehaved("a malformed tuning")
    return message


def _hello(body: bytearray) -> Hello:
    """Of another version's, only the versions are kept if the rest can't be read."""
    try:
        hello: Hello = _decoder(Hello).decode(body)
    except msgspec.ValidationError:
        other = _decoder(_AnyHello).decode(body)
        if (other.protocol, other.riding) == (PROTOCOL, RIDING_VERSION):
            raise
        return Hello(other.protocol, other.riding, other.release, b"", b"", ())
    return hello


def _is_plain(value: object, depth: int) -> bool:
    match value:
        case dict():
            return all(isinstance(key, str) for key in value) and _is_plain(list(value.values()), depth)
        case list():
            return depth > 0 and all(_is_plain(item, depth - 1) for item in value)
        case float():
            return math.isfinite(value)
    return value is None or isinstance(value, int | str)
