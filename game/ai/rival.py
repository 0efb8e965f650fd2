"""A rival: passive on its route, with a mistake now and then, or out to ram."""

import random
from math import copysign

from game.ai.airmanship import aim_for, lean_to, longest_trick, on_a_jump, settled_pitch
from game.ai.assist import RAIL_MARGIN
from game.ai.attack import Attacker
from game.ai.driver import REACTION_TICKS, RouteDriver
from game.ai.field import Field, worth_a_look
from game.ai.footing import drum_ahead
from game.ai.racecraft import HeatMinder
from game.sim import TICK, TICK_RATE, Controls, Race, Rider, events
from game.sim.tuning import Personality

# Radians off the slope: mostly high enough to land rough, and now and then low enough to crash.
_BOTCHES = ((0.5, 0.7), (0.5, 0.7), (0.5, 0.7), (-0.9, -0.6))
_STEADY_HAND = 0.1  # the error in the aim of one who makes no mistakes
_CARE_OVER_DRUMS = 0.35  # the share of its error that is left, when a miss is a fall
_ON_TARGET = 0.05
_TRICK_SPARE_TICKS = 26  # its guess at the touchdown is rough, and landing in mid-trick is a crash
_WIDE_BERTH = 2.8
_CALM_TICKS = 6  # between its decisions, when it isn't attacking
_LOOKS_AT_THE_SLOPE = 3 * _CALM_TICKS  # this often


class Rival(RouteDriver):
    def __init__(
        self, race: Race, rider: Rider, personality: Personality, seed: int, field: Field, group: str | None
    ) -> None:
        # A stream each, so that forcing a path or a roll leaves the other choices as they were.
        super().__init__(race, rider, random.Random(f"route {seed} {rider.id}"), field, group)
        self.personality = personality
        self.aggression = personality.attack_chance
        self.attacker = Attacker(race, rider, personality, random.Random(f"temper {seed} {rider.id}"), field)
        self._mood = random.Random(f"mood {seed} {rider.id}")
        self._slips = random.Random(f"slips {seed} {rider.id}")
        self._mistakes = race.rules.mistakes * personality.mistakes
        self.route.likings = personality.paths
        self.heat = HeatMinder(race, forgets=lambda: self._errs("overheat", race.tuning.rivals.overheat_chance))
        self.intent: tuple[events.Intent, int | None] | None = None  # and whom it concerns
        self._yields_to: int | None = None
        self.high_speed = self._mood.random() < personality.high_speed_share
        self._stretch_ends = round(self._stretch() * self._mood.random())
        self._jump: object = None
        self._error = self._pitch = self._touchdown_tick = 0.0
        self._looked_at = 0
        self._shows_off = False

    def controls(self) -> Controls:
        race, rider, attacker = self.race, self.rider, self.attacker
        tick = race.tick
        if tick < 0:
            return self.on_the_grid()
        while tick >= self._stretch_ends:
            self.high_speed = not self.high_speed
            self._stretch_ends += self._stretch()
            self.slides = self._slips.random() < race.tuning.rivals.slide_chance
        if self.high_speed and rider.outcome is None:
            self.high_speed_seconds += TICK
        if self.personality.range:
            attacker.update(self.route)
        if (tick + rider.id) % (_CALM_TICKS if attacker.strike is None else REACTION_TICKS) == 0:
            self.held = self._decide()
        if (strike := attacker.strike) is None:
            return self.held
        self._intend(strike.intent, strike.player.id)
        return strike.added_to(self.held)

    def lane(self, offset: float) -> float:
        """One that never attacks moves over for a player who is coming through."""
        if self.aggression:
            return offset
        race, body, self._yields_to = self.race, self.rider.body, None
        for player in worth_a_look(race, self.rider, players=True):
            other = player.body
            coming = other.speed > body.speed and -1 < body.distance - other.distance < race.tuning.rivals.yield_range
            if (
                coming
                and other.way == body.way
                and min(abs(offset - other.offset), abs(body.offset - other.offset)) < _WIDE_BERTH
            ):
                side = copysign(_WIDE_BERTH, body.offset - other.offset)
                fits = abs(other.offset + side) < race.ways[body.way].half_width(body.distance) - RAIL_MARGIN
                self._yields_to = player.id
                return other.offset + (side if fits else -side)
        return offset

    def _stretch(self) -> int:
        share = self.personality.high_speed_share
        seconds = 2 * self.race.tuning.rivals.stretch_time * (share if self.high_speed else 1 - share)
        return round(seconds * self._mood.uniform(0.4, 1.6) * TICK_RATE)

    def _decide(self) -> Controls:
        if (strike := self.attacker.strike) is None:
            controls = self.follow_route(self.high_speed)
            self._intend(*self._passive_intent())
        else:
            self.route.follow()
            controls = strike.decide(self.heat.allows_turbo(self.rider), self.bend_speed())
        return self._fly(controls) if on_a_jump(self.rider) else controls

    def _passive_intent(self) -> tuple[events.Intent, int | None]:
        if self.minding is not None or self.route.astray:
            return self.minding or "astray", None
        if self._yields_to is not None:
            return "yield", self._yields_to
        if self.passing is not None:
            return "follow" if self.follows else "pass", self.passing
        return "cruise" if not self.high_speed else "cool" if self.heat.cooling else "hurry", None

    def _intend(self, intent: events.Intent, other: int | None) -> None:
        if (intent, other) != self.intent and self.rider.racing:
            self.intent = intent, other
            self.field.reports.append(events.Intended(self.race.tick, self.rider.id, intent, other))

    def _errs(self, kind: events.Blunder, chance: float) -> bool:
        errs = self._slips.random() < chance * self._mistakes
        if errs:
            self.field.reports.append(events.Erred(self.race.tick, self.rider.id, kind))
        return errs

    def _fly(self, controls: Controls) -> Controls:
        race, rider, rules = self.race, self.rider, self.race.tuning.rivals
        if rider.phase is not self._jump:
            self._jump, self._looked_at, slips = rider.phase, -_LOOKS_AT_THE_SLOPE, self._slips
            self._error = slips.gauss(0, _STEADY_HAND + rules.aim_error * self._mistakes / 2)
            if self.minding != "run-up" and self._errs("landing", rules.botch_chance):
                self._error = slips.uniform(*slips.choice(_BOTCHES))
            if self.minding == "run-up" and drum_ahead(race, rider, self.route.way):
                self._error *= _CARE_OVER_DRUMS
            self._shows_off = slips.random() < rules.trick_chance
        if race.tick >= self._looked_at + _LOOKS_AT_THE_SLOPE:
            aim = aim_for(race, rider, stretches=False)
            self._looked_at, self._pitch = race.tick, aim.pitch + self._error
            self._touchdown_tick = race.tick + aim.seconds / rider.pace * TICK_RATE
        trick = 0
        if self._shows_off and self.held.lean and abs(settled_pitch(race, rider) - self._pitch) < _ON_TARGET:
            self._shows_off = False
            trick = longest_trick(race, rider, self._touchdown_tick - race.tick - _TRICK_SPARE_TICKS)
        return controls._replace(lean=lean_to(race, rider, self._pitch, _CALM_TICKS), trick=trick)
