"""The woods, of firs or of whatever else the dressing names."""

from collections.abc import Iterator

import numpy as np

from game.track.scenery import SCENERY, model_of
from game.view.quality import Quality
from game.view.world.dressing import Dress, tints_for
from game.view.world.geometry import Flags, apart, stacked
from game.view.world.grid import CELL
from game.view.world.land import Land
from game.view.world.models import Copies, copies_of, scenery_model
from game.view.world.noise import Floats, smoothstep

FIRS = {"fir": 0.45, "fir-slim": 0.3, "fir-laden": 0.25}
_FOREST_DEPTH = 150.0
_RUGGED_WOODS = 0.3
_FIR_RADIUS = 2.5
_TURNS = 8  # few, as each has a shadow to be worked out


def plant_woods(
    land: Land, dress: Dress, taken: Floats, quality: Quality, random: np.random.Generator
) -> Iterator[Copies]:
    if not (dress.woods and dress.forest):
        return
    x, y, out = _places(land, dress.forest, random)
    models, shares, radii = zip(*_species(dress.woods), strict=True)
    kinds = random.choice(len(models), len(x), p=shares)
    scales = random.uniform(0.68, 1.2, len(x)) * np.interp(out, [6, 20, 100], [0.82, 1.0, 1.3])
    rooms = np.array(radii)[kinds] * scales
    # Far woods are thinner, and those of whole models more so than those of cut-outs.
    painted = np.array([any(name.startswith("tier-") for name in scenery_model(model)) for model in models])[kinds]
    thinnest = np.where(painted, 1.0, 0.5) * (0.5 if quality.frugal else 1.0)
    keep = random.random(len(x)) < 1 + (thinnest - 1) * smoothstep(25, 60, out)
    keep &= _has_room(land, taken, x, y, np.maximum(rooms - _FIR_RADIUS, 0)) & (out > rooms + 2)
    wide = np.flatnonzero(keep & (rooms > 1.4 * _FIR_RADIUS))  # too much so for the grid that they were sown on
    keep[wide] = apart(x[wide], y[wide], 0.9 * rooms[wide])
    remote = out > 0.42 * quality.detail_distance + np.maximum(2 * (rooms - _FIR_RADIUS), 0)
    yaws = random.integers(_TURNS, size=len(x)) * 0.8
    rows = stacked(x, y, land.lowest(x, y, np.maximum(rooms - _FIR_RADIUS, 0)), yaws, scales, 0.0)
    for kind, model in enumerate(models):
        for far in (False, True):
            if count := int((chosen := keep & (kinds == kind) & (remote == far)).sum()):
                yield copies_of(model, np.hstack([rows[chosen], tints_for(model, dress.tints, count, random)]), far)


def _species(kinds: tuple[str, ...]) -> Iterator[tuple[str, float, float]]:
    """Each model, with its share of the woods and its radius."""
    for kind in dict.fromkeys(kinds):
        for model, share in (FIRS if kind == "fir" else {model_of(kind): 1.0}).items():
            yield model, share * kinds.count(kind) / len(kinds), SCENERY[kind].radius + SCENERY[kind].reach


def _places(land: Land, forest: float, random: np.random.Generator) -> tuple[Floats, Floats, Floats]:
    """From the deck outward, so that trees in front are mostly drawn before those that they hide."""
    near = land.from_deck < _FOREST_DEPTH
    near[:, -1] = near[:, :, -1] = False  # the next tile has these
    x, y = (grid[near] + random.uniform(-0.38, 0.38, near.sum()) * CELL for grid in (land.x, land.y))
    out = land.sample(land.from_deck, x, y)
    woods = 0.5 + 0.42 * land.noise(x / 42 + 77, y / 42) + 0.22 * land.noise(x / 13, y / 13 + 77)
    odds = 0.04 + smoothstep(0.08, -0.08, woods - forest)
    odds *= np.interp(out, [5, 8, 22, 45, 100, _FOREST_DEPTH], [0, 0.42, 0.36, 0.24, 0.14, 0.1])
    if land.works:  # woods show the shape of a slope, where bare snow would be lost in the haze
        rugged = land.sample(land.works.rugged, x, y) * min(2.5 * forest, 1)
        odds = np.maximum(odds, _RUGGED_WOODS * rugged * smoothstep(0.8, 0.4, woods))
    if land.watery:  # and they mark a lake's far shore
        shore = smoothstep(26, 14, land.sample(land.from_lake, x, y)) * smoothstep(30, 50, out)
        odds = np.maximum(odds, min(1.5 * forest, 0.6) * shore)
    # On the brink of a valley, a few show how steep it is and more would hide it.
    odds *= 1 - 0.8 * smoothstep(8, 20, land.sample(land.sunk, x, y)) * smoothstep(
        32, 20, land.sample(land.from_rail, x, y)
    )
    keep = random.random(len(x)) < odds * (out > 5)
    order = np.flatnonzero(keep)[np.argsort(out[keep])]
    return x[order], y[order], out[order]


def _has_room(land: Land, taken: Floats, x: Floats, y: Floats, extra: Floats) -> Flags:
    """`extra` is how much wider than a fir each is."""
    clear = land.sample(land.from_camera, x, y) > 2 + extra
    for east, north in ((0, 0), (1, 0), (0, 1), (-1, 0), (0, -1))[: 5 if extra.max(initial=0) > 1 else 1]:
        at = x + east * extra, y + north * extra
        clear &= (land.sample(taken, *at) < 0.4) & (land.ashore(*at) > 0.5)
        if land.works:
            clear &= land.sample(land.works.barred, *at) < 0.2
    return np.asarray(clear)
