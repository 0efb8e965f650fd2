"""Checks of the centre line."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.track import Track
from game.track.line import MAX_GRADE
from game.track.misfits import steep_slopes, tight_bends
from game.track.schema import TrackSpec
from game.workshop.overlaps import LEAST_GAP, LEAST_HEADROOM, Overlap, piled_up_at
from game.workshop.problems import Problem, line_place


def undrawable(spec: TrackSpec) -> Iterator[Problem]:
    points = [*spec.line, *spec.line[: spec.shape == "circuit"]]
    for index, (point, following) in enumerate(pairwise(points)):
        if math.hypot(point.x - following.x, point.y - following.y) < 1:
            last = index == len(spec.line) - 1
            mend = "Remove it: a circuit closes by itself." if last else "Remove one of them."
            yield Problem("error", ("line", index), None, 0.0, "This point is within a metre of the next.", mend)


def bends_and_slopes(track: Track) -> Iterator[Problem]:
    line = track.line
    for row in tight_bends(line):
        distance, width = float(line.distances[row]), 2 * line.half_widths[row]
        cause = (
            f"The bend is too tight for the track's width: its radius is {1 / abs(line.curvature[row]):.1f} m, "
            f"and {width:.0f} m of width needs over {width / 2 + 1:.1f} m."
        )
        mend = "Move the points there further apart, or narrow the track."
        yield Problem("error", line_place(track, distance), distance, 0.0, cause, mend)
    for row, grade in steep_slopes(line):
        distance = float(line.distances[row])
        cause = f"The slope is {grade:.0%}, and the limit is {MAX_GRADE:.0%}."
        mend = "Bring the heights (z) of the points there closer together."
        yield Problem("error", line_place(track, distance), distance, 0.0, cause, mend)


def pile_ups(track: Track) -> Iterator[Problem]:
    if (distance := piled_up_at(track)) is not None:
        cause = "The track passes this spot some ten times or more, which is too many to check."
        yield Problem("error", line_place(track, distance), distance, 0.0, cause, "Give one lap, and set `laps`.")


def clearances(track: Track, meetings: list[Overlap]) -> Iterator[Problem]:
    for meeting in meetings:
        other = _stretch(track, meeting.lower)
        if not meeting.crosses:
            cause = (
                f"{_stretch(track, meeting.upper, 'The track').capitalize()} is {math.floor(meeting.gap * 10) / 10} m "
                f"from {other}, rail to rail, and needs {LEAST_GAP:.0f} m."
            )
            mend = f"Move them {math.ceil(LEAST_GAP - meeting.gap)} m further apart."
        elif meeting.headroom < LEAST_HEADROOM - 0.05:
            cause = (
                f"{_stretch(track, meeting.upper, 'The track').capitalize()} overlaps {other} "
                f"with {max(meeting.headroom, 0):.1f} m between the decks, and a bridge needs {LEAST_HEADROOM:.0f} m."
            )
            mend = f"Raise this one (z) by {math.ceil(LEAST_HEADROOM - meeting.headroom)} m there, or move them apart."
        else:
            continue
        yield Problem("error", line_place(track, meeting.upper), meeting.upper, 0.0, cause, mend)


def _stretch(track: Track, distance: float, name: str = "") -> str:
    if distance < 0:
        return "the straight run-in behind the start"
    if distance > track.length:
        return "the straight run-out past the finish"
    return name or f"the stretch at {distance:.0f} m"
