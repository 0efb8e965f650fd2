"""The lists of tracks: those to open, those to install and those that were deleted. None is built."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import paths
from game.editor.actions import Choice
from game.editor.dialogs.file_list import FileList, Row
from game.errors import UserError
from game.screens.shell import Reply, Shell
from game.text import tr
from game.track import list_tracks, track_name
from game.track.files import read_spec
from game.track.names import PACK_SUFFIX
from game.workshop.sharing import deleted_tracks, packs_on_offer

Act = Callable[[Path], object]


class TrackList(FileList):
    name = "editor tracks"

    def __init__(self, shell: Shell, open_it: Act, rename: Act, delete: Act, choose: Callable[[Choice], None]) -> None:
        def describe(path: Path) -> Row:
            shipped, (title, sound) = path.parent == paths.LEVELS, title_of(path)
            tip = tr("One of the game's: it opens as a copy.") if shipped else tr("One of yours.")
            tip = tip if sound else tr("Its file has a mistake. Choose it to see where.")
            entry = title, partial(open_it, path), tip
            # Titles needn't differ, so each row says whose it is, and its name.
            if shipped:
                return Row(entry, tr("The game's"), track_name(path))
            renaming = tr("Rename"), partial(rename, path), tr("Its records and ghosts are kept.")
            deleting = tr("Delete"), partial(delete, path), tr("Restore brings it back.")
            return Row(entry, tr("Yours"), track_name(path), (renaming, deleting))

        others = [
            (tr("Install"), partial(choose, "install"), tr("Add a track that somebody has shared.")),
            (tr("Restore"), partial(choose, "restore"), tr("Bring back a track that you deleted.")),
        ]
        files = sorted(list_tracks(), key=lambda path: path.parent == paths.LEVELS)
        super().__init__(shell, tr("Open a track"), files, describe, others=others)


class InstallList(FileList):
    name = "editor install"

    def __init__(self, shell: Shell, install: Act, type_a_path: Reply) -> None:
        def describe(file: Path) -> Row:
            entry = file.stem, partial(install, file), tr("It is added to your tracks. None is replaced.")
            return Row(entry, file.name, str(file.parent))

        none = tr(
            "No {suffix} file was found in Downloads, on the Desktop or among those you shared.", suffix=PACK_SUFFIX
        )
        typing = tr("Type a path"), type_a_path, tr("For a file that is somewhere else.")
        super().__init__(shell, tr("Install a track"), packs_on_offer(), describe, if_none=none, others=[typing])


class DeletedList(FileList):
    name = "editor deleted"

    def __init__(self, shell: Shell, restore: Act) -> None:
        def describe(path: Path) -> Row:
            entry = title_of(path)[0], partial(restore, path.parent), tr("Bring it back among your tracks.")
            return Row(entry, path.name, str(path.parent))

        none = tr("No track has been deleted.")
        super().__init__(shell, tr("Deleted tracks"), deleted_tracks(), describe, if_none=none)


def title_of(path: Path) -> tuple[str, bool]:
    """And whether the file could be read."""
    with contextlib.suppress(UserError):
        return read_spec(path).title or track_name(path), True
    return track_name(path), False
