"""A rival: passive on its route, or out to ram."""

import random

from game.ai.assist import steer_to
from game.ai.attack import Attacker
from game.ai.driver import REACTION_TICKS, RouteDriver
from game.ai.field import Field
from game.sim import TICK, TICK_RATE, Controls, Race, Rider
from game.sim.rider import LENGTH
from game.sim.tuning import Personality

_AIM_TIME = 0.25
_SLOWEST_BLOCK = 11.0
_HANGING_BACK = 2.5
_LINED_UP = 0.6
_LINING_UP_SLOPE = 0.35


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
        self.high_speed = self._mood.random() < personality.high_speed_share
        self._stretch_ends = round(self._stretch() * self._mood.random())
        self._aim = 0.0

    def controls(self) -> Controls:
        race, rider = self.race, self.rider
        tick = race.tick
        if tick < 0:
            return self.on_the_grid()
        while tick >= self._stretch_ends:
            self.high_speed = not self.high_speed
            self._stretch_ends += self._stretch()
        if self.high_speed and rider.outcome is None:
            self.high_speed_seconds += TICK
        fierce = self.personality.range > 0
        if fierce:
            self.attacker.update()
        if (tick + rider.id) % REACTION_TICKS == 0:
            self.held = self._decide()
        return self.attacker.added_to(self.held) if fierce else self.held

    def _stretch(self) -> int:
        share = self.personality.high_speed_share
        seconds = 2 * self.race.tuning.rivals.stretch_time * (share if self.high_speed else 1 - share)
        return round(seconds * self._mood.uniform(0.4, 1.6) * TICK_RATE)

    def _decide(self) -> Controls:
        race, rider = self.race, self.rider
        if self.attacker.target is not None:
            self.route.follow()
            return self._attack(self.attacker.target)
        if self.attacker.ramming:
            steer = steer_to(race, rider, self._aim, _AIM_TIME)
            return Controls(steer, throttle=True, turbo=self.heat.allows_turbo(rider))
        trick = self.longest_safe_trick()
        if trick and self._mood.random() >= race.tuning.rivals.trick_chance:
            trick = 0
        return self.follow_route(self.high_speed, may_swerve=True, trick=trick)

    def _attack(self, player: Rider) -> Controls:
        race, rider = self.race, self.rider
        self._aim = player.body.offset
        steer = steer_to(race, rider, self._aim, _AIM_TIME)
        closing = rider.body.speed - player.body.speed
        if self.attacker.from_behind:
            return self._charge(player, steer, closing)
        # From ahead it drops back on to the player; alongside it keeps level while it swerves in.
        ahead = -self.attacker.behind(player) - LENGTH
        beside = abs(player.body.offset - rider.body.offset) > 1.5
        wanted = -min(max(ahead, -2.0 if beside else 3.0), 6.0)
        crawling = rider.body.speed < _SLOWEST_BLOCK
        return Controls(steer, throttle=closing < wanted or crawling, brake=closing > wanted + 1 and not crawling)

    def _charge(self, player: Rider, steer: int, closing: float) -> Controls:
        """It can't steer after the player once it lets go, so it hangs back until it has a straight run."""
        rider, attacker, rules = self.rider, self.attacker, self.race.tuning.attack
        spare = attacker.behind(player) - self.personality.release_line - rules.run_up
        straight_run = (
            abs(player.body.offset - rider.body.offset) < _LINED_UP + max(spare, 0.0) * _LINING_UP_SLOPE
            and self.bend_speed() / rider.pace > player.body.speed + rules.lunge_margin / 2
            and not (player.airborne or player.shields.immune)
        )
        if not straight_run and (spare > 0 or closing < rules.lunge_margin / 2):
            attacker.lunging = False
            brake = closing > spare * _HANGING_BACK and rider.body.speed > 5
            return Controls(steer, throttle=not brake, turbo=not brake and self.heat.allows_turbo(rider), brake=brake)
        attacker.lunging = attacker.lunged_ticks * TICK < rules.lunge_time and closing < rules.lunge_margin
        attacker.lunged_ticks += REACTION_TICKS
        return Controls(steer, throttle=True, turbo=self.heat.allows_turbo(rider))
