"""A woolly mammoth, half thawed out of a wall of ice. It faces -X."""

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, loft, oval, spline, sweep
from art.scenery.kit import Model, lamp
from art.scenery.places.cave.crystals import AQUA, GLACIAL, crystal
from art.scenery.places.cave.dripstone import fringe

_WOOL, _UNDERCOAT = "#C47A42", "#6A3626"
_LIT = Finish("floodlit", 0.1, 0.6)


def _shaded(mesh: Mesh, light: str, dark: str) -> Mesh:
    painted = mesh.painted(light, _LIT)
    return painted.blended(dark, lambda x, y, z: 0.42 - 0.5 * mesh.normals[..., 2] - 0.15 * mesh.normals[..., 1])


def _body() -> Mesh:
    # Each is a place along it, the half width, and the heights of the belly and the back.
    stations = spline(
        [(-3.2, 1.2, 4, 7), (-2, 2.3, 2.7, 8.3), (0.5, 2.6, 2.4, 7.7), (3.2, 2.3, 2.6, 6.6), (4.8, 0.8, 3.8, 5.4)], 11
    )
    outline = oval(14)
    trunk = loft(
        [
            np.insert(outline * (wide, (top - low) / 2) + (0, (top + low) / 2), 0, x, axis=1)
            for x, wide, low, top in stations
        ]
    )
    legs = join(
        sweep([(x, y, 4), (x + step, y, 2), (x + step, y, 0.6), (x + step, y, -1)], [1.25, 0.95, 0.95, 1.15], 9)
        for x, y, step in ((-1.7, 1.4, -0.6), (-1.5, -1.4, 0.4), (3, 1.3, 0.4), (2.8, -1.3, -0.5))
    )
    lock = lathe([(0, -1.7), (0.42, -0.4), (0, 0.5)], 5, caps=False)
    locks = join(
        lock.turned(x=8, y=9 * np.sin(5 * x)).moved(x + 0.3 * tier, side * wide * out, low + (top - low) * up)
        for x, wide, low, top in spline(stations[1:-1], 12)
        for tier, (out, up) in enumerate(((0.82, 0.2), (0.97, 0.45), (0.88, 0.7)))
        for side in (1, -1)
    )
    return trunk + legs + locks + join(lock.turned(y=40 * n).scaled(0.7).moved(-4.1, 0, 9.4) for n in (-1, 0, 1))


def _head() -> Mesh:
    skull = ball((1.9, 1.7, 2.2), 14).moved(-4.2, 0, 7.1)
    nose = spline([(-5, 0, 6.6), (-6.3, 0, 5.2), (-7.2, 0, 3.7), (-8.6, 0, 3.9), (-9, 0, 5.6), (-8.5, 0, 6.8)], 16)
    fur = _shaded(skull + sweep(nose, np.linspace(1.15, 0.4, 16), 9), _WOOL, _UNDERCOAT)
    ear = _shaded(ball((0.95, 0.3, 1.3), 9).turned(z=25).moved(-3, 1.95, 7), "#9A5434", _UNDERCOAT)
    curve = spline([(-4.9, 1, 5.7), (-5.7, 1.8, 3.6), (-7.8, 2.6, 2.4), (-10, 2.4, 3.6), (-10.4, 1.6, 6)], 15)
    tusk = _shaded(sweep(curve, np.linspace(0.5, 0.12, 15), 8), "#FFFDF0", "#D8C49C")
    eye = ball(0.45, 8).painted("#FFFFFF", _LIT) + ball(0.26, 6).moved(-0.1, 0.27).painted("#1E1B33", _LIT)
    side = ear + tusk + eye.moved(-4.9, 1.3, 7.4)
    return fur + side + side.scaled(1, -1, 1)


def mammoth() -> Model:
    beast = (_shaded(_body(), _WOOL, _UNDERCOAT) + _head()).blended(
        "#7CD0FF", lambda x, y, z: np.clip(0.11 * x + 0.3 - 0.06 * z, 0, 0.7)
    )
    wall = join(
        crystal(2.5, 13.5 - 0.055 * x * x + 1.2 * np.sin(x), GLACIAL, number)
        .turned(y=1.2 * x)
        .moved(x, 0.03 * x * x - 4.8)
        for number, x in enumerate(np.linspace(-9, 8, 7))
    )
    grip = ((5.6, 0.8, 2.2, 8), (3.9, 2.5, 1.5, 4.8), (1.8, 2.8, 1.2, 2.9), (-0.4, 2.6, 1, 1.9), (-3.2, 2.6, 0.9, 2))
    shards = join(
        crystal(radius, tall, AQUA, number).turned(x=-8, y=2 * x).moved(x, y)
        for number, (x, y, radius, tall) in enumerate(grip)
    )
    drips = fringe([(x, 2.55, z) for x, z in ((-7, 2.3), (-7.7, 2.1), (-8.5, 2.2), (-9.2, 2.6))], 1.3)
    return {
        "mammoth": beast + drips,
        "ice": wall + shards,
        "lamp-ice": lamp(ball(1.2, 4).moved(0, -4.8, 4), GLACIAL[1]),
    }
