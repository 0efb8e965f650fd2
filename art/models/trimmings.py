"""The shapes and ornaments that the hats are made of."""

import numpy as np

from art.meshkit import Array, Finish, Mesh, ball, join, lathe, oval, slab, spline, sweep
from art.models.style import ENAMEL, RED, WHITE, Detail, star_outline

ICING = Finish("icing", gloss=0.6, glow=0.2)
GREEN = "#17A64C"


def spun(profile: list[tuple[float, float]], rings: int, sides: int) -> Mesh:
    return lathe(spline(profile, rings), sides, caps=False)


def ripple(x: Array, y: Array, count: int) -> Array:
    return np.asarray(np.cos(np.arctan2(x, y) * count))


def fluted(mesh: Mesh, count: int, depth: float, droop: float = 0.0) -> Mesh:
    """With ribs all round it, whose crests hang lower by `droop`."""

    def ribbed(points: Array) -> Array:
        x, y, z = points.T
        crest = ripple(x, y, count)
        return np.column_stack([x * (1 + depth * crest), y * (1 + depth * crest), z - droop * crest * np.hypot(x, y)])

    return mesh.warped(ribbed)


def round_about(mesh: Mesh, count: int, start: float = 0.0) -> Mesh:
    return join(mesh.turned(z=(start + number) * 360 / count) for number in range(count))


def gem_star(radius: float, detail: Detail) -> Mesh:
    """Upright, and cut like a gem."""
    return slab(star_outline(radius), radius * 0.5, radius * 0.45 if detail.close else 0.0).flat().turned(x=90)


def holly(detail: Detail) -> Mesh:
    count = detail(13, 3, 3)
    along = np.linspace(0, 1, count)
    width = 0.085 * np.sin(np.pi * (0.08 + 0.9 * along)) * (1 + 0.3 * detail.close * np.cos(along * 6 * np.pi))
    path = np.column_stack([np.zeros(count), along * 0.29, 0.12 * np.sin(along * 2.1)])
    leaf = sweep(path, width, section=oval(detail(6, 4, 4), 1.0, 0.3), ends="open").painted(GREEN, ENAMEL)
    berry = ball(0.055, detail(10, 5, 4)).moved(0, 0.052, 0.085).painted(RED, ICING)
    return round_about(leaf, 3, 0.5) + round_about(berry, detail(3, 3, 1))


def poured(profile: list[tuple[float, float]], drips: int, length: float, detail: Detail) -> Mesh:
    """Icing or snow, which runs down from the first row of its profile."""
    edge, top = profile[0][1], profile[-1][1]

    def dripping(points: Array) -> Array:
        x, y, z = points.T
        run = (0.5 + 0.5 * ripple(x, y, drips)) * (0.75 + 0.25 * ripple(y, x, 3))
        return np.column_stack([x, y, z - length * run * np.clip(1 - 2.2 * (z - edge) / (top - edge), 0, 1)])

    return spun(profile, detail(9, 4, 3), detail(6 * drips, 3 * drips, 7)).warped(dripping).painted(WHITE, ICING)
