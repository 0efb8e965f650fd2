"""Merges the placed scenery into a few meshes for each square of the map.

Beyond the preset's detail distance a model dissolves into its `far` part, or into nothing if it has none.
A model that has only a `far` part is drawn that way at any distance. Firs dissolve into painted cut-outs.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from panda3d.core import NodePath

from game.view.camera.shot import FAR
from game.view.modelfile import ModelPart
from game.view.shaders import load_shader
from game.view.themes import Theme
from game.view.world.geometry import CHUNK, Indices, Mesh, attach_chunk, chunks_of, group_by_chunk, merge, stacked
from game.view.world.models import TINTED, Copies, placed, scenery_model

FAR_PART = "far"
DISSOLVE = 6.0  # metres over which one level of detail gives way to the next
_NEAR_CHUNK = 24.0

Chunks = dict[tuple[int, int], list[Mesh]]


def near_parts(model: str) -> list[ModelPart]:
    parts = scenery_model(model)
    return [part for name, part in parts.items() if name != FAR_PART] or [parts[FAR_PART]]


def attach_scenery(
    parent: NodePath, scenery: Sequence[Copies], posts: Mesh, boards: Mesh, theme: Theme, detail_distance: float
) -> None:
    near: Chunks = defaultdict(list, {cell: [piece] for cell, piece in chunks_of(posts, _NEAR_CHUNK)})
    always: Chunks = defaultdict(list, {cell: [piece] for cell, piece in chunks_of(boards)})
    far: Chunks = defaultdict(list)
    cut_outs: Chunks = defaultdict(list)
    for copies in scenery:
        parts = scenery_model(copies.model)
        detailed = [] if copies.remote else [part for name, part in parts.items() if name != FAR_PART]
        _share_out(near, [_dressed(part, copies, theme) for part in detailed], copies, _NEAR_CHUNK)
        if FAR_PART in parts:
            _share_out(far if detailed else always, [placed(parts[FAR_PART], copies, theme)], copies, CHUNK)
        if tiers := [part for name, part in parts.items() if name.startswith("tier-")]:
            _share_out(cut_outs, [_cut_outs(tiers, copies)], copies, CHUNK)

    # The dissolve is where it starts, one over its length, and 1 to fade out with distance or -1 to fade in.
    levels = [
        ("near", "scenery", near, detail_distance + DISSOLVE + 0.6 * _NEAR_CHUNK, (detail_distance, 1 / DISSOLVE, 1)),
        ("always", "scenery", always, FAR, (10 * FAR, 1 / DISSOLVE, 1)),
        ("far", "scenery", far, FAR, (detail_distance, 1 / DISSOLVE, -1)),
        ("cut-outs", "cut_out", cut_outs, FAR, (detail_distance, 1 / DISSOLVE, -1)),
    ]
    for name, shader, chunks, reach, dissolve in levels:
        level = parent.attach_new_node(name)
        level.set_shader(load_shader(shader))
        level.set_shader_input("dissolve", dissolve)
        for pieces in chunks.values():
            attach_chunk(level, name, merge(pieces), reach, slack=(4.0, 4.0, 14.0) if chunks is cut_outs else 0.4)


def _share_out(chunks: Chunks, meshes: Sequence[Mesh], copies: Copies, size: float) -> None:
    if meshes:
        for cell, members in group_by_chunk(copies.positions, size):
            chunks[cell] += [_some_copies(mesh, len(copies.yaws), members) for mesh in meshes]


def _cut_outs(tiers: Sequence[ModelPart], copies: Copies) -> Mesh:
    """One triangle for each tree, all three corners at its foot. shaders/cut_out.vert explains the detail."""
    points = np.concatenate([tier.points for tier in tiers])
    needles = np.concatenate([tier.colours[tier.materials == TINTED] for tier in tiers]).max(axis=0, initial=0)
    red, green, blue = np.round(needles * copies.tints * 255).T
    height, radius = points[:, 2].max() * copies.scales, np.hypot(*points[:, :2].T).max() * copies.scales
    detail = stacked(height, radius, len(tiers) * (-1 if copies.remote else 1), red * 65536 + green * 256 + blue)
    faces = np.arange(3 * len(detail)).reshape(-1, 3)
    return Mesh(np.repeat(copies.positions, 3, axis=0), np.repeat(detail, 3, axis=0), faces)


def _dressed(part: ModelPart, copies: Copies, theme: Theme) -> Mesh:
    """Spectators get a glow below zero, which the shader takes as the beat that each one hops to."""
    mesh = placed(part, copies, theme)
    if not copies.model.startswith("spectator"):
        return mesh
    detail = mesh.detail.copy()
    detail[:, 3] = np.repeat(-1 - copies.scales * 37 % 1, len(part.points))
    return replace(mesh, detail=detail)


def _some_copies(mesh: Mesh, count: int, members: Indices) -> Mesh:
    return Mesh(
        mesh.points.reshape(count, -1, 3)[members].reshape(-1, 3),
        mesh.detail.reshape(count, -1, 4)[members].reshape(-1, 4),
        mesh.faces[: len(mesh.faces) // count * len(members)],
    )
