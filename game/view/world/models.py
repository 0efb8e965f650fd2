"""Scenery models, placed and lit once for all. A vertex's detail is its finished colour and half its glow."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from game.paths import MODELS
from game.view.modelfile import ModelPart, load_model
from game.view.themes import Theme
from game.view.world.geometry import Indices, Mesh
from game.view.world.noise import Floats, smoothstep
from game.view.world.own_props import OWN, shadow_caster

TINTED = "tinted"  # the material that takes each copy's own colour
BARE = " bare"  # after a model's name, it leaves out the part named `snow`
AFLOAT = " afloat"  # and this leaves out what is under the ground, which would show through ice
STRING_SPAN = 10.0  # metres, of a string of flags or lights
LIGHTS = ("ready", "set", "go")
_REQUIRED = {"start-arch": [f"light-{light}" for light in LIGHTS]}


@dataclass(frozen=True)
class Copies:
    """Places for one model. Each array has a row for each copy."""

    model: str
    positions: Floats
    yaws: Floats
    scales: Floats
    slopes: Floats  # rise for each metre along the model's X, so that fences and strings follow the ground
    tints: Floats
    remote: bool = False  # too far from the track ever to be drawn in full
    material: str = "near"  # that draws it in full

    def some(self, chosen: Indices) -> "Copies":
        arrays = self.positions, self.yaws, self.scales, self.slopes, self.tints
        positions, yaws, scales, slopes, tints = (array[chosen] for array in arrays)
        return replace(self, positions=positions, yaws=yaws, scales=scales, slopes=slopes, tints=tints)


def copies_of(model: str, rows: ArrayLike, remote: bool = False, material: str = "near") -> Copies:
    """A row has a position, a yaw, a scale, a slope and a tint."""
    table = np.asarray(rows, np.float32)
    return Copies(model, table[:, :3], table[:, 3], table[:, 4], table[:, 5], table[:, 6:], remote, material)


def scenery_model(name: str) -> dict[str, ModelPart]:
    return shadow_caster(name) if name.startswith(OWN) else _shipped_model(name)


@cache
def _shipped_model(name: str) -> dict[str, ModelPart]:
    if name.endswith(AFLOAT):
        return {key: _unburied(part) for key, part in _shipped_model(name.removesuffix(AFLOAT)).items()}
    if name.endswith(BARE):
        return {key: part for key, part in _shipped_model(name.removesuffix(BARE)).items() if key != "snow"}
    return load_model(MODELS / "scenery" / f"{name}.glb", _REQUIRED.get(name, ()))


def _unburied(part: ModelPart) -> ModelPart:
    faces = part.faces[(part.points[part.faces, 2] > 0.02).any(axis=1)]
    return replace(
        part,
        points=np.maximum(part.points, (-np.inf, -np.inf, 0), dtype=np.float32),
        faces=faces if len(faces) else part.faces[:1],
    )


def light_colours(colours: Floats, normals: Floats, theme: Theme) -> Floats:
    sun = smoothstep(-0.2, 0.55, normals @ np.array(theme.sun_direction, np.float32))[..., None]
    shade = np.array(theme.shade, np.float32) * (0.93 + 0.07 * normals[..., 2:])
    # Halfway between the snow's two colours is grey, so the half-light is pushed toward blue.
    half_light = sun * (1 - sun) * np.array([-0.06, 0.0, 0.16], np.float32)
    return np.asarray(colours * (shade + (np.array(theme.sunlit, np.float32) - shade) * sun + half_light))


def turned(vectors: Floats, yaws: Floats) -> Floats:
    """(vertices, 3) vectors turned by each yaw, as (yaws, vertices, 3)."""
    turns = np.zeros((len(yaws), 3, 3), np.float32)
    turns[:, 0, 0] = turns[:, 1, 1] = np.cos(yaws)
    turns[:, 0, 1], turns[:, 1, 0], turns[:, 2, 2] = np.sin(yaws), -np.sin(yaws), 1
    return np.asarray(vectors @ turns)


def placed_points(points: Floats, copies: Copies) -> Floats:
    moved = turned(points, copies.yaws)
    moved[..., 2] += points[:, 0] * copies.slopes[:, None]
    return np.asarray(moved * copies.scales[:, None, None] + copies.positions[:, None], np.float32)


def placed(part: ModelPart, copies: Copies, theme: Theme) -> Mesh:
    """Every copy of a part, in the order of the copies."""
    points = placed_points(part.points, copies)
    colours = np.where((part.materials == TINTED)[:, None], part.colours * copies.tints[:, None], part.colours)
    lit = light_colours(colours, turned(part.normals, copies.yaws), theme)
    glow = np.broadcast_to(part.glow[:, None], (*lit.shape[:2], 1))
    detail = np.concatenate([lit + (colours - lit) * glow, glow / 2], axis=-1, dtype=np.float32)
    faces = part.faces + len(part.points) * np.arange(len(copies.yaws), dtype=np.uint32)[:, None, None]
    return Mesh(points.reshape(-1, 3), detail.reshape(-1, 4), faces.reshape(-1, 3))
