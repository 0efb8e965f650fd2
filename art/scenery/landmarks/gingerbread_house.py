"""A gingerbread house, piped with icing and roofed with sweets."""

import numpy as np

from art.meshkit import Array, Mesh, Part, ball, join, lathe, loft, rounded_box, spline, sweep
from art.models.style import ENAMEL
from art.scenery.kit import GLOWING, RED, SNOW, Model, plaque
from art.scenery.landmarks import trimmings as trim
from art.scenery.landmarks.trimmings import FOOTING, SWEETS

GINGER, BAKED, CHOCOLATE, PINK = "#D18A45", "#A65F2C", "#6B3A28", "#FF9EC0"
HALF_WIDTH, HALF_DEPTH, OVERHANG = 4.6, 3.9, 4.9
SLOPE = [(0.0, 11.0), (1.3, 9.3), (3.0, 7.0), (4.7, 5.3), (6.1, 4.6)]  # from the ridge to the eaves


def _slope(count: int, y: float, lift: float = 0.0) -> Array:
    x, z = spline(SLOPE, count).T
    return np.column_stack([x + 0.6 * lift * (x > 0), 0 * x + y, z + lift])


def _piping(path: Array, radius: float) -> Mesh:
    """Icing, squeezed out in beads."""
    beads = radius * (1 + 0.28 * np.sin(np.arange(len(path)) * np.pi / 2))
    return sweep(path, beads, 6, across=(0.1, 1, 0.1))


def _walls() -> Mesh:
    half = [(HALF_WIDTH - 0.3, FOOTING), (HALF_WIDTH - 0.2, 0), (HALF_WIDTH, 3), (HALF_WIDTH, 5.2), *SLOPE[2:0:-1]]
    outline = np.array([*half, SLOPE[0], *((-x, z) for x, z in reversed(half))])
    walls = plaque(outline, 2 * HALF_DEPTH).flat().painted(GINGER).blended(BAKED, lambda x, y, z: (z - 3) / 9)
    corners = join(
        trim.striped([(HALF_WIDTH - 0.1, y, z) for z in np.linspace(-1, 5, 18)], 0.42, RED, 6)
        for y in (-HALF_DEPTH, HALF_DEPTH)
    )
    xs = np.linspace(-4.2, 4.2, 49)
    scallops = np.column_stack([xs, 0 * xs + HALF_DEPTH + 0.05, 5.0 - 0.55 * np.abs(np.sin(xs * np.pi / 1.4))])
    dots = (ball(0.25, 6).moved(x, HALF_DEPTH + 0.08, 5.0) for x in np.arange(-3.5, 3.6, 1.4))
    gable = sweep(scallops, 0.11, 4, across=(0, 1, 0)) + join(d.painted(SWEETS[n], ENAMEL) for n, d in enumerate(dots))
    gable += trim.peppermint(1.25).moved(0, HALF_DEPTH + 0.2, 7.0)
    return walls + corners.paired() + gable + gable.turned(z=180)


def _roof() -> Mesh:
    sections = [np.vstack([_slope(9, y, 0.45), _slope(9, y)[::-1]]) for y in (-OVERHANG, OVERHANG)]
    board = loft(sections, caps=False).smoothed(50).painted(CHOCOLATE)
    rows = _slope(13, 0, 0.5)
    buttons = []
    for row, ((x, _, z), (run, _, rise)) in enumerate(zip(rows[2::2], np.gradient(rows, axis=0)[2::2], strict=True)):
        for column, y in enumerate(np.linspace(-3.7, 3.7, 6) if row % 2 else np.linspace(-2.96, 2.96, 5)):
            sweet = ball((0.7, 0.68, 0.24), 9).turned(y=-np.degrees(np.arctan2(rise, run)))
            buttons += [sweet.moved(x, y, z).painted(SWEETS[(2 * row + column) % len(SWEETS)], ENAMEL)] * (row < 5)
    verges = join(_piping(_slope(33, y, 0.25), 0.46) for y in (-OVERHANG, OVERHANG))
    along = np.linspace(-OVERHANG, OVERHANG, 33)
    eaves = _piping(np.column_stack([0 * along + 6.2, along, 0 * along + 4.85]), 0.42)
    drips = trim.icicles([(6.25, y, 4.6) for y in along[2::4]], 1.2, SNOW)
    drips += join(trim.icicles(_slope(8, y, -0.05)[1:], 1.2, SNOW) for y in (-OVERHANG, OVERHANG))
    ridge = _piping(np.column_stack([0 * along, along, 0 * along + 11.35]), 0.55)
    crest = join(trim.gumdrop(0.6, SWEETS[n]).moved(0, y, 11.8) for n, y in enumerate(along[::8]))
    return (board + join(buttons) + verges + eaves + drips).paired() + ridge + crest


def _lollipop(colour: str, height: float) -> Mesh:
    stick = lathe([(0.12, -1.0), (0.12, height)], 6, caps=False)
    return stick + trim.peppermint(1.05, colour, 4).moved(z=height) + trim.bow(0.5, PINK).moved(0, 0.15, height - 1.3)


def gingerbread_house() -> Model:
    x, y = -2.7, -1.2
    stack = join(
        rounded_box((1.5, 1.5, 0.85), 0.2).turned(z=9 * (-1) ** n).moved(x, y, 7.9 + 0.8 * n).painted(colour)
        for n, colour in enumerate((PINK, SNOW, PINK, SNOW, PINK))
    )
    stack += trim.snow_cap([(0.7, 11.3), (0.98, 11.45), (0.85, 11.8), (0.4, 11.85)], 4, 0.25, 3).moved(x, y)
    door = trim.doorway(2.1, 3.5, CHOCOLATE, SNOW) + ball((0.36, 0.1, 0.36), 8).moved(0, 0.2, 2.6).painted(
        PINK, GLOWING
    )
    garden = _lollipop(SWEETS[3], 3.6).moved(6.3, 4.6) + _lollipop(SWEETS[2], 2.9).moved(-6.3, 4.8)
    garden += trim.cane(3.6, 0.24).moved(1.8, 6.4).paired()
    garden += join(trim.gumdrop(0.6, SWEETS[n]).moved(at, 5.6, 0.3) for n, at in enumerate((-4.6, -3.1, 3.1, 4.6)))
    places = [(turn, along, HALF_DEPTH, 1.6) for turn in (0, 180) for along in (-2.75, 2.75)]
    places += [(turn, along, HALF_WIDTH - 0.05, 1.5) for turn in (90, 270) for along in (-1.7, 1.7)]
    return {
        "walls": _walls(),
        "roof": _roof(),
        "chimney": Part(stack, (x, y, 11.8)),
        "door": door.moved(0, HALF_DEPTH, 0.3),
        "garden": garden + trim.drift(6.2, 0.4, 3),
        **trim.windows([trim.casement(1.5, 2.1, SNOW)] * len(places), places),
    }
