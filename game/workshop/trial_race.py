"""A headless lap by rivals on each group's paths, to see where they go and where they get into trouble."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.ai import RouteDriver
from game.datafile.mistakes import Place
from game.errors import UserError
from game.modes import RaceSetup, Session
from game.sim import TICK_RATE, Rider, Tuning, default_tuning
from game.sim.events import HitRail, Rescued, WipedOut, event_name
from game.text import Phrase, tr
from game.track import GROUPS, Track
from game.track.schema import TrackSpec
from game.workshop.check import check
from game.workshop.problems import Problem, line_place

_RIDERS = 6
_SAMPLE_TICKS = 6
_STALL_TICKS, _STALL_DISTANCE = 8 * TICK_RATE, 10.0
_HARD_RAIL_BLOW = 6.0
_SAME_SPOT = 30.0
_BLAME_WITHIN = 15.0


class Trouble(NamedTuple):
    kind: str  # "stuck", "rescue", "wipeout" or "rail"
    distance: float
    offset: float


def _faultless() -> Tuning:
    """Rivals make no mistakes of their own, so that what goes wrong is the track's doing."""
    tuning = default_tuning()
    return replace(tuning, rivals=replace(tuning.rivals, mistakes=replace(tuning.rivals.mistakes, normal=0.0)))


class TrialRace:
    """Making one rides it, until every rider has finished or been given up on."""

    def __init__(self, track: Track) -> None:
        self.track = track
        setup = RaceSetup(
            track, riders=_RIDERS, rivals=("shy",), laps=1, seed=1, player="none", catch_up=False, tuning=_faultless()
        )
        self._session = Session(setup)
        self._racing = list(self._session.race.riders)
        self._headway = {rider.id: (0, rider.body.distance) for rider in self._racing}
        self.groups = {rider.id: GROUPS[rider.id % len(GROUPS)] for rider in self._racing}
        self.lines: dict[int, list[tuple[float, float]]] = {rider.id: [] for rider in self._racing}
        self.trouble: list[Trouble] = []
        for number, driver in enumerate(self._session.drivers):
            assert isinstance(driver, RouteDriver)
            driver.route.group = self.groups[number]
        self._ride()

    def _ride(self) -> None:
        race = self._session.race
        while self._racing:
            for event in self._session.step():
                if isinstance(event, Rescued | WipedOut) or (
                    isinstance(event, HitRail) and event.impact > _HARD_RAIL_BLOW
                ):
                    rider = race.riders[event.rider]
                    if rider in self._racing and self.lines[rider.id]:
                        self.trouble.append(Trouble(event_name(event), *self.lines[rider.id][-1]))
            if race.tick > 0 and race.tick % _SAMPLE_TICKS == 0:
                self._racing = [rider for rider in self._racing if self._still_going(rider, race.tick)]

    def _still_going(self, rider: Rider, tick: int) -> bool:
        self.lines[rider.id].append((rider.body.distance, rider.body.offset))
        since, reached = self._headway[rider.id]
        if rider.body.distance > reached + _STALL_DISTANCE:
            self._headway[rider.id] = tick, rider.body.distance
        elif tick - since > _STALL_TICKS or self._session.over:
            if rider.finish_time is None:
                self.trouble.append(Trouble("stuck", *max(self.lines[rider.id])))
            return False
        return rider.finish_time is None

    def problems(self) -> Iterator[Problem]:
        spots: dict[Trouble, list[str]] = defaultdict(list)
        first = None
        for trouble in sorted(self.trouble, key=lambda trouble: trouble.distance):
            if first is None or trouble.distance - first.distance > _SAME_SPOT:
                first = trouble
            spots[first].append(trouble.kind)
        for (_, distance, offset), kinds in spots.items():
            place = self._blamed(distance)
            mend = _MENDS[place[0]]()
            if "stuck" in kinds:
                yield Problem("error", place, distance, offset, tr("Rivals get stuck here and never finish."), mend)
            elif kinds.count("rescue") > 1:
                yield Problem("error", place, distance, offset, tr("Rivals get stuck here and need rescuing."), mend)
            elif "rescue" in kinds:
                yield Problem("warning", place, distance, offset, tr("A rival needed rescuing here."), mend)
            elif kinds.count("wipeout") >= _RIDERS / 2:
                cause = tr("{some} of {all} rivals wipe out here.", some=kinds.count("wipeout"), all=_RIDERS)
                mend = tr("Lower the jump before it, or have it land on a downhill.")
                yield Problem("warning", place, distance, offset, cause, mend)

    def _blamed(self, distance: float) -> Place:
        track = self.track
        for index, ramp in enumerate(track.ramps):
            if -_BLAME_WITHIN < track.gap(ramp.start, distance) < ramp.end - ramp.start + _BLAME_WITHIN:
                return "ramps", index
        for index, obstacle in enumerate(track.obstacles):
            if obstacle.hard and abs(track.gap(obstacle.distance, distance)) < _BLAME_WITHIN / 3:
                return "obstacles", index
        return line_place(track, distance)


_MENDS: dict[str | int, Phrase] = {
    "ramps": Phrase("Lower or lengthen the ramp, or give it a faster run-up."),
    "obstacles": Phrase("Move the obstacle, or leave a wider way past it."),
    "line": Phrase("Ease the slope or the bend, and keep deep snow off steep climbs."),
}


def full_check(spec: TrackSpec) -> list[Problem]:
    """The quick check's problems, and the trial race's too unless the track can't be raced at all."""
    try:
        track = Track(spec, "trial")
    except UserError:
        return check(spec)
    problems = check(spec, track)
    # Where stretches overlap, riders meet the other one's rails, and all else follows from that.
    if not any(problem.place[0] == "line" for problem in problems):
        problems += TrialRace(track).problems()
    return sorted(problems, key=lambda problem: problem.severity)
