"""What a well-formed file can still get wrong, so that the game refuses to ride it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from game.datafile.mistakes import MOST_SHOWN, Mistake, Place
from game.text import Phrase, tr, tr_count
from game.track.forks import Fork
from game.track.line import MAX_GRADE, CentreLine, Floats
from game.track.misplaced import branch_misfits, off_its_way
from game.track.rows import too_many_copies
from game.track.schema import PLACED, ControlPoint, TrackSpec, way_number

_ONE_FAULT = 15  # rows: faults nearer than this are reported as one
_MOST_IN_A_HEAP, _HEAP_LENGTH = 40, 2.0  # well over a row of cones from rail to rail
SPREAD_THEM = Phrase("Spread them out, or remove some.")
_TOO_TIGHT = Phrase("at {at:.0f} m, the bend is too tight for the track's width. Move the points there further apart.")
_TOO_STEEP = Phrase("at {at:.0f} m, the slope is steeper than {grade:.0%}. Move the points there further apart.")
_OUT_OF_ORDER = Phrase("{at:g} m is not past {before:g} m. List waypoints in order, from the decision point on.")


def misfits(spec: TrackSpec, line: CentreLine, forks: Sequence[Fork]) -> list[Mistake]:
    return list(islice(_misfits(spec, line, forks), MOST_SHOWN + 1))


def tight_bends(line: CentreLine) -> list[int]:
    """The worst row of each."""
    return _peaks(np.abs(line.curvature) * (line.half_widths + 1), 1.0)


def steep_slopes(line: CentreLine) -> list[tuple[int, float]]:
    """The worst row of each, and its grade."""
    grades = np.abs(np.gradient(line.points[:, 2])) / line.step / line.scales
    return [(row, float(grades[row])) for row in _peaks(grades, MAX_GRADE)]


def heaps(spec: TrackSpec) -> Iterator[tuple[int, str]]:
    """The first obstacle of each, and the cause. A race's cost grows as the square of the obstacles on one spot."""
    order = sorted(range(len(spec.obstacles)), key=lambda index: spec.obstacles[index].at)
    distances, first = [spec.obstacles[index].at for index in order], 0
    while first < len(order):
        count = bisect_left(distances, distances[first] + _HEAP_LENGTH) - first
        if count > _MOST_IN_A_HEAP:
            cause = tr_count(
                "{count:,} obstacle is heaped within {length:g} m, and the limit is {most}.",
                "{count:,} obstacles are heaped within {length:g} m, and the limit is {most}.",
                count,
                length=_HEAP_LENGTH,
                most=_MOST_IN_A_HEAP,
            )
            yield order[first], cause
        first += count if count > _MOST_IN_A_HEAP else 1


def nearest_point(spec: TrackSpec, spot: Sequence[float], way: int = 0) -> int:
    """Of the main line's points, or a branch's."""
    x, y, z = spot
    points: Sequence[ControlPoint] = spec.branches[way - 1].line if way else spec.line
    apart = [(point.x - x) ** 2 + (point.y - y) ** 2 + (4 * (point.z - z)) ** 2 for point in points]
    return apart.index(min(apart))


def _misfits(spec: TrackSpec, line: CentreLine, forks: Sequence[Fork]) -> Iterator[Mistake]:
    if unsound := list(branch_misfits(spec, line, forks)):
        yield from unsound
        return  # all that is on or beside a branch is measured from it
    lines = [line, *(fork.line for fork in forks)]
    for way, own in enumerate(lines):
        faults = [(row, _TOO_TIGHT(at=own.distances[row])) for row in tight_bends(own)]
        faults += [(row, _TOO_STEEP(at=own.distances[row], grade=MAX_GRADE)) for row, _ in steep_slopes(own)]
        for row, cause in faults:
            points: Place = ("branches", way - 1, "line") if way else ("line",)
            yield Mistake((*points, nearest_point(spec, own.points[row].tolist(), way)), cause)

    def off_track(place: Place, distance: float, offset: float, branch: str = "") -> Iterator[Mistake]:
        own = lines[way_number(spec, branch) or 0]
        own = own if own.distances[0] <= distance <= own.distances[-1] else line
        if distance > line.length:
            cause = tr("{at:g} m is past the end of the track, at {end:.0f} m.", at=distance, end=line.length)
            yield Mistake(place, cause)
        elif abs(offset) > (rail := own.half_widths.item(own.row_at(distance))):
            yield Mistake(place, tr("offset {offset:g} is beyond the rail, at {rail:.1f} m.", offset=offset, rail=rail))

    for key in PLACED:
        for index, piece in enumerate(getattr(spec, key)):
            offset = 0.0 if key == "scenery" else getattr(piece, "offset", 0.0)
            yield from off_track((key, index), piece.at, offset, piece.branch)
    yield from off_its_way(spec, line, forks)
    yield from too_many_copies(spec)
    for index, cause in heaps(spec):
        yield Mistake(("obstacles", index), f"{cause} {SPREAD_THEM()}")
    for index, decision in enumerate(spec.decisions):
        yield from off_track(("decisions", index), decision.at, 0)
        for number, path in enumerate(decision.paths):
            before = decision.at - 1e-6
            for step, (at, offset) in enumerate(path.waypoints):
                place = ("decisions", index, "paths", number, "waypoints", step)
                yield from off_track(place, at, offset, path.branch)
                if at <= before:
                    yield Mistake(place, _OUT_OF_ORDER(at=at, before=before))
                before = at


def _peaks(values: Floats, limit: float) -> list[int]:
    """The worst row of each run of rows over the limit."""
    over = np.flatnonzero(values > limit)
    runs = np.split(over, np.flatnonzero(np.diff(over) > _ONE_FAULT) + 1)
    return [int(run[values[run].argmax()]) for run in runs if len(run)]
