"""The lesson: one slope, on which each stretch asks for one thing and is ridden again if it wasn't done."""

from pathlib import Path

from msgspec.structs import replace

from game.ai import Driver, Field, Rival
from game.ai.assist import steer_to
from game.modes.cast import CAST
from game.modes.lesson_tasks import TASKS, Attempt, Task
from game.modes.profile import Profile
from game.modes.session import Session
from game.modes.setup import RaceSetup
from game.sim import Controls, Entrant, Event, Race, Rider, default_tuning
from game.sim.rider import LENGTH
from game.track import load_track

TRIES = 3  # then the lesson moves on, so that nobody is stuck in it
RETRY_SPEED = 20.0
HELPERS = {"dodge": CAST["sprocket"], "hit": CAST["humbug"]}  # by task
WAITING_AT = -50.0  # behind the start, out of sight
ENTERING_GAP = 14.0  # behind the pupil, and so off the screen
HELPER_PACE = 1.15  # enough to gain on turbo
ALONGSIDE = 3.4  # metres across
# The Mad rival gives more warning than in a race, and then rides dead straight.
GENTLE_ATTACK = {
    "wind_up_time": 1.5,
    "run_up": 6.0,
    "lunge_margin": 6.0,
    "wildness": 0.0,
    "homing": 0.0,
    "dodge_range": 16.0,
}


def _lane_beside(pupil: Rider) -> float:
    offset = pupil.body.offset
    return offset - ALONGSIDE if offset > -ALONGSIDE / 2 else offset + ALONGSIDE


class Pacer(Driver):
    """Draws level with the pupil and then stays in its lane, asking to be hit."""

    def __init__(self, race: Race, rider: Rider, pupil: Rider) -> None:
        super().__init__(race, rider)
        self._pupil = pupil
        self._lane = rider.body.offset

    def controls(self) -> Controls:
        body, pupil = self.rider.body, self._pupil.body
        behind = pupil.distance - body.distance
        if behind > 2 * LENGTH:
            self._lane = _lane_beside(self._pupil)
        spare = pupil.speed + min(1.5 * behind, 8.0) - body.speed
        steer = steer_to(self.race, self.rider, self._lane, 0.4)
        return Controls(steer, throttle=spare > 0, turbo=spare > 2, brake=spare < -2)


class Lesson(Session):
    def __init__(self, vehicle: str = "sled", profiles: tuple[Profile, ...] = ()) -> None:
        track = load_track(Path(__file__).with_suffix(".toml"))
        tuning = replace(default_tuning(), attack=replace(default_tuning().attack, **GENTLE_ATTACK))
        setup = RaceSetup(track, mode="trial", vehicle=vehicle, catch_up=False, tuning=tuning, profiles=profiles)
        helpers = [Entrant(m.name, m.personality, m.personality, False, m.vehicle) for m in HELPERS.values()]
        super().__init__(setup, [*setup.entrants(), *helpers])
        (self.rider,) = self.race.players
        self.passed: list[bool] = []  # for each task that is behind the rider
        self.retries = 0
        self.miss = ""  # why the last try failed, until the next task is settled
        self._misses = dict.fromkeys(TASKS, 0)
        self._attempt = Attempt(self.race, self.rider)
        self._helpers = dict(zip(HELPERS, self.race.riders[1:], strict=True))
        self._send_helpers_back()
        self.place(self.rider, -3.0)

    @property
    def task(self) -> Task | None:
        return TASKS[len(self.passed)] if len(self.passed) < len(TASKS) else None

    @property
    def over(self) -> bool:
        return not self.rider.racing

    def step(self, *people: Controls | None) -> list[Event]:
        events = super().step(*people)
        task, rider = self.task, self.rider
        if task is None:
            return events
        if self._attempt.passes(task, events):
            self._move_on(passed=True)
        elif rider.body.distance > task.due_by and not rider.airborne and not rider.down:
            self._miss(task)
        elif task.name in self._helpers and rider.body.distance >= task.retry_from:
            self._bring_on(self._helpers[task.name], attacks=task.name == "dodge")
        return events

    def _bring_on(self, helper: Rider, attacks: bool) -> None:
        race, body = self.race, self.rider.body
        if self.drivers[helper.id] is not None:
            return
        lane = body.offset if attacks else _lane_beside(self.rider)
        helper.pace, helper.engine.heat, helper.engine.overheated = HELPER_PACE, 0.0, False
        self.place(helper, body.distance - ENTERING_GAP, lane, body.speed)
        if attacks:
            personality = race.tuning.personalities[helper.entrant.driver]
            self.drivers[helper.id] = rival = Rival(race, helper, personality, self.retries, Field(), None)
            rival.attacker.forced_roll = True
        else:
            self.drivers[helper.id] = Pacer(race, helper, self.rider)

    def _send_helpers_back(self) -> None:
        for lane, helper in enumerate(self._helpers.values()):
            self.drivers[helper.id] = None
            self.place(helper, WAITING_AT, 4.0 * lane - 2)

    def _move_on(self, passed: bool) -> None:
        self.passed.append(passed)
        self._attempt, self.miss = Attempt(self.race, self.rider), ""
        for helper in self._helpers.values():
            self.drivers[helper.id] = None  # it coasts to a stop

    def _miss(self, task: Task) -> None:
        self._misses[task] += 1
        if self._misses[task] >= TRIES:
            self._move_on(passed=False)
            if task.name == "turbo":
                self._move_on(passed=False)  # nor has a cold engine anything to teach about cooling
            return
        self.retries += 1
        self.miss = self._attempt.slip or task.miss()
        self._attempt = Attempt(self.race, self.rider)
        if task.name == "cool":  # there is nothing to cool until the engine is hot again
            self.passed.pop()
        rider = self.rider
        engine = rider.engine
        engine.heat, engine.overheated = min(engine.heat, self.race.tuning.heat.warm), False
        rider.progress.taken = {}
        self._send_helpers_back()
        self.place(rider, task.retry_from, speed=RETRY_SPEED)
