"""Riders upside down in the ice of a lake."""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import CullFaceAttrib, Mat4, NodePath, PandaNode

from game.view.actors.racer import Racer
from game.view.sun_shadows import SUNS
from game.view.world.noise import Floats
from game.view.world.underfoot import row_under

_MOST = 4  # for each camera, of those nearest to it
_WITHIN = 45.0  # metres
_BEFORE_THE_ICE = 1


class Reflections:
    def __init__(self, racers: Sequence[Racer], ice_levels: Sequence[Floats]) -> None:
        """`ice_levels` are by way and by row."""
        self._levels, self._images = ice_levels, [(racer, _image_of(racer)) for racer in racers if ice_levels]

    def draw(self, cameras: Sequence[NodePath[PandaNode]]) -> None:
        shown = []
        for racer, image in self._images:
            image.hide()
            way, row = row_under(racer.race.track, racer.rider)
            level = self._levels[way].item(row)
            if not math.isnan(level) and not racer.node.is_hidden():
                shown.append((min(racer.node.get_distance(camera) for camera in cameras), racer.rider.id, level))
        for metres, number, level in sorted(shown)[: _MOST * len(cameras)]:
            if metres < _WITHIN:
                racer, image = self._images[number]
                image.set_mat(racer.node.get_mat() * Mat4.scale_mat(1, 1, -1) * Mat4.translate_mat(0, 0, 2 * level))
                image.show()
                image.hide(SUNS)


def _image_of(racer: Racer) -> NodePath[PandaNode]:
    """It shares the rider's mesh, bones and paint."""
    image = racer.node.get_parent().attach_new_node("reflection")
    image.set_state(racer.node.get_state())
    image.set_attrib(CullFaceAttrib.make_reverse())
    image.set_bin("fixed", _BEFORE_THE_ICE)
    racer.node.get_child(0).instance_to(image)
    return image
