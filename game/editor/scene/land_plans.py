"""What the land's worker does. It keeps one landscape, and makes the tiles of it that are asked for."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.track import Track
from game.track.schema import FORMAT_VERSION, TrackSpec
from game.view.quality import Quality
from game.view.surfaces import SURFACE_LOOKS
from game.view.themes import Theme, theme_of
from game.view.world.geometry import Cell
from game.view.world.landscape import Landscape
from game.view.world.lightmap import BakedLight
from game.view.world.materials import DECKS
from game.view.world.models import Copies
from game.view.world.tiles import TilePlan

# The editor draws the deck itself, in patterns that can be read from far off.
_DECK = {*DECKS, "ramp_paint", "brink_paint", "start_line"}
_DECK |= {look.shader for look in SURFACE_LOOKS.values()}
_UNSEEN = "version title description author music tune ambience laps medals speeds obstacles pickups decisions"


class Site(NamedTuple):
    """All that the land depends on."""

    spec: TrackSpec
    folder: Path | None
    quality: Quality

    @classmethod
    def of(cls, spec: TrackSpec, folder: Path | None, quality: Quality) -> "Site":
        blank = TrackSpec(FORMAT_VERSION, spec.line)
        return cls(replace(spec, **{name: getattr(blank, name) for name in _UNSEEN.split()}), folder, quality)


class Survey(NamedTuple):
    theme: Theme
    cells: list[Cell]
    open_light: BakedLight
    gates: Copies
    placed: list[Copies]


def survey(site: Site) -> Survey:
    theme, landscape = _landscape(site)
    return Survey(theme, list(landscape.tile_numbers), landscape.open_light, landscape.gates, landscape.apart)


def plan_tiles(site: Site, cells: list[Cell]) -> list[TilePlan]:
    plans = map(_landscape(site)[1].tile, cells)
    return [plan._replace(parts=[part for part in plan.parts if not _is_deck(part.material)]) for plan in plans]


def _is_deck(material: str) -> bool:
    return material.partition(":")[0] in _DECK


@lru_cache(maxsize=1)
def _landscape(site: Site) -> tuple[Theme, Landscape]:
    track = Track(site.spec, "", strict=False, folder=site.folder)
    return theme_of(track), Landscape(track, theme_of(track), site.quality)
