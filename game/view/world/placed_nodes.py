"""Draws placed scenery that a tile can't: it has pictures, turns, is seen from afar, or may hide a rider."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from panda3d.core import BoundingSphere, GeomNode, LODNode, Mat4, NodePath, SamplerState, Texture

from game.mesh import mesh_geom
from game.track.assets.gltf_schema import CLAMP, MIRROR, NEAREST, Sampler
from game.track.assets.props import Piece, Prop
from game.track.scenery import LANDMARK_KINDS
from game.view import draw_order
from game.view.modelfile import ModelPart, joined
from game.view.shaders import load_shader
from game.view.world.geometry import stacked
from game.view.world.models import TINTED, Copies, scenery_model
from game.view.world.own_props import OWN, prop_named
from game.view.world.scenery import FAR_PART, near_parts

SAILS = "sails"  # parts so named turn about the Y axis through their pivots, and backward if they end in `-back`
_PORTAL = "portal"  # the part of a building that stays when its near half opens
_SHORTEST_PASSAGE = 2.5  # metres to each end, under which it is only an arch
_WHOLE_WITHIN = 70.0  # metres, times its size
_SAIL_SPEED = 0.45  # radians a second
_COLUMNS = {"vertex": 3, "normal": 3, "paint": 4, "finish": 3, "place": 2}
_WRAPS: dict[int, Any] = {CLAMP: SamplerState.WM_clamp, MIRROR: SamplerState.WM_mirror}


def attach_placed(parent: NodePath, scenery: Iterable[Copies]) -> None:
    """The copies of a model share its vertices."""
    for copies in scenery:
        shape = _prop_shape(prop_named(copies.model)) if copies.model.startswith(OWN) else _shape(copies.model)
        for position, yaw, scale, slope, tint in zip(
            copies.positions, copies.yaws, copies.scales, copies.slopes, copies.tints, strict=True
        ):
            node = parent.attach_new_node("placed")
            sheared = Mat4(1, 0, slope, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1) * Mat4.scale_mat(scale)
            node.set_mat(sheared * Mat4.rotate_mat(np.degrees(yaw), (0, 0, 1)) * Mat4.translate_mat(*position))
            node.set_shader(load_shader("placed"), 1)
            passage = scale * _passage(copies.model) if copies.material == "near_hung" else np.zeros(2)
            passage *= passage[0] > _SHORTEST_PASSAGE
            node.set_shader_inputs(
                own_colour=tuple(tint.tolist()),
                spin=0.0,
                stays_whole=0.0,
                passage=tuple(passage.tolist()),
                passage_middle=(*position[:2].tolist(), float(np.cos(yaw)), float(np.sin(yaw))),
            )
            if passage.any():
                node.set_two_sided(True)  # so that a wall looks solid where it is cut
            node.set_bin(draw_order.LANDMARKS, 0)
            shape.instance_to(node)


def _passage(model: str) -> np.ndarray:
    """Half its length and half its width."""
    points = np.concatenate([part.points for part in near_parts(model)])
    return np.asarray(np.abs(points[:, 1::-1]).max(axis=0))


@cache
def _shape(model: str) -> NodePath:
    parts, shape = dict(scenery_model(model)), NodePath(model)
    far = parts.pop(FAR_PART, None) if len(parts) > 1 else None
    for name in [name for name in parts if name.startswith(SAILS)]:
        sails = parts.pop(name)
        turning = shape.attach_new_node(_part_node(sails, sails.pivot))
        turning.set_pos(*sails.pivot)
        turning.set_shader_input("spin", -_SAIL_SPEED if name.endswith("-back") else _SAIL_SPEED)
        turning.node().set_bounds(BoundingSphere((0, 0, 0), np.linalg.norm(sails.points - sails.pivot, axis=1).max()))
    if _PORTAL in parts:
        shape.attach_new_node(_part_node(parts.pop(_PORTAL), np.zeros(3))).set_shader_input("stays_whole", 1.0)
    if parts:
        shape.attach_new_node(_part_node(joined(list(parts.values())), np.zeros(3)))
    if far is None or model.rpartition("/")[2].split()[0] in LANDMARK_KINDS:
        return shape
    switch = LODNode(model)
    for node, nearest, furthest in (
        (shape.node(), 0, _WHOLE_WITHIN),
        (_part_node(far, np.zeros(3)), _WHOLE_WITHIN, 1e7),
    ):
        switch.add_switch(furthest, nearest)
        switch.add_child(node)
    return NodePath(switch)


def _part_node(part: ModelPart, origin: np.ndarray) -> GeomNode:
    paint, finish = stacked(*part.colours.T, 1.0), stacked(part.glow, part.gloss, part.materials == TINTED)
    node, vertices = GeomNode("shape"), [part.points - origin, part.normals, paint, finish, part.points[:, :2]]
    node.add_geom(mesh_geom(np.hstack(vertices), part.faces, **_COLUMNS))
    return node


def _prop_shape(prop: Prop | None) -> NodePath:
    """Pieces with the same picture are drawn as one."""
    shape = NodePath("prop")
    shape.set_two_sided(True)
    groups: dict[tuple[int, Sampler, bool], list[Piece]] = {}
    for piece in prop.pieces if prop else ():
        groups.setdefault((id(piece.picture), piece.sampler, piece.holed), []).append(piece)
    for pieces in groups.values():
        starts = np.cumsum([0, *(len(piece.points) for piece in pieces)])
        faces = np.concatenate([piece.faces + start for piece, start in zip(pieces, starts, strict=False)])
        mesh = GeomNode("piece")
        mesh.add_geom(mesh_geom(np.vstack([_vertices(piece) for piece in pieces]), faces, **_COLUMNS))
        node = shape.attach_new_node(mesh)
        if pieces[0].picture is not None:
            node.set_shader(load_shader("placed", preset="pictured"), 2)
            node.set_shader_inputs(picture=_texture(pieces[0].picture, pieces[0].sampler), holed=float(pieces[0].holed))
    return shape


def _vertices(piece: Piece) -> np.ndarray:
    paint = piece.colours if piece.holed else stacked(*piece.colours[:, :3].T, 1.0)
    finish = np.broadcast_to([piece.glow, piece.gloss, 0], piece.points.shape)
    return np.hstack([piece.points, piece.normals, paint, finish, piece.places])


def _texture(pixels: np.ndarray, sampler: Sampler) -> Texture:
    texture = Texture("prop")
    texture.setup_2d_texture(pixels.shape[1], len(pixels), Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(np.ascontiguousarray(pixels[..., [2, 1, 0, 3]]))  # top row first, as glTF counts places
    texture.wrap_u, texture.wrap_v = (
        _WRAPS.get(wrap, SamplerState.WM_repeat) for wrap in (sampler.wrap_s, sampler.wrap_t)
    )
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    texture.magfilter = SamplerState.FT_nearest if sampler.mag_filter == NEAREST else SamplerState.FT_linear
    return texture
