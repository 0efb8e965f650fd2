"""Find one path through a section: the cheapest run over a grid of distances and offsets."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view

from game.sim import default_tuning
from game.track import Track
from game.track.line import Floats
from game.track.schema import Group, PathSpec
from game.track.surfaces import SurfaceKind
from game.workshop.crossings import Outcome, follow, outcome_of, things_met
from game.workshop.sections import Section, Thing

_STATION = 4.0
_LANE = 0.25
_LANES = np.arange(-8, 8 + _LANE, _LANE)
_MOVES = np.arange(-4, 5)  # lanes a station, which is well within what a rider can cross
_RAIL_ROOM = 1.5
_SIMPLIFIED_WITHIN = 0.25
_MOST_TARGETS = 6
_MOST_WAYPOINTS = 500
# A rider is in line with a target, or clear of a thing, from this far before it to this far after.
_BEFORE, _AFTER = 10.0, 4.0
_SURE_MISS, _EASY_MISS = 0.5, 1.8
_FORBIDDEN, _IMPOSSIBLE = 1e4, 1e8  # where the way is blocked, a path goes through rather than over the rail


class Costs(NamedTuple):
    """What a group's paths pay for each station."""

    slow_ground: float
    easy_obstacle: float
    outside_of_a_bend: float
    side: float  # the offset that it drifts to where nothing else matters, so that the field spreads out


_GROUP_COSTS = {
    "best": Costs(8.0, 8.0, 1.0, 0.0),
    "medium": Costs(2.0, 1.0, 0.0, 2.5),
    "worst": Costs(-0.3, -1.0, -0.6, -2.5),
}


def slows(kind: SurfaceKind) -> bool:
    surfaces = default_tuning().surfaces
    return surfaces[kind].drag > surfaces["groomed"].drag


def _slips(kind: SurfaceKind) -> bool:
    surfaces = default_tuning().surfaces
    return surfaces[kind].grip < surfaces["groomed"].grip


class LaneFinder:
    def __init__(self, track: Track, section: Section) -> None:
        self._track = track
        self._section = section
        count = max(round((section.end - section.start) / _STATION), 1)
        self._stations = np.linspace(section.start, section.end, count + 1)
        rows = [track.row(distance) for distance in self._stations.tolist()]
        self._outward = np.array([row.curvature for row in rows])[:, None] * _LANES * _STATION
        self._off_track = np.abs(_LANES) > np.array([row.half_width for row in rows])[:, None] - _RAIL_ROOM
        self._slow = np.zeros_like(self._outward)
        self._effort = np.ones(len(rows))
        for station, row in enumerate(rows):
            for left, right, surface in row.surfaces:
                if slows(surface):
                    self._slow[station, abs(_LANES - (left + right) / 2) < (right - left) / 2 + _SURE_MISS] = 1.0
                elif _slips(surface):
                    self._effort[station] = 3.0
        for jump in section.flights:
            self._effort[(self._stations > jump.ramp.start) & (self._stations < jump.furthest)] = 6.0
        # Waypoints can't be placed past the line, so a rider holds the last one's offset from there.
        self._effort[self._stations > track.length] = _FORBIDDEN

    def path(self, group: Group, outcome: Outcome, entries: list[float]) -> PathSpec | None:
        """A path with this outcome for riders who enter at any of these offsets, if there is one."""
        section = self._section
        targets: list[Thing | None] = [None]
        if outcome != "neither":
            targets = [*section.targets("pickup" if outcome == "reward" else "hard")[:_MOST_TARGETS]]
        costs = self._costs(_GROUP_COSTS[group], outcome, entries)
        for _, lanes in sorted((self._cheapest(costs, target) for target in targets), key=lambda run: run[0]):
            path = PathSpec(group, self._waypoints(lanes), auto=True)
            lines = (follow(self._track, section, entry, path) for entry in entries)
            if outcome == "neither" or all(outcome_of(things_met(section, *line)) == outcome for line in lines):
                return path
        return None

    def _beside(self, thing: Thing) -> slice:
        first, last = np.searchsorted(self._stations, [thing.distance - _BEFORE, thing.distance + _AFTER + _STATION])
        return slice(first, last)

    def _costs(self, pays: Costs, outcome: Outcome, entries: list[float]) -> Floats:
        costs: Floats = self._slow * pays.slow_ground + self._outward * pays.outside_of_a_bend
        costs += 0.012 * (_LANES - pays.side) ** 2 + self._off_track * _IMPOSSIBLE
        for thing in self._section.things:
            apart = np.abs(_LANES - thing.offset) - thing.reach
            if thing.role == "easy":
                costs[self._beside(thing)] += (apart < _SURE_MISS) * pays.easy_obstacle
            elif thing.role == "hard" or outcome == "hazard":
                # Even a path that is sent into one hard obstacle keeps off the others.
                barred = 0.0 if thing.role == "hard" and outcome == "hazard" else _FORBIDDEN
                near = np.maximum(_EASY_MISS - apart, 0.0) * (4.0 if barred else 0.5)
                costs[self._beside(thing)] += near + (apart < _SURE_MISS) * barred
            elif outcome == "reward" and pays is _GROUP_COSTS["best"]:
                costs[self._beside(thing)] -= (apart < 0.5 - thing.reach) * 6.0
        costs[0] += 4 * (_LANES - (min(entries) + max(entries)) / 2) ** 2
        costs[-1] += 4 * np.maximum(np.abs(_LANES) - 1.5, 0) ** 2  # where the next section's paths can pick it up
        return costs

    def _cheapest(self, costs: Floats, target: Thing | None) -> tuple[float, Floats]:
        if target is not None:
            costs = costs.copy()
            costs[self._beside(target)] += 200 * (_LANES - target.offset) ** 2
        padded = np.full(len(_LANES) + len(_MOVES) - 1, np.inf)
        reachable = sliding_window_view(padded, len(_MOVES))
        total, chosen = costs[0], []
        for cost, effort in zip(costs[1:], self._effort[1:], strict=True):
            padded[_MOVES[-1] : _MOVES[0]] = total
            options = reachable + 0.12 * effort * _MOVES**2
            chosen.append(options.argmin(axis=1))
            total = options.min(axis=1) + cost
        lanes = [int(total.argmin())]
        for moves in reversed(chosen):
            lanes.append(lanes[-1] + _MOVES[moves[lanes[-1]]])
        return float(total.min()), _LANES[lanes[::-1]]

    def _waypoints(self, lanes: Floats) -> tuple[tuple[float, float], ...]:
        line = shapely.LineString(np.column_stack([self._stations, lanes]))
        corners = shapely.get_coordinates(line.simplify(_SIMPLIFIED_WITHIN, preserve_topology=False))[1:]
        last = float(int(min(self._section.end - 1, self._track.length)))
        waypoints = {min(float(round(distance)), last): offset + 0.0 for distance, offset in corners.tolist()}
        ahead = [(distance, offset) for distance, offset in waypoints.items() if distance > self._section.start]
        return tuple(ahead[:_MOST_WAYPOINTS]) or ((round(self._section.start + 0.01, 2), 0.0),)
