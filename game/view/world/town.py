"""The roofs all round a deck that runs across a town, and the lamps in the streets that it leaps."""

from collections.abc import Iterator

import numpy as np

from game.view.themes import Colour
from game.view.world.dressing import tints_for
from game.view.world.geometry import Flags, apart, runs_of, spread, stacked
from game.view.world.land import Land
from game.view.world.models import Copies, copies_of
from game.view.world.noise import Floats
from game.view.world.roads import Road, sides_of

# Each has its origin at the level of its eaves. The last is plain, for the distance.
TOWN_MODELS = ("town/gable", "town/dormers", "town/steps", "town/distant")
FRONTAGE = 8.0
_RIDGE = 4.6  # metres over the eaves
_RANKS = {-1: (9.5, 22, 37, 55, 76, 100), 1: (8.5, 21, 38, 60)}  # metres beyond each edge
_MODELLED, _PLAIN = 25.0, 30.0


def build_town(land: Land, clearings: Floats, tints: tuple[Colour, ...], frugal: bool) -> Iterator[Copies]:
    plots = [plot for road in land.roads for plot in _plots(road, frugal)]
    if not plots:
        return
    table = np.vstack(plots)
    table = table[np.argsort(table[:, 4], kind="stable")]
    table = table[_is_free(land, table, clearings)]
    x, y, level, yaws, out, scales = table[apart(table[:, 0], table[:, 1], 0.44 * FRONTAGE * table[:, 5])].T
    random = np.random.default_rng(len(x))
    # Each is low enough for those behind it to show, and on the camera's side for the deck to.
    eaves = level + random.uniform(-3.6, 1.2, len(x)) + 0.012 * out
    sunk = level - _RIDGE * scales - random.uniform(0.6, 2.6, len(x))
    eaves = np.maximum(np.where(land.sample(land.from_camera, x, y) < 3, sunk, eaves), land.height(x, y) + 2.5)
    kinds, rows = random.integers(len(TOWN_MODELS) - 1, size=len(x)), stacked(x, y, eaves, yaws, scales, 0.0)
    plain = out > _PLAIN * (1 if frugal else 2)
    rows[plain, 3] += np.pi / 2 * (kinds[plain] == 1)
    kinds[plain] = len(TOWN_MODELS) - 1
    rows = np.hstack([rows, tints_for(TOWN_MODELS[0], tints, len(x), random)])
    for kind, model in enumerate(TOWN_MODELS):
        for remote in (False, True):
            if (chosen := (kinds == kind) & ((out > _MODELLED) == remote)).any():
                yield copies_of(model, rows[chosen], remote)
    yield from _street_lamps(land)


def _plots(road: Road, frugal: bool) -> Iterator[Floats]:
    """Rows of x, y, the deck's level, a yaw, metres out and a scale. A gap's street runs on between them."""
    street = spread(road.pit, 3)
    for section, rows in road.land:
        for side in sides_of(section.side) if section.kind == "town" and len(rows) > 1 else ():
            for out in _RANKS[side][: -1 if frugal else None]:
                scale = 1 + out / 260
                places, nearest = road.stations(rows, side, out, FRONTAGE * scale * (1.02 + out / 400))
                yaws = road.line.headings[nearest] + side * np.pi / 2
                plots = stacked(places[:, 0], places[:, 1], road.line.points[nearest, 2], yaws, out, scale)
                yield plots[~street[nearest] | (out > 40)]


def _is_free(land: Land, plots: Floats, clearings: Floats) -> Flags:
    x, y, _, _, out, _ = plots.T
    free = land.sample(land.from_deck, x, y) > np.minimum(0.8 * out, 14)
    free &= land.sample(land.from_rail, x, y) > 14
    for east, north, radius, _ in clearings[clearings[:, 2] > 2].tolist():
        free &= np.hypot(x - east, y - north) > radius + 0.55 * FRONTAGE
    return np.asarray(free)


def _street_lamps(land: Land) -> Iterator[Copies]:
    for road in land.roads:
        for gap in runs_of(road.pit & road.town):
            row = gap[len(gap) // 2, None]
            x, y, _ = (road.line.points[row] + np.arange(-32, 24, 9)[:, None] * road.outward(row, 1)).T
            yield copies_of("lamp-post", stacked(x, y, land.height(x, y), 0.0, 1.4, 0.0, 1.0, 1.0, 1.0))
