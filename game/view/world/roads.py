"""The ways as they are drawn: the main line whole, and each branch from where it leaves to where it joins."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.track import Track
from game.track.edges import DROP, NO_EDGE, SIDE_COLUMNS, rows_between, solid_runs
from game.track.lands import ALOFT, height_of, land_of
from game.track.schema import EDGE_KINDS, EdgeKind, EdgeLook, LandSpec, Side
from game.track.way import Way
from game.view.world.crossovers import PIER_EVERY, Bridges, find_bridges
from game.view.world.geometry import Flags, Indices, runs_of, spread, stacked
from game.view.world.noise import Floats

SIDES = (-1, 1)
_ROW_SPACING = 3.0  # metres between the rows that are drawn, on plain ground
_LEVEL_CROSSING = 2.0  # metres each side of a train's line that have no barrier
_TRESTLES_FROM = 1.5  # metres over a level floor
_TUNNEL_WALLS = {"log": "none"}  # the others' are of their own looks


def sides_of(side: Side) -> tuple[int, ...]:
    return SIDES if side == "both" else (-1,) if side == "left" else (1,)


def column(side: int) -> int:
    """Of the left edge (-1) or the right (1), in any array that runs across a way."""
    return 0 if side < 0 else -1


class Road:
    """Each array has an entry for each of the way's own rows."""

    def __init__(self, track: Track, way: Way, bridges: Bridges) -> None:
        self.way, self.line, self.bridges = way, way.line, bridges
        self.offsets, self.points, self.lift = way.ground.offsets, way.ground.points, way.ground.lift
        self.ramps = [ramp for ramp in track.ramps if ramp.way == way.number]
        self.zones = [zone for zone in track.zones if zone.way == way.number]
        self.covers = [cover for cover in track.covers if cover.way == way.number]
        self.hazards = [hazard for hazard in track.hazards if hazard.way == way.number]
        self.pit: Flags = self.lift[:, 0] < 0
        if self.pit.any():  # so that slopes are measured as if the deck went on
            self.points = self.points - stacked(0.0, 0.0, np.minimum(self.lift, 0))
            self.lift = np.maximum(self.lift, 0)
        self.stride = max(round(_ROW_SPACING / self.line.scales.max()), 1)
        self.land = [(section, rows) for section in land_of(track.spec, way.number) if len(rows := self.span(section))]
        self.town, self.air = np.zeros((2, len(self.pit)), bool)
        self.sinks = np.zeros((len(self.pit), 2))  # metres from the deck down to the land, to the left and the right
        for section, rows in self.land:
            if section.kind == "valley":
                self.sinks[rows, SIDE_COLUMNS[section.side]] = height_of(section)
            elif section.kind in ALOFT:
                self.sinks[rows] = height_of(section)
                self.town[rows], self.air[rows] = section.kind == "town", section.kind == "air"
        self.aloft = self.town | self.air
        self.bridges = bridges._replace(deck=bridges.deck | self.aloft, pier=bridges.pier & ~self.aloft)
        self.looks = np.full((len(self.pit), 2), "usual", object)  # of each edge
        for edge in track.spec.edges:
            if track.way_named(edge.branch) is way:
                self.looks[self.rows(edge.at, edge.at + edge.length), SIDE_COLUMNS[edge.side]] = edge.look
        for cover in self.covers:
            if cover.kind == "tunnel" and cover.look != "usual":
                self.looks[self.rows(cover.start, cover.end)] = _TUNNEL_WALLS.get(cover.look, cover.look)

    @property
    def timbered(self) -> Flags:
        """Rows on a bridge or on trestles."""
        return self.bridges.deck & ~self.aloft

    def span(self, section: LandSpec) -> Indices:
        """Its rows. One that reaches an end of a point-to-point track goes on over the run-in or the run-out."""
        start, end, (first, last) = section.at, section.at + section.length, self.line.distances[[0, -1]]
        if self.line.closed:
            rows = self.rows(start, end)  # the last row of a circuit is its first again
            return np.insert(rows, np.flatnonzero(rows == 0)[:1], len(self.pit) - 1)
        if end <= first or start >= last:
            return np.empty(0, int)
        return self.rows(first if start < 1 else start, last if end > self.way.length - 1 else end)

    @cached_property
    def drawn(self) -> Indices:
        """Every row of a ramp or by a change of edge, and fewer elsewhere."""
        edges = self.way.edges
        changes = (np.diff(edges, axis=0, append=edges[-1:]) != 0).any(axis=1)
        keep = spread(self.lift.max(axis=1) > 0, 1) | spread(changes, 2) | (np.arange(len(edges)) % self.stride == 0)
        keep[-1] = True
        return np.flatnonzero(keep)

    @cached_property
    def walled(self) -> Flags:
        """Rows of the jumps. Their flanks are boarded, where the verge would otherwise climb with them."""
        walled = np.zeros_like(self.pit)
        for ramp in self.ramps:
            if ramp.lip is not None or ramp.crest is not None:
                walled[self.rows(ramp.start, ramp.end)] = True
        return walled & ~self.pit

    def rows(self, start: float, end: float) -> Indices:
        return rows_between(self.line, start, end)

    def thinned(self, rows: Indices) -> Indices:
        """Those of a run that are drawn, and its ends."""
        kept = np.isin(rows, self.drawn)
        kept[[0, -1]] = True
        return rows[kept]

    def from_the_ends(self, rows: Indices) -> Floats:
        """Metres from each row of a run to its nearer end."""
        metres = self.metres(rows)
        return np.asarray(np.minimum(metres, metres[-1] - metres))

    def metres(self, rows: Indices) -> Floats:
        """Along a run, which may pass the start line, from its first row."""
        places = self.line.points[rows, :2]
        return np.asarray(np.linalg.norm(np.diff(places, axis=0, prepend=places[:1]), axis=1).cumsum())

    def spaced(self, rows: Indices, metres: float) -> Indices:
        """Rows of a run about so far apart, with both its ends."""
        along = self.metres(rows)
        wanted = np.linspace(0, along[-1], max(round(along[-1] / metres), 1) + 1)
        return np.asarray(rows[np.unique(np.rint(np.interp(wanted, along, np.arange(len(rows)))).astype(np.intp))])

    def stations(self, rows: Indices, side: int, out: float, metres: float) -> tuple[Floats, Indices]:
        """Places `out` beyond an edge and about so far apart, with both ends of a run; and the row nearest each."""
        path = self.foot(rows, side) + out * self.outward(rows, side)
        along = np.linalg.norm(np.diff(path[:, :2], axis=0, prepend=path[:1, :2]), axis=1).cumsum()
        wanted = np.linspace(0, along[-1], max(round(along[-1] / metres), 1) + 1)
        nearest = np.rint(np.interp(wanted, along, np.arange(len(rows)))).astype(np.intp)
        return stacked(*(np.interp(wanted, along, axis) for axis in path.T)), rows[nearest]

    def foot(self, rows: Indices, side: int) -> Floats:
        """An edge, or the bottom of a jump's flank."""
        return np.asarray(self.edge(rows, side) - stacked(0.0, 0.0, self.lift[rows, column(side)] * self.walled[rows]))

    def outward(self, rows: Indices, side: int) -> Floats:
        headings = self.line.headings[rows]
        return side * stacked(np.cos(headings), np.sin(headings), 0.0)

    def edge(self, rows: Indices, side: int) -> Floats:
        return np.asarray(self.points[rows, column(side)])

    def merged(self, side: int) -> Flags:
        return np.asarray(self.way.edges[:, column(side)] == NO_EDGE)

    def falls(self, side: int) -> Flags:
        """Where the land falls away from the edge, into a gap or a drop."""
        return np.asarray((self.way.edges[:, column(side)] == DROP) & ~self.bridges.deck)

    def barriers(self, side: int, kind: EdgeKind | None, look: EdgeLook = "usual") -> list[Indices]:
        """The rows of each unbroken run of one look, and of one kind or of any."""
        kinds = self.way.edges[:, column(side)]
        solid = np.zeros(len(kinds), bool)
        for first, last in solid_runs(kinds):
            solid[first:last] = True
        for hazard in self.hazards:
            if hazard.kind == "train":
                solid[self.rows(hazard.distance - _LEVEL_CROSSING, hazard.distance + _LEVEL_CROSSING - 1)] = False
        pieces = np.where(kinds[:-1] == NO_EDGE, kinds[1:], kinds[:-1])
        solid &= self.looks[:, column(side)] == look
        return _with_their_ends(solid[:-1] & (kind is None or pieces == EDGE_KINDS.index(kind)))

    def brinks(self, side: int) -> list[Indices]:
        """The rows of each run of deck that has nothing along its side."""
        drops = self.way.edges[:, column(side)] == DROP
        return _with_their_ends((drops[:-1] | drops[1:]) & ~self.pit[:-1] & ~self.pit[1:])


def _with_their_ends(pieces: Flags) -> list[Indices]:
    """A piece goes from one row to the next."""
    return [np.append(run, run[-1] + 1) for run in runs_of(pieces)]


def roads_of(track: Track, level_floor: bool = False) -> list[Road]:
    """Over a `level_floor`, whatever is well above the lowest stretch stands on trestles."""
    roads = [Road(track, way, bridges) for way, bridges in zip(track.ways, find_bridges(track), strict=True)]
    for road in roads if level_floor else ():
        bridges = road.bridges
        raised = (road.line.points[:, 2] > floor_of(roads) + _TRESTLES_FROM) & ~bridges.deck
        piers = raised & ~bridges.across & (np.arange(len(raised)) % PIER_EVERY == 0)
        road.bridges = bridges._replace(deck=bridges.deck | raised, pier=bridges.pier | piers)
    return roads


def floor_of(roads: Sequence[Road]) -> float:
    """The lowest level of the deck where it is on the ground, or else of the ground under it."""
    levels = np.concatenate([road.line.points[:, 2] - road.sinks.min(axis=1) * road.aloft for road in roads])
    grounded = ~np.concatenate([road.aloft for road in roads])
    return float(levels[grounded].min() if grounded.any() else levels.min())
