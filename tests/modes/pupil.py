"""Rides the lesson as its prompts say, with keys that are on or off and that answer what is seen a little late."""

from game.input.bindings import Action
from game.input.riding import controls_for
from game.sim import TICK
from game.sim.flight import landing_ahead


class Pupil:
    def __init__(self, lesson, reaction=15, skips=()):
        self.lesson, self.reaction, self.skips = lesson, reaction, skips
        self._presses = []  # key, first tick and last
        self._tries = None

    def controls(self):
        lesson, race, rider = self.lesson, self.lesson.race, self.lesson.rider
        task = lesson.task.name if lesson.task else ""
        if self._tries != lesson.retries:
            self._tries, self._presses = lesson.retries, []
        self._presses = [press for press in self._presses if press[2] > race.tick]
        keys = {Action.THROTTLE, *(key for key, start, _ in self._presses if start <= race.tick)}
        if task not in self.skips:
            keys |= {"steer": {Action.UP}, "turbo": {Action.TURBO}, "wheelie": {Action.LEFT}}.get(task, set())
            if not self._presses:
                self._look(task)
        return controls_for(dict.fromkeys(keys, 1.0), race, rider, camera="side", chase_assist=False)

    def _press(self, key, ticks):
        start = self.lesson.race.tick + self.reaction
        self._presses.append((key, start, start + ticks))

    def _look(self, task):
        race, rider = self.lesson.race, self.lesson.rider
        body, air = rider.body, rider.phase if rider.airborne else None
        soon = body.distance + body.speed * self.reaction * TICK
        at_a_lip = any(0 <= soon - ramp.lip < 1 for ramp in race.track.ramps)
        if task == "boost" and at_a_lip:
            self._press(Action.TURBO, 20)
        elif task == "trick" and air and air.ticks == 1:
            self._press(Action.TRICK, 5)
        elif task == "stretch" and at_a_lip:
            self._press(Action.LEFT, 12)
        elif task in ("land", "stretch") and air and air.predicted_seconds > 0.3:
            landing = landing_ahead(race.track, race.tuning, body)
            if task == "land" or landing.seconds < 0.9:
                self._lean_to(landing.slope)
        elif task == "slide" and abs(race.track.row(soon).curvature) > 0.02:
            self._press(Action.BRAKE, 70)
        elif task == "dodge" and any(rival.attack.move == "charge" for rival in race.rivals):
            self._press(Action.UP if body.offset > 0 else Action.DOWN, 30)
        elif task == "hit":
            for rival in race.rivals:
                if abs(rival.body.distance - body.distance) < 2:
                    self._press(Action.UP if rival.body.offset < body.offset else Action.DOWN, 25)

    def _lean_to(self, pitch):
        race, rider = self.lesson.race, self.lesson.rider
        spin = rider.phase.spin or 0.0  # it goes on until the key is down
        drift = spin * self.reaction * TICK + (rider.body.pitch_rate - spin) / race.tuning.air.response
        angle = pitch - rider.body.pitch - drift
        if abs(angle) > 0.05:
            self._press(Action.LEFT if angle > 0 else Action.RIGHT, round(abs(angle) / rider.build.air_lean / TICK))
