"""What all route-following drivers share."""

import random

from game.ai.assist import steer_to
from game.ai.cornering import Slider, bend_speeds
from game.ai.field import Field
from game.ai.item_use import item_to_use
from game.ai.racecraft import HeatMinder, park, through_traffic
from game.ai.route import Route
from game.sim import HANDS_OFF, Controls, Race, Rider
from game.sim.rider import Airborne

# A driver looks again this often, about as a person does.
REACTION_TICKS = 3
_AIM_AHEAD = 0.4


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
        self._bend_speeds = [bend_speeds(race, rider, sliding) for sliding in (False, True)]

    def on_the_grid(self) -> Controls:
        """Blip the throttle, each rider to a beat of their own."""
        beat = (self.race.tick + self.rider.id * 13) % (34 + self.rider.id % 5 * 6)
        return Controls(throttle=beat < 20, turbo=self.race.tick > -30)

    def bend_speed(self, ahead: float = 0.0) -> float:
        row = self.race.track.row_index(self.rider.body.distance + ahead)
        return self._bend_speeds[self.slides][row] * self.rider.pace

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
        self.follows = blocked and not self.barges and speed > 4
        spare = self.bend_speed() - speed
        brake = self.follows or spare < -1
        turbo = hurry and spare > 1 and not (brake or type(rider.phase) is Airborne or rider.effects.boost)
        turbo = self.heat.allows_turbo(rider) and turbo
        slide = self.slides and self.slider.slides() and not brake
        steer = steer_to(race, rider, self.lane(offset), _AIM_AHEAD)
        item = item_to_use(race, rider, self.aggression, spare) if rider.item and not self.held.item else 0
        return Controls(steer, 0, slide or (not brake and spare > -0.3), turbo, brake or slide, 0, False, item)
