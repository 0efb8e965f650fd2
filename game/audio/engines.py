"""Engine notes: the focus rider's own, and the nearest rivals' placed in space."""

import heapq
import math
from collections.abc import Sequence
from typing import NamedTuple

from game.audio.mixer import Audio
from game.audio.voice import Voice
from game.sim import RiderView


class EngineNote(NamedTuple):
    """Firings a second: at each end of the rev range, and in each of the two loops on disk."""

    idle: float
    redline: float
    low_loop: float
    high_loop: float

    def firing_rate(self, rpm: float) -> float:
        return self.idle + (self.redline - self.idle) * rpm


ENGINE_NOTES = {
    "sled": EngineNote(44, 196, 64, 150),
    "bike": EngineNote(56, 252, 80, 192),
    "hover": EngineNote(70, 290, 100, 222),
    "sleigh": EngineNote(30, 112, 42, 86),
}

OWN_LEVEL = 0.44
RIVAL_LEVEL = 0.2
RIVALS_HEARD = 3
EARSHOT_METRES = 45.0
RIVAL_CHOICE_SECONDS = 0.25
REV_LAG_SECONDS = 0.05
SPUTTERS_A_SECOND = 8.0
ECHO_LEVEL = 1.4  # against the engine, under an echo of level 1
ECHO_LAG_SECONDS = 0.3


class OwnEngine:
    """A lumpy low loop and a rasping high one, tuned to the same note and cross-faded by rpm.

    Where there is an echo, a reverberant copy follows them late, and dies away after them.
    """

    def __init__(self, audio: Audio, rider: RiderView) -> None:
        self._note = ENGINE_NOTES[rider.vehicle]
        self._low = audio.loop(f"engine-{rider.vehicle}-low", fade=0.15)
        self._high = audio.loop(f"engine-{rider.vehicle}-high", fade=0.15)
        self._echo = audio.streamed_loop(f"loops/engine-{rider.vehicle}-echo", fade=1.2)
        self.voices = [self._low, self._high, self._echo]
        self._echoed_firing = self._note.firing_rate(rider.rpm)
        self._rpm = rider.rpm
        self._sputter_phase = 0.0

    def update(self, dt: float, rider: RiderView, level: float, pitch: float, echo: float) -> None:
        self._rpm += (rider.rpm - self._rpm) * (1 - math.exp(-dt / REV_LAG_SECONDS))
        firing = pitch * self._note.firing_rate(self._rpm)
        driven = rider.throttle or rider.turbo or rider.turbo_held
        level *= OWN_LEVEL * (0.6 + 0.4 * self._rpm) * (1.0 if driven else 0.7)
        if rider.overheated:
            self._sputter_phase += dt * SPUTTERS_A_SECOND * math.tau
            level *= 0.7 + 0.3 * math.sin(self._sputter_phase + 2 * math.sin(self._sputter_phase * 0.37))
        blend = min(max((self._rpm - 0.15) / 0.45, 0.0), 1.0)
        self._low.target = level * math.sqrt(1 - blend)
        self._high.target = level * math.sqrt(blend)
        self._low.sound.set_play_rate(firing / self._note.low_loop)
        self._high.sound.set_play_rate(firing / self._note.high_loop)
        self._echoed_firing += (firing - self._echoed_firing) * (1 - math.exp(-dt / ECHO_LAG_SECONDS))
        self._echo.target = level * ECHO_LEVEL * echo
        self._echo.sound.set_play_rate(self._echoed_firing / self._note.high_loop)


class RivalEngines:
    """Gives a voice to the few rivals nearest the focus rider, however many are racing."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self.voices: dict[int, Voice] = {}
        self._until_choice = 0.0

    def update(self, dt: float, riders: Sequence[RiderView], focus: int, level: float, pitch: float) -> None:
        self._until_choice -= dt
        if self._until_choice <= 0:
            self._until_choice = RIVAL_CHOICE_SECONDS
            self._choose_nearest(riders, riders[focus])
        for rider_id, voice in self.voices.items():
            rival = riders[rider_id]
            note = ENGINE_NOTES[rival.vehicle]
            detune = 1 + 0.035 * (rider_id * 3 % 7 - 3.5)  # no two neighbours drone in unison
            voice.sound.set_play_rate(pitch * detune * note.firing_rate(rival.rpm) / note.high_loop)
            voice.sound.set_3d_attributes(rival.x, rival.y, rival.z, rival.vx, rival.vy, rival.vz)
            voice.target = level * RIVAL_LEVEL * (1.5 if rival.charging else 0.5 + 0.5 * rival.rpm)

    def _choose_nearest(self, riders: Sequence[RiderView], focus: RiderView) -> None:
        gaps = [(rival.metres_to(focus), rival.id) for rival in riders if rival is not focus]
        nearest = {rider_id for gap, rider_id in heapq.nsmallest(RIVALS_HEARD, gaps) if gap < EARSHOT_METRES}
        for rider_id in self.voices.keys() - nearest:
            self.voices.pop(rider_id).release()
        for rider_id in nearest - self.voices.keys():
            name = f"engine-{riders[rider_id].vehicle}-high"
            self.voices[rider_id] = self._audio.loop(name, positional=True, fade=1.5)
