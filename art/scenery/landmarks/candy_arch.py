"""An arch of twisted rock on two iced cupcakes, wide enough to race through."""

import numpy as np

from art.meshkit import Array, Mesh, ball, join, lathe, loft, sweep
from art.models.style import ENAMEL, SATIN
from art.scenery.kit import BULBS, GLOWING, RED, Model, bulb, ring
from art.scenery.landmarks import trimmings as trim
from art.scenery.landmarks.trimmings import SWEETS
from game.track.scenery import SCENERY

HALF_SPAN = SCENERY["candy-arch"].reach
SPRING, RISE = 4.6, 6.2  # the height at which it starts to curve, and how far it then rises
MINT, ICING, CASE = "#35C98A", "#FFC4DA", "#58B6F2"


def _span(count: int, out: float = 0.0, start: float = 0.0) -> Array:
    curve = trim.arc(1, start, 180 - start, count) * [HALF_SPAN + out, 0, RISE + out]
    return np.asarray(curve + np.array([0, 0, SPRING]))


def _cupcake() -> Mesh:
    pleats = 1 + 0.05 * (-1) ** np.arange(32)
    case = loft([ring(r * pleats, z, 32) for r, z in ((1.3, -6.0), (1.45, 0), (1.85, 2.0))]).flat().painted(CASE, SATIN)
    turns = np.linspace(0, 1, 44)
    reach, around = 1.45 - 0.55 * turns, turns * 5.2 * np.pi
    swirl = np.column_stack([reach * np.cos(around), reach * np.sin(around), 2.1 + 1.7 * turns])
    icing = sweep(swirl, 0.55 - 0.15 * turns, 7, across=(0, 0, 1)) + lathe([(1.85, 1.9), (1.0, 3.4)], 12)
    sprinkles = (ball(0.14, 5).moved(*at * [1.32, 1.32, 1] + [0, 0, 0.2]) for at in swirl[::2])
    return case + icing.painted(ICING, SATIN) + join(s.painted(SWEETS[n % 6], ENAMEL) for n, s in enumerate(sprinkles))


def candy_arch() -> Model:
    leg = np.array([(HALF_SPAN, 0, z) for z in np.arange(2.6, SPRING - 0.2, 0.4)])
    rock = trim.striped(np.vstack([leg, _span(64), leg[::-1] * [-1, 1, 1]]), 0.95, RED, 12, 0.8)
    inner = trim.striped(_span(80, -1.25, 6), 0.36, MINT, 6, -0.8)
    tilts = np.linspace(-62, 62, 11)
    drops = join(
        trim.gumdrop(0.8, SWEETS[n % len(SWEETS)]).turned(y=tilt).moved(*at)
        for n, (at, tilt) in enumerate(zip(_span(11, 0.85, 20), tilts[::-1], strict=True))
        if n != 5
    )
    lights = (bulb(0.24).moved(*at) for at in _span(21, -1.85, 14))
    badge = trim.peppermint(2.0, RED, 8).scaled(1, 2.0, 1).moved(z=SPRING + RISE + 1.3)
    bows = join(trim.bow(1.5, SWEETS[1]).moved(0, y, SPRING + RISE - 0.5) for y in (-1.15, 1.15))
    return {
        "rock": rock + inner,
        "cupcakes": _cupcake().moved(HALF_SPAN).paired(),
        "sweets": drops + badge + bows,
        "lights": join(light.painted(BULBS[n % len(BULBS)], GLOWING) for n, light in enumerate(lights)),
    }
