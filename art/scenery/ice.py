"""The glacier's arches and crags: faceted blue ice that seems lit from within."""

import numpy as np

from art.meshkit import Finish, Mesh, join, lathe, loft, oval, rgb, spline, sweep
from art.scenery.kit import Makers, Model, ring

DEEP, PALE = "#1173CC", "#9FEBFF"
ICE = Finish("ice", gloss=0.9, glow=0.4)


def icy(mesh: Mesh, height: float, seed: int) -> Mesh:
    facets = mesh.flat().painted(DEEP, ICE).blended(PALE, lambda x, y, z: 0.02 + 0.7 * z / height)
    glints = np.random.default_rng(seed).uniform(0, 1, (len(facets), 1, 1)) ** 2 * 0.55
    facets.colours[:] += (rgb(PALE) - facets.colours) * glints
    return facets


def shard(radius: float, height: float, seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    reach = radius * random.uniform(0.8, 1.15, 5)
    shoulder = ring(reach, height * random.uniform(0.66, 0.84, 5), 5)
    return loft([ring(reach * 0.8, -0.3 * height, 5), shoulder, ring(0, height, 5)], caps=False)


def ice_crag() -> Model:
    shards = [shard(1.25, 6.4, 0).turned(y=5)]
    for number, (radius, height, lean) in enumerate(((0.95, 4.4, 20), (0.8, 3.2, 30), (0.9, 3.9, 17), (0.6, 2.3, 36))):
        shards.append(shard(radius, height, number + 1).turned(y=lean).moved(1.0).turned(z=number * 95))
    crag = icy(join(shards), 6.4, 1)
    return {"far": crag}


def ice_arch() -> Model:
    random = np.random.default_rng(2)
    path = spline([(-8, 0, -2.5), (-7, 0, 3.4), (-4, 0, 7.6), (0.6, 0, 9), (5, 0, 7), (7.2, 0, 3), (8.2, 0, -2.5)], 13)
    radii = np.interp(np.arange(13), [0, 3, 7, 10, 12], [2.9, 1.6, 1.15, 1.6, 2.7])
    span = sweep(path, radii, section=oval(6, 1.2, 1.0), across=(0, 1, 0), ends="open")
    span = span.warped(lambda p: p + 0.3 * np.sin(p[:, [1, 2, 0]] * 2.3 + p[:, [2, 0, 1]] * 1.7))
    icicles = [
        lathe([(0, -random.uniform(1.7, 3.4)), (0.5, 0)], 4, caps=False).moved(x, random.uniform(-0.7, 0.7), z)
        for x, _, z in spline(path[4:9], 10)
    ]
    shards = [shard(0.9, 3.6, side + 5).turned(y=24 * side).moved(9.4 * side, side) for side in (-1, 1)]
    top = spline(path[3:10], 11) + np.array([0, 0, 0.85])
    snow = sweep(top, 0.9 * np.sin(np.linspace(0.5, 2.64, 11)), section=oval(8, 1.9, 0.95), across=(0, 1, 0))
    return {"far": icy(join([span, *icicles, *shards]), 11, 3) + snow}


MODELS: Makers = {"ice-crag": ice_crag, "ice-arch": ice_arch}
