"""The sky and the far mountains: a painted panorama that travels with the camera.

It fades to the colour of the fog at its foot, and below that the window's own colour shows.
"""

import numpy as np
from panda3d.core import NodePath, OmniBoundingVolume, SamplerState, Texture

from game.view.draw_order import SKY
from game.view.panorama import TOP, sky_turn
from game.view.shaders import load_shader
from game.view.themes import Theme
from game.view.world.geometry import geom_node, sheet, stacked

_SIDES = 32


def attach_sky(parent: NodePath, theme: Theme, picture: Texture, sunk: float, bottom: float) -> None:
    """The horizon is `sunk` on a downhill run, where the mountains would otherwise float above the land.

    `bottom` is the height of the picture's foot.
    """
    _attach_rings(parent, theme, [(1, bottom, 0), (1, TOP, 1), (0, TOP, 1)], sunk).set_shader_input("panorama", picture)


def attach_sky_image(parent: NodePath, theme: Theme, picture: Texture, sunk: float, bottom: float, rough: bool) -> None:
    """The same upside down, to be seen in a lake. A `rough` one is unsmoothed, which is quicker and is lost in ice."""
    image = _attach_rings(parent, theme, [(0, 2 * bottom - TOP, 1), (1, 2 * bottom - TOP, 1), (1, bottom, 0)], sunk)
    sampler = SamplerState(picture.default_sampler)
    if rough:
        sampler.minfilter = sampler.magfilter = SamplerState.FT_nearest
    image.set_shader_input("panorama", picture, sampler)
    image.name = "sky image"  # so that the warm-up draws it too


def _attach_rings(parent: NodePath, theme: Theme, rings: list[tuple[float, float, float]], sunk: float) -> NodePath:
    """Each has a radius, a height, and a place up the picture."""
    turn = np.linspace(0, 1, _SIDES + 1)
    radii, heights, shares = np.transpose(rings)[..., None]
    yaws = sky_turn(theme) - 2 * np.pi * turn
    points = stacked(-np.sin(yaws) * radii, np.cos(yaws) * radii, heights - sunk)
    detail = stacked(turn, shares, 0.0, 0.0)
    sky = parent.attach_new_node(geom_node("sky", sheet(points, detail)))
    sky.node().set_bounds(OmniBoundingVolume())
    sky.node().set_final(True)
    sky.set_shader(load_shader("sky", "sky_aurora" if theme.aurora else "sky"))
    sky.set_depth_write(False)
    sky.set_bin(SKY, 0)
    return sky
