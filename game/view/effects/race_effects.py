"""Starts effects from what happens in the race."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence

from panda3d.core import NodePath, PandaNode

from game.sim import ITEMS, NO_RIDER, TICK, Event, RiderView, Snapshot, events
from game.view.effects import particles as styles
from game.view.effects.particles import Particles, Style
from game.view.effects.ski_marks import SkiMarks
from game.view.effects.sprites import Vector
from game.view.surfaces import SURFACE_LOOKS

_MARK_TICKS = 4
_TRAIL_TICKS = 6
_BEHIND, _AHEAD = 25.0, 60.0  # metres from a watched rider within which riders have effects
_MOST_TRAILING = 5  # riders, for each step of density
_STILL = (0.0, 0.0, 0.0)


def _on(rider: RiderView, right: float, ahead: float, up: float) -> Vector:
    """A place on the vehicle."""
    sin, cos = math.sin(rider.yaw), math.cos(rider.yaw)
    return (
        rider.x + cos * right - sin * ahead,
        rider.y + sin * right + cos * ahead,
        rider.z + up + ahead * math.sin(rider.pitch),
    )


def _carried(rider: RiderView, share: float, up: float = 0.0) -> Vector:
    return rider.vx * share, rider.vy * share, rider.vz * share + up


class RaceEffects:
    """`density` runs from 1 to 3. Marks are drawn before the toys' `draw_order`, and particles after."""

    def __init__(
        self, parent: NodePath[PandaNode], race: Snapshot, watched: Sequence[int], density: int, draw_order: int
    ) -> None:
        self._race, self._watched, self._density = race, watched, density
        room = density * len(watched)
        self._marks = SkiMarks(parent, 128 * density * room, 1.4 * density, draw_order - 3)
        self._trails = Particles(parent, "trails", 72 * density * room, draw_order + 1)
        self._bursts = Particles(parent, "bursts", 72 * room, draw_order + 2)
        self._random = random.Random(0)
        self._time = race.tick * TICK
        self._near: list[int] = []

    def after_tick(self, race: Snapshot) -> None:
        self._race = race
        self._time = race.tick * TICK
        if race.tick % _TRAIL_TICKS == 0:
            near = sorted(
                (abs(gap), rider.id) for rider in race.riders if -_BEHIND < (gap := self._gap(rider)) < _AHEAD
            )
            self._near = [rider for _, rider in near[: _MOST_TRAILING * self._density * len(self._watched)]]
            for rider in self._near:
                self._trail(race.riders[rider])
            for item in race.items:
                if ITEMS[item.kind].tactic == "throw":
                    place, carry = (item.x, item.y, item.z), (item.vx, item.vy, 0.0)
                    self._trails.emit(styles.BAUBLE_TRAIL, self._time, place, _STILL, carry, 2, _TRAIL_TICKS * TICK)
        if race.tick % _MARK_TICKS == 0:
            for rider in self._near:
                self._marks.extend(race.riders[rider], self._time)
        for event in race.events:
            if isinstance(event, events.ItemBroke):
                shards = styles.BAUBLE_SHARDS if ITEMS[event.item].tactic == "throw" else styles.ICE_CHIPS
                self._bursts.emit(shards, self._time, (event.x, event.y, event.z), (0, 0, 5), _STILL, 5)
            elif event.rider != NO_RIDER and -_BEHIND < self._gap(race.riders[event.rider]) < _AHEAD:
                self._react(race.riders[event.rider], event)

    def draw(self, time: float) -> None:
        self._marks.draw()
        self._trails.draw(time)
        self._bursts.draw(time)

    def _gap(self, rider: RiderView) -> float:
        race, nearest = self._race, math.inf
        for other in self._watched:
            if abs(gap := race.track.gap(race.riders[other].distance, rider.distance)) < abs(nearest):
                nearest = gap
        return nearest

    def _trail(self, rider: RiderView) -> None:
        """The effects that go on for as long as their cause does."""
        carry, over = _carried(rider, 1), _TRAIL_TICKS * TICK
        more = self._density + (rider.id in self._watched)

        def emit(style: Style, origin: Vector, velocity: Vector, bursts: int = 1) -> None:
            self._trails.emit(style, self._time, origin, velocity, carry, bursts, over)

        if rider.down_ticks:
            if rider.height < 0.6 and rider.speed > 2:
                emit(styles.POWDER, _on(rider, 0, 0, 0.2), _carried(rider, 0.4, 2))
            return
        if not rider.airborne and rider.speed > 3:
            look, lift = SURFACE_LOOKS[rider.surface], 1.8 + rider.speed * 0.12
            emit(look.spray, _on(rider, 0, -1.15, 0.15), _carried(rider, 0.72, lift), more)
            if abs(rider.slip) > 2 or rider.brake or look.heaps:
                side = math.copysign(0.6, rider.slip) if abs(rider.slip) > 2 else self._random.choice((-0.6, 0.6))
                emit(look.spray, _on(rider, side, 0.6, 0.1), _carried(rider, 0.95, lift), more)
        elif self._race.tick < 0 and self._random.random() < 0.3 + rider.rpm:
            pipe = _on(rider, 0, -1.3, 0.6)
            emit(styles.EXHAUST, pipe, ((pipe[0] - rider.x) * 1.2, (pipe[1] - rider.y) * 1.2, 0.3))
        if rider.star_ticks:
            emit(styles.STAR_TRAIL, _on(rider, 0, 0, 1.1), _carried(rider, 0.9))
        if rider.scraping:
            emit(styles.SPARKS, _on(rider, 0.6 * rider.scraping, 0.3, 0.6), _carried(rider, 0.75, 3), 2 * more)
        if rider.overheated:
            emit(styles.STEAM, _on(rider, 0, 0.7, 0.85), _carried(rider, 0.95, 4.5), more)
            emit(styles.SMOKE, _on(rider, 0, -1.3, 0.6), _carried(rider, 0.8, 0.5))
        elif rider.boost_ticks:
            emit(styles.CANDY_TRAIL, _on(rider, 0, -2.0, 0.7), _carried(rider, 0.8), more)
        elif rider.turbo:
            emit(styles.EMBERS, _on(rider, 0, -1.7, 0.65), _carried(rider, 0.8))
        if rider.boost_ticks and rider.id in self._watched:
            for _ in range(4):
                angle = self._random.uniform(-0.1, math.pi + 0.1)
                origin = _on(rider, 4 * math.cos(angle), 7, 0.6 + 3.2 * math.sin(angle))
                emit(styles.SPEED_LINES, origin, _carried(rider, -0.5))

    def _burst(
        self, style: Style, rider: RiderView, place: Vector, up: float, bursts: int, outward: float = 0.0
    ) -> None:
        """From a place on the vehicle, moving with it, and also up and out to its right."""
        x, y, _ = carry = rider.vx, rider.vy, 0.0
        velocity = x + math.cos(rider.yaw) * outward, y + math.sin(rider.yaw) * outward, up
        self._bursts.emit(style, self._time, _on(rider, *place), velocity, carry, bursts)

    def _react(self, rider: RiderView, event: Event) -> None:
        more, riders = self._density, self._race.riders
        match event:
            case events.TouchedDown() if event.impact > 2.5:
                for side in (-1, 1):
                    puffs = more * (2 if event.impact > 6 else 1)
                    self._burst(styles.POWDER, rider, (side * 0.8, 0, 0.15), 1.8, puffs, outward=side * 4)
            case events.WipedOut():
                self._burst(styles.POWDER, rider, (0, 0, 0.3), 3, 3 * more)
                self._burst(styles.SNOWBALLS, rider, (0, 0, 0.3), 5, 3 * more)
                self._burst(styles.STARS, rider, (0, 0, 1.6), 4, 2)
            case events.Remounted() | events.Rescued():
                self._burst(styles.POWDER, rider, (0, 0, 0.3), 1.5, 2)
                self._burst(styles.TWINKLE["gift"], rider, (0, 0, 1), 1, 3)
            case events.Rammed() | events.HitRival():
                self._clash(rider, riders[event.other])
            case events.Struck(by="star"):
                self._clash(riders[event.other], rider)
            case events.Struck():
                flash = styles.BANG if ITEMS[event.by].tactic == "throw" else styles.STARS
                self._burst(flash, rider, (0, 0, 1.3), 2, 1)
            case events.HitRail():
                self._burst(styles.SPARKS, rider, (0.6 * event.side, 0.5, 0.6), 4.5, 4 * more)
            case events.HitObstacle():
                debris, amount = styles.debris(event.kind)
                self._burst(debris, rider, (0, 1.3, 0.8), 5, amount * more)
                self._burst(styles.POWDER, rider, (0, 1.3, 0.3), 1.5, more)
            case events.Cooled(by="rest"):
                pass
            case events.Overheated() | events.Cooled():
                self._burst(styles.STEAM, rider, (0, 0.7, 0.9), 5, 2 * more)
            case _ if rider.id in self._watched:
                self._reward(rider, event)

    def _clash(self, attacker: RiderView, victim: RiderView) -> None:
        side = math.copysign(1, victim.offset - attacker.offset)
        self._burst(styles.BANG, attacker, (0.8 * side, 0.9, 1.3), 1, 1, outward=2 * side)
        self._burst(styles.FLUNG_STARS, victim, (0, 0, 1.4), 6, 2 + self._density)
        self._burst(styles.POWDER, victim, (0, 0, 0.2), 2.5, 2 * self._density, outward=4 * side)

    def _reward(self, rider: RiderView, event: Event) -> None:
        more = self._density
        if isinstance(event, events.PickedUp):
            self._burst(styles.TWINKLE[event.kind], rider, (0, 0.6, 1.3), 1, 4 * more)
        elif isinstance(event, events.DidTrick | events.TakeoffBoosted):
            self._burst(styles.TWINKLE["gift"], rider, (0, 0, 1.2), rider.vz, 3 * more)
        elif isinstance(event, events.Finished):
            for side in (-1, 1):
                self._burst(styles.CONFETTI, rider, (side * 2.5, 2, 0.5), 9, 10 * more, outward=side * -2)
            carry = rider.vx * 0.9, rider.vy * 0.9, 0.0
            self._bursts.emit(styles.CONFETTI, self._time, _on(rider, 0, 3, 3.5), carry, carry, 44 * more, over=1.8)
