"""What the wild places share: timbers, rock in layers, lying snow and four-legged animals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Array, Colour, Finish, Mesh, join, loft, sweep
from art.scenery.kit import SNOW, bulb, ring
from art.scenery.places.toy_parts import box, rod

INK = "#221C33"
Triple = tuple[float, float, float]
Joints = Sequence[tuple[float, float, float, float]]


def cuboid(size: Triple, middle: Triple, colour: Colour, finish: Finish | None = None) -> Mesh:
    return box(*size, colour, finish).moved(z=-size[2] / 2).moved(*middle)


def spar(start: Triple, end: Triple, radius: float, colour: Colour, sides: int = 4) -> Mesh:
    return rod([start, end], radius, colour, sides)


def cloth(mesh: Mesh) -> Mesh:
    """Seen from both sides."""
    return mesh + mesh.inverted()


def dyed(mesh: Mesh, chosen: ArrayLike, colour: Colour) -> Mesh:
    """Paints whole triangles, so that the edge is crisp and none are added."""
    mask = np.asarray(chosen, dtype=bool)
    return mesh.kept(mask).painted(colour) + mesh.kept(~mask)


def snowed_on(mesh: Mesh, steepest: float = 0.72) -> Mesh:
    return dyed(mesh, mesh.flat().normals[:, 0, 2] > steepest, SNOW)


def banded(rings: Sequence[Array], colours: Sequence[Colour], finish: Finish | None = None) -> Mesh:
    """A faceted tube, with the next colour between each pair of rings. They run anticlockwise, from the foot up."""
    skin = loft([np.vstack([each, each[:1]]) for each in rings], closed=False).flat()
    band = _bands(skin, rings)
    return join(skin.kept(band == n).painted(colours[n % len(colours)], finish) for n in range(len(rings) - 1))


def _bands(skin: Mesh, rings: Sequence[Array]) -> Array:
    gaps = np.linalg.norm(skin.points[:, :, None] - np.concatenate(rings), axis=-1)
    return np.asarray(gaps.argmin(axis=-1).min(axis=1) // len(rings[0]))


def crag_rings(profile: ArrayLike, sides: int, seed: int, roughness: float = 0.2) -> list[Array]:
    """Uneven rings for (radius, z) rows, whose ribs and gullies run from top to bottom."""
    random = np.random.default_rng(seed)
    ribs, dip = random.uniform(1 - roughness, 1 + roughness, sides), random.uniform(-1, 1, sides)
    return [
        ring(radius * ribs * random.uniform(0.94, 1.06, sides), z + 0.3 * roughness * radius * dip, sides)
        for radius, z in np.asarray(profile, dtype=float)
    ]


def limb(joints: ArrayLike, sides: int = 6) -> Mesh:
    """Through rows of x, y, z and radius."""
    rows = np.asarray(joints, dtype=float)
    return sweep(rows[:, :3], rows[:, 3], sides)


@dataclass(frozen=True)
class Beast:
    """It faces +Y. Its limbs are rows of x, y, z and radius, and those of its right side are mirrored."""

    fur: str
    middle: Sequence[Joints]
    right: Sequence[Joints]
    eye: tuple[float, float, float, float]
    nose: tuple[float, float, float, float]

    def body(self, sides: int = 7) -> Mesh:
        trunk = join(limb(joints, sides) for joints in self.middle)
        return (trunk + join(limb(joints, sides - 2) for joints in self.right).paired()).painted(self.fur)

    def face(self, eyes: str = INK, finish: Finish | None = None) -> Mesh:
        pair = bulb(self.eye[3]).moved(*self.eye[:3]).paired().painted(eyes, finish)
        return pair + bulb(self.nose[3]).turned(x=90).moved(*self.nose[:3]).painted(INK)
