"""The tracks on offer, and the names by which they are chosen."""

import os
from pathlib import Path

from game import datafile, paths
from game.errors import UserError
from game.text import tr
from game.track.stems import portable_stem

DEFAULT_TRACK = "tinsel-valley"
# From easiest to hardest, which is the order of the menu.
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
USER_PREFIX = "user:"


def list_tracks() -> list[Path]:
    """The shipped tracks, easiest first, and then the user's."""
    rank = {name: number for number, name in enumerate(SHIPPED_TRACKS)}
    shipped = sorted(paths.LEVELS.glob("*.toml"), key=lambda path: (rank.get(path.stem, len(rank)), path.stem))
    return shipped + _user_tracks()


def track_name(path: Path) -> str:
    """The file's name as text, with a prefix where one of the user's tracks shares it with a shipped one."""
    stem = _stem(path)
    shadowed = stem.lower() in SHIPPED_TRACKS and path.parent.resolve() == paths.user_tracks_dir().resolve()
    return USER_PREFIX * shadowed + stem


def find_track(name_or_path: str | Path) -> Path:
    path = Path(name_or_path)
    if isinstance(name_or_path, Path) and path.is_file():
        return path
    wanted = _as_text(str(name_or_path))
    own = wanted.lower().startswith(USER_PREFIX)
    stem, tracks = (wanted[len(USER_PREFIX) :], _user_tracks()) if own else (wanted, list_tracks())
    named = [track for track in tracks if _stem(track).lower() == stem.lower()]
    if not named and len(path.parts) == 1 and not path.is_file():  # it may be saved under a name that Windows takes
        named = [track for track in tracks if _stem(track).lower() == portable_stem(stem).lower()]
    if named:
        return next((track for track in named if track.parent == paths.LEVELS or _stem(track) == stem), named[0])
    if path.suffix.lower() == ".toml" or len(path.parts) > 1 or path.is_file():
        return path
    hint = datafile.suggestion(wanted, map(track_name, list_tracks()))
    raise UserError(tr("There is no track named {name}. {hint}", name=repr(wanted), hint=hint))


def _user_tracks() -> list[Path]:
    """Without the hidden files that some systems copy alongside."""
    return sorted(paths.user_tracks_dir().glob("[!.]*.[tT][oO][mM][lL]"))


def _stem(path: Path) -> str:
    return _as_text(path.stem)


def _as_text(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")
