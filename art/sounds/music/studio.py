"""Performs a tune and mixes it down to a stereo loop."""

from collections.abc import Iterator

import numpy as np
from scipy import signal

from art.sounds.dsp import RATE, Rng, Signal, at_loudness, highpass, limit, loudness, room, samples
from art.sounds.music import sampler
from art.sounds.music.arranging import Part, Section, Tune, strokes
from art.sounds.music.band import DRUMS
from art.sounds.notation import Chart

RING_OUT = samples(4.0)
EARLY = samples(0.06)  # room before a section for the notes that start ahead of the beat
MASTER_LOUDNESS = -14.5
MASTER_CEILING = 0.8
ENGINES_BAND = (170, 480)  # hertz
_STROKES = {"X": (1.0, 112), "x": (0.6, 88), "o": (0.3, 60)}  # gain and velocity


def record(tune: Tune, rng: Rng) -> Signal:
    length = samples(tune.seconds)
    left, right, send = np.zeros((3, length + 2 * RING_OUT))
    eighths = 0
    for section, chart in zip(tune.sections, tune.charts(), strict=True):
        start, span = samples(tune.seconds_at(eighths)), samples(tune.seconds_at(chart.length))
        buses = np.zeros((3, span + RING_OUT))
        for stem, gain, pan, reverb in _stems(tune, section, chart, rng):
            angle = (pan + 1) * np.pi / 4
            for bus, share in zip(buses, (np.cos(angle), np.sin(angle), reverb), strict=True):
                bus += gain * share * stem
        buses *= 10 ** ((section.level + section.rise * np.minimum(np.arange(buses.shape[1]) / span, 1)) / 20)
        for whole, bus in zip((left, right, send), buses, strict=True):
            whole[start : start + len(bus)] += bus
        eighths += chart.length
    for whole, side in ((left, "left"), (right, "right")):
        whole += 0.8 * signal.oaconvolve(send, room(side, tune.hall))[: len(whole)]
    mix = np.column_stack([left, right])
    band = signal.sosfilt(signal.butter(1, ENGINES_BAND, "bandpass", fs=RATE, output="sos"), mix, axis=0)
    mix = highpass(mix - tune.engines_share * band, 35)
    mix[: len(mix) - length] += mix[length:]  # the last bar rings on into the first, as it will when looped
    return limit(at_loudness(mix[:length], MASTER_LOUDNESS), MASTER_CEILING)


def _stems(tune: Tune, section: Section, chart: Chart, rng: Rng) -> Iterator[tuple[Signal, float, float, float]]:
    """Each with its gain, pan and reverb."""
    for part in section.parts:
        stem = _play_part(tune, section, part, chart, rng)
        yield stem, 10 ** ((part.level - loudness(stem)) / 20), part.pan, part.reverb
    for name in {**section.beat, **section.fill}:
        drum, stem = DRUMS[name], _blank(tune, chart)
        for time, _, mark in strokes(section, name, chart):
            gain, velocity = _STROKES[mark]
            sound = sampler.stroke(tune.kit if drum.kit is None else drum.kit, drum.key, velocity, drum.choked)
            _add(stem, tune.seconds_at(time) + rng.uniform(0, 0.003), gain * rng.uniform(0.85, 1) * sound)
        yield stem, 10 ** ((drum.level + tune.drum_level) / 20), drum.pan, drum.reverb


def _play_part(tune: Tune, section: Section, part: Part, chart: Chart, rng: Rng) -> Signal:
    stem = _blank(tune, chart)
    for note in part.notes(chart):
        start = tune.seconds_at(note.start)
        held = part.legato * (tune.seconds_at(note.start + note.length) - start)
        # A quiet passage is played softly as well as turned down, which changes its tone.
        velocity = 12 * round((100 * min(note.accent, 1.05) + 3 * section.level) / 12)
        sound, lag = sampler.note(part.instrument, note.pitch, velocity, round(held, 2))
        _add(stem, start + rng.uniform(0, 0.007) - lag / RATE, note.accent * rng.uniform(0.9, 1) * sound)
    return stem


def _add(stem: Signal, seconds: float, sound: Signal) -> None:
    start = EARLY + samples(seconds)
    stem[start : start + len(sound)] += sound


def _blank(tune: Tune, chart: Chart) -> Signal:
    return np.zeros(samples(tune.seconds_at(chart.length)) + RING_OUT)
