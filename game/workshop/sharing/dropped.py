"""Shared tracks that are lying about: in the tracks folder, where they install themselves, or waiting to be chosen."""

import contextlib
from pathlib import Path

import platformdirs

from game import paths
from game.errors import UserError
from game.output import rename
from game.track.names import PACK_SUFFIX, dropped_packs
from game.track.stems import numbered
from game.workshop.sharing.installing import install
from game.workshop.sharing.packing import shared_dir

_MOST_OFFERED = 200


def install_dropped(file: Path) -> list[str]:
    """Returns what to tell the player. The file is then moved aside, or a track that is deleted would come back."""
    try:
        installed = install(file)
    except UserError as error:
        return [str(error)]
    aside = paths.user_data_dir() / "installed"
    with contextlib.suppress(OSError):  # if it stays, it is found to be installed already
        aside.mkdir(exist_ok=True)
        places = (aside / f"{stem}{file.suffix}" for stem in numbered(file.stem))
        rename(file, next(place for place in places if not place.exists()))
    return [installed.message, *installed.notices]


def packs_on_offer() -> list[Path]:
    """Newest first."""
    folders = (platformdirs.user_downloads_path(), platformdirs.user_desktop_path(), shared_dir())
    found = set(dropped_packs())
    for folder in folders:
        with contextlib.suppress(OSError):
            found |= {path for path in folder.glob("[!.]*") if PACK_SUFFIX in map(str.lower, path.suffixes[-2:])}
    times = {}
    for path in found:
        with contextlib.suppress(OSError):
            if path.is_file():
                times[path] = path.stat().st_mtime
    return sorted(times, key=lambda path: (-times[path], path))[:_MOST_OFFERED]
