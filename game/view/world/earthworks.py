"""What a track's sections do to the land: valleys, cliffs, lakes, chasms, and level ground to build on."""

from typing import NamedTuple

import numpy as np

from game.track import Track
from game.track.ground import GAP_DEPTH
from game.track.lands import height_of
from game.track.schema import LandSpec, Side
from game.view.world.beside import Beside, beside
from game.view.world.geometry import TILE, Flags, Indices, group_by_square, runs_of
from game.view.world.grid import CELL
from game.view.world.noise import Floats, smoothstep
from game.view.world.roads import SIDES, Road
from game.view.world.signposts import signposts
from game.view.world.survey import Survey

ICE = 0.15  # metres thick, on a lake
_ONE_LEVEL = 0.05  # metres between two lakes
DROP_DEPTH = 13.0
HILL_FOOT = 11.0  # metres beyond a tunnel's wall that its hill covers
CLIFF_FOOT = 8.0  # metres from a rail at which the land starts to rise, behind a cliff's face
TOWN_DEPTH = 130.0  # metres to each side of the track
_RAILWAY, _HAZARD_ROOM = 22.0, 6.0  # metres beyond the rails that a train needs, and that other hazards do
_STEEPEST = 0.9  # metres a metre, on which a tree stands
_SIGN_ROOM = 4.5
_SIDE_SIGNS: dict[Side, int] = {"both": 0, "left": -1, "right": 1}


class Sheet(NamedTuple):
    """A lake's ice."""

    tiles: Indices
    level: float
    inside: Floats  # metres from its shore

    def joined(self, other: "Sheet") -> "Sheet":
        tiles = np.union1d(self.tiles, other.tiles)
        inside = np.full((len(tiles), *self.inside.shape[1:]), -np.inf, self.inside.dtype)
        for each in (self, other):
            rows = np.searchsorted(tiles, each.tiles)
            inside[rows] = np.maximum(inside[rows], each.inside)
        return Sheet(tiles, self.level, inside)


def needs_earthworks(track: Track) -> bool:
    spec = track.spec
    drops = any(edge.kind == "drop" for edge in spec.edges)
    return drops or any((spec.land, spec.gaps, spec.covers, spec.hazards, spec.scenery, spec.branches))


class Earthworks:
    """Changes the land's own fields, and adds some more."""

    def __init__(self, land: Survey, track: Track, clearings: Floats) -> None:
        """`clearings` has a row for each place where scenery has been put: x, y, radius, and 1 to level it."""
        self._land = land
        self.rugged = np.zeros_like(land.heights)  # steep snow gives way to rock
        self.gloom = np.zeros_like(land.heights)  # at the bottom of a chasm
        self.levelled = np.zeros_like(land.heights)
        self.barred = np.zeros_like(land.heights)  # to seeded scenery
        self.lakes: list[Sheet] = []
        self.water = np.full_like(land.heights, -TILE)  # metres from a lake's shore, and negative on land
        self.water_level = np.zeros_like(land.heights)
        sections = [(section, rows, road) for road in land.roads for section, rows in road.land]
        self.natural = land.heights.copy()
        if land.sunk.any():
            self._sink()
        for section, rows, road in sections:
            if section.kind == "cliff":
                self._raise(section, rows, road)
        self.rim = land.heights.copy()  # what a chasm's depth is measured from
        for road in land.roads:
            self._chasms(road)
        for section, rows, road in sections:
            if section.kind == "lake":
                self._flood(section, rows, road)
            elif section.kind == "town":
                near = beside(self._land, road, rows, _SIDE_SIGNS[section.side], TOWN_DEPTH)
                self._at_least(self.barred, near.tiles, (near.into > 0) * (near.aside > 0) * (near.behind < 10))
        for road in land.roads:
            self._make_room(road)
        signs = [(x, y, _SIGN_ROOM, 0) for sign in signposts(track) for x, y, _ in sign.positions.tolist()]
        self._bar(np.vstack([clearings, np.reshape(signs, (-1, 4))]))
        for x, y, radius, _ in clearings[clearings[:, 3] > 0].tolist():
            self._clear(x, y, radius, float(land.sample(land.heights, np.array(x), np.array(y))))
        slopes = np.hypot(*np.gradient(land.heights, CELL, axis=(1, 2)))
        np.maximum(self.barred, self.rugged * (slopes > _STEEPEST), out=self.barred)

    def _clear(self, x: float, y: float, radius: float, level: float | None) -> None:
        """Keep seeded scenery out of a circle, and with a `level`, sweep it flat."""
        land = self._land
        tiles = land.tiles_near(x, y, radius + 3 * CELL)
        away = np.hypot(land.x[tiles] - x, land.y[tiles] - y)
        self._at_least(self.barred, tiles, smoothstep(radius + CELL, radius, away))
        if level is not None:
            share = smoothstep(radius + 3 * CELL, radius + CELL / 2, away) * (1 - self.gloom[tiles])
            share *= smoothstep(0, -CELL, self.water[tiles])
            self._move(tiles, (level - land.heights[tiles]) * share * smoothstep(-3, 0, land.from_rail[tiles]))
            self._at_least(self.levelled, tiles, share)

    def _bar(self, circles: Floats) -> None:
        """Keep seeded scenery out of many circles, and drifts out of the larger."""
        land = self._land
        for cell, members in group_by_square(circles).items():
            x, y, radii = circles[members, :3].T[..., None, None, None].astype(np.float32)
            tiles = land.tiles_near((cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE, 0.71 * TILE + radii.max() + CELL)
            east, north = land.x[tiles, :1].astype(np.float32), land.y[tiles, :, :1].astype(np.float32)
            out = np.sqrt((east - x) ** 2 + (north - y) ** 2) - radii
            self._at_least(self.barred, tiles, smoothstep(CELL, 0, out.min(axis=0)))
            self._at_least(self.levelled, tiles, smoothstep(CELL, 0, np.where(radii > 2, out, CELL).min(axis=0)))

    def _sink(self) -> None:
        """Valleys, and the ground under a town or a road in the air. It falls away from every rail that is on land."""
        land, every = self._land, np.arange(len(self.natural))
        crags = 1 + 0.22 * land.noise(land.x / 19 + 60, land.y / 19) * (land.from_rail < 50)
        fall = smoothstep(0, 1, (land.from_rail - 1.5) * crags / (8 + 1.1 * land.sunk))
        land.heights -= land.sunk * fall
        self._at_least(self.rugged, every, smoothstep(0.5, 3, land.sunk) * smoothstep(1, 0.9, fall) * (fall > 0))

    def _raise(self, section: LandSpec, rows: Indices, road: Road) -> None:
        """The high ground behind a cliff's face."""
        land, near = self._land, beside(self._land, road, rows, _SIDE_SIGNS[section.side], 90)
        x, y, from_rail = land.x[near.tiles], land.y[near.tiles], land.from_rail[near.tiles]
        crags = 1.6 * land.noise(x / 7, y / 7 + 40)
        share = smoothstep(-2, 2, near.aside) * smoothstep(2, 20, near.into + crags) * smoothstep(80, 35, near.out)
        share *= smoothstep(CLIFF_FOOT, CLIFF_FOOT + 7, from_rail) * smoothstep(
            0, 7, land.from_camera[near.tiles] + crags
        )
        goal = self.natural[near.tiles] + height_of(section) + 2.5 * land.noise(x / 17 + 20, y / 17)
        self._move(near.tiles, (goal - land.heights[near.tiles]) * share)
        self._at_least(self.barred, near.tiles, (near.aside > 0) * (near.into > 0) * (near.out < CLIFF_FOOT + 6))

    def _chasms(self, road: Road) -> None:
        for rows in runs_of(road.pit & ~road.bridges.deck):
            self._chasm(beside(self._land, road, rows, 0, 60), GAP_DEPTH, 0.95)
        for rows in runs_of(road.pit & road.timbered):  # a hollow for those who fall from a bridge
            near, land = beside(self._land, road, rows, 0, 20), self._land
            share = smoothstep(-9, -1, np.minimum(near.into, -near.out)) * smoothstep(2, 8, land.from_rail[near.tiles])
            self._move(near.tiles, np.minimum(near.level - GAP_DEPTH - land.heights[near.tiles], 0) * share)
        for side in SIDES:
            for rows in runs_of(road.falls(side) & ~road.pit):
                self._chasm(beside(self._land, road, rows, side, 60), DROP_DEPTH, 0.4)

    def _chasm(self, near: Beside, depth: float, gloom: float) -> None:
        land, tiles = self._land, near.tiles
        winding = 0.12 * land.swell * np.clip(near.out, 0, 25) * land.noise(land.x[tiles] / 11, land.y[tiles] / 11)
        share = smoothstep(-2.5, 2.5, near.into + winding) * smoothstep(55, 22, near.out) * (near.aside > 0)
        share *= smoothstep(11, 1, near.behind)
        self._move(tiles, np.minimum(near.level - depth - land.heights[tiles], 0) * share)
        # The verges draw its sharp lips, and the terrain keeps well under them.
        under = (near.into > -1.5 * CELL) & (near.out < 3 * CELL) & (near.aside > -CELL)
        land.ceiling[tiles] = np.minimum(land.ceiling[tiles], np.where(under, near.level - depth, np.inf))
        reached = np.maximum(smoothstep(0, 0.2, share), under)
        for field, value in ((self.rugged, reached), (self.gloom, gloom * reached), (self.barred, reached)):
            self._at_least(field, tiles, value)

    def _flood(self, section: LandSpec, rows: Indices, road: Road) -> None:
        """A lake on both sides is crossed, and comes right up to the deck."""
        land, near = self._land, beside(self._land, road, rows, _SIDE_SIGNS[section.side], 120)
        tiles = near.tiles
        heights, from_rail = land.heights[tiles], land.from_rail[tiles]
        shore = (near.aside > 0) & (near.into > 0) & (near.out > 0) & (near.out < 2 * CELL)
        if not shore.any():
            return
        level = min(float(near.level[shore].min()), float(np.median(heights[shore]))) - 0.5
        if crossed := section.side == "both":
            level = float(near.level[shore].min()) - 0.22
        bays = 5 * land.noise(land.x[tiles] / 23, land.y[tiles] / 23 + 90)
        ends = near.into + bays + 0.25 * np.minimum(near.out, 80 - near.out)
        inside = np.minimum.reduce([ends, 80 + 2 * bays - near.out, 40 - near.behind, 4 * near.aside])
        bank = np.clip(near.level - level - 0.8 if crossed else heights - level - 1.5, 0, 6)
        share = smoothstep(-14, -1, inside) * smoothstep(0, 1, (from_rail + 1) / (3 + bank))
        self._move(tiles, (level - heights) * share)
        flush = crossed * smoothstep(1, 0, bank) * (near.behind < 1)
        self._move(tiles, (level - land.heights[tiles]) * flush * smoothstep(-14, -1, inside))
        inside = np.minimum(inside, from_rail - 2.5 - bank + 20 * flush)
        land.from_lake[tiles] = np.minimum(land.from_lake[tiles], -inside)
        self.gloom[tiles] *= smoothstep(0, -CELL, inside)
        self._at_least(self.barred, tiles, smoothstep(-CELL, 0, inside))
        self.water_level[tiles] = np.where(inside > self.water[tiles], level + ICE, self.water_level[tiles])
        self._at_least(self.water, tiles, inside)
        self._freeze(Sheet(tiles, level, inside))

    def _freeze(self, ice: Sheet) -> None:
        """Lakes at one level share a sheet, or the shore of one would be drawn across the other."""
        for number, lake in enumerate(self.lakes):
            if abs(lake.level - ice.level) < _ONE_LEVEL:
                self.lakes[number] = lake.joined(ice)
                return
        self.lakes.append(ice)

    def _make_room(self, road: Road) -> None:
        way = road.way
        for cover in road.covers:
            near = beside(self._land, road, road.rows(cover.start, cover.end), 0, 2 * HILL_FOOT)
            room = HILL_FOOT + 2 if cover.kind == "tunnel" else CELL
            self._at_least(self.barred, near.tiles, (near.out < room) * smoothstep(-2 * CELL, -CELL, near.into))
        for hazard in road.hazards:
            if hazard.kind != "train":
                near = beside(self._land, road, road.rows(hazard.start, hazard.end), 0, 2 * _HAZARD_ROOM)
                self._at_least(self.barred, near.tiles, (near.out < _HAZARD_ROOM) * smoothstep(-CELL, 0, near.into))
                continue
            for side in SIDES:
                for out in np.arange(0, _RAILWAY, CELL).tolist():
                    x, y, z = way.point(hazard.distance, side * (hazard.rail + out))
                    grounded = not road.bridges.deck[road.line.row_at(hazard.distance)]
                    self._clear(x, y, CELL, z - 0.05 if grounded else None)

    def _move(self, tiles: Indices, rise: Floats) -> None:
        self._land.heights[tiles] += rise
        self._at_least(self.rugged, tiles, smoothstep(0.6, 2.0, np.abs(rise)))

    @staticmethod
    def _at_least(field: Floats, tiles: Indices, values: Floats | Flags) -> None:
        field[tiles] = np.maximum(field[tiles], values)
