"""What shapes the ride on a track, as a hash that doesn't depend on how its file is written."""

import hashlib

import msgspec

from game.track.schema import TrackSpec


def ride_hash(spec: TrackSpec) -> str:
    always_there = [pickup for pickup in spec.pickups if pickup.kind != "gift"]
    laps = spec.laps if spec.shape == "circuit" else 1
    ride = (spec.shape, laps, spec.line, spec.ramps, spec.surfaces, spec.obstacles, always_there)
    return hashlib.sha256(msgspec.json.encode(ride)).hexdigest()[:16]
