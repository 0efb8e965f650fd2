"""Cut a day's recording into its runs and the lifts between them."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely

from game.track.line import Floats
from game.workshop.outlines.outline import MAX_LINES, Kind, refuse_too_many
from game.workshop.outlines.piece import LEAST_DROP, Piece

_LEAP = 8  # times the usual leg
_BACK_AT_THE_START = 0.15  # of the leap
_MUCH_OF_A_RUN = 0.25
# A lift gains most of its height along a few long, straight, steep spans.
_OFF_THE_CABLE, _SHORTEST_SPAN, _MOST_SPANS, _LEAST_GRADE, _MOST_OF_THE_GAIN = 12.0, 150.0, 6, 0.08, 0.7
_POINTS_JUDGED = 300


def cut_at_restarts(piece: Piece) -> Iterator[Piece]:
    """A recording that was paused on the way back leaps from the end of one run to the start of the next."""
    legs = piece.legs
    leaps = legs > _LEAP * np.median(legs[legs > 0])
    ridden = np.concatenate([[0.0], np.cumsum(np.where(leaps, 0.0, legs))])
    first = 0
    for last in np.flatnonzero(leaps).tolist():
        back = math.dist(piece.ground[last + 1], piece.ground[first]) < _BACK_AT_THE_START * legs[last]
        between_runs = min(ridden[last] - ridden[first], 2 * (ridden[-1] - ridden[last])) > 0.9 * legs[last]
        if not (back and between_runs and legs[last] > _MUCH_OF_A_RUN * (ridden[last] - ridden[first])):
            continue
        # One long leg among short ones may be a drawn straight, but not if the line then comes to the same end again.
        later = piece.ground[last + 1 :: len(legs) // _POINTS_JUDGED + 1]
        if np.linalg.norm(later - piece.ground[last], axis=1).min() < _BACK_AT_THE_START * legs[last]:
            yield piece.part(first, last)
            first = last + 1
    yield piece.part(first, len(legs)) if first else piece


def cut_at_lifts(pieces: list[Piece]) -> list[Piece]:
    """Unchanged unless there is a lift, and a run down to go with it."""
    cut: list[Piece] = []
    for piece in pieces:
        cut += [piece] if piece.kind in (Kind.LIFT, Kind.AREA) else _runs_and_lifts(piece)
        refuse_too_many(0, len(cut))
    return cut if any(piece.kind is not Kind.LIFT and piece.descends for piece in cut) else pieces


def _runs_and_lifts(piece: Piece) -> list[Piece]:
    if piece.heights is None:
        return [piece]
    climbs = _climbs(piece.heights)
    if len(climbs) > MAX_LINES or not any(_is_lift(piece.plan[a : b + 1], piece.heights[a : b + 1]) for a, b in climbs):
        return [piece]
    # Where there is one lift, a climb that winds is a funicular or a bus.
    bounds = pairwise([0, *(index for climb in climbs for index in climb), len(piece.points) - 1])
    return [piece.part(a, b, Kind.LIFT if number % 2 else None) for number, (a, b) in enumerate(bounds) if b > a]


def _climbs(heights: Floats) -> list[tuple[int, int]]:
    """The foot and the top of each climb, passing over small ups and downs."""
    climbs, values = [], heights.tolist()
    foot, top = 0, None
    for index, height in enumerate(values):
        if top is None:
            if height < values[foot]:
                foot = index
            elif height - values[foot] >= LEAST_DROP:
                top = index
        elif height >= values[top]:
            top = index
        elif values[top] - height >= LEAST_DROP:
            climbs.append((foot, top))
            foot, top = index, None
    return climbs if top is None else [*climbs, (foot, top)]


def _is_lift(plan: Floats, heights: Floats) -> bool:
    judged = np.unique(np.linspace(0, len(plan) - 1, _POINTS_JUDGED).round().astype(int))
    way = shapely.LineString(np.column_stack([plan, heights])[judged]).simplify(_OFF_THE_CABLE, preserve_topology=False)
    steps = np.diff(shapely.get_coordinates(way, include_z=True), axis=0)
    spans, gains = np.hypot(*steps[:, :2].T), steps[:, 2]
    cable = (spans >= _SHORTEST_SPAN) & (gains >= np.maximum(_LEAST_GRADE * spans, gains.sum() / _MOST_SPANS))
    return bool(gains[cable].sum() >= _MOST_OF_THE_GAIN * gains.sum())
