"""Messages on their way to the other end: most at once, and files in what room the race leaves."""

from collections import deque

from game.net.codec import TRACK_BYTES
from game.net.quic import PACKET_BYTES, Quic

MOST_WAITING = TRACK_BYTES + 500_000  # bytes of messages, to be acknowledged or to be read
FILE_SHARE = 12 * PACKET_BYTES  # in one flush
_MOST_FILES = 3 * TRACK_BYTES


class Outbox:
    def __init__(self, main: int, bulk: int) -> None:
        """Those are its two streams."""
        self.messages = bytearray()
        self.files: deque[memoryview] = deque()  # one file's bytes serve every link
        self._main, self._bulk = main, bulk

    def open(self, quic: Quic) -> None:
        for stream in (self._main, self._bulk):  # aioquic wants them opened in order
            quic.send_stream_data(stream, b"")

    def is_busy(self, quic: Quic) -> bool:
        return bool(self.messages or self.files or quic.unconfirmed(self._main) or quic.unconfirmed(self._bulk))

    def overflows(self, quic: Quic) -> bool:
        if self.messages and quic.unconfirmed(self._main) > MOST_WAITING:
            return True
        return bool(self.files) and sum(map(len, self.files)) > _MOST_FILES

    def hand_over(self, quic: Quic, most: int) -> int:
        """Every message, and up to `most` bytes of a file. Returns how many of those."""
        if self.messages:
            quic.send_stream_data(self._main, bytes(self.messages))
            self.messages.clear()
        if not self.files or not quic.all_sent(self._bulk) or quic.unconfirmed(self._bulk) > MOST_WAITING:
            return 0
        if (size := min(most, FILE_SHARE, quic.room_for_files)) < PACKET_BYTES:
            return 0
        file = self.files.popleft()
        quic.send_stream_data(self._bulk, bytes(file[:size]))
        if len(file) > size:
            self.files.appendleft(file[size:])
        return min(size, len(file))
