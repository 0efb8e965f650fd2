"""The replays of the last races. One is made when it is first asked for, and never while a race is on."""

from dataclasses import dataclass

from game.errors import UserError
from game.log import log
from game.net.link import Link, Misbehaved
from game.net.messages import REPLAY_PIECE, Phase, ReplayFile, WantReplay
from game.replay import RecordedSession
from game.replay.format import encode_replay

_KEPT = 3
_PAUSE = 0.125  # between one link's pieces
_TRICKLE, _TRICKLE_PAUSE = 1000, 0.5  # in a race, and then for one link a tick
_PATIENCE = 30.0


@dataclass
class _Reader:
    asked_at: float
    wish: WantReplay | None = None
    served_at: float = 0.0


class ReplayShelf:
    def __init__(self) -> None:
        self._unmade: tuple[int, RecordedSession] | None = None
        self._files: dict[int, bytes] = {}  # by race
        self._readers: dict[Link, _Reader] = {}

    @property
    def busy(self) -> bool:
        return bool(self._readers)

    def keep(self, race: int, session: RecordedSession) -> None:
        self._unmade = race, session

    def asked(self, link: Link, wish: WantReplay, now: float) -> None:
        """Each piece is asked for, so a link that stalls is sent no more."""
        if self._unmade and self._unmade[0] == wish.race:
            self._make(*self._unmade)
        size = len(self._files.get(wish.race, b""))
        if size and wish.have > size:
            raise Misbehaved("it has more of the replay than there is")
        if size and wish.have == size:
            self._readers.pop(link, None)
        else:
            reader = self._readers.setdefault(link, _Reader(now))
            reader.wish, reader.asked_at = wish, now

    def serve(self, phase: Phase, now: float) -> None:
        if phase == "racing":
            self._unmade = None  # a rider's request comes ahead of their `Loaded`, so none is on its way
        most, pause = (REPLAY_PIECE, _PAUSE) if phase == "lobby" else (_TRICKLE, _TRICKLE_PAUSE)
        for link, reader in list(self._readers.items()):
            if link.closed or now > reader.asked_at + _PATIENCE:
                del self._readers[link]
            elif (wish := reader.wish) and now >= reader.served_at + pause and not link.sending:
                file = self._files.get(wish.race, b"")
                link.send(ReplayFile(wish.race, len(file), wish.have, file[wish.have : wish.have + most]), bulk=True)
                del self._readers[link]
                if file:  # to the back of the queue
                    self._readers[link] = _Reader(now, None, now)
                if phase != "lobby":
                    break

    def _make(self, race: int, session: RecordedSession) -> None:
        self._unmade = None
        try:
            self._files[race] = encode_replay(session.replay())
        except UserError as error:
            log.info("race %d has no replay: %s", race, error)
        self._files = dict(list(self._files.items())[-_KEPT:])

    def clear(self) -> None:
        self._unmade, self._files = None, {}
