"""A lake as a mirror. It is a hole in the land, with the scenery upside down in it, under a film of dark ice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from game.track import Track
from game.view.themes import Theme
from game.view.world.earthworks import ICE, Earthworks
from game.view.world.geometry import Flags, Mesh, clipped
from game.view.world.land import Land
from game.view.world.models import AFLOAT, Copies, placed, scenery_model
from game.view.world.noise import Floats
from game.view.world.own_props import OWN
from game.view.world.roads import Road
from game.view.world.scenery import FAR_PART, far_meshes, whole
from game.view.world.vista import has_vista

_FROSTED = 3.0  # metres from the shore, within which the land lies under the ice
_MIRRORED = 22.0  # metres inland
_DECK_OVER = 0.5  # metres, under which the deck is the lake's own ice
_LANDMARK = 9.0  # metres tall


def mirrors(track: Track, theme: Theme) -> bool:
    """A far valley is painted where the sky's image would be, and would show through the hole."""
    return any(section.kind == "lake" for section in track.spec.land) and not has_vista(track, theme)


def waterline(land: Land, works: Earthworks) -> float | None:
    """The height of all the ice, if it has one and no deck runs lower. See shaders/horizon.glsl."""
    levels, lowest = (
        [lake.level + ICE for lake in works.lakes],
        min(road.line.points[:, 2].min() for road in land.roads),
    )
    return levels[0] if levels and max(levels) - min(*levels, lowest) < _DECK_OVER else None


def above_water(land: Land, works: Earthworks, ground: Mesh) -> Mesh:
    return clipped(ground, _FROSTED - land.sample(works.water, ground.points[:, 0], ground.points[:, 1]))


def is_afloat(land: Land, works: Earthworks, deck: Mesh) -> Flags:
    """Which of its triangles lie on the ice."""
    x, y, z = deck.points.T
    afloat = (land.sample(works.water, x, y) > _FROSTED) & (z - land.sample(works.water_level, x, y) < _DECK_OVER)
    return np.asarray(afloat[deck.faces].all(axis=1))


def levels_beside(land: Land, works: Earthworks, road: Road) -> Floats:
    """For each row, the height of the ice that a rider there would be seen in, or else not a number."""
    x, y, _ = road.line.points.T
    return np.where(land.sample(works.water, x, y) > 0, land.sample(works.water_level, x, y), np.nan)


def floated(land: Land, works: Earthworks, scenery: Sequence[Copies]) -> list[Copies]:
    """The same, but with what stands on the ice cut off at it."""
    found = []
    for copies in scenery:
        x, y, z = copies.positions.T
        level = land.sample(works.water_level, x, y)
        afloat = (land.sample(works.water, x, y) > 0) & (np.abs(z - level) < _DECK_OVER)
        afloat &= not copies.model.startswith(OWN)
        ashore, on_ice = copies.some(np.flatnonzero(~afloat)), copies.some(np.flatnonzero(afloat))
        on_ice.positions[:, 2] = np.maximum(z, level)[afloat]
        found += [each for each in (ashore, replace(on_ice, model=copies.model + AFLOAT)) if len(each.yaws)]
    return found


def images(land: Land, works: Earthworks, scenery: Sequence[Copies], theme: Theme) -> Iterator[tuple[str, Mesh]]:
    """Each with the name of its material."""
    for copies in scenery:
        x, y, z = copies.positions.T
        levels = land.sample(works.water_level, x, y)
        near = np.flatnonzero((land.sample(works.water, x, y) > -_MIRRORED) & (np.abs(z - levels) < 8))
        if not len(near) or copies.material == "near_wing" or copies.model.startswith(OWN):
            continue
        some, level, model = copies.some(near), float(np.median(levels[near])), whole(copies.model)
        meshes = list(far_meshes([replace(some, remote=True, material="near")], theme))
        if not meshes or (FAR_PART in scenery_model(copies.model) and model.points[:, 2].max() > _LANDMARK):
            meshes = [("always", placed(model, some, theme))]
        for name, mesh in meshes:
            points, detail = mesh.points.copy(), mesh.detail.copy()
            points[:, 2] = np.minimum(2 * level - points[:, 2], level)  # what is buried has no image
            detail[:, 0] *= -1 if name == "cut-outs" else 1  # its height
            sunken = (points[mesh.faces, 2] < level).any(axis=1) | (name == "cut-outs")
            yield name, Mesh(points, detail, mesh.faces[sunken, ::-1])
