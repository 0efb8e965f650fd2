"""Read a track's file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from game import datafile
from game.datafile.mistakes import Mistake, Mistakes, Place, located, refusal
from game.track.forks import build_forks
from game.track.line import build_line
from game.track.misfits import misfits
from game.track.schema import FORMAT_VERSION, PLACED, TrackSpec

_PLACED = (*PLACED, "decisions")


def read_spec(path: Path) -> TrackSpec:
    """What the file says, without the cost of building the track."""
    return parse_spec(datafile.read_text(path), path)


def parse_spec(text: str, path: Path) -> TrackSpec:
    data, mistakes = datafile.examine(text, TrackSpec, FORMAT_VERSION, {})
    if mistakes:
        raise refusal(path, mistakes + located(_misfits_of_the_rest(data, mistakes), text))
    return datafile.convert(data, TrackSpec, path)


@contextmanager
def mistakes_in(path: Path, text: str) -> Iterator[None]:
    """Gives what is refused in building a track its file and its lines."""
    try:
        yield
    except Mistakes as error:
        raise refusal(path, located(error.found, text)) from None


def _misfits_of_the_rest(data: dict[str, Any], mistakes: list[Mistake]) -> list[Mistake]:
    """What would be refused once these are mended, so that one run names it all."""
    unknown = [mistake.key for mistake in mistakes if not mistake.place and mistake.key]
    if unknown and ("shape" not in data or any(key.lower().startswith("b") for key in unknown)):
        return []  # the unknown key may be the shape, or the branches
    faulty = {mistake.place[:2] for mistake in mistakes if mistake.place}
    lists = [key for key in _PLACED if isinstance(data.get(key), list) and (key,) not in faulty]
    sound = {key: [row for row in range(len(data[key])) if (key, row) not in faulty] for key in lists}
    rest: dict[str, Any] = {key: data[key] for key in ("line", "shape", "branches") if key in data}
    rest |= {key: [data[key][row] for row in rows] for key, rows in sound.items()}
    try:
        spec = msgspec.convert({"version": FORMAT_VERSION, **rest}, TrackSpec)
        line = build_line(spec.line, spec.shape == "circuit")
        found = misfits(spec, line, build_forks(line, spec.branches))
    except msgspec.ValidationError:
        return []
    except Mistakes as error:
        return list(error.found)
    rows: dict[Place, int] = {(key, index): row for key in sound for index, row in enumerate(sound[key])}
    return [
        mistake._replace(place=(place[0], rows.get(place[:2], place[1]), *place[2:]))
        for mistake in found
        if (place := mistake.place)
    ]
