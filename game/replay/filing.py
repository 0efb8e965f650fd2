"""Renaming, deleting and exporting a recording. None of them ever replaces another file."""

import os
import re
import shutil
from pathlib import Path

import platformdirs

from game.errors import UserError, about
from game.log import log
from game.mode_kinds import MODES
from game.output import rename, whole_file
from game.paths import deleted_dir, user_data_dir
from game.replay.folders import is_named_by_the_game, make_folder, unused_path
from game.replay.format import SUFFIX, load_summary
from game.text import tr
from game.track.stems import folded, portable_stem

LONGEST_NAME = 40


def exports_dir() -> Path:
    """Among the player's documents, because the data folder is hidden on most systems."""
    if os.environ.get("ELFZERO_HOME"):
        return user_data_dir() / "exports"
    return Path(platformdirs.user_documents_dir()) / "elF-Zero"


def why_not_name(path: Path, name: str) -> str | None:
    if not name.strip() or len(name) > LONGEST_NAME:
        return tr("A name has from 1 to {count} characters.", count=LONGEST_NAME)
    wanted = _renamed(path, name)
    others = (folded(other.name) for other in path.parent.glob("*") if other.name != path.name)
    if folded(wanted.name) in others or (is_named_by_the_game(wanted) and wanted != path):
        return tr("That name is taken.")
    return None


def rename_recording(path: Path, name: str) -> Path:
    """What no file's name can hold becomes an underscore."""
    if reason := why_not_name(path, name):
        raise UserError(reason)
    return _move(path, _renamed(path, name))


def delete_recording(path: Path) -> Path:
    """Returns where it is kept."""
    make_folder(deleted_dir())
    return _move(path, unused_path(deleted_dir(), path.stem))


def export_recording(path: Path) -> Path:
    """Returns the copy."""
    make_folder(exports_dir())
    try:
        copy = unused_path(exports_dir(), portable_stem(_export_name(path)))
        with path.open("rb") as original, whole_file(copy) as file:
            shutil.copyfileobj(original, file)
    except OSError as error:
        raise UserError(about(path, tr("can't be exported: {reason}.", reason=error.strerror))) from error
    log.info("exported: %s", copy)
    return copy


def _export_name(path: Path) -> str:
    """Whose it is comes first, as a friend's Ghost row shows only the start of a name."""
    try:
        replay = load_summary(path)
    except UserError:
        return path.stem
    rider, mode = replay.riders[replay.player].name, MODES.get(replay.setup.mode, MODES["race"])
    whose = path.stem if not is_named_by_the_game(path) else "" if rider == "You" else rider
    time = "" if replay.time is None else "{:.0f}m{:06.3f}s".format(*divmod(replay.time, 60))
    return " - ".join(filter(None, (whose, replay.track.title or replay.track_name, mode.label(), time)))


def _renamed(path: Path, name: str) -> Path:
    bare = re.sub(rf"(?<=\S){re.escape(SUFFIX)}$", "", name.strip(), flags=re.IGNORECASE)
    return path.with_name(portable_stem(bare) + SUFFIX)


def _move(path: Path, target: Path) -> Path:
    try:
        rename(path, target)
    except OSError as error:
        raise UserError(about(path, tr("can't be moved: {reason}.", reason=error.strerror))) from error
    log.info("moved: %s to %s", path, target)
    return target
