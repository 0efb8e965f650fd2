"""What shapes the ride on a track, as a hash that doesn't depend on how its file is written."""

import hashlib
import json
import math
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise

import msgspec

from game.datafile.tables import stated
from game.track.schema import CoverSpec, EdgeSpec, HazardSpec, RampSpec, SurfaceSpec, TrackSpec, way_number


def ride_hash(spec: TrackSpec) -> str:
    """Blind to defaults that are written out, to keys that have no effect, and to the order of features."""

    def values(tables: Iterable[msgspec.Struct]) -> list[str]:
        return [_values(spec, table) for table in tables]

    ride = {
        "laps": spec.laps if spec.shape == "circuit" else 0,
        "line": values(spec.line),
        "branches": sorted([branch.leaves + 0.0, branch.joins + 0.0, *values(branch.line)] for branch in spec.branches),
        "ramps": sorted(values(spec.ramps)),
        "gaps": sorted(values(spec.gaps)),
        "surfaces": _in_effect_order(spec, spec.surfaces),
        "obstacles": sorted(values(spec.obstacles)),
        "pickups": sorted(values(pickup for pickup in spec.pickups if pickup.kind != "gift")),
        "hazards": sorted(values(spec.hazards)),
        "edges": _in_effect_order(spec, spec.edges),
        "covers": sorted(values(spec.covers)),
    }
    return _digest(json.dumps({key: value for key, value in ride.items() if value}, sort_keys=True).encode())


def version_1_hash(spec: TrackSpec) -> str:
    """What version 1 of records.json named a table by. It tells a default that is written from one that is left out."""
    always_there = [pickup for pickup in spec.pickups if pickup.kind != "gift"]
    laps = spec.laps if spec.shape == "circuit" else 1
    ride = (spec.shape, laps, spec.line, spec.ramps, spec.surfaces, spec.obstacles, always_there)
    return _digest(msgspec.json.encode(ride))


def _values(spec: TrackSpec, table: msgspec.Struct) -> str:
    """Defaults are left out, so a new optional key changes no hash. Nor does a branch's name."""
    idle, keys = set(_idle_keys(table)), stated(table)
    if way := way_number(spec, keys.pop("branch", "")):
        keys["branch"] = spec.branches[way - 1].leaves
    # Adding 0.0 makes one number of 0, 0.0 and -0.0.
    return " ".join(
        f"{name}={value + 0.0 if isinstance(value, int | float) else value}"
        for name, value in sorted(keys.items())
        if name not in idle
    )


def _idle_keys(table: msgspec.Struct) -> Iterable[str]:
    if isinstance(table, RampSpec) and table.kind not in ("tabletop", "double"):
        yield "top"
    if isinstance(table, RampSpec | SurfaceSpec) and table.width is None and table.kind != "moguls":
        yield "offset"
    if isinstance(table, EdgeSpec | CoverSpec | HazardSpec):
        yield "look"


def _in_effect_order(spec: TrackSpec, strips: Sequence[SurfaceSpec | EdgeSpec]) -> list[str]:
    """Their order matters only where they may overlap, as the later one lies on top."""
    listed = [_values(spec, strip) for strip in strips]
    if spec.shape == "circuit":
        lap = sum(math.hypot(b.x - a.x, b.y - a.y) for a, b in pairwise([*spec.line, spec.line[0]]))
        if any(strip.at + strip.length > lap - 5 for strip in strips):  # it may reach past the start
            return listed
    overlap = any(
        a.kind != b.kind and a.at < b.at + b.length + 2 and b.at < a.at + a.length + 2
        for a, b in combinations(strips, 2)
    )
    return listed if overlap else sorted(listed)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
