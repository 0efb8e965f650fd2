"""What all route-following drivers share."""

import random
from math import inf

from game.ai.assist import steer_to
from game.ai.cornering import Slider, bend_speeds
from game.ai.field import Field
from game.ai.footing import good_footing
from game.ai.item_use import item_to_use
from game.ai.leaping import RUN_UP, metres_to_gap, turbo_before
from game.ai.racecraft import HeatMinder, park, through_traffic
from game.ai.route import Route
from game.ai.timing import past_hazards
from game.sim import HANDS_OFF, Controls, Race, Rider, events
from game.sim.avalanche import presses
from game.sim.rider import AVALANCHE_RANGE, Airborne

# A driver looks again this often, about as a person does.
REACTION_TICKS = 3
_AIM_AHEAD = 0.4
_OFF_ITS_LINE = 0.5


class Driver:
    """Turns the state of the race into one rider's controls."""

    def __init__(self, race: Race, rider: Rider) -> None:
        self.race = race
        self.rider = rider
        self.high_speed_seconds = 0.0

    def controls(self) -> Controls:
        raise NotImplementedError


class RouteDriver(Driver):
    def __init__(self, race: Race, rider: Rider, chance: random.Random, field: Field, group: str | None) -> None:
        super().__init__(race, rider)
        self.route = Route(race, rider, chance, field, group)
        self.field = field
        self.chance = chance
        self.held = HANDS_OFF
        self.aggression = 1.0
        self.barges = race.rules.stampede and rider.is_player
        self.heat = HeatMinder(race)
        self.passing: int | None = None  # the rider just ahead whom it is going round
        self.follows = False  # it is braking for them
        self.slides = False
        self.slider = Slider(race, rider)
        self.minding: events.Intent | None = None  # the gap or the hazard that rules its riding
        self._bend_speeds = {0: self._speeds_on(0)}

    def on_the_grid(self) -> Controls:
        """Blip the throttle, each rider to a beat of their own."""
        beat = (self.race.tick + self.rider.id * 13) % (34 + self.rider.id % 5 * 6)
        return Controls(throttle=beat < 20, turbo=self.race.tick > -30)

    def bend_speed(self, ahead: float = 0.0) -> float:
        way = self.route.way
        if way.number not in self._bend_speeds:
            self._bend_speeds[way.number] = self._speeds_on(way.number)
        row = way.row_index(self.rider.body.distance + ahead)
        return self._bend_speeds[way.number][self.slides][row] * self.rider.pace

    def _speeds_on(self, way: int) -> list[list[float]]:
        return [bend_speeds(self.race, self.rider, self.race.ways[way], sliding) for sliding in (False, True)]

    def to_gap(self) -> float:
        return metres_to_gap(self.race, self.route.way, self.rider.body.distance) if self.race.track.gaps else inf

    def safely(self, offset: float) -> tuple[float, float]:
        """Where to make for, and the most speed to have, given any fork and any hazard ahead."""
        self.minding, most = None, inf
        race, rider, way = self.race, self.rider, self.route.way
        if race.track.hazards:
            lane, most = past_hazards(race, rider, way, good_footing(race, rider, way, offset))
            self.minding = "wait" if most < inf else "evade" if abs(lane - offset) > _OFF_ITS_LINE else None
            offset = lane
        return self.route.at_a_fork(offset), most

    def lane(self, offset: float) -> float:
        """Where to make for, given where the route and the traffic lead."""
        return offset

    def follow_route(self, hurry: bool) -> Controls:
        race, rider = self.race, self.rider
        self.route.follow()
        if not race.track.closed and rider.finish_time is not None:
            return park(race, rider, self.field)
        speed = rider.body.speed
        offset = self.route.offset_at(rider.body.distance + speed * _AIM_AHEAD)
        offset, self.passing, blocked = through_traffic(race, rider, offset, self.field)
        offset, most = self.safely(self.lane(offset))
        to_gap = self.to_gap()
        if running_up := to_gap < RUN_UP:
            self.minding, most = "run-up", inf
        barges = self.barges or (rider.attack.charging and rider.is_player)
        self.follows = blocked and not (barges or running_up) and speed > 4
        spare = min(self.bend_speed(), most) - speed
        brake = self.follows or spare < -1
        if rider.avalanche and not rider.is_player:
            hurry = hurry or presses(AVALANCHE_RANGE - rider.avalanche, race.tuning.avalanche.lag)
        turbo = turbo_before(race, rider, to_gap, self.heat.allows_turbo(rider) and hurry)
        turbo = (
            turbo and spare > 1 and most == inf and not (brake or type(rider.phase) is Airborne or rider.effects.boost)
        )
        slide = self.slides and self.slider.slides() and not (brake or self.minding)
        steer = steer_to(race, rider, offset, _AIM_AHEAD)
        item = item_to_use(race, rider, self.aggression, spare) if rider.item and not self.held.item else 0
        return Controls(steer, 0, slide or (not brake and spare > -0.3), turbo, brake or slide, 0, False, item)
