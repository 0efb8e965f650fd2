"""The idea that a made track is furnished round."""

from typing import NamedTuple

from game.track.looks import ThemeName
from game.track.obstacles import ObstacleKind
from game.track.scenery import SceneryKind
from game.track.schema import CoverKind, EdgeKind, LandKind
from game.workshop.making.fillers import (
    Filler,
    drift,
    half_pipe,
    high_bank,
    ice_sheet,
    icy_apex,
    moguls,
    parade,
    snow_slalom,
    toys,
    whoops,
)
from game.workshop.making.fork_sites import ForkKind
from game.workshop.making.moving import bell, conveyors, snowballs, train

_METRES_PER_ROUND = 1500.0


class Flavour(NamedTuple):
    names: str  # first words for a title
    features: str  # for the description
    themes: tuple[ThemeName, ...]
    hard: tuple[ObstacleKind, ...]
    jumps: tuple[int, ...]  # how many to try for after each choice, in turn; none means a filler
    fillers: tuple[Filler, ...]
    forks: tuple[ForkKind, ...]  # the first is the likeliest
    widths: tuple[float, ...]  # of the stretches that are unlike the rest
    edges: tuple[EdgeKind, EdgeKind]
    land: LandKind
    landmarks: tuple[SceneryKind, ...]
    dressing: SceneryKind
    covers: tuple[CoverKind, ...] = ()
    leaps: int = 0  # that the main line may have
    bank: float = 12.0  # in its tightest bends
    metres_per_jump: float = 750.0  # at most, or another line is drawn


def rounds_of(length: float) -> int:
    """How many times over a track has its flavour's widths, leaps, covers, land and landmarks."""
    return max(round(length / _METRES_PER_ROUND), 1)


FLAVOURS = (
    Flavour(
        "Reindeer Comet Starlight Robin Dasher",
        "little rest between the jumps",
        ("morning", "sunset", "aurora"),
        ("log", "boulder"),
        (2, 1, 0),
        (snowballs, whoops, high_bank, toys, drift),
        forks=("leap", "high road", "shortcut"),
        widths=(24,),
        edges=("snowbank", "fence"),
        land="valley",
        landmarks=("great-tree", "windmill"),
        dressing="christmas-tree",
        leaps=2,
        metres_per_jump=380.0,
    ),
    Flavour(
        "Icicle Frost Crystal Polar Silver",
        "ice where it is least wanted",
        ("glacier", "aurora"),
        ("ice-block", "ice-block", "boulder"),
        (1, 0, 0, 1, 0),
        (ice_sheet, bell, icy_apex, half_pipe, ice_sheet),
        forks=("shortcut", "leap", "high road"),
        widths=(28, 10),
        edges=("wall", "snowbank"),
        land="lake",
        landmarks=("ice-castle", "giant-snowman"),
        dressing="ice-crag",
        covers=("tunnel",),
        leaps=1,
    ),
    Flavour(
        "Chestnut Nutcracker Pinecone Juniper Badger",
        "bumps to rattle the sleigh bells",
        ("morning", "sunset", "glacier"),
        ("boulder", "boulder", "log"),
        (1, 0, 0, 1, 0),
        (whoops, bell, moguls, high_bank, drift),
        forks=("high road", "shortcut", "leap"),
        widths=(10, 22),
        edges=("fence", "snowbank"),
        land="cliff",
        landmarks=("windmill", "great-tree"),
        dressing="cabin",
        covers=("roof",),
        leaps=1,
    ),
    Flavour(
        "Snowdrop Powder Blizzard Ermine Marshmallow",
        "deep drifts to weave through",
        ("morning", "glacier", "aurora"),
        ("log", "log", "boulder"),
        (0, 1, 0, 1),
        (snowballs, snow_slalom, drift, moguls, snowballs),
        forks=("high road", "leap", "shortcut"),
        widths=(30, 24),
        edges=("snowbank", "fence"),
        land="valley",
        landmarks=("giant-snowman", "gingerbread-house"),
        dressing="fir",
    ),
    Flavour(
        "Holly Mistletoe Sugarplum Lantern Gingerbread",
        "plenty to knock over",
        ("sunset", "aurora", "morning"),
        ("log", "boulder", "ice-block"),
        (0, 1, 0, 1, 0),
        (train, parade, conveyors, toys, bell),
        forks=("shortcut", "high road", "leap"),
        widths=(26, 11),
        edges=("fence", "wall"),
        land="lake",
        landmarks=("clock-tower", "gingerbread-house", "great-tree"),
        dressing="chalet",
        covers=("roof", "tunnel"),
    ),
    Flavour(
        "Toboggan Corkscrew Avalanche Eagle Garland",
        "walls of snow to ride",
        ("glacier", "sunset", "morning"),
        ("boulder", "ice-block"),
        (0, 1, 0, 0, 1),
        (half_pipe, high_bank, conveyors, high_bank, train, icy_apex),
        forks=("leap", "shortcut", "high road"),
        widths=(22, 10),
        edges=("wall", "fence"),
        land="cliff",
        landmarks=("ice-castle", "clock-tower"),
        dressing="rock",
        covers=("tunnel",),
        leaps=1,
        bank=22.0,
    ),
)
