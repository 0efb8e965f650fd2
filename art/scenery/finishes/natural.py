"""Grass, earth, rock and ice."""

import numpy as np

from art.meshkit import Array
from art.scenery.finishes.weave import (
    SIZE,
    U,
    V,
    band,
    embossed,
    grain,
    inside,
    jointed,
    picked,
    plain,
    shards,
    strewn,
    strokes,
    toned,
)
from art.scenery.paint import mix
from game.view.world.noise import smoothstep


def frost() -> Array:
    image = mix(plain("#7FB27E"), "#B5CC8C", smoothstep(-1.2, 1.4, grain(1, 26)))
    image = mix(image, "#D2E6D2", 0.6 * smoothstep(0.0, 1.8, grain(2, 9) + 0.4 * grain(3, 2)))
    for seed, colour in enumerate(("#5C9A6C", "#6FA872", "#C9DDA8", "#EAF5EE")):
        image = mix(image, colour, 0.6 * strewn(seed, 650, 10, 1.8, (70, 130)))
    return image


def needles() -> Array:
    image = mix(plain("#55604E"), "#7A6650", smoothstep(-1, 1, grain(1, 18)))
    for seed, colour in enumerate(("#3A4A42", "#96784F", "#4F7A5E", "#B09468")):
        image = mix(image, colour, 0.7 * strewn(seed, 420, 17, 1.6))
    return mix(toned(image, 0.1 * grain(4, 6)), "#D5DEE6", 0.5 * smoothstep(0.7, 2.0, grain(5, 5)))


def grit() -> Array:
    """Split sandstone. Drifts fill what is dark first, so they end at the joints and leave whole slabs bare."""
    slabs, facets = shards(1, 8), shards(2, 17)
    image = 0.7 * picked(slabs, "#B8482C #CC5E36 #E08650 #C25230 #D87444") + 0.3 * picked(facets, "#A8402A #E89058")
    return mix(toned(image, 0.02 * grain(3, 1.2)), "#6A2420", 0.8 * np.exp(-slabs.inside / 0.004))


def pack_ice() -> Array:
    floes, cracks = shards(3, 5, 0.002), shards(4, 11, 0.002)
    image = picked(floes, "#EEF8FF #D8EEFC #B8DEF6 #E4F3FF #C8E6FA")
    image = mix(toned(image, 0.015 * grain(1, 12, 4)), "#8CC6E8", 0.4 * inside(0.0012 - cracks.inside))
    leads = floes._replace(inside=floes.inside - 0.002 * np.maximum(grain(2, 30), -0.6))
    return jointed(mix(image, "#8FDCF0", 0.7 * smoothstep(0.016, 0.004, leads.inside)), leads, "#1F7FA8", 1.6, 3)


def crystal() -> Array:
    slabs, facets = shards(5, 4), shards(6, 9)
    image = 0.55 * picked(slabs, "#6C66DC #5878E4 #8466E0 #5460C8") + 0.45 * picked(facets, "#4C48B4 #8C9CF8 #6A70DC")
    veins = smoothstep(-0.8, 1.0, grain(2, 40))
    image = mix(image, "#7CD8FF", 0.55 * veins * np.exp(-slabs.inside / 0.012))
    image = mix(image, "#D8FCFF", (0.25 + 0.75 * veins) * inside(0.0022 - slabs.inside))
    return mix(image, "#F4D8FF", 0.8 * strewn(3, 70, 1, 2.5))


def glass() -> Array:
    image = mix(plain("#0E2A58"), "#1C5C94", smoothstep(-1.6, 2.2, grain(1, 34) + 0.2 * grain(2, 7)))
    for seed, across, strength in ((7, 3, 0.6), (8, 6, 0.22)):
        cracks = shards(seed, across, 0.0015).inside
        shown = strength * smoothstep(-1.0, 0.8, grain(seed, 36))
        image = mix(mix(image, "#4C9CD0", shown * np.exp(-cracks / 0.01)), "#CFEFFF", shown * inside(0.001 - cracks))
    along = np.linspace(0, 1, 40)
    skated = [np.column_stack([along, n / 7 + 0.07 * np.sin(2 * np.pi * along + n * 2.4)]) for n in range(7)]
    return mix(mix(image, "#A8D8F8", 0.2 * strokes(skated, 1.0)), "#9CD0F0", 0.45 * strewn(3, 90, 1, 2.6))


def chute() -> Array:
    image = mix(plain("#D9F0FF"), "#84C6F2", np.clip(0.2 + 0.45 * V**2 + 0.16 * grain(1, 70, 9), 0, 1))
    image = mix(image, "#FFFFFF", 0.55 * smoothstep(0.6, 2.0, grain(2, 60, 1.1)))
    image = mix(image, "#5CA8E4", 0.35 * smoothstep(1.0, 2.2, grain(3, 80, 1.0)))
    image = mix(image, "#E8384A", 0.8 * band(0, 0.028) * inside(0.27 - np.abs(U - 0.5)))
    return mix(mix(image, "#2460DC", 0.8 * band(0.8, 0.028)), "#E8384A", 0.75 * band(0.87, 0.012))


def trail() -> Array:
    wander = V + 0.006 * grain(1, 60, 90) + 0.002 * grain(2, 5)
    ruts = np.max([smoothstep(0.085, 0.025, np.abs(wander - middle)) for middle in (0.2, 0.58)], axis=0)
    image = mix(plain("#FBF8F4"), "#DCE0F2", np.clip(0.25 + 0.2 * grain(3, 36, 3), 0, 1))
    worn = ruts * (0.8 + 0.22 * grain(4, 26, 3))
    image = mix(mix(image, "#D9C4A8", smoothstep(0.1, 0.6, worn)), "#B08C68", 0.8 * smoothstep(0.6, 1.1, worn))
    tufts = smoothstep(0.06, 0.0, np.abs(wander - 0.39)) + smoothstep(0.84, 1.0, wander)
    image = mix(image, "#9CBF8E", 0.8 * smoothstep(0.8, 1.5, tufts + 0.4 * grain(5, 4, 3)))
    return mix(embossed(image, -SIZE * 0.008 * ruts), "#E8BE58", 0.8 * strewn(6, 70, 12, 1.6))


PAINTERS = {"frost": frost, "needles": needles, "grit": grit, "pack-ice": pack_ice, "crystal": crystal}
PAINTERS |= {"glass": glass, "chute": chute, "trail": trail}
