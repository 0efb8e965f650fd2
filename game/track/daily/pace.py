"""A day's medal times and rivals' speeds. They are reckoned from its parts, as a race would differ between machines.

The numbers are a least-squares fit to the times of `expert` and `cruise` through each part, on 48 days' tracks.
`scripts/acceptance daily` holds the result against `track calibrate`.
"""

import math
from collections.abc import Iterator

from game.track.daily.layout import Layout
from game.track.schema import Medals, PickupSpec, Speeds

SPEEDS = Speeds(0.865, 0.905, 0.955)  # about the middle of what calibrating gives
# The seconds that each costs the expert, and the beginner. A part that is not here costs only its metres.
_COSTS = {
    "getting away": (0.7, 1.74),
    "metre": (0.0394, 0.0459),
    "metre up": (0.02, 0.03),
    "step of a bend": (-0.024, -0.009),
    "tightness": (0.0003, 0.001),
    "cane": (-0.4, -0.06),
    "wreath": (-0.24, 0.0),
    "high bank": (-0.14, -0.12),
    "ramp": (-0.38, 0.13),
    "kicker": (0.09, 1.94),
    "tabletop": (-0.17, 0.16),
    "double": (0.02, 0.54),
    "chasm": (-0.14, 0.15),
    "great leap": (-0.24, 0.37),
    "row of drums": (-1.08, 0.16),
    "high road": (-0.09, 0.52),
    "shortcut": (-1.38, -0.18),
    "leap to dare": (-1.14, -0.25),
    "row of whoops": (0.25, 0.17),
    "mogul field": (0.45, 0.14),
    "slalom": (0.27, 0.24),
    "half-pipe": (0.15, -0.14),
    "tunnel": (-0.1, 0.17),
    "ledge": (0.27, 0.09),
    "level crossing": (0.16, 0.12),
    "swinging pair": (0.27, 0.52),
    "rolling lane": (0.16, 0.0),
    "rolling crossing": (0.25, 0.22),
    "set of belts": (-0.36, 0.49),
    "stretch of thin ice": (0.07, 0.32),
    "crosswind": (0.04, 0.42),
    "snowslide": (0.0, 0.33),
}
_GENTLE_RADIUS = 50
# Where each medal lies between the two. Gold is a little kinder than a calibrated one, to allow for the fit's error.
_MEDAL_SHARES = 0.14, 0.45, 0.9


def medals_for(layout: Layout, laps: int) -> Medals:
    counts = [("getting away", 1.0), *((name, count * laps) for name, count in _in_a_lap(layout) if name in _COSTS)]
    expert, beginner = (math.fsum(_COSTS[name][rider] * count for name, count in counts) for rider in (0, 1))
    return Medals(*(round(expert + (beginner - expert) * share, 1) for share in _MEDAL_SHARES))


def _in_a_lap(layout: Layout) -> Iterator[tuple[str, float]]:
    yield from (("metre", layout.points[-1].at), ("metre up", layout.heights[-1] - layout.heights[0]))
    for part in layout.parts:
        yield part.name, 1
        if steps := abs(part.legs[0].turn):
            yield from (("step of a bend", steps), ("tightness", steps * max(_GENTLE_RADIUS - part.legs[0].radius, 0)))
        if part.choices and not part.detour:
            yield from ((piece.kind, 1) for piece in part.pieces if isinstance(piece, PickupSpec))
