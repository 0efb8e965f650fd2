"""The wolves and the owls, whose eyes shine through the snow."""

from dataclasses import replace

from art.meshkit import Mesh, ball, join, lathe, oval
from art.scenery.kit import GLOWING, SNOW, Model, panel
from art.scenery.places.outdoors import INK, Beast, banded, crag_rings, limb, snowed_on, spar
from art.scenery.places.storm_woods.forestry import BARK, FIRELIT, trunk

_EYES, _PALE = "#FFD92E", "#FFFFFF"
_WATCHING = Beast(
    "#9AA0BC",
    [
        [(0, -0.75, 0.95, 0.26), (0, -0.2, 0.95, 0.27), (0, 0.4, 1.0, 0.38), (0, 0.75, 1.35, 0.3)],
        [(0, 0.72, 1.5, 0.27), (0, 0.98, 1.5, 0.27), (0, 1.16, 1.42, 0.13), (0, 1.42, 1.38, 0.09)],
        [(0, -0.9, 1.0, 0.08), (0, -1.3, 0.8, 0.19), (0, -1.6, 0.5, 0.07)],
    ],
    [
        [(0.2, 0.45, 0.9, 0.16), (0.2, 0.5, -0.2, 0.09)],
        [(0.2, -0.65, 0.9, 0.2), (0.22, -0.85, 0.4, 0.1), (0.22, -0.78, -0.2, 0.09)],
        [(0.16, 0.8, 1.66, 0.13), (0.22, 0.8, 2.0, 0.02)],
    ],
    eye=(0.14, 1.12, 1.58, 0.065),
    nose=(0, 1.5, 1.4, 0.08),
)
_HOWLING = replace(
    _WATCHING,
    middle=[
        [(0, -0.45, 0.3, 0.4), (0, -0.1, 0.7, 0.38), (0, 0.2, 1.15, 0.39), (0, 0.25, 1.55, 0.29)],
        [(0, 0.16, 1.62, 0.27), (0, 0.32, 1.84, 0.26), (0, 0.47, 2.02, 0.13), (0, 0.62, 2.28, 0.08)],
        [(0, -0.7, 0.15, 0.1), (0.1, -1.2, 0.2, 0.2), (0.2, -1.55, 0.5, 0.06)],
    ],
    right=[
        [(0.2, 0.3, 1.0, 0.16), (0.2, 0.46, 0.1, 0.1), (0.2, 0.58, 0, 0.11)],
        [(0.3, -0.4, 0.3, 0.3), (0.38, -0.05, 0.2, 0.17), (0.38, 0.2, 0, 0.1)],
        [(0.16, 0.1, 1.82, 0.13), (0.22, -0.24, 2.0, 0.02)],
    ],
    eye=(0.17, 0.33, 2.0, 0.05),
    nose=(0, 0.64, 2.36, 0.08),
)


def _wolf(pose: Beast, sides: int) -> Mesh:
    fur = pose.body(sides).painted(pose.fur, FIRELIT)
    fur = fur.blended(_PALE, lambda x, y, z: fur.normals @ (0, 0.7, -1.1) - 0.15)
    return fur + pose.face(_EYES, GLOWING)


def grey_wolf() -> Model:
    distant = join(limb(joints[::2], 3) for joints in _WATCHING.middle[:2]).painted(_WATCHING.fur)
    distant += join(spar((0, y, 1), (0, y, -0.2), 0.2, _WATCHING.fur, 3) for y in (-0.7, 0.45))
    shapes = {"wolf": _wolf(_WATCHING, 6), "far": distant + _WATCHING.face(_EYES, GLOWING)}
    return {name: shape.turned(z=-55).scaled(1.15) for name, shape in shapes.items()}


def wolf_rock() -> Model:
    def ledge(radius: float, top: float, seed: int) -> Mesh:
        profile = [(1.2 * radius, -3), (radius, 0.3 * top), (0.8 * radius, 0.7 * top), (0.9 * radius, top - 0.3)]
        rings = crag_rings([*profile, (0.7 * radius, top), (0, top + 0.1)], 9, seed)
        return snowed_on(banded(rings, ["#4A4558", "#5E586E", "#423E52"]))

    ledges = [(0.0, -0.5, 3.6, 4.0, 2.5, -70), (5.0, 0.8, 2.6, 2.0, 1.6, 50), (-4.8, 1.0, 2.5, 1.4, 1.4, -40)]
    pack = join(
        (ledge(radius, top, n) + _wolf(_HOWLING, 9).scaled(size).turned(z=turn).moved(z=top + 0.1)).moved(x, y)
        for n, (x, y, radius, top, size, turn) in enumerate(ledges)
    )
    return {"pack": pack}


def owl(sides: int) -> Mesh:
    """A metre tall, and facing +Y."""
    body = lathe([(0, 0), (0.3, 0.1), (0.38, 0.38), (0.33, 0.62), (0.37, 0.8), (0.24, 0.98), (0, 1.02)], sides)
    body = body.painted("#B07A48", FIRELIT).blended("#FFF0D8", lambda x, y, z: (y - 0.15) * 6 * (z < 0.6))
    disc = panel(oval(sides + 2))
    eye = disc.scaled(0.2).painted(SNOW, FIRELIT) + disc.scaled(0.135).moved(y=0.012).painted(_EYES, GLOWING)
    eye += disc.scaled(0.07).moved(y=0.024).painted(INK)
    tuft = lathe([(0.12, 0), (0, 0.32)], 4, caps=False).turned(y=32).moved(0.2, 0.08, 0.9)
    wing = ball((0.1, 0.24, 0.33), sides - 2).turned(x=-14).moved(0.35, -0.04, 0.38)
    beak = lathe([(0, -0.16), (0.06, 0)], 4).moved(0, 0.42, 0.72).painted("#FF9A2E", FIRELIT)
    return body + beak + (eye.turned(z=-14).moved(0.17, 0.37, 0.78) + (tuft + wing).painted("#6E4528")).paired()


def owl_snag() -> Model:
    stem = trunk([(0.6, -1), (0.45, 0.1), (0.36, 1), (0.3, 3.6), (0, 4.9)], 3)
    perch = limb([(0, 0, 2.1, 0.2), (0.8, 0.2, 2.5, 0.14), (1.7, 0.2, 2.55, 0.07)], 4).painted(BARK)
    distant = lathe([(0.6, -1), (0, 4.9)], 4, caps=False) + ball((0.5, 0.5, 0.75), 5).moved(1.05, 0.2, 3.3)
    return {"snag": stem + perch + owl(7).scaled(1.45).moved(1.05, 0.2, 2.6), "far": distant.painted(BARK)}
