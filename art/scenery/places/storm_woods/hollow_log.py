"""The shell of the forest's greatest tree, lying along the road."""

import numpy as np

from art.meshkit import Array, Mesh, join, loft, spline, sweep
from art.scenery.kit import GLOWING, SNOW, Model, bulb, lamp
from art.scenery.landmarks.trimmings import arc, icicles
from art.scenery.places.storm_woods.forestry import BARK, DARK_BARK, FIRELIT, toadstool

_HALF_LENGTH, _INSIDE, _OUTSIDE, _AXIS = 20.0, 8.6, 10.2, 1.8
_STAVES, _SQUAT = 36, 0.88
_COLLAR = 2.6  # metres of each end that flare
_FURROWS = 0.45 * (np.arange(_STAVES + 1) % 2)
_RINGS = ("#8E5428", "#B9803F", "#A56A34", "#C8935A", "#AE7238", "#C08A4C", DARK_BARK)


def _hoop(radius: float | Array, y: float) -> Array:
    points = arc(1, -35, 215, _STAVES + 1) * np.reshape(radius, (-1, 1)) * [1, 1, _SQUAT]
    return np.asarray(points + np.array([0, y, _AXIS]))


def _bark(rows: list[tuple[float, float]]) -> Mesh:
    """Each row is a place along it, and how far it swells there."""
    bark = loft([_hoop(_OUTSIDE + _FURROWS + swell, y) for y, swell in rows], closed=False).inverted()
    return bark.painted(DARK_BARK).blended(
        BARK, lambda x, y, z: (np.hypot(x, (z - _AXIS) / _SQUAT) - _OUTSIDE + 0.1) * 2.2
    )


def _grained(lines: Array) -> Mesh:
    return join(loft(lines[n : n + 2], closed=False).painted(colour, FIRELIT) for n, colour in enumerate(_RINGS))


def _sawn(inner: float, outer: float, swell: float) -> Mesh:
    """Growth rings, from the lining at one place along it to the bark at another."""
    hoops = np.linspace(_hoop(_INSIDE, inner), _hoop(_OUTSIDE + swell, outer), len(_RINGS) + 1)
    hoops[-1] = _hoop(_OUTSIDE + _FURROWS + swell, outer)
    return _grained(hoops)


def _crown() -> Mesh:
    """The grain along the top of the trunk, which shows where the side view opens it."""
    inner, outer = _HALF_LENGTH - _COLLAR + 0.6, _HALF_LENGTH + 0.4
    low, high = (_AXIS + radius * _SQUAT for radius in (_INSIDE, _OUTSIDE + 0.5))
    ends = [(0.1, -inner, low), (0.1, inner, low)], [(0.1, -outer, high), (0.1, outer, high)]
    return _grained(np.linspace(*ends, len(_RINGS) + 1))


def _trunk() -> Mesh:
    places = np.linspace(_COLLAR - _HALF_LENGTH, _HALF_LENGTH - _COLLAR, 13).tolist()
    lining = loft([_hoop(_INSIDE + 0.35 * (n % 2), y) for n, y in enumerate(places)], closed=False)
    lining = lining.painted("#D08E4C", FIRELIT).blended(
        "#4A2412", lambda x, y, z: 1.3 * (np.hypot(x, (z - _AXIS) / _SQUAT) - _INSIDE) + ((z - 3.6) / 8) ** 2
    )
    return _bark([(y, 0.2 * np.sin(y)) for y in places]) + lining


def _mouths() -> Mesh:
    """Each is dished, so that its rings show from the side."""
    back = _HALF_LENGTH - _COLLAR
    throat = loft([_hoop(_INSIDE, y) for y in (back, back + 0.6)], closed=False).painted(DARK_BARK)
    collar = _bark([(back, 0.3), (_HALF_LENGTH + 0.4, 0.7)]) + throat
    collar += _sawn(back + 0.6, _HALF_LENGTH + 0.4, 0.7) + _sawn(back, back, 0.3).inverted()
    return collar + collar.scaled(1, -1, 1)


def _cornice() -> Mesh:
    """A lumpy roll of snow, which overhangs the edge where the side view opens it."""
    places = 20.2 * np.sin(np.linspace(-np.pi / 2, np.pi / 2, 13))
    swells = np.sqrt(1.0001 - (places / 20.2) ** 12) * (1 + 0.1 * np.sin(places * 0.9))
    path = np.column_stack([0 * places, places, 0 * places])
    return sweep(path, swells, 8, ends="open").scaled(1.4, 1, 0.8).moved(0.2, 0, 11.4).painted(SNOW)


def _snow() -> Mesh:
    rows = []
    for y in np.linspace(-17.4, 17.4, 13):
        spread = 8 * np.sin(y * 0.8)
        heap = np.array([0, 1, 1.2, 1.3, 1.2, 1, 0])[:, None] * (abs(y) < 17)
        rows.append(arc(1, 42 + spread, 116, 7) * (10.3 + heap) * [1, 1, _SQUAT] + [0, y, _AXIS])
    return loft(rows, closed=False).inverted().painted(SNOW)


def _stub(y: float, angle: float) -> Mesh:
    rows = spline([(9.5, 0, 0, 1.5), (12, 0.4, 0.3, 1.0), (14.2, 1.4, 1.2, 0.7)], 5)
    return sweep(rows[:, :3], rows[:, 3], 7).turned(y=-angle).moved(0, y, _AXIS).painted(BARK)


def hollow_log() -> Model:
    caps = join(toadstool(1.5 + 0.6 * np.sin(y)).moved(8.1, y, 0.3) for y in np.linspace(-17, 17, 9))
    caps += join(toadstool(size).moved(x, 21, 0) for x, size in ((9.6, 3), (11.6, 2), (-10, 2.2)))
    worms = [_hoop(8.35, y)[7 + n * 5 % 14] for n, y in enumerate(np.linspace(-17, 17, 24))]
    lamps = {f"lamp-glow-{n}": lamp(bulb(0.45).moved(7.2, y, 5), "#FFC060") for n, y in enumerate((-15, -5, 5, 15))}
    eaves = icicles(np.linspace((0.4, -16, 9.4), (0.4, 16, 9.4), 11), 1.1)
    return {
        "log": _trunk()
        + _mouths()
        + _crown()
        + _snow()
        + _stub(12, 58)
        + _stub(-9, 75)
        + eaves
        + icicles(_hoop(8.7, 18)[12:25], 1.5),
        "portal": _cornice(),
        "life": caps + join(bulb(0.14).moved(*worm) for worm in worms).painted("#D8FF8A", GLOWING),
        **lamps,
    }
