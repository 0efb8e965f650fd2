"""The expert: the autopilot, and the stand-in that uses every skill without a slip."""

import random
from collections.abc import Collection

from game.ai.airmanship import aim_for, lean_to, longest_trick, metres_to_lip, on_a_jump, settled_pitch
from game.ai.defence import dodge_lane, ramming_lane, side_to_hit
from game.ai.driver import REACTION_TICKS, RouteDriver
from game.ai.field import Field
from game.ai.footing import in_water
from game.sim import FULL, TICK, TICK_RATE, Controls, Race, Rider

_BOOST_PRESS_TICKS = 3
_WHEELIE_CLEARANCE = 7.0
_BEFORE_THE_WATER = 3.0
_ON_TARGET = 0.04
_TRICK_SPARE_TICKS = 7
_FLICK_SECONDS = 0.15


def wants_a_wheelie(race: Race, rider: Rider, ahead: float) -> bool:
    """`ahead` metres on: in deep snow or open water, but not up to a lip."""
    surface = race.ways[rider.body.way].surface(rider.body.distance + ahead, rider.body.offset)
    wet = bool(race.track.cracks) and in_water(race, rider, ahead + _BEFORE_THE_WATER)
    return (wet or race.tuning.surfaces[surface].drag > 5) and metres_to_lip(race, rider) - ahead > _WHEELIE_CLEARANCE


class Expert(RouteDriver):
    def __init__(self, race: Race, rider: Rider, seed: int, field: Field, without: Collection[str] = ()) -> None:
        super().__init__(race, rider, random.Random(f"route {seed} {rider.id}"), field, "best")
        self._without = without
        self.slides = "slide" not in without

    def controls(self) -> Controls:
        race, rider = self.race, self.rider
        if race.tick < 0:
            return self.on_the_grid()
        if (race.tick + rider.id) % REACTION_TICKS == 0:
            self.held = self._decide()
        return self.held

    def lane(self, offset: float) -> float:
        race, rider = self.race, self.rider
        if (dodge := dodge_lane(race, rider)) is not None:
            return dodge
        if (ram := ramming_lane(race, rider)) is not None:
            return ram
        if rider.racing and not rider.airborne and (side := side_to_hit(race, rider, _FLICK_SECONDS)):
            return rider.body.offset + side * 4
        return 0.0 if "line" in self._without else offset

    def _decide(self) -> Controls:
        race, rider, without = self.race, self.rider, self._without
        controls = self.follow_route(True)
        controls = controls._replace(turbo=False) if "turbo" in without else controls
        if rider.airborne:
            # The engine does nothing up here, so let it cool.
            return self._fly(controls._replace(throttle=controls.brake)) if on_a_jump(rider) else controls
        if "lean" not in without and wants_a_wheelie(race, rider, 2.0):
            controls = controls._replace(lean=FULL)
        if "turbo" not in without and rider.body.speed < race.tuning.takeoff.fast_speed:
            ticks_to_lip = metres_to_lip(race, rider) / max(rider.body.speed * TICK, 1e-6)
            if ticks_to_lip < 3 * _BOOST_PRESS_TICKS:
                return controls._replace(turbo=ticks_to_lip < _BOOST_PRESS_TICKS)
        return controls

    def _fly(self, controls: Controls) -> Controls:
        race, rider = self.race, self.rider
        leans = "lean" not in self._without
        aim = aim_for(race, rider, stretches=leans)
        if leans:
            controls = controls._replace(lean=lean_to(race, rider, aim.pitch, REACTION_TICKS))
        ready = not leans or (aim.final and self.held.lean and abs(settled_pitch(race, rider) - aim.pitch) < _ON_TARGET)
        if ready and "tricks" not in self._without:
            ticks = aim.seconds / rider.pace * TICK_RATE - _TRICK_SPARE_TICKS
            return controls._replace(trick=longest_trick(race, rider, ticks))
        return controls
