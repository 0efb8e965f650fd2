"""The tracks that the menus offer. One that won't load stays on the shelf, with the reason."""

from pathlib import Path

from game.errors import UserError
from game.track import DEFAULT_TRACK, Track, list_tracks, load_track


class TrackShelf:
    """A track is built when first looked at, and again if its file has changed."""

    def __init__(self) -> None:
        self._loaded: dict[Path, tuple[int, Track | UserError]] = {}

    def paths(self) -> list[Path]:
        return list_tracks()

    def index_of(self, name: str) -> int:
        return next((index for index, path in enumerate(self.paths()) if path.stem == name), 0)

    def load(self, path: Path) -> Track | UserError:
        try:
            changed = path.stat().st_mtime_ns
            if path not in self._loaded or self._loaded[path][0] != changed:
                self._loaded[path] = (changed, load_track(path))
        except UserError as error:
            self._loaded[path] = (changed, error)
        except OSError as error:
            return UserError(f"{path} can't be opened: {error.strerror}.")
        return self._loaded[path][1]

    def last_raced(self, name: str) -> Track:
        """The track of that name, or the default one if it is gone or broken."""
        track = self.load(self.paths()[self.index_of(name)])
        return track if isinstance(track, Track) else load_track(DEFAULT_TRACK)
