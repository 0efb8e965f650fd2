"""Which of the stored tables belong to a track as it is now, and which are earlier."""

from collections.abc import Sequence
from pathlib import Path

from game.errors import UserError
from game.storage.records import Ride, Table, ride_of
from game.track import list_tracks, track_name
from game.track.files import read_spec


def track_files(tables: Sequence[Table]) -> list[Path]:
    """The tracks in the menu, and then those that were raced from elsewhere."""
    return list(dict.fromkeys([*list_tracks(), *(file for table in tables if (file := table.track_file))]))


def ride_in(path: Path) -> Ride | None:
    """None for a track that is gone or broken."""
    try:
        return ride_of(read_spec(path), track_name(path)) if path.is_file() else None
    except (UserError, OSError):
        return None


def with_earlier_rides(present: Sequence[Ride], tables: Sequence[Table]) -> list[Ride]:
    """Each ride, followed by its track's earlier ones, the last raced first. Those of no track at all come last."""
    current = {(key, ride.riding) for ride in present for key in ride.hashes}
    by_shape = {key: number for number, ride in enumerate(present) for key in ride.hashes}
    by_title = {ride.title: number for number, ride in enumerate(present)}
    earlier: dict[tuple[str, int], tuple[int, Ride]] = {}
    for table in reversed(tables):
        if (key := (table.ride_hash, table.riding)) not in current:
            after = by_shape.get(table.ride_hash, by_title.get(table.track, len(present)))
            earlier.setdefault(key, (after, Ride(table.track, (table.ride_hash,), table.riding)))
    return [ride for _, ride in sorted([*enumerate(present), *earlier.values()], key=lambda entry: entry[0])]
