"""A made-up track of any length, for timing the editor."""

import math

import numpy as np
from msgspec.structs import replace

from game.track import GROUPS, Track, schema

_SECTION = 140
_PETAL = 600
_ROUND = 8 * _SECTION  # each such stretch has a fork, a gap, a tunnel and two hazards
_FORK = 5 * _SECTION, 7 * _SECTION  # within a round


def winding_circuit(length: float, dressed: bool = True) -> schema.TrackSpec:
    """A ring with a bend every 300 m, and as many points, pieces and waypoints to the kilometre as a shipped track.

    One that is `dressed` has forks, gaps, tunnels, hazards, edges, valleys and landmarks too.
    """
    angles = np.linspace(0, math.tau, round(length / 45), endpoint=False)
    waves = np.sin(angles * round(length / _PETAL))
    radii = length / math.tau / 1.07 + 48 * waves
    places = np.column_stack([radii * np.cos(angles), radii * np.sin(angles), 4 * waves]).round(1)
    bare = Track(schema.TrackSpec(2, tuple(schema.ControlPoint(*place, bank=8) for place in places.tolist())), "")
    starts = range(20, int(bare.length) - _SECTION, _SECTION)
    open_road = [at for at in starts if not (dressed and _FORK[0] <= at % _ROUND < _FORK[1])]

    def paths(at: int) -> tuple[schema.PathSpec, ...]:
        return tuple(
            schema.PathSpec(group, tuple((at + along, side) for along in (20, 50, 90, 130)))
            for group, side in zip(GROUPS, (4, 0, -4), strict=True)
        )

    furnished = replace(
        bare.spec,
        ramps=tuple(schema.RampSpec("ramp", at + 70, 8, 1.2) for at in open_road[::2]),
        surfaces=tuple(schema.SurfaceSpec("ice", at + 70, 25, width=6) for at in open_road[1::2]),
        obstacles=tuple(
            each
            for at in starts
            for each in (schema.ObstacleSpec("cone", at + 9, 6), schema.ObstacleSpec("log", at + 50, -4))
        ),
        pickups=tuple(schema.PickupSpec("cane", at + 50, 4) for at in starts),
        decisions=tuple(schema.DecisionSpec(at, paths(at)) for at in starts),
    )
    return _dressed(furnished, bare, range(0, int(bare.length) - _ROUND, _ROUND)) if dressed else furnished


def _dressed(spec: schema.TrackSpec, bare: Track, rounds: range) -> schema.TrackSpec:
    def branch(at: int) -> schema.BranchSpec:
        leaves, joins = at + _FORK[0], at + _FORK[1]
        places = (bare.point(along, 34) for along in np.linspace(leaves + 80, joins - 80, 3).tolist())
        points = (schema.ControlPoint(round(x, 1), round(y, 1), round(z + 2, 1)) for x, y, z in places)
        return schema.BranchSpec(name=f"Branch {at}", leaves=leaves, joins=joins, line=tuple(points))

    middle = sum(_FORK) // 2
    return replace(
        spec,
        branches=tuple(map(branch, rounds)),
        ramps=(*spec.ramps, *(schema.RampSpec("ramp", at + middle, 8, 1.6, branch=f"Branch {at}") for at in rounds)),
        gaps=tuple(schema.GapSpec(at + middle + 9, 10, branch=f"Branch {at}") for at in rounds),
        covers=tuple(schema.CoverSpec("tunnel", at + 150, 50) for at in rounds),
        edges=tuple(
            schema.EdgeSpec(kind, at + along, 150)
            for at in rounds
            for kind, along in zip(schema.EDGE_KINDS[1:4], (0, 300, 500), strict=True)
        ),
        hazards=tuple(
            hazard
            for at in rounds
            for hazard in (schema.HazardSpec("train", at + 270), schema.HazardSpec("bell", at + 560))
        ),
        land=tuple(schema.LandSpec("valley", at + 300, 200) for at in rounds),
        scenery=tuple(
            schema.ScenerySpec(kind="windmill", at=at + along, offset=-30) for at in rounds for along in (60, 620)
        ),
    )
