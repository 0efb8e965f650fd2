"""The same track, ridden the other way. Everything stays where it stood, and jumps are turned to face the riders."""

import math
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.track import Branch, Track
from game.track.ground import distance_after, ramp_reach
from game.track.hazard_kinds import reach_of
from game.track.line import build_line
from game.track.schema import BY_DISTANCE, PLACED, DecisionSpec, PathSpec, RampSpec, TrackSpec
from game.workshop.check import draft_track
from game.workshop.edits.mirror import on_the_other_side

Span = tuple[float, float]

_BESIDE_A_GAP = 10.0  # a ramp this near one is its takeoff or its landing
_LONGEST_FLIGHT = 50.0  # from a takeoff to a landing ramp, with no gap between them
_HAIR = 0.001


def reversed_track(spec: TrackSpec) -> TrackSpec:
    """A circuit keeps its start line. What lies past the end of the track is left there."""
    track = draft_track(spec)
    line = (spec.line[0], *spec.line[:0:-1]) if track.closed else spec.line[::-1]
    turner = _Turner(track, min(track.length, build_line(line, track.closed).length))
    tables = {table: tuple(turner.piece(table, piece) for piece in getattr(spec, table)) for table in PLACED}
    branches = tuple(
        replace(branch, leaves=turner.at(branch.joins), joins=turner.at(branch.leaves), line=branch.line[::-1])
        for branch in spec.branches
    )
    return replace(spec, line=line, branches=branches, decisions=tuple(turner.decisions())[::-1], **tables)


class _Turner:
    def __init__(self, track: Track, length: float) -> None:
        self._track = track
        self._end = math.floor(length * 10) / 10  # so that tidy distances stay tidy

    def at(self, distance: float) -> float:
        return max(round(self._end - distance, 6), 0.0)

    def piece(self, table: str, piece: Any) -> Any:
        if piece.at > self._track.length:
            return piece
        jumps = isinstance(piece, RampSpec) or (table == "hazards" and piece.kind == "drum")
        start, end = self._anchor(table, piece) if jumps else self._span(table, piece)
        at = round(self._end - end + piece.at - start, 6)
        if at < -0.1 and self._track.closed:
            at = round(at % self._end, 6)
        elif at < 0 and table in ("edges", "covers", "land", "surfaces", "paving"):  # it ran on past the finish
            piece = replace(piece, length=max(round(piece.length + at, 6), 3.0))
        elif at < 0 and table == "hazards" and piece.kind == "avalanche":
            piece = replace(piece, length=max(round(end - start + at, 6), 3.0))
        elif at < 0 and table == "scenery":
            piece = replace(piece, length=max(round(piece.length + at, 6), 0.0))
        way = self._track.way_named(piece.branch)
        if isinstance(way, Branch) and table in BY_DISTANCE and (over := self.at(way.joins) - at) > 0.5:
            at, piece = self.at(way.joins), replace(piece, length=max(round(piece.length - over, 6), 3.0))
        return on_the_other_side(replace(piece, at=min(max(at, 0.0), self._end)))

    def decisions(self) -> Iterator[DecisionSpec]:
        """Each moves to the far end of its section, with its paths run backward."""
        points = sorted(self._track.spec.decisions, key=lambda point: point.at)
        # The last becomes the first, as far past the start as the first was.
        ends = [point.at for point in points[1:]] + [self._end - point.at for point in points[:1]]
        for point, end in zip(points, ends, strict=True):
            if point.at > self._track.length:
                yield point
            else:
                paths = tuple(map(self._path, point.paths))
                yield DecisionSpec(min([self.at(max(end, point.at)), *(path.waypoints[0][0] for path in paths)]), paths)

    def _path(self, path: PathSpec) -> PathSpec:
        waypoints: list[tuple[float, float]] = []
        for at, offset in path.waypoints[::-1]:
            least = round(waypoints[-1][0] + _HAIR, 6) if waypoints and at >= self._end - 1 else 0.0
            waypoints.append((max(self.at(at), least), 0.0 - offset))
        return replace(path, waypoints=tuple(waypoints))

    def _span(self, table: str, piece: Any) -> Span:
        """The stretch that it covers."""
        if table in BY_DISTANCE:
            return piece.at, piece.at + piece.length
        if table == "hazards":
            before, after = reach_of(piece)
        elif table == "ramps":
            step = self._track.line.step  # a rise is built of whole rows
            before, after = ramp_reach(replace(piece, length=round(piece.length / step) * step))
        else:
            before, after = 0.0, getattr(piece, "length", 0.0)
        way = self._track.way_named(piece.branch)
        if not way.number or not after:
            return piece.at - round(before, 1), piece.at + round(after, 1)
        start, end = (distance_after(way.line, piece.at, metres) for metres in (-before, after))
        shift = piece.at - distance_after(way.line, piece.at, 0.0)
        return round(start + shift, 1), round(end + shift, 1)

    def _anchor(self, table: str, ramp: Any) -> Span:
        """The stretch that stays put as a ramp or a drum is turned: its gap, it and its partner, or only itself."""
        spec, way = self._track.spec, self._track.way_named(ramp.branch)
        start, end = own = self._span(table, ramp)
        if ramp.kind in ("half-pipe", "high-bank", "whoops", "moguls"):
            return own

        def beside(table: str, pieces: Any) -> list[Span]:
            return [self._span(table, each) for each in pieces if self._track.way_named(each.branch) is way]

        def apart(span: Span) -> float:
            return max(span[0] - end, start - span[1])

        gaps = beside("gaps", spec.gaps)
        if near := [gap for gap in gaps if apart(gap) <= _BESIDE_A_GAP]:
            return min(near, key=apart)
        lands = ramp.kind == "landing"
        kinds = ("ramp", "kicker") if lands else ("landing",) if ramp.kind in ("ramp", "kicker") else ()
        others = beside("ramps", [other for other in spec.ramps if other.kind in kinds])
        partners = [other for other in others if (other[0] < start) == lands and apart(other) <= _LONGEST_FLIGHT]
        if not partners:
            return own
        first, last = min(partners, key=apart)
        if any(max(gap[0] - last, first - gap[1]) <= _BESIDE_A_GAP for gap in gaps):
            return own
        return min(start, first), max(end, last)
