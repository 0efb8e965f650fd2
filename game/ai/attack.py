"""A rival's attacks: encounters with a player, the roll, the charge and the release."""

import random

from game.ai.field import Field
from game.sim import TICK, TICK_RATE, Controls, Race, Rider, events
from game.sim.rider import LENGTH
from game.sim.tuning import Attack as AttackRules
from game.sim.tuning import Personality


def release_reason(
    behind: float, from_behind: bool, apart: float, seconds: float, personality: Personality, rules: AttackRules
) -> events.ReleaseReason | None:
    """Why an attack that has made no contact ends now, if it does."""
    if (behind <= personality.release_line) if from_behind else (behind >= personality.release_line):
        return "line"
    if apart > personality.range * rules.escape_range:
        return "escaped"
    return "timeout" if seconds >= rules.timeout else None


class Attacker:
    """Passive until an encounter's roll succeeds, then aggressive until the release."""

    def __init__(self, race: Race, rider: Rider, personality: Personality, chance: random.Random, field: Field) -> None:
        self.personality = personality
        self.target: Rider | None = None
        self.from_behind = False
        self.forced_roll: bool | None = None
        self.ramming = self.lunging = False
        self.lunged_ticks = 0
        self._race = race
        self._rider = rider
        self._chance = chance
        self._field = field
        self._started_tick = self._rearms_at = 0
        self._coast_until = 0  # having let go at the line, it holds its course until this tick

    def behind(self, player: Rider) -> float:
        """Along the track, from this rival's nose to the player's tail."""
        return self._race.track.gap(self._rider.body.distance, player.body.distance) - LENGTH

    def added_to(self, held: Controls) -> Controls:
        if self.target is None and not self.ramming:
            return held
        return held._replace(charge=self.target is not None, ram=self.ramming, lunge=self.lunging)

    def update(self) -> None:
        race, rider = self._race, self._rider
        self.ramming, self.lunging = rider.attack.ramming, rider.attack.lunging  # a touch or a fall ends them
        if self.target is not None:
            self._press_on(self.target)
            return
        if self.ramming and race.tick >= self._coast_until:
            self.ramming = False
        player, apart = None, 1e9
        for candidate in race.players:
            if (distance := rider.body.metres_to(candidate.body)) < apart and candidate.outcome is None:
                player, apart = candidate, distance
        if apart > self.personality.range * race.tuning.attack.rearm_range:
            self._rearms_at = 0
        elif player is not None and apart <= self.personality.range and self._may_meet(player):
            self._meet(player, apart)

    def _may_meet(self, player: Rider) -> bool:
        race, rider, rules = self._race, self._rider, self._race.tuning.attack
        return (
            race.tick >= max(self._rearms_at, rules.grace_time * TICK_RATE)
            and not (player.down or rider.down)
            and rider.finish_time is None
            and sum(target == player.id for target in self._field.targets.values()) < rules.max_attackers
        )

    def _meet(self, player: Rider, apart: float) -> None:
        race, rider = self._race, self._rider
        attack = self._chance.random() < self.personality.attack_chance
        if self.forced_roll is not None:
            attack = self.forced_roll
        self._rearms_at = race.tick + round(race.tuning.attack.rearm_time * TICK_RATE)
        self._field.reports.append(events.Encountered(race.tick, rider.id, round(apart, 2), attack, player.id))
        if attack:
            self.target, self.ramming = player, True
            self._started_tick, self.lunged_ticks = race.tick, 0
            self.from_behind = self.behind(player) > self.personality.release_line
            self._field.targets[rider.id] = player.id

    def _press_on(self, player: Rider) -> None:
        race, rider, rules = self._race, self._rider, self._race.tuning.attack
        behind, apart = self.behind(player), rider.body.metres_to(player.body)
        reason: events.ReleaseReason | None
        if rider.attack.last_ram_tick >= self._started_tick:
            reason = "contact"
        elif player.down or rider.down or not (player.racing and rider.racing):
            reason = "escaped"
        else:
            seconds = (race.tick - self._started_tick) * TICK
            reason = release_reason(behind, self.from_behind, apart, seconds, self.personality, rules)
        if reason is None:
            return
        self._field.reports.append(events.Released(race.tick, rider.id, reason, round(behind, 2), self.from_behind))
        self.target, self.lunging = None, False
        del self._field.targets[rider.id]
        self.ramming = reason == "line" and self.from_behind
        self._coast_until = race.tick + round(rules.coast_time * TICK_RATE)
