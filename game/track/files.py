"""Find tracks by name and load them."""

from pathlib import Path

from game import datafile, paths
from game.errors import UserError
from game.track.built import Track
from game.track.schema import FORMAT_VERSION, TrackSpec

DEFAULT_TRACK = "tinsel-valley"
# From easiest to hardest, which is the order of the menu and of the Stampede.
SHIPPED_TRACKS = (
    "first-frost",
    "tinsel-valley",
    "lantern-lane",
    "mirror-lake",
    "drummer-boy",
    "ribbon-bow",
    "summit-run",
    "north-pole-ring",
)


def list_tracks() -> list[Path]:
    """The shipped tracks, easiest first, and then the user's."""
    rank = {name: number for number, name in enumerate(SHIPPED_TRACKS)}
    shipped = sorted(paths.LEVELS.glob("*.toml"), key=lambda path: (rank.get(path.stem, len(rank)), path.stem))
    return shipped + sorted(paths.user_tracks_dir().glob("*.[tT][oO][mM][lL]"))


def find_track(name_or_path: str | Path) -> Path:
    path = Path(name_or_path)
    by_name = {track.stem.lower(): track for track in reversed(list_tracks())}
    if str(name_or_path).lower() in by_name:
        return by_name[str(name_or_path).lower()]
    if path.suffix or len(path.parts) > 1 or path.is_file():
        return path
    raise UserError(f"There is no track named {str(name_or_path)!r}. {datafile.suggestion(path.name, by_name)}")


def load_track(name_or_path: str | Path) -> Track:
    path = find_track(name_or_path)
    spec = datafile.convert(datafile.read_toml(path, TrackSpec, FORMAT_VERSION), TrackSpec, path)
    try:
        return Track(spec, path.stem)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
