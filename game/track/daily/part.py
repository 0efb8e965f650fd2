"""A part of a track: its shape, what stands on it, and how rivals ride it. Distances count from its start."""

import math
from typing import Any, NamedTuple

from game.track.obstacles import ObstacleKind
from game.track.schema import CoverLook, EdgeKind, EdgeLook, HazardLook

STEPS = 24  # in a full turn
WIDTH = 16.0
_ROUNDING_OFF = 8.0  # the built line cuts a bend by this, over its radius


class Leg(NamedTuple):
    """A straight, or an arc."""

    length: float
    turn: int = 0  # steps to the left
    radius: float = 0.0


def arc(turn: int, radius: float) -> Leg:
    return Leg(abs(turn) * (radius - _ROUNDING_OFF / radius) * math.tau / STEPS, turn, radius)


class Lane(NamedTuple):
    """A waypoint, with the offset of each group."""

    at: float
    best: float
    medium: float
    worst: float
    branch: str = ""


def lanes(offset: float, *places: float, spread: float = 0.0, branch: str = "") -> tuple[Lane, ...]:
    return tuple(Lane(at, offset, offset + spread, offset - spread, branch) for at in places)


class Choice(NamedTuple):
    """A pickup at this offset, and a hard obstacle as far to the other side."""

    at: float
    offset: float
    branch: str = ""
    cooling: bool = False


class Detour(NamedTuple):
    """A branch. Each point is metres ahead of the part's start, to the right of it and above it, and a width."""

    name: str
    leaves: float
    joins: float
    points: tuple[tuple[float, float, float, float], ...]


class Part(NamedTuple):
    name: str
    legs: tuple[Leg, ...]
    pieces: tuple[Any, ...] = ()
    lanes: tuple[Lane, ...] = ()
    choices: tuple[Choice, ...] = ()  # one for each way
    detour: Detour | None = None
    grade: float | None = None  # None to follow the hills
    width: float = WIDTH

    @property
    def length(self) -> float:
        return math.fsum(leg.length for leg in self.legs)


def straight(name: str, length: float, *pieces: Any, **more: Any) -> Part:
    return Part(name, (Leg(length),), pieces, **more)


class Props(NamedTuple):
    """What the parts are made of in one place."""

    hard: ObstacleKind
    easy: ObstacleKind
    edges: tuple[tuple[EdgeKind, EdgeLook], ...]
    cover: CoverLook = "usual"
    bell: HazardLook = "usual"
    ball: HazardLook = "usual"
    train: HazardLook = "usual"
