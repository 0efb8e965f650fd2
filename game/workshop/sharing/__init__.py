"""The user's shelf of tracks: sharing one as a file, installing another's, renaming and deleting."""

from game.track.names import is_own
from game.workshop.sharing.dropped import install_dropped, packs_on_offer
from game.workshop.sharing.installing import Installed, install
from game.workshop.sharing.packing import Shared, share
from game.workshop.sharing.shelf import delete_track, deleted_tracks, new_track_path, rename_track, restore_track

__all__ = [
    "Installed",
    "Shared",
    "delete_track",
    "deleted_tracks",
    "install",
    "install_dropped",
    "is_own",
    "new_track_path",
    "packs_on_offer",
    "rename_track",
    "restore_track",
    "share",
]
