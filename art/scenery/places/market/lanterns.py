"""Paper lanterns: strung over the street, hung from a post and set out on the ground."""

import numpy as np

from art.meshkit import Mesh, Part, join, lathe, spline, sweep
from art.scenery.kit import GLOWING, Makers, Model, bulb, star
from art.scenery.places.whittling import BRASS, INK, rod, spindle, swag

PAPERS = ("#FF3B30", "#FF9A1F", "#FF4F9A", "#FFC42E", "#F2402E", "#2FD0B0")
_FLAME = "#FFF0A8"
_HALF_SPAN, _POLE = 8.4, 7.4


def lantern(radius: float, number: int, sides: int = 8) -> Mesh:
    """Round the origin. The flame shows through the paper at its waist, and every third is long."""
    paper = PAPERS[number % len(PAPERS)]
    rows = np.array([(0.38, -0.8), (0.84, -0.48), (1, 0), (0.84, 0.48), (0.38, 0.8)])
    shade = lathe(rows, sides, caps=False).painted(paper, GLOWING)
    shade = shade.blended(_FLAME, lambda x, y, z: 0.55 - 1.1 * abs(z)).blended("#8A1430", lambda x, y, z: abs(z) - 0.45)
    caps = spindle([(0.42, 0.76, INK), (0, 1.05, INK)], 5) + spindle(
        [(0, -1.5, BRASS), (0.14, -0.95, BRASS), (0.42, -0.76, INK)], 4
    )
    return (shade + caps).scaled(*radius * np.array([0.8, 0.8, 1.2] if number % 3 == 2 else [1, 1, 1]))


def hung(radius: float, number: int, x: float, y: float, z: float) -> Part:
    """For a part named `lamp-...`."""
    return Part(lantern(radius, number).moved(x, y, z), (x, y, z))


def spark(radius: float, number: int) -> Mesh:
    """A lantern from afar."""
    return bulb(radius).painted(PAPERS[number % len(PAPERS)], GLOWING).blended(_FLAME, lambda x, y, z: 0.4 - abs(z))


def lantern_string() -> Model:
    cord = swag((-_HALF_SPAN, 0, _POLE - 0.2), (_HALF_SPAN, 0, _POLE - 0.2), 0.9, 9)
    pole = spindle([(0.2, -2, INK), (0.18, 1.1, INK), (0.09, 1.4, BRASS), (0.08, _POLE, INK)], 5)
    spots = cord[1:-1] - [0, 0, 0.55]
    lamps = {f"lamp-{n}": hung(0.58, n, *spots[n]) for n in (1, 5)}
    return {
        "poles": (pole + bulb(0.2).moved(z=_POLE).painted(BRASS)).moved(_HALF_SPAN).paired(),
        "cord": sweep(cord, 0.04, 3, ends="open").painted(INK),
        "lanterns": join(lantern(0.5, n, 7).moved(*spots[n]) for n in (0, 2, 3, 4, 6)),
        "far": join(spark(0.55, n).moved(*spot) for n, spot in enumerate(spots)),
        **lamps,
    }


def lantern_post() -> Model:
    post = spindle([(0.26, -1, INK), (0.22, 0.7, INK), (0.1, 1.0, BRASS), (0.08, 4.3, INK)], 6)
    crook = sweep(spline([(0, 0, 3.4), (0.4, 0, 4.1), (0.9, 0, 4.15), (1.05, 0, 3.7)], 6), 0.05, 3, ends="open")
    return {
        "post": post + crook.paired().painted(INK) + star(0.42).moved(z=4.6).painted(BRASS, GLOWING),
        "lantern": lantern(0.5, 1).moved(-1.05, 0, 3.2),
        "lamp-0": hung(0.5, 0, 1.05, 0, 3.2),
        "far": rod((0, 0, 0), (0, 0, 4.3), 0.1, INK, 3)
        + join(spark(0.5, n).moved(1.05 - 2.1 * n, 0, 3.2) for n in (0, 1)),
    }


def ground_lanterns() -> Model:
    return {
        "lanterns": lantern(0.36, 2).moved(0.75, 0.3, 0.36) + lantern(0.34, 0).moved(-0.5, 0.65, 0.28),
        "lamp-0": hung(0.55, 1, 0, -0.1, 0.45),
    }


MODELS: Makers = {"lantern-string": lantern_string, "lantern-post": lantern_post, "ground-lanterns": ground_lanterns}
