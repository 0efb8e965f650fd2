"""Where each piece of placed scenery stands, and the ground that it covers."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.track.built import Track
from game.track.lands import ALOFT, height_of, land_of
from game.track.line import Floats
from game.track.rows import copies_in
from game.track.scenery import SCENERY
from game.track.schema import ScenerySpec
from game.track.way import Branch, Way

OVERHEAD = 5.0  # scenery that hangs this high is clear of riders
OVERHANG = 0.5  # boughs and eaves may reach this far over an edge
_UNDERFOOT = 0.2
_ARCH_CLEARANCE = 0.7  # metres between a rail and a leg
_LEAST_ARCH = 0.8  # of its size, so that a narrow track still has headroom
_ROW_CLEARANCE = 0.6  # metres between a rail and a row that hugs it
_ROW_STEP = 5.0  # metres between the places at which a row is measured
_MOST_AT_ONCE = 64  # circles that are held against the decks


class Stance(NamedTuple):
    x: float
    y: float
    z: float  # of the deck there, without the piece's own height
    yaw: float  # with its turn
    scale: float
    on_deck: bool
    at: float = 0.0
    out: float = 0.0  # metres to the right of the right rail


def stance(track: Track, spec: ScenerySpec) -> Stance:
    """Beside the track a piece faces it, and on it those who are coming. An arch there is made to span it."""
    return _stance(track.way_named(spec.branch), spec, spec.at, spec.offset)


def stances(track: Track, spec: ScenerySpec, radius: float | None = None) -> list[Stance]:
    """One for each copy. A row leaves out those that would be in a rider's way. `radius` is as for `footprints`."""
    if not spec.length:
        return [stance(track, spec)]
    way, chance = track.way_named(spec.branch), random.Random(f"{spec.kind} {spec.length} {abs(spec.offset)}")
    room, row = (radius or SCENERY[spec.kind].radius) * spec.size, []
    for at in _row_distances(way, spec, room):
        offset = _row_offset(way, spec, at, room)
        if spec.scatter:
            offset += math.copysign(chance.uniform(0, spec.scatter), spec.offset or chance.uniform(-1, 1))
            one = _stance(way, spec, at, offset)
            row.append(one._replace(yaw=chance.randrange(8) * 0.8, scale=one.scale * chance.uniform(0.8, 1.2)))
        elif way.gap_at(at) is None or spec.height or spec.on != "usual":
            row.append(_stance(way, spec, at, offset))
    depths = intrusions(track, spec, row, radius)
    return [one for one, depth in zip(row, depths, strict=True) if depth <= OVERHANG]


def is_grounded(spec: ScenerySpec, one: Stance) -> bool:
    """Whether its height counts from the land, and not from the deck."""
    return spec.on == "land" or (spec.on == "usual" and not one.on_deck)


def footprints(track: Track, spec: ScenerySpec, radius: float | None = None) -> list[tuple[float, float, float]]:
    """Circles on the map, as x, y and radius. An arch has one for each leg. `radius` is that of a track's own model."""
    return [circle for one in stances(track, spec, radius) for circle in circles_of(spec, one, radius)]


def circles_of(spec: ScenerySpec, one: Stance, radius: float | None = None) -> list[tuple[float, float, float]]:
    kind, (x, y, _, yaw, scale, *_) = SCENERY[spec.kind], one
    steps = 1 if kind.spans else min(math.ceil(2 * kind.reach / kind.radius), 8)
    sideways = [scale * kind.reach * (2 * step / steps - 1) for step in range(steps + 1)] if kind.reach else [0.0]
    return [(x + out * math.cos(yaw), y + out * math.sin(yaw), scale * (radius or kind.radius)) for out in sideways]


def intrusions(
    track: Track, spec: ScenerySpec, row: Sequence[Stance], radius: float | None = None, height: float | None = None
) -> Floats:
    """How many metres each copy reaches into where riders go."""
    if not row:
        return np.empty(0)
    circles = np.array([circles_of(spec, one, radius) for one in row])
    feet = np.array([one.z + spec.height - _drop_to_the_land(track, spec, one) for one in row])
    tops = feet + (height or SCENERY[spec.kind].height) * np.array([one.scale for one in row])
    decks = np.vstack([np.column_stack([way.line.points, way.line.half_widths]) for way in track.ways])
    # Over a ramp, the deck is higher than its line.
    lifts = np.concatenate([way.ground.lift[:, way.ground.lift.shape[1] // 2] for way in track.ways])
    depths = np.zeros(len(row))
    for first in range(0, len(row), _MOST_AT_ONCE):
        some = np.s_[first : first + _MOST_AT_ONCE]
        x, y, radii = np.moveaxis(circles[some], -1, 0)[..., None]
        reach = radii.max() + decks[:, 3]
        near = (np.abs(decks[:, 0] - x.mean()) < np.ptp(x) + reach) & (
            np.abs(decks[:, 1] - y.mean()) < np.ptp(y) + reach
        )
        east, north, level, half_width = decks[near].T
        floor = level + np.where(lifts[near] < 0, 0, lifts[near])
        met = (level + OVERHEAD - 0.01 > feet[some, None]) & (floor + _UNDERFOOT < tops[some, None])
        inside = (radii + half_width - np.hypot(east - x, north - y)).max(axis=1)
        depths[some] = (inside * met).max(axis=1, initial=0)
    return depths


def _drop_to_the_land(track: Track, spec: ScenerySpec, one: Stance) -> float:
    if not is_grounded(spec, one):
        return 0.0
    sections = land_of(track.spec, track.way_named(spec.branch).number)
    under = (each for each in sections if each.kind in ALOFT and 0 <= track.on_the_lap(one.at - each.at) <= each.length)
    return max(map(height_of, under), default=0.0)


def _stance(way: Way, spec: ScenerySpec, at: float, offset: float) -> Stance:
    x, y, _ = way.point(at, offset)
    half_width, scale = way.half_width(at), spec.size
    on_deck = abs(offset) <= half_width
    if on_deck and (kind := SCENERY[spec.kind]).spans:
        scale *= max((half_width + abs(offset) + _ARCH_CLEARANCE) / (kind.reach - kind.radius), _LEAST_ARCH)
    facing = math.pi if on_deck else math.copysign(math.pi / 2, offset)
    yaw = way.heading(at) + facing + math.radians(spec.turn)
    return Stance(x, y, way.deck(at, offset), yaw, scale, on_deck, at, offset - half_width)


def _row_offset(way: Way, spec: ScenerySpec, at: float, room: float) -> float:
    """A row that is neither over the deck nor under it is pushed out until it clears the rail."""
    kind = SCENERY[spec.kind]
    under = spec.on == "land" or spec.height + kind.height * spec.size <= _UNDERFOOT
    if not spec.offset or kind.spans or spec.height >= OVERHEAD or under:
        return spec.offset
    room += kind.reach * spec.size * abs(math.sin(math.radians(spec.turn)))
    return math.copysign(max(abs(spec.offset), way.half_width(at) + room + _ROW_CLEARANCE), spec.offset)


def _row_distances(way: Way, spec: ScenerySpec, room: float) -> list[float]:
    """Evenly spaced on the map, and centred in the row, so that they stand in the same places in reverse."""
    last = way.joins if isinstance(way, Branch) else spec.at + way.length if way.closed else way.length
    length = max(min(spec.length, last - spec.at), 0.0)
    distances = np.linspace(spec.at, spec.at + length, math.ceil(length / _ROW_STEP) + 1)
    places = np.array([way.point(at, _row_offset(way, spec, at, room))[:2] for at in distances.tolist()])
    metres = np.linalg.norm(np.diff(places, axis=0, prepend=places[:1]), axis=1).cumsum()
    count = min(int(metres[-1] / spec.every + 1e-3) + 1, 2 * copies_in(spec))
    if way.closed and length >= way.length:
        wanted = np.arange(count) * metres[-1] / count
    else:
        wanted = metres[-1] / 2 + (np.arange(count) - (count - 1) / 2) * spec.every
    return [way.on_the_lap(at) for at in np.interp(wanted, metres, distances).tolist()]
