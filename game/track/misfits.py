"""What a well-formed file can still get wrong, so that the game refuses to ride it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from game.datafile.mistakes import MOST_SHOWN, Mistake, Place
from game.track.line import MAX_GRADE, CentreLine, Floats
from game.track.schema import TrackSpec

_ONE_FAULT = 15  # rows: faults nearer than this are reported as one
_MOST_IN_A_HEAP, _HEAP_LENGTH = 40, 2.0  # well over a row of cones from rail to rail
SPREAD_THEM = "Spread them out, or remove some."


def misfits(spec: TrackSpec, line: CentreLine) -> list[Mistake]:
    return list(islice(_misfits(spec, line), MOST_SHOWN + 1))


def tight_bends(line: CentreLine) -> list[int]:
    """The worst row of each."""
    return _peaks(np.abs(line.curvature) * (line.half_widths + 1), 1.0)


def steep_slopes(line: CentreLine) -> list[tuple[int, float]]:
    """The worst row of each, and its grade."""
    grades = np.abs(np.gradient(line.points[:, 2])) / line.step
    return [(row, float(grades[row])) for row in _peaks(grades, MAX_GRADE)]


def heaps(spec: TrackSpec) -> Iterator[tuple[int, str]]:
    """The first obstacle of each, and the cause. A race's cost grows as the square of the obstacles on one spot."""
    order = sorted(range(len(spec.obstacles)), key=lambda index: spec.obstacles[index].at)
    distances, first = [spec.obstacles[index].at for index in order], 0
    while first < len(order):
        count = bisect_left(distances, distances[first] + _HEAP_LENGTH) - first
        if count > _MOST_IN_A_HEAP:
            limit = f"the limit is {_MOST_IN_A_HEAP}"
            yield order[first], f"{count:,} obstacles are heaped within {_HEAP_LENGTH:g} m, and {limit}."
        first += count if count > _MOST_IN_A_HEAP else 1


def nearest_point(spec: TrackSpec, spot: Sequence[float]) -> int:
    x, y, z = spot
    apart = [(point.x - x) ** 2 + (point.y - y) ** 2 + (4 * (point.z - z)) ** 2 for point in spec.line]
    return apart.index(min(apart))


def _misfits(spec: TrackSpec, line: CentreLine) -> Iterator[Mistake]:
    faults = [(row, "the bend is too tight for the track's width") for row in tight_bends(line)]
    faults += [(row, f"the slope is steeper than {MAX_GRADE:.0%}") for row, _ in steep_slopes(line)]
    for row, cause in faults:
        point = nearest_point(spec, line.points[row].tolist())
        yield Mistake(("line", point), f"at {line.distances[row]:.0f} m, {cause}. Move the points there further apart.")

    first, rails = float(line.distances[0]), line.half_widths.tolist()

    def off_track(place: Place, distance: float, offset: float) -> Iterator[Mistake]:
        if distance > line.length:
            yield Mistake(place, f"{distance:g} m is past the end of the track, at {line.length:.0f} m.")
        elif abs(offset) > (rail := rails[round((distance - first) / line.step)]):
            yield Mistake(place, f"offset {offset:g} is beyond the rail, at {rail:.1f} m.")

    for key in ("ramps", "surfaces", "obstacles", "pickups"):
        for index, piece in enumerate(getattr(spec, key)):
            yield from off_track((key, index), piece.at, piece.offset)
    for index, cause in heaps(spec):
        yield Mistake(("obstacles", index), f"{cause} {SPREAD_THEM}")
    for index, decision in enumerate(spec.decisions):
        yield from off_track(("decisions", index), decision.at, 0)
        for number, path in enumerate(decision.paths):
            before = decision.at - 1e-6
            for step, (at, offset) in enumerate(path.waypoints):
                place = ("decisions", index, "paths", number, "waypoints", step)
                yield from off_track(place, at, offset)
                if at <= before:
                    advice = "List waypoints in order, from the decision point on."
                    yield Mistake(place, f"{at:g} m is not past {before:g} m. {advice}")
                before = at


def _peaks(values: Floats, limit: float) -> list[int]:
    """The worst row of each run of rows over the limit."""
    over = np.flatnonzero(values > limit)
    runs = np.split(over, np.flatnonzero(np.diff(over) > _ONE_FAULT) + 1)
    return [int(run[values[run].argmax()]) for run in runs if len(run)]
