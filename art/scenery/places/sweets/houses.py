"""Gingerbread houses piped with icing, and the people who live in them."""

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Mesh, join, lathe, oval, sweep
from art.models.style import INK
from art.scenery.kit import GLOWING, LAMPLIGHT, RED, SNOW, Model, panel
from art.scenery.landmarks import trimmings as trim
from art.scenery.landmarks.trimmings import SWEETS
from art.scenery.places.toy_parts import both_faces, box, mirrored_line, prism, quilt, spot, spun, stroke

GINGER, BAKED, CHOCOLATE = "#D58B42", "#A85F28", "#5E2F1E"


def _window(close: bool) -> Mesh:
    outline = trim.arched(1.0, 1.4)[[0, 1, 2, 4, 6, 8, 10] if close else [0, 1, 3, 9]] - [0, 0.7]
    window = panel(outline * 1.36).moved(y=0.06) + panel(outline).moved(y=0.12).painted(LAMPLIGHT, GLOWING)
    bars = stroke([(0, -0.7), (0, 0.7)], 0.1, SNOW) + stroke([(-0.5, 0), (0.5, 0)], 0.1, SNOW)
    return window + bars.moved(y=0.17) if close else window


def _drop(radius: float, colour: str) -> Mesh:
    return lathe(np.array([(1, -0.3), (0.75, 0.8), (0, 1.3)]) * radius, 5, caps=False).painted(colour)


def iced_house(half: float, eaves: float, ridge: float, icing: str) -> Model:
    gable = mirrored_line([(half, eaves), (0, ridge)])
    walls = prism([(-0.92 * half, -2), (0.92 * half, -2), *gable], 6, GINGER)
    walls = walls.blended(BAKED, lambda x, y, z: 0.7 * (z < 0))
    rise = ridge - eaves
    line = mirrored_line(
        [(1.28 * half, eaves - 0.12 * rise), (0.7 * half, eaves + 0.37 * rise), (0.15 * half, ridge), (0, ridge + 0.1)]
    )
    line[:, 1] += 0.25
    roof, far_roof = quilt(line, 3.7, 0.8, icing), quilt(line[::3], 3.9, 0.9, icing, 4).flat()
    shares = np.linspace(0.08, 0.92, 6)
    drips = join(spot(0.4, icing, 7).moved(half * 1.12 * (1 - s), 3.25, eaves - 0.35 + 1.02 * rise * s) for s in shares)
    ridge_drops = join(_drop(0.5, SWEETS[n]).moved(0, y, ridge + 0.75) for n, y in enumerate(np.linspace(-3, 3, 5)))
    slope = np.degrees(np.arctan2(rise, half))
    buttons = join(
        spun([(0.42, 0), (0, 0.3)], 6, [SWEETS[(n + 2 * row) % 6]])
        .turned(y=slope)
        .moved(x * half, y, eaves + z * rise + 0.6)
        for row, (x, z) in enumerate(((1.0, 0.16), (0.55, 0.6)))
        for n, y in enumerate(np.linspace(-2.2, 2.2, 3))
    )
    post = spun([(0.27, z) for z in (-2, *np.linspace(0.6, eaves, 5))], 5, [RED, SNOW]).moved(0.95 * half, 3.0)
    door = panel(trim.arched(1.75, 2.5)).moved(y=0.06) + panel(trim.arched(1.35, 2.3)).moved(y=0.12).painted(SWEETS[0])
    places = [(0, -0.45 * half, 3.0, 1.5), (180, 0, 3.0, 1.6), (0, 0, 3.0, eaves + 0.3 * rise)]
    places += [(turn, x, half, eaves - 1.5) for turn in (90, 270) for x in (-1.3, 1.3)]
    places += [(0, x * half, 3, 4.0) for x in (-0.45, 0.45) if eaves > 5]
    near, far = (join(_window(close).moved(*at).turned(z=turn) for turn, *at in places) for close in (True, False))
    shell = walls + door.moved(0.4 * half, 3)
    chimney = box(0.9, 0.9, 3, CHOCOLATE).moved(-0.5 * half, -1.2, ridge - 2.4)
    far_drops = join(
        spun([(0.6, 0), (0, 0.9)], 3, [SWEETS[n]]).moved(0, y, ridge + 0.6) for n, y in enumerate((-3, 0, 3))
    )
    trimmings = (both_faces(drips) + buttons + post).paired() + ridge_drops
    return {"house": shell + roof + near + chimney + trimmings, "far": shell + far_roof + far + far_drops}


def _dough(path: ArrayLike, radius: float, sides: int) -> Mesh:
    return sweep(path, 1.0, section=oval(sides, 0.26, radius, 3.5), across=(0, 1, 0))


def gingerbread_man() -> Model:
    """He waves."""
    limbs = [[(0.25, 0, 1.5), (0.7, 0, 0.1)], [(-0.25, 0, 1.5), (-0.7, 0, 0.1)]]
    limbs += [[(0.3, 0, 2.3), (1.35, 0, 3.0)], [(-0.3, 0, 2.35), (-1.4, 0, 1.95)]]
    head = spun([(0, -0.27), (0.7, -0.27), (0.85, 0), (0.7, 0.27), (0, 0.27)], 10, [GINGER]).turned(x=90).moved(z=3.3)
    dough = join(_dough(limb, 0.4, 6) for limb in limbs) + _dough([(0, 0, 1.2), (0, 0, 2.5)], 0.68, 6)
    face = (spot(0.16, SNOW) + spot(0.09, INK).moved(y=0.02)).moved(0.3, 0, 3.5).paired()
    face += stroke(trim.arc(0.45, 205, 335, 5)[:, ::2] + [0, 3.3], 0.12, SNOW)
    face += join(spot(0.17, SWEETS[n]).moved(z=z) for n, z in ((0, 2.25), (2, 1.8), (3, 1.35)))
    for start, end in np.array(limbs)[..., ::2]:
        along = (end - start) / np.linalg.norm(end - start)
        cuff = [end - along * (0.2 + 0.07 * (-1) ** n) + along[::-1] * [1, -1] * 0.17 * n for n in range(-2, 3)]
        face += stroke(cuff, 0.1, SNOW)
    face = face.moved(y=0.3)
    flat = join(stroke(np.array(limb)[:, ::2], 0.8, GINGER) for limb in limbs) + stroke([(0, 1), (0, 2.7)], 1.3, GINGER)
    flat += spot(0.85, GINGER, 8).moved(z=3.3)
    return {"man": (dough.painted(GINGER) + head) + face, "far": flat + flat.inverted() + face.moved(y=-0.2)}
