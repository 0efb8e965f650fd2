"""The paints, finishes and small shapes that the toys share."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Array, Colour, Finish, Mesh, Part, ball, join, loft, oval, slab, spline, sweep

Parts = dict[str, Part]

# The game multiplies materials whose names start with "tint" by the rider's colour.
PAINT = Finish("tint_paint", gloss=0.85)
SHIRT = Finish("tint_shirt", gloss=0.1)
ENAMEL = Finish("enamel", gloss=0.7)
METAL = Finish("metal", gloss=0.9)
GLASS = Finish("glass", gloss=1.0)
SATIN = Finish("satin", gloss=0.3)
CLOTH = Finish("cloth")
LAMP = Finish("lamp", glow=1.0)

WHITE = "#FFFFFF"
CREAM = "#FFF6E2"
INK = "#1E1B33"
CHARCOAL = "#34364F"
STEEL = "#C3CCDF"
GOLD = "#FFBE2E"
RED = "#E8232F"
LEATHER = "#6B3524"

NOTHING = join([])


@dataclass(frozen=True)
class Detail:
    """A level of detail: 0 is for close-ups, 1 for racing and 2 for the distance."""

    level: int

    def __call__(self, close: int, racing: int, distant: int) -> int:
        return (close, racing, distant)[self.level]

    @property
    def close(self) -> bool:
        return self.level == 0

    @property
    def distant(self) -> bool:
        return self.level == 2


def both_sides(name: str, right: Mesh, pivot: tuple[float, float, float]) -> Parts:
    x, y, z = pivot
    return {f"{name}_right": Part(right, pivot), f"{name}_left": Part(right.scaled(-1, 1, 1), (-x, y, z))}


def hull(stations: ArrayLike, rings: int, sides: int, squareness: float = 2.6, taper: float = 0.0) -> Mesh:
    """A smooth body along Y through (y, half width, bottom, top) stations. `taper` narrows it toward the top."""
    outline = oval(sides, squareness=squareness)
    across, up = outline[:, 0] * (1 - taper * outline[:, 1]), (outline[:, 1] + 1) / 2
    return loft(
        [
            np.column_stack([across * width, np.full(sides, y), bottom + up * (top - bottom)])
            for y, width, bottom, top in spline(stations, rings)
        ]
    )


def racing_stripe(body: Mesh, half_width: float) -> Mesh:
    left, right = body.split(lambda x, y, z: -half_width - x)
    return left + right.painted(CREAM, ENAMEL, where=lambda x, y, z: half_width - x)


def hoop(radius: float, count: int) -> Array:
    """A closed circular path round the Z axis."""
    angles = np.linspace(0, 2 * np.pi, count + 1)
    return np.column_stack([np.cos(angles) * radius, np.sin(angles) * radius, np.zeros_like(angles)])


def ring(radius: float, thickness: ArrayLike, count: int, sides: int) -> Mesh:
    return sweep(hoop(radius, count), thickness, sides, across=(0, 0, 1), ends="open")


def fur_ring(radius: float, thickness: float, count: int, sides: int) -> Mesh:
    """A white trim, tufted if it has enough segments to show it."""
    tufts = 0.09 * np.cos(np.arange(count + 1) * 2 * np.pi / 3) if count >= 24 else 0.0
    return ring(radius, thickness * (1 + tufts), count, sides).painted(WHITE, CLOTH)


def pompom(radius: float, sides: int) -> Mesh:
    def tufted(points: Array) -> Array:
        return np.asarray(points * (1 + 0.09 * np.sin(points * 5.5 / radius).prod(axis=1, keepdims=True)))

    return ball(radius, sides).warped(tufted).painted(WHITE, CLOTH)


def star_outline(radius: float, points: int = 5, waist: float = 0.5) -> Array:
    angles = np.arange(points * 2) * np.pi / points
    reach = radius * np.where(np.arange(points * 2) % 2, waist, 1.0)
    return np.column_stack([np.sin(angles) * reach, np.cos(angles) * reach])


def side_star(radius: float, detail: Detail) -> Mesh:
    """A badge that faces +X."""
    star = slab(star_outline(radius), 0.05, 0.02)
    if not detail.close:
        star = star.kept(star.points[..., 2].min(axis=1) > 0.02).flat().scaled(1.12)
    return star.turned(x=90, z=90).painted(GOLD, ENAMEL)


def banded(mesh: Mesh, axis: int, edges: ArrayLike, colour: Colour) -> Mesh:
    """Paint every other band between the given coordinates. The mesh should have rings there."""
    band = np.searchsorted(np.sort(np.asarray(edges, dtype=float)), mesh.points[..., axis].mean(axis=1))
    return mesh.kept(band % 2 == 1).painted(colour) + mesh.kept(band % 2 == 0)
