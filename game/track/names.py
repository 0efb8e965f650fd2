"""The tracks on offer, and the names by which they are chosen."""

import os
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path

from game import paths
from game.track.cups import REVERSE_SUFFIX, SHIPPED_TRACKS, forward_of
from game.track.daily import days
from game.track.stems import folded, numbered, portable_stem

DEFAULT_TRACK = "tinsel-valley"
USER_PREFIX = "user:"
PACK_SUFFIX = ".elftrack"
PACK_SUFFIXES = (PACK_SUFFIX, ".zip")
TRACK_FILES = "[!.]*.[tT][oO][mM][lL]"


def list_tracks() -> list[Path]:
    """The shipped tracks, easiest first, then their reverses, and then the user's."""
    names = *SHIPPED_TRACKS, *(name + REVERSE_SUFFIX for name in SHIPPED_TRACKS)
    rank = {name: number for number, name in enumerate(names)}
    shipped = sorted(paths.LEVELS.glob("*.toml"), key=lambda path: (rank.get(path.stem, len(rank)), path.stem))
    return shipped + user_tracks()


def is_shipped(name: str) -> bool:
    return name in SHIPPED_TRACKS or circuit_of(name) is not None


def circuit_of(name: str) -> str | None:
    """The shipped circuit that this is the shipped reverse of."""
    forward = forward_of(name)
    return forward if forward and (paths.LEVELS / f"{name}.toml").is_file() else None


def reverse_of(path: Path) -> Path | None:
    """The file of a shipped circuit that is raced the other way, if it has one."""
    reverse = path.with_stem(path.stem + REVERSE_SUFFIX)
    return reverse if path.parent == paths.LEVELS and reverse.is_file() else None


def track_name(path: Path) -> str:
    """The file's name as text, with a prefix where one of the user's tracks shares it with a shipped one.

    One in a folder of its own is FOLDER/NAME, unless the folder has its name and no loose track does.
    """
    stem, tracks = _stem(path), paths.user_tracks_dir()
    if path.parent == paths.LEVELS:
        return stem
    if day := days.day_in(path):
        return days.name_of(day)
    if path.parent != tracks and in_own_folder(path):
        folder = as_text(path.parent.name)
        if folder.lower() != stem.lower() or os.path.isfile(tracks / path.name):  # noqa: PTH113
            return f"{folder}/{stem}"
    return USER_PREFIX * (is_shipped(stem.lower()) and is_own(path)) + stem


def in_own_folder(path: Path) -> bool:
    """Whether it is one folder down in the user's tracks."""
    tracks = paths.user_tracks_dir().resolve()
    return tracks in (path.parent.parent.resolve(), path.parent.resolve().parent) and path.parent.resolve() != tracks


def is_own(path: Path) -> bool:
    return in_own_folder(path) or path.parent.resolve() == paths.user_tracks_dir().resolve()


def listed_as(name: str, tracks: list[Path], loosely: bool = False) -> Path | None:
    """Which of the tracks has this name. `loosely` allows for one that was saved under a name that Windows takes."""
    if name.lower().startswith(days.PREFIX):  # not even loosely, which would make it daily_2027-01-01
        return None
    if name.lower().startswith(USER_PREFIX):
        name, tracks = name[len(USER_PREFIX) :], [track for track in tracks if track.parent != paths.LEVELS]
    named = [track for track in tracks if name.replace("\\", "/").lower() in _spellings(track)]
    if not named and loosely:
        named = [track for track in tracks if _stem(track).lower() == portable_stem(name).lower()]
    exact = (track for track in named if track.parent == paths.LEVELS or track_name(track) == name)
    return next(exact, named[0] if named else None)


def user_tracks() -> list[Path]:
    """Loose, or one folder down. Without the hidden files that some systems copy alongside."""
    folder = paths.user_tracks_dir()
    return sorted([*folder.glob(TRACK_FILES), *folder.glob(f"[!.]*/{TRACK_FILES}")], key=lambda path: path.name)


def dropped_packs() -> list[Path]:
    """Shared tracks that have been put in the user's tracks folder."""
    found = (path for path in paths.user_tracks_dir().glob("[!.]*") if path.suffix.lower() in PACK_SUFFIXES)
    return sorted(filter(os.path.isfile, found))


def stem_for(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return portable_stem("-".join(re.findall("[a-z0-9]+", plain.lower())))


def free_stem(stem: str, ignoring: Collection[Path] = ()) -> str:
    """This one, or it with a number, so that no track, and no folder among the user's, has it."""
    present = {*list_tracks(), *paths.user_tracks_dir().glob("*/")} - set(ignoring)
    taken = {folded(path.name).removesuffix(".toml") for path in present}
    return next(name for name in numbered(stem) if folded(name) not in taken)


def _spellings(path: Path) -> tuple[str, ...]:
    stem = _stem(path).lower()
    loose = path.parent in (paths.LEVELS, paths.user_tracks_dir())
    return (stem,) if loose else (stem, f"{as_text(path.parent.name).lower()}/{stem}")


def _stem(path: Path) -> str:
    return as_text(path.stem)


def as_text(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")
