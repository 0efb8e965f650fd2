"""Parts that a section of a tune is built from. Levels are decibels relative to a lead melody.

A pattern is one bar, or several, with a character for each sixteenth: `.` rests and `-` holds the note before.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from art.sounds.instruments import Instrument
from art.sounds.notation import Chart, Note, read_melody
from art.sounds.percussion import Drum

LOWEST_BASS = 33


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: Callable[[Chart], list[Note]]
    level: float
    pan: float = 0.0
    reverb: float = 0.3


@dataclass(frozen=True)
class Section:
    chords: str
    parts: list[Part]
    beat: Mapping[Drum, str]
    fill: Mapping[Drum, str]  # replaces these drums' last bar


@dataclass(frozen=True)
class Tune:
    sections: list[Section]
    tempo: float  # quarter notes a minute
    bar: int = 8  # eighths
    swing: float = 0.0  # how late the off-beat eighths fall, in eighths
    transpose: int = 0
    drum_level: float = 0.0


def steps(pattern: str, chart: Chart) -> Iterator[tuple[float, float, str]]:
    """Repeat a pattern through a section, giving each stroke's start, length and character."""
    if len(pattern) % (2 * chart.bar):
        raise ValueError(f"the pattern '{pattern}' is not a whole number of bars")
    for stroke in re.finditer(r"[^.-]-*", (pattern * chart.bars)[: 2 * chart.length]):
        yield stroke.start() / 2, len(stroke[0]) / 2, stroke[0][0]


def melody(instrument: Instrument, text: str, level: float = 0, octave: int = 0, pan: float = 0) -> Part:
    def notes(chart: Chart) -> list[Note]:
        return [
            Note(note.start, note.length, note.pitch + 12 * octave, 1.0 if note.start % 2 == 0 else 0.85)
            for note in read_melody(text, chart.bar)
        ]

    return Part(instrument, notes, level, pan)


def second_voice(instrument: Instrument, text: str, level: float = -6, octave: int = 0, pan: float = 0.45) -> Part:
    """Follows a melody on the nearest note of the chord that is at least a third below it."""

    def notes(chart: Chart) -> list[Note]:
        return [
            note._replace(pitch=chart.at(note.start).tones_from(note.pitch - 14)[-1] + 12 * octave)
            for note in read_melody(text, chart.bar)
        ]

    return Part(instrument, notes, level, pan)


def held_chords(instrument: Instrument, level: float = -10, lowest: int = 55, pan: float = -0.3) -> Part:
    def notes(chart: Chart) -> list[Note]:
        return [
            Note(start, length, tone) for start, length, chord in chart.changes() for tone in chord.tones_from(lowest)
        ]

    return Part(instrument, notes, level, pan, reverb=0.5)


def struck_chords(instrument: Instrument, pattern: str, level: float = -8, lowest: int = 57, pan: float = -0.5) -> Part:
    def notes(chart: Chart) -> list[Note]:
        return [
            Note(start, length, tone, 1.0 if mark == "X" else 0.7)
            for start, length, mark in steps(pattern, chart)
            for tone in chart.at(start).tones_from(lowest)
        ]

    return Part(instrument, notes, level, pan)


def arpeggio(instrument: Instrument, pattern: str, level: float = -10, lowest: int = 67, pan: float = 0.55) -> Part:
    """Digits count up the chord's notes from `lowest`."""

    def notes(chart: Chart) -> list[Note]:
        played = []
        for start, length, digit in steps(pattern, chart):
            tones = chart.at(start).tones_from(lowest)
            octave, index = divmod(int(digit), len(tones))
            played.append(Note(start, length, tones[index] + 12 * octave, 1.0 if start % 2 == 0 else 0.75))
        return played

    return Part(instrument, notes, level, pan)


def bass_line(instrument: Instrument, pattern: str, level: float = -3) -> Part:
    """1, 3, 5 and 8 are the chord's bass, third, fifth and octave; `>` leans into the next chord from below."""

    def notes(chart: Chart) -> list[Note]:
        played = []
        for start, length, degree in steps(pattern, chart):
            chord = chart.at(start + length if degree == ">" else start)
            root = LOWEST_BASS + (chord.bass - LOWEST_BASS) % 12
            third, fifth = ((tone - root) % 12 for tone in chord.classes[1:3])
            above = {"1": 0, "3": third, "5": fifth, "8": 12, ">": -1}[degree]
            played.append(Note(start, length, root + above))
        return played

    return Part(instrument, notes, level, reverb=0.0)


def riff(instrument: Instrument, pattern: str, level: float = -7, pan: float = -0.6) -> Part:
    """Plays each chord's root in a rhythm, in a guitar's range."""

    def notes(chart: Chart) -> list[Note]:
        return [
            Note(start, length, 40 + (chart.at(start).classes[0] - 40) % 12)
            for start, length, _ in steps(pattern, chart)
        ]

    return Part(instrument, notes, level, pan, reverb=0.1)
