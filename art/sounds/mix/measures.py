"""What can be told from a recording's samples, set against what the race was doing."""

from itertools import pairwise
from typing import Any

import numpy as np
import soundfile
from scipy import ndimage, signal

from art.sounds.dsp import RATE, Signal, samples
from art.sounds.measures import band_levels
from art.sounds.mix.recorder import Play, Take
from game.audio.variants import find_variants

HEADER_FRAMES = 16  # the log counts the file's header as sound
WINDOW = 8192
PITCH_TOLERANCE = 0.04
HIGH_JUMP_METRES = 3.0
_CANDIDATES = np.geomspace(40, 270, 500)


def state_at(take: Take, name: str, frames: Signal) -> Signal:
    """A field of the log, as it stood at each of the frames."""
    index = np.searchsorted([moment.frame for moment in take.moments], frames, side="right") - 1
    return np.array([getattr(moment, name) for moment in take.moments])[np.maximum(index, 0)]


def _spectra(take: Take, window: int) -> tuple[Signal, Signal, Signal]:
    """Hertz, the frame at the middle of each window, and the power in each."""
    hertz, times, power = signal.spectrogram(take.sound.mean(axis=1), RATE, "hann", window, window // 2)
    return hertz, times * RATE, power + 1e-16


def engine_pitch(take: Take) -> tuple[Signal, Signal, Signal]:
    """Frames at which the revs were steady, the pitch heard there, and the pitch that the revs call for."""
    hertz, frames, power = _spectra(take, WINDOW)
    around = np.array([state_at(take, "firing_rate", frames + shift * WINDOW) for shift in (-0.8, -0.4, 0, 0.4)])
    steady = (np.ptp(around, axis=0) < 0.03 * around[2]) & (frames > take.moments[0].frame + WINDOW)
    steady &= state_at(take, "racing", frames).astype(bool)  # past the line the engine gives way to the crowd
    decibels = 10 * np.log10(power[hertz < 3000][:, steady])
    peaks = np.maximum(decibels - ndimage.uniform_filter1d(decibels, 41, axis=0), 0)
    # The pitch whose first overtones stand out most from the gaps between them.
    overtones = np.arange(1, 9)[:, None]
    on, between = (peaks[np.round((overtones - half) * _CANDIDATES / hertz[1]).astype(int)] for half in (0, 0.5))
    return frames[steady], _CANDIDATES[np.argmax((on - between).sum(axis=0), axis=0)], around[2, steady]


def wind_rise(take: Take) -> float | None:
    """How many decibels the noise between the tones rises high in a jump, or None if there was no such jump."""
    hertz, frames, power = _spectra(take, 2048)
    noise = np.median(10 * np.log10(power[(hertz > 600) & (hertz < 2000)]), axis=0)
    height = state_at(take, "height", frames)
    high = height > HIGH_JUMP_METRES
    return float(np.median(noise[high]) - np.median(noise[height < 0.1])) if high.any() else None


def variant_heard(take: Take, play: Play) -> str:
    """Which of the event's files the recording matches best at that moment."""
    matches = {}
    for file in find_variants(play.file.parent)[play.event]:
        # Differences stress the treble, where the engine and the bass mask least.
        variant = np.diff(soundfile.read(file, frames=samples(0.6))[0])
        heard = np.diff(take.sound[play.frame - HEADER_FRAMES : play.last_frame + len(variant)].mean(axis=1))
        matches[file.stem] = signal.correlate(heard, variant, "valid").max() / np.linalg.norm(variant)
    return max(matches, key=lambda name: matches[name])


def measure(take: Take) -> dict[str, Any]:
    _, heard, wanted = engine_pitch(take)
    on_pitch = np.abs(heard / wanted - 1) < PITCH_TOLERANCE
    variants: dict[str, list[str]] = {}
    recognised = 0
    for play in take.plays:
        variants.setdefault(play.event, []).append(variant_heard(take, play))
        recognised += variants[play.event][-1] == play.file.stem
    rise = wind_rise(take)
    return {
        "seconds": round(len(take.sound) / RATE, 1),
        "peak": round(float(np.abs(take.sound).max()), 3),
        "rms_db": round(float(20 * np.log10(take.sound.std())), 1),
        "band_db": band_levels(take.sound),
        "engine_on_pitch_share": round(float(on_pitch.mean()), 3),
        "engine_hertz_followed": [round(float(f(heard[on_pitch]))) for f in (np.min, np.max) if on_pitch.any()],
        "wind_rise_db": None if rise is None else round(rise, 1),
        "effects_played": len(take.plays),
        "effects_recognised": recognised,
        "variant_repeats": sum(one == other for names in variants.values() for one, other in pairwise(names)),
        "variants_heard": {event: "".join(name[-1] for name in names) for event, names in sorted(variants.items())},
        "tunes": take.tunes,
    }
