"""Read a glTF file into arrays, one set for each named part."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.errors import UserError, about
from game.text import tr
from game.track.assets.gltf_file import GltfFile
from game.track.assets.gltf_scene import DAMAGE, SURFACES, Matrix, faces_of, flat_normals, placed_nodes, srgb
from game.track.assets.gltf_schema import Material, Primitive
from game.track.assets.sources import Folder

Floats = NDArray[np.float32]

_FROM_GLTF = np.array([[1.0, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])


@dataclass(frozen=True)
class ModelPart:
    """Vertices in the model's own space, Z up. Every array but `pivot` and `faces` has a row for each vertex."""

    pivot: Floats
    points: Floats
    normals: Floats
    colours: Floats  # sRGB, 0 to 1
    gloss: Floats
    glow: Floats
    materials: NDArray[np.str_]
    faces: NDArray[np.uint32]


class _OwnFolder(Folder):
    def matches(self, name: str) -> list[str]:
        """The game spells its own files' names exactly, and an installer may have linked them from anywhere."""
        return [name]


def load_model(path: Path, required: Iterable[str] = ()) -> dict[str, ModelPart]:
    """The parts by name. Objects named `hood`, `hood.trim` and `hood.001` all belong to the part `hood`."""
    parts = _read(path)
    if missing := [name for name in required if name not in parts]:
        names, found = ", ".join(map(repr, missing)), ", ".join(sorted(parts))
        cause = tr("the model has no part named {names}. Its parts are: {found}.", names=names, found=found)
        raise UserError(about(path, cause))
    return parts


def _read(path: Path) -> dict[str, ModelPart]:
    if not path.is_file():
        raise UserError(about(path, tr("the model file is missing.")))
    try:
        pieces = _pieces(GltfFile(_OwnFolder(path.parent), path.name))
    except (*DAMAGE, UserError) as error:
        reason = str(error) or tr("it is damaged")
        raise UserError(about(path, tr("this can't be read as a glTF model ({reason}).", reason=reason))) from error
    if not pieces:
        raise UserError(about(path, tr("the model has no triangles.")))
    return {name: joined(group) for name, group in pieces.items()}


def _pieces(file: GltfFile) -> dict[str, list[ModelPart]]:
    nodes = list(placed_nodes(file.document, _FROM_GLTF))
    origins = {node.name: matrix for node, matrix in reversed(nodes)}
    pieces: dict[str, list[ModelPart]] = {}
    for node, matrix in nodes:
        name = node.name.partition(".")[0]
        for primitive in () if node.mesh is None else file.document.meshes[node.mesh].primitives:
            if primitive.mode in SURFACES:
                pivot = origins.get(name, matrix)[:3, 3].astype(np.float32)
                pieces.setdefault(name, []).append(_piece(file, primitive, matrix, pivot))
    return pieces


def _piece(file: GltfFile, primitive: Primitive, placing: Matrix, pivot: Floats) -> ModelPart:
    attributes, matrix = primitive.attributes, placing.T.astype(np.float32)
    material = Material() if primitive.material is None else file.document.materials[primitive.material]
    paint, points = material.pbr_metallic_roughness, file.array(attributes["POSITION"])
    linear = file.array(attributes["COLOR_0"])[:, :3] if "COLOR_0" in attributes else np.ones_like(points)
    faces = faces_of(file, primitive, len(points))
    if "NORMAL" in attributes:
        normals = file.array(attributes["NORMAL"])
    else:
        points, linear = points[faces.ravel()], linear[faces.ravel()]
        normals, faces = flat_normals(points), np.arange(len(points), dtype=np.uint32).reshape(-1, 3)
    normal_turn, mirrored = _normal_turn(tuple(matrix[:3, :3].ravel().tolist()))
    normals, count = normals @ normal_turn, len(points)
    return ModelPart(
        pivot=pivot,
        points=points @ matrix[:3, :3] + matrix[3, :3],
        normals=normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-9),
        colours=srgb(linear * np.array(paint.base_color_factor[:3], np.float32)),
        gloss=np.full(count, 1 - paint.roughness_factor, np.float32),
        glow=np.full(count, max(material.emissive_factor), np.float32),
        materials=np.full(count, material.name.partition(".")[0]),
        faces=faces[:, ::-1] if mirrored else faces,
    )


@cache
def _normal_turn(turn: tuple[float, ...]) -> tuple[Floats, bool]:
    """What a 3 by 3 matrix does to normals, and whether it is a mirror image. Most parts share one."""
    matrix = np.array(turn, np.float32).reshape(3, 3)
    return np.linalg.pinv(matrix).T, bool(np.linalg.det(matrix) < 0)


def joined(pieces: list[ModelPart]) -> ModelPart:
    starts = np.cumsum([0, *(len(piece.points) for piece in pieces[:-1])], dtype=np.uint32)
    return ModelPart(
        pivot=pieces[0].pivot,
        points=np.concatenate([piece.points for piece in pieces]),
        normals=np.concatenate([piece.normals for piece in pieces]),
        colours=np.concatenate([piece.colours for piece in pieces]),
        gloss=np.concatenate([piece.gloss for piece in pieces]),
        glow=np.concatenate([piece.glow for piece in pieces]),
        materials=np.concatenate([piece.materials for piece in pieces]),
        faces=np.concatenate([piece.faces + start for piece, start in zip(pieces, starts, strict=True)]),
    )
