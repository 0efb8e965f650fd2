"""How the two ways of a fork compare, found by having stand-ins of different skill ride both."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from game.ai import Field, RouteDriver, make_stand_in
from game.ai.assist import steer_to
from game.sim import TICK, TICK_RATE, Controls, Race, Rider, default_tuning
from game.sim.rider import LENGTH
from game.track import Branch, Gap, Path, Ramp, Track, Way
from game.workshop.arcs import lone_rider
from game.workshop.jumps import approach_speed
from game.workshop.lanes import LaneFinder
from game.workshop.sections import section_between

Verdict = Literal["never", "always", "fair"]

RIDERS = ("cruise", "expert", "casual")
_BEFORE, _AFTER = 40.0, 25.0  # the fork and the join
# A way is clearly the quicker by this many seconds, and this share of the other's time.
_CLEAR_SECONDS, _CLEAR_SHARE = 0.5, 0.04
_SLOWEST, _SPARE_SECONDS = 5.0, 10.0  # at which a ride is given up
_AIM_AHEAD = 0.4


@dataclass(frozen=True)
class ForkTimes:
    """Seconds, for each stand-in, from before the fork to after the join."""

    main: dict[str, float]
    branch: dict[str, float]
    extras: int  # the coolers and gifts that the branch has more of, whose worth shows only later

    @property
    def gains(self) -> dict[str, float]:
        """What the branch saves."""
        return {name: self.main[name] - self.branch[name] for name in self.main}

    @property
    def verdict(self) -> Verdict:
        """When the branch is worth taking."""
        margins = [max(_CLEAR_SECONDS, _CLEAR_SHARE * seconds) for seconds in self.main.values()]
        clear = [gain / margin for gain, margin in zip(self.gains.values(), margins, strict=True)]
        if min(clear) > 1 and self.extras >= 0:
            return "always"
        return "never" if max(clear) < -1 and self.extras <= 0 else "fair"


class _Cruiser(RouteDriver):
    """Holds the throttle and steers, and does nothing else."""

    def controls(self) -> Controls:
        body, route = self.rider.body, self.route
        lane = route.at_a_fork(route.offset_at(body.distance + body.speed * _AIM_AHEAD))
        return Controls(steer_to(self.race, self.rider, lane, _AIM_AHEAD), throttle=True)


def fork_times(track: Track, way: int, riders: Sequence[str] = RIDERS, until_fair: bool = False) -> ForkTimes:
    """Each follows the best line that the router finds, so the track's own paths make no difference."""
    branch = track.branches[way - 1]
    start, end = _clear_ends(track, branch)
    paths = [_best_line(track, each, start, end) for each in (track, branch)]
    times = ForkTimes({}, {}, _extras(track, branch, way) - _extras(track, branch, 0))
    for name in riders:
        times.main[name], times.branch[name] = (_ride(track, name, path, start, end) for path in paths)
        if until_fair and times.verdict == "fair":
            break
    return times


def _clear_ends(track: Track, branch: Branch) -> tuple[float, float]:
    """Short of any jump, gap or other fork."""
    pieces: list[Ramp | Gap] = [*track.ramps, *track.gaps]
    spans = [(piece.start - LENGTH, piece.end + LENGTH) for piece in pieces if not branch.spans(piece.start)]
    spans += [(other.leaves, other.joins) for other in track.branches if other is not branch]
    start = max(branch.leaves - _BEFORE, *(end for begin, end in spans if begin < branch.leaves), 0.0)
    end = min(branch.joins + _AFTER, *(begin for begin, _ in spans if begin > branch.leaves), track.length)
    return min(start, branch.leaves), max(end, branch.joins)


def _best_line(track: Track, way: Way, start: float, end: float) -> Path:
    finder = LaneFinder(section_between(track, start, end).by(way))
    found = finder.path("best", "reward", [0.0]) or finder.path("best", "neither", [0.0])
    assert found is not None
    return Path(found.group, found.waypoints, found.odds, way.number)


def _extras(track: Track, fork: Branch, way: int) -> int:
    spec, surfaces = track.spec, default_tuning().surfaces
    found = [(p.at, p.branch, p.kind == "gift") for p in spec.pickups if p.kind != "cane"]
    found += [(patch.at, patch.branch, False) for patch in spec.surfaces if surfaces[patch.kind].cools]
    return len(
        {gift for at, name, gift in found if fork.parts < at < fork.meets and track.way_named(name).number == way}
    )


def _ride(track: Track, name: str, path: Path, start: float, end: float) -> float:
    race, rider = lone_rider(track, start, 0.0, approach_speed(track, start, "throttle"))
    rider.engine.heat = race.tuning.heat.warm
    driver = _driver(name, race, rider)
    driver.route.take(path)
    most = ((end - start) * max(track.way(path.way).line.scales) / _SLOWEST + _SPARE_SECONDS) * TICK_RATE
    while rider.body.distance < end and race.tick < most:
        race.step([driver.controls()])
    return race.tick * TICK


def _driver(name: str, race: Race, rider: Rider) -> RouteDriver:
    if name == "cruise":
        return _Cruiser(race, rider, random.Random(1), Field(), None)
    driver = make_stand_in(name, race, rider, 1, Field())
    assert isinstance(driver, RouteDriver)
    return driver
