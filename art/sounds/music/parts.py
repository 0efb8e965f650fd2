"""The parts that a section is built from. Levels are decibels relative to a lead melody.

The engine has the octaves below about G4, so chords are voiced above it where they can be.
"""

from art.sounds.music.arranging import Part, steps
from art.sounds.music.band import Instrument
from art.sounds.notation import Chart, Note

LOWEST_BASS = 31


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
