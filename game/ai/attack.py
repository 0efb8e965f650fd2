"""A rival's temper: encounters with a player, the roll, the charge and the release."""

import random

from game.sim import TICK, TICK_RATE, Race, Rider
from game.sim.rider import LENGTH
from game.sim.tuning import Attack as AttackRules
from game.sim.tuning import Personality


def release_reason(
    behind: float, from_behind: bool, apart: float, seconds: float, personality: Personality, rules: AttackRules
) -> str | None:
    """Why an attack that has made no contact ends now, if it does."""
    if (behind <= personality.release_line) if from_behind else (behind >= personality.release_line):
        return "line"
    if apart > personality.range * rules.escape_range:
        return "escaped"
    return "timeout" if seconds >= rules.timeout else None


class Temper:
    """Passive until an encounter's roll succeeds, then aggressive until the release."""

    def __init__(
        self, race: Race, rider: Rider, personality: Personality, chance: random.Random, attackers: list["Temper"]
    ) -> None:
        self.personality = personality
        self.target: Rider | None = None
        self.from_behind = False
        self.forced_roll: bool | None = None
        self.started_tick = 0
        self.lunged_ticks = 0
        self.coast_until = 0  # having let go at the line, it holds its course until this tick
        self._race = race
        self._rider = rider
        self._chance = chance
        self._attackers = attackers  # shared by the whole field
        self._rearms_at = 0

    def behind(self, player: Rider) -> float:
        """Along the track, from this rival's nose to the player's tail."""
        return self._race.track.gap(self._rider.distance, player.distance) - LENGTH

    def update(self) -> None:
        race, rider = self._race, self._rider
        if self.target is not None:
            self._press_on(self.target)
            return
        if rider.ramming and race.tick >= self.coast_until:
            rider.ramming = False
        player, apart = None, 1e9
        for candidate in race.players:
            if (distance := rider.metres_to(candidate)) < apart and candidate.racing:
                player, apart = candidate, distance
        if apart > self.personality.range * race.tuning.attack.rearm_range:
            self._rearms_at = 0
        elif player is not None and apart <= self.personality.range and self._may_meet(player):
            self._meet(player, apart)

    def _may_meet(self, player: Rider) -> bool:
        race, rider, rules = self._race, self._rider, self._race.tuning.attack
        return (
            race.tick >= max(self._rearms_at, rules.grace_time * TICK_RATE)
            and not (player.down_ticks or rider.down_ticks)
            and rider.finish_time is None
            and sum(other.target is player for other in self._attackers) < rules.max_attackers
        )

    def _meet(self, player: Rider, apart: float) -> None:
        race, rider = self._race, self._rider
        attack = self._chance.random() < self.personality.attack_chance
        if self.forced_roll is not None:
            attack = self.forced_roll
        self._rearms_at = race.tick + round(race.tuning.attack.rearm_time * TICK_RATE)
        race.emit(rider.id, "encounter", distance=round(apart, 2), attack=attack, other=player.id)
        if attack:
            self.target = player
            self.started_tick, self.lunged_ticks = race.tick, 0
            self.from_behind = self.behind(player) > self.personality.release_line
            rider.charging = rider.ramming = True
            self._attackers.append(self)

    def _press_on(self, player: Rider) -> None:
        race, rider, rules = self._race, self._rider, self._race.tuning.attack
        behind, apart = self.behind(player), rider.metres_to(player)
        reason: str | None
        if rider.last_ram_tick >= self.started_tick:
            reason = "contact"
        elif player.down_ticks or rider.down_ticks or not (player.racing and rider.racing):
            reason = "escaped"
        else:
            seconds = (race.tick - self.started_tick) * TICK
            reason = release_reason(behind, self.from_behind, apart, seconds, self.personality, rules)
        if reason is None:
            return
        race.emit(rider.id, "release", reason=reason, behind=round(behind, 2), charge=self.from_behind)
        self.target = None
        self._attackers.remove(self)
        rider.charging = rider.lunging = False
        rider.ramming = reason == "line" and self.from_behind
        self.coast_until = race.tick + round(rules.coast_time * TICK_RATE)
