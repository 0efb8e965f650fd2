"""A see-through rider from another race."""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import NodePath, PandaNode, TransparencyAttrib

from game.sim import RiderView
from game.view.actors import stances
from game.view.actors.puppet import Motion, Puppet
from game.view.actors.suspension import on_its_runners
from game.view.actors.toys import DRAW_ORDER, shrink_by_the_lens
from game.view.poses import Pose, PoseTrail

_BY_DAY, _BY_NIGHT = (0.36, 0.04, 0.72), (1.0, 0.8, 0.25)
_FAINTEST, _BOLDEST = 0.2, 0.68  # right on top of the player, and clear of them
_CLEAR_AT = 3.0  # metres


class Ghost:
    def __init__(
        self, parent: NodePath[PandaNode], rider: RiderView, detail_limits: Sequence[float], night: float
    ) -> None:
        colour = _BY_NIGHT if night > 0.7 else _BY_DAY
        self._trail = PoseTrail([rider])
        self._puppet = Puppet(rider.vehicle, "player", colour, detail_limits, hat=rider.outfit.hat)
        self._puppet.flash(*colour, 1.0)
        self._motion = Motion(stances.SEATED.copy(), wind=1.0)
        self.node = self._puppet.node
        self.node.reparent_to(parent)
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_bin("fixed", DRAW_ORDER + 3)
        shrink_by_the_lens(self.node)

    def after_tick(self, rider: RiderView) -> None:
        self._trail.after_tick([rider])
        stance = stances.RISEN if rider.airborne else stances.SEATED
        self._motion.stance += (stance - self._motion.stance) * 0.2

    def draw(self, time: float, alpha: float, player: Pose) -> None:
        pose = self._trail.at(alpha)[0]
        clear = min(math.dist(pose[:3], player[:3]) / _CLEAR_AT, 1.0)
        self._puppet.fade(_FAINTEST + (_BOLDEST - _FAINTEST) * clear)
        self._motion.time = self._motion.belt = time
        self._motion.sag, self._motion.rock, pose = on_its_runners(pose)
        self._puppet.pose(self._motion)
        self.node.set_pos_hpr(*pose[:3], *map(math.degrees, pose[3:6]))
