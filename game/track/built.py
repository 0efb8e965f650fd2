"""The built track, which collision, drawing and rivals all read."""

import math
import pathlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from game.datafile.mistakes import Mistakes
from game.track.edges import Edges, build_edges
from game.track.forks import Fork, build_forks
from game.track.ground import Gap, Ground, Ramp, build_gap, build_ground, build_zone
from game.track.hazards import Hazard
from game.track.line import CentreLine, build_line
from game.track.misfits import misfits
from game.track.obstacles import OBSTACLES, Capsule, ObstacleKind
from game.track.ride import ride_hash
from game.track.schema import CoverKind, CoverLook, ObstacleSpec, PickupKind, TrackSpec, way_number
from game.track.way import Branch, Vector, Way

_GIFT_SPACING = 330.0


class _OnAWay(Protocol):
    @property
    def branch(self) -> str: ...


Placed = TypeVar("Placed", bound=_OnAWay)


@dataclass(frozen=True)
class Obstacle:
    kind: ObstacleKind
    hard: bool
    distance: float
    offset: float
    position: Vector
    yaw: float  # with its turn
    size: float
    width: float  # across the track, as it is sized and turned
    way: int


@dataclass(frozen=True)
class Pickup:
    kind: PickupKind
    distance: float
    offset: float
    position: Vector  # with its height
    height: float
    way: int


@dataclass(frozen=True)
class Cover:
    kind: CoverKind
    start: float
    end: float
    height: float  # of the ceiling, over the centre line's level
    way: int
    look: CoverLook = "usual"


@dataclass(frozen=True)
class Path:
    group: str
    waypoints: tuple[tuple[float, float], ...]
    odds: float
    way: int = 0


@dataclass(frozen=True)
class Decision:
    distance: float
    paths: tuple[Path, ...]


class Track(Way):
    """The main line, and all that is on every way. Its lists are in the file's order."""

    def __init__(
        self,
        spec: TrackSpec,
        name: str,
        strict: bool = True,
        laid: tuple[CentreLine, Ground] | None = None,
        folder: pathlib.Path | None = None,
    ) -> None:
        """A track that isn't `strict` may be unfit to ride: it is for checking and editing.

        A line and ground that are `laid` already take the place of the spec's line and ramps.
        """
        self.spec = spec
        self.name = name
        self.folder = folder  # where its own models and music are
        self.title = spec.title or name
        self.description = spec.description
        self.theme: str = spec.theme
        self.seed = spec.seed
        self.speeds = spec.speeds
        self.medals = spec.medals
        self.laps = spec.laps if spec.shape == "circuit" else 1

        line = laid[0] if laid else build_line(spec.line, spec.shape == "circuit")
        self.forks = forks = build_forks(line, spec.branches)
        if strict and (mistakes := misfits(spec, line, forks)):
            raise Mistakes(mistakes)
        self._lay_ways(line, forks, laid[1] if laid else None)
        self.covers = [Cover(c.kind, c.at, c.at + c.length, c.height, self._number_of(c), c.look) for c in spec.covers]
        self.hazards = [Hazard(hazard, self.way_named(hazard.branch)) for hazard in spec.hazards]
        self.obstacles = [self._obstacle(obstacle) for obstacle in spec.obstacles]
        pickups = [self._pickup(p.kind, self.way_named(p.branch), p.at, p.offset, p.height) for p in spec.pickups]
        self.pickups = [pickup for pickup in pickups if pickup.kind != "gift"]
        self._placed_gifts = [pickup for pickup in pickups if pickup.kind == "gift"]
        self.decisions = [
            Decision(point.at, tuple(Path(p.group, p.waypoints, p.odds, self._number_of(p)) for p in point.paths))
            for point in sorted(spec.decisions, key=lambda point: point.at)
        ]

    @cached_property
    def ride_hash(self) -> str:
        """Not worked out until it is asked for, as the editor builds a track in every frame of a drag."""
        return ride_hash(self.spec)

    @cached_property
    def gifts(self) -> list[Pickup]:
        return self._placed_gifts or self._usual_gifts()

    @cached_property
    def drums(self) -> list[Hazard]:
        return [hazard for hazard in self.hazards if hazard.kind == "drum"]

    @cached_property
    def cracks(self) -> list[Hazard]:
        return [hazard for hazard in self.hazards if hazard.kind == "crack"]

    @property
    def ways(self) -> list[Way]:
        return [self, *self.branches]

    def way(self, number: int) -> Way:
        """The main line, for a number that no branch has."""
        return self.branches[number - 1] if 0 < number <= len(self.branches) else self

    def way_named(self, branch: str) -> Way:
        return self.way(way_number(self.spec, branch) or 0)

    def fork_at(self, distance: float) -> Branch | None:
        """The branch that runs beside the main line there."""
        distance = self.on_the_lap(distance)
        for branch in self.branches:
            if branch.leaves <= distance <= branch.joins:
                return branch
        return None

    def way_under(self, x: float, y: float, near: float) -> Way:
        """The one whose deck a place on the map is furthest within, at about this distance."""

        def room(way: Way) -> float:
            _, offset, row = way.locate(x, y, near)
            return row.half_width - abs(offset)

        return self if (branch := self.fork_at(near)) is None else max(self, branch, key=room)

    def _number_of(self, piece: _OnAWay) -> int:
        return way_number(self.spec, piece.branch) or 0

    def _on(self, way: int, pieces: Sequence[Placed]) -> list[Placed]:
        return [piece for piece in pieces if self._number_of(piece) == way]

    def _lay_ways(self, line: CentreLine, forks: Sequence[Fork], laid: Ground | None) -> None:
        spec, lines = self.spec, [line, *(fork.line for fork in forks)]
        self.gaps = [build_gap(lines[self._number_of(gap)], gap, self._number_of(gap)) for gap in spec.gaps]
        ramps: list[list[Ramp]] = []
        parts: list[tuple[Ground, Edges, list[Gap]]] = []
        for way, own in enumerate(lines):
            gaps = [gap for gap in self.gaps if gap.way == way]
            ground, raised = (laid, []) if laid else build_ground(own, self._on(way, spec.ramps), gaps, way)
            merged = [(0, forks[way - 1].merged)] if way else [(fork.first_row, fork.main_merged) for fork in forks]
            edges = build_edges(own, self._on(way, spec.edges), self._on(way, spec.covers), gaps, merged)
            parts.append((ground, edges, gaps))
            ramps.append(raised[::-1])
        super().__init__(line, *parts[0], line)
        self.branches = [Branch(self, way, fork, *parts[way]) for way, fork in enumerate(forks, 1)]
        self.ramps = [] if laid else [ramps[self._number_of(ramp)].pop() for ramp in spec.ramps]
        self.zones = [
            build_zone(lines[self._number_of(patch)], patch, self._number_of(patch)) for patch in spec.surfaces
        ]
        for zone in self.zones:
            self.way(zone.way).lay(zone)

    def _obstacle(self, spec: ObstacleSpec) -> Obstacle:
        way, kind, turn = self.way_named(spec.branch), OBSTACLES[spec.kind], math.radians(spec.turn)
        depth = 2 * (kind.body.radius if isinstance(kind.body, Capsule) else kind.body[0].radius)
        width = (kind.width - (kind.width - depth) * (1 - abs(math.cos(turn)))) * spec.size
        place, yaw = way.point(spec.at, spec.offset), way.heading(spec.at) + turn
        return Obstacle(spec.kind, kind.hard, spec.at, spec.offset, place, yaw, spec.size, width, way.number)

    def _pickup(self, kind: PickupKind, way: Way, at: float, offset: float, height: float = 0.0) -> Pickup:
        x, y, _ = way.point(at, offset)
        return Pickup(kind, at, offset, (x, y, way.deck(at, offset) + height), height, way.number)

    def _usual_gifts(self) -> list[Pickup]:
        """For a track that places none: rows across it, evenly spaced, each moved back until nobody is flying."""
        places = []
        rows = max(round(self.length / _GIFT_SPACING), 1)
        for row in range(rows):
            at = (row + 0.55) * self.length / rows
            clear = (
                at - back
                for back in range(0, min(int(at), 120), 5)
                if not any(-8 < self.gap(ramp.start, at - back) < ramp.end - ramp.start + 55 for ramp in self.ramps)
                and not any(-8 < self.gap(gap.start, at - back) < gap.end - gap.start + 20 for gap in self.gaps)
                and not any(abs(self.gap(thing.at, at - back)) < 6 for thing in self.spec.obstacles + self.spec.pickups)
            )
            at = next(clear, at)
            fork = self.fork_at(at)
            for way in (self, fork) if fork is not None and fork.parts < at < fork.meets else (self,):
                spread = min(way.half_width(at) / 6, 1.0)
                places += [self._pickup("gift", way, at, offset * spread) for offset in (-4.5, -1.5, 1.5, 4.5)]
        return places
