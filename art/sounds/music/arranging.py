"""Parts that a section of a tune is built from. Levels are decibels relative to a lead melody.

A pattern is one bar, or several, with a character for each sixteenth: `.` rests and `-` holds the note before.
The engine has the octaves below about G4 to itself, so only the bass is voiced there.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from art.sounds.music.band import STANDARD, Instrument
from art.sounds.notation import Chart, Note, Strain

LOWEST_BASS = 31
LAST_LAP_PACE = 1.1

Beat = Mapping[str, str]  # a pattern for each drum: X is a full stroke, x a lighter one and o a ghost


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: Callable[[Chart], list[Note]]
    level: float
    pan: float = 0.0
    reverb: float = 0.3
    legato: float = 0.92  # the share of its length that a note is held for


@dataclass(frozen=True)
class Section:
    strain: Strain
    parts: Sequence[Part]
    beat: Beat
    fill: Beat = field(default_factory=dict)  # replaces these drums' last bar
    level: float = 0.0  # of the whole band, in decibels
    rise: float = 0.0  # by its end


@dataclass(frozen=True)
class Tune:
    sections: Sequence[Section]
    tempo: float  # quarter notes a minute
    bar: int = 8  # eighths
    pulse: int = 2  # eighths to a beat
    swing: float = 0.0  # how late the off-beat eighths fall, in eighths
    transpose: int = 0
    kit: int = STANDARD
    drum_level: float = 0.0
    hall: float = 1.6  # seconds of reverb
    engines_share: float = 0.5  # how much of the engine's band is cut out and left to it

    def charts(self) -> list[Chart]:
        return [Chart(section.strain, self.bar, self.pulse, self.transpose) for section in self.sections]

    def seconds_at(self, eighths: float) -> float:
        return (eighths + self.swing * (1 - abs(eighths % 2 - 1))) * 30 / self.tempo

    @property
    def seconds(self) -> float:
        return self.seconds_at(sum(chart.length for chart in self.charts()))

    def lifted(self, *sections: Section, semitones: int = 2) -> "Tune":
        """The same band, faster and in a higher key, for the last lap."""
        return replace(self, sections=sections, tempo=self.tempo * LAST_LAP_PACE, transpose=self.transpose + semitones)


def every(bars: int, bar: int = 8) -> str:
    """A pattern of one full stroke in so many bars."""
    return "X".ljust(2 * bar * bars, ".")


def steps(pattern: str, chart: Chart) -> Iterator[tuple[float, float, str]]:
    """Repeat a pattern through a section, giving each stroke's start, length and character."""
    if len(pattern) % (2 * chart.bar):
        raise ValueError(f"the pattern '{pattern}' is not a whole number of bars")
    for stroke in re.finditer(r"[^.-]-*", (pattern * chart.bars)[: 2 * chart.length]):
        yield stroke.start() / 2, len(stroke[0]) / 2, stroke[0][0]


def strokes(section: Section, drum: str, chart: Chart) -> Iterator[tuple[float, float, str]]:
    rest = "." * 2 * chart.bar
    beat, fill = section.beat.get(drum, rest), section.fill.get(drum, "")
    if len(beat) % len(rest) or len(fill) % len(rest):
        raise ValueError(f"the {drum}'s pattern '{beat}' or fill '{fill}' is not a whole number of bars")
    return steps((beat * chart.bars)[: 2 * chart.length - len(fill)] + fill, chart)


def _phrased(line: list[Note], chart: Chart, octave: int) -> list[Note]:
    """Leans on the beats, and on the notes that the line climbs to."""
    middle = sum(note.pitch for note in line) / len(line)
    accents = [(0.86 if note.start % chart.pulse else 1.0) + 0.012 * (note.pitch - middle) for note in line]
    return [Note(n.start, n.length, n.pitch + 12 * octave, accent) for n, accent in zip(line, accents, strict=True)]


def lead(instrument: Instrument, level: float = 0, octave: int = 0, pan: float = 0, legato: float = 0.92) -> Part:
    return Part(instrument, lambda chart: _phrased(chart.melody, chart, octave), level, pan, legato=legato)


def counter(instrument: Instrument, level: float = -5, octave: int = 0, pan: float = -0.45) -> Part:
    return Part(instrument, lambda chart: _phrased(chart.counter, chart, octave), level, pan, 0.4, 0.96)


def second_voice(instrument: Instrument, level: float = -6, octave: int = 0, pan: float = 0.45) -> Part:
    """Follows the melody on the nearest note of the chord that is at least a third below it."""

    def notes(chart: Chart) -> list[Note]:
        under = [note._replace(pitch=chart.under(note).tones_from(note.pitch - 14)[-1]) for note in chart.melody]
        return _phrased(under, chart, octave)

    return Part(instrument, notes, level, pan)


def held_chords(instrument: Instrument, level: float = -10, lowest: int = 64, pan: float = -0.3) -> Part:
    def notes(chart: Chart) -> list[Note]:
        return [
            Note(start, length, tone) for start, length, chord in chart.changes() for tone in chord.tones_from(lowest)
        ]

    return Part(instrument, notes, level, pan, reverb=0.5, legato=0.98)


def struck_chords(instrument: Instrument, pattern: str, level: float = -8, lowest: int = 64, pan: float = -0.5) -> Part:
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
            played.append(Note(start, length, tones[index] + 12 * octave, 0.75 if start % chart.pulse else 1.0))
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
            played.append(Note(start, length, root + above, 0.85 if start % chart.pulse else 1.0))
        return played

    return Part(instrument, notes, level, reverb=0.0)


def roots(
    instrument: Instrument, pattern: str, level: float = -7, lowest: int = 38, pan: float = -0.2, fifths: bool = False
) -> Part:
    """Each chord's root in a rhythm, for timpani. With `fifths` they are a guitar's power chords."""

    def notes(chart: Chart) -> list[Note]:
        played = []
        for start, length, mark in steps(pattern, chart):
            root = lowest + (chart.at(start).classes[0] - lowest) % 12
            accent = {"X": 1.0, "x": 0.7, "o": 0.45}[mark]
            played += [Note(start, length, root + above, accent) for above in ((0, 7, 12) if fifths else (0,))]
        return played

    return Part(instrument, notes, level, pan, reverb=0.2)
