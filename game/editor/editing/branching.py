"""Making, changing, renaming and deleting branches."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.editor.editing.carrying import carried
from game.editor.editing.items import Edit, Ref, Selection, branch_of, item, piece_refs, removed, replaced
from game.editor.editing.measuring import course_of, on_line, rail_at
from game.editor.editing.snapping import held, snapped, tidy
from game.errors import UserError
from game.text import tr
from game.track.misplaced import SHORTEST_SPAN
from game.track.schema import BranchSpec, ControlPoint, PathSpec, TrackSpec, way_number

_APART = 2.0
_BRANCH_WIDTH = 12.0
_CLEARANCE = 14.0  # between the decks, for a branch that is given no points


class Fork(NamedTuple):
    """A branch that is being drawn, and has not joined the main line yet."""

    leaves: float
    places: tuple[tuple[float, float], ...] = ()


def start_fork(spec: TrackSpec, at: float) -> Fork:
    at = held(at, 0.0, course_of(spec).length // 1)
    _refuse_overlap(spec, at, at)
    return Fork(at)


def add_branch(spec: TrackSpec, fork: Fork, joins: float) -> Edit:
    """It may be drawn from either end. Its points climb evenly from the one junction to the other."""
    leaves, places, joins = fork.leaves, fork.places, held(joins, 0.0, course_of(spec).length // 1)
    if joins < leaves:
        leaves, joins, places = joins, leaves, places[::-1]
    if joins - leaves < SHORTEST_SPAN:
        raise UserError(
            tr("Join the main line at least {metres:g} m from where the branch leaves.", metres=SHORTEST_SPAN)
        )
    ends = on_line(spec, [leaves, joins])
    if spec.shape == "circuit" and places and _crosses_the_start(spec, leaves, joins, places):
        raise UserError(tr("A branch can't pass the start line. Move the start line first, with S."))
    plan = np.array([ends[0, :2], *(places or [_aside(spec, leaves, joins)]), ends[1, :2]])
    run = np.cumsum(np.hypot(*np.diff(plan, axis=0).T))
    heights = np.interp(run, [0, run[-1]], ends[:, 2]).tolist()
    width = min(2 * rail_at(spec, leaves) // 1, _BRANCH_WIDTH)
    line = (
        ControlPoint(tidy(x), tidy(y), snapped(z, 0.1), width) for (x, y), z in zip(plan[1:-1], heights, strict=False)
    )
    return with_branch(spec, BranchSpec(name="", leaves=leaves, joins=joins, line=tuple(line)))


def with_branch(spec: TrackSpec, branch: BranchSpec) -> Edit:
    """It keeps its name if it has one that is free."""
    _refuse_overlap(spec, branch.leaves, branch.joins)
    names = itertools.chain([branch.name], (tr("Branch {number}", number=number) for number in itertools.count(1)))
    named = replace(branch, name=next(name for name in names if way_number(spec, name) is None))
    return Edit(replace(spec, branches=(*spec.branches, named)), frozenset({Ref("branches", len(spec.branches))}))


def change_branch(spec: TrackSpec, row: int, branch: BranchSpec) -> TrackSpec:
    return carried(spec, replaced(spec, {Ref("branches", row): branch}))


def move_junction(spec: TrackSpec, ref: Ref, to: float) -> TrackSpec:
    """It stops short of the branch's other end, of the next branch, and of the start line."""
    branch = item(spec, ref)
    others = [other for row, other in enumerate(spec.branches) if row != ref.row]
    if ref.waypoint:
        last = min((other.leaves - _APART for other in others if other.leaves > branch.leaves), default=math.inf)
        to = min(max(to, branch.leaves + SHORTEST_SPAN), last, course_of(spec).length // 1)
        return change_branch(spec, ref.row, replace(branch, joins=tidy(to))) if to > branch.leaves else spec
    first = max((other.joins + _APART for other in others if other.leaves < branch.leaves), default=0.0)
    to = max(min(to, branch.joins - SHORTEST_SPAN), first)
    return change_branch(spec, ref.row, replace(branch, leaves=tidy(to))) if to < branch.joins else spec


def rename_branch(spec: TrackSpec, row: int, name: str) -> TrackSpec:
    if not name:
        raise UserError(tr("A branch needs a name."))
    if way_number(spec, name) not in (None, row + 1):
        raise UserError(tr("Another branch is called {name} already.", name=name))
    pieces = {ref: replace(item(spec, ref), branch=name) for ref in standing_on(spec, [row])}
    spec = _with_paths_of(spec, row, lambda path: replace(path, branch=name))
    return replaced(spec, {**pieces, Ref("branches", row): replace(spec.branches[row], name=name)})


def standing_on(spec: TrackSpec, rows: Iterable[int]) -> Selection:
    """The pieces on some branches."""
    names = {spec.branches[row].name for row in rows}
    return frozenset(ref for ref in piece_refs(spec) if branch_of(spec, ref) in names)


def delete_branch(spec: TrackSpec, row: int) -> TrackSpec:
    """With what stands on it, and the routed paths that take it. Hand-placed ones keep their other waypoints."""
    branch = spec.branches[row]

    def without(path: PathSpec) -> PathSpec | None:
        kept = tuple(place for place in path.waypoints if not branch.leaves <= place[0] <= branch.joins)
        return replace(path, waypoints=kept, branch="") if kept and not path.auto else None

    return removed(_with_paths_of(spec, row, without), [*standing_on(spec, [row]), Ref("branches", row)])


def _with_paths_of(spec: TrackSpec, row: int, change: Callable[[PathSpec], PathSpec | None]) -> TrackSpec:
    decisions = []
    for decision in spec.decisions:
        paths = (change(path) if way_number(spec, path.branch) == row + 1 else path for path in decision.paths)
        decisions.append(replace(decision, paths=tuple(path for path in paths if path is not None)))
    return replace(spec, decisions=tuple(decisions))


def _refuse_overlap(spec: TrackSpec, leaves: float, joins: float) -> None:
    for other in spec.branches:
        if leaves < other.joins + _APART and other.leaves < joins + _APART:
            raise UserError(tr("{name} runs beside that stretch already, and branches can't overlap.", name=other.name))


def _crosses_the_start(spec: TrackSpec, leaves: float, joins: float, places: Sequence[tuple[float, float]]) -> bool:
    """Whether it was drawn beside the rest of the lap: it would have to turn back at both of its junctions."""
    ends, ahead = (on_line(spec, np.array([leaves, joins]) + step)[:, :2] for step in (0, 1))
    away = np.array([places[0], places[-1]]) - ends
    onward = ((ahead - ends) * away).sum(axis=1)
    return bool(onward[0] < 0 < onward[1])


def _aside(spec: TrackSpec, leaves: float, joins: float) -> tuple[float, float]:
    """Straight across a bend, or else beside the main line."""
    first, middle, last = (complex(x, y) for x, y, _ in on_line(spec, [leaves, (leaves + joins) / 2, joins]))
    place, clear = (first + last) / 2, rail_at(spec, (leaves + joins) / 2) + _BRANCH_WIDTH / 2 + _CLEARANCE
    if abs(place - middle) < clear:
        side = place - middle if abs(place - middle) > 1 else (last - first) * 1j
        place = middle + side / max(abs(side), 1e-6) * clear
    return round(place.real), round(place.imag)
