"""What a track's seeded scenery is made of: its own `[dressing]`, and its theme's for the rest."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from game.datafile.tables import stated
from game.track import Track
from game.view.themes import Colour, Theme, colour
from game.view.world.models import TINTED, scenery_model
from game.view.world.noise import Floats
from game.view.world.usual_dressing import USUAL_DRESSING

WALLS = tuple(map(colour, ("#C8503F", "#D99A55", "#A9683F", "#4F8F9C", "#E6C27A", "#B5563F")))
COATS = tuple(map(colour, ("#D9605A", "#4F9F78", "#5B86CF", "#E8B650", "#A273C4", "#E58A55")))
_FLOORS = ("wrapping", "carpet", "boards", "parquet", "flags", "cobbles")
_COLOURED = 0.15  # the spread of red, green and blue over which a `tinted` part has a colour of its own


@dataclass(frozen=True)
class Dress:
    """Its keys are those of `[dressing]`, and `ice`."""

    woods: tuple[str, ...] = ()
    houses: tuple[str, ...] = ()
    litter: tuple[str, ...] = ()
    forest: float = 0.0
    villages: float = 0.0
    clutter: float = 1.0
    strings: str = "none"
    fences: bool = False
    crowds: bool = True
    tints: tuple[Colour, ...] = WALLS
    ice: bool = False  # arches, crags and ponds


def dress_of(track: Track, theme: Theme) -> Dress:
    own = {key: value for key, value in stated(track.spec.dressing).items() if key in Dress.__annotations__}
    if "tints" in own:
        own["tints"] = tuple(map(colour, own["tints"]))
    # Kinds that are named are wanted, even where the theme has none.
    usual = Dress(forest=theme.forest or 0.5 * ("woods" in own), villages=theme.villages)
    if not theme.indoors:
        usual = replace(
            usual,
            woods=("fir",),
            houses=("cabin", "chalet"),
            litter=("sapling", "ice-crag", "ice-crag", "rock") if theme.ice else ("sapling",) * 3 + ("rock",),
            strings="lights" if theme.string_lights else "bunting" if theme.bunting else "none",
            fences=True,
            ice=theme.ice and "woods" not in own,
        )
    return replace(usual, **USUAL_DRESSING.get(theme.name, {}) | own)


def swell_of(theme: Theme) -> float:
    """How high the land's hills and drifts are, as a share of those in snow."""
    return 0.0 if theme.ground in _FLOORS else 0.3 if theme.ground == "pack-ice" else 1.0


def tints_for(model: str, palette: tuple[Colour, ...], count: int, random: np.random.Generator) -> Floats:
    """No two running are the same. What has a colour of its own, as a fir's needles do, only varies a little."""
    if _has_its_own_colour(model):
        return np.asarray(random.uniform(0.82, 1, (count, 1)) * random.uniform([0.8, 0.96, 0.84], 1, (count, 3)))
    return np.take(palette, random.integers(1, max(len(palette), 2), count).cumsum(), axis=0, mode="wrap")


@cache
def _has_its_own_colour(model: str) -> bool:
    tinted = np.concatenate([part.colours[part.materials == TINTED] for part in scenery_model(model).values()])
    return bool(len(tinted) and np.ptp(tinted, axis=1).mean() > _COLOURED)
