"""Proof-reads a score without playing it."""

from collections.abc import Iterator

from art.sounds.music.arranging import Section, Tune, strokes
from art.sounds.music.band import DRUMS
from art.sounds.notation import Chart, Note

_HELD = 2  # eighths: anything shorter may be a passing note


def mistakes(tune: Tune) -> list[str]:
    """A bar or a pattern of the wrong length is not listed: it raises an error."""
    found = (
        f"section {number}, {mistake}"
        for number, (section, chart) in enumerate(zip(tune.sections, tune.charts(), strict=True), 1)
        for mistake in (*_unplayable(section, chart), *_clashes(chart))
    )
    return list(dict.fromkeys(found))


def _unplayable(section: Section, chart: Chart) -> Iterator[str]:
    for part in section.parts:
        instrument = part.instrument
        for note in part.notes(chart):
            if not instrument.lowest <= note.pitch <= instrument.highest:
                yield f"{_bar(note, chart)}: program {instrument.program} can't reach note {note.pitch}"
    for drum in {**section.beat, **section.fill}:
        if drum not in DRUMS or not list(strokes(section, drum, chart)):
            yield f"the {drum} is no drum, or never plays"


def _clashes(chart: Chart) -> Iterator[str]:
    """Held notes a semitone above one of the chord's, or from the other line's. One that soon resolves may stay."""
    for line in (chart.melody, chart.counter):
        for note, following in zip(line, [*line[1:], *line[:1]], strict=True):
            classes = chart.under(note).classes
            resolves = note.length <= chart.pulse and 0 < abs(note.pitch - following.pitch) <= 2
            if note.length >= _HELD and not resolves and note.pitch % 12 not in classes:
                minor_on_major = (note.pitch - classes[0]) % 12 == 3 and (note.pitch + 1) % 12 in classes
                if (note.pitch - 1) % 12 in classes or minor_on_major:
                    yield f"{_bar(note, chart)}: note {note.pitch} grinds against the chord"
    for one in chart.melody:
        for other in chart.counter:
            together = min(one.start + one.length, other.start + other.length) - max(one.start, other.start)
            if together >= _HELD and abs(one.pitch - other.pitch) % 12 == 1:
                yield f"{_bar(one, chart)}: the melody's {one.pitch} grinds against the counter-line's {other.pitch}"


def _bar(note: Note, chart: Chart) -> str:
    return f"bar {int(note.start // chart.bar) + 1}"
