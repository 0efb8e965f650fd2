"""The lesson: one slope, on which each stretch asks for one thing and is ridden again if it wasn't done."""

from pathlib import Path
from typing import NamedTuple

from game.modes.session import Session
from game.modes.setup import RaceSetup
from game.sim import Controls, Event
from game.sim.events import DidTrick, Landed, PickedUp
from game.text import Phrase, tr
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
    miss: Phrase  # why it is ridden again, unless the ride shows a better reason


TASKS = (
    Task("throttle", 0, 90, Phrase("Keep the throttle held to get up to speed.")),
    Task("steer", 60, 165, Phrase("You missed the canes. They are near the rails.")),
    Task("turbo", 190, 400, Phrase("Keep turbo held until the bar is three quarters full.")),
    Task("cool", 190, 540, Phrase("Let go of turbo, and leave it until the bar drops.")),
    Task("wreath", 500, 575, Phrase("You missed the wreaths.")),
    Task("wheelie", 570, 680, Phrase("Lean back all the way through the deep snow.")),
    Task("land", 700, 870, Phrase("Take the ramp at speed, to have time to lean.")),
    Task("trick", 870, 1040, Phrase("Start a trick just after you leave the ramp.")),
)


class Lesson(Session):
    def __init__(self, vehicle: str = "sled") -> None:
        super().__init__(RaceSetup(load_track(Path(__file__).with_suffix(".toml")), mode="trial", vehicle=vehicle))
        (self.rider,) = self.race.players
        self.passed: list[bool] = []  # for each task that is behind the rider
        self.retries = 0
        self.miss = ""  # why the last try failed, until the next task is settled
        self._misses = dict.fromkeys(TASKS, 0)
        self._held_ticks = 0
        self._slip = ""

    @property
    def task(self) -> Task | None:
        return TASKS[len(self.passed)] if len(self.passed) < len(TASKS) else None

    def step(self, *people: Controls | None) -> list[Event]:
        events = super().step(*people)
        task = self.task
        if task is not None:
            if self._did(task, events):
                self._move_on(passed=True)
            elif self.rider.body.distance > task.due_by and not self.rider.airborne and not self.rider.down:
                self._miss(task)
        return events

    def _did(self, task: Task, events: list[Event]) -> bool:
        rider = self.rider
        heat = rider.engine.heat / self.race.tuning.heat.limit
        taken = {event.kind for event in events if isinstance(event, PickedUp)}
        landing = next((event.result for event in events if isinstance(event, Landed)), None)
        match task.name:
            case "throttle":
                return rider.body.speed > RIDING_SPEED
            case "steer":
                return "cane" in taken
            case "turbo":
                return heat > HOT_SHARE and not rider.engine.overheated
            case "cool":
                self._held_ticks += rider.engine.overheated
                if rider.engine.overheated:
                    self._slip = tr("It overheated. Let go before the bar fills.")
                return heat < COOLED_SHARE and not self._held_ticks
            case "wreath":
                return "wreath" in taken
            case "wheelie":
                self._held_ticks += rider.in_wheelie and rider.body.surface == "deep-snow"
                return self._held_ticks >= WHEELIE_TICKS
            case "land":
                self._held_ticks += rider.airborne and rider.controls.lean != 0
                leaned = self._held_ticks >= AIR_LEAN_TICKS
                if landing == "clean" and not leaned:
                    self._slip = tr("That was clean, but you didn't lean in the air.")
                elif landing in ("rough", "wipeout"):
                    self._slip = tr("The skis didn't match the slope. A short tap is enough.")
                return leaned and landing == "clean"
        self._held_ticks += any(isinstance(event, DidTrick) for event in events)
        if rider.down:
            self._held_ticks = 0
            self._slip = tr("You wiped out. Finish the trick, and land level.")
        return self._held_ticks > 0 and not rider.airborne

    def _move_on(self, passed: bool) -> None:
        self.passed.append(passed)
        self._held_ticks, self._slip, self.miss = 0, "", ""

    def _miss(self, task: Task) -> None:
        self._misses[task] += 1
        if self._misses[task] >= TRIES:
            self._move_on(passed=False)
            if task.name == "turbo":
                self._move_on(passed=False)  # nor has a cold engine anything to teach about cooling
            return
        self.retries += 1
        self.miss = self._slip or task.miss()
        self._held_ticks, self._slip = 0, ""
        if task.name == "cool":  # there is nothing to cool until the engine is hot again
            self.passed.pop()
        rider = self.rider
        engine = rider.engine
        engine.heat, engine.overheated = min(engine.heat, self.race.tuning.heat.warm), False
        rider.progress.taken = {}
        self.place(rider, task.retry_from, speed=RETRY_SPEED)
