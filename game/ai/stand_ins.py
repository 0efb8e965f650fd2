"""Stand-ins, who ride in a player's place through the same controls as a person."""

import random

from game.ai.assist import assisted_steer
from game.ai.driver import REACTION_TICKS, Driver, RouteDriver
from game.ai.field import Field
from game.sim import FULL, TICK, Controls, Race, Rider

STAND_INS = ("expert", "cruise", "flat-out")

_STALLED_TICKS = 45
_BOOST_PRESS_TICKS = 4
_WHEELIE_CLEARANCE = 7.0


class Beginner(Driver):
    """Holds one key with the steering assist on, never leans, and steers only to get unstuck."""

    def __init__(self, race: Race, rider: Rider, turbo: bool) -> None:
        super().__init__(race, rider)
        self._turbo = turbo
        self._stalled_ticks = 0

    def controls(self) -> Controls:
        race, rider = self.race, self.rider
        self._stalled_ticks = self._stalled_ticks + 1 if rider.body.speed < 2 and race.tick > 0 else 0
        across = (-1.0 if rider.body.offset > 0 else 1.0) if self._stalled_ticks > _STALLED_TICKS else 0.0
        return Controls(assisted_steer(race, rider, across), 0, True, self._turbo)


class Expert(RouteDriver):
    """Takes the best paths, minds the heat, wheelies through deep snow, boosts off slow lips and lands on the slope."""

    def __init__(self, race: Race, rider: Rider, seed: int, field: Field) -> None:
        super().__init__(race, rider, random.Random(f"route {seed} {rider.id}"), field, "best")
        self._lips = [ramp for ramp in race.track.ramps if ramp.lip is not None]

    def controls(self) -> Controls:
        race, rider = self.race, self.rider
        if race.tick < 0:
            return self.on_the_grid()
        if (race.tick + rider.id) % REACTION_TICKS == 0:
            self.held = self._decide()
        return self.held

    def _decide(self) -> Controls:
        race, rider = self.race, self.rider
        to_lip = self._distance_to_lip()
        in_deep_snow = not rider.airborne and race.tuning.surfaces[rider.body.surface].drag > 5
        lean = FULL if in_deep_snow and to_lip > _WHEELIE_CLEARANCE else 0
        controls = self.follow_route(True, may_swerve=True, trick=self.longest_safe_trick(), lean=lean)
        if rider.airborne:
            # The engine does nothing up here, so let it cool.
            return controls._replace(throttle=False)
        ticks_to_lip = to_lip / max(rider.body.speed * TICK, 1e-6)
        if rider.body.speed < race.tuning.takeoff.fast_speed and ticks_to_lip < 12:
            return controls._replace(turbo=ticks_to_lip < _BOOST_PRESS_TICKS)
        return controls

    def _distance_to_lip(self) -> float:
        rider, nearest = self.rider, 1e9
        for ramp in self._lips:
            gap = self.race.track.gap(rider.body.distance, ramp.lip or 0.0)
            if -2 < gap < nearest and abs(rider.body.offset - ramp.offset) < ramp.width / 2:
                nearest = gap
        return nearest


def make_stand_in(name: str, race: Race, rider: Rider, seed: int, field: Field) -> Driver:
    return Expert(race, rider, seed, field) if name == "expert" else Beginner(race, rider, turbo=name == "flat-out")
