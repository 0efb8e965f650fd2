"""What the winner gets: a wreath of laurel to ride through, and the cup."""

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, rounded_box, spline, sweep
from art.scenery.kit import GLOWING, GOLD, Model, lamp, ring, star
from art.scenery.landmarks.trimmings import arc, bow
from art.scenery.places.bob_run.colours import BLUE, LIT, NEON, NIGHT, SCARLET, SILVER

_POLISHED = Finish("polished", gloss=1.0, glow=0.35)


def _leaf(colour: str) -> Mesh:
    blade = lathe([(0, 0), (0.5, 0.6), (0.68, 1.4), (0.42, 2.3), (0, 3.2)], 4, caps=False).turned(z=45)
    return blade.scaled(1, 0.3, 1).smoothed(crease=30).painted(colour, _POLISHED)


def laurel_arch() -> Model:
    stem = arc(11, -22, 82, 13) + np.array([0, 0, 2.5])
    leaves = []
    for number, (place, angle) in enumerate(zip(stem, np.linspace(-22, 82, 13), strict=True)):
        colour = GOLD if number % 2 else "#FFE27A"
        spray = [_leaf(colour).turned(y=lean).turned(z=turn) for lean, turn in ((38, 0), (-30, 0), (36, 90), (-36, 90))]
        berry = ball(0.36, 6).moved(0, 0.6).painted(SCARLET, GLOWING)
        leaves.append((join(spray) + berry).scaled(1.15 - 0.03 * number).turned(y=-angle).moved(*place))
    branch = sweep(stem, 0.36, 6, across=(0, 1, 0)).painted("#D89A20", _POLISHED)
    plinth = lathe([(2.1, -4), (2.1, 0.7), (1.7, 1.1), (0, 1.1)], 12).painted(BLUE, LIT).smoothed(40).moved(11)
    ribbon = bow(2.0, SCARLET).moved(11, 1.2, 2.6)
    return {
        "wreath": (join(leaves) + branch + plinth + ribbon).paired(),
        "lamp-star": lamp(star(2.0).moved(z=13.4), "#FFFFFF"),
    }


def silver_cup() -> Model:
    profile = [
        (2.2, 2.6),
        (1.9, 3.1),
        (0.6, 3.7),
        (0.9, 4.5),
        (0.55, 5.1),
        (2.2, 6.2),
        (3.1, 8.2),
        (3.2, 10),
        (3.7, 11),
    ]
    cup = lathe([*spline(profile, 22), (3.4, 11), (2.8, 9.8), (0, 9.6)], 24).painted(SILVER, _POLISHED)
    # The night sky gives it little to reflect, so the streaks of a polished cup are painted on.
    cup = cup.blended("#5468B0", lambda x, y, z: 0.75 * np.sin(3 * np.arctan2(y, x) + 0.6) ** 3)
    handle = sweep(spline([(3, 0, 9.6), (4.6, 0, 10.6), (5.6, 0, 9.2), (4.4, 0, 7.2), (2, 0, 6)], 16), 0.36, 8)
    rims = join(
        sweep(np.vstack([loop := ring(radius, z, 24), loop[:1]]), 0.2, 5, ends="open")
        for radius, z in ((3.62, 11), (2.2, 2.7), (0.9, 4.5))
    )
    steps = [(0.0, 2.6, BLUE), (4.7, 1.7, SCARLET), (-4.7, 1.1, NIGHT)]
    podium = join(
        rounded_box((4.7, 5, top + 3), 0.25, 2).moved(x, 0, top / 2 - 1.5).painted(colour, LIT)
        for x, top, colour in steps
    )
    marks = [(0, 1.3), (4.3, 0.8), (5.1, 0.8), (-3.9, 0.5), (-4.7, 0.5), (-5.5, 0.5)]
    stars = join(star(0.4 if x else 0.9).moved(x, 2.55, z) for x, z in marks).painted(GOLD, GLOWING)
    return {
        "cup": cup + (handle.paired() + rims).painted(GOLD, _POLISHED),
        "podium": podium + stars,
        "lamp-star": lamp(star(1.3).moved(0, 3.15, 8.6), NEON),
    }
