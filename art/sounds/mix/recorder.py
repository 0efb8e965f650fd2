"""Rides a race with OpenAL writing to a file in place of a sound card."""

import os
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from direct.showbase.ShowBase import ShowBase
from panda3d.core import AudioSound, LVecBase3f, NodePath, load_prc_file_data

from art.sounds.dsp import RATE, Signal
from game.audio import AUDIO_SETTINGS, Audio, RaceAudio, quiet_device_search
from game.audio.engines import ENGINE_NOTES
from game.errors import UserError
from game.modes import Session
from game.sim import TICK

BYTES_A_FRAME = 8
WRITE_LAG_FRAMES = 2048  # mixed, but not yet in the file
SECONDS_PAST_THE_LINE = 5

# Floats with the limiter off: a peak over 1 is then kept as it is, and can be seen.
_OPENAL_SETTINGS = """
[general]
drivers = wave
frequency = {rate}
channels = stereo
sample-type = float32
period_size = 245
output-limiter = false
[wave]
file = {file}
"""


class Moment(NamedTuple):
    """The rider's state from a frame of the recording on."""

    frame: int
    firing_rate: float
    height: float
    racing: bool


class Play(NamedTuple):
    """An effect, which started between two frames of the recording."""

    frame: int
    last_frame: int
    event: str
    file: Path


@dataclass
class Take:
    sound: Signal = field(default_factory=lambda: np.zeros((0, 2)))
    moments: list[Moment] = field(default_factory=list)
    plays: list[Play] = field(default_factory=list)
    tunes: list[str] = field(default_factory=list)


class _LoggedAudio(Audio):
    """Notes where in the recording each of the rider's own effects starts."""

    def __init__(self, base: ShowBase, wav: Path, take: Take, solo: str | None) -> None:
        super().__init__(base)
        self._wav = wav
        self._take = take
        self._solo = solo

    def play(
        self, event: str, gain: float = 1.0, position: LVecBase3f | None = None, pitch: float = 1.0
    ) -> Path | None:
        before = frames_in(self._wav)
        file = super().play(event, gain, position, pitch)
        if file is not None and position is None and pitch == 1 and self._solo is None:
            self._take.plays.append(Play(before, frames_in(self._wav) + WRITE_LAG_FRAMES, event, file))
        return file

    def _open(self, path: Path, positional: bool, streamed: bool) -> AudioSound:
        if self._solo is None or (self._solo == "engines" and path.name.startswith("engine-")):
            return super()._open(path, positional, streamed)
        return self._effects.get_null_sound()


def start_recording(wav: Path) -> ShowBase:
    """A ShowBase that plays into a file. OpenAL is set up only once, so this needs a process of its own."""
    settings = wav.with_suffix(".conf")
    settings.write_text(_OPENAL_SETTINGS.format(rate=RATE, file=wav.resolve()))
    os.environ["ALSOFT_CONF"] = str(settings)
    os.environ["ALSOFT_DRIVERS"] = "wave"
    load_prc_file_data("recorder", AUDIO_SETTINGS)
    with quiet_device_search():
        base = ShowBase(windowType="none")
    settings.unlink()
    if not base.sfxManagerList[0].is_valid():
        raise UserError(f"OpenAL could not record to {wav}.")
    return base


def stop_recording(base: ShowBase, wav: Path) -> Signal:
    base.sfxManagerList[0].shutdown()  # completes the file's header
    return np.asarray(soundfile.read(wav)[0])


def record(session: Session, wav: Path, music: float, solo: str | None = None) -> Take:
    """Record a race until just after the player finishes. With a `solo`, no effect but that one is heard."""
    base = start_recording(wav)
    take = Take()
    audio = _LoggedAudio(base, wav, take, solo)
    audio.set_volumes(music, 1.0)
    followed = session.race.players[0].id
    race_audio = RaceAudio(audio, session.snapshot(), [followed])
    rider = session.snapshot().riders[followed]
    camera = NodePath("side camera")
    due = 0.0
    while not session.over or rider.finish_time is not None:
        # The recording is the clock. On a busy machine the race slows, and the log still matches the sound.
        while (frame := frames_in(wav)) < due:
            time.sleep(0.002)
        due = max(due + TICK * RATE, frame - TICK * RATE)
        session.step()
        race_audio.after_tick(now := session.snapshot())
        rider = now.riders[followed]
        camera.set_h(np.degrees(session.race.track.heading(rider.distance)) + 90)
        race_audio.update(TICK, camera)
        audio.update(TICK)
        base.taskMgr.step()
        firing_rate = ENGINE_NOTES[rider.vehicle].firing_rate(rider.rpm)
        take.moments.append(Moment(frames_in(wav), firing_rate, rider.height, rider.racing))
        if audio.tune is not None and str(audio.tune) not in take.tunes:
            take.tunes.append(str(audio.tune))
        if rider.finish_time is not None and session.race.time > rider.finish_time + SECONDS_PAST_THE_LINE:
            break
    take.sound = stop_recording(base, wav)
    return take


def frames_in(wav: Path) -> int:
    return wav.stat().st_size // BYTES_A_FRAME
