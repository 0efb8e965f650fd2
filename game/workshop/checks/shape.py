"""Checks of the centre line."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.text import Phrase, tr
from game.track import Track, Way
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
            mend = tr("Remove it: a circuit closes by itself.") if last else tr("Remove one of them.")
            yield Problem("error", ("line", index), None, 0.0, tr("This point is within a metre of the next."), mend)


def bends_and_slopes(track: Track, way: Way) -> Iterator[Problem]:
    line = way.line
    for row in tight_bends(line):
        distance, width = float(line.distances[row]), 2 * line.half_widths[row]
        cause = tr(
            "The bend is too tight for the track's width: its radius is {radius:.1f} m, "
            "and {width:.0f} m of width needs over {least:.1f} m.",
            radius=1 / abs(line.curvature[row]),
            width=width,
            least=width / 2 + 1,
        )
        mend = tr("Move the points there further apart, or narrow the track.")
        yield Problem("error", line_place(track, distance, way.number), distance, 0.0, cause, mend, way=way.number)
    for row, grade in steep_slopes(line):
        distance = float(line.distances[row])
        cause = tr("The slope is {grade:.0%}, and the limit is {limit:.0%}.", grade=grade, limit=MAX_GRADE)
        mend = tr("Bring the heights (z) of the points there closer together.")
        yield Problem("error", line_place(track, distance, way.number), distance, 0.0, cause, mend, way=way.number)


def pile_ups(track: Track) -> Iterator[Problem]:
    if (distance := piled_up_at(track)) is not None:
        cause = tr("The track passes this spot some ten times or more, which is too many to check.")
        yield Problem("error", line_place(track, distance), distance, 0.0, cause, tr("Give one lap, and set `laps`."))


def clearances(track: Track, meetings: list[Overlap]) -> Iterator[Problem]:
    for meeting in meetings:
        one, other = (
            _stretch_names(track, meeting.upper, meeting.upper_way)[0],
            _stretch_names(track, meeting.lower, meeting.lower_way)[1],
        )
        if not meeting.crosses:
            near = Phrase("{one} is {gap} m from {other}, rail to rail, and needs {least:.0f} m.")
            cause = near(one=one, other=other, gap=math.floor(meeting.gap * 10) / 10, least=LEAST_GAP)
            mend = tr("Move them {metres} m further apart.", metres=math.ceil(LEAST_GAP - meeting.gap))
        elif meeting.headroom < LEAST_HEADROOM - 0.05:
            low = Phrase("{one} overlaps {other} with {gap:.1f} m between the decks, and a bridge needs {least:.0f} m.")
            cause = low(one=one, other=other, gap=max(meeting.headroom, 0), least=LEAST_HEADROOM)
            short = math.ceil(LEAST_HEADROOM - meeting.headroom)
            mend = tr("Raise this one (z) by {metres} m there, or move them apart.", metres=short)
        else:
            continue
        place = line_place(track, meeting.upper, meeting.upper_way)
        yield Problem("error", place, meeting.upper, 0.0, cause, mend, way=meeting.upper_way)


def _stretch_names(track: Track, distance: float, way: int) -> tuple[str, str]:
    """As the one that has the problem, and as the one that it meets."""
    if way:
        name = track.branches[way - 1].name
        return tr('The branch "{name}"', name=name), tr('the branch "{name}" at {at:.0f} m', name=name, at=distance)
    if distance < 0:
        return tr("The straight run-in behind the start"), tr("the straight run-in behind the start")
    if distance > track.length:
        return tr("The straight run-out past the finish"), tr("the straight run-out past the finish")
    return tr("The track"), tr("the stretch at {distance:.0f} m", distance=distance)
