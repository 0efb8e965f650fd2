"""What shapes the ride on a track, as a hash that doesn't depend on how its file is written."""

import hashlib
import json
import math
from collections.abc import Iterable
from itertools import combinations, pairwise

import msgspec

from game.datafile.tables import stated
from game.track.schema import RampSpec, SurfaceSpec, TrackSpec


def ride_hash(spec: TrackSpec) -> str:
    """Blind to defaults that are written out, to keys that have no effect, and to the order of features."""
    surfaces = [_values(surface) for surface in spec.surfaces]
    ride = {
        "laps": spec.laps if spec.shape == "circuit" else 0,
        "line": [_values(point) for point in spec.line],
        "ramps": sorted(map(_values, spec.ramps)),
        "surfaces": surfaces if _surfaces_may_overlap(spec) else sorted(surfaces),
        "obstacles": sorted(map(_values, spec.obstacles)),
        "pickups": sorted(_values(pickup) for pickup in spec.pickups if pickup.kind != "gift"),
    }
    return _digest(json.dumps({key: value for key, value in ride.items() if value}, sort_keys=True).encode())


def version_1_hash(spec: TrackSpec) -> str:
    """What version 1 of records.json named a table by. It tells a default that is written from one that is left out."""
    always_there = [pickup for pickup in spec.pickups if pickup.kind != "gift"]
    laps = spec.laps if spec.shape == "circuit" else 1
    ride = (spec.shape, laps, spec.line, spec.ramps, spec.surfaces, spec.obstacles, always_there)
    return _digest(msgspec.json.encode(ride))


def _values(table: msgspec.Struct) -> str:
    """Defaults are left out, so a new optional key changes no hash."""
    idle = set(_idle_keys(table))
    # Adding 0.0 makes one number of 0, 0.0 and -0.0.
    return " ".join(
        f"{name}={value + 0.0 if isinstance(value, int | float) else value}"
        for name, value in sorted(stated(table).items())
        if name not in idle
    )


def _idle_keys(table: msgspec.Struct) -> Iterable[str]:
    if isinstance(table, RampSpec) and table.kind not in ("tabletop", "double"):
        yield "top"
    if isinstance(table, RampSpec | SurfaceSpec) and table.width is None and table.kind != "moguls":
        yield "offset"


def _surfaces_may_overlap(spec: TrackSpec) -> bool:
    """Then their order matters, as the later one lies on top."""
    if spec.shape == "circuit":
        lap = sum(math.hypot(b.x - a.x, b.y - a.y) for a, b in pairwise([*spec.line, spec.line[0]]))
        if any(surface.at + surface.length > lap - 5 for surface in spec.surfaces):  # it may reach past the start
            return True
    return any(
        a.kind != b.kind and a.at < b.at + b.length + 2 and b.at < a.at + a.length + 2
        for a, b in combinations(spec.surfaces, 2)
    )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
