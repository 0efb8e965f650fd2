"""Turn a real outline into a track."""

import itertools
import random
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.errors import UserError
from game.track.schema import LONGEST_TITLE, TrackSpec
from game.workshop.check import check
from game.workshop.making.assemble import raceable
from game.workshop.making.controls import started_on_a_straight
from game.workshop.making.curve import SOURCE, WIDTH, Curve, Z
from game.workshop.making.flavours import FLAVOURS
from game.workshop.making.heights import rolling_hills
from game.workshop.making.relax import ShapeError, faults, relaxed, self_crossings, with_clear_ends
from game.workshop.making.tracing import steadied, traced
from game.workshop.outlines import Outline, read_outline
from game.workshop.outlines.outline import printable
from game.workshop.problems import counted

SHORTEST, LONGEST = 400.0, 15_000.0
_USUAL_LENGTHS = (1000.0, 2400.0)
_NOT_IN_METRES = 100.0  # an outline shorter than this
_MORE_ROOM = (1.0, 1.5, 2.25)
_MOST_CROSSINGS_PER_KM = 12
_STEEPEST_OVERALL = 0.015
_WORTH_A_NOTE = 20.0
_DRAWS, _METRES_PER_CHOICE = 4, 240.0
_ONE_WIDTH = 3.0  # an outline whose widths differ by less is given broad stretches and narrows


class Imported(NamedTuple):
    furnishings: Iterator[TrackSpec]  # the same line furnished and routed afresh, without end
    notes: list[str]  # what was done to the outline


def import_outline(
    path: Path,
    length: float | None = None,
    seed: int = 1,
    closed: bool | None = None,
    *,
    columns: str | None = None,
    line: str | None = None,
    lap: int = 1,
) -> Imported:
    """Smoothed, scaled, furnished and routed, but not yet calibrated. `closed` overrides what the ends suggest."""
    if length is not None and not SHORTEST <= length <= LONGEST:
        raise UserError(f"--length must be from {SHORTEST:.0f} to {LONGEST:.0f} metres, not {length:g}.")
    outline = read_outline(path, columns, line, keep_climbs=bool(closed))
    notes = list(outline.notes)
    try:
        furnishings = _fitted(traced(outline, closed, lap, notes), length, seed, notes)
    except ShapeError as error:
        run = Curve(outline.plan, False).run
        point = outline.points[int(np.abs(run - error.source * run[-1]).argmin())]
        raise UserError(
            f"{path}: {point.place} ({point.x:.10g}, {point.y:.10g}), {error.source:.0%} of the way along: {error}. "
            "Give it more room with a greater --length, or simplify the outline there."
            + "".join(f"\n{note}" for note in outline.notes)  # the cause may be a column or a line that wasn't meant
        ) from None
    title = _title(outline, path)
    return Imported((replace(spec, title=title) for spec in furnishings), notes)


def _title(outline: Outline, path: Path) -> str:
    # Receivers name a track by its date.
    usable = any(map(str.isalpha, outline.name)) and "\N{REPLACEMENT CHARACTER}" not in outline.name
    return printable(outline.name if usable else path.stem, LONGEST_TITLE)


def _fitted(curve: Curve, length: float | None, seed: int, notes: list[str]) -> Iterator[TrackSpec]:
    """At the length asked for, or else at the first of a few that has room for the shape."""
    usual = _USUAL_LENGTHS[1] if curve.length < _NOT_IN_METRES else float(np.clip(curve.length, *_USUAL_LENGTHS))
    *shorter, longest = [length] if length else [usual * room for room in _MORE_ROOM]
    for attempt in shorter:
        with suppress(ShapeError):
            return _furnishings(curve, attempt, seed, notes)
    return _furnishings(curve, longest, seed, notes)


def _furnishings(curve: Curve, length: float, seed: int, notes: list[str]) -> Iterator[TrackSpec]:
    # By the outline's proportions too, or every import with the usual seed would look the same.
    chance = random.Random(f"import {seed} {np.round(np.ptp(curve.plan, axis=0) / curve.length, 3).tolist()}")
    curve, changes = _shaped(curve, length, chance)
    own_widths = float(np.ptp(curve.rows[:, WIDTH])) > _ONE_WIDTH
    drawn = (raceable(curve, seed, chance.choice(FLAVOURS), chance, own_widths) for _ in itertools.count())
    specs = (_lively(drawn, length) for _ in itertools.count())
    first = next(specs)
    for problem in check(first):
        if problem.place[0] == "line":
            source = np.interp(problem.distance or 0.0, curve.run[: len(curve)], curve.rows[:, SOURCE])
            cause = f"in the track made from it, {problem.cause[0].lower()}{problem.cause[1:-1]}"
            raise ShapeError(float(source), cause)
    notes += changes
    return itertools.chain([first], specs)


def _lively(drawn: Iterator[TrackSpec], length: float) -> TrackSpec:
    """The first with enough to decide, or else the last of a few. A long fork can leave a short lap little."""
    for spec in itertools.islice(drawn, _DRAWS - 1):
        if len(spec.decisions) > length / _METRES_PER_CHOICE:
            return spec
    return next(drawn)


def _shaped(curve: Curve, length: float, chance: random.Random) -> tuple[Curve, list[str]]:
    notes = []
    if abs(length - curve.length) > _WORTH_A_NOTE:
        before = f" from {curve.length:,.0f} m" if curve.length >= _NOT_IN_METRES else ""
        notes.append(f"Scaled it{before} to {length:,.0f} m.")
    curve = curve.with_column(Z, curve.rows[:, Z] * min(length / curve.length, 1.0))
    curve = steadied(curve.scaled_to(length).resampled())
    if len(tangles := self_crossings(curve)) > _MOST_CROSSINGS_PER_KM * length / 1000 + 20:
        cause = f"it crosses itself here and {len(tangles) - 1} more times"
        raise ShapeError(float(curve.rows[tangles[0, 0], SOURCE]), cause)
    tight, crowded = faults(curve)
    notes += [f"Eased {counted(tight, 'tight bend')}."] * bool(tight)
    notes += [f"Parted {crowded:,.0f} m of track that ran too near another stretch."] * (crowded > _WORTH_A_NOTE)
    curve = relaxed(curve, length)
    if curve.closed:
        first = curve.plan[0]
        curve = started_on_a_straight(curve, keep_start=True)
        if np.hypot(*(curve.plan[0] - first)) > _WORTH_A_NOTE:
            notes.append("Moved the start to the nearest straight with room for the grid.")
    else:
        curve = with_clear_ends(curve)
        if length - curve.length > _WORTH_A_NOTE:
            notes.append(f"Trimmed {1 - curve.length / length:.0%} from the ends, for room to start and to stop.")
        curve = curve.scaled_to(length).resampled()
        heights = curve.rows[:, Z]
        if (excess := heights[-1] - heights[0] - _STEEPEST_OVERALL * length) > 0:
            curve = curve.with_column(Z, heights - np.linspace(0, excess, len(curve)))
            notes.append(f"Lowered the finish by {excess:.0f} m, as one long climb is too slow to race.")
    if np.ptp(curve.rows[:, Z]) < 0.01:
        curve = curve.with_column(Z, rolling_hills(curve, chance, 0.04))
        notes.append("Added gentle hills, as the outline is flat.")
    if bridges := len(self_crossings(curve)):
        notes.append(f"Bridged {counted(bridges, 'crossing')}.")
    return curve, notes
