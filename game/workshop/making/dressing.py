"""Dress a furnished track: pickups in the air, covers, edges and land. Then its landmarks are placed."""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.track import Branch, Track, Way
from game.track.pieces import with_pieces
from game.track.schema import CoverKind, CoverSpec, EdgeSpec, LandSpec, PickupSpec, Side, TrackSpec
from game.workshop.jumps import flights
from game.workshop.making.flavours import Flavour, rounds_of
from game.workshop.making.landmarks import landmarks
from game.workshop.making.site import Span, bridges_of, last_place, name_of, taken
from game.workshop.ways import runs

_START_AREA = 50.0
_CLEAR_OF_A_PIECE = 14.0
_COVER_LENGTHS: dict[CoverKind, Span] = {"tunnel": (55.0, 110.0), "roof": (35.0, 60.0)}
_WIDEST_COVER, _COVER_RADIUS = 9.5, 24.0  # half of it, and its tightest bend
_RAILED_RADIUS, _RAIL_OVERRUN = 65.0, 14.0
_DROP_RADIUS, _DROP_LENGTHS = 110.0, (36.0, 110.0)
_LAND_LENGTH, _LAND_OVERRUN = 170.0, 25.0
_AIRY = ("ramp", "kicker")


def dressed(track: Track, flavour: Flavour, chance: random.Random) -> TrackSpec:
    dresser = _Dresser(track, chance)
    rounds = rounds_of(track.length)
    dresser.edge(flavour)
    for gap in track.gaps:
        dresser.shape(LandSpec("valley", gap.start, gap.end - gap.start, branch=name_of(track.way(gap.way))))
    for branch in track.branches:
        dresser.open_a_high_road(branch)
    for _ in range(rounds):
        for kind in flavour.covers:
            dresser.cover(kind)
        dresser.landscape(flavour)
    spec = with_pieces(track.spec, [*dresser.pieces, *_in_the_air(track, chance)])
    return with_pieces(spec, landmarks(track, spec, flavour, chance, rounds))


def _in_the_air(track: Track, chance: random.Random) -> Iterator[PickupSpec]:
    """A cane at the top of the turbo arc of each leap, and of every other plain jump, to one side of the middle."""
    for count, flight in enumerate(flight for flight in flights(track) if flight.ramp.kind in _AIRY):
        way, arc = track.way(flight.ramp.way), flight.arcs[1]
        if count % 2 == 0 or way.gap_at(flight.lip + 4):
            top = int(np.abs(arc.distances - (flight.lip + 0.4 * (arc.landing - flight.lip))).argmin())
            at, offset = float(round(arc.distances[top])), chance.choice((-2.5, 2.5))
            height = round(float(arc.points[top, 2]) - way.deck(at, offset) - 0.4, 1)
            if height > 1.2 and way.half_width(at) > 5.5 and at < track.length:
                yield PickupSpec("cane", at, offset, height, name_of(way))


class _Dresser:
    def __init__(self, track: Track, chance: random.Random) -> None:
        self._track, self._chance = track, chance
        self.pieces: list[Any] = []
        self._bridges = bridges_of(track)
        self._taken = {way: taken(way) + self._bridges for way in track.ways}

    def edge(self, flavour: Flavour) -> None:
        """The flavour's two kinds by turns, with rails round the start and on the outside of bends."""
        track, at, end = self._track, _START_AREA, float(int(last_place(self._track)))
        for turn in range(200):
            if (length := min(float(self._chance.randrange(160, 340, 10)), end - at)) < _START_AREA:
                break
            self.pieces.append(EdgeSpec(flavour.edges[turn % 2], at, length))
            at += length
        sides: tuple[tuple[int, Side], ...] = (1, "right"), (-1, "left")
        for sign, outside in sides:
            for start, finish in _spans(track, track.line.curvature * sign * _RAILED_RADIUS > 1)[:120]:
                if finish > _START_AREA and start < end:
                    first = max(start - _RAIL_OVERRUN, _START_AREA + 1)
                    self.pieces.append(EdgeSpec("rail", first, finish + _RAIL_OVERRUN - first, outside))

    def open_a_high_road(self, branch: Branch) -> None:
        """Where it is well above the main line, nothing guards the side that no bend throws a rider toward."""
        line = branch.line
        above = line.points[:, 2] - np.array(list(map(self._track.level, line.distances.tolist()))) > 2.5
        if above.any():
            self._drop(branch, above, "right" if line.curvature[above].mean() < 0 else "left")
            self._taken[branch].append((branch.leaves, branch.joins))  # and it is open to the sky

    def cover(self, kind: CoverKind) -> None:
        """Over the narrowest stretch that has the room."""
        least, most = _COVER_LENGTHS[kind]
        found = []
        for way in self._track.ways:
            suits = (way.line.half_widths <= _WIDEST_COVER) & (np.abs(way.line.curvature) * _COVER_RADIUS < 1)
            for span in self._vacancies(way, suits, least, most):
                found.append((way.half_width(sum(span) / 2) + self._chance.uniform(0, 2), way.number, span))
        if found:
            _, number, (start, end) = min(found)
            way = self._track.way(number)
            self._taken[way].append((start - _START_AREA, end + _START_AREA))
            self.pieces.append(CoverSpec(kind, start, end - start, branch=name_of(way)))
            if kind == "tunnel" and self._track.fork_at(start) is None:
                self.shape(LandSpec("cliff", start, end - start, "left"))

    def landscape(self, flavour: Flavour) -> None:
        """The side camera looks to the riders' left, so that is where a lake or a cliff goes."""
        track = self._track
        broad = track.line.half_widths >= 7
        alone = np.array([track.fork_at(at) is None for at in track.line.distances.tolist()])
        if flavour.land == "valley" and self._drop(track, broad & alone, "left"):
            return
        shaped = [(p.at, p.at + p.length) for p in self.pieces if isinstance(p, LandSpec)]
        shaped += [(branch.leaves, branch.joins) for branch in track.branches] + self._bridges
        starts = range(2 * round(_START_AREA), int(track.length - _LAND_LENGTH - _START_AREA), 20)
        free = [at for at in starts if all(at > end or at + _LAND_LENGTH < start for start, end in shaped)]
        if free:
            sign = -1 if flavour.land == "valley" else 1 if flavour.land == "lake" else 0
            at = min(free, key=lambda at: sign * track.level(at + _LAND_LENGTH / 2) + self._chance.uniform(0, 2))
            self.pieces.append(LandSpec(flavour.land, float(at), _LAND_LENGTH, "left"))

    def shape(self, land: LandSpec) -> None:
        """It runs on a little beyond what it is there for."""
        way = self._track.way_named(land.branch)
        start = float(round(max(land.at - _LAND_OVERRUN, way.leaves + 1 if isinstance(way, Branch) else 0.0)))
        length = float(round(land.at + land.length + _LAND_OVERRUN - start))
        self.pieces.append(LandSpec(land.kind, start, length, land.side, land.branch))

    def _drop(self, way: Way, suits: NDArray[np.bool_], side: Side) -> bool:
        """No nearer to a bend or an obstacle than a rider needs to settle."""
        things = [(o.distance, o.distance + 6) for o in self._track.obstacles if o.way == way.number]
        outward = way.line.curvature * (1 if side == "right" else -1)
        gentle = (outward * _DROP_RADIUS < 1) & (-outward * _DROP_RADIUS < 3)
        spans = self._vacancies(way, suits & gentle, *_DROP_LENGTHS, things)
        if spans:
            start, end = self._chance.choice(spans)
            self._taken[way].append((start, end))
            self.pieces.append(EdgeSpec("drop", start, end - start, side, name_of(way)))
            self.shape(LandSpec("valley", start, end - start, side, name_of(way)))
        return bool(spans)

    def _vacancies(
        self, way: Way, suits: NDArray[np.bool_], least: float, most: float, also: list[Span] | None = None
    ) -> list[Span]:
        at = way.line.distances
        suits = suits & (at > 2 * _START_AREA) & (at < last_place(self._track))
        for start, end in self._taken[way] + (also or []):
            suits = suits & ((at < start - _CLEAR_OF_A_PIECE) | (at > end + _CLEAR_OF_A_PIECE))
        roomy = ((start, end, max(end - start - most, 0) // 2) for start, end in _spans(way, suits))
        return [(start + spare, end - spare) for start, end, spare in roomy if end - start >= least]


def _spans(way: Way, marked: NDArray[np.bool_]) -> list[Span]:
    at = way.line.distances.round()
    return [(float(at[first]), float(at[last])) for first, last in runs(marked)]
