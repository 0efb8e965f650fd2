"""Peaks and crags of bare rock, with snow wherever it can lie."""

from functools import partial

import numpy as np

from art.meshkit import Array, Mesh, ball, join, loft, oval, rgb, spline, sweep
from art.scenery.kit import Makers, Model, ring
from art.scenery.landmarks import trimmings as trim

GRANITE, CLEFT = "#B0A6BA", "#56609E"


def grain(points: Array, scale: float, seed: int) -> Array:
    """A smooth noise of about -1 to 1, with features `scale` metres across."""
    waves = np.random.default_rng(seed).normal(size=(3, 7)) * np.geomspace(1.5, 5, 7) / scale
    return np.asarray(np.sin(points @ waves + np.arange(7) * 2.1) @ np.geomspace(0.5, 0.18, 7))


def hewn(mesh: Mesh, scale: float, depth: float, seed: int) -> Mesh:
    """Knocked out of true, into flat facets."""
    return mesh.warped(lambda p: p + depth * np.column_stack([grain(p, scale, seed + n) for n in range(3)])).flat()


def stone(mesh: Mesh, light: str, dark: str, scale: float) -> Mesh:
    """Each facet has a shade of its own, and is darker toward its foot."""
    painted, heights = mesh.painted(light), mesh.points[..., 2]
    foot = 1 - (heights - heights.min(axis=1, keepdims=True)) / (np.ptp(heights, axis=1, keepdims=True) + 1e-6)
    share = 0.3 + 0.3 * grain(mesh.points.mean(axis=1) * (1, 1, 2.5), scale, 9)[:, None] + 0.22 * foot
    painted.colours[:] += (rgb(dark) - rgb(light)) * share.clip(0, 1)[..., None]
    return painted


def snowed(rock: Mesh, scale: float, lie: float) -> Mesh:
    """Snow covers what faces up by more than about `lie`."""
    upward = rock.smoothed().normals[..., 2] + 0.2 * grain(rock.points * (1, 1, 0.5), scale, 3) - lie
    snow, bare = stone(rock, GRANITE, CLEFT, scale).split(lambda x, y, z: upward)
    return snow.painted("#FFFFFF") + bare


def horn(radius: float, height: float, seed: int, sides: int = 20, rows: int = 9, foot: float = 0.5) -> Mesh:
    """A peak with sharp ridges and ledges, which goes on down for `foot` times its height below the ground."""
    random = np.random.default_rng(seed)
    around = np.arange(sides) / sides * 2 * np.pi
    ridges = 1.22 - 0.5 * np.abs(np.sin(2.5 * around + seed)) + random.uniform(-0.07, 0.07, sides)
    rings = []
    for row, down in enumerate(np.linspace(0, 1 + foot, rows + 1)):
        reach = radius * ridges * (0.75 * down + 0.25 * down**2) ** 0.9
        ledge = random.uniform(-0.42, 0.42, sides) * (row > 0) / rows
        rings.append(
            ring(reach, height * (1 - down + ledge), sides) + np.array([0.12 * radius * (1 - down) ** 2, 0, 0])
        )
    return hewn(loft(rings, caps=False), 0.6 * radius, 0.06 * radius, seed)


def _peak(seed: int, shoulders: list[tuple[float, float, float]]) -> Model:
    horns = [horn(26, 40, seed, 30, 15, 0.8)]
    horns += [horn(0.7 * high, high, seed + n, 15, 9, 1.0).moved(x, y) for n, (x, y, high) in enumerate(shoulders, 1)]
    return {"far": join(snowed(each, 10, 0.47) for each in horns)}


def crag(height: float, seed: int) -> Mesh:
    teeth = [(0, 0, 1.0), (0.36, 0.1, 0.62), (-0.33, 0.14, 0.45)]
    return join(
        snowed(
            horn(0.42 * height * tall**0.5, height * tall, seed + n, 8, 4).moved(x * height, y * height),
            height / 2,
            0.5,
        )
        for n, (x, y, tall) in enumerate(teeth)
    )


def ledge(radius: float, depth: float, seed: int) -> Mesh:
    """A pillar of rock whose flat top is at the origin."""
    rows = [
        (0, 0.2),
        (0.8, 0.1),
        (1, -0.6),
        *((1.02 + 0.8 * s + 0.1 * (n % 2), -2.5 - depth * s) for n, s in enumerate(np.linspace(0, 1, 7))),
    ]
    pillar = loft([ring(radius * out, z, 12, 0.5 * n) for n, (out, z) in enumerate(rows)], caps=False)
    rough = pillar.warped(
        lambda p: p + np.outer(grain(p, radius, seed) * np.clip(-p[:, 2] / 3, 0, 1), (0.2, 0.16, 0.2)) * radius
    )
    return snowed(rough.flat(), radius, 0.5)


def _ibex() -> Model:
    body = ball((1.05, 0.45, 0.52), 9, squareness=2.5).moved(z=1.35)
    body += sweep([(-0.7, 0, 1.5), (-1.05, 0, 2.1), (-1.2, 0, 2.3), (-1.65, 0, 2.1)], [0.36, 0.26, 0.27, 0.15], 6)
    legs = join(
        sweep([(x, y, 1.2), (x + 0.08, y, 0.6), (x, y, -0.2)], [0.22, 0.11, 0.1], 4, ends="open")
        for x in (-0.65, 0.7)
        for y in (-0.22, 0.22)
    )
    curve = spline([(-1.2, 0.1, 2.45), (-1.0, 0.2, 3.15), (-0.35, 0.32, 3.4), (0.15, 0.4, 2.95)], 7)
    antler = sweep(curve, np.linspace(0.15, 0.04, 7), 4).painted("#F3E2C0")
    coat = (body + legs).painted("#A8703F").blended("#4A3028", lambda x, y, z: 0.9 - z)
    return {"far": ledge(1.9, 9, 2).moved(z=2.6) + (coat + antler + antler.scaled(1, -1, 1)).moved(z=2.7)}


def _rock_window() -> Model:
    path = spline([(-16, 0, -22), (-14, 0, -4), (-12, 0, 7), (-4, 0, 13.5), (7, 0, 13), (13, 0, 5), (15, 0, -22)], 27)
    radii = np.interp(np.arange(27), [0, 6, 10, 15, 21, 26], [7.5, 3.9, 3.4, 2.3, 3.3, 6.5])
    span = hewn(sweep(path, radii, section=oval(10, 1.25, 1.0), across=(0, 1, 0), ends="open"), 5, 0.8, 1)
    teeth = horn(5, 17, 4, 10, 7, 0.9).moved(-17, 1, 3)
    drips = trim.icicles([(x, 1.2 * np.sin(x * 2), z - 1.9) for x, _, z in spline(path[11:19], 14)], 2.4)
    return {"arch": snowed(span, 5, 0.42) + snowed(teeth, 5, 0.45) + drips}


MODELS: Makers = {
    "alp-horn": partial(_peak, 1, [(17, 6, 24), (-19, -3, 19)]),
    "alp-ridge": partial(_peak, 7, [(-16, 2, 34), (18, -2, 30), (-28, 6, 20)]),
    "alp-crag": lambda: {"far": crag(6, 3)},
    "ibex": _ibex,
    "rock-window": _rock_window,
}
