"""What round a rider the cameras must allow for: a fork, a ceiling, and ground that rises on their side."""

import math

from game.sim import RiderView
from game.track import Track, Way
from game.track.way import Branch
from game.view.camera.spring import Spring
from game.view.poses import turn_between

_SLIGHT_BANK = math.radians(3)
_OVERLOOKED_RIM, _STEEPEST_RIM = math.radians(8), math.radians(27)
_FORK_SEEN_FROM = 45.0  # metres before it leaves
_COVER_BEHIND, _COVER_AHEAD = 16.0, 6.0  # metres, with a second's riding on top of those ahead


class Surroundings:
    def __init__(self, track: Track, rider: RiderView) -> None:
        self._track, way = track, track.way(rider.way)
        self._walls = [ramp for ramp in track.ramps if ramp.kind in ("half-pipe", "high-bank")]
        self._fork: Branch | None = None
        self._on_branch = Spring(float(rider.way > 0), 0.45)  # how far the camera looks along it, not the main line
        self.forking = Spring(0.0, 0.8)  # 1 while there is a choice of ways
        self.bank = Spring(self._bank_at(way, rider.distance, rider.offset), 0.3)  # how steeply it rises to the right
        ceiling = self._ceiling_near(way, rider.distance, 0.0)
        self.sheltered = Spring(float(ceiling is not None), 0.4)  # 1 under a cover
        self.headroom = Spring(ceiling or 0.0, 0.3)  # from the centre line's level

    def step(self, rider: RiderView, speed: float) -> None:
        """`speed` is in distance a second."""
        way, at = self._track.way(rider.way), rider.distance
        self.bank.follow(max(self._bank_at(way, at + speed * ahead, rider.offset) for ahead in (0.0, 0.5)))
        if self._track.branches:
            self._follow_fork(rider)
        if self._track.covers:
            ceiling = self._ceiling_near(way, at, speed)
            if ceiling is not None and self.sheltered.value < 0.01:
                self.headroom.shift(ceiling - self.headroom.value)
            self.headroom.follow(ceiling or self.headroom.value)
            self.sheltered.follow(float(ceiling is not None))

    def heading(self, distance: float) -> float:
        """Between the two ways of a fork until one is taken."""
        main = self._track.heading(distance)
        if self._fork is None:
            return main
        share, branch = self._on_branch.value, self._fork.heading(distance)
        if share < 0.5:
            return main + turn_between(main, branch) * share
        return branch + turn_between(branch, main) * (1 - share)

    def _follow_fork(self, rider: RiderView) -> None:
        track = self._track
        self._fork = fork = track.fork_at(rider.distance) or track.fork_at(rider.distance + _FORK_SEEN_FROM)
        left = 0.0 if fork is None else track.gap(rider.distance, fork.parts)  # until they part
        choosing = fork is not None and 0 < left < fork.parts - fork.leaves + _FORK_SEEN_FROM + 1
        undecided = fork is not None and choosing and left > (fork.parts - fork.leaves) / 2
        self._on_branch.follow(0.5 if undecided else float(rider.way > 0))
        self.forking.follow(float(choosing))

    def _bank_at(self, way: Way, distance: float, offset: float) -> float:
        bank = max(-way.bank(distance) - _SLIGHT_BANK, 0.0)
        for wall in self._walls:
            if way.has(wall.way, wall.start) and 0 < way.on_the_lap(distance - wall.start) < wall.end - wall.start:
                rail = way.half_width(distance)
                offset = min(offset, rail - 2)
                rim = math.atan2(way.deck(distance, rail) - way.deck(distance, offset), rail - offset)
                return max(bank, min(rim - _OVERLOOKED_RIM, _STEEPEST_RIM))
        return bank

    def _ceiling_near(self, way: Way, distance: float, speed: float) -> float | None:
        heights = [
            cover.height
            for cover in self._track.covers
            if way.has(cover.way, cover.start)
            and 0
            < way.on_the_lap(distance + _COVER_AHEAD + speed - cover.start)
            < cover.end - cover.start + _COVER_AHEAD + speed + _COVER_BEHIND
        ]
        return min(heights, default=None)
