"""An elf, standing with arms out. Arms, legs, hat and scarf are straight here: the game bends them."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, loft, oval, rounded_box, spline, sweep
from art.models.characters import Character
from art.models.faces import Head, hat_badge
from art.models.style import (
    CLOTH,
    GOLD,
    INK,
    METAL,
    NOTHING,
    SATIN,
    SHIRT,
    WHITE,
    Detail,
    Parts,
    banded,
    both_sides,
    fur_ring,
    pompom,
    ring,
)

HIPS, SHOULDERS, NECK, ANKLES = 0.6, 0.95, 1.04, 0.13
ARM_LENGTH = 0.46
SCARF_LENGTH = 0.8
HAT_TILT = 20.0


def head_height(character: Character) -> float:
    """Of its middle."""
    return NECK + character.head[2] * 0.9


def elf(character: Character, detail: Detail) -> Parts:
    head, eyes = Head(character, detail).build()
    middle = head_height(character)
    shoulder = 0.17 * character.girth
    hip = 0.11 * character.girth
    return {
        "torso": Part(_torso(character, detail), (0.0, 0.0, HIPS)),
        "head": Part(head.moved(z=middle), (0.0, 0.0, NECK)),
        "eyes": Part(eyes.moved(z=middle), (0.0, character.head[1], middle)),
        **_hat(character, detail),
        **_scarf(character, detail),
        **both_sides("arm", _arm(character, detail).moved(shoulder, 0, SHOULDERS), (shoulder, 0.0, SHOULDERS)),
        **both_sides(
            "mitten",
            _mitten(character, detail).moved(shoulder + ARM_LENGTH, 0, SHOULDERS),
            (shoulder + ARM_LENGTH, 0.0, SHOULDERS),
        ),
        **both_sides("leg", _leg(character, detail).moved(x=hip), (hip, 0.0, HIPS)),
        **both_sides("boot", _boot(detail).moved(x=hip), (hip, 0.0, ANKLES)),
    }


def _torso(character: Character, detail: Detail) -> Mesh:
    sides = detail(20, 10, 6)
    profile = spline([(0.25, 0.55), (0.235, 0.68), (0.225, 0.82), (0.195, 0.96), (0.09, 1.07)], detail(10, 5, 3))
    body = lathe(profile, sides).painted(WHITE, SHIRT)
    if not detail.distant:
        body += lathe([(0.244, 0.65), (0.238, 0.74)], sides, caps=False).painted(INK, SATIN)
        body += fur_ring(0.235, 0.055, detail(30, 10, 0), detail(6, 3, 0)).moved(z=0.56)
        body += ball((0.215, 0.205, 0.15), detail(12, 6, 0)).moved(z=0.57).painted(character.tights[0], CLOTH)
    if detail.close:
        body += rounded_box((0.13, 0.04, 0.115), 0.018, 2).moved(0, 0.235, 0.695).painted(GOLD, METAL)
        body += rounded_box((0.07, 0.04, 0.055), 0.01).moved(0, 0.24, 0.695).painted(INK)
        body += join(ball(0.028, 8).moved(0, y, z) for y, z in [(0.228, 0.81), (0.215, 0.89)]).painted(GOLD, METAL)
    collar = ring(0.16, 0.085, detail(18, 8, 5), detail(8, 4, 3)).moved(z=NECK - 0.02)
    return (body + collar.painted(character.scarf[0], CLOTH)).scaled(character.girth, character.girth**0.7, 1)


def hat_parts(character: Character, brim: Mesh, hat: Mesh, bobble: Mesh, foot: float, top: float) -> Parts:
    """Fit an upright, round hat, whose band is at the origin, to the head.

    The `brim` is fixed there, and the `hat` bends between two heights. The `bobble` is put on the upper one.
    """
    (width, depth, height), middle = character.head, head_height(character)

    def worn(mesh: Mesh) -> Mesh:
        return mesh.scaled(width / depth, 1, 1).moved(z=height * 0.56).turned(x=HAT_TILT).moved(z=middle)

    def pivot(above_brim: float) -> tuple[float, float, float]:
        reach, tilt = height * 0.56 + above_brim, np.radians(HAT_TILT)
        return 0.0, -reach * np.sin(tilt), middle + reach * np.cos(tilt)

    return {
        "brim": Part(worn(brim)),
        "hat": Part(worn(hat), pivot(foot)),
        "bobble": Part(worn(bobble.moved(z=top)), pivot(top)),
    }


def _hat(character: Character, detail: Detail) -> Parts:
    depth, length, rings = character.head[1], character.hat_length, detail(15, 8, 5)
    levels = np.linspace(0, length, rings)
    radii = spline([[0.86], [0.74], [0.47], [0.26], [0.09]], rings)[:, 0] * depth
    cone = lathe(np.column_stack([radii, levels]), detail(18, 8, 5), caps=False).painted(character.hat[0], CLOTH)
    cone = banded(cone, 2, levels[:: detail(2, 1, 1)], character.hat[1])
    brim = fur_ring(depth * 0.87, 0.072, detail(36, 10, 6), detail(8, 4, 3))
    brim += hat_badge(character, detail).moved(0, depth * 0.86, 0.1)
    return hat_parts(character, brim, cone, pompom(0.12, detail(18, 8, 5)).moved(z=0.06), 0.0, length)


def _scarf(character: Character, detail: Detail) -> Parts:
    knot = (0.0, -0.19 * character.girth**0.7, NECK - 0.02)
    along = np.linspace(0, -SCARF_LENGTH, detail(17, 8, 4))
    outline = oval(detail(8, 4, 3), 0.036, 0.085, 3.0) * (1.0 if detail.close else 1.2)
    rings = [np.column_stack([outline[:, 0], np.full(len(outline), y), outline[:, 1] * (0.8 - y * 0.5)]) for y in along]
    tail = banded(loft(rings).painted(character.scarf[1], CLOTH), 1, along[:: detail(2, 1, 1)], character.scarf[0])
    tassels = (sweep([(0, 0.02, z), (0, -0.09, z * 1.3)], 0.02, 5) for z in np.linspace(-0.075, 0.075, 4))
    fringe = join(tassels).moved(y=-SCARF_LENGTH).painted(character.scarf[0], CLOTH) if detail.close else NOTHING
    return {
        "scarf": Part(tail.moved(*knot), knot),
        "scarf_end": Part(fringe.moved(*knot), (0.0, knot[1] - SCARF_LENGTH, knot[2])),
    }


def _arm(character: Character, detail: Detail) -> Mesh:
    count = detail(9, 4, 3)
    path = np.linspace((0, 0, 0), (ARM_LENGTH - 0.05, 0, 0), count)
    radii = np.linspace(0.088, 0.066, count) * character.girth**0.7
    return sweep(path, radii, detail(10, 5, 3), ends="round" if detail.close else "open").painted(WHITE, SHIRT)


def _mitten(character: Character, detail: Detail) -> Mesh:
    hand = ball((0.11, 0.092, 0.082), detail(12, 6, 4)).moved(x=0.05)
    if detail.close:
        hand += sweep([(0.0, 0.04, 0.0), (0.04, 0.11, 0.0)], 0.036, 8)
    cuff = NOTHING if detail.distant else fur_ring(0.06, 0.038, detail(12, 5, 0), detail(6, 3, 0))
    return (hand.painted(character.hat[0], CLOTH) + cuff.turned(y=90).moved(x=-0.05)).scaled(character.girth**0.5)


def _leg(character: Character, detail: Detail) -> Mesh:
    levels = np.linspace(ANKLES, HIPS, detail(13, 6, 3))
    radii = np.linspace(0.06, 0.092, len(levels)) * character.girth**0.5
    leg = lathe(np.column_stack([radii, levels]), detail(10, 5, 3), caps=False).painted(character.tights[1], CLOTH)
    return banded(leg, 2, levels[:: detail(2, 1, 1)], character.tights[0])


def _boot(detail: Detail) -> Mesh:
    # y, z, radius
    course = [(-0.04, 0.085, 0.08), (0.08, 0.08, 0.088), (0.2, 0.08, 0.06), (0.29, 0.14, 0.034), (0.26, 0.21, 0.016)]
    y, z, radii = spline(course, detail(13, 5, 3)).T
    boot = sweep(np.column_stack([np.zeros_like(y), y, z]), radii, detail(10, 5, 3)).painted("#7A3A22", SATIN)
    if detail.close:
        boot += fur_ring(0.062, 0.04, 12, 6).moved(z=0.175) + ball(0.036, 8).moved(0, 0.245, 0.22).painted(GOLD, METAL)
    return boot
