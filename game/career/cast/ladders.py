"""Which rides the cast makes on a track, and which five of them start each table."""

import datetime
import hashlib
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, cycle, islice
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.career.cast.ghosts import MEDALS, is_ghost_for, save_ghost, slack
from game.career.cast.recipes import Ridden, homing_on, ride
from game.career.medals import medal_times
from game.modes.cast import CAST
from game.replay import RecordedSession
from game.sim import RIDING_VERSION
from game.storage.cast_times import VERSION, CastTime, CastTimes, Recipe, save_times
from game.track import Track
from game.track.schema import TrackSpec

# Where a time lies between the gold medal's (0) and the bronze's (1). Silver is near the second rung.
RUNGS = (0.2, 0.42, 0.62, 0.81, 1.0)
_TOP, _BOTTOM = (0.1, 0.38), (0.85, 1.15)  # where first and fifth places belong
_UNHURRIED_FROM = 0.7  # a lone rider saves turbo for these times, and so keeps a pace that is nearer to 1
_SLOWNESS = {False: 1.08, True: 1.18}  # beside the expert, of one who hurries and one who doesn't
_LEADS = (0.0, 0.0, 0.5, 1.0, -0.6, 1.5, -1.2, 2.0, -2.0, 2.5, 3.0, -3.0)  # in seconds, for each try at a ghost
_TRIES_FOR_A_CLEAN_ONE = 4
_NAMED_TWICE = 0.02  # weighs as much as one time that is 0.14 off its rung

Level = tuple[str, bool]  # a difficulty, and whether catch-up is on


class Plan(NamedTuple):
    riders: int
    first: tuple[Level, ...]
    faster: tuple[Level, ...]  # tried in turn, while the table has no first place
    slower: Level
    spare: int  # the most races after the first ones


# In a duel, catch-up holds the rival back for a beginner.
_PLANS = {
    "race": Plan(6, (("beat-this", False), ("hard", False)), (("beat-this", False),), ("normal", False), 3),
    "duel": Plan(
        1,
        (("hard", False), ("normal", False), ("easy", False), ("normal", True), ("easy", True)),
        (("hard", False), ("normal", False)),
        ("easy", True),
        11,
    ),
}


def basis_of(spec: TrackSpec) -> str:
    return hashlib.sha256(msgspec.json.encode((spec.medals, spec.speeds, spec.decisions))).hexdigest()[:16]


def is_complete(times: CastTimes | None, spec: TrackSpec) -> bool:
    return times is not None and times.basis == basis_of(spec) and times.tables.keys() >= {"trial", *_PLANS}


class Ladders:
    """For a track with all three medal times. Each part is saved as soon as it is ridden, the ghosts first."""

    def __init__(self, track: Track, folder: Path, rest: Callable[[], object] = bool) -> None:
        self._track, self._folder, self._rest = track, folder, rest
        self._medals = dict(zip(MEDALS, filter(None, medal_times(track)), strict=True))
        self._gold = self._medals["gold"]
        self._span = max(self._medals["bronze"] - self._gold, 0.05 * self._gold)

    def ride(self, so_far: CastTimes | None = None) -> CastTimes:
        track, basis = self._track, basis_of(self._track.spec)
        times = CastTimes(VERSION, track.name, track.ride_hash, RIDING_VERSION, basis, datetime.date.today())
        times = so_far if so_far and so_far.basis == basis else times
        self._folder.mkdir(parents=True, exist_ok=True)
        scout = self._scout()
        if scout and "trial" not in times.tables:
            members = self._members("trial")
            for medal in reversed(MEDALS):
                riders = () if medal == "gold" else (next(members),)
                if medal not in times.ghosts and (ghost := self._ghost(medal, riders, scout)):
                    times = replace(times, ghosts=times.ghosts | {medal: ghost})
                    save_times(self._folder, times)
        for mode in ("trial", *_PLANS):
            if mode not in times.tables:
                pool = [] if not scout else self._trials(times, scout) if mode == "trial" else self._races(mode, scout)
                times = replace(times, tables=times.tables | {mode: self._best_ladder(pool)})
                save_times(self._folder, times)
        return times

    def _share(self, time: CastTime) -> float:
        return (time.seconds - self._gold) / self._span

    def _members(self, mode: str) -> Iterator[str]:
        return cycle(random.Random(f"{self._track.ride_hash} {mode}").sample(list(CAST), len(CAST)))

    def _scout(self) -> Ridden | None:
        """The expert's own ride, on the bike if the sled leaves gold little room. None if it never gets home."""
        scouts = []
        for vehicle in ("sled", "bike"):
            if (scout := ride(self._track, Recipe("trial", (), "normal", 1, vehicle), rest=self._rest)).times:
                scouts.append(scout)
                if scout.times[0].seconds < 0.98 * self._gold:
                    break
        return min(scouts, key=lambda scout: scout.times[0].time_ms, default=None)

    def _alone(self, riders: tuple[str, ...], seed: int, seconds: float, scout: Ridden, record: bool) -> Ridden:
        unhurried = seconds > self._gold + _UNHURRIED_FROM * self._span
        recipe = Recipe("trial", riders, "beat-this", seed, unhurried=unhurried)
        recipe = recipe if riders else scout.times[0].recipe
        pacer = homing_on(seconds, scout, _SLOWNESS[unhurried] if riders else 1.0, _LEADS[seed - 1])
        return ride(self._track, recipe, pacer, record=record, rest=self._rest)

    def _ghost(self, medal: str, riders: tuple[str, ...], scout: Ridden) -> CastTime | None:
        seconds, best = self._medals[medal], None
        first = 1 if riders else 2  # the expert keeps the scout's seed, so two tries with no lead would be the same
        for seed in range(first, len(_LEADS) + 1) if seconds > 0.97 * scout.times[0].seconds else ():
            ridden = self._alone(riders, seed, seconds - slack(seconds) / 2, scout, record=True)
            if ridden.times and is_ghost_for(ridden.times[0], seconds):
                best = ridden
            if best and (not best.fell or seed >= _TRIES_FOR_A_CLEAN_ONE):
                assert isinstance(best.session, RecordedSession)
                save_ghost(self._folder, self._track, medal, best.session.replay())
                return best.times[0]
        return None

    def _trials(self, times: CastTimes, scout: Ridden) -> list[CastTime]:
        """The silver and bronze ghosts are two of the five."""
        members, pool = islice(self._members("trial"), 2, None), []
        for rung, medal in zip(RUNGS, (None, "silver", None, None, "bronze"), strict=True):
            if medal in times.ghosts:
                pool.append(times.ghosts[medal])
                continue
            riders, seconds = (next(members),), max(self._gold + rung * self._span, 1.04 * scout.times[0].seconds)
            rides = (self._alone(riders, 1, seconds * ease, scout, record=False) for ease in (1.0, 1.04))
            pool += next(filter(None, (self._beatable(ridden.times, scout) for ridden in rides)), [])
        return self._beatable(pool, scout)

    def _races(self, mode: str, scout: Ridden) -> list[CastTime]:
        """Ordinary races, in which nobody's pace is steered."""
        plan, members, pool = _PLANS[mode], self._members(mode), list[CastTime]()
        for number in range(len(plan.first) + plan.spare):
            shares = sorted(map(self._share, pool))
            if number < len(plan.first):
                difficulty, catch_up = plan.first[number]
            elif not shares or shares[0] > _TOP[1]:
                difficulty, catch_up = plan.faster[(number - len(plan.first)) % len(plan.faster)]
            elif not any(_BOTTOM[0] <= share <= _BOTTOM[1] for share in shares):
                difficulty, catch_up = plan.slower
            elif len(pool) < len(RUNGS):
                difficulty, catch_up = "hard", True
            else:
                break
            recipe = Recipe(mode, tuple(islice(members, plan.riders)), difficulty, number + 1, catch_up=catch_up)
            pool += self._beatable(ride(self._track, recipe, rest=self._rest).times, scout)
        return pool

    def _beatable(self, times: Sequence[CastTime], scout: Ridden) -> list[CastTime]:
        """Medal times may have been typed in, so the expert's own time is a limit too."""
        return [time for time in times if self._share(time) >= _TOP[0] and time.seconds > 1.02 * scout.times[0].seconds]

    def _best_ladder(self, pool: Sequence[CastTime]) -> tuple[CastTime, ...]:
        def misfit(ladder: Sequence[CastTime]) -> float:
            shares = list(map(self._share, ladder))
            ends = (shares[0] > _TOP[1]) + (shares[-1] < _BOTTOM[0])
            twice = len(ladder) - len({time.name for time in ladder})
            return ends + _NAMED_TWICE * twice + sum((a - b) ** 2 for a, b in zip(shares, RUNGS, strict=True))

        ranked = tuple(sorted(pool, key=lambda time: time.time_ms))
        return min(combinations(ranked, len(RUNGS)), key=misfit, default=ranked)
