"""The sky and the far mountains: a painted panorama that travels with the camera.

It fades to the colour of the fog at its foot, and below that the window's own colour shows.
"""

import numpy as np
from panda3d.core import NodePath, OmniBoundingVolume, Texture

from game.view.draw_order import SKY
from game.view.panorama import TOP, sky_turn
from game.view.shaders import load_shader
from game.view.themes import Theme
from game.view.world.geometry import geom_node, sheet, stacked

_SIDES = 32


def attach_sky(parent: NodePath, theme: Theme, picture: Texture, sunk: float, bottom: float, mirrored: bool) -> None:
    """The horizon is `sunk` on a downhill run, where the mountains would otherwise float above the land.

    `bottom` is the height of the picture's foot. A `mirrored` sky goes on upside down, to be seen in a lake.
    """
    turn = np.linspace(0, 1, _SIDES + 1)
    rings = [(1, bottom, 0), (1, TOP, 1), (0, TOP, 1)]  # each with a radius, a height, and a place up the picture
    images = [(0, 2 * bottom - TOP, 1), (1, 2 * bottom - TOP, 1)] * mirrored
    radii, heights, shares = np.transpose(images + rings)[..., None]
    yaws = sky_turn(theme) - 2 * np.pi * turn
    points = stacked(-np.sin(yaws) * radii, np.cos(yaws) * radii, heights - sunk)
    detail = stacked(turn, shares, 0.0, 0.0)
    sky = parent.attach_new_node(geom_node("sky", sheet(points, detail)))
    sky.node().set_bounds(OmniBoundingVolume())
    sky.node().set_final(True)
    sky.set_shader(load_shader("sky", "sky_aurora" if theme.aurora else "sky"))
    sky.set_shader_input("panorama", picture)
    sky.set_depth_write(False)
    sky.set_bin(SKY, 0)
