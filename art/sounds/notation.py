"""Reads the text that tunes are written in.

A melody is notes with lengths in eighths, 1 if not given, and bars ended by `|`: "C5:3 Bb4 r:2 A4:2 |".
A chord chart has one word a bar, and commas share a bar evenly: "F Gm7,C7".
"""

import re
from typing import NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6, 9),
    "m7b5": (0, 3, 6, 10),
    "sus": (0, 5, 7),
}


class Note(NamedTuple):
    start: float  # in eighths
    length: float
    pitch: int  # MIDI
    accent: float = 1.0


class Chord(NamedTuple):
    classes: tuple[int, ...]  # pitch classes: root, third, fifth and any more
    bass: int

    def tones_from(self, lowest: int) -> list[int]:
        """The chord in close position, within the octave from `lowest` up."""
        return sorted(lowest + (tone - lowest) % 12 for tone in self.classes)


class Strain(NamedTuple):
    """A passage as it is written. Sections play it with different instruments."""

    chords: str
    melody: str = ""
    counter: str = ""

    def then(self, other: "Strain") -> "Strain":
        return Strain(*(f"{mine} {theirs}".strip() for mine, theirs in zip(self, other, strict=True)))


class Chart:
    """A strain that has been read, in its tune's metre and key."""

    def __init__(self, strain: Strain, bar: int, pulse: int, transpose: int) -> None:
        self.bar, self.pulse = bar, pulse
        self._bars = [[_chord(name, transpose) for name in word.split(",")] for word in strain.chords.split()]
        self.bars = len(self._bars)
        self.length = self.bars * bar
        self.melody, self.counter = (self._line(text, transpose) for text in (strain.melody, strain.counter))

    def _line(self, text: str, transpose: int) -> list[Note]:
        if text and text.count("|") != self.bars:
            raise ValueError(f"'{text.strip()[:30]}...' has {text.count('|')} bars, and its chords {self.bars}")
        return [note._replace(pitch=note.pitch + transpose) for note in read_melody(text, self.bar)]

    def under(self, note: Note) -> Chord:
        """A held note that comes an eighth early belongs to the chord that follows."""
        return self.at(note.start + (note.length >= 3 and note.start % self.pulse == self.pulse - 1))

    def at(self, time: float) -> Chord:
        chords = self._bars[int(time // self.bar) % self.bars]
        return chords[int(time % self.bar / self.bar * len(chords))]

    def changes(self) -> list[tuple[float, float, Chord]]:
        """Every chord, with its start and length."""
        return [
            ((number + index / len(chords)) * self.bar, self.bar / len(chords), chord)
            for number, chords in enumerate(self._bars)
            for index, chord in enumerate(chords)
        ]


def read_melody(text: str, bar: int | None = None) -> list[Note]:
    """With `bar` given, a bar that isn't that many eighths long is an error."""
    notes = []
    time = 0.0
    for words in filter(str.strip, text.split("|")):
        bar_start = time
        for word in words.split():
            name, _, length = word.partition(":")
            if name != "r":
                notes.append(Note(time, float(length or 1), _pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)))
            time += float(length or 1)
        if bar is not None and time - bar_start != bar:
            raise ValueError(f"the bar '{words.strip()}' has {time - bar_start:g} eighths, not {bar}")
    return notes


def _pitch_class(name: str) -> int:
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:]]


def _chord(name: str, transpose: int) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/(.+))?", name)
    if match is None:
        raise ValueError(f"'{name}' is not a chord")
    root, quality, bass = match.groups()
    classes = tuple((_pitch_class(root) + transpose + step) % 12 for step in _QUALITIES[quality])
    return Chord(classes, (_pitch_class(bass or root) + transpose) % 12)
