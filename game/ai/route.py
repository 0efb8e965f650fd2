"""A driver's way round the track: a path picked at each decision point."""

import random
from bisect import bisect_right
from math import inf

from game.ai.field import Field
from game.sim import Race, Rider, events
from game.sim.tuning import PathLikings
from game.track import Path


class Route:
    def __init__(self, race: Race, rider: Rider, chance: random.Random, field: Field, group: str | None = None) -> None:
        self.group = group  # when set, the only group that is picked
        self.likings = PathLikings()
        self.path: Path | None = None
        self._race = race
        self._rider = rider
        self._chance = chance
        self._field = field
        self._distances = [rider.body.distance]
        self._offsets = [rider.body.offset]
        self._lap, self._point = 0, 0
        self._next_at = race.track.decisions[0].distance if race.track.decisions else inf

    def offset_at(self, distance: float) -> float:
        after = bisect_right(self._distances, distance)
        if after == 0 or after == len(self._distances):
            return self._offsets[after - 1 if after else 0]
        start, end = self._distances[after - 1], self._distances[after]
        near = self._offsets[after - 1]
        return near + (self._offsets[after] - near) * (distance - start) / (end - start)

    def follow(self) -> None:
        """Pick a path if the rider has reached a decision point."""
        while self._rider.body.distance >= self._next_at:
            self._decide()

    def restart(self) -> None:
        """Take up the route from wherever the rider has been put."""
        self._distances, self._offsets = [self._rider.body.distance], [self._rider.body.offset]
        self._lap, self._point = 0, 0
        if self._race.track.decisions:
            self._next_at = self._race.track.decisions[0].distance

    def _decide(self) -> None:
        track, rider = self._race.track, self._rider
        point, lap_start = self._point, self._lap * track.length
        self._point = (point + 1) % len(track.decisions)
        self._lap += self._point == 0
        self._next_at = self._lap * track.length + track.decisions[self._point].distance
        if self._lap and not track.closed:
            self._next_at = inf
        offered = track.decisions[point].paths
        paths = [path for path in offered if path.group == self.group] or offered
        if not paths or rider.body.distance >= self._next_at:
            return
        liked = [path.odds * getattr(self.likings, path.group) for path in paths]
        self.path = self._chance.choices(paths, liked if any(liked) else [path.odds for path in paths])[0]
        ahead = [(lap_start + at, offset) for at, offset in self.path.waypoints if lap_start + at > rider.body.distance]
        self._distances = [rider.body.distance, *(distance for distance, _ in ahead)]
        self._offsets = [rider.body.offset, *(offset for _, offset in ahead)]
        if rider.finish_time is None:
            self._field.reports.append(events.ChosePath(self._race.tick, rider.id, point, self.path.group))
