"""The hover tube: a striped snow tube on a cushion of air, blown along by a peppermint fan."""

import numpy as np

from art.meshkit import Array, Mesh, Part, ball, join, lathe, loft, oval, rounded_box, slab, spline, sweep
from art.models import running_gear as gear
from art.models.style import (
    CHARCOAL,
    CREAM,
    ENAMEL,
    GOLD,
    LEATHER,
    METAL,
    NOTHING,
    PAINT,
    RED,
    SATIN,
    STEEL,
    WHITE,
    Detail,
    Parts,
    both_sides,
    hull,
    racing_stripe,
    ring,
    side_star,
)

HALF_WIDTH, HALF_LENGTH, TUBE_HEIGHT, TUBE_RADIUS = 0.56, 1.0, 0.38, 0.22
HUB, FAN_RADIUS = (0.0, -1.0, 1.06), 0.42
HINGE = (0.0, -1.2, 1.06)
_BANDS, _BLADES = 6, 4


def hover(detail: Detail) -> Parts:
    board = rounded_box((0.2, 0.4, 0.04), 0.02).moved(0.34, 0.1, 0.5).painted(CHARCOAL, SATIN)
    return {
        "hood": Part(_nose(detail) + _duct(detail)),
        "tube": Part(_tube(detail)),
        "track": Part(_skirt(detail)),
        "seat": Part(_seat(detail), (0.0, -0.16, 0.76)),
        "headlamp": gear.headlamp((0.0, 1.06, 0.73), 0.125, detail),
        "windscreen": gear.windscreen((0.0, 0.76, 0.88), 0.28, 0.3, detail),
        "fan": Part(_fan(detail).turned(x=90).moved(*HUB), HUB),
        "rudder": Part(_rudder(detail).moved(*HINGE), HINGE),
        **both_sides("footrest", board if detail.close else NOTHING, (0.33, 0.04, 0.52)),
        **gear.handlebar((0.0, 0.46, 0.88), (0.32, 0.35, 1.1), detail),
        **gear.exhaust((0.0, -1.24, 0.6), 0.44, detail),
    }


def _round_the_tube(turns: Array, out: Array | float, height: Array | float) -> Array:
    """Points that are `out` beyond the tube's middle line, which is a little blunter at the tail."""
    cos, sin = np.cos(turns * 2 * np.pi), np.sin(turns * 2 * np.pi)
    across = HALF_WIDTH * sin * (1 + 0.22 * cos**2 - 0.14 * cos)
    return np.stack(np.broadcast_arrays(across + out * sin, (HALF_LENGTH + out) * cos, height), axis=-1)


def _tube(detail: Detail) -> Mesh:
    """It is pinched at the seam between each band and the next."""
    steps = detail(5, 2, 1)
    count = 2 * _BANDS * steps
    out, up = oval(detail(16, 7, 4), TUBE_RADIUS, TUBE_RADIUS).T
    puff = 0.94 + 0.09 * np.abs(np.sin(np.arange(count + 1) * np.pi / steps))[:, None] if detail.close else 1.05
    turns = (np.arange(count + 1)[:, None] + steps / 2) / count
    tube = loft(_round_the_tube(turns, out * puff, TUBE_HEIGHT + up * puff), caps=False)
    pale = np.arange(len(tube)) * 2 * _BANDS // len(tube) % 2 == 0
    tube = tube.kept(pale).painted(CREAM, ENAMEL) + tube.kept(~pale).painted(WHITE, PAINT)
    floor = ball((HALF_WIDTH, HALF_LENGTH, 0.14), detail(12, 6, 4), squareness=2.6).moved(z=0.38)
    tube += floor.painted(CHARCOAL, SATIN)
    if detail.close:
        turns = np.linspace(0, 1, 73)
        slack = np.abs(np.sin(turns * np.pi * 2 * _BANDS))
        tube += sweep(_round_the_tube(turns, 0.225 + 0.02 * slack, 0.47 - 0.11 * slack), 0.018, 5, ends="open").painted(
            GOLD, SATIN
        )
        tube += join(ball(0.04, 6).moved(*at) for at in _round_the_tube(turns[:-1:6], 0.21, 0.47)).painted(GOLD, METAL)
    return tube


def _skirt(detail: Detail) -> Mesh:
    """The pleated cushion, which stays on the snow as the tube sinks on to it."""
    count = detail(72, 14, 6)
    turns, pleats = np.arange(count) / count, 0.03 * (np.arange(count) % 2) * detail.close
    rows = [(0.08, 0.02), (0.17, 0.07), (0.17, 0.17), (0.0, 0.42)] if detail.close else [(0.13, 0.03), (0.02, 0.4)]
    return loft([_round_the_tube(turns, out - pleats, z) for out, z in rows], caps=False).painted(CHARCOAL, SATIN)


def _nose(detail: Detail) -> Mesh:
    stations = [
        (0.24, 0.12, 0.46, 0.76),
        (0.32, 0.28, 0.42, 0.9),
        (0.54, 0.38, 0.42, 0.96),
        (0.8, 0.35, 0.44, 0.89),
        (1.02, 0.24, 0.48, 0.76),
        (1.12, 0.08, 0.54, 0.64),
    ]
    nose = hull(stations, detail(16, 6, 4), detail(22, 10, 6), 2.3, taper=0.1).painted(WHITE, PAINT)
    if detail.distant:
        return nose
    return racing_stripe(nose, 0.09) + side_star(0.115, detail).turned(y=-18).moved(0.35, 0.58, 0.76).paired()


def _seat(detail: Detail) -> Mesh:
    stations = [
        (-0.66, 0.12, 0.5, 0.9),
        (-0.58, 0.23, 0.44, 0.98),
        (-0.44, 0.26, 0.44, 0.81),
        (-0.16, 0.25, 0.44, 0.76),
        (0.1, 0.2, 0.44, 0.77),
        (0.3, 0.14, 0.46, 0.8),
    ]
    return hull(stations, detail(14, 6, 3), detail(16, 6, 4), 3.0).painted(LEATHER, SATIN)


def _duct(detail: Detail) -> Mesh:
    sides = detail(28, 12, 7)
    thickness, along = oval(detail(10, 4, 4), 0.06, 0.19).T
    section = np.column_stack([FAN_RADIUS + 0.06 + thickness - 0.14 * along, along])
    duct = lathe([*section, section[0]], sides, caps=False).painted(WHITE, PAINT)
    if detail.close:
        duct = duct.painted(CREAM, ENAMEL, where=lambda x, y, z: np.minimum(0.058 - abs(z), np.hypot(x, y) - 0.47))
        stay = sweep([(0.0, 0.0, -0.12), (0.0, FAN_RADIUS + 0.04, -0.12)], 0.02, 6, ends="open")
        duct += join(stay.turned(z=z) for z in (0, 120, 240)).painted(STEEL, METAL)
        duct += ball((0.13, 0.13, 0.13), 12).moved(z=-0.12).painted(STEEL, METAL)
    if not detail.distant:
        rims = (ring(FAN_RADIUS + 0.06 - 0.14 * z, 0.04, sides, detail(6, 3, 0)).moved(z=z) for z in (-0.17, 0.17))
        duct += join(rims).painted(GOLD, METAL)
    stations = [(-1.16, 0.2, 0.5, 0.6), (-1.04, 0.4, 0.46, 0.66), (-0.76, 0.44, 0.46, 0.66), (-0.56, 0.3, 0.46, 0.58)]
    cradle = NOTHING if detail.distant else hull(stations, detail(8, 3, 0), detail(14, 6, 0), 3.0)
    return duct.turned(x=90).moved(*HUB) + cradle.painted(CHARCOAL, SATIN)


def _fan(detail: Detail) -> Mesh:
    """Swept like the swirls of a sweet, and blowing up the Z axis."""
    reach = np.linspace(0.06, FAN_RADIUS, detail(7, 3, 2))[:, None]
    chord = np.linspace(-1, 1, detail(4, 2, 2))
    angle = 1.9 * reach + 0.42 * chord
    blade = loft(np.dstack([reach * np.cos(angle), reach * np.sin(angle), 0.16 * reach * chord]), closed=False)
    blade += blade.inverted()
    fan = join(blade.turned(z=n * 360 / _BLADES).painted(WHITE if n % 2 else RED, ENAMEL) for n in range(_BLADES))
    return fan + (NOTHING if detail.distant else ball((0.1, 0.1, 0.13), detail(12, 5, 0)).painted(GOLD, METAL))


def _rudder(detail: Detail) -> Mesh:
    corners = [(0.0, -0.4), (-0.2, -0.33), (-0.33, -0.05), (-0.42, 0.3), (-0.36, 0.48), (-0.16, 0.47), (0.0, 0.4)]
    fin = slab(spline(corners, detail(20, 7, 4)), 0.06, 0.02).turned(x=90, z=90).painted(WHITE, PAINT)
    return fin if detail.distant else fin + side_star(0.13, detail).moved(0.02, -0.19, 0.2).paired()
