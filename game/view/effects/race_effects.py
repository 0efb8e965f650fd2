"""Starts effects from what happens in the race."""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import NodePath, PandaNode

from game.modes.wardrobe import is_special
from game.sim import ITEMS, NO_RIDER, TICK, Event, RiderView, Snapshot, events
from game.view.effects import particles as styles
from game.view.effects.particles import Particles, Style
from game.view.effects.places import along_the_snow, on
from game.view.effects.ski_marks import SkiMarks
from game.view.effects.sprites import Vector
from game.view.effects.trails import TRAIL_TICKS, Trails
from game.view.effects.wakes import Wake, pace_of
from game.view.finishes import FINISHES, Finish
from game.view.reading import slide_charge
from game.view.world.underfoot import Underfoot

_MARK_TICKS = 4
_BEHIND, _AHEAD = 25.0, 60.0  # metres from a watched rider within which riders have effects
_MOST_TRAILING = 5  # riders, for each step of density
_STILL = (0.0, 0.0, 0.0)
_GRANDEST_CHAIN = 4
_HOP_TICKS = 20  # a puff after each of these would hide a rider in the whoops
_COSTLY_RAIL = 3.0  # m/s of impact


class RaceEffects:
    """`density` runs from 1 to 3. Marks are drawn before the toys' `draw_order`, and particles after."""

    def __init__(
        self,
        parent: NodePath[PandaNode],
        race: Snapshot,
        watched: Sequence[int],
        density: int,
        draw_order: int,
        underfoot: Underfoot | None,
        calm: bool,
    ) -> None:
        self._race, self._watched, self._density = race, watched, density
        self._underfoot = underfoot
        room = density * len(watched)
        self._marks = SkiMarks(parent, 128 * density * room, 1.4 * density, draw_order - 3)
        self._trails = Trails(parent, 96 * density * room, density, draw_order + 4)
        self._bursts = Particles(parent, "bursts", 72 * room, draw_order + 5)
        self._wakes = {
            rider.id: Wake(parent, rider.outfit.trail, draw_order + 4, calm)
            for rider in race.riders
            if is_special("trail", rider.outfit.trail)
        }
        self._leaving_wakes = [rider for rider in self._wakes if rider in watched or not race.rules.online]
        self._time = race.tick * TICK
        self._near: list[int] = []
        self._charges = {rider: slide_charge(race, race.riders[rider].slide_seconds) for rider in watched}

    def after_tick(self, race: Snapshot) -> None:
        self._race = race
        self._time = race.tick * TICK
        if race.tick % TRAIL_TICKS == 0:
            near = sorted(
                (abs(gap), rider.id) for rider in race.riders if -_BEHIND < (gap := self._gap(rider)) < _AHEAD
            )
            self._near = [rider for _, rider in near[: _MOST_TRAILING * self._density * len(self._watched)]]
            for rider in self._near:
                self._trails.of_rider(
                    race, race.riders[rider], rider in self._watched, self._finish(race.riders[rider])
                )
            self._trails.of_items(race)
            if race.rules.online:  # the trails of a pack would hide the track
                self._leaving_wakes = [rider for rider in self._near if rider in self._wakes][: len(self._watched) + 1]
        if race.tick % _MARK_TICKS == 0:
            for rider in self._near:
                self._marks.extend(race.riders[rider], self._time, self._finish(race.riders[rider]))
        for rider in self._leaving_wakes:
            self._wakes[rider].after_tick(race.tick, race.riders[rider], pace_of(race.riders[rider]))
        for rider in self._watched:
            self._mark_charge(race.riders[rider])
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
        for wake in self._wakes.values():
            wake.draw(time)

    def _finish(self, rider: RiderView) -> Finish:
        """A patch of another surface hides the paving."""
        if self._underfoot is None or rider.surface != "groomed":
            return FINISHES["snow"]
        return self._underfoot.finish(self._race.track, rider)

    def _gap(self, rider: RiderView) -> float:
        race, nearest = self._race, math.inf
        for other in self._watched:
            if abs(gap := race.track.gap(race.riders[other].distance, rider.distance)) < abs(nearest):
                nearest = gap
        return nearest

    def _burst(
        self, style: Style, rider: RiderView, place: Vector, up: float, bursts: int, outward: float = 0.0
    ) -> None:
        """From a place on the vehicle, moving with it, and also up and out to its right."""
        x, y, z = carry = along_the_snow(rider)
        velocity = x + math.cos(rider.yaw) * outward, y + math.sin(rider.yaw) * outward, z + up
        style = styles.kicked_up(style, self._finish(rider).dust)
        self._bursts.emit(style, self._time, on(rider, *place), velocity, carry, bursts)

    def _crown(self, style: Style, rider: RiderView, up: float, speed: float, rays: int) -> None:
        """A ring that flies outward all round the vehicle."""
        x, y, z = carry = along_the_snow(rider)
        for ray in range(rays):
            east, north = math.cos(math.tau * ray / rays), math.sin(math.tau * ray / rays)
            place = rider.x + east * 1.5, rider.y + north * 1.5, rider.z + 0.5
            self._bursts.emit(style, self._time, place, (x + east * speed, y + north * speed, z + up), carry)

    def _mark_charge(self, rider: RiderView) -> None:
        charge = slide_charge(self._race, rider.slide_seconds) if rider.sliding else 0
        if charge > self._charges[rider.id]:
            self._burst(styles.SLIDE_POPS[charge], rider, (0, -1.1, 0.5), 3, 1 + charge)
        self._charges[rider.id] = charge

    def _react(self, rider: RiderView, event: Event) -> None:
        more, riders = self._density, self._race.riders
        match event:
            case events.TouchedDown() if event.impact > 2.5 and event.air_ticks > _HOP_TICKS:
                for side in (-1, 1):
                    puffs = more * (2 if event.impact > 6 else 1)
                    self._burst(styles.LANDING_PUFF, rider, (side * 0.8, 0, 0.15), 1.8, puffs, outward=side * 4)
            case events.HitGround():
                force = min(math.ceil(event.impact / 3), 3)
                end = math.copysign(0.9, rider.track_gap - rider.ski_gap)
                self._burst(styles.CLODS, rider, (0, end, 0.5), 4 + force, force * (2 + more))
                self._burst(styles.SPARKS, rider, (0, end, 0.3), 3, force)
                if force > 1:
                    self._burst(styles.THUD, rider, (0, end, 0.6), 0, 1)
            case events.Landed(perfect=True) if rider.id not in self._watched:
                self._burst(styles.TWINKLE["gift"], rider, (0, 0, 0.6), 2, 1)
            case events.WipedOut():
                self._burst(styles.POWDER, rider, (0, 0, 0.3), 3, 3 * more)
                self._burst(styles.CLODS, rider, (0, 0, 0.3), 5, 3 * more)
                self._burst(styles.STARS, rider, (0, 0, 1.6), 4, 2)
            case events.Fell():
                self._burst(styles.POWDER, rider, (0, 0, 0.6), 4, 2 * more)
                self._burst(styles.STARS, rider, (0, 0, 1.8), 6, 2)
            case events.HitHazard():
                self._burst(styles.BANG, rider, (0, 1.0, 1.3), 1, 1)
                self._burst(styles.hazard_debris(event.kind), rider, (0, 1.0, 1.2), 5, 2 + 2 * more)
                self._burst(styles.POWDER, rider, (0, 1.0, 0.4), 2.5, 2 * more)
            case events.HitRail(side=0):  # a ceiling
                self._burst(styles.THUD, rider, (0, 0, 2.0), 0, 1)
                self._burst(styles.CLODS, rider, (0, 0, 2.0), -2, 2 + more)
            case events.Remounted() | events.Rescued():
                self._burst(styles.POWDER, rider, (0, 0, 0.3), 1.5, 2)
                self._burst(styles.TWINKLE["gift"], rider, (0, 0, 1), 1, 3)
            case events.Rammed():
                self._clash(rider, riders[event.other])
            case events.HitRival():
                self._clash(rider, riders[event.other])
                self._crown(styles.GOLD_RAYS, rider, 2, 12, 8)
            case events.Struck(by="star"):
                self._clash(riders[event.other], rider)
            case events.Struck():
                flash = styles.BANG if ITEMS[event.by].tactic == "throw" else styles.STARS
                self._burst(flash, rider, (0, 0, 1.3), 2, 1)
            case events.HitRail():
                place = 0.6 * event.side, 0.5, 0.6
                self._burst(styles.SPARKS, rider, place, 4.5, 4 * more)
                if event.impact > _COSTLY_RAIL:
                    self._burst(styles.THUD, rider, place, 0, 1)
                    self._burst(styles.RAIL_CHIPS, rider, place, 5, 2 + more, outward=-2 * event.side)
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
        elif isinstance(event, events.Landed) and event.perfect:
            grade = min(event.chain, _GRANDEST_CHAIN)
            self._crown(styles.GOLD_RAYS, rider, 1.5, 9 + 2.5 * grade, 8 + 2 * grade)
            self._crown(styles.PERFECT_STARS, rider, 6 + grade, 5 + grade, 1 + grade)
            if grade > 2:
                self._burst(styles.WRAPPING, rider, (0, 0, 1.2), 7, 2 * grade)
        elif isinstance(event, events.Slid) and event.burst:
            charge = max(slide_charge(self._race, event.seconds), 1)
            self._crown(styles.SLIDE_SPARKS[charge], rider, 2.5, 6 + 3 * charge, 4 + 3 * charge)
            self._burst(styles.SLIDE_POPS[charge], rider, (0, -1.4, 0.7), 2, 1 + charge)
        elif isinstance(event, events.Dodged):
            self._crown(styles.DODGE_TWINKLE, rider, 5, 9, 8)
        elif isinstance(event, events.Finished):
            for side in (-1, 1):
                self._burst(styles.CONFETTI, rider, (side * 2.5, 2, 0.5), 9, 10 * more, outward=side * -2)
            carry = rider.vx * 0.9, rider.vy * 0.9, 0.0
            self._bursts.emit(styles.CONFETTI, self._time, on(rider, 0, 3, 3.5), carry, carry, 44 * more, over=1.8)
