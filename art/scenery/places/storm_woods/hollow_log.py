"""The shell of the forest's greatest tree, lying along the road."""

import numpy as np

from art.meshkit import Array, Mesh, join, loft, spline, sweep
from art.scenery.kit import GLOWING, SNOW, Model, bulb, lamp
from art.scenery.landmarks.trimmings import arc, icicles
from art.scenery.places.outdoors import cloth, dyed
from art.scenery.places.storm_woods.forestry import BARK, DARK_BARK, FIRELIT, HEARTWOOD, SAPWOOD, toadstool

_HALF_LENGTH, _INSIDE, _OUTSIDE, _AXIS = 20.0, 8.6, 10.2, 1.8
_STAVES = 36


def _hoop(radius: float | Array, y: float, ragged: float = 0.0) -> Array:
    points = arc(1, -35, 215, _STAVES + 1) * np.reshape(radius, (-1, 1)) * [1, 1, 0.88]
    points[:, 1] = y + ragged * np.sin(np.arange(_STAVES + 1) * 2.4) * np.sign(y)
    return np.asarray(points + np.array([0, 0, _AXIS]))


def _shell() -> Mesh:
    places, furrows = np.linspace(-_HALF_LENGTH, _HALF_LENGTH, 15), 0.45 * (np.arange(_STAVES + 1) % 2)
    ends = 0.7 * (np.abs(places) == _HALF_LENGTH)
    rows = list(zip(places.tolist(), ends.tolist(), strict=True))
    bark = loft([_hoop(_OUTSIDE + furrows + 0.2 * np.sin(y), y, end) for y, end in rows], closed=False).inverted()
    bark = bark.painted(DARK_BARK).blended(
        BARK, lambda x, y, z: (np.hypot(x, (z - _AXIS) / 0.88) - _OUTSIDE + 0.1) * 2.2
    )
    lining = loft([_hoop(_INSIDE, y, end) for y, end in rows], closed=False).painted(HEARTWOOD, FIRELIT)
    lining = dyed(lining, np.arange(len(lining)) // 2 % _STAVES % 3 == 0, "#A8622E")
    lining = lining.blended("#5A3018", lambda x, y, z: 0.28 + 0.28 * np.cos(y * 0.55 + 3))
    grain = [(_INSIDE, SAPWOOD), (9.0, HEARTWOOD), (9.25, SAPWOOD), (9.7, HEARTWOOD), (9.9, DARK_BARK)]
    radii = [*(radius + 0 * furrows for radius, _ in grain), _OUTSIDE + furrows]
    cuts = join(
        loft([_hoop(inner, y, 0.7), _hoop(outer, y, 0.7)], closed=False).painted(colour, FIRELIT)
        for y in (-_HALF_LENGTH, _HALF_LENGTH)
        for inner, outer, (_, colour) in zip(radii, radii[1:], grain, strict=False)
    )
    return bark + lining + cloth(cuts)


def _snow() -> Mesh:
    rows = []
    for y in np.linspace(-19.4, 19.4, 14):
        spread = 8 * np.sin(y * 0.8)
        heap = np.array([0, 1, 1.2, 1.3, 1.2, 1, 0])[:, None] * (abs(y) < 19)
        rows.append(arc(1, 42 + spread, 116, 7) * (10.3 + heap) * [1, 1, 0.88] + [0, y, _AXIS])
    return loft(rows, closed=False).inverted().painted(SNOW)


def _stub(y: float, angle: float) -> Mesh:
    rows = spline([(9.5, 0, 0, 1.5), (12, 0.4, 0.3, 1.0), (14.2, 1.4, 1.2, 0.7)], 5)
    return sweep(rows[:, :3], rows[:, 3], 7).turned(y=-angle).moved(0, y, _AXIS).painted(BARK)


def hollow_log() -> Model:
    caps = join(toadstool(1.5 + 0.6 * np.sin(y)).moved(8.1, y, 0.3) for y in np.linspace(-17, 17, 9))
    caps += join(toadstool(size).moved(x, 21, 0) for x, size in ((9.6, 3), (11.6, 2), (-10, 2.2)))
    worms = [_hoop(8.35, y)[7 + n * 5 % 14] for n, y in enumerate(np.linspace(-19, 19, 40))]
    lamps = {f"lamp-glow-{n}": lamp(bulb(0.45).moved(7.2, y, 5), "#FFC060") for n, y in enumerate((-17, -6, 6, 17))}
    return {
        "log": _shell() + _snow() + _stub(12, 58) + _stub(-9, 75) + icicles(_hoop(8.7, 20)[12:25], 1.5),
        "life": caps + join(bulb(0.14).moved(*worm) for worm in worms).painted("#D8FF8A", GLOWING),
        **lamps,
    }
