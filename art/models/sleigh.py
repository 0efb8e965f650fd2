"""The rocket sleigh: a high-backed sleigh on scrolled runners, with a firework strapped to each side."""

import numpy as np

from art.meshkit import Array, Mesh, Part, join, lathe, loft, oval, rounded_box, slab, spline, sweep
from art.models import running_gear as gear
from art.models.style import (
    CHARCOAL,
    CREAM,
    ENAMEL,
    GOLD,
    LAMP,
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

NOZZLE, ROCKET_RADIUS = (0.68, -1.36, 0.66), 0.185
RUNNER_X = 0.49
# The height of the tub's rim, from its back to its front.
_RIM = [(-1.0, 1.3), (-0.82, 1.24), (-0.55, 0.98), (-0.15, 0.74), (0.25, 0.72), (0.6, 0.8), (1.0, 0.8)]


def sleigh(detail: Detail) -> Parts:
    board = rounded_box((0.2, 0.36, 0.04), 0.02).moved(0.27, 0.04, 0.47).painted(CHARCOAL, SATIN)
    return {
        "hood": Part(_tub(detail) + _prow(detail)),
        "rockets": Part(_mounted(_rocket(detail))),
        "flame": Part(_mounted(gear.flame(detail).scaled(1.75, 1.75, 1.7)), (0.0, *NOZZLE[1:])),
        "track": Part(_runner(detail).paired()),
        "seat": Part(_seat(detail), (0.0, -0.25, 0.78)),
        "headlamp": gear.headlamp((0.0, 1.16, 0.84), 0.14, detail),
        "windscreen": gear.windscreen((0.0, 0.7, 1.0), 0.32, 0.3, detail),
        **both_sides("footrest", board if detail.close else NOTHING, (0.28, 0.0, 0.5)),
        **gear.handlebar((0.0, 0.4, 0.94), (0.32, 0.26, 1.14), detail),
    }


def _round_the_tub(sides: int, share: float, inset: float = 0.0) -> Array:
    """A line round it, this share of the way from its floor to its rim. The back curls outward as it rises."""
    across, along = oval(sides, squareness=2.9).T
    rim = np.interp(along, *spline(_RIM, 40).T)
    height = 0.3 + (rim - 0.3) * share
    belly = 0.72 + 0.28 * np.sin(min(share * 2.4, 1) * np.pi / 2) - inset
    curl = 0.42 * np.minimum(along, 0) ** 2 * np.maximum(height - 0.75, 0) ** 1.6
    return np.column_stack([0.55 * across * belly, -0.19 + 0.99 * along * (0.4 + 0.6 * belly) - curl, height])


def _tub(detail: Detail) -> Mesh:
    sides, shares = detail(48, 16, 8), np.linspace(0, 1, detail(9, 4, 2))
    outside = [_round_the_tub(sides, share) for share in shares]
    inside = [_round_the_tub(sides, share, 0.12) for share in ((1.0, 0.7, 0.4, 0.15) if detail.close else (1.0, 0.15))]
    tub = loft([*outside, *inside])
    # A loft's walls come ring by ring, and then its two ends.
    band = np.arange(len(tub)) // (2 * sides)
    lip = len(outside) - 1
    tub = (
        tub.kept(band < lip).painted(WHITE, PAINT)
        + tub.kept(band == lip).painted(GOLD, METAL)
        + tub.kept(band > lip).painted(LEATHER, SATIN)
    )
    if detail.distant:
        return tub
    tub += side_star(0.21, detail).turned(y=12, z=-90).moved(0, -1.22, 0.9)
    rim = _round_the_tub(sides, 1.0, 0.05)
    tub += sweep([*rim, rim[0]], 0.048, detail(8, 3, 0), across=(0, 0, 1), ends="open").painted(GOLD, METAL)
    line = _round_the_tub(sides, 0.36, -0.005)
    return tub + sweep([*line, line[0]], 0.028, detail(5, 3, 0), across=(0, 0, 1), ends="open").painted(CREAM, ENAMEL)


def _prow(detail: Detail) -> Mesh:
    stations = [
        (0.22, 0.14, 0.5, 0.82),
        (0.3, 0.36, 0.38, 0.97),
        (0.5, 0.48, 0.34, 1.04),
        (0.76, 0.44, 0.37, 1.02),
        (1.02, 0.31, 0.52, 1.0),
        (1.16, 0.12, 0.74, 0.93),
    ]
    prow = hull(stations, detail(16, 6, 4), detail(22, 10, 6), 2.5).painted(WHITE, PAINT)
    if detail.distant:
        return prow
    return racing_stripe(prow, 0.1) + side_star(0.115, detail).turned(y=10).moved(0.535, 0.2, 0.54).paired()


def _seat(detail: Detail) -> Mesh:
    stations = [
        (-1.0, 0.2, 0.72, 1.12),
        (-0.88, 0.36, 0.52, 1.14),
        (-0.62, 0.38, 0.44, 0.9),
        (-0.3, 0.36, 0.44, 0.78),
        (-0.1, 0.2, 0.46, 0.74),
    ]
    return hull(stations, detail(12, 5, 3), detail(14, 6, 4), 3.2).painted(LEATHER, SATIN)


def _runner(detail: Detail) -> Mesh:
    course = [(-1.32, 0.17), (-1.16, 0.06), (-0.7, 0.05), (0.0, 0.05), (0.7, 0.055), (1.1, 0.13), (1.33, 0.38)]
    scroll = [(1.31, 0.66), (1.12, 0.75), (0.99, 0.61), (1.06, 0.48), (1.16, 0.53)]
    y, z = spline(course + scroll, detail(40, 12, 12)).T
    path = np.column_stack([np.full_like(y, RUNNER_X), y, z])
    section = oval(detail(8, 4, 3), 0.095, 0.05, 3.0) * (1.0, 1.25, 0.8)[detail.level]
    runner = sweep(path, np.interp(z, (0.1, 0.7), (1, 0.75)), section=section, ends="round" if detail.close else "open")
    for foot, top in ((-0.85, -0.55), (-0.2, -0.4), (0.62, 0.35))[:: detail(1, 2, 2)]:
        leg = spline(
            [(RUNNER_X, foot, 0.05), (RUNNER_X - 0.05, foot * 0.8 + top * 0.2, 0.24), (0.26, top, 0.52)],
            detail(6, 2, 2),
        )
        runner += sweep(leg, 0.046, detail(6, 3, 3), ends="open")
    return runner.painted(GOLD, METAL)


def _mounted(mesh: Mesh) -> Mesh:
    """A pair, from one whose nozzle is at the origin and blows up the Z axis."""
    return mesh.turned(x=94).moved(*NOZZLE).paired()


def _rocket(detail: Detail) -> Mesh:
    sides, radius = detail(16, 7, 4), ROCKET_RADIUS
    tip = spline([(radius * 1.22, -0.92), (radius * 0.95, -1.06), (0.0, -1.32)], detail(6, 2, 2))
    rocket = _case(detail, sides) + lathe([(radius * 0.8, -0.9), *tip], sides, caps=False).smoothed(50).painted(
        GOLD, METAL
    )
    if detail.distant:
        return rocket
    bell = [(radius, -0.17), (0.1, -0.12), (0.13, -0.06), (0.19, 0.0), (0.16, 0.01), (0.09, -0.06)]
    rocket += lathe(bell if detail.close else [bell[0], bell[3]], sides).painted(STEEL, METAL)
    pilot_light = lathe([(0.13, -0.03), (0.1, 0.1), (0.0, 0.3)], sides, caps=False).painted("#FFFBD0", LAMP)
    rocket += pilot_light.blended("#FF7A14", lambda x, y, z: z * 5 + 0.3)
    outline = [(0.14, -0.6), (0.33, -0.3), (0.38, -0.04), (0.28, -0.14), (0.14, -0.2)]
    fin = slab(outline, 0.04, 0.012) if detail.close else _sheet(outline)
    rocket += join(fin.turned(x=90, z=z) for z in (-50, 50)).painted(WHITE, PAINT)
    if detail.close:
        rocket += join(ring(radius, 0.022, sides, 5).moved(z=z) for z in (-0.18, -0.7)).painted(GOLD, METAL)
    return rocket


def _case(detail: Detail, sides: int) -> Mesh:
    """Striped along its length and then twisted or, with too few rings for that, in hoops."""
    case = lathe([(ROCKET_RADIUS, z) for z in np.linspace(-0.16, -0.92, detail(13, 5, 2))], sides, caps=False)
    hoop, side = np.divmod(np.arange(len(case)) // 2, sides)
    red = (side * 4 // sides if detail.close else hoop) % 2 == 0
    case = case.kept(red).painted(RED, ENAMEL) + case.kept(~red).painted(CREAM, ENAMEL)
    return case.warped(_twisted) if detail.close else case


def _twisted(points: Array) -> Array:
    spun = (points[:, 0] + 1j * points[:, 1]) * np.exp(6j * points[:, 2])
    return np.column_stack([spun.real, spun.imag, points[:, 2]])


def _sheet(outline: list[tuple[float, float]]) -> Mesh:
    face = Mesh.from_faces([(x, y, 0) for x, y in outline], [(0, 1, 4), (1, 2, 3), (1, 3, 4)])
    return face + face.inverted()
