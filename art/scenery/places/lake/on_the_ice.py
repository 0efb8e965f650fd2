"""Anglers' huts, skaters, buoys, reeds and broken floes."""

import numpy as np

from art.meshkit import Mesh, Part, join, lathe, slab, sweep
from art.models.style import GLASS
from art.scenery.kit import DARK_WOOD, LAMPLIGHT, SNOW, WOOD, Makers, Model, bulb, lamp, oblong, plaque, ring
from art.scenery.landmarks.trimmings import arc
from art.scenery.places.figurines import elf
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    PINE,
    ROYAL,
    SCARLET,
    TINT,
    around,
    block,
    coat,
    decal,
    disc,
    dyed,
    lit,
    pane,
    pitched_roof,
    rod,
    spindle,
)


def lifebelt(radius: float) -> Mesh:
    belt = sweep(arc(radius, 0, 360, 17), 0.28 * radius, 5, across=(0, 1, 0), ends="open").painted(IVORY)
    return dyed(belt, np.arange(len(belt)) // 20 % 2 == 0, SCARLET)


def floes(radius: float, count: int, size: float) -> Mesh:
    """Plates of ice, heaved up in a ring."""
    rng, plates = np.random.default_rng(count), []
    for n in range(count):
        plate = slab(ring(size * rng.uniform(0.65, 1.1, 5), 0, 5)[:, :2], 0.28 * size).flat().painted("#8FD4F0", GLASS)
        plate = dyed(plate, plate.normals[:, 0, 2] > 0.9, "#EAF8FF").turned(
            x=-rng.uniform(15, 42), y=rng.uniform(-15, 15)
        )
        plates.append(plate.moved(0, radius * rng.uniform(0.9, 1.1), 0.2 * size).turned(z=360 * n / count))
    return join(plates)


def _angler() -> Mesh:
    hole = spindle([(0.8, -0.05, SNOW), (0.62, 0.18, SNOW), (0.48, 0.08, "#8FD4F0"), (0, 0.08, "#0E2244")], 8)
    tackle = rod((0, 0.4, 0.9), (0, 1.9, 2.0), 0.035, DARK_WOOD, 3) + rod((0, 1.9, 2.0), (0, 1.9, 0), 0.015, IVORY, 3)
    return elf(BRASS, ((-0.1, 0.5, 0.9), (0.1, 0.55, 1.0))) + block(0.7, 0.6, 0.35, WOOD) + tackle + hole.moved(y=1.9)


def fishing_hut() -> Model:
    gable = [(-1.5, 0.2), (1.5, 0.2), (1.5, 2.4), (0, 3.5), (-1.5, 2.4)]
    walls = coat(plaque(gable, 3).flat(), TINT)
    corners = around(block(0.2, 0.2, 2.2, IVORY).moved(1.45, 1.45, 0.2), 4)
    door = decal(1.1, 1.95, IVORY, -0.55, 1.53, 1.2) + decal(0.85, 1.8, DARK_WOOD, -0.55, 1.56, 1.15)
    windows = pane(1.1, 0.8).moved(0, 1.5, 1.6).turned(z=90).paired() + disc(0.48, IVORY).moved(0.72, 1.53, 1.65)
    runners = block(0.2, 3.8, 0.4, DARK_WOOD).moved(1.2, 0, -0.15).paired()
    cap = plaque([(-1.9, 2.3), (1.9, 2.3), (0, 3.95)], 2.9).flat()
    return {
        "hut": walls + corners + door + windows + runners + pitched_roof(1.9, 1.8, 2.2, 3.6, DARK_WOOD),
        "chimney": Part(rod((0.8, -0.6, 2.8), (0.8, -0.6, 4.4), 0.14, INK, 5), (0.8, -0.6, 4.4)),
        "lamp-0": lamp(disc(0.35, IVORY).moved(0.72, 1.57, 1.65), LAMPLIGHT),
        "angler": _angler().turned(z=-30).moved(2.5, 0.8),
        "far": walls + cap + lit(oblong(0.7, 0.7)).moved(0.72, 1.6, 1.65),
    }


def skater(colour: str, hat: str) -> Mesh:
    """Gliding toward +Y, with one leg out behind."""
    body = elf(colour, ((-0.85, 0.1, 1.1), (0.85, 0.1, 1.2)), hat).moved(z=-0.3).turned(x=-24).moved(z=0.7)
    legs = rod((0.1, 0, 0.8), (0.1, 0, 0.1), 0.11, INK, 3) + rod((-0.1, 0, 0.8), (-0.15, -0.9, 0.95), 0.11, INK, 3)
    scarf = sweep([(0, 0.3, 1.4), (0.1, -0.3, 1.55), (0, -0.8, 1.45)], 0.1, 3, ends="open").painted(hat)
    return body + legs + scarf + block(0.16, 0.6, 0.2, IVORY).moved(0.1, 0.08)


def skaters() -> Model:
    pair = skater(TINT, SCARLET).turned(y=10, z=65).moved(-1.2) + skater(ROYAL, PINE).turned(y=-8, z=-50).moved(
        1.3, 0.8
    )
    far = spindle([(0.1, 0, INK), (0.45, 0.8, TINT), (0, 2.2, TINT)], 4)
    return {"skaters": pair, "far": far.moved(-1.3) + far.moved(1.4, 0.8)}


def lake_buoy() -> Model:
    float_ = [
        (0.6, -0.2, SCARLET),
        (0.72, 0.25, SCARLET),
        (0.45, 0.6, SCARLET),
        (0.33, 0.95, IVORY),
        (0.2, 1.35, SCARLET),
    ]
    collar = lathe([(1.0, -0.05), (0.82, 0.14), (0.6, 0.1)], 8, caps=False)
    return {
        "buoy": spindle([*float_, (0.26, 1.42, INK), (0, 1.45, INK)]).turned(y=9) + collar,
        "lamp-0": lamp(bulb(0.2).moved(0.26, 0, 1.62), LAMPLIGHT),
    }


def bulrushes() -> Model:
    rng, stems = np.random.default_rng(3), []
    for n in range(13):
        height = rng.uniform(1.2, 1.9)
        stem = (
            lathe([(0.07, -0.2), (0, height)], 3, caps=False).painted("#C99A4E").blended(IVORY, lambda x, y, z: z / 2.5)
        )
        if n % 2:
            stem += bulb(0.09).scaled(1, 1, 2.4).moved(z=0.82 * height).painted(DARK_WOOD)
        stems.append(stem.turned(x=-rng.uniform(3, 24)).moved(y=rng.uniform(0.1, 0.7)).turned(z=137 * n))
    return {"reeds": join(stems) + lathe([(1.1, -0.1), (0.8, 0.14), (0, 0.24)], 7, caps=False)}


def heaved_ice() -> Model:
    return {"ice": floes(0.9, 4, 1.0)}


MODELS: Makers = {
    "fishing-hut": fishing_hut,
    "skaters": skaters,
    "lake-buoy": lake_buoy,
    "bulrushes": bulrushes,
    "heaved-ice": heaved_ice,
}
