"""A tune, its sections, and the patterns that they keep time by.

A pattern is one bar, or several, with a character for each sixteenth: `.` rests and `-` holds the note before.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from art.sounds.music.band import STANDARD, Instrument
from art.sounds.notation import Chart, Note, Strain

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
