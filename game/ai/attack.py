"""When a rival attacks: encounters with a player, the roll, and the release."""

import random

from game.ai.field import Field, worth_a_look
from game.ai.leaping import RUN_UP, metres_to_gap
from game.ai.route import Route, fork_ahead
from game.ai.strike import Strike, behind
from game.sim import TICK, TICK_RATE, Race, Rider, events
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
        self.strike: Strike | None = None  # it outlasts the release, while momentum carries it
        self.forced_roll: bool | None = None
        self._race = race
        self._rider = rider
        self._chance = chance
        self._field = field
        self._rearms_at = 0
        self._told: set[events.Hindrance] = set()  # in this attack, or this wait for one

    def update(self, route: Route) -> None:
        race, rider = self._race, self._rider
        if self.strike is not None:
            self._tell(self.strike.hindrance(), self.strike.player)
            if self.target is not None:
                self._press_on(self.strike, route)
            elif self.strike.is_over():
                self.strike = None
            return
        player, apart = self._quarry()
        if apart > self.personality.range * race.tuning.attack.rearm_range:
            self._rearms_at = 0
            self._told.clear()
        elif player is not None and apart <= self.personality.range and race.tick >= self._rearms_at and rider.racing:
            if (hindrance := self._hindrance(player, route)) is None:
                self._meet(player, apart)
            self._tell(hindrance, player)

    def _quarry(self) -> tuple[Rider | None, float]:
        """The nearest player, and how near. Online, one in range who can be attacked comes before those who can't."""
        race, body = self._race, self._rider.body
        player, apart, best = None, 1e9, 1e9
        for candidate in worth_a_look(race, self._rider, players=True):
            cost = distance = body.metres_to(candidate.body)
            if race.rules.online and distance <= self.personality.range and self._is_open(candidate):
                cost -= self.personality.range
            if cost < best and candidate.outcome is None:
                player, apart, best = candidate, distance, cost
        return player, apart

    def _is_open(self, player: Rider) -> bool:
        return not (player.down or player.shields.immune or player.id in self._field.targets.values())

    def _hindrance(self, player: Rider, route: Route) -> events.Hindrance | None:
        """What keeps an encounter from starting."""
        rules = self._race.tuning.attack
        if self._race.tick < rules.grace_time * TICK_RATE:
            return "grace"
        if player.down or self._rider.down:
            return "player-down" if player.down else "down"
        if self._needed_elsewhere(player, route):
            return "course"
        attackers = sum(target == player.id for target in self._field.targets.values())
        return "crowded" if attackers >= rules.max_attackers else None

    def _needed_elsewhere(self, player: Rider, route: Route) -> bool:
        """It has a gap, a fork or a moving hazard to mind, or can't reach the player's way."""
        race, body = self._race, self._rider.body
        track = race.track
        if track.branches and (player.body.way != body.way or fork_ahead(track, body.distance)):
            return True
        minded = (h for h in track.hazards if h.strikes or h.kind == "drum" or h.broken(race.time))
        moving = (h for h in minded if route.way.has(h.way, h.distance))
        if any(h.start - h.end < track.gap(body.distance, h.start) < RUN_UP for h in moving):
            return True
        return metres_to_gap(race, route.way, body.distance) < 1.5 * RUN_UP

    def _tell(self, hindrance: events.Hindrance | None, player: Rider) -> None:
        if hindrance is not None and hindrance not in self._told:
            self._told.add(hindrance)
            self._field.reports.append(events.Blocked(self._race.tick, self._rider.id, hindrance, player.id))

    def _meet(self, player: Rider, apart: float) -> None:
        race, rider = self._race, self._rider
        self._told.clear()
        attack = self._chance.random() < self.personality.attack_chance
        if self.forced_roll is not None:
            attack = self.forced_roll
        self._rearms_at = race.tick + round(race.tuning.attack.rearm_time * TICK_RATE)
        self._field.reports.append(events.Encountered(race.tick, rider.id, round(apart, 2), attack, player.id))
        if attack:
            self.target = player
            wildness = random.Random(self._chance.random()).gauss(0, race.tuning.attack.wildness)
            self.strike = Strike(race, rider, player, self.personality, wildness)
            self._field.targets[rider.id] = player.id

    def _press_on(self, strike: Strike, route: Route) -> None:
        race, rider, player = self._race, self._rider, strike.player
        gap, apart = behind(race, rider, player), rider.body.metres_to(player.body)
        reason: events.ReleaseReason | None
        if rider.attack.last_touch_tick >= strike.started_tick:
            reason = "contact"
        elif player.down or player.shields.harmless or rider.attack.spent or not (player.racing and rider.racing):
            reason = "escaped"
        elif self._needed_elsewhere(player, route):
            reason = "escaped"
            self._tell("course", player)
        else:
            seconds = (race.tick - strike.started_tick) * TICK
            reason = release_reason(gap, strike.from_behind, apart, seconds, self.personality, race.tuning.attack)
        if reason is None:
            return
        carried = reason == "line" and strike.let_go()
        if not (strike.has_struck or self._told) and reason != "escaped":
            self._tell("no-opening", player)
        self._field.reports.append(events.Released(race.tick, rider.id, reason, round(gap, 2), strike.from_behind))
        self.target = None
        del self._field.targets[rider.id]
        if not carried:
            self.strike = None
