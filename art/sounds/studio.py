"""Performs a tune and mixes it down to a stereo loop."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from scipy import signal

from art.sounds import percussion as kit
from art.sounds.arranging import Part, Section, Tune, steps
from art.sounds.dsp import RATE, Rng, Signal, at_loudness, highpass, limit, lowpass, room, samples, seeded, unit
from art.sounds.instruments import Instrument
from art.sounds.notation import Chart
from art.sounds.percussion import Drum

RING_OUT_SECONDS = 3.0
MASTER_LOUDNESS = -14.5
MASTER_CEILING = 0.8
LEGATO = 0.9

# The loudness of one full stroke against a lead melody, then pan and reverb.
DRUM_MIX: dict[Drum, tuple[float, float, float]] = {
    kit.kick: (-2.5, 0, 0),
    kit.snare: (-5, 0.05, 0.25),
    kit.clap: (-9, -0.15, 0.35),
    kit.brush: (-10, -0.1, 0.2),
    kit.hat: (-20, -0.4, 0.05),
    kit.open_hat: (-16, -0.4, 0.1),
    kit.crash: (-7, -0.3, 0.2),
    kit.high_tom: (-5, 0.35, 0.2),
    kit.low_tom: (-4, -0.35, 0.2),
    kit.woodblock: (-15, -0.55, 0.3),
    kit.sleigh_bells: (-10, 0.4, 0.25),
}
_STROKE_ACCENTS = {"X": 1.0, "x": 0.6, "o": 0.3}


def record(tune: Tune, rng: Rng) -> Signal:
    charts = [Chart(section.chords, tune.bar) for section in tune.sections]
    length = _sample_at(tune, sum(chart.length for chart in charts))
    mix = np.zeros((length + 2 * samples(RING_OUT_SECONDS), 2))
    send = np.zeros(len(mix))
    eighths = 0
    for section, chart in zip(tune.sections, charts, strict=True):
        start = _sample_at(tune, eighths)
        for stem, pan, reverb in _stems(tune, section, chart, rng):
            angle = (pan + 1) * np.pi / 4
            mix[start : start + len(stem)] += np.outer(stem, [np.cos(angle), np.sin(angle)])
            send[start : start + len(stem)] += reverb * stem
        eighths += chart.length
    for channel, side in enumerate(("left", "right")):
        mix[:, channel] += 0.8 * signal.oaconvolve(send, room(side, 1.7))[: len(mix)]
    treble = mix - lowpass(mix, 3000)
    mix = highpass(mix + 0.45 * treble, 35)  # the lift keeps the tune clear of the engine
    mix[: len(mix) - length] += mix[length:]  # the last bar rings on into the first, as it will when looped
    return limit(at_loudness(mix[:length], MASTER_LOUDNESS), MASTER_CEILING)


def _stems(tune: Tune, section: Section, chart: Chart, rng: Rng) -> Iterator[tuple[Signal, float, float]]:
    for part in section.parts:
        yield at_loudness(_play_part(tune, part, chart, rng), part.level), part.pan, part.reverb
    for drum, (level, pan, reverb) in DRUM_MIX.items():
        if drum in section.beat or drum in section.fill:
            gain = 10 ** ((level + tune.drum_level) / 20)
            yield gain * _play_drum(tune, drum, section, chart, rng), pan, reverb


def _play_part(tune: Tune, part: Part, chart: Chart, rng: Rng) -> Signal:
    stem = _blank(tune, chart)
    for note in part.notes(chart):
        start = _sample_at(tune, note.start)
        held = LEGATO * (_sample_at(tune, note.start + note.length) - start) / RATE
        sound = _note(part.instrument, note.pitch + tune.transpose, round(held, 2))
        start += samples(rng.uniform(0, 0.005))
        stem[start : start + len(sound)] += note.accent * rng.uniform(0.88, 1) * sound
    return stem


def _play_drum(tune: Tune, drum: Drum, section: Section, chart: Chart, rng: Rng) -> Signal:
    rest = "." * 2 * tune.bar
    pattern = (section.beat.get(drum, rest) * chart.bars)[: 2 * chart.length]
    if drum in section.fill:
        pattern = pattern[: -len(rest)] + section.fill[drum]
    stem = _blank(tune, chart)
    for time, _, mark in steps(pattern, chart):
        sound = _stroke(drum, int(rng.integers(5)))
        start = _sample_at(tune, time)
        stem[start : start + len(sound)] += _STROKE_ACCENTS[mark] * rng.uniform(0.88, 1) * sound
    return stem


@lru_cache(maxsize=512)
def _note(instrument: Instrument, pitch: int, held: float) -> Signal:
    return unit(instrument(pitch, held))


@lru_cache
def _stroke(drum: Drum, take: int) -> Signal:
    return at_loudness(np.pad(drum(seeded(f"{drum.__name__}-{take}")), (0, samples(0.3))), 0)


def _blank(tune: Tune, chart: Chart) -> Signal:
    return np.zeros(_sample_at(tune, chart.length) + samples(RING_OUT_SECONDS))


def _sample_at(tune: Tune, eighths: float) -> int:
    swung = eighths + tune.swing * (1 - abs(eighths % 2 - 1))
    return samples(swung * 30 / tune.tempo)
