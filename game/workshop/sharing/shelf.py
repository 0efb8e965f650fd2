"""Placing, renaming and deleting the user's tracks, with what belongs to each."""

import contextlib
import glob
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from game import paths
from game.errors import UserError, about
from game.log import log
from game.output import rename
from game.text import tr
from game.track.assets import assets_of
from game.track.assets.sources import Folder
from game.track.files import read_spec
from game.track.names import TRACK_FILES, free_stem, in_own_folder, stem_for, track_name, user_tracks
from game.track.own_cups import own_cups
from game.track.schema import LONGEST_TITLE, TrackSpec
from game.track.stems import folded, numbered
from game.workshop.sharing.installing import make_folder
from game.workshop.sharing.pack import MAX_BYTES


def new_track_path(spec: TrackSpec, folder: Path | None) -> Path:
    """A free place among the user's tracks, from which it has the assets that it has in `folder`."""
    tracks, stem = paths.user_tracks_dir().resolve(), free_stem(stem_for(spec.title))
    names = assets_of(spec, folder).files
    if folder is None or not names or folder.resolve() == tracks:
        return tracks / f"{stem}.toml"
    make_folder(tracks / stem, {name: Folder(folder).head(name, MAX_BYTES) for name in names})
    return tracks / stem / f"{stem}.toml"


def rename_track(path: Path, title: str) -> Path:
    """Its title, and to suit it the names of its file, its backups and its own folder. Records and cups follow it."""
    from game.workshop.cup_files import follow_rename  # these are slow to load, and installing doesn't need them
    from game.workshop.document import TrackDocument

    path, title = _listed(path), " ".join(title.split())
    if not 0 < len(title) <= LONGEST_TITLE:
        raise UserError(tr("A track's name has from 1 to {count} characters.", count=LONGEST_TITLE))
    document, alone = TrackDocument.open(path), _alone(path)
    document.save(replace(document.spec, title=title))
    stem = free_stem(stem_for(title), ignoring=[path, path.parent] if alone else [path])
    renamed = path.with_name(f"{stem}.toml")
    moves = {file: file.with_name(renamed.name + file.name[len(path.name) :]) for file in _backups(path)}
    moves = {path: renamed, **{old: new for old, new in moves.items() if not new.exists()}}
    if alone:
        moves[path.parent] = path.parent.with_name(stem)
        renamed = moves[path.parent] / renamed.name
    cups, name = own_cups(), track_name(path)
    _move(moves, path)
    follow_rename(cups, name, track_name(renamed))
    log.info("renamed: %s", renamed)
    return renamed.resolve()


def delete_track(path: Path) -> Path:
    """Moves it, with its backups and the assets that no other track names, to a new folder, which is returned."""
    path, deleted = _listed(path), paths.deleted_dir()
    kept = next(deleted / name for name in numbered(path.stem) if not (deleted / name).exists())
    if _alone(path):
        _move({path.parent: kept}, path)
    else:
        named, others = _assets(path) or set(), [_assets(other) for other in _neighbours(path)]
        # A track that can't be read may name any of them.
        shared = named if None in others else named & set().union(*filter(None, others))
        with contextlib.suppress(OSError):  # copies, so that it is whole wherever it is restored
            for file in shared:
                copy = kept / file.relative_to(path.parent)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
        files = [path, *_backups(path), *(named - shared)]
        _move({file: kept / file.relative_to(path.parent) for file in files}, path)
        _remove_emptied({folder for file in files for folder in file.parents})
    with contextlib.suppress(OSError):
        os.utime(kept)  # which orders the deleted tracks
    log.info("deleted: %s, kept in %s", path, kept)
    return kept


def deleted_tracks() -> list[Path]:
    """The file of each, latest first."""
    return sorted(paths.deleted_dir().glob(f"*/{TRACK_FILES}"), key=lambda path: -path.parent.stat().st_mtime)


def restore_track(kept: Path) -> Path:
    """Takes what `delete_track` returned. The track comes back in a folder of its own."""
    path = min(kept.glob(TRACK_FILES), default=None)
    if path is None:
        raise UserError(about(kept, tr("there is no deleted track here.")))
    stem = free_stem(path.stem)
    restored = paths.user_tracks_dir() / stem / f"{stem}.toml"
    _move({path: kept / restored.name, kept: restored.parent}, path)
    log.info("restored: %s", restored)
    return restored.resolve()


def _listed(path: Path) -> Path:
    """As the list of the user's tracks spells it."""
    found = next((own for own in user_tracks() if own.resolve() == path.resolve()), None)
    if found is None:
        raise UserError(about(path, tr("only a track in your own tracks folder can be renamed or deleted.")))
    return found


def _neighbours(path: Path) -> list[Path]:
    """The tracks that could name the same files."""
    others = (other for other in user_tracks() if other != path)
    return [other for other in others if other.parent in path.parents or path.parent in other.parents]


def _alone(path: Path) -> bool:
    """Whether it has a folder of its name to itself, which no loose track reaches into."""
    if not in_own_folder(path) or folded(path.parent.name) != folded(path.stem):
        return False
    return not any(
        other.parent == path.parent or any(path.parent in file.parents for file in _assets(other) or ())
        for other in _neighbours(path)
    )


def _assets(path: Path) -> set[Path] | None:
    try:
        return {path.parent / name for name in assets_of(read_spec(path), path.parent).files}
    except UserError:
        return None


def _remove_emptied(folders: set[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        if paths.user_tracks_dir() in folder.parents:
            with contextlib.suppress(OSError):
                folder.rmdir()


def _backups(path: Path) -> Iterator[Path]:
    found = path.parent.glob(f"{glob.escape(path.name)}.*")
    return (file for file in found if re.fullmatch(r"(\.\d+)?\.bak", file.name[len(path.name) :]))


def _move(moves: Mapping[Path, Path], track: Path) -> None:
    """All of them, in order, or none."""
    done: list[tuple[Path, Path]] = []
    try:
        for old, new in moves.items():
            if old != new:
                new.parent.mkdir(parents=True, exist_ok=True)
                rename(old, new)
                done.append((old, new))
    except OSError as error:
        for old, new in reversed(done):
            with contextlib.suppress(OSError):
                rename(new, old)
        raise UserError(about(track, tr("can't be moved: {reason}.", reason=error.strerror))) from error
