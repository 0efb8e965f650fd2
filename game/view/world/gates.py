"""The arches at the start and the finish, with the start lights."""

from dataclasses import replace

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from game.track import Track
from game.view.modelfile import ModelPart
from game.view.shaders import load_shader
from game.view.themes import Theme
from game.view.world.geometry import Mesh, geom_node, merge
from game.view.world.models import LIGHTS, Copies, placed, scenery_model

HALF_SPAN = 9.4  # of the model, to the middle of a leg
_CLEARANCE = 1.3
_SIZES = (0.77, 1.1)
_BANNERS = (-8.4, -2.7, 2.7, 8.4)  # where the model is only banner, between a leg and the lights


def gate_places(track: Track) -> Copies:
    distances = [0.0] if track.closed else [0.0, track.length]
    positions = np.array([track.point(distance, 0) for distance in distances])
    yaws = np.array([track.heading(distance) for distance in distances])
    scales = np.array([(track.half_width(distance) + _CLEARANCE) / HALF_SPAN for distance in distances])
    return Copies("start-arch", positions, yaws, scales, 0 * yaws, np.ones((len(yaws), 3)))


def _fitted(part: ModelPart, places: Copies, theme: Theme) -> Mesh:
    """Over a very wide or narrow track only the banner changes, so that the lights stay in view and overhead."""
    gates = []
    part = _repainted(part, theme)
    for number, scale in enumerate(places.scales.tolist()):
        size, points = min(max(scale, _SIZES[0]), _SIZES[1]), part.points.copy()
        points[:, 0] += np.interp(points[:, 0], _BANNERS, [-1, 0, 0, 1]) * HALF_SPAN * (scale / size - 1)
        place = replace(places.some(np.array([number])), scales=np.array([size]))
        gates.append(placed(replace(part, points=points), place, theme))
    return merge(gates)


def _repainted(part: ModelPart, theme: Theme) -> ModelPart:
    """The model's materials `stripe` and `rail` take the theme's colours."""
    colours = part.colours.copy()
    for material, paint in (("stripe", theme.stripe), ("rail", theme.rail)):
        colours[part.materials == material] = paint
    return replace(part, colours=colours)


class Gates:
    """They span the track, so they turn to glass wherever they would come between the camera and the rider."""

    def __init__(self, parent: NodePath, places: Copies, theme: Theme) -> None:
        parts = scenery_model(places.model)
        self.node = parent.attach_new_node("gates")
        self.node.set_shader(load_shader("gate"))
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_bin("fixed", 70)
        self.node.set_shader_input("switched_on", 1.0)
        self._lights = {
            light: self.node.attach_new_node(geom_node(light, _fitted(parts[f"light-{light}"], places, theme)))
            for light in LIGHTS
        }
        frame = [_fitted(part, places, theme) for name, part in parts.items() if not name.startswith("light-")]
        self.node.attach_new_node(geom_node("arch", merge(frame)))
        self.show(None)

    def show(self, lit: str | None) -> None:
        for light, node in self._lights.items():
            node.set_shader_input("switched_on", float(light == lit))
