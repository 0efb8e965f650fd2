"""Igloos, with lamplight in the joints of their blocks."""

from collections.abc import Callable

import numpy as np

from art.meshkit import Array, Finish, Mesh, join, lathe, loft, rgb
from art.scenery.kit import GLOWING, GOLD, LAMPLIGHT, SNOW, Model, bulb, lamp, panel, star
from art.scenery.landmarks.trimmings import arc, arched, icicles
from art.scenery.places.outdoors import cloth

_BLOCKS, _JOINTS, _BLUE = Finish("snow-block", glow=0.4), "#FFCB7C", "#A8D8FF"
Surface = Callable[[Array, Array], Array]  # points for shares of the way round, and of the way up


def _dome(radius: float, height: float) -> Surface:
    def at(around: Array, up: Array) -> Array:
        turn, tilt = 2 * np.pi * around, np.pi / 2 * up
        return np.column_stack(
            [radius * np.cos(turn) * np.cos(tilt), radius * np.sin(turn) * np.cos(tilt), height * np.sin(tilt)]
        )

    return at


def _vault(radius: float, height: float, start: float, end: float) -> Surface:
    def at(around: Array, up: Array) -> Array:
        turn = np.pi * (1.24 * around - 0.12)
        return np.column_stack([radius * np.cos(turn), end + (start - end) * up, height * np.sin(turn)])

    return at


def _blocks(surface: Surface, counts: list[int], joint: float, stagger: float = 0.5) -> Mesh:
    """A course for each count, with a gap round every block."""
    random, blocks = np.random.default_rng(len(counts)), []
    around, up = np.array([joint, 1 - joint, 1 - joint, joint]), np.array([joint, joint, 1 - joint, 1 - joint])
    for course, count in enumerate(counts):
        for place in range(count):
            corners = surface((place + stagger * (course % 2) + around) / count, (course + up) / len(counts))
            shade = rgb(SNOW) + (rgb(_BLUE) - 1) * random.uniform(0, 0.7)
            blocks.append(Mesh.from_faces(corners, [(0, 1, 2), (0, 2, 3)]).painted(shade, _BLOCKS))
    return join(blocks)


def _lit(surface: Surface, columns: int, rows: int) -> Mesh:
    around = np.linspace(0, 1, columns + 1)
    grid = [surface(around, np.full(columns + 1, up)) for up in np.linspace(0, 1, rows + 1)]
    return loft(grid, closed=False).painted(_JOINTS, GLOWING)


def igloo() -> Model:
    dome = _blocks(_dome(3, 3), [14, 13, 11, 8, 5], 0.045) + _lit(_dome(2.8, 2.82), 10, 3)
    porch = _blocks(_vault(1.25, 1.8, 2.2, 4), [6, 6], 0.04, 0) + _lit(_vault(1.15, 1.68, 2.2, 3.95), 6, 1)
    door = panel(arched(1.5, 1.4)).moved(y=4.0)
    face = panel(arc(1, -10, 190, 8)[:, ::2] * [1.25, 1.8]).moved(y=3.96).painted(SNOW, _BLOCKS)
    footing = lathe([(3.9, -1.5), (2.9, 0.12)], 10, caps=False)
    distant = _lit(_dome(3, 3), 8, 2) + _lit(_vault(1.25, 1.8, 2.2, 4), 4, 1)
    return {
        "house": dome + porch + face + footing,
        "lamp-door": lamp(door, LAMPLIGHT),
        "far": distant.painted("#E4ECF4", _BLOCKS) + face + footing + door.painted(LAMPLIGHT, GLOWING),
    }


def great_igloo() -> Model:
    """The road goes in at one porch and out at the other."""

    def outside_the_road(mesh: Mesh) -> Mesh:
        return mesh.split(lambda x, y, z: np.hypot(x / 9.75, z / 9.15) - 1)[0]

    counts = [44, 44, 42, 40, 38, 34, 30, 26, 20, 14, 8]
    dome = _blocks(_dome(15, 14), counts, 0.03) + _blocks(_dome(14.66, 13.66), counts, 0.03).inverted()
    dome = outside_the_road(dome + cloth(_lit(_dome(14.8, 13.8), 40, 11)))
    porch = _blocks(_vault(10.3, 9.7, 8.5, 17), [18] * 4, 0.03, 0) + _lit(_vault(10.2, 9.6, 8.5, 17), 18, 1)
    porch += (_blocks(_vault(9.2, 8.6, 8.5, 17), [18] * 4, 0.03, 0) + _lit(_vault(9.3, 8.7, 8.5, 17), 18, 1)).inverted()
    ends = [arc(1, -21.6, 201.6, 19) * [wide, 1, wide - 0.6] + [0, 8.5, 0] for wide in (9.2, 10.3)]
    crown = [[(0.1, y, z) for y in (8.5, 17)] for z in (8.6, 9.7)]  # which the side view's cut lays bare
    porch += (loft(ends, closed=False) + loft(crown, closed=False).paired()).painted(_BLUE, _BLOCKS)
    wedge = lathe([(0.95, -0.7), (1.15, -0.5), (1.15, 0.5), (0.95, 0.7)], 4).flat().turned(x=90)
    mouth = join(
        wedge.turned(y=-angle).moved(x, 17, z * 0.94).painted(SNOW if n % 2 else "#58C8F0", _BLOCKS)
        for n, (angle, (x, _, z)) in enumerate(zip(np.linspace(-20, 200, 23), arc(9.8, -20, 200, 23), strict=True))
    )
    porch += mouth + icicles(arc(8.5, 55, 125, 9) + np.array([0, 17.4, 0]), 1.3)
    porch += star(1.5).moved(0, 17.6, 11).painted(GOLD, GLOWING)
    footing = outside_the_road(lathe([(16.5, -4), (14.6, 0.1)], 40, caps=False))
    lamps = {f"lamp-hall-{n}": lamp(bulb(0.5).moved(11, y, 4.5), LAMPLIGHT) for n, y in enumerate((-5, 5))}
    return {"hall": dome + footing + porch + porch.turned(z=180), **lamps}
