"""The tracks that the menus offer. One that won't load is still listed, with the reason."""

from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from game.errors import UserError
from game.paths import LEVELS
from game.storage.records import Ride
from game.storage.rides import ride_in
from game.track import DEFAULT_TRACK, Track, list_tracks, load_track, track_name
from game.track.names import circuit_of, dropped_packs
from game.view.background import in_background

TRACKS_KEPT = 12


class TrackLibrary:
    """A track is read when first looked at, and again if its file has changed."""

    def __init__(self) -> None:
        self._built = lru_cache(TRACKS_KEPT)(lambda path, _: _build(path))
        self._rides = lru_cache(None)(lambda path, _: ride_in(path))
        self._tried: set[tuple[Path, int | None]] = set()

    def take_dropped(self) -> list[str]:
        """Installs what has been put in the tracks folder, and returns what to tell. Each is tried only once."""
        told = []
        for file in dropped_packs():
            if (version := (file, _changed_at(file))) not in self._tried:
                from game.workshop.sharing import install_dropped  # seldom needed, and start-up time counts

                told += install_dropped(file)
                self._tried |= {version} if file.exists() else set()
        return told

    def paths(self) -> list[Path]:
        return list_tracks()

    def places(self) -> list[Path]:
        """Those that have a card. A reverse shares its circuit's."""
        return [path for path in self.paths() if path.parent != LEVELS or not circuit_of(path.stem)]

    def place_of(self, name: str) -> int:
        name = circuit_of(name) or name
        return next((index for index, path in enumerate(self.places()) if track_name(path) == name), 0)

    def _path_of(self, name: str) -> Path:
        listed = self.paths()
        return next((path for path in listed if track_name(path) == name), listed[0])

    def load(self, path: Path) -> Track | UserError:
        return self._built(path, _changed_at(path))

    def lend_assets(self, track: Track) -> None:
        """A replay holds its track without the props and music. They are used if that track is here."""
        if track.spec.music or any(piece.kind == "model" for piece in track.spec.scenery):
            here = self.load(self._path_of(track.name))
            if isinstance(here, Track) and (here.spec.scenery, here.spec.music) == (
                track.spec.scenery,
                track.spec.music,
            ):
                track.folder = here.folder

    def read_round(self, index: int) -> None:
        """Load, in the background, the tracks that a list open at this one will soon show."""
        places = self.places()
        for step in (0, 1, -1, 2, -2):
            in_background(partial(self.load, places[(index + step) % len(places)]))

    def ride(self, path: Path) -> Ride | None:
        """Far cheaper than building the track."""
        return self._rides(path, _changed_at(path))

    def rides_named(self, name: str) -> Iterator[Ride]:
        return filter(None, (self.ride(path) for path in self.paths() if track_name(path) == name))

    def title_of(self, name: str) -> str:
        return next((ride.title for ride in self.rides_named(name)), name)

    def last_raced(self, name: str) -> Track:
        """The track of that name, or the default one if it is gone or broken."""
        track = self.load(self._path_of(name))
        return track if isinstance(track, Track) else load_track(DEFAULT_TRACK)


def _build(path: Path) -> Track | UserError:
    try:
        return load_track(path)
    except UserError as error:
        return error


def _changed_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except (OSError, ValueError):
        return None
