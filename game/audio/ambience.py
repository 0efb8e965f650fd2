"""The sound of the place: its loop, its calls and its echo."""

import random
from collections.abc import Sequence

from game.audio.mixer import DRY, Audio
from game.audio.places import CALLS, ambience_of, cover_echo, room_of
from game.sim import RiderView
from game.track import Track

RACING_LEVEL, ON_THE_GRID_LEVEL = 0.17, 0.3  # there is no music before Go
UNDER_COVER_SHARE = 0.4
CALL_LEVEL = 0.36
CALL_PAUSE_SECONDS = (6.0, 13.0)
FIRST_CALL_SECONDS = 0.4


class Ambience:
    def __init__(self, audio: Audio, track: Track) -> None:
        self._audio, self._track, self._room = audio, track, room_of(track)
        self.voice = audio.streamed_loop(f"ambience/{ambience_of(track)}", fade=2.5)
        self._calls = list(CALLS[ambience_of(track)])
        self._until_call = FIRST_CALL_SECONDS
        self._random = random.Random()

    def update(self, dt: float, riders: Sequence[RiderView], started: bool) -> None:
        cover = max(cover_echo(self._track, rider.way, rider.distance) for rider in riders)
        self._audio.echo = max(cover, self._room)
        share = 1.0 if cover == DRY else UNDER_COVER_SHARE
        self.voice.target = share * (RACING_LEVEL if started else ON_THE_GRID_LEVEL)
        self._until_call -= dt
        if self._until_call <= 0:
            self._until_call = self._random.uniform(*CALL_PAUSE_SECONDS)
            self._calls.append(self._calls.pop(self._random.randrange(len(self._calls) - 1)))  # never the last again
            self._audio.play_rare(f"calls/{self._calls[-1]}", share * CALL_LEVEL)
