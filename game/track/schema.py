"""The track file's format. docs/tracks.md is its reference."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, structs

from game.datafile import Table
from game.track.looks import GroundKind, PavingKind, ThemeName
from game.track.obstacles import ObstacleKind
from game.track.scenery import DressingKind, SceneryKind
from game.track.soundscape import AmbienceName, TuneName
from game.track.surfaces import PatchKind

FORMAT_VERSION = 2
MIN_LENGTH = 100.0
MAX_LENGTH = 20_000.0
MAX_LAPS = 99
LONGEST_TITLE = 60
MIN_WIDTH, MAX_WIDTH = 8.0, 30.0

Group = Literal["best", "medium", "worst"]
PickupKind = Literal["cane", "wreath", "gift"]
RampKind = Literal["ramp", "kicker", "tabletop", "moguls", "whoops", "double", "landing", "half-pipe", "high-bank"]
EdgeKind = Literal["rail", "snowbank", "wall", "fence", "drop"]
CoverKind = Literal["tunnel", "roof"]
LandKind = Literal["valley", "cliff", "lake", "town", "air"]
EdgeLook = Literal[
    "usual", "stone", "brick", "ice", "rock", "timber", "hedge", "bales", "blocks", "books", "wafer", "hoarding",
    "iron", "rope", "candy", "kerb", "tinsel", "paddock", "none",
]  # fmt: skip
CoverLook = Literal["usual", "stone", "brick", "ice", "rock", "timber", "log", "wafer", "blocks", "none"]
Footing = Literal["usual", "deck", "land"]
Strings = Literal["bunting", "lights", "none"]
HazardKind = Literal["train", "snowball", "bell", "conveyor", "drum", "crack", "gust", "avalanche"]
HazardLook = Literal[
    "usual", "train", "toy", "bell", "bauble", "icicle", "lantern", "snowball", "gumdrop", "boulder", "ball"
]
Side = Literal["both", "left", "right"]
Direction = Literal["usual", "forward", "backward", "left", "right"]
EDGE_KINDS: tuple[EdgeKind, ...] = get_args(EdgeKind)
HAZARD_KINDS: tuple[HazardKind, ...] = get_args(HazardKind)
GROUPS: tuple[Group, ...] = get_args(Group)

Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
Along = Annotated[float, Meta(ge=0, le=MAX_LENGTH)]
Across = Annotated[float, Meta(ge=-MAX_WIDTH / 2, le=MAX_WIDTH / 2)]
Breadth = Annotated[float, Meta(ge=2, le=MAX_WIDTH)]
Stretch = Annotated[float, Meta(ge=3, le=MAX_LENGTH)]
Turn = Annotated[float, Meta(ge=-360, le=360)]  # degrees to the left
BranchName = Annotated[str, Meta(max_length=30)]  # empty for the main line
AssetPath = Annotated[str, Meta(max_length=200)]  # from the track's folder
Colour = Annotated[str, Meta(pattern="^#?[0-9a-fA-F]{6}$")]
Kinds = Annotated[tuple[DressingKind, ...], Meta(max_length=12)]
Pace = Annotated[float, Meta(ge=0.5, le=1.6)]
Seconds = Annotated[float, Meta(gt=0, le=360_000)]


class ControlPoint(Table, frozen=True):
    x: Coordinate
    y: Coordinate
    z: Coordinate = 0.0
    width: Annotated[float, Meta(ge=MIN_WIDTH, le=MAX_WIDTH)] = 15.0
    bank: Annotated[float, Meta(ge=0, le=35)] = 0.0


class BranchSpec(Table, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=30)]
    leaves: Along
    joins: Along
    line: Annotated[tuple[ControlPoint, ...], Meta(min_length=1, max_length=500)]


class RampSpec(Table, frozen=True):
    kind: RampKind
    at: Along
    length: Annotated[float, Meta(ge=3, le=300)]
    height: Annotated[float, Meta(ge=0.1, le=6)]
    top: Annotated[float, Meta(ge=0, le=60)] = 8.0
    offset: Across = 0.0
    width: Breadth | None = None
    branch: BranchName = ""


class GapSpec(Table, frozen=True):
    at: Along
    length: Annotated[float, Meta(ge=3, le=100)]
    branch: BranchName = ""


class EdgeSpec(Table, frozen=True):
    kind: EdgeKind
    at: Along
    length: Stretch
    side: Side = "both"
    branch: BranchName = ""
    look: EdgeLook = "usual"


class CoverSpec(Table, frozen=True):
    kind: CoverKind
    at: Along
    length: Annotated[float, Meta(ge=3, le=2000)]
    height: Annotated[float, Meta(ge=5, le=20)] = 7.0
    branch: BranchName = ""
    look: CoverLook = "usual"


class LandSpec(Table, frozen=True):
    kind: LandKind
    at: Along
    length: Stretch
    side: Side = "both"
    branch: BranchName = ""
    height: Annotated[float, Meta(ge=6, le=60)] | None = None  # how deep or high, in place of its kind's usual


class PavingSpec(Table, frozen=True):
    kind: PavingKind
    at: Along
    length: Stretch
    branch: BranchName = ""


class HazardSpec(Table, frozen=True):
    """What is left out takes its kind's usual value, from hazards.py."""

    kind: HazardKind
    at: Along
    offset: Across = 0.0
    length: Annotated[float, Meta(ge=3, le=MAX_LENGTH)] | None = None
    width: Breadth | None = None
    period: Annotated[float, Meta(ge=2, le=300)] | None = None
    phase: Annotated[float, Meta(ge=0, le=1)] = 0.0
    direction: Direction = "usual"
    speed: Annotated[float, Meta(ge=2, le=30)] | None = None
    branch: BranchName = ""
    look: HazardLook = "usual"


class ScenerySpec(Table, frozen=True):
    kind: SceneryKind
    at: Along
    offset: Annotated[float, Meta(ge=-300, le=300)] = 0.0
    size: Annotated[float, Meta(ge=0.1, le=10)] = 1.0
    turn: Turn = 0.0
    height: Annotated[float, Meta(ge=-50, le=100)] = 0.0
    file: AssetPath = ""
    branch: BranchName = ""
    length: Along = 0.0  # of a row of copies
    every: Annotated[float, Meta(ge=1, le=500)] = 10.0
    scatter: Annotated[float, Meta(ge=0, le=150)] = 0.0
    on: Footing = "usual"
    tint: Colour | None = None


class SurfaceSpec(Table, frozen=True):
    kind: PatchKind
    at: Along
    length: Annotated[float, Meta(ge=3, le=1000)]
    offset: Across = 0.0
    width: Breadth | None = None
    branch: BranchName = ""


class ObstacleSpec(Table, frozen=True):
    kind: ObstacleKind
    at: Along
    offset: Across = 0.0
    size: Annotated[float, Meta(ge=0.5, le=2.5)] = 1.0
    turn: Turn = 0.0
    branch: BranchName = ""


class PickupSpec(Table, frozen=True):
    kind: PickupKind
    at: Along
    offset: Across = 0.0
    height: Annotated[float, Meta(ge=0, le=15)] = 0.0
    branch: BranchName = ""


class PathSpec(Table, frozen=True):
    group: Group
    waypoints: Annotated[tuple[tuple[Along, Across], ...], Meta(min_length=1, max_length=500)]
    odds: Annotated[float, Meta(gt=0, le=1000)] = 1.0
    auto: bool = False  # made by the router, which may replace it
    branch: BranchName = ""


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


class Colours(Table, frozen=True):
    """Each takes the place of the theme's."""

    sky: Colour | None = None
    horizon: Colour | None = None
    sunlit: Colour | None = None
    shade: Colour | None = None
    fog: Colour | None = None
    rail: Colour | None = None
    stripe: Colour | None = None
    ramp: Colour | None = None
    timber: Colour | None = None
    rock: Colour | None = None


class Dressing(Table, frozen=True):
    """Each takes the place of the theme's."""

    ground: GroundKind | None = None
    paving: PavingKind | None = None
    snowfall: Annotated[float, Meta(ge=0, le=3)] | None = None
    haze: Annotated[float, Meta(ge=0.5, le=3)] | None = None
    sun: Turn | None = None
    woods: Kinds | None = None
    houses: Kinds | None = None
    litter: Kinds | None = None
    forest: Annotated[float, Meta(ge=0, le=1)] | None = None
    villages: Annotated[float, Meta(ge=0, le=30)] | None = None
    clutter: Annotated[float, Meta(ge=0, le=4)] | None = None
    strings: Strings | None = None
    fences: bool | None = None
    crowds: bool | None = None
    tints: Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=12)] | None = None


class TrackSpec(Table, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    line: Annotated[tuple[ControlPoint, ...], Meta(min_length=2, max_length=5000)]
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    description: Annotated[str, Meta(max_length=300)] = ""
    author: Annotated[str, Meta(max_length=60)] = ""
    theme: ThemeName = "morning"
    music: AssetPath = ""
    tune: TuneName = ""
    ambience: AmbienceName = ""
    seed: Annotated[int, Meta(ge=0, le=2**32 - 1)] = 1
    shape: Literal["circuit", "point-to-point"] = "circuit"
    laps: Annotated[int, Meta(ge=1, le=MAX_LAPS)] = 3
    branches: Annotated[tuple[BranchSpec, ...], Meta(max_length=24)] = ()
    ramps: Annotated[tuple[RampSpec, ...], Meta(max_length=1000)] = ()
    gaps: Annotated[tuple[GapSpec, ...], Meta(max_length=200)] = ()
    surfaces: Annotated[tuple[SurfaceSpec, ...], Meta(max_length=500)] = ()
    obstacles: Annotated[tuple[ObstacleSpec, ...], Meta(max_length=2000)] = ()
    pickups: Annotated[tuple[PickupSpec, ...], Meta(max_length=1000)] = ()
    hazards: Annotated[tuple[HazardSpec, ...], Meta(max_length=200)] = ()
    edges: Annotated[tuple[EdgeSpec, ...], Meta(max_length=500)] = ()
    covers: Annotated[tuple[CoverSpec, ...], Meta(max_length=200)] = ()
    land: Annotated[tuple[LandSpec, ...], Meta(max_length=200)] = ()
    paving: Annotated[tuple[PavingSpec, ...], Meta(max_length=200)] = ()
    scenery: Annotated[tuple[ScenerySpec, ...], Meta(max_length=1000)] = ()
    decisions: Annotated[tuple[DecisionSpec, ...], Meta(max_length=500)] = ()
    colours: Colours = Colours()
    dressing: Dressing = Dressing()
    speeds: Speeds = Speeds()
    medals: Medals = Medals()


# The lists whose items have an `at` and a `branch`.
PLACED = (
    "ramps", "gaps", "surfaces", "obstacles", "pickups", "hazards", "edges", "covers", "land", "scenery", "paving",
)  # fmt: skip
BY_DISTANCE = ("edges", "covers", "land", "scenery", "paving")  # their lengths are along the line, not metres ridden


def way_number(spec: TrackSpec, branch: str) -> int | None:
    """0 for the main line, and None for a name that no branch has. Letter case and stray spaces don't matter."""
    if not (wanted := branch.strip().casefold()):
        return 0
    return next((n for n, other in enumerate(spec.branches, 1) if other.name.strip().casefold() == wanted), None)


def with_version(spec: TrackSpec) -> TrackSpec:
    """A track stays at version 1 until it outgrows it, so that an older game can still open it."""
    return spec if spec.version > 1 or _fits_version_1(spec) else structs.replace(spec, version=FORMAT_VERSION)


def _fits_version_1(spec: TrackSpec) -> bool:
    lists = spec.branches, spec.gaps, spec.hazards, spec.edges, spec.covers, spec.land, spec.scenery, spec.paving
    strips: list[RampSpec | SurfaceSpec] = [*spec.ramps, *spec.surfaces]
    paths = [path for point in spec.decisions for path in point.paths]
    pieces: list[RampSpec | SurfaceSpec | ObstacleSpec | PickupSpec] = [*strips, *spec.obstacles, *spec.pickups]
    return (
        not (any(lists) or spec.author or spec.music or spec.colours != Colours())
        and not (spec.tune or spec.ambience)
        and spec.dressing == Dressing()
        and spec.theme in get_args(ThemeName)[:4]
        and all(12 <= point.width <= 18 and point.bank <= 25 for point in spec.line)
        and all(ramp.kind in get_args(RampKind)[:6] and ramp.length <= 100 for ramp in spec.ramps)
        and all((strip.width or 0) <= 18 for strip in strips)
        and all(abs(piece.offset) <= 9 and not piece.branch for piece in pieces)
        and all(obstacle.kind in get_args(ObstacleKind)[:6] for obstacle in spec.obstacles)
        and all(obstacle.size == 1 and not obstacle.turn for obstacle in spec.obstacles)
        and not any(pickup.height for pickup in spec.pickups)
        and all(not path.branch and all(abs(offset) <= 9 for _, offset in path.waypoints) for path in paths)
    )
