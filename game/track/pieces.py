"""Adding pieces of any kind to a track's lists."""

from collections.abc import Iterable
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace

from game.track.schema import PLACED, TrackSpec

_HINTS = get_type_hints(TrackSpec)
_TABLES = {get_args(_HINTS[table])[0]: table for table in PLACED}


def with_pieces(spec: TrackSpec, pieces: Iterable[Any]) -> TrackSpec:
    """They follow those that it has, in order along the track."""
    tables = {table: list(getattr(spec, table)) for table in PLACED}
    for piece in sorted(pieces, key=lambda piece: piece.at):
        tables[_TABLES[type(piece)]].append(piece)
    return replace(spec, **{table: tuple(rows) for table, rows in tables.items()})
