"""Obstacles that belong to one kind of place. Hard ones stand on the origin, and loose pieces are centred on it."""

import numpy as np

from art.meshkit import Finish, Mesh, Part, ball, join, lathe, rounded_box, spline, sweep
from art.models.obstacles import SNOW, faceted
from art.models.pickups import BAUBLE, CANDY
from art.models.style import (
    CHARCOAL,
    CLOTH,
    CREAM,
    ENAMEL,
    GOLD,
    INK,
    METAL,
    NOTHING,
    RED,
    SATIN,
    STEEL,
    WHITE,
    Detail,
    Parts,
    banded,
    ring,
    side_star,
)

BLUE, GREEN = "#2470E8", "#18B45A"
_GEM = Finish("gem", gloss=0.6, glow=0.55)


def hay_bale(detail: Detail) -> Parts:
    """Two, one leaning on the other, tied with red twine."""
    steps, levels = detail(3, 2, 1), (-0.42, 0.42)
    bale = rounded_box((1.5, 0.85, 0.72), 0.17, steps).painted("#F0B93A", CLOTH)
    bale = bale.blended("#A96A14", lambda x, y, z: 0.3 - z)
    bale += join(rounded_box((0.08, 0.88, 0.75), 0.04).moved(x) for x in levels).painted(RED, CLOTH)
    random = np.random.default_rng(3)
    for _ in range(detail(26, 14, 0)):
        x, angle = random.uniform(-0.6, 0.6), random.uniform(0, np.pi * 1.2)
        root = np.array([x, 0.43 * np.clip(1.3 * np.cos(angle), -1, 1), 0.37 * np.clip(1.3 * np.sin(angle), -1, 1)])
        straw = sweep([root, root * 1.12 + (random.choice((-0.34, 0.34)), 0, 0)], [0.03, 0.01], 3, ends="open")
        bale += straw.painted(random.choice(("#FFE487", "#C4861C")), CLOTH)
    return {"bale": Part(bale.moved(0.38, -0.05, 0.33) + bale.turned(y=-32, z=8).scaled(0.9).moved(-0.48, 0.1, 0.66))}


def _letter_block(size: float, colour: str, detail: Detail) -> Mesh:
    face = rounded_box((0.04, 0.72, 0.72), 0.015).moved(0.49).painted(CREAM, SATIN)
    if not detail.distant:
        face += side_star(0.27, detail).moved(0.52).painted(colour, ENAMEL)
    faces = join(face.turned(z=turn) for turn in range(0, 360, 90)) + face.turned(y=-90)
    return (rounded_box((1, 1, 1), 0.08, detail(3, 1, 1)).painted(colour, ENAMEL) + faces).moved(z=0.5).scaled(size)


def toy_block(detail: Detail) -> Parts:
    blocks = _letter_block(1.1, BLUE, detail).turned(z=10).moved(-0.42)
    return {"blocks": Part(blocks + _letter_block(0.82, RED, detail).turned(z=-18).moved(0.62, -0.08))}


def _cask(detail: Detail) -> Mesh:
    sides = detail(16, 12, 7)
    profile = [(0.36, 0.0), (0.45, 0.28), (0.48, 0.55), (0.45, 0.82), (0.36, 1.1)]
    cask = faceted(lathe(profile, sides, caps=False).flat().painted("#B0632A", CLOTH), 0.4)
    cask += lathe([(0.37, 1.04), (0.0, 1.05)], sides, caps=False).painted("#E0A560", CLOTH)
    hoops = (lathe([(r, z - 0.05), (r, z + 0.05)], sides, caps=False) for r, z in ((0.465, 0.26), (0.465, 0.84)))
    return cask + join(hoops).painted(CHARCOAL, METAL)


def barrel(detail: Detail) -> Parts:
    """One is full of apples."""
    spots = ((0.17, 0.1, 1.12), (-0.17, 0.1, 1.12), (0.0, -0.18, 1.12), (0.0, 0.0, 1.3))
    apples = join(ball(0.16, detail(10, 6, 4)).moved(*spot) for spot in spots).painted(RED, ENAMEL)
    return {"barrels": Part((_cask(detail) + apples).moved(-0.42) + _cask(detail).scaled(0.88).moved(0.5, -0.1))}


def _crate(size: float, detail: Detail) -> Mesh:
    box = rounded_box((0.94, 0.94, 0.94), 0.02).painted("#9A5526", CLOTH)
    rims = join(rounded_box((1.0, 1.0, 0.15), 0.02).moved(z=z) for z in (-0.425, 0.425))
    side = rounded_box((0.16, 0.16, 0.8), 0.02).moved(0.42, 0.42)
    if not detail.distant:
        side += rounded_box((0.05, 0.14, 1.0), 0.015).turned(x=45).moved(0.47)
    frame = rims + join(side.turned(z=turn) for turn in range(0, 360, 90))
    return (box + frame.painted("#E3A45A", CLOTH)).moved(z=0.5).scaled(size)


def crate(detail: Detail) -> Parts:
    return {
        "crates": Part(_crate(1.1, detail).turned(z=-8).moved(0.38) + _crate(0.78, detail).turned(z=20).moved(-0.62))
    }


def sugared(colour: str, detail: Detail) -> Mesh:
    """A gumdrop of radius 1, standing on the origin."""
    profile = spline([(0.85, 0.0), (1.0, 0.16), (0.92, 0.7), (0.7, 1.3), (0.38, 1.6), (0.0, 1.68)], detail(14, 8, 5))
    drop = lathe(profile, detail(20, 12, 7)).painted(colour, CANDY).blended(WHITE, lambda x, y, z: 0.16 * z - 0.05)
    count = detail(60, 30, 0)
    for index in range(count):
        out, up = spline(profile, count + 8)[index + 5]
        drop += ball(0.07, 3).flat().moved(out, 0, up).turned(z=137.5 * index).painted(WHITE, CANDY)
    return drop


def gumdrop(detail: Detail) -> Parts:
    small = sugared("#FF8A14", detail).scaled(0.42).moved(0.6, -0.25)
    return {"gumdrops": Part(sugared(GREEN, detail).scaled(0.72).moved(-0.28) + small)}


def chimney_pot(detail: Detail) -> Parts:
    stack = rounded_box((1.7, 0.8, 0.8), 0.05).moved(z=0.15).painted("#B89868", CLOTH)
    for row in range(detail(3, 3, 0)):
        for column in range(4 - row % 2):
            brick = rounded_box((0.39, 0.84, 0.15), 0.02).moved(
                0.43 * (column + row % 2 / 2) - 0.645, 0, 0.08 + 0.18 * row
            )
            stack += brick.painted(("#FFEFC4", "#F2D698", "#FFF8E0")[(row + column) % 3], CLOTH)
    stack += rounded_box((1.85, 0.95, 0.16), 0.07, detail(2, 1, 1)).moved(z=0.62).painted(WHITE, SNOW)
    profile = [(0.27, 0.0), (0.2, 0.15), (0.18, 0.56), (0.26, 0.62), (0.26, 0.74), (0.17, 0.74)]
    pot = lathe(profile, detail(14, 9, 5)).smoothed(crease=45).painted("#FFC23A", SATIN)
    pot += lathe([(0.17, 0.745), (0.0, 0.75)], detail(14, 9, 5), caps=False).painted(INK, CLOTH)
    return {"chimney": Part(stack + pot.moved(-0.45, 0, 0.66) + pot.scaled(1, 1, 0.7).moved(0.42, 0, 0.66))}


def crystal(detail: Detail) -> Parts:
    cluster = NOTHING
    shards = [
        (0.0, 0, 1.7, 0.33),
        (-0.4, -24, 1.2, 0.26),
        (0.42, 26, 1.25, 0.26),
        (-0.12, -10, 0.7, 0.2),
        (0.3, 14, 0.6, 0.18),
    ]
    for number, (x, tilt, height, girth) in enumerate(shards[: detail(5, 5, 3)]):
        shard = lathe([(girth * 0.7, -0.2), (girth, height * 0.7), (0.0, height)], 6, caps=False).flat()
        shard = shard.painted("#A012D8", _GEM).blended("#FF9CE8", lambda x, y, z: z * 0.7 - 0.1)
        cluster += faceted(shard, 0.55).turned(x=24 * (number > 2), y=tilt).moved(x, -0.3 * (number > 2))
    return {"crystal": Part(cluster + ball((0.85, 0.5, 0.2), 6).flat().painted("#2A2050", CLOTH))}


def glass_ball(colour: str, detail: Detail) -> Mesh:
    """A tree's ornament of radius 1 about the origin, with its cap up."""
    sides = detail(28, 18, 9)
    glass = ball(1.0, sides).painted(colour, BAUBLE).painted(WHITE, ENAMEL, where=lambda x, y, z: 0.24 - abs(z))
    glass += join(ring(0.97, 0.05, sides, detail(6, 3, 3)).moved(z=z) for z in (-0.26, 0.26)).painted(GOLD, METAL)
    if not detail.distant:
        star = side_star(0.17, detail).moved(0.98).painted(colour, ENAMEL)
        glass += join(star.turned(z=turn) for turn in range(0, 360, 45))
    cap = lathe([(0.3, 0.92), (0.26, 1.2), (0.0, 1.24)], detail(12, 8, 5)).smoothed(crease=40)
    return glass + (cap + ring(0.15, 0.04, detail(12, 8, 4), 3).turned(x=90).moved(z=1.34)).painted(GOLD, METAL)


def ornament(detail: Detail) -> Parts:
    return {"ornament": Part(glass_ball("#8A2BE2", detail).scaled(0.78).turned(x=14, y=48).moved(-0.05, 0, 0.62))}


def skittle(detail: Detail) -> Parts:
    profile = [(0.14, -0.65), (0.24, -0.38), (0.22, -0.08), (0.1, 0.22), (0.14, 0.48), (0.0, 0.65)]
    pin = lathe(spline(profile, detail(21, 11, 6)), detail(16, 9, 5)).painted(CREAM, ENAMEL)
    pin = pin.painted(RED, ENAMEL, where=lambda x, y, z: z - 0.12).painted(BLUE, ENAMEL, where=lambda x, y, z: -0.4 - z)
    return {"skittle": Part(pin)}


def soldier(detail: Detail) -> Parts:
    """He faces the riders, which is -Y."""
    sides = detail(14, 8, 5)
    body = lathe([(0.25, -0.8), (0.25, -0.73)], sides).smoothed(crease=40).painted(GREEN, ENAMEL)
    body += (
        lathe([(0.085, -0.74), (0.1, -0.25)], detail(8, 5, 3), caps=False).moved(0.09).painted(BLUE, ENAMEL).paired()
    )
    coat = lathe([(0.21, -0.3), (0.17, -0.18), (0.175, -0.1), (0.21, 0.1), (0.08, 0.2)], sides).painted(RED, ENAMEL)
    body += banded(coat, 2, (-0.18, -0.1), WHITE) + ball(0.15, sides).moved(z=0.3).painted("#FFCFA3", SATIN)
    body += lathe([(0.15, 0.36), (0.19, 0.6), (0.14, 0.76), (0.0, 0.8)], sides).painted(INK, SATIN)
    if not detail.distant:
        arm = sweep([(0.24, 0, 0.08), (0.27, 0, -0.22)], 0.06, detail(8, 4, 0)).painted(RED, ENAMEL)
        arm += ball((0.09, 0.08, 0.05), detail(8, 4, 0)).moved(0.23, 0, 0.14).painted(GOLD, METAL)
        body += (arm + ball(0.025, 4).moved(0.055, -0.135, 0.31).painted(INK, SATIN)).paired()
        body += ball((0.06, 0.03, 0.08), 4).moved(0, -0.18, 0.56).painted(GOLD, METAL)
    return {"soldier": Part(body.turned(z=25))}


def cupcake(detail: Detail) -> Parts:
    case = lathe([(0.26, -0.38), (0.37, -0.02)], detail(20, 12, 6)).flat()
    pale = np.arange(len(case)) // 2 % 2 == 0
    case = case.kept(pale).painted("#9FE8FF", SATIN) + case.kept(~pale).painted("#2A9BE8", SATIN)
    swirl = [(0.36, -0.03), (0.41, 0.05), (0.3, 0.13), (0.31, 0.19), (0.18, 0.25), (0.17, 0.3), (0.0, 0.35)]
    icing = lathe(swirl, detail(16, 10, 6)).painted("#FF5FA8", SATIN).blended(WHITE, lambda x, y, z: 2.2 * z - 0.1)
    return {"cupcake": Part(case + icing + ball(0.09, detail(10, 6, 4)).moved(z=0.39).painted(RED, CANDY))}


def churn(detail: Detail) -> Parts:
    profile = [
        (0.27, -0.5),
        (0.27, -0.16),
        (0.27, 0.02),
        (0.26, 0.12),
        (0.15, 0.3),
        (0.15, 0.38),
        (0.2, 0.44),
        (0.0, 0.5),
    ]
    can = lathe(profile, detail(16, 10, 5)).smoothed(crease=40).painted(STEEL, METAL)
    can = banded(can, 2, (-0.16, 0.02, 0.38), BLUE)
    if not detail.distant:
        can += (
            ring(0.09, 0.022, detail(10, 5, 0), 3).turned(x=90).moved(0.25, 0, 0.22).painted(CHARCOAL, METAL).paired()
        )
    return {"churn": Part(can)}
