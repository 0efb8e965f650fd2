"""A castle cut from the glacier: faceted towers under snowy spires, lit from within."""

import numpy as np

from art.meshkit import Mesh, join, lathe, loft, rounded_box, spline, sweep
from art.models.style import ENAMEL
from art.scenery.ice import ICE, icy, shard
from art.scenery.kit import GLOWING, GOLD, LAMPLIGHT, Model, lamp, panel, ring, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.landmarks.trimmings import FOOTING, NAVY

SPIRE, FROST, PENNANT = "#6F63D9", "#E4F8FF", "#FF6FA8"
# Where each stands, its radius, and the height of its eaves.
TOWERS = (
    (0.0, -1.0, 2.7, 12.0),
    (4.3, -2.0, 1.6, 10.0),
    (-4.4, -1.6, 1.5, 8.8),
    (9.2, 1.6, 2.0, 6.2),
    (-9.2, 1.6, 2.0, 6.2),
    (3.2, 3.7, 1.15, 6.0),
    (-3.2, 3.7, 1.15, 6.0),
)


def _tower(number: int, radius: float, eaves: float) -> Mesh:
    heights = [FOOTING, *np.linspace(0, eaves - 1.2, max(round(eaves / 1.5), 3))]
    rings = [ring(radius * (1.12 - 0.14 * z / eaves), z, 10, n / 2) for n, z in enumerate(heights)]
    rings += [ring(1.22 * radius, z, 10, len(heights) / 2) for z in (eaves - 0.6, eaves)]
    tall = 1.9 * radius + 1.0
    slope = spline([(1.35, 0), (0.85, 0.22), (0.4, 0.58), (0.03, 1)], 7) * [radius, tall]
    spire = lathe(slope, 16).painted(SPIRE, ENAMEL).blended("#B9A6FF", lambda x, y, z: z / tall)
    quilt = np.array([(1.25, -0.02), (1.47, 0.02), (1.27, 0.12), (0.8, 0.22)]) * [radius, tall]
    roof = spire + trim.snow_cap(quilt, 6, 0.25) + trim.icicles(ring(1.33 * radius, -0.1, 9), 0.5 + 0.25 * radius)
    if number:
        flag = panel([(0, 0.3), (1.3, 0.55), (0, 0.95)]).painted(PENNANT)
        staff = sweep([(0, 0, -0.3), (0, 0, 1)], 0.05, 4).painted(GOLD)
        roof += (flag + flag.inverted() + staff).turned(z=20).moved(z=tall)
    return icy(loft(rings), 1.2 * eaves, number) + roof.moved(z=eaves)


def _wall(start: tuple[float, float], end: tuple[float, float], height: float, seed: int) -> Mesh:
    """Courses of blocks, with battlements."""
    east, north = np.subtract(end, start)
    length = float(np.hypot(east, north))
    count, courses = round(length / 1.6), round(height / 1.1)
    step, rise = length / count, height / courses
    shades = np.random.default_rng(seed).uniform(0, 0.5, (courses, count + 1))
    blocks = [rounded_box((length, 1.0, height - FOOTING), 0.1).moved(length / 2, 0, (height + FOOTING) / 2)]
    blocks[0] = blocks[0].painted("#2C86D8", ICE)
    for course in range(courses):
        for place in range(count + course % 2):
            block = rounded_box((step - 0.06, 1.3, rise - 0.05), 0.14).painted("#58B4F0", ICE)
            block = block.blended(FROST, lambda x, y, z, shade=shades[course, place]: shade + 0.2 * z)  # type: ignore[misc]
            blocks.append(block.moved(step * (place + 0.5 - course % 2 / 2), 0, rise * (course + 0.5)))
    merlon = rounded_box((0.55 * step, 1.2, 0.9), 0.14).painted("#9FE0FF", ICE)
    merlon += rounded_box((0.55 * step + 0.2, 1.4, 0.42), 0.2).moved(z=0.5)
    blocks += [merlon.moved(step * (place + 0.5), 0, height + 0.4) for place in range(count)]
    return join(blocks).turned(z=np.degrees(np.arctan2(north, east))).moved(*start)


def ice_castle() -> Model:
    walls = _wall((3.2, 3.4), (9.2, 1.6), 3.3, 1).paired() + _wall((-3.2, 3.5), (3.2, 3.5), 5.5, 2)
    walls += _wall((9.2, 1.2), (4.3, -2.4), 3.3, 3).paired()
    outline = trim.arched(2.6, 3.9)
    bars = join(sweep([(x, 0.2, 0), (x, 0.2, 3.6)], 0.06, 4) for x in (-0.65, 0, 0.65))
    bars += join(sweep([(-1.3, 0.2, z), (1.3, 0.2, z)], 0.06, 4) for z in (1.3, 2.5))
    gate = (trim.frame(outline, 0.34, FROST, ICE) + bars.painted(NAVY)).moved(0, 4.15, 0.2)
    glass, rim = panel(trim.arched(0.7, 1.4)).moved(y=0.12), trim.frame(trim.arched(0.7, 1.4), 0.11, FROST, ICE)
    openings = [
        (turn, x, y, radius * (1.09 - 0.14 * z / eaves), z)
        for x, y, radius, eaves in TOWERS
        for z in ((eaves - 2.9, eaves - 5.4) if radius > 2.5 else (eaves - 2.9,))
        for turn in ((-55, 0, 55, 180) if radius > 1.9 else (0,))
    ]
    slits = join(
        (glass.painted(LAMPLIGHT, GLOWING) + rim).moved(0, out, z).turned(z=turn).moved(x, y)
        for turn, x, y, out, z in openings
    )
    crystals = join(
        shard(0.55, height, n).turned(y=lean).moved(x, y)
        for n, (x, y, height, lean) in enumerate(((11.4, 2.6, 3.4, 20), (10.6, 3.8, 2.2, 12), (6.0, 4.4, 2.0, -14)))
    )
    return {
        "towers": join(_tower(n, radius, eaves).moved(x, y) for n, (x, y, radius, eaves) in enumerate(TOWERS)),
        "walls": walls + gate + slits,
        "ground": trim.drift(5.0, 0.5, 6).scaled(2.0, 1, 1).moved(y=0.8) + icy(crystals, 3, 9).paired(),
        "lamp-gate": lamp(panel(outline).moved(0, 4.22, 0.2), LAMPLIGHT),
        "lamp-star": lamp(star(1.0).moved(0, -1, 18.7), GOLD),
    }
