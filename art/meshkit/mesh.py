"""An immutable bag of coloured triangles, and the ways to move and paint it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[np.floating]
Colour = str | Sequence[float] | Array
Field = Callable[[Array, Array, Array], ArrayLike]

POINT, NORMAL, COLOUR = slice(0, 3), slice(3, 6), slice(6, 9)


class Finish(NamedTuple):
    """A glTF material. The colour itself is kept in the vertices."""

    name: str = "matte"
    gloss: float = 0.0
    glow: float = 0.0


def rgb(colour: Colour) -> Array:
    """Accept "#RRGGBB" or three sRGB numbers from 0 to 1."""
    if isinstance(colour, str):
        return np.array([byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))])
    return np.asarray(colour, dtype=float)


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


@dataclass(frozen=True)
class Mesh:
    corners: Array  # (triangles, 3, 9): point, normal and sRGB colour
    finishes: tuple[Finish, ...]  # one for each triangle

    @staticmethod
    def from_faces(points: ArrayLike, faces: ArrayLike) -> "Mesh":
        """A white, smooth mesh from points and anticlockwise triples of their indices."""
        triangles = np.asarray(points, dtype=float)[np.asarray(faces)]
        triangles = triangles[np.linalg.norm(_area_normals(triangles), axis=1) > 1e-11]
        corners = np.ones((len(triangles), 3, 9))
        corners[..., POINT] = triangles
        return Mesh(corners, (Finish(),) * len(corners)).smoothed()

    @property
    def points(self) -> Array:
        return self.corners[..., POINT]

    @property
    def normals(self) -> Array:
        return self.corners[..., NORMAL]

    @property
    def colours(self) -> Array:
        return self.corners[..., COLOUR]

    def __len__(self) -> int:
        return len(self.corners)

    def __add__(self, other: "Mesh") -> "Mesh":
        return join([self, other])

    def moved(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Mesh":
        return self._with(POINT, self.points + np.array([x, y, z]))

    def turned(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Mesh":
        """Rotate about the X, then the Y, then the Z axis, in degrees."""
        return self.transformed(Rotation.from_euler("xyz", [x, y, z], degrees=True).as_matrix())

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        """Scale evenly, or by axis. A negative factor mirrors."""
        return self.transformed(np.diag([x, x if y is None else y, x if z is None else z]))

    def transformed(self, matrix: Array) -> "Mesh":
        mesh = self._with(POINT, self.points @ matrix.T)._with(NORMAL, unit(self.normals @ np.linalg.inv(matrix)))
        return mesh if np.linalg.det(matrix) > 0 else Mesh(mesh.corners[:, ::-1], mesh.finishes)

    def paired(self) -> "Mesh":
        """This mesh and its mirror image across X = 0."""
        return self + self.scaled(-1, 1, 1)

    def warped(self, warp: Callable[[Array], Array]) -> "Mesh":
        """Move every point through a function of an (N, 3) array."""
        return self._with(POINT, warp(self.points.reshape(-1, 3)).reshape(-1, 3, 3)).smoothed()

    def inverted(self) -> "Mesh":
        """Facing the other way. Add it to the original for a sheet that is seen from both sides."""
        return Mesh(self._with(NORMAL, -self.normals).corners[:, ::-1], self.finishes)

    def flat(self) -> "Mesh":
        return self._with(NORMAL, unit(_area_normals(self.points))[:, None])

    def smoothed(self, crease: float = 180.0) -> "Mesh":
        """Share normals where triangles meet. One that would bend over `crease` degrees stays flat."""
        _, shared = np.unique(self.points.reshape(-1, 3).round(6) + 0.0, axis=0, return_inverse=True)
        shared = shared.reshape(-1, 3)
        facing = unit(_area_normals(self.points))[:, None]
        ahead = unit(np.roll(self.points, -1, axis=1) - self.points)
        behind = unit(np.roll(self.points, 1, axis=1) - self.points)
        angles = np.arccos(np.clip((ahead * behind).sum(axis=-1, keepdims=True), -1, 1))
        sums = np.zeros((shared.size, 3))
        np.add.at(sums, shared, facing * angles)
        normals = unit(sums)[shared]
        gentle = (normals * facing).sum(axis=-1, keepdims=True) >= np.cos(np.radians(crease)) - 1e-9
        return self._with(NORMAL, np.where(gentle, normals, facing))

    def painted(self, colour: Colour, finish: Finish | None = None, where: Field | None = None) -> "Mesh":
        """Paint it all, or only where `where(x, y, z)` is positive, cutting triangles for a crisp edge."""
        if where is not None:
            inside, outside = self.split(where)
            return inside.painted(colour, finish) + outside
        mesh = self._with(COLOUR, rgb(colour))
        return mesh if finish is None else Mesh(mesh.corners, (finish,) * len(mesh))

    def blended(self, colour: Colour, amount: Field) -> "Mesh":
        """Fade softly toward a colour, by `amount(x, y, z)` held to 0..1."""
        share = np.clip(self._sample(amount), 0, 1)[..., None]
        return self._with(COLOUR, self.colours * (1 - share) + rgb(colour) * share)

    def split(self, where: Field) -> tuple["Mesh", "Mesh"]:
        """The pieces where `where(x, y, z)` is positive and where it is not."""
        pieces: dict[bool, list[tuple[Array, Finish]]] = {True: [], False: []}
        for corners, values, finish in zip(self.corners, self._sample(where), self.finishes, strict=True):
            for side, triangle in _cut(corners, values):
                pieces[side].append((triangle, finish))
        inside, outside = (
            Mesh(np.array([t for t, _ in pieces[side]]).reshape(-1, 3, 9), tuple(f for _, f in pieces[side]))
            for side in (True, False)
        )
        return inside, outside

    def kept(self, keep: NDArray[np.bool_]) -> "Mesh":
        """Only the triangles marked in a mask."""
        return Mesh(self.corners[keep], tuple(f for f, kept in zip(self.finishes, keep, strict=True) if kept))

    def _sample(self, field: Field) -> Array:
        values = field(self.points[..., 0], self.points[..., 1], self.points[..., 2])
        return np.broadcast_to(np.asarray(values, dtype=float), (len(self), 3))

    def _with(self, column: slice, values: Array) -> "Mesh":
        corners = self.corners.copy()
        corners[..., column] = values
        return Mesh(corners, self.finishes)


def join(meshes: Iterable[Mesh]) -> Mesh:
    meshes = list(meshes)
    corners = np.concatenate([np.empty((0, 3, 9)), *(mesh.corners for mesh in meshes)])
    return Mesh(corners, tuple(finish for mesh in meshes for finish in mesh.finishes))


def _area_normals(triangles: Array) -> Array:
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])


def _cut(corners: Array, values: Array) -> list[tuple[bool, Array]]:
    """One triangle as pieces that each lie on one side of the zero of `values`."""
    if values.max() < 1e-9 or values.min() > -1e-9:
        return [(bool(values.max() >= 1e-9), corners)]
    positive = values > 0
    lone = int(np.argmax(positive if positive.sum() == 1 else ~positive))
    (a, b, c), (at_a, at_b, at_c) = np.roll(corners, -lone, axis=0), np.roll(values, -lone)
    ab, ac = a + (b - a) * at_a / (at_a - at_b), a + (c - a) * at_a / (at_a - at_c)
    side = bool(positive[lone])
    pieces = [(side, np.array([a, ab, ac])), (not side, np.array([ab, b, c])), (not side, np.array([ab, c, ac]))]
    return [(s, t) for s, t in pieces if np.linalg.norm(_area_normals(t[None, :, POINT])) > 1e-11]
