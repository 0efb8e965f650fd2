"""Sprites that belong to the scenery: a halo on each part named `lamp-...`, and smoke from each `chimney`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.view.world.geometry import Mesh, stacked
from game.view.world.models import Copies, placed_points, scenery_model
from game.view.world.noise import Floats

PUFFS = 9


@dataclass(frozen=True)
class Lamps:
    positions: Floats
    colours: Floats
    radii: Floats  # of the halo


def find_lamps(scenery: Sequence[Copies]) -> Lamps:
    rows: list[Floats] = [np.empty((0, 7))]
    for copies in scenery:
        for name, part in scenery_model(copies.model).items():
            if name.startswith("lamp-"):
                radius = 0.3 + 1.1 * np.ptp(part.points, axis=0).max() * copies.scales
                places = placed_points(part.pivot[None], copies)[:, 0]
                rows.append(stacked(*places.T, *part.colours.mean(axis=0), radius))
    found = np.concatenate(rows)
    return Lamps(found[:, :3], found[:, 3:6], found[:, 6])


def build_halos(lamps: Lamps) -> Mesh:
    return sprites(lamps.positions, stacked(*lamps.colours.T, lamps.radii))


def build_smoke(scenery: Sequence[Copies]) -> Mesh:
    """A puff's detail starts with how far through its life it is at time zero."""
    mouths = [np.empty((0, 3), np.float32)]
    for copies in scenery:
        if chimney := scenery_model(copies.model).get("chimney"):
            mouths.append(placed_points(chimney.pivot[None], copies)[:, 0])
    places = np.repeat(np.concatenate(mouths), PUFFS, axis=0)
    return sprites(places, stacked(np.arange(len(places)) / PUFFS % 1 + places[:, 0] % 1, 0.0, 0.0, 0.0))


def sprites(centres: Floats, detail: Floats) -> Mesh:
    """Four vertices at each centre, for a shader to spread. It finds which corner is which by `sprite_corner`."""
    faces = np.array([[0, 1, 3], [0, 3, 2]]) + 4 * np.arange(len(centres))[:, None, None]
    return Mesh(np.repeat(centres, 4, axis=0), np.repeat(detail, 4, axis=0), faces.reshape(-1, 3))
