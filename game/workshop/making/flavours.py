"""The idea that a made track is furnished round."""

from typing import NamedTuple

from game.track.obstacles import ObstacleKind
from game.track.schema import ThemeName
from game.workshop.making.fillers import Filler, drift, ice_sheet, icy_apex, moguls, parade, snow_slalom, toys, whoops


class Flavour(NamedTuple):
    names: str  # first words for a title
    features: str  # for the description
    themes: tuple[ThemeName, ...]
    hard: tuple[ObstacleKind, ...]
    jumps: tuple[int, ...]  # how many to try for after each choice, in turn; none means a filler
    fillers: tuple[Filler, ...]


FLAVOURS = (
    Flavour(
        "Reindeer Comet Starlight Robin Dasher",
        "little rest between them",
        ("morning", "sunset", "aurora"),
        ("log", "boulder"),
        (2, 1, 1),
        (whoops, toys, drift),
    ),
    Flavour(
        "Icicle Frost Crystal Polar Silver",
        "ice where it is least wanted",
        ("glacier", "aurora"),
        ("ice-block", "ice-block", "boulder"),
        (1, 0, 1, 0, 0),
        (ice_sheet, icy_apex, ice_sheet, toys),
    ),
    Flavour(
        "Chestnut Nutcracker Pinecone Juniper Badger",
        "bumps to rattle the sleigh bells",
        ("morning", "sunset", "glacier"),
        ("boulder", "boulder", "log"),
        (1, 0, 1, 0, 0),
        (whoops, moguls, drift, moguls),
    ),
    Flavour(
        "Snowdrop Powder Blizzard Ermine Marshmallow",
        "deep drifts to weave through",
        ("morning", "glacier", "aurora"),
        ("log", "log", "boulder"),
        (1, 0),
        (snow_slalom, drift, moguls, snow_slalom),
    ),
    Flavour(
        "Holly Mistletoe Sugarplum Lantern Gingerbread",
        "plenty to knock over",
        ("sunset", "aurora", "morning"),
        ("log", "boulder", "ice-block"),
        (1, 0, 1),
        (parade, toys, ice_sheet, parade, whoops),
    ),
)
