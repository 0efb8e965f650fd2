"""The toy train: it runs out of one shed, over the track and into another, between flashing signals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from panda3d.core import NodePath, PandaNode

from game.track.hazards import OFFSTAGE, Hazard, Pose
from game.track.way import Way
from game.view.hazards.paint import Paint, Pattern
from game.view.hazards.site import Fixture, Site, Sprites, between, blink, lamp, puff

_CAR_LENGTH, _CAR_WIDTH, _SQUAT = 4.0, 2.0, 0.92  # of the models, and how much lower they are drawn
_WAGONS = ("present-wagon", "bauble-wagon")
_SHEDS = {"train": "shed", "toy": "toy-shed"}
_LAMP_ASIDE, _LAMP_HEIGHT, _SIGNAL_SCALE = 0.52, 2.7, 1.2
_KEEP_CLEAR = 1.3  # metres of paint on each side of the train
_PUFFS, _PUFF_SECONDS = 5, 0.16


class Crossing(Site):
    @staticmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        return "engine", *_WAGONS, "rails", _SHEDS[hazard.look], "signal"

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        super().__init__(way, hazard, detail_limits)
        self._mouth = hazard.rail + OFFSTAGE
        self._count = max(round(hazard.length / _CAR_LENGTH), 1)
        self._car_length = hazard.length / self._count
        self._scale = hazard.width / _CAR_WIDTH, self._car_length / _CAR_LENGTH, _SQUAT
        self.cars = [self.moving(_WAGONS[number % 2] if number else "engine") for number in range(self._count)]
        self.fix(self._railway())
        at, clear = hazard.distance, (hazard.width / 2 + _KEEP_CLEAR) / way.row(hazard.distance).scale
        self._paint = Paint(
            self.node, way, Pattern.KEEP_CLEAR, (at - clear, at + clear), (-hazard.rail, hazard.rail), True
        )
        self._lamps = []
        for side in (-1, 1):
            signal = self.standing(hazard.start - 2.4, side * (hazard.rail + 0.9), scale=(_SIGNAL_SCALE,) * 3)
            self.fix([("signal", signal)])
            self._lamps += [signal.xform_point((aside, 0, _LAMP_HEIGHT)) for aside in (-_LAMP_ASIDE, _LAMP_ASIDE)]

    def _railway(self) -> list[Fixture]:
        at, (wide, long, _) = self.hazard.distance, self._scale
        count = math.ceil(2 * self._mouth)
        step = 2 * self._mouth / count
        ends = [self.spot(at, step * number - self._mouth) for number in range(count + 1)]
        fixtures = [("rails", between(a, b, (wide, math.dist(a, b), 1))) for a, b in pairwise(ends)]
        shed, size = _SHEDS[self.hazard.look], (max(wide, 1.0), max(long, 1.0), 1.0)
        return fixtures + [(shed, self.standing(at, side * self._mouth, -side, size)) for side in (-1, 1)]

    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None:
        hazard, warning = self.hazard, self.hazard.warning(seconds)
        self._paint.show(
            warning * (0.55 + 0.45 * blink(seconds, calm)), hazard.rightward * warning, seconds * 4 * hazard.rightward
        )
        for turn, (x, y, z) in enumerate(self._lamps):
            if warning and blink(seconds, calm, turn):
                sprites.lights.extend(lamp((x, y, z), 0.4))
        trains = hazard.bodies(seconds)
        while len(self.cars) < len(trains) * self._count:  # one may set off before the last is in
            self.cars.append(self.cars[-self._count].copy_to(self.node))
        for car in self.cars:
            car.hide()
        for number, train in enumerate(trains):
            self._run(train, self.cars[number * self._count : (number + 1) * self._count], sprites)
            self._steam(train, seconds, sprites)

    def _run(self, train: Pose, cars: Sequence[NodePath[PandaNode]], sprites: Sprites) -> None:
        way, half = self.hazard.rightward, self._car_length / 2
        for number, car in enumerate(cars):
            middle = train.offset + way * (train.across - half * (2 * number + 1))
            if abs(middle) < self._mouth + half:  # or it is all inside a shed
                back, front = (self.spot(train.distance, middle + way * end * half / 2, 0.05) for end in (-1, 1))
                car.set_mat(between(back, front, self._scale))
                car.show()
                sprites.shadows.append(self.shadow_of(train._replace(offset=middle), (1.25 * half, 1.5 * train.along)))

    def _steam(self, train: Pose, seconds: float, sprites: Sprites) -> None:
        way = self.hazard.rightward
        for number in range(_PUFFS):
            age = seconds % _PUFF_SECONDS + number * _PUFF_SECONDS
            offset = train.offset + way * (train.across - self._car_length / 4 - age * self.hazard.speed * 0.7)
            if abs(offset) < self._mouth:
                share = age / (_PUFFS * _PUFF_SECONDS)
                place = self.spot(train.distance, offset, 2.8 + 1.7 * math.sqrt(share))
                sprites.lights.append(puff(place, 0.3 + 0.7 * share, min(2 - 2 * share, 1.0)))
