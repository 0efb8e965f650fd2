"""Plays single notes of the soundfont through FluidSynth. Only making the music needs either."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from art.sounds.dsp import RATE, Signal, at_loudness, samples, swell
from art.sounds.music.band import Instrument

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Full.sf3")
LONGEST_TAIL = 2.0
_MISSING = "The music needs FluidSynth and the MuseScore General soundfont. scripts/sounds installs them."
_DRUM_BANK = 128
_BLOCK = samples(0.1)
_SILENCE = 0.004  # of a note's peak
_MOST_LAG = 0.05


class _Player:
    def __init__(self) -> None:
        try:
            import fluidsynth  # which fails without the C library
        except ImportError:
            raise SystemExit(_MISSING) from None
        if not SOUNDFONT.exists():
            raise SystemExit(_MISSING)
        settings = {"synth.dynamic-sample-loading": 1, "synth.reverb.active": 0, "synth.chorus.active": 0}
        self._synth: Any = fluidsynth.Synth(gain=0.8, samplerate=RATE, **settings)
        self._font = self._synth.sfload(str(SOUNDFONT))
        self._channels: dict[tuple[int, int], int] = {}  # one for each preset, so that its samples stay decoded

    def play(self, bank: int, program: int, key: int, velocity: int, held: float) -> Signal:
        if (channel := self._channels.get((bank, program))) is None:
            channel = self._channels[bank, program] = len(self._channels)
            self._synth.program_select(channel, self._font, bank, program)
        self._synth.noteon(channel, key, velocity)
        blocks = [self._take(samples(held))]
        self._synth.noteoff(channel, key)
        quiet = max(_SILENCE * np.abs(blocks[0]).max(), 2)
        while len(blocks) * _BLOCK < samples(LONGEST_TAIL) and np.abs(blocks[-1][-_BLOCK:]).max() > quiet:
            blocks.append(self._take(_BLOCK))
        self._synth.all_sounds_off(channel)
        self._take(256)
        sound = np.concatenate(blocks)
        if np.abs(sound).max() < 20:
            raise ValueError(f"the preset {bank}:{program} has no note {key}")
        fade = len(sound) // 8
        sound[-fade:] *= np.linspace(1, 0, fade)
        return sound

    def _take(self, frames: int) -> Signal:
        both = self._synth.get_samples(frames).astype(float)
        return np.asarray((both[::2] + both[1::2]) / 2)


_player = cache(_Player)


@lru_cache(maxsize=400)
def note(instrument: Instrument, pitch: int, velocity: int, held: float) -> tuple[Signal, int]:
    """Every note equally loud, and the samples by which a slow one must start early to be on the beat."""
    sound = _player().play(instrument.bank, instrument.program, pitch, velocity, max(held, instrument.rings))
    step = samples(0.005)
    power = np.mean(sound[: len(sound) // step * step].reshape(-1, step) ** 2, axis=1)
    loudest = np.convolve(power, np.ones(16) / 16).max()
    return sound / np.sqrt(loudest), min(int(np.argmax(power > 0.2 * loudest)) * step, samples(_MOST_LAG))


@lru_cache(maxsize=100)
def stroke(kit: int, key: int, velocity: int, choked: float | None) -> Signal:
    sound = _player().play(_DRUM_BANK, kit, key, velocity, 0.3)
    if choked is not None:
        sound = sound[: samples(choked)] * swell(choked, 0.0001, choked / 2)
    return at_loudness(np.pad(sound, (0, samples(0.3))), 0)
