"""The face of a cliff: buttresses and ledges of rock, close beside the deck."""

from collections.abc import Iterator

import numpy as np

from game.track.lands import height_of
from game.view.themes import Theme
from game.view.world.geometry import Indices, Mesh, runs_of, sheet, stacked, unit
from game.view.world.land import Land
from game.view.world.models import light_colours
from game.view.world.noise import Floats, smoothstep
from game.view.world.roads import Road, sides_of
from game.view.world.verges import room_beside

# From its foot, over its top: metres beyond the rail, and the share of its height. Each step outward is a ledge.
_SECTION = np.array(
    [
        *((1.3, -0.12), (1.9, 0.03), (2.3, 0.12), (2.2, 0.22), (3.2, 0.25), (3.4, 0.36), (3.2, 0.48), (4.3, 0.52)),
        *((4.6, 0.66), (4.5, 0.8), (5.8, 0.84), (6.1, 0.98), (8.5, 1.05), (13.0, 1.02), (17.0, 0.6), (19.0, -0.3)),
    ]
)
_LEAST_ROOM = 4.0  # metres
_CROSSING = 7.0  # metres each side of a train's line


def build_cliffs(road: Road, land: Land, theme: Theme) -> Iterator[tuple[str, Mesh]]:
    """Each with the name of its material."""
    for section, span in road.land:
        for side in sides_of(section.side) if section.kind == "cliff" else ():
            rows = road.spaced(span, 1.7)
            foot, outward = road.foot(rows, side), road.outward(rows, side)
            room = room_beside(land, foot, outward[:, :2])
            beside = (foot + 5 * outward)[:, :2].T
            free = (room > _LEAST_ROOM) & ~road.pit[rows] & (land.unlevelled(*beside) > 0.5)
            for train in (hazard for hazard in road.hazards if hazard.kind == "train"):
                free &= np.abs(road.line.distances[rows] - train.distance) > _CROSSING
            for run in (run for run in runs_of(free) if len(run) > 3):
                face = _face(road, rows[run], side, room[run], height_of(section), land, theme)
                hides = land.sample(land.from_camera, *beside[:, run]).min() < 0
                yield "wing" if hides else "always", face


def _face(road: Road, rows: Indices, side: int, room: Floats, height: float, land: Land, theme: Theme) -> Mesh:
    foot, outward, (out, share) = road.foot(rows, side), road.outward(rows, side), _SECTION.T
    x, y, level = foot[:, :1], foot[:, 1:2], np.arange(len(out))
    # It is split into pillars, each with ledges at heights of its own, and with a cleft before the next.
    random = np.random.default_rng(rows[0])
    clefts = random.random(len(rows)) < 0.3
    pillars = clefts.cumsum()
    proud, heave = random.uniform(-1, 1, (2, len(rows) + 1, 1))[:, pillars]
    steps = random.uniform(-0.5, 0.9, (len(rows) + 1, len(out) // 3 + 1))[pillars][
        :, (level + 2) // 3 % (len(out) // 3 + 1)
    ]
    buttresses = 1.1 * proud + 1.3 * clefts[:, None] + 1.3 * land.noise(x / 17, y / 17 + 9) + 1.2
    out = out + (buttresses * (0.7 + 0.6 * share.clip(0)) + steps) + 0.3 * land.noise(x / 1.7 + 5 * level, y / 1.7)
    out = np.maximum(out, 0.9) * np.clip(room[:, None] / 16, 0.3, 1)
    crest = 1 + 0.2 * land.noise(x / 15 + 40, y / 15) + 0.24 * heave
    up = height * share * crest + 0.5 * land.noise(x / 3.1, y / 3.1 + 3 * level)
    up *= smoothstep(-0.5, 6 + 0.7 * height, road.from_the_ends(rows))[:, None] ** 0.6
    points = foot[:, None] + out[..., None] * outward[:, None] + stacked(0.0, 0.0, up)
    for rim in (np.s_[:, [0, -1]], np.s_[[0, -1], :]):
        ground = land.height(points[rim][..., 0], points[rim][..., 1]) - 0.8
        points[(*rim, 2)] = np.minimum(points[rim][..., 2], ground)
    skin = sheet(points[:, ::side], stacked(level + 0.13 * heave, share, 1.0 * clefts[:, None], 0.0)[:, ::side])
    return _faceted(skin, theme)


def _faceted(skin: Mesh, theme: Theme) -> Mesh:
    """With snow on whatever is level. The `skin`'s detail is a stratum, a share of the height, and 1 in a cleft."""
    corners, (stratum, share, cleft, _) = skin.points[skin.faces], np.moveaxis(skin.detail[skin.faces], -1, 0)
    normals = unit(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    tone = 0.9 + 0.2 * (stratum.min(axis=1) * 0.618 % 1) + normals @ np.array([0.22, -0.17, 0.2])
    rock = np.array(theme.rock) * tone[:, None, None] * (0.84 + 0.24 * share.clip(0, 1)[..., None] ** 0.5)
    rock *= 1 - 0.3 * cleft[..., None]
    rock = 0.22 * rock + 0.95 * light_colours(rock, normals[:, None], theme)
    lit = np.where(normals[:, None, 2:] > 0.74, light_colours(np.full(3, 0.97), normals[:, None], theme), rock)
    faces = np.arange(corners.size // 3).reshape(-1, 3)
    return Mesh(corners.reshape(-1, 3), stacked(*np.minimum(lit, 1).reshape(-1, 3).T, 0.0), faces)
