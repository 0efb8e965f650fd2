"""From what a person calls a track to its file, and to the built track."""

import os
from pathlib import Path

from game import datafile
from game.errors import UserError, about
from game.text import tr
from game.track.built import Track
from game.track.daily import days
from game.track.daily.cache import text_of
from game.track.files import mistakes_in, parse_spec
from game.track.names import PACK_SUFFIXES, as_text, list_tracks, listed_as, track_name


def load_track(name_or_path: str | Path) -> Track:
    path = _path_of(name_or_path)
    text = text_of(day) if (day := days.day_in(path)) else datafile.read_text(path)
    with mistakes_in(path, text):
        return Track(parse_spec(text, path), track_name(path), folder=path.resolve().parent)


def find_track(name_or_path: str | Path) -> Path:
    """A day's track is written now, if it is not there yet."""
    path = _path_of(name_or_path)
    if day := days.day_in(path):
        text_of(day, must_keep=True)
    return path


def _path_of(name_or_path: str | Path) -> Path:
    path = Path(name_or_path)
    if path.suffix.lower() in PACK_SUFFIXES and os.path.isfile(path):  # noqa: PTH113
        advice = tr('this is a shared track. Install it first, with: elfzero track install "{file}"', file=path)
        raise UserError(about(path, advice))
    if isinstance(name_or_path, Path) and path.is_file():
        return path
    wanted = as_text(str(name_or_path))
    if named := listed_as(wanted, list_tracks(), loosely=len(path.parts) == 1 and not path.is_file()):
        return named
    if path.suffix.lower() == ".toml" or len(path.parts) > 1 or path.is_file():
        return path
    if day := days.today() if wanted.lower() == days.WORD else days.day_named(wanted):
        return days.file_of(day)
    hint = datafile.suggestion(wanted, [*map(track_name, list_tracks()), days.WORD])
    raise UserError(tr("There is no track named {name}. {hint}", name=repr(wanted), hint=hint))
