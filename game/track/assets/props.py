"""A track's own model as arrays: in metres with Z up, facing +Y, and standing on the origin."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.errors import UserError
from game.text import tr
from game.track.assets import limits
from game.track.assets.gltf_file import GltfFile, Pixels, too_many_triangles
from game.track.assets.gltf_scene import DAMAGE, SURFACES, Floats, Matrix, faces_of, flat_normals, placed_nodes, srgb
from game.track.assets.gltf_schema import Document, Material, Primitive, Sampler
from game.track.assets.sources import Source

# glTF has Y up, and a model's front toward +Z.
_FROM_GLTF = np.array([[-1.0, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])


@dataclass(frozen=True, eq=False)
class Piece:
    """Triangles of one material. The arrays from `points` to `places` have a row for each vertex."""

    points: Floats
    normals: Floats
    colours: Floats  # sRGB and opacity, which the picture multiplies
    places: Floats  # in the picture, from its top left
    faces: NDArray[np.uint32]
    glow: float
    gloss: float
    picture: Pixels | None
    sampler: Sampler
    holed: bool  # whether opacity counts


@dataclass(frozen=True, eq=False)
class Prop:
    pieces: tuple[Piece, ...]
    sizes: dict[str, int]  # the files that it was read from, with their bytes
    pixels: int
    triangles: int
    radius: float
    height: float


def read_prop(source: Source, written: str) -> Prop:
    try:
        file = GltfFile(source, written)
        with np.errstate(all="ignore"):
            pieces = _pieces(file)
    except DAMAGE as error:
        raise UserError(tr("it is damaged, or is not a glTF 2.0 model. Export it again, as glTF Binary.")) from error
    if not pieces:
        raise UserError(tr("it has no triangles. Export it again with its meshes."))
    points = np.concatenate([piece.points[piece.faces.ravel()] for piece in pieces]).astype(np.float64)
    low, high = points.min(axis=0), points.max(axis=0)
    if (across := float((high - low).max())) > limits.PROP_METRES:
        most = limits.PROP_METRES
        raise UserError(
            tr("it is {size:,.0f} m across, and the limit is {most} m. Scale it down.", size=across, most=most)
        )
    foot = np.array([*(low + high)[:2] / 2, low[2]], np.float32)
    standing = tuple(replace(piece, points=piece.points - foot) for piece in pieces)
    radius = float(np.hypot(*(points - foot)[:, :2].T).max())
    return Prop(standing, file.sizes, file.pixels, len(points) // 3, radius, float(high[2] - low[2]))


def _pieces(file: GltfFile) -> list[Piece]:
    pieces: list[Piece] = []
    triangles = vertices = 0
    for count, (primitive, matrix) in enumerate(_primitives(file.document)):
        if primitive.mode in SURFACES:
            piece = _piece(file, primitive, matrix)
            triangles, vertices = triangles + len(piece.faces), vertices + len(piece.points)
            pieces += [piece] * bool(len(piece.faces))
        if count >= limits.PROP_OBJECTS or max(triangles, vertices / 10) > limits.PROP_TRIANGLES:
            raise too_many_triangles()
    return pieces


def _primitives(document: Document) -> Iterator[tuple[Primitive, Matrix]]:
    for node, matrix in placed_nodes(document, _FROM_GLTF):
        if node.mesh is not None:
            for primitive in document.meshes[node.mesh].primitives:
                yield primitive, matrix


def _piece(file: GltfFile, primitive: Primitive, matrix: Matrix) -> Piece:
    document, attributes = file.document, primitive.attributes
    material = Material() if primitive.material is None else document.materials[primitive.material]
    points = (file.array(attributes["POSITION"]) @ matrix[:3, :3].T + matrix[:3, 3]).astype(np.float32)
    faces = faces_of(file, primitive, len(points))[:, :: -1 if np.linalg.det(matrix) < 0 else 1]
    if not np.isfinite(points).all():
        raise ValueError
    colours, places = np.ones((len(points), 4)), np.zeros((len(points), 2))
    if "COLOR_0" in attributes:
        painted = file.array(attributes["COLOR_0"])
        colours[:, : painted.shape[1]] = painted
    paint, picture, sampler = material.pbr_metallic_roughness, None, Sampler()
    colours *= paint.base_color_factor
    use = paint.base_color_texture or material.emissive_texture
    # Only one picture is drawn, so one that marks where another glows is passed over.
    glow = 0.0 if material.emissive_texture not in (None, use) else float(np.clip(max(material.emissive_factor), 0, 1))
    if glow and paint.base_color_texture is None:
        colours[:, :3] = colours[:, :3] * (1 - glow) + material.emissive_factor
    if use is not None and (texture := document.textures[use.index]).source is not None:
        picture, mapping = file.picture(texture.source), use.extensions.mapping
        sampler = sampler if texture.sampler is None else document.samplers[texture.sampler]
        if (name := f"TEXCOORD_{use.tex_coord}") in attributes:
            cos, sin = np.cos(mapping.rotation), np.sin(mapping.rotation)
            places[:] = file.array(attributes[name]) * mapping.scale @ [[cos, -sin], [sin, cos]] + mapping.offset
    if "NORMAL" in attributes:
        normals = file.array(attributes["NORMAL"]).reshape(points.shape) @ np.linalg.pinv(matrix[:3, :3])
    else:
        points, colours, places = points[faces.ravel()], colours[faces.ravel()], places[faces.ravel()]
        normals = flat_normals(points)
        faces = np.arange(len(points), dtype=np.uint32).reshape(-1, 3)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    colours[:, :3] = srgb(colours[:, :3].clip(0, 1))
    gloss, holed = 1 - min(max(paint.roughness_factor, 0), 1), material.alpha_mode != "OPAQUE"
    return Piece(points, _tidy(normals), _tidy(colours), _tidy(places), faces, glow, gloss, picture, sampler, holed)


def _tidy(values: NDArray[np.floating]) -> Floats:
    return np.nan_to_num(values.astype(np.float32))
