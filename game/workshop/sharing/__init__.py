"""The user's shelf of tracks: sharing one as a file, installing another's, renaming and deleting."""

from game.workshop.sharing.dropped import install_dropped, packs_on_offer
from game.workshop.sharing.installing import Installed, install
from game.workshop.sharing.packing import Shared, share
from game.workshop.sharing.shelf import delete_track, new_track_path, rename_track, restore_track

__all__ = [
    "Installed",
    "Shared",
    "delete_track",
    "install",
    "install_dropped",
    "new_track_path",
    "packs_on_offer",
    "rename_track",
    "restore_track",
    "share",
]
