"""Tunnels and roofs.

The side camera sees into them as into a doll's house. What is named `lid` is cut away all round its rider, and what is
named `shell` only where it is on the camera's side of them.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from game.track.built import Cover
from game.view.themes import Theme, colour
from game.view.world.cover_looks import build_of
from game.view.world.earthworks import HILL_FOOT
from game.view.world.geometry import Indices, Mesh, merge, runs_of, sheet, sheet_normals, stacked, unit
from game.view.world.glows import Lamps
from game.view.world.joinery import SNOW, TIMBERS, UP, beams, bulbs, icicles, masonry, panels
from game.view.world.land import Land
from game.view.world.models import light_colours
from game.view.world.noise import Floats, smoothstep
from game.view.world.roads import SIDES, Road
from game.view.world.roof_frames import FRAME, build_frames
from game.view.world.verges import room_beside

Named = Iterator[tuple[str, Mesh]]

_BAY = 8.0  # metres between two ribs or trusses
_SHELTER_ROWS = 14
_HEADROOM = 3.5  # metres over the higher edge, at the least
_LAMPLIGHT, _GLOOM = np.array(colour("#FFE6B8")), np.array(colour("#4C56A0"))
_CUT = 5  # the column of a tunnel's section where its lid starts
# The left half of a tunnel's section, from its foot. Each has the share of the half width, metres further out, the
# share of the way from the deck to the ceiling, and metres further up. The hill's metres out are shares of its foot.
_INSIDE = np.column_stack(
    [
        (1, 1, 1, 1, 1, 1, 0.55, 0.2),
        (0.4, 0.4, 0.4, 0.4, 0.1, -0.9, 0, 0),
        (0, 0.25, 0.45, 0.65, 0.85, 1, 1, 1),
        (-0.5, 0, 0, 0, 0, 0, 0.8, 1.1),
    ]
)
_OUTSIDE = np.column_stack(
    [
        _INSIDE[:, 0],
        (1, 0.85, 0.66, 0.47, 0.25, -0.05, 0, 0),
        (0, 0.15, 0.5, 0.85, 1, 1, 1, 1),
        (-2.5, 0, 0, 0, 1.1, 2.2, 3.0, 3.3),
    ]
)
_SHELL = _INSIDE + np.column_stack([[0] * 8, [0.9] * 6 + [0, 0], [0] * 8, (-1.5, 0, 0, 0, 0.3, 0.9, 1, 1)])
_EAVES, _PITCH = 1.9, 0.26


def build_covers(road: Road, land: Land, theme: Theme) -> Named:
    """Each with the name of its material."""
    for cover in road.covers:
        run = road.rows(cover.start, cover.end)
        if len(np.unique(run)) > 1 and cover.look != "none":
            yield from (_tunnel if cover.kind == "tunnel" else _roof)(road, cover, run, land, theme)


def cover_lamps(roads: Sequence[Road]) -> Lamps:
    """Where light pools on the deck under the ribs, by day too."""
    places = [np.empty((0, 3))]
    for road in roads:
        for cover in road.covers:
            rows = road.spaced(road.rows(cover.start, cover.end), _BAY)[1:-1]
            places += [road.points[rows[first::2], column] for first, column in ((0, 4), (1, -5))]
    found = np.concatenate(places)
    return Lamps(found, np.broadcast_to(_LAMPLIGHT, found.shape), np.full(len(found), 0.9))


def shelters(roads: Sequence[Road]) -> Floats:
    """Short lengths of what keeps the snow off, as the two ends of each: a point, and half the width."""
    found = [np.empty((0, 2, 4))]
    for road in roads:
        spans = [(run, 0.0, 0.0) for run in runs_of(road.bridges.high & ~road.pit)]
        spans += [(road.rows(cover.start, cover.end), cover.height + 2, _EAVES) for cover in road.covers]
        for run, height, eaves in spans:
            rows = np.append(run[:-1:_SHELTER_ROWS], run[-1])
            ends = np.column_stack([road.line.points[rows] + UP * height, road.line.half_widths[rows] + eaves])
            found.append(np.stack([ends[:-1], ends[1:]], axis=1))
    return np.concatenate(found)


def _section(
    road: Road, cover: Cover, rows: Indices, half: Floats, scales: Sequence[Floats | float] = (1, 1)
) -> Floats:
    """Points by row and column, from the left foot over to the right. `scales` are of each side's metres out."""
    middle, widths = road.line.points[rows, None], road.line.half_widths[rows, None]
    ceiling = np.maximum(middle[..., 2] + cover.height, road.points[rows, :, 2].max(axis=1, keepdims=True) + _HEADROOM)
    halves = []
    for side, scale in zip(SIDES, scales, strict=True):
        across, out, share, up = half[::-side].T
        foot = road.edge(rows, side)[:, 2:]
        places = middle + (widths * across + out * scale)[..., None] * road.outward(rows, side)[:, None]
        halves.append(stacked(places[..., 0], places[..., 1], foot + (ceiling - foot) * share + up))
    return np.concatenate(halves, axis=1)


def _tunnel(road: Road, cover: Cover, run: Indices, land: Land, theme: Theme) -> Named:
    build, rows, ribs = build_of(cover.look, theme), road.spaced(run, 1.4), road.spaced(run, _BAY)
    hilly = build.hill and land.swell > 0 and not road.bridges.deck[run].any()
    inside = _section(road, cover, rows, _INSIDE)
    outside = _hill(road, cover, rows, land) if hilly else _section(road, cover, rows, _SHELL)
    for skin in (inside,) if hilly else (inside, outside):  # outward only, so that no rock is in a rider's way
        knocks = 1 + land.noise(skin[..., 0] / 1.6 + skin[..., 2], skin[..., 1] / 1.6)
        skin += build.rough * knocks[..., None] * unit(skin - road.line.points[rows, None])
    to_ribs = np.linalg.norm(road.line.points[rows, None] - road.line.points[ribs], axis=2).min(axis=1)
    heights = np.concatenate([_INSIDE[:, 2], _INSIDE[::-1, 2]])
    lamplit = smoothstep(5.5, -1, to_ribs)[:, None, None] * (0.35 + 0.55 * heights[:, None])
    light, walls = (
        _GLOOM + (build.lamplight - _GLOOM) * (0.12 + lamplit),
        masonry(len(inside), inside.shape[1], build.walls),
    )
    if build.planked:
        walls = walls[np.arange(len(walls)) // 6 * 6]
    snow = stacked(*np.moveaxis(light_colours(SNOW, sheet_normals(outside), theme), -1, 0), 0.0)
    coat = walls.copy()
    coat[:, 6:9] = coat[:, 6:9] if theme.indoors else SNOW
    for name, first, last in (("shell", 0, _CUT), ("lid", _CUT, inside.shape[1] - 1)):
        part = np.s_[:, first : last + 1]
        yield name, panels(inside[part][:, ::-1], walls[:, first:last][:, ::-1], None, light[part][:, ::-1])
        yield name, sheet(outside[part], snow[part]) if hilly else panels(outside[part], coat[:, first:last], theme)
        for end, way in ((0, 1), (-1, -1)):
            front = np.stack([inside[end] + (outside[end] - inside[end]) * share for share in (0, 0.3, 0.6, 0.86, 1)])
            colours = masonry(len(front), front.shape[1], build.walls)
            colours[-1] = SNOW if hilly else colours[-1]
            yield name, panels(front[part][:, ::way], colours[:, first:last][:, ::way], theme)
    # The cut through the hill: rock, under a crust of snow.
    cut = np.stack([outside[:, _CUT], (outside[:, _CUT] + inside[:, _CUT]) / 2, inside[:, _CUT]], axis=1)
    yield "shell", panels(cut, [SNOW if hilly else build.trim[0], build.walls[-2]], theme)
    arches = _section(road, cover, ribs[1:-1], _INSIDE[[0, 3, 4, 5, 6, 7]] - (0, 0.1, 0, 0.1))
    lights = arches[:, 1:-2] + np.diff(arches[:, 1:-1], axis=1) / 2
    lights += 0.04 * (road.line.points[ribs[1:-1], None] - lights)
    if build.frame is not None:
        yield "shell", merge([beams(arches[:, :-1], arches[:, 1:], 0.42, build.frame, theme), bulbs(lights, 0.2)])
    if build.icicles:
        yield "shell", icicles(inside[::2, _CUT - 1 : _CUT + 1], theme)
        yield "lid", icicles(inside[1::3, _CUT + 1 : -_CUT + 1], theme)
    portals = _section(road, cover, rows[[0, -1]], np.add(_INSIDE, (0, 0.25, 0, 0.3)))
    yield "shell", _portals(portals, build.trim, theme)


def _hill(road: Road, cover: Cover, rows: Indices, land: Land) -> Floats:
    """It keeps off other stretches, and its foot goes down to the land."""
    rooms = [room_beside(land, road.edge(rows, side), road.outward(rows, side)[:, :2]) for side in SIDES]
    hill = _section(road, cover, rows, _OUTSIDE, [np.clip(room, 1.5, HILL_FOOT)[:, None] for room in rooms])
    x, y = hill[..., 0], hill[..., 1]
    hill[..., 2] += (0.9 + land.noise(x / 6, y / 6)) * smoothstep(0, 9, road.from_the_ends(rows))[:, None]
    feet = np.s_[:, [0, -1], 2]
    grounded = np.minimum(hill[feet], land.height(x, y)[:, [0, -1]] - 1)
    hill[feet] = np.where(road.bridges.deck[rows, None], hill[feet], grounded)
    return hill


def _portals(arches: Floats, trim: Floats, theme: Theme) -> Mesh:
    """A striped arch at each end."""
    steps = np.arange(0, arches.shape[1] - 0.75, 0.5)
    points = (arches[:, np.floor(steps).astype(np.intp)] + arches[:, np.ceil(steps).astype(np.intp)]) / 2
    stripes = trim[np.tile(np.arange(len(steps) - 1) % 2, 2)]
    return beams(points[:, :-1], points[:, 1:], 1.15, stripes, theme)


def _roof(road: Road, cover: Cover, run: Indices, land: Land, theme: Theme) -> Named:
    build = build_of(cover.look, theme)
    rows, bays = road.spaced(run, 2.0), road.spaced(run, _BAY)
    rise = _PITCH * (float(road.line.half_widths[run].mean()) + _EAVES)
    # Round one slope: along its underside from the ridge, up its board, and back over its snow.
    slope: list[tuple[float, ...]] = [
        (0, 0, 1, rise + 0.3),
        (1, _EAVES, 1, 0.1),
        (1, _EAVES, 1, 0.6),
        (1, _EAVES + 0.15, 1, 0.8),
    ]
    slope += [(1, _EAVES - 0.5, 1, 1.3), (0.1, 0, 1, rise + 1.1), (0, 0, 1, rise + 1.15)]
    both, count = _section(road, cover, rows, np.array(slope)), len(slope)
    colours = np.tile(SNOW, (len(rows) - 1, count - 1, 1))
    stock = 1.25 * TIMBERS if build.rafters is not None else build.walls
    boards = stock[np.arange(len(rows) - 1) % len(stock)]
    colours[:] = boards[:, None] if theme.indoors else SNOW
    colours[:, 0], colours[:, 1] = boards, build.trim[0]
    for name, side in (("shell", -1), ("lid", 1)):
        points = both[:, :count] if side < 0 else both[:, count:]
        yield name, panels(points, colours[:, ::-side], theme)
        ends = points[[0, -1]][:, ::-side]
        yield name, beams(ends[:, 0] + 0.15 * UP, ends[:, 1] + 0.15 * UP, 0.55, build.trim[0], theme)
        yield name, beams(ends[:, 0] + 0.6 * UP, ends[:, 1] + 0.65 * UP, 0.5, colours[0, -1], theme)
    # The ridge gives the half that is left a thickness.
    ridge = both[:, count, None] + np.outer((0, -0.4, -1.15), UP)
    yield "shell", panels(ridge, [colours[0, -1], build.trim[1] if build.rafters is None else build.rafters], theme)
    yield from build_frames(_section(road, cover, bays, FRAME), road.bridges.deck[bays], rise, build, land, theme)
