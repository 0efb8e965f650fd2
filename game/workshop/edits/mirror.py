"""The track as it is in a mirror: every left becomes a right."""

from typing import Any

from msgspec.structs import replace

from game.track.hazard_kinds import USUAL
from game.track.schema import PLACED, ControlPoint, DecisionSpec, HazardSpec, TrackSpec

_EDGE_OF_THE_MAP = 10_000.0
_OTHER_SIDE: dict[str, Any] = {"left": "right", "right": "left"}


def mirrored(spec: TrackSpec) -> TrackSpec:
    """East and west change places about the start, which stays where it is if the map has room."""

    def flipped(line: tuple[ControlPoint, ...]) -> tuple[ControlPoint, ...]:
        return tuple(replace(point, x=round(2 * axis - point.x, 6) if axis else 0.0 - point.x) for point in line)

    every = [point.x for line in (spec.line, *(branch.line for branch in spec.branches)) for point in line]
    axis = spec.line[0].x if max(abs(2 * spec.line[0].x - x) for x in every) <= _EDGE_OF_THE_MAP else 0.0
    tables = {
        table: tuple(_turned_over(on_the_other_side(piece)) for piece in getattr(spec, table)) for table in PLACED
    }
    return replace(
        spec,
        line=flipped(spec.line),
        branches=tuple(replace(branch, line=flipped(branch.line)) for branch in spec.branches),
        decisions=tuple(map(_mirrored_paths, spec.decisions)),
        dressing=spec.dressing if (sun := spec.dressing.sun) is None else replace(spec.dressing, sun=0.0 - sun),
        **tables,
    )


def on_the_other_side(piece: Any) -> Any:
    """With its offset, its side and the way that it crosses the track changed over."""
    if hasattr(piece, "offset"):
        piece = replace(piece, offset=0.0 - piece.offset)
    if hasattr(piece, "side"):
        piece = replace(piece, side=_OTHER_SIDE.get(piece.side, piece.side))
    if isinstance(piece, HazardSpec):
        usual, *_ = directions = USUAL[piece.kind].directions
        if other := _OTHER_SIDE.get(piece.direction if piece.direction in directions else usual):
            piece = replace(piece, direction="usual" if other == usual else other)
    return piece


def _turned_over(piece: Any) -> Any:
    return replace(piece, turn=0.0 - piece.turn) if hasattr(piece, "turn") else piece


def _mirrored_paths(decision: DecisionSpec) -> DecisionSpec:
    paths = (replace(path, waypoints=tuple((at, 0.0 - off) for at, off in path.waypoints)) for path in decision.paths)
    return replace(decision, paths=tuple(paths))
