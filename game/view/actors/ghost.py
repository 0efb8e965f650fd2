"""A see-through rider from another race. It acts as any other does, so that its tricks can be learnt."""

from __future__ import annotations

import math
from collections.abc import Sequence

from msgspec.structs import replace
from panda3d.core import NodePath, PandaNode, Point3, TransparencyAttrib

from game.sim import RiderView, Snapshot
from game.sim.rider import Outfit
from game.view.actors.racer import Racer
from game.view.actors.toys import DRAW_ORDER, shrink_by_the_lens
from game.view.poses import Pose, PoseTrail

_BY_DAY, _BY_NIGHT = (0.36, 0.04, 0.72), (1.0, 0.8, 0.25)
_FAINTEST, _BOLDEST = 0.2, 0.68  # right on top of the player, and clear of them
_CLEAR_AT = 3.0  # metres


class Ghost:
    def __init__(
        self,
        parent: NodePath[PandaNode],
        race: Snapshot,
        rider: RiderView,
        detail_limits: Sequence[float],
        night: float,
    ) -> None:
        self._colour = _BY_NIGHT if night > 0.7 else _BY_DAY
        self._trail, self._who = PoseTrail([rider]), _who(rider)
        unpainted = replace(rider, outfit=Outfit(hat=rider.outfit.hat))
        self._racer = Racer(race, unpainted, self._colour, detail_limits, "", calm=True)
        self.node = self._racer.node
        self.node.reparent_to(parent)
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_bin("fixed", DRAW_ORDER + 3)
        shrink_by_the_lens(self.node)

    def looks_like(self, rider: RiderView) -> bool:
        return _who(rider) == self._who

    def after_tick(self, race: Snapshot, rider: RiderView) -> None:
        self._trail.after_tick([rider])
        self._racer.race, self._racer.rider = race, rider

    def draw(self, time: float, alpha: float, player: Pose, eye: Point3) -> None:
        pose, puppet = self._trail.at(alpha)[0], self._racer.puppet
        clear = min(math.dist(pose[:3], player[:3]) / _CLEAR_AT, 1.0)
        self._racer.draw(pose, time, alpha, eye)
        puppet.flash(*self._colour, 1.0)
        puppet.fade(_FAINTEST + (_BOLDEST - _FAINTEST) * clear)


def _who(rider: RiderView) -> tuple[str, ...]:
    return rider.name, rider.look, rider.vehicle, rider.outfit.hat
