"""Find room for a branch: a cut across a bend, or a road beside the main line."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from game.text import Phrase
from game.track import Track
from game.track.line import Floats, smoothstep
from game.track.misfits import misfits
from game.track.schema import BranchSpec, ControlPoint, way_number
from game.workshop.check import draft_track
from game.workshop.making.curve import STEP, Curve
from game.workshop.making.site import Span
from game.workshop.overlaps import LEAST_GAP, overlaps

ForkKind = Literal["shortcut", "high road", "leap"]

NAMES: dict[ForkKind, Phrase] = {
    "shortcut": Phrase("Shortcut"),
    "high road": Phrase("High Road"),
    "leap": Phrase("The Leap"),
}
SPANS = (200, 240, 280, 330)
MOUTH = 50.0  # about how far a branch runs before it has parted
_LONGEST_MOUTH = 75.0
_WIDTHS: dict[ForkKind, float] = {"shortcut": 10.0, "high road": 12.0, "leap": 12.0}
# The metres that it may save, and how many it needs between its mouths.
_SAVINGS: dict[ForkKind, Span] = {"shortcut": (14.0, 45.0), "high road": (-24.0, 14.0), "leap": (-16.0, 45.0)}
_OWN_LENGTHS: dict[ForkKind, float] = {"shortcut": 85.0, "high road": 120.0, "leap": 130.0}
_LEAST_RADIUS, _LEAP_RADIUS, _LEAP_LENGTH = 30.0, 95.0, 68.0
_STEEPEST, _HIGH_ROAD_GRADE, _HIGHEST = 0.17, 0.11, 7.0
_VEERING, _CORNER = 80.0, 22.0  # the length of a road's swing to the side, and the reach of a cut's corners
_POINT_SPACING = 22.0


class Place(NamedTuple):
    leaves: float
    joins: float
    side: int


def with_a_branch(track: Track, kind: ForkKind, name: str, places: Iterable[Place]) -> Iterator[Track]:
    """The track with one more branch, at each of these places that has room for it."""
    names = (name if number == 1 else f"{name} {number}" for number in range(1, len(track.branches) + 2))
    name = next(name for name in names if way_number(track.spec, name) is None)
    for place in places:
        if any(place.leaves < other.joins + MOUTH and other.leaves < place.joins + MOUTH for other in track.branches):
            continue
        rows = np.arange(track.row_index(place.leaves), track.row_index(place.joins) + 1)
        for plan in (_cut(track, rows), _beside(track, rows, place.side, _WIDTHS[kind])):
            if (line := _line(track, rows, plan, place.side, kind)) is not None:
                branch = BranchSpec(name, place.leaves, place.joins, line)
                forked = draft_track(replace(track.spec, branches=(*track.spec.branches, branch)))
                if _sound(forked):
                    yield forked


def _sound(track: Track) -> bool:
    """Whether its last branch is, as it is built."""
    number = len(track.branches)
    if any(
        (fault.place or ())[:2] == ("branches", number - 1) for fault in misfits(track.spec, track.line, track.forks)
    ):
        return False
    return not any(number in (meeting.lower_way, meeting.upper_way) for meeting in overlaps(track))


def _cut(track: Track, rows: np.ndarray) -> Floats:
    """Straight from a little past where it leaves to a little before where it joins."""
    first, last = (track.rows[row] for row in rows[[0, -1]])
    corners = [(first.x + first.forward_x * on, first.y + first.forward_y * on) for on in (0, _CORNER)]
    corners += [(last.x - last.forward_x * back, last.y - last.forward_y * back) for back in (_CORNER, 0)]
    curve = Curve(np.array(corners), False).resampled()
    return curve.blurred(curve.plan, _CORNER / 2)


def _beside(track: Track, rows: np.ndarray, side: int, width: float) -> Floats:
    along = (rows - rows[0]) * track.line.step
    apart = track.line.half_widths[rows].max() + width / 2 + LEAST_GAP + 2
    plan = track.line.beside(rows, side * apart * smoothstep(np.minimum(along, along[-1] - along) / _VEERING))
    curve = Curve(plan, False).resampled()
    return curve.blurred(curve.plan, 6.0)


def _line(track: Track, rows: np.ndarray, plan: Floats, side: int, kind: ForkKind) -> tuple[ControlPoint, ...] | None:
    """None unless it suits this kind of fork, rides well, and keeps clear of everything else."""
    main, curve, width = track.line, Curve(plan, False), _WIDTHS[kind]
    least, most = _SAVINGS[kind]
    if not least <= (len(rows) - 1) * main.step - curve.length <= most:
        return None
    curve = curve.resampled()
    plan, run, bends = curve.plan, curve.run, np.abs(curve.curvature)
    if bends.max() * _LEAST_RADIUS > 1:
        return None
    nearest, room = _nearest(plan, main.points[rows], main.half_widths[rows] + width / 2)
    beside, own = rows[nearest], np.flatnonzero(room > 0)
    if len(own) * STEP < _OWN_LENGTHS[kind] or np.ptp(own) >= len(own) or room.max() < LEAST_GAP - 1:
        return None
    parts, meets = run[own[[0, -1]]]
    if max(parts, run[-1] - meets) > _LONGEST_MOUTH or np.any(np.sign(main.project(plan, beside)[1][own]) != side):
        return None
    if (kind == "leap" and not _has_a_straight(bends[own[4:-3]])) or not _clear(track, rows, plan[own], width):
        return None
    heights = main.points[beside, 2]
    heights[own] = np.interp(run[own], (parts, meets), heights[own[[0, -1]]])
    if kind == "high road":
        over = np.sin(np.pi * (run[own] - parts) / (meets - parts)) ** 2
        hump = float((main.points[beside[own], 2] - heights[own])[len(own) // 2])
        heights[own] += over * min(_HIGH_ROAD_GRADE * (meets - parts) / np.pi + min(hump, 0.0) / 2, _HIGHEST)
        if (heights - main.points[beside, 2]).max() < 3:
            return None
    heights = curve.blurred(heights, 8.0)
    if np.abs(np.diff(heights)).max() > _STEEPEST * STEP:
        return None
    widths = np.interp(
        run, (0, parts, meets, run[-1]), (2 * main.half_widths[rows[0]], width, width, 2 * main.half_widths[rows[-1]])
    )
    table = np.column_stack([plan, heights, widths, np.clip(bends * 400 - 2, 0, 8) * (room > 0)])
    marks = np.linspace(0, run[-1], round(run[-1] / _POINT_SPACING) + 1)[1:-1]
    points = np.column_stack([np.interp(marks, run, column) for column in table.T]).round(1) + 0.0
    return tuple(ControlPoint(*point) for point in points.tolist())


def _nearest(plan: Floats, others: Floats, reaches: Floats) -> tuple[np.ndarray, Floats]:
    """For each place, the nearest of the others, and how far beyond its reach the place is."""
    apart = np.hypot(plan[:, 0, None] - others[:, 0], plan[:, 1, None] - others[:, 1])
    nearest = apart.argmin(axis=1)
    return nearest, apart.min(axis=1) - reaches[nearest]


def _clear(track: Track, rows: np.ndarray, plan: Floats, width: float) -> bool:
    """Of the rest of the main line, and of the other branches."""
    for way in track.ways:
        others = np.arange(0, len(way.line.distances), 3)
        others = others if way.number else others[(others < rows[0] - 10) | (others > rows[-1] + 10)]
        reaches = way.line.half_widths[others] + width / 2
        if len(others) and _nearest(plan, way.line.points[others], reaches)[1].min() < LEAST_GAP + 2:
            return False
    return True


def _has_a_straight(bends: Floats) -> bool:
    count = math.ceil(_LEAP_LENGTH / STEP)
    return bool(np.convolve(bends * _LEAP_RADIUS < 1, np.ones(count), "valid").max() >= count)
