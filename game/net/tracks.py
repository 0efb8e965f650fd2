"""A track as it travels: the text of its file, known by its digest."""

import contextlib
import hashlib
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from game import datafile
from game.errors import UserError
from game.net.messages import Choice
from game.net.names import cleaned
from game.text import tr
from game.track import Track, list_tracks, track_name
from game.track.daily import days
from game.track.files import mistakes_in, parse_spec
from game.track.schema import TrackSpec

DAILY = Choice(days.WORD, "Track of the day")
MOST_METRES = 40_000  # five times the fullest shipped track's. Pieces may overlap, and each is built in full


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


@lru_cache(maxsize=2)
def built(text: str, name: str, path: Path | None) -> Track:
    """Once for all the games of a process. With no path it has no folder, and so it can name no file."""
    shown = path or Path(cleaned(name, 60))
    with mistakes_in(shown, text):
        spec = parse_spec(text, shown)
        _refuse_if_too_dear(spec)
        if path is None:
            spec = replace(
                spec, **{key: cleaned(getattr(spec, key), 300) for key in ("title", "description", "author")}
            )
        return Track(spec, name, folder=path.resolve().parent if path else None)


def _refuse_if_too_dear(spec: TrackSpec) -> None:
    """A small file could otherwise take minutes and gigabytes to build."""
    lists = spec.ramps, spec.surfaces, spec.hazards, spec.edges, spec.covers, spec.land, spec.paving
    metres = sum(piece.length or 0.0 for pieces in lists for piece in pieces)
    if metres > MOST_METRES:
        words = tr(
            "The track's pieces are {metres:,.0f} m long in all, and online the limit is {most:,}.",
            metres=metres,
            most=MOST_METRES,
        )
        raise UserError(words)


def own_copy(digest: str) -> Track | None:
    for path in (*list_tracks(), days.file_of(days.today())):
        with contextlib.suppress(UserError):
            if digest_of(text := datafile.read_text(path)) == digest:
                return built(text, track_name(path), path)
    return None
