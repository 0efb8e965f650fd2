"""A see-through rider from another race."""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import NodePath, PandaNode

from game.sim import RiderView
from game.view.actors import stances
from game.view.actors.puppet import Motion, Puppet
from game.view.actors.suspension import on_its_runners
from game.view.poses import PoseTrail

_COLOUR = (0.1, 0.55, 1.0)
_OPACITY = 0.45


class Ghost:
    def __init__(self, parent: NodePath[PandaNode], rider: RiderView, detail_limits: Sequence[float]) -> None:
        self._trail = PoseTrail([rider])
        self._puppet = Puppet(rider.vehicle, "player", _COLOUR, detail_limits)
        self._puppet.fade(_OPACITY)
        self._puppet.flash(*_COLOUR, 1.0)
        self._motion = Motion(stances.SEATED.copy(), wind=1.0)
        self.node = self._puppet.node
        self.node.reparent_to(parent)

    def after_tick(self, rider: RiderView) -> None:
        self._trail.after_tick([rider])
        stance = stances.RISEN if rider.airborne else stances.SEATED
        self._motion.stance += (stance - self._motion.stance) * 0.2

    def draw(self, time: float, alpha: float) -> None:
        pose = self._trail.at(alpha)[0]
        self._motion.time = self._motion.belt = time
        self._motion.sag, self._motion.rock, pose = on_its_runners(pose)
        self._puppet.pose(self._motion)
        self.node.set_pos_hpr(*pose[:3], *map(math.degrees, pose[3:6]))
