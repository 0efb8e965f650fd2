"""The tuned effects. Each takes the phrase that its variant plays."""

import numpy as np

from art.sounds.dsp import Rng, Signal, layer, reverberate
from art.sounds.impacts import knock, slide_whistle, whoosh
from art.sounds.instruments import (
    Instrument,
    brass,
    celesta,
    chime,
    glockenspiel,
    hertz_of,
    marimba,
    organ,
    pluck,
    strings,
    synth_lead,
    upright_bass,
)
from art.sounds.notation import read_melody
from art.sounds.percussion import crash, hiss, low_tom, sleigh_bells, snare, thump


def play(instrument: Instrument, phrase: str, eighth: float, *intervals: int) -> Signal:
    """Play a phrase at `eighth` seconds to the eighth, once at each interval, in semitones."""
    return layer(
        *[
            (note.start * eighth, 0.6 if index else 1, instrument(note.pitch + interval, 0.9 * note.length * eighth))
            for note in read_melody(phrase)
            for index, interval in enumerate(intervals or (0,))
        ]
    )


def _on_last_note(phrase: str, eighth: float) -> tuple[float, int]:
    last = read_melody(phrase)[-1]
    return last.start * eighth, last.pitch


def start_light(rng: Rng, phrase: str) -> Signal:
    bell = play(chime, phrase, 0.07)
    beep = play(organ, phrase, 0.07)
    return reverberate(layer((0, 0.5, bell), (0, 1, beep), (0, 0.5, low_tom(rng)), (0, 0.25, sleigh_bells(rng))), 0.15)


def go(rng: Rng, phrase: str) -> Signal:
    horns = play(brass, phrase, 0.07, -12, -8, -5, 0)
    return layer((0, 1, start_light(rng, phrase)), (0, 0.8, reverberate(horns, 0.25)), (0, 0.35, crash(rng)))


def cane(rng: Rng, phrase: str) -> Signal:
    return layer(
        (0, 0.8, reverberate(play(glockenspiel, phrase, 0.04), 0.3)),
        (0, 0.35, play(synth_lead, phrase, 0.04, -12)),
        (0, 0.7, thump(0.35, 220, 60, 0.08)),
        (0.02, 0.9, whoosh(rng, 1.0, 350, 2200, 4200, 2400, attack=0.2)),
    )


def wreath(rng: Rng, phrase: str) -> Signal:
    frost = whoosh(rng, 0.9, 8000, 5000, 2600, attack=0.1)
    return reverberate(layer((0, 1, play(celesta, phrase, 0.065)), (0, 0.3, frost), (0, 0.4, sleigh_bells(rng))), 0.4)


def takeoff_boost(rng: Rng, phrase: str) -> Signal:
    top = hertz_of(_on_last_note(phrase, 0.07)[1])
    return layer(
        (0, 0.8, thump(0.2, 240, 90, 0.05)),
        (0, 1, whoosh(rng, 0.55, 500, 2500, 5000, attack=0.25)),
        (0, 0.4, slide_whistle(rng, 0.26, top / 4, top / 2.5, top)),
        (0.14, 0.55, reverberate(play(glockenspiel, phrase, 0.07), 0.3)),
    )


def trick(rng: Rng, phrase: str) -> Signal:
    band = layer(
        (0, 1, play(brass, phrase, 0.06, 0, -5)),
        (0, 0.6, play(glockenspiel, phrase, 0.06, 12)),
        (_on_last_note(phrase, 0.06)[0], 0.5, sleigh_bells(rng)),
    )
    return reverberate(band, 0.3)


def twinkle(rng: Rng, phrase: str) -> Signal:
    bells = layer((0, 1, play(celesta, phrase, 0.06)), (0, 0.6, play(marimba, phrase, 0.06, -12)))
    return reverberate(layer((0, 1, bells), (0.04, 0.25, sleigh_bells(rng))), 0.2, 0.5)


def rescue(rng: Rng, phrase: str) -> Signal:
    harp = layer((0, 1, play(pluck, phrase, 0.045)), (0, 0.5, play(celesta, phrase, 0.045, 12)))
    return reverberate(layer((0, 1, harp), (0, 0.4, whoosh(rng, 0.5, 900, 6000, attack=0.7))), 0.4)


def lap(rng: Rng, phrase: str) -> Signal:
    shakes = [(0.11 * n, 0.3, sleigh_bells(rng)) for n in range(3)]
    return reverberate(layer((0, 1, play(chime, phrase, 0.11)), *shakes), 0.25)


def fanfare(rng: Rng, phrase: str, eighth: float = 0.11) -> Signal:
    """Horns over a drum roll. The phrase ends on its key note, under which the band lands a major chord."""
    end, key = _on_last_note(phrase, eighth)
    held = read_melody(phrase)[-1].length * eighth
    roll = [(float(time), 0.1 + 0.2 * time / end, snare(rng)) for time in np.arange(0, end, eighth / 2)]
    shakes = [(float(time), 0.2, sleigh_bells(rng)) for time in np.arange(end, end + held, eighth)]
    chord = layer(*[(0, 1, voice(key + step, held)) for step in (-24, -17, -8, -5) for voice in (brass, strings)])
    band = layer(
        (0, 1, play(brass, phrase, eighth, 0, -12)),
        (0, 0.45, play(glockenspiel, phrase, eighth, 12)),
        *roll,
        *shakes,
        (end, 0.8, chord),
        (end, 0.4, upright_bass(key - 36, held)),
        (end, 0.6, low_tom(rng)),
        (end, 0.35, crash(rng)),
    )
    return reverberate(band, 0.3, 1.2)


def quick_fanfare(rng: Rng, phrase: str) -> Signal:
    return fanfare(rng, phrase, 0.075)


def heat_warning(rng: Rng, phrase: str) -> Signal:
    return layer((0, 1, play(synth_lead, phrase, 0.06)), (0, 0.4, knock(rng, 900, 0.012)))


def wrong_way(rng: Rng, phrase: str) -> Signal:
    return reverberate(layer((0, 1, play(brass, phrase, 0.11, 0, -6)), (0, 0.4, low_tom(rng))), 0.15, 0.5)


def tap(rng: Rng, phrase: str) -> Signal:
    """A toy xylophone, for finding the way round the menus."""
    bars = layer((0, 1, play(marimba, phrase, 0.06)), (0, 0.15, hiss(rng, 2000, 7000, 0.004)))
    return reverberate(bars, 0.12, 0.4)


def key_press(rng: Rng, phrase: str) -> Signal:
    return layer((0, 1, knock(rng, rng.uniform(650, 850), 0.01)), (0.004, 0.4, play(marimba, phrase, 0.03)))
