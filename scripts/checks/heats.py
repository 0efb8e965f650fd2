"""The seeded races that the racing checks judge, each watched for a rider who flips, sinks or is flung."""

import random
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

from game.ai import SKILLS, Driver
from game.lab.batch import Batch, RaceResult, run_session
from game.modes import RaceSetup, Session
from game.sim import Controls, Event, events
from game.sim.falling import CARRY_FROM
from game.track import GROUPS, load_track

track_named = cache(load_track)

MATCHES = {"novice": "easy", "casual": "normal", "skilled": "hard", "expert": "beat-this"}
FIELDS: dict[str, dict[str, Any]] = {
    f"{player} {level}": {"player": player, "difficulty": level}
    for player, level in [("cruise", "easy"), *MATCHES.items()]
}
SOLOS: dict[str, dict[str, Any]] = {
    **{name: {"player": name, "mode": "trial"} for name in ("expert", "cruise", "flat-out")},
    **{f"without {skill}": {"player": "expert", "mode": "trial", "without": (skill,)} for skill in SKILLS},
    **{f"rival {level}": {"player": "none", "riders": 1, "difficulty": level} for level in MATCHES.values()},
    "no steering": {"player": "cruise", "mode": "trial"},
    **{group: {"player": "none", "riders": 1, "rivals": ("shy",), "rival_paths": group, "laps": 1} for group in GROUPS},
}

_ON_END = 1.5  # radians
_UNDER_THE_SNOW = 0.7
_SUDDEN_GAIN = 2.5  # m/s in a tick
_STEEPER_THAN_A_LIP = 0.75  # the sine of a climb
_CAUSES = (
    *(events.PickedUp, events.UsedItem, events.Landed, events.Slid, events.Dodged, events.TakeoffBoosted),
    *(events.HitObstacle, events.Bumped, events.Rammed, events.HitRival, events.Struck),
    *(events.Remounted, events.Rescued, events.HitHazard, events.Bounced),
)


class Heat(NamedTuple):
    track: str
    kind: str
    vehicle: str
    seed: int


@dataclass
class Raced:
    heat: Heat
    race: RaceResult
    mishaps: Counter[str]


Results = dict[str, list[Raced]]


class Watched(Session):
    def __init__(self, setup: RaceSetup) -> None:
        super().__init__(setup)
        self.mishaps: Counter[str] = Counter()  # in rider-ticks
        self._speeds = [0.0] * len(self.race.riders)
        self._excused_until = [0] * len(self.race.riders)

    def step(self, *people: Controls | None) -> list[Event]:
        race = self.race
        charging = [rider.id for rider in race.rivals if rider.attack.move == "charge"]
        happened = super().step(*people)
        for event in happened:
            if isinstance(event, _CAUSES):
                for number in (event.rider, getattr(event, "other", event.rider)):
                    self._excused_until[number] = race.tick + 1
            elif isinstance(event, events.WipedOut) and event.rider not in charging:
                self.mishaps.update(["flipped"] * (race.tick > self._excused_until[event.rider]))
        for rider in race.riders:
            body, before = rider.body, self._speeds[rider.id]
            self._speeds[rider.id] = body.speed
            if rider.down:
                continue
            if abs(body.pitch) > _ON_END:
                self.mishaps["flipped"] += 1
            if min(rider.handling.ski_gap, rider.handling.track_gap) < -_UNDER_THE_SNOW:
                self.mishaps["sunk"] += 1
            if rider.watch.carried_to is not None and race.ways[body.way].gap_at(body.distance + CARRY_FROM):
                continue  # stardust is the cause
            thrown = body.vz > max(5.0, _STEEPER_THAN_A_LIP * body.speed) and not rider.shields.vault
            if (thrown or body.speed > before + _SUDDEN_GAIN) and race.tick > self._excused_until[rider.id]:
                self.mishaps["flung"] += 1
        return happened


class _ThrottleAlone(Driver):
    def controls(self) -> Controls:
        return Controls(throttle=True)


def run_heat(heat: Heat) -> Raced:
    options = (FIELDS | SOLOS)[heat.kind] | ({"rival_vehicle": heat.vehicle} if heat.kind in GROUPS else {})
    # The same seed would roll the same dice in every heat, and the attack rates need independent rolls.
    seed = zlib.crc32(repr(heat).encode()) if heat.kind in FIELDS or heat.kind.startswith("rival") else heat.seed
    return race_watched(heat, RaceSetup(track_named(heat.track), seed=seed, vehicle=heat.vehicle, **options))


def race_watched(heat: Heat, setup: RaceSetup) -> Raced:
    session = Watched(setup)
    rider = session.race.riders[0]
    if setup.mode == "trial":
        # Nothing is random for these riders alone, so the seed picks the starting lane.
        session.place(rider, -3.0, random.Random(heat.seed).uniform(-5, 5))
    if heat.kind == "no steering":
        session.drivers[0] = _ThrottleAlone(session.race, rider)
    result = run_session(session, Batch(setup))
    result.spots.clear()
    return Raced(heat, result, session.mishaps)


def gather(heats: Sequence[Heat], run: Callable[..., Iterable[Raced]] = map) -> Results:
    results: Results = {}
    for raced in run(run_heat, heats):
        results.setdefault(raced.heat.kind, []).append(raced)
    return results


def mean_time(heats: Iterable[Raced]) -> float:
    """Of the first rider. One who never finishes counts as having taken the whole time allowed."""
    return fmean(raced.race.riders[0].time or raced.race.ticks / 60 for raced in heats)
