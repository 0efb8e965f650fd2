"""A drum's hoop and shell, and a gust's windsock."""

import numpy as np

from art.meshkit import Part, ball, join, lathe, sweep
from art.models.local_obstacles import BLUE
from art.models.obstacles import ORANGE
from art.models.pickups import CANDY
from art.models.style import CLOTH, CREAM, ENAMEL, GOLD, INK, METAL, RED, SATIN, WHITE, Detail, Parts, banded, side_star

_LUGS = 12


def drum_hoop(detail: Detail) -> Parts:
    """Round a skin of radius 6 at the origin, and low enough to ride over."""
    profile = [(6.6, -0.9), (6.72, -0.1), (6.55, 0.2), (6.0, 0.22), (5.8, -0.1)]
    hoop = lathe(profile, detail(48, 36, 24), caps=False).painted(RED, ENAMEL)
    lug = ball((0.55, 0.42, 0.3), detail(10, 6, 4), squareness=3).moved(6.35, 0, 0.1).painted(GOLD, METAL)
    return {"hoop": Part(hoop + join(lug.turned(z=360 * n / _LUGS) for n in range(_LUGS)))}


def drum_shell(detail: Detail) -> Parts:
    """Under the hoop, where a drum stands in a gap. It stands on a taller one, to reach the bottom."""
    sides, step = detail(48, 36, 24), 360 / _LUGS

    def on_the_shell(degrees: float, z: float) -> tuple[float, float, float]:
        return 6.55 * np.cos(np.radians(degrees)), 6.55 * np.sin(np.radians(degrees)), z

    shells = []
    for top, bottom, colour in ((-0.8, -4.6, BLUE), (-5.4, -12.0, GOLD)):
        shell = lathe([(6.35, bottom), (6.35, top)], sides, caps=False).painted(colour, ENAMEL)
        hoop = [(6.35, bottom - 0.9), (6.72, bottom - 0.75), (6.72, bottom - 0.1), (6.35, bottom + 0.05)]
        ends = on_the_shell(0, top), on_the_shell(step / 2, bottom), on_the_shell(step, top)
        cord = join(sweep(pair, 0.13, detail(6, 4, 3), ends="open") for pair in (ends[:2], ends[1:])).painted(
            CREAM, CLOTH
        )
        if not detail.distant:
            cord += side_star(0.55, detail).moved(6.38, 0, top - 1.0).turned(z=step / 2).painted(WHITE, ENAMEL)
        shells += [shell, lathe(hoop, sides, caps=False).painted(RED, ENAMEL)]
        shells += [cord.turned(z=step * n) for n in range(_LUGS)]
    return {"shell": Part(join(shells))}


def windsock_post(detail: Detail) -> Parts:
    """Its sock hangs from 4.2 m up."""
    sides, levels = detail(10, 6, 4), np.arange(0, 4.3, 0.7)
    post = banded(lathe([(0.11, z) for z in (-2.0, *levels)], sides).painted(INK, SATIN), 2, levels, GOLD)
    return {"post": Part(post + ball(0.2, sides).moved(z=4.35).painted(RED, CANDY))}


def windsock(detail: Detail) -> Parts:
    """From the origin toward +Y."""
    levels = np.linspace(0.15, 3.15, 6)
    sock = lathe([(0.62 - 0.125 * z, z) for z in levels], detail(14, 9, 5)).smoothed(crease=50).painted(ORANGE, CANDY)
    return {"sock": Part(banded(sock, 2, levels[1:-1], WHITE).turned(x=-90))}
