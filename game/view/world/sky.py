"""The sky and the far mountains: a painted panorama that travels with the camera.

It fades to the colour of the fog at its foot, and below that the window's own colour shows.
"""

from typing import Literal

import numpy as np
from panda3d.core import CullBinManager, NodePath, OmniBoundingVolume

from game.view.panorama import BOTTOM, TOP, panorama
from game.view.shaders import load_shader
from game.view.themes import Theme
from game.view.world.geometry import geom_node, sheet, stacked

_SIDES = 32


def attach_sky(parent: NodePath, theme: Theme, sunk: float) -> None:
    """The horizon is `sunk` on a downhill run, where the mountains would otherwise float above the land."""
    turn = np.linspace(0, 1, _SIDES + 1)
    radii, heights = np.array([[1, 1, 0], [BOTTOM, TOP, TOP]])[..., None]
    yaws = -2 * np.pi * turn
    points = stacked(-np.sin(yaws) * radii, np.cos(yaws) * radii, heights - sunk)
    detail = stacked(turn, (heights - BOTTOM) / (TOP - BOTTOM), 0.0, 0.0)
    sky = parent.attach_new_node(geom_node("sky", sheet(points, detail)))
    sky.node().set_bounds(OmniBoundingVolume())
    sky.node().set_final(True)
    sky.set_shader(load_shader("sky", "sky_aurora" if theme.aurora else "sky"))
    sky.set_shader_input("panorama", panorama(theme))
    sky.set_depth_write(False)
    # After everything solid, so that only the pixels that stay sky are shaded.
    sky.set_bin(draw_bin("sky", CullBinManager.BT_unsorted, 25), 0)


def draw_bin(name: str, ordering: Literal[1, 4], turn: int) -> str:
    bins = CullBinManager.get_global_ptr()
    if bins.find_bin(name) < 0:
        bins.add_bin(name, ordering, turn)
    return name
