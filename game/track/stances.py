"""Where each piece of placed scenery stands, and the ground that it covers."""

import math
from typing import NamedTuple

from game.track.built import Track
from game.track.scenery import SCENERY
from game.track.schema import ScenerySpec

_ARCH_CLEARANCE = 0.7  # metres between a rail and a leg
_LEAST_ARCH = 0.8  # of its size, so that a narrow track still has headroom


class Stance(NamedTuple):
    x: float
    y: float
    z: float  # of the deck there, without the piece's own height
    yaw: float  # with its turn
    scale: float
    on_deck: bool


def stance(track: Track, spec: ScenerySpec) -> Stance:
    """Beside the track a piece faces it, and on it those who are coming. An arch there is made to span it."""
    way = track.way_named(spec.branch)
    x, y, _ = way.point(spec.at, spec.offset)
    half_width, scale = way.half_width(spec.at), spec.size
    on_deck = abs(spec.offset) <= half_width
    if on_deck and (kind := SCENERY[spec.kind]).spans:
        scale *= max((half_width + abs(spec.offset) + _ARCH_CLEARANCE) / (kind.reach - kind.radius), _LEAST_ARCH)
    facing = math.pi if on_deck else math.copysign(math.pi / 2, spec.offset)
    yaw = way.heading(spec.at) + facing + math.radians(spec.turn)
    return Stance(x, y, way.deck(spec.at, spec.offset), yaw, scale, on_deck)


def footprints(track: Track, spec: ScenerySpec, radius: float | None = None) -> list[tuple[float, float, float]]:
    """Circles on the map, as x, y and radius. An arch has one for each leg. `radius` is that of a track's own model."""
    kind, (x, y, _, yaw, scale, _) = SCENERY[spec.kind], stance(track, spec)
    steps = 1 if kind.spans else min(math.ceil(2 * kind.reach / kind.radius), 8)
    sideways = [scale * kind.reach * (2 * step / steps - 1) for step in range(steps + 1)] if kind.reach else [0.0]
    return [(x + out * math.cos(yaw), y + out * math.sin(yaw), scale * (radius or kind.radius)) for out in sideways]
