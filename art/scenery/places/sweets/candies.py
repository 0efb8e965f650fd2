"""Lollipops that grow like trees, and the sweets that lie under them."""

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, loft, sweep
from art.models.style import CREAM, ENAMEL
from art.scenery.kit import RED, SNOW, Model, ring
from art.scenery.landmarks import trimmings as trim
from art.scenery.landmarks.trimmings import SWEETS
from art.scenery.places.toy_parts import SHINY_TINT, rod


def _every_other(mesh: Mesh, run: int) -> Mesh:
    """Runs of triangles are tinted and white by turns."""
    tinted = np.arange(len(mesh)) // run % 2 == 0
    return mesh.kept(tinted).painted(SNOW, SHINY_TINT) + mesh.kept(~tinted).painted(SNOW, ENAMEL)


def _swirl(sides: int, radii: tuple[float, ...], arms: int) -> Mesh:
    """A disc of radius 1 that faces along Y, its arms twisting outward."""
    rings = [ring(r, 0.24 * np.sqrt(1 - r * r), sides, r * sides / 4) for r in radii]
    middle = np.vstack([rings[0], (0, 0, 0.24)])
    hub = Mesh.from_faces(middle, [(n, (n + 1) % sides, sides) for n in range(sides)])
    run = sides // arms // 2
    face = _every_other(hub, run) + _every_other(loft(rings, closed=True, caps=False), 2 * run)
    face = join(piece if piece.normals[..., 2].mean() > 0 else piece.inverted() for piece in (face,))
    return (face + face.scaled(1, 1, -1)).turned(x=90)


def swirl_lollipop() -> Model:
    stick = rod([(0, 0, -1.5), (0, 0, 4)], 0.19, CREAM, 5)
    near, far = (
        _swirl(sides, radii, 3).scaled(2.1).moved(z=5.2) + stick
        for sides, radii in ((18, (0.3, 0.6, 0.85, 1)), (12, (0.55, 1)))
    )
    return {"lollipop": near.turned(y=5), "far": far.turned(y=5)}


def round_lollipop() -> Model:
    stick = rod([(0, 0, -1.5), (0, 0, 3)], 0.16, CREAM, 4)
    model: Model = {}
    for name, sides, latitudes in (
        ("lollipop", 12, (-90, -60, -33, -10, 10, 33, 60, 90)),
        ("far", 8, (-90, -45, -10, 10, 45, 90)),
    ):
        angles = np.radians(latitudes)
        sweet = lathe(1.35 * np.column_stack([np.cos(angles).round(9), np.sin(angles)]), sides)
        belt = abs(sweet.points[..., 2].mean(axis=1)) < 0.2
        sweet = sweet.kept(belt) + sweet.kept(~belt).painted(SNOW, SHINY_TINT)
        model[name] = (sweet.turned(y=25).moved(z=3.9) + stick).turned(y=-6)
    return model


def sugar_cane() -> Model:
    model: Model = {}
    for name, sides, step, bends in (("cane", 6, 0.55, 9), ("far", 3, 1.1, 5)):
        stem = [(0, 0, z) for z in np.arange(-1.0, 4.3, step)]
        hook = trim.arc(0.95, 180, -20, bends) + np.array([0.95, 0, 4.5])
        cane = sweep(np.vstack([stem, hook]), 0.34 if sides > 3 else 0.42, sides, across=(0, 1, 0), ends="flat")
        red = np.arange(len(cane)) // (2 * sides) % 2 == 0
        model[name] = (cane.kept(red).painted(RED) + cane.kept(~red)).moved(-0.6)
    return model


def gumdrops() -> Model:
    heap = ((0.8, -0.7, 0, SWEETS[0]), (0.6, 0.75, 0.1, SWEETS[2]), (0.5, 0.1, 1.0, SWEETS[1]))
    return {"gumdrops": join(trim.gumdrop(size, colour).moved(x, y) for size, x, y, colour in heap)}


def wrapped_sweet() -> Model:
    sweet = ball((0.62, 0.62, 0.9), 8)
    belt = abs(sweet.points[..., 2].mean(axis=1)) < 0.2
    pleats = 1 + 0.3 * (-1) ** np.arange(8)
    twist = loft([ring(0.1, 0.8, 8), ring(0.48 * pleats, 1.5, 8), ring(0, 1.3, 8)], caps=False).flat()
    wrapper = (sweet.kept(~belt) + twist + twist.scaled(1, 1, -1)).painted(SNOW, SHINY_TINT)
    return {"sweet": (wrapper + sweet.kept(belt)).turned(y=86).moved(z=0.5)}
