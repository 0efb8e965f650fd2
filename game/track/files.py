"""Load a track's file."""

from pathlib import Path

from game import datafile
from game.errors import UserError
from game.track.built import Track
from game.track.names import find_track, track_name
from game.track.schema import FORMAT_VERSION, TrackSpec


def load_track(name_or_path: str | Path) -> Track:
    path = find_track(name_or_path)
    spec = read_spec(path)
    try:
        return Track(spec, track_name(path))
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def read_spec(path: Path) -> TrackSpec:
    """What the file says, without the cost of building the track."""
    return datafile.convert(datafile.read_toml(path, TrackSpec, FORMAT_VERSION), TrackSpec, path)
