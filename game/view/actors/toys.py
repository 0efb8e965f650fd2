"""Turns a model's parts into one mesh for shaders/toy.glsl, so that a whole rider is a single draw call.

Every vertex follows one bone. A rigid bone is a matrix. A hose is a curve that a straight part is bent along.
The belt carries the lugs round the track.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import cache, partial
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
from panda3d.core import (
    BoundingSphere,
    GeomNode,
    LODNode,
    Mat4,
    NodePath,
    PandaNode,
    Point3,
    PTA_LMatrix4f,
    PTA_LVecBase4f,
    Shader,
    UnalignedLMatrix4f,
    UnalignedLVecBase4f,
)

from game import paths
from game.mesh import mesh_geom
from game.view.modelfile import Floats, ModelPart, load_model
from game.view.shaders import load_shader
from game.view.themes import Colour

LEVELS_OF_DETAIL = 3
# Toys are drawn after the shadows, which are pulled toward the camera and would otherwise cover the skis.
DRAW_ORDER = 30

Parts = dict[str, ModelPart]


class Bone(IntEnum):
    FIXED = 0
    BODY = 1
    HANDLEBAR = 2
    SKI_LEFT = 3
    SKI_RIGHT = 4
    FLAME = 5
    TORSO = 6
    HEAD = 7
    EYES = 8
    BOOT_LEFT = 9
    BOOT_RIGHT = 10
    ARM_LEFT = 11  # the first hose
    ARM_RIGHT = 12
    LEG_LEFT = 13
    LEG_RIGHT = 14
    HAT = 15
    SCARF = 16
    STRUT_LEFT = 17
    STRUT_RIGHT = 18
    BELT = 19


class Piece(NamedTuple):
    vertices: Floats
    faces: np.typing.NDArray[np.uint32]


def model_levels(name: str, required: Iterable[str] = ()) -> list[Parts]:
    """The parts of models/NAME.glb at each level of detail. A level that the file lacks repeats the one before."""
    parts = load_model(paths.MODELS / f"{name}.glb", required)
    levels = [{key: part for key, part in parts.items() if "_lod" not in key}]
    for level in range(1, LEVELS_OF_DETAIL):
        suffix = f"_lod{level}"
        found = {key.removesuffix(suffix): part for key, part in parts.items() if key.endswith(suffix)}
        levels.append(found or levels[-1])
    return levels


def rigid(part: ModelPart, bone: Bone, pivot: Floats | float = 0.0) -> Piece:
    return _piece(part, part.points - pivot, part.normals, bone, np.zeros(len(part.points)))


def hose(part: ModelPart, bone: Bone, start: Floats, end: Floats) -> Piece:
    """A part that lies straight from `start` to `end`. Whatever is beyond an end is carried there unbent."""
    length = max(float(np.linalg.norm(end - start)), 1e-3)
    ahead = (end - start) / length
    sideways = (0, 0, 1) if abs(ahead[0]) > 0.8 else (1, 0, 0)
    up = np.cross(sideways, ahead)
    up = up / max(float(np.linalg.norm(up)), 1e-6)
    frame = np.column_stack([np.cross(ahead, up), ahead, up])
    points = (part.points - start) @ frame
    along = np.clip(points[:, 1] / length, 0, 1)
    points[:, 1] -= along * length
    return _piece(part, points, part.normals @ frame, bone, along)


def belt_shape(lugs: ModelPart) -> tuple[float, float, float, float]:
    """The loop that the lugs lie on: y of the rear wheel, distance to the front one, axle height and radius."""
    (_, back, bottom), (_, front, top) = lugs.points.min(axis=0).tolist(), lugs.points.max(axis=0).tolist()
    radius = max((top - bottom) / 2, 1e-3)
    return back + radius, max(front - back - 2 * radius, 0.0), bottom + radius, radius


def on_belt(part: ModelPart, shape: tuple[float, float, float, float]) -> Piece:
    rear, length, height, radius = shape
    y, z = part.points[:, 1] - rear, part.points[:, 2] - height
    straight = np.clip(y, 0, length)
    angle = np.arctan2(y - straight, z) % (2 * np.pi)
    gone = np.where((y > length) | ((y >= 0) & (z >= 0)), straight, 2 * length - straight) + angle * radius
    points = np.column_stack([part.points[:, 0], np.zeros_like(y), np.hypot(y - straight, z) - radius])
    sin, cos, (across, ahead, up) = np.sin(angle), np.cos(angle), part.normals.T
    normals = np.column_stack([across, ahead * cos - up * sin, ahead * sin + up * cos])
    return _piece(part, points, normals, Bone.BELT, gone / (2 * length + 2 * np.pi * radius))


def _piece(part: ModelPart, points: Floats, normals: Floats, bone: Bone, along: np.typing.ArrayLike) -> Piece:
    tinted = np.char.startswith(part.materials, "tint")
    columns = [points, normals, part.colours, part.gloss, part.glow, tinted, np.full(len(points), bone), along]
    return Piece(np.column_stack(columns).astype(np.float32), part.faces)


def simplified(piece: Piece, cell: float) -> Piece:
    """For the far distance: vertices of one bone and one kind of paint that share a cell become one."""
    vertices = piece.vertices
    keys = np.column_stack([np.floor(vertices[:, :3] / cell), vertices[:, 11:13], np.round(vertices[:, 13] * 2)])
    _, cluster, members = np.unique(keys @ 41.0 ** np.arange(6), return_inverse=True, return_counts=True)
    sums = np.zeros((len(members), vertices.shape[1]), np.float32)
    np.add.at(sums, cluster, vertices)
    sums[:, 3:6] += 1e-3  # opposite normals must not cancel to nothing
    faces = cluster[piece.faces].astype(np.uint32)
    return Piece((sums / members[:, None]).astype(np.float32), faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)])


def merged(pieces: Sequence[Piece], reach: float) -> GeomNode:
    """One mesh, which posing will keep within `reach` metres of its origin."""
    vertices = np.concatenate([piece.vertices for piece in pieces])
    starts = np.cumsum([0, *(len(piece.vertices) for piece in pieces[:-1])])
    faces = np.concatenate([piece.faces + start for piece, start in zip(pieces, starts, strict=True)])
    geom = mesh_geom(vertices, faces, vertex=3, normal=3, albedo=3, finish=3, joint=2)
    geom.set_bounds(BoundingSphere(Point3(0, 0, 0), reach))
    node = GeomNode("toy")
    node.add_geom(geom)
    return node


@cache
def still_mesh(name: str, level: int) -> GeomNode:
    """A model that has no moving parts."""
    levels = still_levels(name)
    return merged(levels[level], 1.5 * reach_of(levels[0]))  # pickups are enlarged, and bob


def reach_of(pieces: Sequence[Piece]) -> float:
    return max(float(np.linalg.norm(piece.vertices[:, :3], axis=1).max()) for piece in pieces)


@cache
def still_levels(name: str) -> list[list[Piece]]:
    return [[rigid(part, Bone.FIXED) for part in parts.values()] for parts in model_levels(name)]


def still_toy(name: str, limits: Sequence[float]) -> NodePath[PandaNode]:
    return with_detail(name, partial(still_mesh, name), limits)


def with_detail(name: str, mesh_at: Callable[[int], GeomNode], limits: Sequence[float]) -> NodePath[PandaNode]:
    """Each level is drawn out to its limit in metres from the camera, and then gives way to the next."""
    switch = LODNode(name)
    for level, (near, far) in enumerate(pairwise([0.0, *limits])):
        if far > near:
            switch.add_switch(far, near)
            switch.add_child(mesh_at(level))
    return NodePath(switch)


def toy_shader(preset: str, variant: Literal["", "veiled", "patterned"] = "") -> Shader:
    """A veiled toy is big enough to hide a rider, and dissolves where it would."""
    return load_shader("toy_low" if preset == "low" else "toy", preset=f"{preset} {variant}".strip())


def shade_as_toy(node: NodePath[PandaNode], preset: str = "") -> None:
    node.set_shader(toy_shader(preset))
    node.set_shader_input("shrinks_within", 0.0)
    give_bones(node)
    give_paint(node, (1.0, 1.0, 1.0))


def shrink_by_the_lens(node: NodePath[PandaNode], within: float = 4.6) -> None:
    node.set_shader_input("shrinks_within", within)


def give_bones(node: NodePath[PandaNode]) -> PTA_LMatrix4f:
    """The node's own bones. Writing to the array moves them, with no change of render state."""
    bones = PTA_LMatrix4f([UnalignedLMatrix4f(Mat4.ident_mat())] * len(Bone))
    node.set_shader_input("bones", bones)
    return bones


def give_paint(node: NodePath[PandaNode], tint: Colour) -> PTA_LVecBase4f:
    """The node's own tint and opacity, a colour to flash and its strength, and the light where it is."""
    paint = PTA_LVecBase4f(
        [UnalignedLVecBase4f(*tint, 1), UnalignedLVecBase4f(0, 0, 0, 0), UnalignedLVecBase4f(1, 1, 1, 1)]
    )
    node.set_shader_input("paint", paint)
    return paint
