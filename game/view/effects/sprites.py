"""Sprites that the game places itself: laid on the ground, or facing the camera."""

from __future__ import annotations

import math

from panda3d.core import NodePath, PandaNode

from game.track import Way
from game.view.effects.quads import Picture, Quads, Record, Shading

Vector = tuple[float, float, float]
Tint = tuple[float, float, float, float]

_SHADOW_GONE_AT = 22.0  # metres up
_UP = (0.0, 0.0, 1.0)


def sprite_layer(
    parent: NodePath[PandaNode], name: str, capacity: int, draw_order: int, nearer: float, lifetime: float = 0.0
) -> Quads:
    layer = Quads(parent, "sprite", {"centre": 4, "across": 4, "along": 4, "colour": 4}, capacity, draw_order)
    layer.node.set_name(name)
    layer.node.set_shader_inputs(nearer=nearer, lifetime=lifetime)
    return layer


def facing(picture: Picture, centre: Vector, radius: float, tint: Tint, shading: Shading = Shading.PLAIN) -> Record:
    return (*centre, picture, radius, radius, 0, shading, 0, 0, 0, 0, *tint)


def laid(
    picture: Picture,
    centre: Vector,
    normal: Vector,
    yaw: float,
    half_size: tuple[float, float],
    tint: Tint,
    shading: Shading,
) -> Record:
    """On the slope through `centre`, with the top of the picture toward `yaw`."""
    rise_x, rise_y = -normal[0] / normal[2], -normal[1] / normal[2]
    sin, cos = math.sin(yaw), math.cos(yaw)
    wide, long = half_size
    across = cos * wide, sin * wide, (cos * rise_x + sin * rise_y) * wide
    along = -sin * long, cos * long, (cos * rise_y - sin * rise_x) * long
    return (*centre, picture, *across, shading, *along, 0, *tint)


def ground_under(way: Way, distance: float, offset: float) -> tuple[float, Vector]:
    """The height and the normal to lay a sprite by. Where there is no ground, it is too far down for a shadow."""
    row, level = way.row(distance), way.point(distance, offset)[2]
    if not row.drops:
        return level, way.normal(distance, offset)
    if way.gap_at(distance) or (abs(offset) > row.half_width and way.edge(distance, round(offset)) == "drop"):
        return level - 2 * _SHADOW_GONE_AT, _UP
    by_a_lip = way.gap_at(distance - 0.5) or way.gap_at(distance + 0.5)
    return level, _UP if by_a_lip else way.normal(distance, offset)


def shadow(ground: Vector, normal: Vector, yaw: float, half_size: tuple[float, float], height: float = 0.0) -> Record:
    """The shadow of something `height` metres up: smaller and paler the higher it is."""
    height = max(height, 0.0)
    size = 0.5 + 0.5 / (1 + height * 0.3)
    strength = max(0.0, 1 - height / _SHADOW_GONE_AT) * (0.52 + 0.3 / (1 + height * 0.5))
    half_size = half_size[0] * size, half_size[1] * size
    return laid(Picture.SHADOW, ground, normal, yaw, half_size, (0.44, 0.47, 0.68, strength), Shading.SHADOW)
