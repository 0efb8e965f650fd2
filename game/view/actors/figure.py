"""A rider on show, for the turntable and the podium."""

from __future__ import annotations

import math

from panda3d.core import Mat4, NodePath, PandaNode, Point3

from game.sim.rider import Outfit
from game.view.actors import stances
from game.view.actors.paints import paint_pattern
from game.view.actors.puppet import Motion, Puppet
from game.view.actors.toys import Bone, shade_as_toy
from game.view.themes import Colour

_ON_FOOT = {"idle": stances.waiting, "cheer": stances.cheering, "sulk": stances.sulking}
_ABOARD = {
    "idle": stances.waiting_aboard,
    "cheer": stances.cheering_aboard,
    "sulk": lambda _: stances.SEATED_SULK,
    "ride": lambda _: stances.SEATED,
}
_EASING_TIMES = (0.0, 0.04, 0.08, 0.12)
_USUAL = Outfit()


class Figure:
    """Stands on its origin, faces +Y and is about 2.2 m tall. Light it with `light_showroom`."""

    def __init__(
        self,
        parent: NodePath[PandaNode],
        vehicle: str | None,
        look: str,
        colour: Colour,
        name: str = "",
        outfit: Outfit = _USUAL,
    ) -> None:
        self.node = parent.attach_new_node("figure")
        shade_as_toy(self.node)
        self.node.set_depth_test(True)
        self.node.set_depth_write(True)
        self._moods = _ABOARD if vehicle else _ON_FOOT
        self._puppet = Puppet(vehicle, look, colour, [1e6], name, outfit.hat)
        if vehicle:
            paint_pattern(self._puppet.node, outfit.paint, "")
        self._puppet.node.reparent_to(self.node)
        self.animate(0.0)

    @property
    def neck(self) -> Point3:
        return Point3(Mat4(self._puppet.bones[Bone.HEAD]).get_row3(3))

    @property
    def headroom(self) -> float:
        return self._puppet.headroom

    def animate(self, time: float, mood: str = "idle") -> None:
        recent = [self._moods[mood](time - earlier) for earlier in _EASING_TIMES]
        motion = Motion(sum(recent[1:], recent[0]) / len(recent), time + 1, wind=0.12, belt=time * 0.12)
        motion.sag = 0.004 * math.sin(time * 40)
        motion.bounce = 0.02 * math.sin(time * 2.4)
        if mood == "cheer":
            motion.bounce = 0.13 * math.sin(time * 11 - 0.6)
            motion.squash = 0.07 * math.cos(time * 11 - 0.7)
        elif mood == "ride":
            motion.wind, motion.belt = 1.0, time
        self._puppet.pose(motion)
