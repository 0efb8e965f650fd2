"""How a rival rides one attack: the warning, then a charge from behind or a swipe from the side."""

from math import copysign

from game.ai.assist import RAIL_MARGIN, steer_to
from game.ai.driver import REACTION_TICKS
from game.sim import TICK, TICK_RATE, Controls, Race, Rider
from game.sim.controls import MOVES, Move
from game.sim.events import Hindrance, Intent
from game.sim.rider import LENGTH
from game.sim.tuning import Personality

_AIM_TIME = 0.3
_SLOWEST_BLOCK = 11.0
_HANGING_BACK = 2.5
_LINED_UP = 0.8
_LINING_UP_SLOPE = 0.35
_CUT_IN_TIME = 0.4  # before drawing level
_SWERVE_TIME = 0.9
_MOVES: dict[str, tuple[Move, Move]] = {"charge": ("wind-up", "charge"), "swipe": ("stalk", "swipe")}


def behind(race: Race, rival: Rider, player: Rider) -> float:
    """Along the track, from the rival's nose to the player's tail."""
    return race.track.gap(rival.body.distance, player.body.distance) - LENGTH


class Strike:
    def __init__(self, race: Race, rider: Rider, player: Rider, personality: Personality, wildness: float) -> None:
        self.player = player
        self.started_tick = race.tick
        self.from_behind = behind(race, rider, player) > personality.release_line
        self._race = race
        self._rider = rider
        self._personality = personality
        self._rules = race.tuning.attack
        self._swipes = personality.style == "swipe"
        self._wildness = 0.0 if self._swipes else wildness
        self._side = copysign(1, rider.body.offset - player.body.offset)
        self._aim = player.body.offset
        self._lunging, self._lunged_ticks = False, 0
        self._struck_at: int | None = None
        self._coast_until: int | None = None
        self._held_back_by: Hindrance | None = None

    @property
    def has_struck(self) -> bool:
        return self._struck_at is not None

    @property
    def intent(self) -> Intent:
        return "drop-back" if self.has_struck and not self._striking() else self._move()

    def hindrance(self) -> Hindrance | None:
        """What keeps it from striking, or has ended it. The race itself says why a touch was no ram."""
        attack = self._rider.attack
        if attack.last_touch_tick >= self.started_tick:
            return None
        return "knocked" if attack.spent else "player-down" if self.player.down else self._held_back_by

    def added_to(self, held: Controls) -> Controls:
        pressing = self._coast_until is None
        return held._replace(charge=pressing, move=MOVES.index(self._move()) + 1, lunge=pressing and self._lunging)

    def let_go(self) -> bool:
        """At the release line. Says whether there is a strike for its momentum to carry."""
        if not self.from_behind or not (self._warned() if self._swipes else self._struck_at is not None):
            return False
        if self._swipes:
            self._begin()
        self._coast_until = self._race.tick + round(self._rules.coast_time * TICK_RATE)
        return True

    def is_over(self) -> bool:
        past = behind(self._race, self._rider, self.player) < -LENGTH * (1.8 if self._swipes else 1.0)
        return past or self._rider.attack.spent or self._race.tick >= (self._coast_until or 0)

    def decide(self, turbo: bool, bend_speed: float) -> Controls:
        race, rider = self._race, self._rider
        gap, closing = behind(race, rider, self.player), rider.body.speed - self.player.body.speed
        if self._coast_until is not None:
            waits = self._swipes and gap + LENGTH / 2 > closing * _CUT_IN_TIME
            lane = self._aim + self._side * (self._rules.stalk_width if waits else -0.8 * self._swipes)
            return Controls(steer_to(race, rider, lane, _AIM_TIME), throttle=True, turbo=turbo)
        if self.from_behind:
            return self._close_in(gap, closing, turbo, bend_speed)
        return self._drop_back(gap, closing, turbo)

    def _close_in(self, gap: float, closing: float, turbo: bool, bend_speed: float) -> Controls:
        """It can't steer after the player once it lets go, so it hangs back until it has a straight run."""
        rider, player, rules = self._rider, self.player, self._rules
        lane = self._beside() if self._swipes else player.body.offset if self._struck_at is None else self._home()
        steer = steer_to(self._race, rider, lane, _AIM_TIME)
        spare = gap - self._personality.release_line - rules.run_up
        margin = rules.swipe_margin if self._swipes else rules.lunge_margin
        too_tight = bend_speed / rider.pace <= player.body.speed + margin / 2
        hindrance = self._out_of_reach() or ("overheated" if rider.engine.overheated else "bend" if too_tight else None)
        lined_up = abs(lane - rider.body.offset) < _LINED_UP + max(spare, 0.0) * _LINING_UP_SLOPE
        straight_run = self._warned() and lined_up and hindrance is None
        if not straight_run and self._struck_at is None and (spare > 0 or closing < margin / 2 or not self._warned()):
            self._lunging, self._held_back_by = False, hindrance if self._warned() else None
            brake = closing > spare * _HANGING_BACK and rider.body.speed > 5
            return Controls(steer, throttle=not brake, turbo=turbo and not brake, brake=brake)
        if self._struck_at is None and not self._swipes:
            self._begin()
        self._lunging = self._lunged_ticks * TICK < rules.lunge_time and closing < margin
        self._lunged_ticks += REACTION_TICKS
        return Controls(steer, throttle=True, turbo=turbo)

    def _drop_back(self, gap: float, closing: float, turbo: bool) -> Controls:
        """From ahead or alongside: draw level a lane away, swerve in once, and then fall back to the line."""
        rider, player = self._rider, self.player
        ahead = -gap - LENGTH
        apart = abs(player.body.offset - rider.body.offset)
        level = abs(ahead + closing * _CUT_IN_TIME) < LENGTH * 0.7 and 0.7 < apart / self._rules.stalk_width < 1.5
        if self._struck_at is None and self._warned() and level:
            self._held_back_by = self._out_of_reach()
            if self._held_back_by is None:
                self._begin()
        swerving = self._struck_at is not None and not self._swerve_is_over()
        lane = self._home() - self._side * 0.8 if swerving else self._beside()
        wanted = -min(max(1.5 * ahead, -3.0), 6.0) if swerving or self._struck_at is None else -4.0
        crawling = rider.body.speed < _SLOWEST_BLOCK
        return Controls(
            steer_to(self._race, rider, lane, _AIM_TIME),
            throttle=closing < wanted or crawling,
            turbo=turbo and closing < wanted - 1,
            brake=closing > wanted + 1 and not crawling,
        )

    def _out_of_reach(self) -> Hindrance | None:
        return "immune" if self.player.shields.immune else "airborne" if self.player.airborne else None

    def _striking(self) -> bool:
        return self.has_struck and (self.from_behind or not self._swerve_is_over())

    def _move(self) -> Move:
        return _MOVES[self._personality.style][self._striking()]

    def _warned(self) -> bool:
        return (self._race.tick - self.started_tick) * TICK >= self._rules.wind_up_time

    def _swerve_is_over(self) -> bool:
        return (self._race.tick - (self._struck_at or 0)) * TICK > _SWERVE_TIME

    def _begin(self) -> None:
        self._struck_at, self._aim = self._race.tick, self.player.body.offset + self._wildness

    def _home(self) -> float:
        most = self._rules.homing * REACTION_TICKS * TICK
        self._aim += min(max(self.player.body.offset + self._wildness - self._aim, -most), most)
        return self._aim

    def _beside(self) -> float:
        body, width = self.player.body, self._rules.stalk_width
        if abs(self._rider.body.offset - body.offset) > 1:
            self._side = copysign(1, self._rider.body.offset - body.offset)
        if (
            abs(body.offset + self._side * width)
            > self._race.ways[body.way].half_width(body.distance) - RAIL_MARGIN / 2
        ):
            self._side = -self._side
        return body.offset + self._side * width
