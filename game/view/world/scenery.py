"""Merges placed scenery into a few meshes.

Beyond the preset's detail distance a model dissolves into its `far` part, or into nothing if it has none.
A model that has only a `far` part is drawn that way at any distance. Firs dissolve into painted cut-outs.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from game.view.modelfile import ModelPart, joined
from game.view.themes import Theme
from game.view.world.geometry import Cell, Indices, Mesh, group_by_square, stacked
from game.view.world.models import TINTED, Copies, placed, scenery_model

FAR_PART = "far"
DISSOLVE = 6.0  # metres over which one level of detail gives way to the next
NEAR_SQUARE = 24.0  # metres; scenery in full detail is culled more finely than a tile


def near_parts(model: str) -> list[ModelPart]:
    parts = scenery_model(model)
    return [part for name, part in parts.items() if name != FAR_PART] or [parts[FAR_PART]]


def near_meshes(scenery: Sequence[Copies], theme: Theme) -> dict[Cell, list[tuple[str, Mesh]]]:
    """By squares of `NEAR_SQUARE`, each with the name of its material."""
    squares: dict[Cell, list[tuple[str, Mesh]]] = defaultdict(list)
    for copies in scenery:
        if not copies.remote and set(scenery_model(copies.model)) != {FAR_PART}:
            mesh = _dressed(whole(copies.model), copies, theme)
            for square, members in group_by_square(copies.positions, NEAR_SQUARE).items():
                squares[square].append((copies.material, _some_copies(mesh, len(copies.yaws), members)))
    return squares


def far_meshes(scenery: Sequence[Copies], theme: Theme) -> Iterator[tuple[str, Mesh]]:
    """Each with the name of its material."""
    for copies in scenery:
        parts = scenery_model(copies.model)
        if FAR_PART in parts:
            lasting = "always" if copies.material == "near" else "wing"
            yield lasting if copies.remote or len(parts) == 1 else "far", placed(parts[FAR_PART], copies, theme)
        elif tiers := [part for name, part in parts.items() if name.startswith("tier-")]:
            yield "cut-outs", _cut_outs(tiers, copies)


@cache
def whole(model: str) -> ModelPart:
    return joined(near_parts(model))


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
    """Spectators get more than the fullest glow, which the shader takes as the beat that each one hops to."""
    mesh = placed(part, copies, theme)
    if not copies.model.startswith("spectator"):
        return mesh
    detail = mesh.detail.copy()
    detail[:, 3] = np.repeat(0.52 + 0.48 * (copies.scales * 37 % 1), len(part.points))
    return replace(mesh, detail=detail)


def _some_copies(mesh: Mesh, count: int, members: Indices) -> Mesh:
    return Mesh(
        mesh.points.reshape(count, -1, 3)[members].reshape(-1, 3),
        mesh.detail.reshape(count, -1, 4)[members].reshape(-1, 4),
        mesh.faces[: len(mesh.faces) // count * len(members)],
    )
