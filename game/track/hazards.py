"""Hazards. All but the avalanche are posed from the race's time alone, so a replay needn't record them."""

from math import asin, cos, floor, pi, sin, tau
from typing import NamedTuple

from game.track.ground import distance_after
from game.track.hazard_kinds import USUAL, reach_of
from game.track.schema import Direction, HazardSpec
from game.track.way import Vector, Way

WARNING_SECONDS = 2.0  # before a train or a snowball sets off, or a belt turns round
TRAIN_HEIGHT = 2.4
OFFSTAGE = 2.0  # how far beyond the rail a thing that crosses the track appears, and is gone
BELL_ARM = 9.0  # from its pivot to its middle
CREAKING_SECONDS = 4.0  # before thin ice breaks
_BELL_CLEARANCE = 0.2
_WIDEST_SWING = 0.85  # of the arm, to each side
_GROWING_SECONDS = 0.4
_TURNING_SECONDS = 0.6  # for a belt to go from one way to the other
_BLOWING_SHARE, _RISING_SECONDS, _GUST_FRINGE = 0.6, 0.5, 8.0  # of a gust's period; and metres at each of its ends
_WAYS: dict[Direction, tuple[int, int]] = {"forward": (1, 0), "backward": (-1, 0), "left": (0, -1), "right": (0, 1)}


class Pose(NamedTuple):
    """A moving body: its middle, and half of its size each way. A train is a box, and the others are balls."""

    distance: float
    offset: float
    height: float  # over the deck
    along: float
    across: float
    up: float
    turn: float  # radians that a snowball has rolled, or a bell has swung to the right


class Hazard:
    def __init__(self, spec: HazardSpec, way: Way) -> None:
        usual = USUAL[spec.kind]
        self.kind, self.way, self.distance, self.offset = spec.kind, way.number, spec.at, spec.offset
        self.length = min(spec.length or usual.length, usual.longest)
        self.width = min(spec.width or usual.width, usual.widest)
        self.look: str = spec.look if spec.look in usual.looks else spec.kind
        self.strikes = spec.kind in ("train", "snowball", "bell")  # it has bodies
        self.period = spec.period or usual.period
        self.speed = spec.speed or usual.speed
        self.direction = spec.direction if spec.direction in usual.directions else usual.directions[0]
        self.forward, self.rightward = _WAYS[self.direction]
        self.rail = way.half_width(spec.at)
        before, after = reach_of(spec)
        self.start, self.end = distance_after(way.line, spec.at, -before), distance_after(way.line, spec.at, after)
        self._lane_end = distance_after(way.line, spec.at, self.length)
        self._ahead = spec.phase * self.period
        self._way = way

    def bodies(self, seconds: float) -> list[Pose]:
        """What can be hit."""
        if not self.strikes:
            return []
        if self.kind == "bell":
            return [self._bell(seconds)]
        run = self.length if self.forward else 2 * (self.rail + OFFSTAGE) + self.length * (self.kind == "train")
        age, poses = (seconds + self._ahead - WARNING_SECONDS) % self.period, []
        while age * self.speed < run:
            poses.append(self._train(age) if self.kind == "train" else self._snowball(age))
            age += self.period
        return poses

    def warning(self, seconds: float) -> bool:
        """Whether it is about to set off, sweep the middle, turn round, break or blow. A train warns until it is by."""
        if not self.period or self.kind in ("drum", "avalanche"):
            return False
        time = seconds + self._ahead
        if self.kind == "crack":
            return 0 < self.period - seconds <= CREAKING_SECONDS
        if self.kind == "gust":
            return 0 < -time % self.period < min(WARNING_SECONDS, self.period * (1 - _BLOWING_SHARE) * 0.75)
        if self.kind == "bell":
            return time % (self.period / 2) > self.period / 4
        if self.kind == "conveyor":
            return -time % (self.period / 2) < min(WARNING_SECONDS, self.period / 4)
        about_to = 0 < WARNING_SECONDS - time % self.period <= self.period / 2
        return about_to or (self.kind == "train" and bool(self.bodies(seconds)))

    def belt(self, seconds: float) -> tuple[float, float]:
        """A conveyor's speed along the track and to the right."""
        speed = self.speed * (self.kind == "conveyor")
        if self.period:
            half, time = self.period / 2, seconds + self._ahead
            from_a_turn = min(time % half, -time % half)
            speed *= min(2 * from_a_turn / _TURNING_SECONDS, 1.0) * (-1 if floor(time / half) % 2 else 1)
        return speed * self.forward, speed * self.rightward

    def broken(self, seconds: float) -> bool:
        """Whether thin ice has become open water."""
        return self.kind == "crack" and seconds >= self.period

    def blowing(self, seconds: float) -> float:
        """How hard a gust blows, from 0 to 1."""
        time = (seconds + self._ahead) % self.period
        return min(max(min(time, self.period * _BLOWING_SHARE - time) / _RISING_SECONDS, 0.0), 1.0)

    def wind(self, seconds: float, distance: float) -> float:
        """A gust's speed to the right. It dies away toward the ends of its stretch."""
        half = (self.end - self.start) / 2
        inside = half - abs(self._way.gap(self.start + half, distance))
        return self.speed * self.rightward * self.blowing(seconds) * min(max(inside / _GUST_FRINGE, 0.0), 1.0)

    def lies_under(self, distance: float, offset: float) -> bool:
        """A drum is round, and thin ice is an oblong with round corners."""
        half, power = (self.end - self.start) / 2, 2 if self.kind == "drum" else 4
        along, across = self._way.gap(self.start + half, distance) / half, 2 * (offset - self.offset) / self.width
        return bool(along**power + across**power <= 1)

    def place(self, pose: Pose) -> Vector:
        x, y, _ = self._way.point(pose.distance, pose.offset)
        under = self.offset if self.kind == "bell" else pose.offset
        return x, y, self._way.deck(pose.distance, under) + pose.height

    def _train(self, age: float) -> Pose:
        middle = age * self.speed - self.rail - OFFSTAGE - self.length / 2
        half = TRAIN_HEIGHT / 2
        return Pose(self.distance, middle * self.rightward, half, self.width / 2, self.length / 2, half, 0.0)

    def _snowball(self, age: float) -> Pose:
        rolled, radius = age * self.speed, self.width / 2 * min(0.3 + 0.7 * age / _GROWING_SECONDS, 1.0)
        distance, offset = self.distance, self.offset
        if self.forward:
            share = rolled / self.length if self.forward > 0 else 1 - rolled / self.length
            distance += (self._lane_end - self.distance) * share
        else:
            offset = (rolled - self.rail - OFFSTAGE) * self.rightward
        return Pose(distance, offset, radius, radius, radius, radius, 2 * rolled / self.width)

    def _bell(self, seconds: float) -> Pose:
        widest, radius = asin(min(self.length / 2 / BELL_ARM, _WIDEST_SWING)), self.width / 2
        turn = widest * sin(tau * (seconds + self._ahead) / self.period + pi * (self.rightward < 0))
        height = radius + _BELL_CLEARANCE + BELL_ARM * (1 - cos(turn))
        return Pose(self.distance, self.offset + BELL_ARM * sin(turn), height, radius, radius, radius, turn)


def clearance(hazard: Hazard, pose: Pose, ahead: float, across: float, above: float) -> float:
    """From a point to the body's surface, given how far the point is from its middle each way."""
    if hazard.kind == "train":
        ahead, across, above = (max(abs(a) - b, 0.0) for a, b in zip((ahead, across, above), pose[3:6], strict=True))
        return float((ahead * ahead + across * across + above * above) ** 0.5)
    return float((ahead * ahead + across * across + above * above) ** 0.5 - pose.across)
