"""What may swing in a bell's place or roll in a snowball's. Each fills a ball of radius 1 about the origin."""

import numpy as np

from art.meshkit import Finish, Mesh, Part, ball, join, lathe, rounded_box, spline, sweep
from art.models.local_obstacles import BLUE, GREEN, glass_ball, sugared
from art.models.obstacles import SNOW, chunk, faceted
from art.models.style import CLOTH, CREAM, ENAMEL, GOLD, INK, METAL, RED, SATIN, WHITE, Detail, Parts, ring, side_star

_FROST = Finish("frost", gloss=0.7, glow=0.45)
_PAPER = Finish("paper", glow=0.9)


def bauble(detail: Detail) -> Parts:
    return {"bauble": Part(glass_ball(RED, detail))}


def _ice(profile: list[tuple[float, float]], sides: int) -> Mesh:
    ice = lathe(profile, sides).flat().painted("#2FC4FF", _FROST)
    return faceted(ice, 0.6)


def icicle(detail: Detail) -> Parts:
    """A cluster, whose root runs on up its rope."""
    ice = _ice([(0.0, -1.15), (0.5, -0.2), (0.72, 0.7), (0.62, 1.5), (0.12, 2.6)], 7)
    spike = _ice([(0.0, -1.0), (0.3, 0.3), (0.33, 1.0), (0.0, 1.5)], 5)
    ice += join(spike.moved(0.66, 0, 0.22 * (n % 3)).turned(z=n * 60 + 10) for n in range(0, 6, detail(1, 1, 2)))
    return {"icicle": Part(ice.blended(WHITE, lambda x, y, z: abs(z - 0.4) * 0.6 - 0.2))}


def lantern(detail: Detail) -> Parts:
    sides, rows = detail(24, 14, 8), spline([(0.42, -0.8), (0.85, -0.48), (1.0, 0.0), (0.85, 0.48), (0.42, 0.8)], 7)
    paper = (
        lathe(rows, sides, caps=False).painted("#F0301E", _PAPER).blended("#FFC83C", lambda x, y, z: 0.9 - 1.7 * abs(z))
    )
    if not detail.distant:
        rib = sweep(np.column_stack([rows[:, 0], 0 * rows[:, 0], rows[:, 1]]), 0.03, 3, ends="open")
        paper += join(rib.turned(z=turn) for turn in range(0, 360, 45)).painted("#8A1010", SATIN)
    collar = lathe([(0.46, 0.76), (0.46, 0.96)], sides).smoothed(crease=40).painted(INK, SATIN)
    collar += ring(0.47, 0.05, sides, 3).moved(z=0.78).painted(GOLD, METAL)
    tassel = lathe([(0.16, -1.15), (0.05, -0.95)], 6).painted(GOLD, CLOTH)
    return {"lantern": Part(paper + collar + collar.scaled(1, 1, -1) + tassel)}


def gumdrop(detail: Detail) -> Parts:
    """It rolls on its side."""
    return {"gumdrop": Part(sugared("#E81C8C", detail).moved(z=-0.75).scaled(1.03, 1.03, 1.1).turned(y=90))}


def boulder(detail: Detail) -> Parts:
    rock = faceted(
        chunk((1.05, 1.05, 1.05), detail(40, 40, 16), 5, 2.2, 0.16 * detail.close).painted("#6E5560", CLOTH), 0.5
    )
    return {"boulder": Part(rock.painted(WHITE, SNOW, where=lambda x, y, z: z + 0.3 * y + 0.1 * np.sin(x * 6) - 0.72))}


def ball_toy(detail: Detail) -> Parts:
    """Its coloured gores meet at the ends of its axle."""
    toy = ball(1.0, detail(24, 18, 12))
    middles = toy.points.mean(axis=1)
    gore = (np.arctan2(middles[:, 0], -middles[:, 1]) % (2 * np.pi) * 3 / np.pi).astype(int)
    colours = (RED, CREAM, BLUE, GOLD, GREEN, CREAM)
    toy = join(toy.kept(gore == number).painted(colour, ENAMEL) for number, colour in enumerate(colours)).turned(y=90)
    return {"ball": Part(toy + side_star(0.3, detail).moved(0.98).painted(RED, ENAMEL).paired())}


def clod(detail: Detail) -> Parts:
    """A plain snowball, for the heap in a hopper."""
    return {"clod": Part(ball(1.0, detail(12, 8, 5)).painted(WHITE, SNOW))}


def ice_pole(detail: Detail) -> Parts:
    """One metre of an icicle's gantry, from the origin up."""
    return {"pole": Part(_ice([(0.42, -0.02), (0.56, 0.45), (0.42, 1.02)], 6).blended("#3A3CC8", lambda x, y, z: 0.45))}


def iron_pole(detail: Detail) -> Parts:
    """One metre of a lantern's."""
    sides = detail(10, 6, 4)
    pole = lathe([(0.17, 0.0), (0.17, 1.0)], sides, caps=False).painted(INK, SATIN)
    return {"pole": Part(pole + ring(0.18, 0.04, sides, 3).painted(GOLD, METAL))}


def toy_shed(detail: Detail) -> Parts:
    """A tunnel of building blocks, in place of the gingerbread shed."""

    def block(size: tuple[float, float, float], place: tuple[float, float, float], colour: str) -> Mesh:
        return rounded_box(size, 0.12, detail(2, 1, 1)).moved(*place).painted(colour, ENAMEL)

    colours, shed = (RED, GOLD, BLUE, GREEN), block((3.0, 5.6, 5.8), (0, -3.05, 0), "#0C0A22").painted("#0C0A22", CLOTH)
    for row in range(3):
        for level, (height, z) in enumerate(((4.5, -0.75), (1.5, 2.25))):
            shed += block((1.0, 2.0, height), (1.9, -1 - 2 * row, z), colours[(row + 2 * level) % 4]).paired()
        shed += block((4.8, 2.0, 0.3), (0, -1 - 2 * row, 3.12), CREAM)
        gable = lathe([(1.0, -0.97), (1.0, 0.97)], 3).flat().turned(x=90).scaled(2.4, 1, 0.3)
        shed += gable.moved(0, -1 - 2 * row, 3.4).painted(colours[(row + 2) % 4], ENAMEL)
    return {"shed": Part(shed)}
