"""One rider of a race, as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike, NDArray

from game.ai.action import ACTION_PARTS, ACTION_TICKS, Hands
from game.ai.eyes import Eyes
from game.ai.observation import OBSERVATION_SIZE, Observation, observation_of
from game.errors import UserError
from game.lab.arguments import choice, refusal
from game.lab.gym.filming import Film
from game.lab.gym.races import RaceOptions, Races
from game.modes import RaceSetup, Session
from game.sim import TICK_RATE, Controls, Event
from game.sim.events import event_record

METRES_A_POINT = 10.0  # and a second costs one


class RaceEnv(gymnasium.Env[Observation, ArrayLike]):
    metadata = {"render_modes": ["rgb_array"], "render_fps": TICK_RATE // ACTION_TICKS}  # noqa: RUF012

    def __init__(
        self,
        render_mode: str | None = None,
        size: tuple[int, int] = (640, 360),
        camera: str = "side",
        quality: str = "low",
        **race: Any,
    ) -> None:
        self.render_mode = None if render_mode is None else choice("render mode", render_mode, ["rgb_array"])
        self.observation_space = Box(-1.0, 1.0, (OBSERVATION_SIZE,), np.float32)
        self.action_space = Box(-1.0, 1.0, (len(ACTION_PARTS),), np.float32)
        self._races = Races(RaceOptions().changed(race))
        self._film = Film(size, camera, quality)
        self._episode: _Episode | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` change the race for this episode alone."""
        if not isinstance(options, dict | None):
            raise refusal("options", "a dictionary", options)
        races = Races(self._races.options.changed(options)) if options else self._races
        super().reset(seed=seed)
        setup = races.setup(int(self.np_random.integers(2**31)) if seed is None else seed)
        self._episode = episode = _Episode(setup, races.last_tick)
        return episode.observation(), episode.info([]) | {"track": setup.track.name, "seed": setup.seed}

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._begun()
        if episode.finished or episode.out_of_time:
            raise UserError("This episode has ended. Call reset() for another.")
        before = episode.score()
        events = episode.ride(Hands(action))
        reward = episode.score() - before
        return episode.observation(), reward, episode.finished, episode.out_of_time, episode.info(events)

    def render(self) -> NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        episode = self._begun()
        return self._film.frame(episode.session.setup, episode.controls)

    def close(self) -> None:
        self._film.close()

    def _begun(self) -> "_Episode":
        if self._episode is None:
            raise UserError("Call reset() to begin an episode.")
        return self._episode


class _Episode:
    """From Go."""

    def __init__(self, setup: RaceSetup, last_tick: int | None) -> None:
        self.session = Session(setup)
        self.controls: list[Controls] = []
        self._race, self._last_tick = self.session.race, last_tick or self.session.allowed_ticks
        (self._rider,) = self._race.players
        self._eyes = Eyes(self._race, self._rider)
        while self._race.tick < 0:
            self.session.step()

    @property
    def finished(self) -> bool:
        return not self._rider.racing

    @property
    def out_of_time(self) -> bool:
        return self._race.tick >= self._last_tick and not self.finished

    def __getstate__(self) -> object:
        raise UserError("A race can't be copied once it has begun. To get it again, repeat its seed and its actions.")

    def ride(self, hands: Hands) -> list[Event]:
        events = []
        for _ in range(ACTION_TICKS):
            self.controls.append(held := hands.controls(self._race, self._rider))
            events += self.session.step(held)
            if self.finished or self.out_of_time:
                break
        return events

    def observation(self) -> Observation:
        return observation_of(self._eyes.look())

    def score(self) -> float:
        """Rewards are changes in it, so no riding to and fro can farm them."""
        return self._distance / METRES_A_POINT - self._time

    def info(self, events: list[Event]) -> dict[str, Any]:
        own, progress = self._rider.id, self._rider.progress
        return {
            "time": self._time,
            "distance": self._distance,
            "lap": progress.lap,
            "place": progress.place,
            "events": [event_record(e) for e in events if own in (e.rider, getattr(e, "other", None))],
        }

    @property
    def _time(self) -> float:
        return self._rider.finish_time or self._race.time

    @property
    def _distance(self) -> float:
        return min(self._rider.body.distance, self._race.laps * self._race.track.length)
