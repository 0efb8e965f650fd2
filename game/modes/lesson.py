"""The lesson: one slope, on which each stretch asks for one thing and is ridden again if it wasn't done."""

from pathlib import Path
from typing import NamedTuple

from game.modes.session import Session
from game.modes.setup import RaceSetup
from game.sim import Controls, Event
from game.track import load_track

TRIES = 3  # then the lesson moves on, so that nobody is stuck in it
HOT_SHARE, COOLED_SHARE = 0.75, 0.68  # of the heat that overheats
RIDING_SPEED = 14.0
RETRY_SPEED = 20.0
WHEELIE_TICKS = 24
AIR_LEAN_TICKS = 3


class Task(NamedTuple):
    name: str
    retry_from: float  # metres along the slope
    due_by: float


TASKS = (
    Task("throttle", 0, 90),
    Task("steer", 60, 165),
    Task("turbo", 190, 400),
    Task("cool", 190, 540),
    Task("wreath", 500, 575),
    Task("wheelie", 570, 680),
    Task("land", 700, 870),
    Task("trick", 870, 1040),
)


class Lesson(Session):
    def __init__(self, vehicle: str = "sled") -> None:
        super().__init__(RaceSetup(load_track(Path(__file__).with_suffix(".toml")), mode="trial", vehicle=vehicle))
        self.rider = self.race.riders[0]
        self.passed: list[bool] = []  # for each task that is behind the rider
        self.retries = 0
        self._misses = dict.fromkeys(TASKS, 0)
        self._held_ticks = 0

    @property
    def task(self) -> Task | None:
        return TASKS[len(self.passed)] if len(self.passed) < len(TASKS) else None

    def step(self, *people: Controls | None) -> list[Event]:
        events = super().step(*people)
        task = self.task
        if task is not None:
            if self._did(task, events):
                self._move_on(passed=True)
            elif self.rider.distance > task.due_by and not self.rider.airborne and not self.rider.down_ticks:
                self._miss(task)
        return events

    def _did(self, task: Task, events: list[Event]) -> bool:
        rider = self.rider
        heat = rider.heat / self.race.tuning.heat.limit
        happened = {(event.kind, event.data.get("kind") or event.data.get("result")) for event in events}
        match task.name:
            case "throttle":
                return rider.speed > RIDING_SPEED
            case "steer":
                return ("pickup", "cane") in happened
            case "turbo":
                return heat > HOT_SHARE and not rider.overheated
            case "cool":
                self._held_ticks += rider.overheated
                return heat < COOLED_SHARE and not self._held_ticks
            case "wreath":
                return ("pickup", "wreath") in happened
            case "wheelie":
                self._held_ticks += rider.in_wheelie and rider.surface == "deep-snow"
                return self._held_ticks >= WHEELIE_TICKS
            case "land":
                self._held_ticks += rider.airborne and rider.controls.lean != 0
                return self._held_ticks >= AIR_LEAN_TICKS and ("landing", "clean") in happened
        self._held_ticks += ("trick", None) in happened
        return self._held_ticks > 0 and not rider.airborne and not rider.down_ticks

    def _move_on(self, passed: bool) -> None:
        self.passed.append(passed)
        self._held_ticks = 0

    def _miss(self, task: Task) -> None:
        self._misses[task] += 1
        if self._misses[task] >= TRIES:
            self._move_on(passed=False)
            if task.name == "turbo":
                self._move_on(passed=False)  # nor has a cold engine anything to teach about cooling
            return
        self.retries += 1
        self._held_ticks = 0
        if task.name == "cool":  # there is nothing to cool until the engine is hot again
            self.passed.pop()
        rider = self.rider
        rider.heat, rider.overheated = min(rider.heat, self.race.tuning.heat.warm), False
        rider.taken.clear()
        self.place(rider, task.retry_from, speed=RETRY_SPEED)
