"""The spectators: they swell as a rider passes them, and roar or gasp at what the rider does."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from game.audio.mixer import Audio
from game.sim import TICK, Event, RiderView, Snapshot, events
from game.track import Track

CHEERING_LEVEL, MURMUR_LEVEL, REACTION_LEVEL = 0.42, 0.26, 0.5
HALF_HEARD_METRES = 24.0
FAINTEST = 0.08  # below this a crowd is out of earshot, and its loops rest
FAR_OFF = 0.35  # a trick is cheered this loudly wherever it is done
REACTION_PAUSE_SECONDS = 2.5
CALMING_SECONDS = 3.0
OVATION_SECONDS = 9.0
_STEP, _BEYOND_THE_ENDS = 4.0, 200.0
_PEOPLED = ("crowd", "grandstand", "spectators", "bandstand")  # words in the names of kinds of scenery


def _crowds(track: Track) -> Iterator[tuple[float, float, float, float]]:
    """Where each starts and ends along the track, how far aside it stands, and its size."""
    if track.spec.dressing.crowds is not False:
        for line in (0.0,) if track.closed else (0.0, track.length):
            yield line - 20, line + 15, 0.0, 1.0
        yield from ((ramp.lip + 9, ramp.lip + 19, 0.0, 0.55) for ramp in track.ramps if ramp.lip is not None)
    for piece in track.spec.scenery:
        if any(word in piece.kind for word in _PEOPLED):
            yield piece.at, piece.at + piece.length, max(abs(piece.offset) - 14, 0.0), 0.95 if piece.length else 0.7


class Crowd:
    def __init__(self, audio: Audio, track: Track) -> None:
        self._audio, self._track = audio, track
        self.voices = [audio.streamed_loop(f"crowd/{name}", fade=0.8) for name in ("murmur", "cheering")]
        self.calm()
        along = np.arange(-_BEYOND_THE_ENDS, track.length + _BEYOND_THE_ENDS, _STEP)
        heard = np.zeros_like(along)
        for start, end, aside, size in _crowds(track):
            past = along - (start + end) / 2
            if track.closed:
                past = (past + track.length / 2) % track.length - track.length / 2
            metres = np.hypot(np.maximum(np.abs(past) - (end - start) / 2, 0), aside)
            heard = np.maximum(heard, size / (1 + (metres / HALF_HEARD_METRES) ** 2))
        self._heard: list[float] = (np.maximum(heard - FAINTEST, 0) / (1 - FAINTEST)).tolist()

    def calm(self) -> None:
        self._excitement = self._ovation = 0.0
        self._quiet_until = -math.inf

    def nearness(self, rider: RiderView) -> float:
        """From 0, out of earshot, to 1, beside a full stand."""
        index = round((self._track.on_the_lap(rider.distance) + _BEYOND_THE_ENDS) / _STEP)
        return self._heard[min(max(index, 0), len(self._heard) - 1)]

    def hear(self, event: Event, listeners: Sequence[RiderView]) -> None:
        if isinstance(event, events.LightShown):
            if event.light == "go":
                self._react("roar", max(map(self.nearness, listeners), default=0.0), event.tick)
        elif (rider := next((each for each in listeners if each.id == event.rider), None)) is not None:
            match event:
                case events.Finished():
                    self._ovation, self._quiet_until = OVATION_SECONDS, -math.inf
                    self._react("roar", 1.0 if event.place <= 3 else 0.6, event.tick)
                case events.DidTrick():
                    self._react("roar", max(self.nearness(rider), FAR_OFF), event.tick)
                case events.Landed(perfect=True) | events.FinishedLap():
                    self._react("roar", 0.7 * self.nearness(rider), event.tick)
                case events.WipedOut() | events.Fell():
                    self._react("gasp", self.nearness(rider), event.tick)

    def update(self, dt: float, race: Snapshot, riders: Sequence[RiderView]) -> None:
        self._excitement *= math.exp(-dt / CALMING_SECONDS)
        self._ovation = max(self._ovation - dt, 0.0)
        near = max((self.nearness(rider) for rider in riders if rider.racing), default=0.0)
        keenness = 0.2 if race.tick < 0 else 0.7 + 0.3 * self._excitement
        murmur, cheering = self.voices
        murmur.target = MURMUR_LEVEL * math.sqrt(near) * (1 - 0.7 * keenness * near)
        cheering.target = CHEERING_LEVEL * max(near * keenness, min(2 * self._ovation / OVATION_SECONDS, 1.0))

    def _react(self, how: str, level: float, tick: int) -> None:
        if level > FAINTEST and tick >= self._quiet_until:
            self._quiet_until = tick + REACTION_PAUSE_SECONDS / TICK
            self._excitement = float(how == "roar")
            self._audio.play_rare(f"crowd/{how}", REACTION_LEVEL * level, after=0.15)
