"""Write named parts as a binary glTF file."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from trimesh.exchange.gltf import export_glb
from trimesh.transformations import translation_matrix

from art.meshkit.mesh import COLOUR, NORMAL, POINT, Finish, Mesh, unit

_Z_UP_TO_GLTF = np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]])


@dataclass(frozen=True)
class Part:
    """A mesh, in the model's own space, that turns about a pivot. The pivot is the node's origin in the file."""

    mesh: Mesh
    pivot: tuple[float, float, float] = (0.0, 0.0, 0.0)


def write_glb(path: Path, parts: Mapping[str, Part | Mesh]) -> None:
    scene = trimesh.Scene()
    finishes: dict[str, Finish] = {}
    for name, given in parts.items():
        part = given if isinstance(given, Part) else Part(given)
        pivot = _Z_UP_TO_GLTF @ part.pivot
        mesh = part.mesh.transformed(_Z_UP_TO_GLTF).moved(*-pivot)
        scene.graph.update(name, matrix=translation_matrix(pivot))  # type: ignore[no-untyped-call]
        for finish in sorted(set(mesh.finishes)):
            piece = f"{name}.{finish.name}"
            finishes[piece] = finish
            chosen = mesh.kept(np.array([other == finish for other in mesh.finishes]))
            scene.add_geometry(_welded(chosen), node_name=piece, geom_name=piece, parent_node_name=name)
    path.parent.mkdir(parents=True, exist_ok=True)
    add_looks = partial(_add_looks, finishes=finishes)
    path.write_bytes(export_glb(scene, include_normals=True, tree_postprocessor=add_looks))  # type: ignore[no-untyped-call]


def _welded(mesh: Mesh) -> trimesh.Trimesh:
    corners = mesh.corners.reshape(-1, 9).round(4) + 0.0
    _, first_use, shared = np.unique(corners, axis=0, return_index=True, return_inverse=True)
    # Numbered in order of first use, which suits the driver's vertex cache.
    used, faces = np.unique(first_use[shared], return_inverse=True)
    vertices = corners[used]
    srgb = np.clip(vertices[:, COLOUR], 0, 1)
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    colours = np.round(np.column_stack([linear, np.ones(len(linear))]) * 65535).astype(np.uint16)
    return trimesh.Trimesh(
        vertices[:, POINT],
        faces.reshape(-1, 3),
        vertex_normals=unit(vertices[:, NORMAL]),
        vertex_attributes={"_LINEAR": colours},
        process=False,
    )


def _add_looks(tree: dict[str, Any], finishes: dict[str, Finish]) -> None:
    """trimesh writes only 8-bit colours, too coarse for linear light, so ours go in under another name."""
    used = sorted(set(finishes.values()))
    tree["materials"] = [
        {
            "name": finish.name,
            "pbrMetallicRoughness": {"metallicFactor": 0.0, "roughnessFactor": round(1 - finish.gloss, 3)},
            "emissiveFactor": [finish.glow] * 3,
        }
        for finish in used
    ]
    for mesh in tree["meshes"]:
        (primitive,) = mesh["primitives"]
        primitive["material"] = used.index(finishes[mesh["name"]])
        colours = primitive["attributes"]["COLOR_0"] = primitive["attributes"].pop("_LINEAR")
        tree["accessors"][colours]["normalized"] = True
