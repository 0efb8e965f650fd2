"""Find one path through a section: the cheapest run over a grid of distances and offsets."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view

from game.sim import default_tuning
from game.track import Branch, Way
from game.track.drums import is_vital
from game.track.line import Floats
from game.track.schema import Group, PathSpec
from game.track.surfaces import SurfaceKind
from game.workshop.crossings import Outcome, follow, outcome_of, things_met
from game.workshop.leaps import leaps
from game.workshop.sections import Section, Thing
from game.workshop.ways import track_of

_STATION = 4.0
_LANE = 0.25
_USUAL_REACH = 8  # of the lanes, to each side
_MOVES = np.arange(-4, 5)  # lanes a station, which is well within what a rider can cross
_RAIL_ROOM, _DROP_ROOM = 1.5, 3.0
_SIMPLIFIED_WITHIN = 0.25
_MOST_TARGETS = 6
_MOST_WAYPOINTS = 500
# A rider is in line with a target, or clear of a thing, from this far before it to this far after.
_BEFORE, _AFTER = 10.0, 4.0
_SURE_MISS, _EASY_MISS = 0.5, 1.8
_FORK_SIDE = 1.5  # this far over, a rider is sure of the way
_PERIL = 30.0  # for a station in a snowball's lane, on a belt that hinders, or beside a drop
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
_BEST = _GROUP_COSTS["best"]


def slows(kind: SurfaceKind) -> bool:
    surfaces = default_tuning().surfaces
    return surfaces[kind].drag > surfaces["groomed"].drag


def _slips(kind: SurfaceKind) -> bool:
    surfaces = default_tuning().surfaces
    return surfaces[kind].grip < surfaces["groomed"].grip


class LaneFinder:
    def __init__(self, section: Section) -> None:
        self._way = way = section.way
        self._section = section
        count = max(round((section.end - section.start) / _STATION), 1)
        self._stations = np.linspace(section.start, section.end, count + 1)
        rows = [way.row(distance) for distance in self._stations.tolist()]
        rails = np.array([row.half_width for row in rows])[:, None]
        reach = max(math.ceil(rails.max() - _RAIL_ROOM), _USUAL_REACH)
        self._lanes = lanes = np.arange(-reach, reach + _LANE, _LANE)
        self._outward = np.array([row.curvature for row in rows])[:, None] * lanes * _STATION
        self._off_track = np.abs(lanes) > rails - _RAIL_ROOM
        self._slow = np.zeros_like(self._outward)
        self._effort = np.ones(len(rows))
        for station, row in enumerate(rows):
            for left, right, surface in row.surfaces:
                if slows(surface):
                    self._slow[station, abs(lanes - (left + right) / 2) < (right - left) / 2 + _SURE_MISS] = 1.0
                elif _slips(surface):
                    self._effort[station] = 3.0
        for jump in section.flights:
            self._effort[(self._stations > jump.ramp.start) & (self._stations < jump.furthest)] = 6.0
        self._effort /= np.array([row.scale for row in rows]) ** 2
        # Waypoints can't be placed past the line, so a rider holds the last one's offset from there.
        self._effort[self._stations > way.length] = _FORBIDDEN
        self._perils = np.zeros_like(self._outward)
        self._needs_a_cane = False  # to clear a gap
        self._mind_the_course(way, rails)

    def _mind_the_course(self, way: Way, rails: Floats) -> None:
        """What every group does alike: keep to its side of a fork, off hazards and drops, and on takeoffs."""
        track, lanes, perils = track_of(way), self._lanes, self._perils
        for fork in self._section.branches:
            toward = fork.side if fork is way else -fork.side
            perils[self._between(fork.leaves, fork.parts)] += np.maximum(_FORK_SIDE - toward * lanes, 0)
        for hazard in track.hazards:
            in_a_lane = hazard.kind == "conveyor" or (hazard.kind == "snowball" and hazard.forward)
            if in_a_lane and way.has(hazard.way, hazard.start):
                helps = hazard.kind == "conveyor" and hazard.forward > 0 and not hazard.period
                on_it = np.abs(lanes - hazard.offset) < hazard.width / 2 + (-_SURE_MISS if helps else _RAIL_ROOM)
                perils[self._between(hazard.start, hazard.end)] += on_it * (-1.0 if helps else _PERIL)
        for drum in (drum for drum in track.drums if way.has(drum.way, drum.distance)):
            aside = np.maximum(np.abs(lanes - drum.offset) - drum.width / 4, 0.0)
            missed = aside > max(drum.width / 4 - _SURE_MISS, _LANE)
            perils[self._between(drum.distance, drum.distance)] += aside + missed * _FORBIDDEN * is_vital(track, drum)
        for station, at in enumerate(self._stations.tolist()):
            for side in (-1, 1) if way.row(at).drops else ():
                if way.edge(at, side) == "drop":
                    perils[station] += (side * lanes > rails[station] - _DROP_ROOM) * _PERIL
        for gap, _, ramp, cane, _ in leaps(track):
            if way.has(gap.way, gap.start) and ramp is not None:
                aside = np.abs(lanes - ramp.offset) > max(ramp.width / 2 - _RAIL_ROOM, _LANE)
                perils[self._between(ramp.start, gap.end)] += aside * _FORBIDDEN * (ramp.kind != "drum")
                if cane is not None and self._section.start < cane.distance < self._section.end:
                    perils[self._between(cane.distance, cane.distance)] += 200 * (lanes - cane.offset) ** 2
                    self._needs_a_cane = True

    def path(self, group: Group, outcome: Outcome, entries: list[float]) -> PathSpec | None:
        """A path with this outcome for riders who enter at any of these offsets, if there is one."""
        section = self._section
        targets: list[Thing | None] = [None]
        if outcome != "neither":
            targets = [*section.targets("pickup" if outcome == "reward" else "hard")[:_MOST_TARGETS]]
        if outcome == "hazard" and self._needs_a_cane:
            return None
        costs = self._costs(_GROUP_COSTS[group], outcome, entries)
        name = self._way.name if isinstance(self._way, Branch) else ""
        for _, lanes in sorted((self._cheapest(costs, target) for target in targets), key=lambda run: run[0]):
            path = PathSpec(group, self._waypoints(lanes), auto=True, branch=name)
            lines = (follow(section, entry, path) for entry in entries)
            if outcome == "neither" or all(outcome_of(things_met(section, *line)) == outcome for line in lines):
                return path
        return None

    def _beside(self, thing: Thing) -> slice:
        return self._between(thing.distance, thing.distance)

    def _between(self, start: float, end: float) -> slice:
        first, last = np.searchsorted(self._stations, [start - _BEFORE, end + _AFTER + _STATION])
        return slice(first, last)

    def _costs(self, pays: Costs, outcome: Outcome, entries: list[float]) -> Floats:
        costs: Floats = self._slow * pays.slow_ground + self._outward * pays.outside_of_a_bend
        costs += 0.012 * (self._lanes - pays.side) ** 2 + self._off_track * _IMPOSSIBLE + self._perils
        for thing in self._section.things:
            apart = np.abs(self._lanes - thing.offset) - thing.reach
            if thing.role == "easy":
                costs[self._beside(thing)] += (apart < _SURE_MISS) * pays.easy_obstacle
            elif thing.role == "hard" or outcome == "hazard" or (outcome == "neither" and pays is not _BEST):
                # Even a path that is sent into one hard obstacle keeps off the others.
                barred = 0.0 if thing.role == "hard" and outcome == "hazard" else _FORBIDDEN
                near = np.maximum(_EASY_MISS - apart, 0.0) * (4.0 if barred else 0.5)
                costs[self._beside(thing)] += near + (apart < _SURE_MISS) * barred
            elif outcome == "reward" and pays is _BEST:
                costs[self._beside(thing)] -= (apart < 0.5 - thing.reach) * 6.0
        costs[0] += 4 * (self._lanes - (min(entries) + max(entries)) / 2) ** 2
        costs[-1] += 4 * np.maximum(np.abs(self._lanes) - 1.5, 0) ** 2  # where the next section's paths can pick it up
        return costs

    def _cheapest(self, costs: Floats, target: Thing | None) -> tuple[float, Floats]:
        if target is not None:
            costs = costs.copy()
            costs[self._beside(target)] += 200 * (self._lanes - target.offset) ** 2
        padded = np.full(len(self._lanes) + len(_MOVES) - 1, np.inf)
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
        return float(total.min()), self._lanes[lanes[::-1]]

    def _waypoints(self, lanes: Floats) -> tuple[tuple[float, float], ...]:
        line = shapely.LineString(np.column_stack([self._stations, lanes]))
        corners = shapely.get_coordinates(line.simplify(_SIMPLIFIED_WITHIN, preserve_topology=False))[1:]
        last = float(int(min(self._section.end - 1, self._way.length)))
        waypoints = {min(float(round(distance)), last): offset + 0.0 for distance, offset in corners.tolist()}
        ahead = [(distance, offset) for distance, offset in waypoints.items() if distance > self._section.start]
        return tuple(ahead[:_MOST_WAYPOINTS]) or ((round(self._section.start + 0.01, 2), 0.0),)
