"""A circuit's reverse, mended until it is fit to race.

It is also mirrored. The side view always has riders go from left to right, and what stood behind them must still do so.
"""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.errors import UserError
from game.text import tr
from game.track import Track
from game.track.schema import LONGEST_TITLE, Medals, Speeds, TrackSpec
from game.workshop.check import check, draft_track
from game.workshop.checks.features import grid_length
from game.workshop.checks.flights import LANDING_ROOM
from game.workshop.edits.mirror import mirrored
from game.workshop.edits.reverse import reversed_track
from game.workshop.jumps import flights
from game.workshop.problems import Problem, count_errors
from game.workshop.routing import route

_SUFFIX = " Reverse"
_BESIDE = 10.0  # things this near each other, as a cane and the log that guards it, move together
_TIED_TO_A_GAP = 12.0
_SHIFTS = (-8, 8, -16, 16, -26, 26, -40, 40)
_LOWERED = (0.8, 0.6)
_MOVABLE = ("ramps", "hazards", "surfaces", "obstacles", "pickups")
_MOST_MENDS = 40


def reverse_variant(forward: Track) -> TrackSpec:
    """Routed, but not calibrated. What can't be mended is left for `check` to name."""
    if not forward.closed:
        raise UserError(tr("Only a circuit has a reverse. To turn a run round, use Reverse in the editor."))
    spec = mirrored(reversed_track(replace(forward.spec, decisions=())))
    title = forward.title[: LONGEST_TITLE - len(_SUFFIX)] + _SUFFIX
    spec = replace(spec, title=title, speeds=Speeds(), medals=Medals())
    spec = _mended(_with_jumps_on_their_ground(spec, forward), ("ramps", "hazards"))
    spec = _mended(_out_from_under_the_jumps(_with_pickups_on_their_arcs(spec, forward)), _MOVABLE)
    return _routed(_in_order(spec))


def _with(spec: TrackSpec, table: str, index: int, piece: Any) -> TrackSpec:
    """None takes the piece away."""
    rows = getattr(spec, table)
    return replace(spec, **{table: (*rows[:index], *[piece] * (piece is not None), *rows[index + 1 :])})


def _tied(track: Track, index: int) -> bool:
    """Whether a ramp is a gap's takeoff or landing, or has a landing ramp of its own."""
    ramp = track.ramps[index]
    others = [(gap.way, gap.start, gap.end, _TIED_TO_A_GAP) for gap in track.gaps]
    others += [(each.way, each.start, each.end, 3 * _TIED_TO_A_GAP) for each in track.ramps if each.kind == "landing"]
    return any(way == ramp.way and max(start - ramp.end, ramp.start - end) < near for way, start, end, near in others)


def _with_jumps_on_their_ground(spec: TrackSpec, forward: Track) -> TrackSpec:
    """Each takes off where it used to land, which is ground that was left clear for it."""
    for flight in (flight for flight in flights(forward) if flight.table == "ramps"):
        ramp, beyond = spec.ramps[flight.number], round(flight.furthest - flight.ramp.end)
        if 0 < beyond < ramp.at and not _tied(forward, flight.number):
            spec = _with(spec, "ramps", flight.number, replace(ramp, at=round(ramp.at - beyond, 1)))
    return spec


def _with_pickups_on_their_arcs(spec: TrackSpec, forward: Track) -> TrackSpec:
    """One that hangs in the air goes to the top of its jump's arc at turbo speed."""
    track = draft_track(spec)
    jumps = flights(track)
    for index, pickup in enumerate(spec.pickups):
        near = [jump for jump in jumps if forward.way_named(pickup.branch).has(jump.ramp.way, jump.lip)]
        if pickup.height and near:
            arc = min(near, key=lambda jump: abs((jump.lip + jump.furthest) / 2 - pickup.at)).arcs[1]
            if abs(arc.distances.item(top := int(arc.points[:, 2].argmax())) - pickup.at) < 6 * _BESIDE:
                at = float(round(arc.distances.item(top)))
                height = arc.points.item(top, 2) - track.way_named(pickup.branch).deck(at, pickup.offset)
                spec = _with(spec, "pickups", index, replace(pickup, at=at, height=round(min(max(height, 0), 15), 1)))
    return spec


def _out_from_under_the_jumps(spec: TrackSpec) -> TrackSpec:
    """What would be flown over, or stand on the grid, goes to the nearest open ground."""
    track = draft_track(spec)
    busy = [(jump.ramp.way, jump.ramp.start - 4, jump.furthest + LANDING_ROOM + 4) for jump in flights(track)]
    busy += [(gap.way, gap.start - 4, gap.end + 4) for gap in track.gaps]
    busy += [(0, -1.0, 30.0), (0, track.length - grid_length(track) - 2, track.length)]
    things = sorted(
        (piece.branch, piece.at, table, index)
        for table in ("obstacles", "pickups")
        for index, piece in enumerate(getattr(spec, table))
        if not getattr(piece, "height", 0)
    )
    groups: list[list[tuple[str, float, str, int]]] = []
    for thing in things:
        if groups and groups[-1][0][0] == thing[0] and thing[1] - groups[-1][0][1] <= _BESIDE:
            groups[-1].append(thing)
        else:
            groups.append([thing])
    spans = [(track.way_named(group[0][0]).number, group[0][1], group[-1][1]) for group in groups]

    def is_open(way: int, start: float, end: float, taken: list[tuple[int, float, float]]) -> bool:
        fork = track.branches[way - 1] if way else None
        on_its_way = fork.parts < start and end < fork.meets if fork else start > 0 and end < track.length
        return on_its_way and all(other != way or end < first or last < start for other, first, last in taken)

    for number, (group, (way, start, end)) in enumerate(zip(groups, spans, strict=True)):
        if is_open(way, start, end, busy):
            continue
        taken = busy + [(w, a - _BESIDE, b + _BESIDE) for row, (w, a, b) in enumerate(spans) if row != number]
        shifts = sorted(range(-120, 121, 2), key=abs)
        shift = next((shift for shift in shifts if is_open(way, start + shift, end + shift, taken)), 0)
        spans[number] = way, start + shift, end + shift
        for _, at, table, index in group:
            piece, lane = getattr(spec, table)[index], track.way(way)
            offset = round(piece.offset * lane.half_width(at + shift) / lane.half_width(at), 1)
            spec = _with(spec, table, index, replace(piece, at=round(at + shift, 1), offset=offset))
    return spec


def _problems(spec: TrackSpec, tables: tuple[str, ...]) -> list[Problem]:
    return [problem for problem in check(spec) if problem.place[0] in (*tables, "gaps")]


def _mended(spec: TrackSpec, tables: tuple[str, ...]) -> TrackSpec:
    """By the least change to one piece at a time that leaves fewer problems."""
    problems, hopeless = _problems(spec, tables), set()
    for _ in range(_MOST_MENDS):
        if (problem := next((each for each in problems if each.cause not in hopeless), None)) is None:
            break
        for tried in _mends(spec, problem):
            left = _problems(tried, tables)
            if (count_errors(left), len(left)) < (count_errors(problems), len(problems)):
                spec, problems = tried, left
                break
        else:
            hopeless.add(problem.cause)
    return spec


def _mends(spec: TrackSpec, problem: Problem) -> Iterator[TrackSpec]:
    if len(problem.place) < 2:
        return
    table, index = str(problem.place[0]), int(problem.place[1])
    track, piece = draft_track(spec), getattr(spec, table)[index]
    if table == "gaps":
        yield from (
            _with(spec, table, index, replace(piece, length=max(round(piece.length * share), 3))) for share in _LOWERED
        )
        return
    tied = table == "ramps" and _tied(track, index)
    for shift in () if tied else _SHIFTS:
        if 0 < piece.at + shift < track.length and not (table == "ramps" and _meets_a_ramp(track, index, shift)):
            yield _with(spec, table, index, replace(piece, at=round(piece.at + shift, 1)))
    if table == "ramps":
        for share in _LOWERED:
            shorter = replace(piece, top=float(round(piece.top * share)))
            yield _with(
                spec,
                table,
                index,
                shorter if piece.kind == "double" else replace(piece, height=max(round(piece.height * share, 1), 0.1)),
            )
    if not tied:
        yield _with(spec, table, index, None)


def _meets_a_ramp(track: Track, index: int, shift: float) -> bool:
    ramp = track.ramps[index]
    others = (other for other in track.ramps if other is not ramp and other.way == ramp.way)
    return any(other.start < ramp.end + shift and ramp.start + shift < other.end for other in others)


def _in_order(spec: TrackSpec) -> TrackSpec:
    """Not the lists in which the later lies on top."""
    tables = "ramps", "gaps", "obstacles", "pickups", "hazards", "scenery"
    return replace(spec, **{table: tuple(sorted(getattr(spec, table), key=lambda piece: piece.at)) for table in tables})


def _routed(spec: TrackSpec) -> TrackSpec:
    """A decision point that has nothing to route by is left out."""
    spec, notes = route(spec)
    while (bare := next((note.point[0] for note in notes if note.point), None)) is not None and len(spec.decisions) > 2:
        spec, notes = route(_with(spec, "decisions", bare, None))
    return spec
