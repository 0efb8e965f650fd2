"""Branches that can't be ridden, and pieces that are not on the way that they name or can't stand where they are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from game.datafile import suggestion
from game.datafile.mistakes import Mistake, Place
from game.text import Phrase, tr
from game.track.forks import SCALES, Fork
from game.track.ground import distance_after, ramp_reach
from game.track.hazard_kinds import USUAL, reach_of
from game.track.line import CentreLine
from game.track.schema import PLACED, HazardSpec, TrackSpec, way_number

SHORTEST_SPAN = 60.0
_CLEAR_OF_THE_LINE = 5.0  # for a gap
_NOT_IN_A_MOUTH = ("ramps", "gaps", "surfaces", "hazards", "covers")

_TOO_SHORT = Phrase("it must join at least {least:.0f} m after it leaves, and can't cross the start line.")
_NEVER_PARTS = Phrase("it never gets clear of the main line. Move its points further to one side, or lengthen it.")
_OUT_OF_SCALE = Phrase(
    "it is {length:.0f} m long, which is too unlike the {span:.0f} m of main line beside it. "
    "Move its points, or where it leaves or joins."
)
_BESIDE_THE_BRANCH = Phrase("{at:g} m is not on the branch {name}, which runs from {leaves:.0f} m to {joins:.0f} m.")
_IN_A_MOUTH = Phrase(
    "it reaches into the stretch from {start:.0f} m to {end:.0f} m, which the main line shares with the branch "
    "{name}. Move it clear."
)


def branch_misfits(spec: TrackSpec, line: CentreLine, forks: Sequence[Fork]) -> Iterator[Mistake]:
    for index, (branch, fork) in enumerate(zip(spec.branches, forks, strict=True)):
        place = ("branches", index)
        if way_number(spec, branch.name) != index + 1:
            yield Mistake(place, tr("it needs a name of its own."))
        if branch.joins > line.length:
            cause = tr("{at:g} m is past the end of the track, at {end:.0f} m.", at=branch.joins, end=line.length)
            yield Mistake(place, cause)
        elif branch.joins - branch.leaves < SHORTEST_SPAN:
            yield Mistake(place, _TOO_SHORT(least=SHORTEST_SPAN))
        elif fork.meets - fork.parts < 5:
            yield Mistake(place, _NEVER_PARTS())
        elif not SCALES[0] <= fork.scale <= SCALES[1]:
            yield Mistake(place, _OUT_OF_SCALE(length=fork.line.run[-1], span=fork.line.length))
    for earlier, (index, later) in pairwise(sorted(enumerate(spec.branches), key=lambda each: each[1].leaves)):
        if later.leaves < earlier[1].joins + 2:
            cause = tr("it leaves before the branch {name} has joined. Move it on.", name=repr(earlier[1].name))
            yield Mistake(("branches", index), cause)


def off_its_way(spec: TrackSpec, line: CentreLine, forks: Sequence[Fork]) -> Iterator[Mistake]:
    for key in PLACED:
        for index, piece in enumerate(getattr(spec, key)):
            if cause := _unknown(spec, piece.branch) or _misplaced(spec, line, forks, key, piece):
                yield Mistake((key, index), cause)
    for index, decision in enumerate(spec.decisions):
        for number, path in enumerate(decision.paths):
            place: Place = ("decisions", index, "paths", number)
            if cause := _unknown(spec, path.branch):
                yield Mistake(place, cause)


def _unknown(spec: TrackSpec, name: str) -> str:
    if way_number(spec, name) is not None:
        return ""
    hint = suggestion(name, [branch.name for branch in spec.branches]) if spec.branches else ""
    return f"{tr('there is no branch named {name}.', name=repr(name))} {hint}".strip()


def _misplaced(spec: TrackSpec, line: CentreLine, forks: Sequence[Fork], key: str, piece: Any) -> str:
    way = way_number(spec, piece.branch)
    fork = forks[way - 1] if way else None
    if fork is not None and not fork.leaves - 1 <= piece.at <= fork.joins + 1:
        return _BESIDE_THE_BRANCH(at=piece.at, name=repr(fork.name), leaves=fork.leaves, joins=fork.joins)
    if key == "hazards" and ((cause := _beyond_its_kind(piece)) or piece.kind == "avalanche"):
        return cause  # an avalanche follows a rider by either way of a fork
    if key not in _NOT_IN_A_MOUTH or not (forks or key == "gaps"):
        return ""
    start, end = _extent(fork.line if fork else line, key, piece)
    if key == "gaps" and not (start > _CLEAR_OF_THE_LINE and end < line.length - _CLEAR_OF_THE_LINE):
        return tr("a gap can't be on the start or finish line. Move it clear.")
    for other in [fork] if fork else forks:
        for first, last in ((other.leaves, other.parts), (other.meets, other.joins)):
            laps = (0.0, line.length) if line.closed else (0.0,)
            if any(start < last + lap and end > first + lap for lap in laps):
                return _IN_A_MOUTH(start=first, end=last, name=repr(other.name))
    return ""


def _beyond_its_kind(hazard: HazardSpec) -> str:
    usual = USUAL[hazard.kind]
    if hazard.direction not in ("usual", *usual.directions):
        return tr("its direction must be one of: {choices}.", choices=", ".join(usual.directions))
    if hazard.look not in ("usual", *usual.looks):
        return tr("its look must be one of: {choices}.", choices=", ".join(usual.looks or ["usual"]))
    if (hazard.length or 0) > usual.longest:
        return tr("its length can be {most:g} m at most.", most=usual.longest)
    if (hazard.speed or 0) > usual.fastest:
        return tr("its speed can be {most:g} m/s at most.", most=usual.fastest)
    return ""


def _extent(line: CentreLine, key: str, piece: Any) -> tuple[float, float]:
    if key == "covers":
        return piece.at, piece.at + piece.length
    before, after = reach_of(piece) if key == "hazards" else ramp_reach(piece) if key == "ramps" else (0, piece.length)
    return distance_after(line, piece.at, -before), distance_after(line, piece.at, after)
