"""A driver's way round the track: a path picked at each decision point, and the side to keep to at a fork."""

import random
from bisect import bisect_right
from collections.abc import Sequence
from math import inf

from game.ai.field import Field
from game.sim import Race, Rider, events
from game.sim.forking import spread
from game.sim.tuning import PathLikings
from game.track import Branch, Path, Track, Way

_LINING_UP = 45.0  # metres before a fork
_TOO_LATE = 15.0  # and before its nose
_FOR_THE_BRANCH, _FOR_THE_MAIN_LINE = 2.5, -0.6  # toward the branch, from the middle of the two ways


def fork_ahead(track: Track, distance: float) -> Branch | None:
    """The one that a rider here is lining up for, or is in the mouth of."""
    for branch in track.branches:
        if track.gap(distance, branch.leaves) < _LINING_UP and 0 < track.gap(distance, branch.parts) < 10 * _LINING_UP:
            return branch
    return None


def lane_for(track: Track, rider: Rider, way: int, offset: float) -> float:
    """The nearest offset to this one that leads on to that way, if a fork is near."""
    body = rider.body
    if not track.branches or (fork := fork_ahead(track, body.distance)) is None:
        return offset
    middle = spread(track, fork, body.distance) / (-2 if body.way == fork.number else 2)
    toward = fork.side * offset - middle
    toward = max(toward, _FOR_THE_BRANCH) if way == fork.number else min(toward, _FOR_THE_MAIN_LINE)
    return fork.side * (toward + middle)


class Route:
    def __init__(self, race: Race, rider: Rider, chance: random.Random, field: Field, group: str | None = None) -> None:
        self.group = group  # when set, the only group that is picked
        self.branching: bool | None = None  # when set, whether it takes a branch where its group has the choice
        self.likings = PathLikings()
        self.path: Path | None = None
        self.astray = False  # it has missed its way at the last fork
        self._race = race
        self._rider = rider
        self._chance = chance
        self._field = field
        self._taken_at: tuple[int, float] | None = None  # the path's decision point, and where that lap starts
        self.restart()

    @property
    def way(self) -> Way:
        """The one that it is on, or means to take."""
        return self._race.ways[self._rider.body.way or self._wanted]

    def offset_at(self, distance: float) -> float:
        after = bisect_right(self._distances, distance)
        if after == 0 or after == len(self._distances):
            return self._offsets[after - 1 if after else 0]
        start, end = self._distances[after - 1], self._distances[after]
        near = self._offsets[after - 1]
        return near + (self._offsets[after] - near) * (distance - start) / (end - start)

    def at_a_fork(self, offset: float) -> float:
        """Whatever else it is steering for, it keeps to its side."""
        return lane_for(self._race.track, self._rider, self._wanted, offset)

    def follow(self) -> None:
        """Pick a path if the rider has reached a decision point, or is on the wrong way for the one that it has."""
        while self._rider.body.distance >= self._next_at:
            self._decide()
        if self._race.track.branches:
            self._mind_the_way()

    def restart(self) -> None:
        """Take up the route from wherever the rider has been put."""
        self._distances, self._offsets = [self._rider.body.distance], [self._rider.body.offset]
        self._lap, self._point, self._wanted = 0, 0, self._rider.body.way
        self._next_at = self._race.track.decisions[0].distance if self._race.track.decisions else inf

    def take(self, path: Path) -> None:
        """Keep to this path from here, with no more decisions."""
        self._next_at, self._taken_at = inf, None
        self._take(path, 0.0)

    def _decide(self) -> None:
        track, rider = self._race.track, self._rider
        point, lap_start = self._point, self._lap * track.length
        self._point = (point + 1) % len(track.decisions)
        self._lap += self._point == 0
        self._next_at = self._lap * track.length + track.decisions[self._point].distance
        if self._lap and not track.closed:
            self._next_at = inf
        if rider.body.distance < self._next_at and self._pick(point, lap_start):
            self.astray = False

    def _pick(self, point: int, lap_start: float) -> bool:
        race, rider = self._race, self._rider
        offered: Sequence[Path] = race.track.decisions[point].paths
        if (fork := self._committed_at()) is not None:
            offered = [path for path in offered if (path.way == fork.number) == (rider.body.way == fork.number)]
        paths = [path for path in offered if path.group == self.group] or offered
        paths = [path for path in paths if bool(path.way) == self.branching] or paths
        if not paths:
            return False
        liked = [path.odds * getattr(self.likings, path.group) for path in paths]
        path = self._chance.choices(paths, liked if any(liked) else [path.odds for path in paths])[0]
        self._take(path, lap_start)
        self._taken_at = point, lap_start
        if rider.finish_time is None:
            self._field.reports.append(events.ChosePath(race.tick, rider.id, point, path.group))
        return True

    def _take(self, path: Path, lap_start: float) -> None:
        body = self._rider.body
        self.path, self._wanted = path, path.way
        ahead = [(lap_start + at, offset) for at, offset in path.waypoints if lap_start + at > body.distance]
        self._distances = [body.distance, *(distance for distance, _ in ahead)]
        self._offsets = [body.offset, *(offset for _, offset in ahead)]

    def _committed_at(self) -> Branch | None:
        """The fork at which it is too late to change ways."""
        track, distance = self._race.track, self._rider.body.distance
        fork = track.fork_at(distance)
        return fork if fork is not None and fork.parts - _TOO_LATE < track.on_the_lap(distance) < fork.meets else None

    def _mind_the_way(self) -> None:
        body, fork = self._rider.body, self._committed_at()
        if fork is None:
            self.astray = False
        elif (self._wanted == fork.number) != (body.way == fork.number):
            self.astray = self.path is not None
            if not (self.astray and self._taken_at is not None and self._pick(*self._taken_at)):
                self._distances, self._offsets, self._wanted = [body.distance], [0.0], body.way
