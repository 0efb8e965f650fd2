"""Teaches a perfect landing by eye: a target on the snow, and a gauge of the vehicle's pitch against that slope."""

from __future__ import annotations

import math
from enum import IntEnum

from panda3d.core import NodePath, PandaNode

from game.sim import TICK, RiderView, Snapshot
from game.sim.flight import Touchdown
from game.sim.jump_rules import well_aimed
from game.track.drums import pit_at
from game.view.effects.quads import Quads, Record
from game.view.effects.sprites import ground_under
from game.view.poses import Pose

_COLUMNS = {"centre": 4, "ahead": 4, "across": 3, "reading": 4}
_TARGET, _GAUGE = 0, 1
_TARGET_HALF_SIZE = 2.1, 2.7
_GAUGE_HEIGHT = 0.5
_APPEARS_IN, _LOCKS_IN = 0.12, 0.14  # seconds
_TARGET_EASING = 0.45  # of the way to the newest forecast, each tick


class Match(IntEnum):
    """As shaders/guide.frag draws them."""

    OFF = 0
    ON = 1
    PERFECT = 2
    MISSED = 3
    SHORT = 4  # flying into a hill, where no angle is perfect
    FALLS = 5  # into a gap


class LandingGuide:
    """The target is drawn just before the toys' `draw_order`, and the gauge after. Both show through the ground."""

    def __init__(self, parent: NodePath[PandaNode], draw_order: int) -> None:
        self.node = parent.attach_new_node("landing guide")
        self.node.set_depth_test(False)
        self._target = Quads(self.node, "guide", _COLUMNS, 1, draw_order - 1, fragment="guide")
        self._gauge = Quads(self.node, "guide", _COLUMNS, 1, draw_order + 10, fragment="guide")
        self._target.node.set_name("landing target")
        self._gauge.node.set_name("landing gauge")
        self.match: Match | None = None
        self._new: Record = ()  # the spot, its slope and the nose's error in perfect angles
        self._old: Record = ()
        self._heading = self._bank = 0.0
        self._shown_ticks = self._locked_ticks = 0

    def after_tick(self, race: Snapshot, rider: RiderView, landing: Touchdown | None) -> None:
        if landing is None:
            self.match = None
            self._shown_ticks = self._locked_ticks = 0
            return
        rules = race.tuning.landing
        error = (rider.pitch - landing.slope) / rules.perfect_angle
        way = race.track.way(rider.way)
        if pit_at(race.track, way, landing.distance):
            self.match = Match.FALLS
        elif rider.aim is None:
            reachable = well_aimed(landing.slope, landing.slope, rules)
            aimed = well_aimed(rider.pitch, landing.slope, rules)
            self.match = Match.ON if aimed else Match.OFF if reachable else Match.SHORT
        else:
            # The assist now turns the nose, which is none of the rider's doing, so the needle stays where it was.
            self.match = Match.PERFECT if rider.aim == "perfect" else Match.MISSED
            error = self._new[4] if self._shown_ticks else error
            self._locked_ticks += 1
        forecast = landing.x, landing.y, landing.z, landing.slope
        self._old = self._new if self._shown_ticks else (*forecast, error)
        self._new = (
            *(old + (new - old) * _TARGET_EASING for old, new in zip(self._old, forecast, strict=False)),
            error,
        )
        self._shown_ticks += 1
        self._heading = heading = way.heading(landing.distance)
        _, (east, north, up) = ground_under(way, landing.distance, rider.offset)
        self._bank = -(east * math.cos(heading) + north * math.sin(heading)) / up

    def draw(self, pose: Pose, alpha: float) -> None:
        targets, gauges = ([], []) if self.match is None else self._records(self.match, pose, alpha)
        self._target.show(targets)
        self._gauge.show(gauges)

    def _records(self, match: Match, pose: Pose, alpha: float) -> tuple[list[Record], list[Record]]:
        x, y, z, slope, error = (old + (new - old) * alpha for old, new in zip(self._old, self._new, strict=True))
        opacity = min((self._shown_ticks - 1 + alpha) * TICK / _APPEARS_IN, 1.0)
        pop = max(1 - (self._locked_ticks - 1 + alpha) * TICK / _LOCKS_IN, 0.0) if self._locked_ticks else 0.0
        sin, cos = math.sin(self._heading), math.cos(self._heading)
        wide, long = _TARGET_HALF_SIZE
        ahead = -sin * math.cos(slope), cos * math.cos(slope), math.sin(slope), long
        rest = *ahead, cos * wide, sin * wide, self._bank * wide, match, error, opacity, pop
        return [(x, y, z, _TARGET, *rest)], [(pose.x, pose.y, pose.z + _GAUGE_HEIGHT, _GAUGE, *rest)]
