"""Falling snow. The flakes' vertices never change: shaders/snowfall.vert moves them and wraps them round the camera."""

from __future__ import annotations

import numpy as np
from panda3d.core import (
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    PTA_LVecBase4f,
    TransparencyAttrib,
    UnalignedLVecBase4f,
)

from game.view.shaders import load_shader
from game.view.world.geometry import geom_node
from game.view.world.glows import sprites
from game.view.world.noise import Floats

_ROOFS = 4  # as in the shader


class Shelter:
    """Tells one camera's flakes of the roofs nearest to it, so that none falls under them."""

    def __init__(self, inputs: NodePath[PandaNode], roofs: Floats) -> None:
        self._roofs = roofs
        self._nearest = PTA_LVecBase4f([UnalignedLVecBase4f(0, 0, end, 0) for end in (0, 1)] * _ROOFS)
        inputs.set_shader_input("roofs", self._nearest)

    def follow(self, x: float, y: float) -> None:
        if len(self._roofs):
            nearest = np.linalg.norm(self._roofs[..., :2].mean(axis=1) - (x, y), axis=1).argsort()[:_ROOFS]
            for index, end in enumerate(self._roofs[nearest].reshape(-1, 4).tolist()):
                self._nearest[index] = UnalignedLVecBase4f(*end)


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
