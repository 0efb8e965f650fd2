"""The cable car. A span runs downhill from its pylon, toward -X, and spans that are set end to end make a line."""

import numpy as np

from art.meshkit import Finish, Mesh, Part, ball, join, lathe, loft, rounded_box, spline, sweep
from art.scenery.kit import DARK_WOOD, GOLD, Makers, Model, oblong
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.summit.crags import ledge

_HALF_SPAN, _FALL, _CABLE, _GAUGE = 22.0, 7.0, 8.0, 2.3
_RED, _STEEL, _GLASS = "#EE2B34", "#4A5478", "#2F6FB8"
_PAINT = Finish("paint", 0.8, 0.25)


def _strut(start: tuple[float, ...], end: tuple[float, ...], radius: float) -> Mesh:
    return sweep([start, end], radius, 4, ends="open")


def _cabin(colour: str) -> Mesh:
    """It hangs from the origin."""
    rows = [(0, -5.1), (1.25, -5.05), (1.6, -4.3), (1.62, -3.85), (1.5, -2.8), (1.4, -2.55), (0.9, -2.25), (0, -2.2)]
    shell = lathe(rows, 16, squareness=4, caps=False).painted(colour, _PAINT)
    band, side = np.divmod((np.arange(len(shell)) + 16) // 2, 16)
    glazed = (band == 3) & (side % 4 % 3 == 0)
    shell = shell.kept(~glazed) + shell.kept(glazed).painted(_GLASS).blended("#CFF0FF", lambda x, y, z: z + 3.6)
    stripe = lathe([(1.63, -4.3), (1.65, -4.05)], 16, squareness=4, caps=False).painted("#FFFFFF", _PAINT)
    snow = ball((1.15, 1.1, 0.3), 8, squareness=3).moved(z=-2.25)
    hanger = sweep(spline([(0, 0, -2.2), (0.45, 0, -1.2), (0, 0, 0)], 5), 0.12, 4, ends="open")
    hanger += _strut((-0.9, 0, -0.05), (0.9, 0, 0.2), 0.22)
    return (shell + stripe + snow).scaled(1.25, 0.9, 1) + hanger.painted(_STEEL)


def _pylon() -> Mesh:
    heights = np.linspace(_CABLE + 1, -52, 13)
    halves = np.linspace(0.5, 3.2, 13)
    bays = []
    for number, (top, foot, narrow, wide) in enumerate(zip(heights, heights[1:], halves, halves[1:], strict=False)):
        way = (-1) ** number
        side = _strut((narrow, narrow, top), (wide, wide, foot), 0.2)
        side += _strut((way * narrow, narrow, top), (-way * wide, wide, foot), 0.12)
        bays += [side.turned(z=turn).painted(_STEEL, _PAINT) for turn in range(0, 360, 90)]
    head = _strut((0, -_GAUGE - 0.4, _CABLE + 0.9), (0, _GAUGE + 0.4, _CABLE + 0.9), 0.35).painted(GOLD, _PAINT)
    shoes = join(_strut((-1.6, y, _CABLE + 0.1), (1.6, y, _CABLE + 0.55), 0.36) for y in (-_GAUGE, _GAUGE))
    return join([*bays, head, shoes.painted(_STEEL)])


def _span() -> Model:
    share = np.linspace(0, 1, 9)
    rope = np.column_stack([_HALF_SPAN * (1 - 2 * share), 0 * share, _CABLE - _FALL * share - 3 * share * (1 - share)])
    cables = join(sweep(rope, 0.09, 3, ends="open").moved(y=y) for y in (-_GAUGE, _GAUGE)).painted("#2A2F4E")
    cabins = _cabin(_RED).moved(*rope[3]).moved(y=_GAUGE) + _cabin("#FFB81F").moved(*rope[6]).moved(y=-_GAUGE)
    return {"far": _pylon().moved(_HALF_SPAN) + cables + cabins}


def _station() -> Model:
    """The cables go into its open end, toward -X, as high over the origin as they are on a span's pylon."""
    gable = np.array([(-5, 0), (5, 0), (5, 8), (0, 11.4), (-5, 8)])
    hall = loft([np.insert(gable, 0, x, axis=1) for x in (-3, 8)]).flat().painted("#C9854E")
    hall = hall.painted("#F4EBDD", where=lambda x, y, z: 3.2 - z)
    planks = join(oblong(11, 0.12).moved(2.5, 5.03, z) for z in np.arange(3.3, 8, 0.8)).painted(DARK_WOOD)
    glass = trim.casement(1.5, 2.3)
    window = glass[0] + glass[1].painted(_GLASS, _PAINT) + oblong(0.6, 1.9).moved(1.3, 0.1, 1).paired().painted(_RED)
    wall = (
        planks
        + join(window.moved(x, 5, 4.3) for x in (-1, 2.5, 6))
        + trim.doorway(1.8, 2.7, _RED, DARK_WOOD).moved(2.5, 5)
    )
    wall += trim.icicles([(x, 6.1, 7.2) for x in np.linspace(-4, 9, 11)], 1.1)
    mouth = oblong(8, 6.4).turned(z=90).moved(-3.05, 0, 5).painted("#2A2F4E")
    eaves = np.array([(-6.4, 7.1), (0, 11.5), (6.4, 7.1), (6.4, 7.6), (0, 12), (-6.4, 7.6)])
    roof = loft([np.insert(eaves, 0, x, axis=1) for x in (-4.6, 9.2)], caps=False).flat().painted(_RED, _PAINT)
    quilt = join(
        ball((7.3, 4.0, 0.8), 14, squareness=5).turned(x=-34.5 * side).moved(2.3, 3.1 * side, 10.2) for side in (-1, 1)
    )
    mast = _strut((7, 0, 11), (7, 0, 16), 0.1).painted(_STEEL) + ball(0.3, 5).moved(7, 0, 16).painted(GOLD)
    return {
        "hall": hall + wall + wall.scaled(1, -1, 1) + mouth + roof + quilt + mast,
        "chimney": Part(rounded_box((1.1, 1.1, 3), 0.15).moved(4, 2, 11.6).painted("#8D93A8"), (4, 2, 13.1)),
        "rock": ledge(9, 45, 3).moved(2.5),
    }


MODELS: Makers = {"cable-span": _span, "cable-station": _station}
