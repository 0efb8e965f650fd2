"""Where each thing stands in the scene, and where it is taken hold of."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from game.editor.editing.items import BY_PROGRESS, PIECE_TABLES, Ref, item, place_of, points_of
from game.editor.editing.measuring import on_line
from game.editor.editing.sketch import Sketch
from game.editor.editing.stretches import length_of
from game.track import Track
from game.track.ground import distance_after
from game.track.line import Floats
from game.track.schema import TrackSpec
from game.track.way import Way
from game.view.marks import ground_points

LAND_BESIDE = 10.0  # metres beyond the rail, where a stretch of land is marked
_NUMBER_BESIDE = 17.0  # layout units
_MOST_GRIPPED = 3


def deck_points(way: Way, distances: ArrayLike, offsets: ArrayLike) -> Floats:
    """As `ground_points`, but level with the lips over a gap, and with the rail's foot beyond it."""
    along, across = np.broadcast_arrays(np.asarray(distances, float), np.asarray(offsets, float))
    points = ground_points(way, along, across)
    if (np.abs(across) > (rails := np.interp(along, way.line.distances, way.line.half_widths)) + 1).any():
        points[..., 2] = ground_points(way, along, across.clip(-rails, rails))[..., 2]
    heights, along, across = points.reshape(-1, 3)[:, 2], along.ravel(), across.ravel()
    for gap in {*way.own_gaps, *way.owner_of(-1.0).own_gaps}:
        for index in np.flatnonzero((gap.start < along) & (along < gap.end)).tolist():
            heights[index] = way.deck(along.item(index), across.item(index))
    return points


def way_of(spec: TrackSpec, track: Track, ref: Ref) -> Way:
    """That a piece or a path is on."""
    if not track.branches or ref.kind == "decision" or ref.shapes_a_line:
        return track
    return track.way_named(item(spec, ref.its_path if ref.on_a_path else ref).branch)


def progress_on(way: Way, table: str, piece: Any) -> float:
    """Its length as main-line distance, on a way that is built already."""
    length = length_of(piece)
    if table in BY_PROGRESS or not (way.number and length):
        return length
    return distance_after(way.line, piece.at, length) - way.line.distances.item(way.line.row_at(piece.at))


def sides_of(way: Way, table: str, section: Any, at: float) -> list[float]:
    """The offsets at which an edge or some land is marked."""
    line = way.owner_of(at).line
    out = line.half_widths.item(line.row_at(way.on_the_lap(at))) + LAND_BESIDE * (table == "land")
    return [sign * out for sign, side in ((-1, "left"), (1, "right")) if section.side in (side, "both")]


def handle_points(spec: TrackSpec, track: Track | None, refs: Sequence[Ref]) -> Floats:
    """What has a length is held by its middle, and by a grip at each end."""
    points = np.zeros((len(refs), 3))
    on_ways: dict[Way, list[tuple[float, ...]]] = {}
    for index, ref in enumerate(refs):
        if ref.kind == "junction":
            points[index] = on_line(spec, [place_of(spec, ref)[0]])
        elif ref.shapes_a_line:
            some = points_of(spec, ref)
            point = item(spec, some[len(some) // 2])
            points[index] = point.x, point.y, point.z
        elif track is not None and ref.table == "decisions":
            on_ways.setdefault(way_of(spec, track, ref), []).append((index, *place_of(spec, ref), 0.0))
        elif track is not None:
            way, share = way_of(spec, track, ref), ref.waypoint if ref.kind == "grip" else 0.5
            on_ways.setdefault(way, []).append((index, *_held_at(way, ref.table, item(spec, ref), share)))
    return _stood(points, on_ways)


@lru_cache(maxsize=3)
def piece_points(track: Track) -> dict[str, Floats]:
    """The handles of every piece, by table. Quicker than `handle_points`, as a drag needs them in every frame."""
    on_ways: dict[Way, list[tuple[float, ...]]] = {}
    pieces = _every_piece(track)
    points, unmoved = np.zeros((len(pieces), 3)), [False] * len(pieces)
    if isinstance(track, Sketch) and (like := track.like) is not None and len(was := _every_piece(like)) == len(pieces):
        points = np.vstack(list(piece_points(like).values()))
        same = {way.number for way in track.ways if way.ground is like.way(way.number).ground}
        for index, (new, old) in enumerate(zip(pieces, was, strict=True)):
            number = track.way_named(new[1].branch).number
            unmoved[index] = number in track.borrowed or (number in same and new == old)
    for index, (table, piece) in enumerate(pieces):
        if not unmoved[index]:
            way = track.way_named(piece.branch)
            on_ways.setdefault(way, []).append((index, *_held_at(way, table, piece, 0.5)))
    ends = np.cumsum([len(getattr(track.spec, table)) for table in PIECE_TABLES])
    return dict(zip(PIECE_TABLES, np.split(_stood(points, on_ways), ends), strict=False))


def grips_of(spec: TrackSpec, refs: Sequence[Ref] | frozenset[Ref]) -> list[Ref]:
    """The ends of a few selected pieces."""
    pieces = [ref for ref in refs if ref.kind == "piece"] if len(refs) <= _MOST_GRIPPED else []
    return [ref.end(far) for ref in sorted(pieces) if length_of(item(spec, ref)) for far in (False, True)]


def number_points(spec: TrackSpec, track: Track, scale: float) -> Floats:
    """Each decision point's number stands clear of the track, where no waypoint can be."""
    distances = [decision.at for decision in spec.decisions]
    return deck_points(track, distances, [-track.half_width(at) - _NUMBER_BESIDE * scale for at in distances])


def name_points(track: Track, scale: float) -> Floats:
    """Each branch's name stands on its far side from the main line."""
    middles = ((branch, (branch.leaves + branch.joins) / 2) for branch in track.branches)
    places = [way.point(at, way.side * (way.half_width(at) + 2 * _NUMBER_BESIDE * scale)) for way, at in middles]
    return np.reshape(places, (-1, 3))


def _every_piece(track: Track) -> list[tuple[str, Any]]:
    return [(table, piece) for table in PIECE_TABLES for piece in getattr(track.spec, table)]


def _held_at(way: Way, table: str, piece: Any, share: float) -> tuple[float, float, float]:
    """A distance, an offset and a height."""
    if table in ("obstacles", "pickups", "scenery"):
        return piece.at, piece.offset, getattr(piece, "height", 0.0)
    at = piece.at + progress_on(way, table, piece) * share
    return at, sides_of(way, table, piece, at)[-1] if hasattr(piece, "side") else getattr(piece, "offset", 0.0), 0.0


def _stood(points: Floats, on_ways: dict[Way, list[tuple[float, ...]]]) -> Floats:
    for way, places in on_ways.items():
        indices, distances, offsets, heights = np.array(places).T
        points[indices.astype(int)] = deck_points(way, distances, offsets) + heights[:, None] * (0, 0, 1)
    return points
