"""A headless lap by rivals on each group's paths, to see where they go and where they get into trouble."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.ai import RouteDriver
from game.datafile.mistakes import Place
from game.errors import UserError
from game.modes import RaceSetup, Session
from game.sim import TICK_RATE, Event, Rider, Tuning, default_tuning
from game.sim.events import Fell, HitHazard, HitRail, Rescued, WipedOut, event_name
from game.text import Phrase, tr
from game.track import GROUPS, Gap, Hazard, Ramp, Track
from game.track.schema import TrackSpec
from game.workshop.check import check
from game.workshop.checks.forks import lopsided_forks
from game.workshop.problems import Problem, line_place

_RIDERS = 6
_SAMPLE_TICKS = 6
_STALL_TICKS, _STALL_DISTANCE = 8 * TICK_RATE, 10.0
_HARD_RAIL_BLOW = 6.0
_MANY_FALLS = 2
_SAME_SPOT = 30.0
_BLAME_WITHIN = 15.0


class Trouble(NamedTuple):
    kind: str  # "stuck", "rescue", "wipeout", "rail", "fall" or "hazard"
    distance: float
    offset: float
    way: int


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
        self.lines: dict[int, list[tuple[float, float, int]]] = {rider.id: [] for rider in self._racing}
        self.trouble: list[Trouble] = []
        self._fallen: set[int] = set()
        for number, driver in enumerate(self._session.drivers):
            assert isinstance(driver, RouteDriver)
            driver.route.group = self.groups[number]
            driver.route.branching = number >= len(GROUPS)  # so that each group rides both ways of a fork
        self._ride()

    def _ride(self) -> None:
        race = self._session.race
        while self._racing:
            for event in self._session.step():
                if self._is_trouble(event):
                    rider = race.riders[event.rider]
                    if rider in self._racing and self.lines[rider.id]:
                        self.trouble.append(Trouble(event_name(event), *self.lines[rider.id][-1]))
            if race.tick > 0 and race.tick % _SAMPLE_TICKS == 0:
                self._racing = [rider for rider in self._racing if self._still_going(rider, race.tick)]

    def _is_trouble(self, event: Event) -> bool:
        if isinstance(event, Fell):
            self._fallen.add(event.rider)
        elif isinstance(event, Rescued) and event.rider in self._fallen:
            self._fallen.remove(event.rider)
            return False  # it is how a fall ends
        hard_blow = isinstance(event, HitRail) and event.impact > _HARD_RAIL_BLOW
        return hard_blow or isinstance(event, Rescued | WipedOut | Fell | HitHazard)

    def _still_going(self, rider: Rider, tick: int) -> bool:
        self.lines[rider.id].append((rider.body.distance, rider.body.offset, rider.body.way))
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
        for trouble in sorted(self.trouble, key=lambda trouble: (trouble.way, trouble.distance)):
            if first is None or trouble.way != first.way or trouble.distance - first.distance > _SAME_SPOT:
                first = trouble
            spots[first].append(trouble.kind)
        for (_, distance, offset, way), kinds in spots.items():
            place = self._blamed(distance, way)
            if found := _judged(kinds, _MENDS[place[0]]()):
                yield Problem(found[0], place, distance, offset, *found[1:], way=way)

    def _blamed(self, distance: float, way: int) -> Place:
        track = self.track
        spans: dict[str, Sequence[Gap | Hazard | Ramp]] = {
            "gaps": track.gaps,
            "hazards": track.hazards,
            "ramps": track.ramps,
        }
        for key, pieces in spans.items():
            for index, piece in enumerate(pieces):
                near = -_BLAME_WITHIN < track.gap(piece.start, distance) < piece.end - piece.start + _BLAME_WITHIN
                if near and piece.way == way:
                    return key, index
        for index, obstacle in enumerate(track.obstacles):
            if (
                obstacle.hard
                and obstacle.way == way
                and abs(track.gap(obstacle.distance, distance)) < _BLAME_WITHIN / 3
            ):
                return "obstacles", index
        return line_place(track, distance, way)


def _judged(kinds: list[str], mend: str) -> tuple[Literal["error", "warning"], str, str] | None:
    """What the troubles at one spot come to."""
    if "stuck" in kinds:
        return "error", tr("Rivals get stuck here and never finish."), mend
    if kinds.count("rescue") > 1:
        return "error", tr("Rivals get stuck here and need rescuing."), mend
    if "rescue" in kinds:
        return "warning", tr("A rival needed rescuing here."), mend
    if (falls := kinds.count("fall")) >= _MANY_FALLS:
        cause = tr("Rivals fall here {times} times in a lap by {all}.", times=falls, all=_RIDERS)
        return "warning", cause, tr("Shorten the gap or straighten its run-up; or put a rail along the drop.")
    if (blows := kinds.count("hazard")) >= _RIDERS / 2:
        cause = tr("A hazard hits rivals here {times} times in a lap by {all}.", times=blows, all=_RIDERS)
        return "warning", cause, _MENDS["hazards"]()
    if kinds.count("wipeout") >= _RIDERS / 2:
        cause = tr("{some} of {all} rivals wipe out here.", some=kinds.count("wipeout"), all=_RIDERS)
        return "warning", cause, tr("Lower the jump before it, or have it land on a downhill.")
    return None


_MENDS: dict[str | int, Phrase] = {
    "ramps": Phrase("Lower or lengthen the ramp, or give it a faster run-up."),
    "obstacles": Phrase("Move the obstacle, or leave a wider way past it."),
    "gaps": Phrase("Shorten the gap, or give it a longer run-up."),
    "hazards": Phrase("Leave a wider way past the hazard, or lengthen its `period`."),
    **dict.fromkeys(("line", "branches"), Phrase("Ease the slope or the bend, and keep deep snow off steep climbs.")),
}


def full_check(spec: TrackSpec, folder: Path | None = None) -> list[Problem]:
    """The quick check's problems and, unless the track can't be raced at all, those that only riding it shows."""
    try:
        track = Track(spec, "trial", folder=folder)
    except UserError:
        return check(spec, folder=folder)
    problems = check(spec, track)
    # Where stretches overlap, riders meet the other one's rails, and all else follows from that.
    if not any("line" in problem.place for problem in problems):
        problems += TrialRace(track).problems()
    # A way that is broken can't be timed fairly. The paths play no part in that.
    if not any(problem.severity == "error" and problem.place[0] != "decisions" for problem in problems):
        problems += lopsided_forks(track)
    return sorted(problems, key=lambda problem: problem.severity)
