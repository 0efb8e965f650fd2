"""The track file's format. docs/tracks.md is its reference."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.datafile import Table
from game.track.obstacles import ObstacleKind
from game.track.surfaces import PatchKind

FORMAT_VERSION = 1
MIN_LENGTH = 100.0
MAX_LENGTH = 20_000.0
MAX_LAPS = 99

Group = Literal["best", "medium", "worst"]
PickupKind = Literal["cane", "wreath", "gift"]
ThemeName = Literal["morning", "sunset", "aurora", "glacier"]
GROUPS: tuple[Group, ...] = get_args(Group)
THEME_NAMES: tuple[ThemeName, ...] = get_args(ThemeName)

Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
Along = Annotated[float, Meta(ge=0, le=MAX_LENGTH)]
Across = Annotated[float, Meta(ge=-9, le=9)]
Breadth = Annotated[float, Meta(ge=2, le=18)]
Pace = Annotated[float, Meta(ge=0.5, le=1.6)]
Seconds = Annotated[float, Meta(gt=0, le=360_000)]


class ControlPoint(Table, frozen=True):
    x: Coordinate
    y: Coordinate
    z: Coordinate = 0.0
    width: Annotated[float, Meta(ge=12, le=18)] = 15.0
    bank: Annotated[float, Meta(ge=0, le=25)] = 0.0


class RampSpec(Table, frozen=True):
    kind: Literal["ramp", "kicker", "tabletop", "moguls", "whoops", "double"]
    at: Along
    length: Annotated[float, Meta(ge=3, le=100)]
    height: Annotated[float, Meta(ge=0.1, le=6)]
    top: Annotated[float, Meta(ge=0, le=60)] = 8.0
    offset: Across = 0.0
    width: Breadth | None = None


class SurfaceSpec(Table, frozen=True):
    kind: PatchKind
    at: Along
    length: Annotated[float, Meta(ge=3, le=1000)]
    offset: Across = 0.0
    width: Breadth | None = None


class ObstacleSpec(Table, frozen=True):
    kind: ObstacleKind
    at: Along
    offset: Across = 0.0


class PickupSpec(Table, frozen=True):
    kind: PickupKind
    at: Along
    offset: Across = 0.0


class PathSpec(Table, frozen=True):
    group: Group
    waypoints: Annotated[tuple[tuple[Along, Across], ...], Meta(min_length=1, max_length=500)]
    odds: Annotated[float, Meta(gt=0, le=1000)] = 1.0
    auto: bool = False  # made by the router, which may replace it


class DecisionSpec(Table, frozen=True):
    at: Along
    paths: Annotated[tuple[PathSpec, ...], Meta(max_length=12)] = ()


class Speeds(Table, frozen=True):
    easy: Pace = 0.85
    normal: Pace = 1.0
    hard: Pace = 1.1


class Medals(Table, frozen=True):
    gold: Seconds | None = None
    silver: Seconds | None = None
    bronze: Seconds | None = None


class TrackSpec(Table, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    line: Annotated[tuple[ControlPoint, ...], Meta(min_length=2, max_length=5000)]
    title: Annotated[str, Meta(max_length=60)] = ""
    description: Annotated[str, Meta(max_length=300)] = ""
    theme: ThemeName = "morning"
    seed: Annotated[int, Meta(ge=0, le=2**32 - 1)] = 1
    shape: Literal["circuit", "point-to-point"] = "circuit"
    laps: Annotated[int, Meta(ge=1, le=MAX_LAPS)] = 3
    ramps: Annotated[tuple[RampSpec, ...], Meta(max_length=1000)] = ()
    surfaces: Annotated[tuple[SurfaceSpec, ...], Meta(max_length=500)] = ()
    obstacles: Annotated[tuple[ObstacleSpec, ...], Meta(max_length=2000)] = ()
    pickups: Annotated[tuple[PickupSpec, ...], Meta(max_length=1000)] = ()
    decisions: Annotated[tuple[DecisionSpec, ...], Meta(max_length=500)] = ()
    speeds: Speeds = Speeds()
    medals: Medals = Medals()
