"""Carry what stands on a track over to a changed line. No waypoint is lost or merged with another on the way."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.editor.editing.items import PIECE_TABLES
from game.editor.editing.measuring import course_of, rail_at, room_at
from game.editor.editing.snapping import held
from game.track.line import Floats
from game.track.schema import DecisionSpec, TrackSpec

_NARROWEST_RAIL = 6.0


def carried(old: TrackSpec, new: TrackSpec, carry: Callable[[Floats], Floats]) -> TrackSpec:
    """`new` with the things of `old`. Rails that close in push pieces and routed paths, but not hand-placed ones."""
    # All at once, because this runs on every frame of a drag.
    distances = [thing.at for table in (*PIECE_TABLES, "decisions") for thing in getattr(old, table)]
    distances += [at for decision in old.decisions for path in decision.paths for at, _ in path.waypoints]
    start, length = np.array(distances, float), course_of(new).length
    to = carry(start)
    neat = np.where(np.abs(to - start) < 0.05, start, to.round(1))
    neat = np.where((neat > length) & (to <= length + 1e-6), int(length * 10) / 10, neat)
    along, exactly = (dict(zip(distances, values.tolist(), strict=True)) for values in (neat, to.round(6)))

    def within_rails(was: float, at: float, offset: float) -> float:
        if abs(offset) > _NARROWEST_RAIL and rail_at(new, at) < abs(offset) <= rail_at(old, was):
            return held(offset, -room_at(new, at), room_at(new, at))
        return offset

    def piece(was: Any) -> Any:
        return replace(was, at=along[was.at], offset=within_rails(was.at, along[was.at], was.offset))

    def decision(was: DecisionSpec) -> DecisionSpec:
        now = along if _keeps_order(was, along) else exactly
        paths = []
        for path in was.paths:
            places = ((now[at], within_rails(at, now[at], off) if path.auto else off) for at, off in path.waypoints)
            paths.append(replace(path, waypoints=tuple(places)))
        return replace(was, at=now[was.at], paths=tuple(paths))

    pieces = {table: tuple(map(piece, getattr(old, table))) for table in PIECE_TABLES}
    return replace(new, decisions=tuple(map(decision, old.decisions)), **pieces)


def _keeps_order(decision: DecisionSpec, along: Mapping[float, float]) -> bool:
    """Rounding can put two waypoints that are close together on one spot."""
    runs = ([decision.at, *(at for at, _ in path.waypoints)] for path in decision.paths)
    return all(along[first] < along[second] for run in runs for first, second in pairwise(run) if first < second)
