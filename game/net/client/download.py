"""A replay on its way, a piece at a time."""

from game.errors import UserError
from game.log import log
from game.net.codec import Misbehaved
from game.net.messages import ReplayFile, WantReplay
from game.net.names import cleaned
from game.replay.format import decode_replay


class Download:
    def __init__(self, race: int) -> None:
        self.race = race
        self.file: bytes | None = None  # once it is whole and checked. Empty if there is none to be had
        self._pieces = bytearray()
        self._size = 0

    @property
    def wish(self) -> WantReplay:
        return WantReplay(self.race, len(self._pieces))

    @property
    def share(self) -> float:
        return len(self._pieces) / self._size if self._size else 0.0

    @property
    def unchecked(self) -> bool:
        return self.file is None and 0 < self._size == len(self._pieces)

    def add(self, part: ReplayFile) -> bool:
        """Whether to answer with `wish`."""
        if part.race != self.race or self.file is not None or self.unchecked:
            return False
        if not part.size:
            self.file = b""
            return False
        if self._size not in (0, part.size) or part.at != len(self._pieces) or part.at + len(part.piece) > part.size:
            raise Misbehaved("a piece of replay that doesn't fit")
        self._size = part.size
        self._pieces += part.piece
        return True

    def check(self) -> None:
        """One that is not whole by now is given up."""
        file = bytes(self._pieces) if self.unchecked else b""
        try:
            if file:
                decode_replay(file)
        except UserError as error:
            log.warning("the server's replay can't be used: %s", cleaned(str(error), 300))
            file = b""
        self.file = file
