"""Riding a recipe, and steering a lone rider's pace so that they come home on a given time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from game.ai import Rival
from game.modes import RaceSetup, Session
from game.modes.cast import CAST
from game.modes.setup import NO_PLAYER
from game.replay import RecordedSession
from game.sim import TICK, TICK_RATE, Entrant, Rider, events
from game.sim.pace import toward
from game.storage.cast_times import CastTime, Recipe
from game.track import Track

EXPERT_NAME = "Dasher"
# The share of the way that is left at the start of each stretch. They shorten, so that the last errors are small.
_STRETCHES = [0.75**number for number in range(16)]
_EASING = 0.002  # the most that a pace changes in a tick
_LEEWAY = 0.1  # how far a stretch's pace may be from the whole ride's
_HOME_STRAIGHT = 8.0  # the seconds of riding in which a second of lead is given up
_SLOWEST, _FASTEST = 0.7, 1.2
_FIRST_GUESS_SECONDS = 15.0  # of riding, after which it counts for as much as the guess at a rider's speed
_RUN_OUT_TICKS = TICK_RATE

# The pace for a stretch, given its number, the race's time and the time by the rider's own clock.
Pacer = Callable[[int, float, float], float]


class Ridden(NamedTuple):
    times: list[CastTime]  # of those who finished
    session: Session
    stretch_starts: list[float]  # in seconds
    fell: bool


@dataclass(frozen=True)
class _Alone(RaceSetup):
    """A time trial whose one rider may be a rival."""

    riding: list[Entrant] = field(default_factory=list)

    def entrants(self) -> list[Entrant]:
        return self.riding


def setup_for(track: Track, recipe: Recipe) -> RaceSetup:
    mode, seed, difficulty = recipe.mode, recipe.seed, recipe.difficulty
    if mode != "trial":
        player = "cruise" if mode == "duel" else NO_PLAYER
        return RaceSetup(
            track, mode, rivals=recipe.riders, seed=seed, difficulty=difficulty, catch_up=recipe.catch_up, player=player
        )
    riding = [
        Entrant(m.name, m.personality, m.personality, False, m.vehicle) for m in map(CAST.__getitem__, recipe.riders)
    ]
    riding = riding or [Entrant(EXPERT_NAME, "expert", "player", True, recipe.vehicle)]
    vehicle = riding[0].vehicle
    return _Alone(
        track,
        mode,
        seed=seed,
        difficulty=difficulty,
        vehicle=vehicle,
        player="expert",
        rival_paths="best",
        riding=riding,
    )


def ride(
    track: Track, recipe: Recipe, pacer: Pacer | None = None, *, record: bool = False, rest: Callable[[], object] = bool
) -> Ridden:
    """The paces that a `pacer` sets go into the times' recipes. `rest` is called often, and may take its time."""
    session = (RecordedSession if record else Session)(setup_for(track, recipe))
    race, alone = session.race, recipe.mode == "trial"
    riders = race.rivals or race.riders
    first, length = riders[0], race.laps * track.length
    if recipe.unhurried and isinstance(driver := session.drivers[first.id], Rival):
        driver.personality = replace(driver.personality, high_speed_share=0.0)
    paces, starts = list(recipe.paces), list[float]()
    clock, fell = 0.0, False
    while not session.over and any(rider.racing for rider in riders):
        left = 1 - max(first.body.distance, 0.0) / length
        if alone and len(starts) < len(_STRETCHES) and left <= _STRETCHES[len(starts)]:
            paces += [round(pacer(len(starts), race.time, clock), 3)] if pacer else []
            starts.append(race.time)
        if paces:
            wanted = paces[len(starts) - 1]
            first.pace = toward(first.pace, wanted, _EASING) if race.tick > 0 else wanted
        clock += first.pace * TICK * (race.tick >= 0)
        fell |= any(isinstance(event, events.WipedOut | events.Rescued) for event in session.step())
        if race.tick % TICK_RATE == 0:
            rest()
    for _ in range(_RUN_OUT_TICKS * record):
        session.step()
    return Ridden(_times_of(riders, replace(recipe, paces=tuple(paces))), session, starts, fell)


def _times_of(riders: Sequence[Rider], recipe: Recipe) -> list[CastTime]:
    return [
        CastTime(rider.entrant.name, rider.entrant.vehicle, round(rider.finish_time * 1000), recipe)
        for rider in riders
        if rider.finish_time is not None
    ]


def homing_on(seconds: float, scout: Ridden, slowness: float, lead: float = 0.0) -> Pacer:
    """`scout` rode at a pace of 1, and this rider is guessed to need `slowness` times as long for the same way.

    The rider keeps `lead` seconds in hand until near the end, which may get them past a hazard that bars the way.
    """
    whole = scout.times[0].seconds

    def pace(stretch: int, now: float, clock: float) -> float:
        done = scout.stretch_starts[stretch]
        seen = (clock + slowness * _FIRST_GUESS_SECONDS) / (done + _FIRST_GUESS_SECONDS)
        left = seconds - now - lead * (whole - done > _HOME_STRAIGHT * abs(lead))
        steady, needed = seen * whole / seconds, seen * (whole - done) / max(left, TICK)
        leeway = _LEEWAY * (2 if lead else 1)
        return min(max(needed, steady - leeway, _SLOWEST), steady + leeway, _FASTEST)

    return pace
