"""Read a glTF file into arrays, one set for each named part."""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import cast

import numpy as np
from gltf._converter import Converter
from gltf.parseutils import parse_gltf_file
from numpy.typing import NDArray
from panda3d.core import Filename, Geom, GeomNode, GeomVertexData, Mat4, Material, MaterialAttrib, NodePath

from game.errors import UserError, about
from game.text import tr
from game.track.assets.props import srgb

Floats = NDArray[np.float32]

_NUMBER_TYPES = {
    Geom.NT_float32: np.float32,
    Geom.NT_uint8: np.uint8,
    Geom.NT_uint16: np.uint16,
    Geom.NT_uint32: np.uint32,
}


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


class _PlainConverter(Converter):  # type: ignore[misc]
    def calculate_tangents(self, geom: Geom) -> None:
        """Skipped: nothing uses tangents. `gltf.load_model` can't skip them, and so takes half as long again."""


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
        filename = Filename.from_os_specific(str(path))
        converter = _PlainConverter(filename)
        converter.update(parse_gltf_file(filename))
    except (OSError, ValueError, LookupError, RuntimeError, TypeError, AssertionError, struct.error) as error:
        raise UserError(about(path, tr("this can't be read as a glTF model ({reason}).", reason=error))) from error
    scene: NodePath = converter.active_scene
    pieces: dict[str, list[ModelPart]] = {}
    for shape in scene.find_all_matches("**/+GeomNode"):
        name = shape.get_parent().name.partition(".")[0]
        origin = scene.find(f"**/{name}") or shape
        pivot = np.array(origin.get_pos(scene), np.float32)
        node = cast(GeomNode, shape.node())
        for geom, state in zip(node.get_geoms(), node.get_geom_states(), strict=True):
            if geom.get_primitive_type() == Geom.PT_polygons:
                material = cast(MaterialAttrib, state.get_attrib(MaterialAttrib)).get_material()
                pieces.setdefault(name, []).append(_piece(geom, material, shape.get_mat(scene), pivot))
    if not pieces:
        raise UserError(about(path, tr("the model has no triangles.")))
    return {name: joined(group) for name, group in pieces.items()}


def _piece(geom: Geom, material: Material, placing: Mat4, pivot: Floats) -> ModelPart:
    data = geom.get_vertex_data()
    count = data.get_num_rows()
    matrix = np.array(placing, np.float32)
    normal_turn, mirrored = _normal_turn(tuple(matrix[:3, :3].flat))
    normals = _column(data, "normal") @ normal_turn
    linear = _column(data, "color") if data.has_column("color") else np.ones((count, 3), np.float32)
    if material.has_base_color():
        linear = linear * np.array(material.base_color, np.float32)[:3]
    triangles = geom.get_primitive(0).decompose().make_copy()
    triangles.make_indexed()
    indices = np.frombuffer(triangles.get_vertices().get_handle().get_data(), _NUMBER_TYPES[triangles.index_type])
    faces = indices.reshape(-1, 3).astype(np.uint32)
    return ModelPart(
        pivot=pivot,
        points=_column(data, "vertex") @ matrix[:3, :3] + matrix[3, :3],
        normals=normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-9),
        colours=srgb(linear),
        gloss=np.full(count, 1 - material.roughness if material.has_roughness() else 0, np.float32),
        glow=np.full(count, max(material.get_emission().xyz), np.float32),
        materials=np.full(count, material.name.partition(".")[0]),
        faces=faces[:, ::-1] if mirrored else faces,
    )


@cache
def _normal_turn(turn: tuple[float, ...]) -> tuple[Floats, bool]:
    """What a 3 by 3 matrix does to normals, and whether it is a mirror image. Most parts share one."""
    matrix = np.array(turn, np.float32).reshape(3, 3)
    return np.linalg.pinv(matrix).T, bool(np.linalg.det(matrix) < 0)


def _column(data: GeomVertexData, name: str) -> Floats:
    array = data.format.get_array_with(name)
    column = data.format.get_column(name)
    number = np.dtype(_NUMBER_TYPES[column.get_numeric_type()])
    raw = data.get_array(array).get_handle().get_data()
    strides = (data.format.get_array(array).stride, number.itemsize)
    values = np.ndarray((data.get_num_rows(), 3), number, raw, column.get_start(), strides).astype(np.float32)
    return values if number.kind == "f" else np.asarray(values / (256**number.itemsize - 1), np.float32)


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
