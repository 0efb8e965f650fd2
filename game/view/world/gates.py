"""The arches at the start and the finish, with the start lights."""

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from game.track import Track
from game.view.shaders import load_shader
from game.view.themes import Theme
from game.view.world.geometry import geom_node, merge
from game.view.world.models import LIGHTS, Copies, placed, scenery_model

_HALF_SPAN = 9.4  # of the model, to the middle of a leg
_CLEARANCE = 1.3


def gate_places(track: Track) -> Copies:
    distances = [0.0] if track.closed else [0.0, track.length]
    positions = np.array([track.point(distance, 0) for distance in distances])
    yaws = np.array([track.heading(distance) for distance in distances])
    scales = np.array([(track.half_width(distance) + _CLEARANCE) / _HALF_SPAN for distance in distances])
    return Copies("start-arch", positions, yaws, scales, 0 * yaws, np.ones((len(yaws), 3)))


class Gates:
    """They span the track, so they turn to glass wherever they would come between the camera and the rider."""

    def __init__(self, parent: NodePath, places: Copies, theme: Theme) -> None:
        parts = dict(scenery_model(places.model))
        self.node = parent.attach_new_node("gates")
        self.node.set_shader(load_shader("gate"))
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_bin("fixed", 70)
        self.node.set_shader_input("switched_on", 1.0)
        self._lights = {
            light: self.node.attach_new_node(geom_node(light, placed(parts.pop(f"light-{light}"), places, theme)))
            for light in LIGHTS
        }
        self.node.attach_new_node(geom_node("arch", merge([placed(part, places, theme) for part in parts.values()])))
        self.show(None)

    def show(self, lit: str | None) -> None:
        for light, node in self._lights.items():
            node.set_shader_input("switched_on", float(light == lit))
