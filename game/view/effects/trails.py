"""The effects that go on for as long as their cause does."""

from __future__ import annotations

import math
import random

from panda3d.core import NodePath, PandaNode

from game.sim import ITEMS, TICK, RiderView, Snapshot
from game.view.effects import particles as styles
from game.view.effects.particles import Particles, Style
from game.view.effects.places import carried, on
from game.view.effects.sprites import Vector
from game.view.finishes import Finish
from game.view.reading import side_of_prey, slide_charge
from game.view.surfaces import SURFACE_LOOKS

TRAIL_TICKS = 6  # each call starts enough to last this long
_LASTING = TRAIL_TICKS * TICK


class Trails:
    def __init__(self, parent: NodePath[PandaNode], capacity: int, density: int, draw_order: int) -> None:
        self._particles = Particles(parent, "trails", capacity, draw_order)
        self._density = density
        self._random = random.Random(0)
        self._time, self._dust = 0.0, ""

    def draw(self, time: float) -> None:
        self._particles.draw(time)

    def of_items(self, race: Snapshot) -> None:
        for item in race.items:
            if ITEMS[item.kind].tactic == "throw":
                place, carry = (item.x, item.y, item.z), (item.vx, item.vy, 0.0)
                self._particles.emit(styles.BAUBLE_TRAIL, race.tick * TICK, place, (0, 0, 0), carry, 2, _LASTING)

    def of_rider(self, race: Snapshot, rider: RiderView, watched: bool, finish: Finish) -> None:
        self._time, self._dust = race.tick * TICK, finish.dust
        more = self._density + watched
        if rider.down_ticks:
            if not rider.fallen and rider.height < 0.6 and rider.speed > 2:
                self._emit(styles.POWDER, rider, (0, 0, 0.2), carried(rider, 0.4, 2))
            return
        if not rider.airborne and rider.speed > 3:
            self._spray(rider, more)
            if rider.sliding:
                self._slide(rider, slide_charge(race, rider.slide_seconds), more)
        elif race.tick < 0 and self._random.random() < 0.3 + rider.rpm:
            self._emit(styles.EXHAUST, rider, (0, -1.3, 0.6), carried(rider, 0, 0.3, ahead=-1.56))
        if rider.star_ticks:
            self._emit(styles.STAR_TRAIL, rider, (0, 0, 1.1), carried(rider, 0.9))
        if rider.carried:
            for style in (styles.STARDUST, styles.STARDUST_GLINTS):
                self._emit(style, rider, (0, 0, 0.1), carried(rider, 0.5), 1 + rider.airborne)
        if rider.scraping:
            self._emit(styles.SPARKS, rider, (0.6 * rider.scraping, 0.3, 0.6), carried(rider, 0.75, 3), 2 * more)
        if rider.move:
            self._attack(race, rider)
        self._engine(rider, more)
        if watched and (rider.boost_ticks or rider.burst_ticks):
            for _ in range(4 if rider.boost_ticks else 2):
                angle = self._random.uniform(-0.1, math.pi + 0.1)
                place = 4 * math.cos(angle), 7, 0.6 + 3.2 * math.sin(angle)
                self._emit(styles.SPEED_LINES, rider, place, carried(rider, -0.5))

    def _emit(self, style: Style, rider: RiderView, place: Vector, velocity: Vector, bursts: int = 1) -> None:
        style = styles.kicked_up(style, self._dust)
        self._particles.emit(style, self._time, on(rider, *place), velocity, carried(rider, 1), bursts, _LASTING)

    def _spray(self, rider: RiderView, more: int) -> None:
        look, lift = SURFACE_LOOKS[rider.surface], 1.8 + rider.speed * 0.12
        self._emit(look.spray, rider, (0, -1.15, 0.15), carried(rider, 0.72, lift), more)
        if not rider.sliding and (abs(rider.slip) > 2 or rider.brake or look.heaps):
            side = math.copysign(0.6, rider.slip) if abs(rider.slip) > 2 else self._random.choice((-0.6, 0.6))
            self._emit(look.spray, rider, (side, 0.6, 0.1), carried(rider, 0.95, lift), more)

    def _slide(self, rider: RiderView, charge: int, more: int) -> None:
        outside = math.copysign(1, rider.slip)
        for ahead, up, out in ((-1.1, 8.0, 4.0), (-0.6, 6.0, 7.0), (0.0, 3.5, 9.0)):
            velocity = carried(rider, 0.8, up, outside * out)
            self._emit(styles.FAN, rider, (outside * 0.5, ahead, 0.15), velocity, more + 1)
        if charge:
            sparks, flare = styles.SLIDE_SPARKS[charge], styles.SLIDE_FLARES[charge]
            for side in (-1, 1):
                place = side * 0.45, -1.1, 0.25
                self._emit(sparks, rider, place, carried(rider, 0.85, 2.5 + charge, side * 2), charge + 1)
                self._emit(flare, rider, place, carried(rider, 1))

    def _attack(self, race: Snapshot, rider: RiderView) -> None:
        match rider.move:
            case "wind-up":
                for side in (-1, 1):
                    self._emit(styles.FURY, rider, (side * 0.3, -0.7, 2.0), carried(rider, 1, 4, side * 3.5), 2)
            case "charge":
                self._emit(styles.CHARGE_FIRE, rider, (0, -1.6, 0.7), carried(rider, 0.75, 1.5), 3)
            case "swipe":
                way = side_of_prey(race, rider)
                self._emit(styles.SLASH, rider, (way * 0.3, 0, 0.9), carried(rider, 1, 0, way * 9), 2)

    def _engine(self, rider: RiderView, more: int) -> None:
        if rider.burst_ticks:
            self._emit(styles.BURST_TRAIL, rider, (0, -1.9, 0.65), carried(rider, 0.55), more)
        if rider.overheated:
            self._emit(styles.STEAM, rider, (0, 0.7, 0.85), carried(rider, 0.95, 4.5), more)
            self._emit(styles.SMOKE, rider, (0, -1.3, 0.6), carried(rider, 0.8, 0.5))
        elif rider.boost_ticks:
            self._emit(styles.CANDY_TRAIL, rider, (0, -2.0, 0.7), carried(rider, 0.8), more)
        elif rider.turbo and not rider.burst_ticks:
            self._emit(styles.EMBERS, rider, (0, -1.7, 0.65), carried(rider, 0.8))
