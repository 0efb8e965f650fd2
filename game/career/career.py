"""One player's career: what a race adds to it, and what it has opened."""

import dataclasses
from collections.abc import Callable, Iterable
from itertools import pairwise

from msgspec.structs import replace

from game import paths
from game.career.medals import medal_won
from game.career.prizes import PRIZES, Kind, Prize, prize_for
from game.modes import RaceSetup
from game.sim import RIDING_VERSION
from game.storage.career import Best, CareerStore, Progress, Tally, Trophy
from game.storage.records import table_of
from game.track import Track
from game.track.cups import CUPS, Cup
from game.track.names import is_shipped

PODIUM = 3


def counts_for_career(setup: RaceSetup) -> bool:
    """Items spoil a time, but not a win."""
    return dataclasses.replace(setup, items=False).why_no_record is None


class Career:
    def __init__(self, store: CareerStore, all_open: Callable[[], bool] = bool) -> None:
        self.store, self._all_open = store, all_open

    @property
    def progress(self) -> Progress:
        return self.store.current

    def has_earned(self, prize: Prize) -> bool:
        return prize.key in self.progress.earned or prize.goal.met(self.progress)

    def lock(self, kind: Kind, name: str) -> str | None:
        """How it is earned, or None if it is open."""
        prize = prize_for(kind, name)
        return None if prize is None or self._all_open() or self.has_earned(prize) else prize.goal.words()

    def opened_by(self, cup: Cup) -> Cup | None:
        """The cup that a trophy in this one would open."""
        return next((later for before, later in pairwise(CUPS) if before == cup and self.lock("cup", later.name)), None)

    def bests(self, track: Track, table: str) -> dict[str, float]:
        """Seconds, by vehicle."""
        wanted = (track.ride_hash, RIDING_VERSION, table)
        return {best.vehicle: best.time_ms / 1000 for best in self.progress.bests if best.key[:3] == wanted}

    def medal(self, track: Track) -> int | None:
        """0 for gold. On a player's own track it goes by the times ridden on that track as it is now."""
        if _is_shipped(track):
            rank = self.progress.tally(track.name).medal
            return None if rank is None else rank - 1
        times = [time for table in ("race", "trial", "duel") for time in self.bests(track, table).values()]
        return medal_won(track, min(times)) if times else None

    @property
    def news(self) -> list[Prize]:
        """The prizes that the player has not been shown yet."""
        return [prize for prize in PRIZES if self.has_earned(prize) and prize.key not in self.progress.announced]

    def mark_announced(self, prizes: Iterable[Prize]) -> None:
        keys = [prize.key for prize in prizes]
        self._change(lambda old: replace(old, announced=_joined(old.announced, keys)))

    def add_finish(
        self, setup: RaceSetup, vehicle: str, seconds: float, place: int, challenges: Iterable[str] = ()
    ) -> None:
        """The set-up is one that `counts_for_career`."""
        track, raced, timed, done = setup.track, setup.traits.has_rivals, not setup.why_no_record, list(challenges)
        won = medal_won(track, seconds) if timed and setup.medals_apply and _is_shipped(track) else None
        best = Best(track.ride_hash, RIDING_VERSION, table_of(setup), vehicle, round(seconds * 1000))

        def counted(old: Tally) -> Tally:
            return replace(
                old,
                races=old.races + raced,
                wins=old.wins + (raced and place == 1),
                medal=min(filter(None, (old.medal, None if won is None else won + 1)), default=None),
                challenges=_joined(old.challenges, done),
            )

        def with_finish(old: Progress) -> Progress:
            new = old.with_best(best) if timed else old
            namesake = is_shipped(track.name) and not _is_shipped(track)
            return new if namesake else new.with_tally(track.name, counted)

        self._change(with_finish)

    def add_trophy(self, cup: str, difficulty: str, place: int) -> None:
        """The best is kept, so adding one twice does no harm. A place off the podium adds nothing."""
        if place <= PODIUM:
            self._change(lambda old: old.with_trophy(Trophy(cup, difficulty, place)))

    def add_feat(self, name: str) -> None:
        if name not in self.progress.feats:
            self._change(lambda old: replace(old, feats=_joined(old.feats, [name])))

    def _change(self, change: Callable[[Progress], Progress]) -> None:
        def with_prizes(old: Progress) -> Progress:
            new = change(old)
            return replace(new, earned=_joined(new.earned, (prize.key for prize in PRIZES if prize.goal.met(new))))

        self.store.change(with_prizes)


class Careers:
    """Each player's, read when first needed."""

    def __init__(self, tell: Callable[[str], None], all_open: Callable[[], bool] = bool) -> None:
        self._tell, self._all_open = tell, all_open
        self._careers: dict[str, Career] = {}

    def of(self, player: str) -> Career:
        if player not in self._careers:
            self._careers[player] = Career(CareerStore(player, self._tell), self._all_open)
        return self._careers[player]

    def save(self) -> None:
        for career in self._careers.values():
            career.store.save()


def _is_shipped(track: Track) -> bool:
    """A file from elsewhere may have a shipped track's name."""
    return is_shipped(track.name) and track.folder == paths.LEVELS.resolve()


def _joined(old: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *new)))
