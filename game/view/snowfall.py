"""Falling snow. The flakes' vertices never change: shaders/snowfall.vert moves them and wraps them round the camera."""

from __future__ import annotations

import numpy as np
from panda3d.core import NodePath, OmniBoundingVolume, PandaNode, TransparencyAttrib

from game.view.shaders import load_shader
from game.view.world.geometry import geom_node
from game.view.world.glows import sprites


def attach_snowfall(parent: NodePath[PandaNode], flakes: int) -> None:
    """Each camera gives the `viewer_velocity` that streaks the flakes."""
    random = np.random.default_rng(0)
    shape = geom_node("snowfall", sprites(random.random((flakes, 3)), random.random((flakes, 4))))
    shape.set_bounds(OmniBoundingVolume())
    shape.set_final(True)
    node = parent.attach_new_node(shape)
    node.set_shader(load_shader("snowfall"))
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_depth_write(False)
    node.set_bin("fixed", 80)
