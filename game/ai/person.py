"""Stand-ins that ride as people do: with keys that are on or off, late, and seeing no further than the screen."""

import random
from collections import deque
from collections.abc import Collection
from math import copysign, inf
from typing import NamedTuple

from game.ai.airmanship import aim_for, longest_trick, metres_to_lip, on_a_jump, settled_pitch
from game.ai.assist import CROSSING_SPEED, RAIL_MARGIN, assisted_steer
from game.ai.defence import dodge_lane, ramming_lane, side_to_hit
from game.ai.driver import REACTION_TICKS, RouteDriver
from game.ai.expert import wants_a_wheelie
from game.ai.field import Field
from game.ai.footing import good_footing
from game.ai.item_use import item_to_use
from game.ai.leaping import RUN_UP, turbo_before
from game.ai.racecraft import through_traffic
from game.sim import FULL, TICK, TICK_RATE, Controls, Race, Rider, Tuning
from game.sim.rider import Airborne

SIGHT = 42.0  # metres of track that the side view shows ahead
_NEAR_ENOUGH = 0.6  # to the lane that they want
_STEERING_LAG = 9  # ticks after a tap until the new line shows
_NOSE_LAG = 2
_LEVEL_ENOUGH = 0.06
_SHORTEST_TAP = 2
_FLICK_TICKS = 12
_BIG_JUMP = 1.0  # seconds
_INTO_THE_WIND = 0.4  # seconds of a gust's drift that they allow for, beyond their reaction
_CLEAR_OF_IT = 3.0  # metres beside an obstacle


class Ability(NamedTuple):
    reaction: float  # seconds from seeing to pressing
    timing: float  # the standard error of each press, in ticks
    eye: float  # and of a judged angle
    lapses: float  # the chance of overlooking what is ahead, for a second or so
    skills: tuple[str, ...]
    adept: bool = False  # leans on every jump and stretches it, wheelies, boosts off lips, and fights back
    trick_chance: float = 0.0
    heat_band: tuple[float, float] | None = None  # turbo is taken up and let go at these shares; with none, on a whim


ABILITIES = {
    "novice": Ability(0.4, 5.0, 0.0, 0.25, ("line", "turbo")),
    "casual": Ability(0.28, 3.5, 0.08, 0.12, ("line", "turbo", "lean", "tricks"), False, 0.25, (0.62, 0.85)),
    "skilled": Ability(0.2, 2.0, 0.04, 0.04, ("line", "turbo", "lean", "tricks", "slide"), True, 0.8, (0.8, 0.92)),
}


class Tap(NamedTuple):
    start: int
    end: int
    direction: int

    def at(self, tick: int) -> int:
        return self.direction if self.start <= tick < self.end else 0


class Person(RouteDriver):
    def __init__(
        self, race: Race, rider: Rider, ability: Ability, seed: int, field: Field, without: Collection[str] = ()
    ) -> None:
        super().__init__(race, rider, random.Random(f"route {seed} {rider.id}"), field, "best")
        self._ability = ability
        self._skills = {skill for skill in ability.skills if skill not in without}
        self.slides = "slide" in self._skills
        self._slips = random.Random(f"slips {seed} {rider.id}")
        self._delay = round(ability.reaction * TICK_RATE)
        self._steer = self._lean = self._trick = Tap(0, 0, 0)
        self._presses: deque[tuple[int, Controls]] = deque()  # the other keys, as decided and not yet pressed
        self._decided = self.held = Controls(throttle=True)
        self._turbo, self._whim_ends = False, 0
        self._lapsing, self._lapse_ends = False, 0
        self._jump: Airborne | None = None
        self._tries_a_trick = False
        self._most_speed = inf  # for a hazard

    def controls(self) -> Controls:
        race, rider = self.race, self.rider
        tick = race.tick
        if tick < 0:
            return self.on_the_grid()
        if tick % REACTION_TICKS == 0:
            self._look()
        while self._presses and self._presses[0][0] <= tick:
            self.held = self._presses.popleft()[1]
        return self.held._replace(
            steer=assisted_steer(race, rider, self._steer.at(tick)),
            lean=self._lean.at(tick) * FULL or self.held.lean,
            trick=self._trick.at(tick),
        )

    def _look(self) -> None:
        race, rider = self.race, self.rider
        self.route.follow()
        if race.tick >= self._lapse_ends:
            self._lapsing = self._slips.random() < self._ability.lapses
            self._lapse_ends = race.tick + self._slips.randint(40, 100)
        if race.tick >= self._steer.end + _STEERING_LAG:
            self._choose_a_line()
        if on_a_jump(rider) and race.tick >= self._lean.end + _NOSE_LAG:
            self._fly()
        if (keys := self._other_keys()) != self._decided:
            self._decided = keys
            self._presses.append((self._when(), keys))

    def _error(self) -> int:
        return round(self._slips.gauss(0, self._ability.timing))

    def _when(self) -> int:
        return self.race.tick + self._delay + self._error()

    def _tap(self, ticks: float, direction: float) -> Tap:
        start = self.race.tick + self._delay
        return Tap(start, start + max(round(ticks) + self._error(), _SHORTEST_TAP), round(copysign(1, direction)))

    def _choose_a_line(self) -> None:
        race, rider, ability = self.race, self.rider, self._ability
        body = rider.body
        self._most_speed = inf
        if self._lapsing:
            return
        lane = dodge_lane(race, rider) if ability.adept else None
        if lane is None and ability.adept:
            lane = ramming_lane(race, rider)
        if lane is None:
            if ability.adept and (side := side_to_hit(race, rider, ability.reaction + _FLICK_TICKS * TICK)):
                self._steer = self._tap(_FLICK_TICKS, side)
                return
            if "line" not in self._skills:
                lane = 0.0
            elif ability.heat_band is None:
                lane = _obvious_lane(race, rider)
            else:
                lane = self.route.offset_at(body.distance + min(body.speed * (ability.reaction + 0.5), SIGHT))
            lane, *_ = through_traffic(race, rider, lane, self.field, ability.reaction)
        if ability.heat_band is not None and "line" in self._skills:
            lane, self._most_speed = self.safely(lane)
        elif "line" in self._skills:
            lane = good_footing(race, rider, race.ways[body.way], lane)
        lane -= rider.handling.drift * (ability.reaction + _INTO_THE_WIND)
        if abs(lane - body.offset) > _NEAR_ENOUGH:
            self._steer = self._tap(abs(lane - body.offset) / CROSSING_SPEED * TICK_RATE, lane - body.offset)

    def _fly(self) -> None:
        race, rider, ability, air = self.race, self.rider, self._ability, self.rider.phase
        assert type(air) is Airborne
        if air is not self._jump:
            self._jump = air
            self._tries_a_trick = "tricks" in self._skills and self._slips.random() < ability.trick_chance
        if air.trick or race.tick < self._trick.end:
            return
        leans = "lean" in self._skills
        aim = aim_for(race, rider, leans and ability.adept, ability.reaction)
        left = aim.seconds - ability.reaction
        if (
            leans
            and left > race.tuning.landing.assist_time
            and (ability.adept or _seconds(air) + aim.seconds > _BIG_JUMP)
        ):
            spin = air.spin or 0.0
            angle = aim.pitch - settled_pitch(race, rider) - spin * ability.reaction
            angle += self._slips.gauss(0, ability.eye)
            if abs(angle) > _LEVEL_ENOUGH or abs(spin) * left > _LEVEL_ENOUGH:
                self._lean = self._tap(abs(angle) / rider.build.air_lean * TICK_RATE, angle)
                if aim.final:
                    self._plan_a_trick(self._lean.end, aim.seconds)
                return
        if aim.final:
            self._plan_a_trick(race.tick + self._delay, aim.seconds)

    def _plan_a_trick(self, start: int, seconds: float) -> None:
        if self._tries_a_trick:
            ticks = self.race.tick + seconds * TICK_RATE - start - 6 - 2 * self._ability.timing
            if trick := longest_trick(self.race, self.rider, ticks):
                start += max(self._error(), 0)
                self._trick = Tap(start, start + 4, trick)

    def _other_keys(self) -> Controls:
        race, rider, ability = self.race, self.rider, self._ability
        body = rider.body
        ahead = body.speed * ability.reaction
        turbo = "turbo" in self._skills and self._minds_the_heat(race.tuning)
        item = (
            item_to_use(race, rider, 1.0, self.bend_speed() - body.speed)
            if rider.item and not self._decided.item
            else 0
        )
        if ability.heat_band is None:
            return Controls(throttle=True, turbo=turbo, item=item)
        to_gap = self.to_gap() - ahead
        turbo = "turbo" in self._skills and turbo_before(race, rider, to_gap, turbo)
        spare = min(self.bend_speed(ahead), inf if to_gap < RUN_UP else self._most_speed) - body.speed
        if spare < -3 and not (self._lapsing or self._decided.brake):
            return Controls(brake=True, item=item)
        turbo = turbo and spare > 0 and not (on_a_jump(rider) or rider.effects.boost)
        if not ability.adept:
            return Controls(throttle=spare > -1 or self._lapsing, turbo=turbo, item=item)
        if "turbo" in self._skills and body.speed < race.tuning.takeoff.fast_speed:
            ticks_to_lip = (metres_to_lip(race, rider) - ahead) / max(body.speed * TICK, 1e-6)
            turbo = ticks_to_lip < 3 if ticks_to_lip < 10 else turbo
        slide = self.slides and self.slider.slides(ability.reaction, ability.timing * TICK) and to_gap > RUN_UP
        wheelie = "lean" in self._skills and not rider.airborne and wants_a_wheelie(race, rider, ahead + 2)
        return Controls(0, wheelie * FULL, True, turbo, slide, item=item)

    def _minds_the_heat(self, tuning: Tuning) -> bool:
        band = self._ability.heat_band
        if band is not None:
            self._turbo = self.rider.engine.heat < band[self._turbo] * tuning.heat.limit
        elif self.race.tick >= self._whim_ends:
            self._turbo = not self._turbo
            seconds = self._slips.uniform(1, 5) if self._turbo else self._slips.uniform(3, 10)
            self._whim_ends = self.race.tick + round(seconds * TICK_RATE)
        return self._turbo


def _seconds(air: Airborne) -> float:
    return air.ticks * TICK


def _obvious_lane(race: Race, rider: Rider) -> float:
    """For the next pickup in sight, or else round a hard obstacle dead ahead."""
    track, body = race.ways[rider.body.way], rider.body
    gaps = ((track.gap(body.distance, p.distance), p.offset) for p in race.pickups if track.has(p.way, p.distance))
    if nearest := min((seen for seen in gaps if 0 < seen[0] < SIGHT), default=None):
        return nearest[1]
    for thing in race.track.obstacles:
        in_line = thing.hard and abs(thing.offset - body.offset) < _CLEAR_OF_IT - _NEAR_ENOUGH
        if in_line and track.has(thing.way, thing.distance) and 0 < track.gap(body.distance, thing.distance) < SIGHT:
            return thing.offset - copysign(_CLEAR_OF_IT, thing.offset)
    room = track.half_width(body.distance) - 2 * RAIL_MARGIN
    return min(max(body.offset, -room), room)
