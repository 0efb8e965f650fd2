"""The toy train and its railway. The cars stand on the origin and run toward +Y."""

import numpy as np

from art.meshkit import Array, Finish, Mesh, Part, ball, join, lathe, loft, oval, rounded_box, slab, spline, sweep
from art.models.obstacles import SNOW, WRAPPING, present
from art.models.pickups import cane, wreath
from art.models.style import (
    CHARCOAL,
    CLOTH,
    CREAM,
    ENAMEL,
    GLASS,
    GOLD,
    INK,
    LAMP,
    METAL,
    NOTHING,
    RED,
    SATIN,
    STEEL,
    WHITE,
    Detail,
    Parts,
    banded,
    hull,
    ring,
    side_star,
)

GAUGE = 0.72  # from the middle to each rail
PINE = "#12934C"
WOOD = "#A8622E"
WINDOW = "#FFD87A"
LIT_GLASS = Finish("lit_glass", gloss=0.6, glow=0.8)


def _wheels(y: float, radius: float, detail: Detail) -> Mesh:
    rim = [(0.0, 0.17), (0.2, 0.15), (0.3, 0.06), (0.72, 0.05), (0.8, 0.12), (0.96, 0.11), (1.0, 0.03), (1.0, -0.1)]
    rows = np.array(rim[:: detail(1, 1, 3)]) * (radius, 1)
    wheel = lathe(rows, detail(20, 12, 7)).smoothed(crease=50).painted(RED, ENAMEL)
    reach = np.linalg.norm(wheel.points[..., :2], axis=2).mean(axis=1) / radius
    gilt = (reach > 0.74) | (reach < 0.22)
    wheel = wheel.kept(gilt).painted(GOLD, METAL) + wheel.kept(~gilt)
    return wheel.turned(y=90).moved(GAUGE + 0.08, y, radius + 0.08).paired()


def _chassis(detail: Detail) -> Mesh:
    deck = rounded_box((1.5, 3.5, 0.3), 0.12, detail(2, 1, 1)).moved(z=0.62).painted(CHARCOAL, SATIN)
    coupling = ball((0.2, 0.32, 0.16), detail(10, 5, 4)).moved(0, -1.9, 0.6).painted(GOLD, METAL)
    return deck + coupling


def _arched(half_width: float, rise: float, thickness: float, count: int) -> Array:
    """The outline of a curved roof, seen from its end."""
    outline = oval(count, half_width, thickness / 2, squareness=3)
    return np.asarray(outline + np.outer(1 - (outline[:, 0] / half_width) ** 2, (0, rise)))


def _roof(half_width: float, half_length: float, rise: float, thickness: float, detail: Detail) -> Mesh:
    ends = [(-half_length - 0.4 * thickness, 0.9), (-half_length, 1.0), (half_length, 1.0)]
    outline = _arched(half_width, rise, thickness, detail(24, 14, 8))
    stations = [*ends, (-ends[0][0], 0.9)]
    return loft([np.insert(outline * (size, 1), 1, y, axis=1) for y, size in stations])


def engine(detail: Detail) -> Parts:
    sides = detail(22, 12, 7)
    levels = [-0.45, -0.1, 0.02, 0.62, 0.74, 1.3, 1.42]
    barrel = lathe([*((0.68, y) for y in levels), (0.62, 1.58), (0.4, 1.74), (0.0, 1.8)], sides).painted(RED, ENAMEL)
    nose = barrel.points[..., 2].mean(axis=1) > 1.42
    barrel = banded(barrel.kept(~nose), 2, levels[1:], GOLD) + barrel.kept(nose).painted(CHARCOAL, ENAMEL)
    lamp = ring(0.25, 0.06, detail(14, 8, 5), detail(6, 4, 3)).painted(GOLD, METAL)
    lamp += ball((0.24, 0.24, 0.14), detail(12, 7, 4)).painted("#FFF3B8", LAMP)
    boiler = (barrel + lamp.moved(z=1.78)).turned(x=-90).moved(z=1.38)

    flare = spline([(0.25, 0), (0.2, 0.25), (0.3, 0.5), (0.44, 0.72), (0.36, 0.88)], detail(9, 5, 3))
    funnel = lathe(flare, sides).painted(CHARCOAL, ENAMEL) + ring(0.43, 0.07, sides, 4).moved(z=0.72).painted(
        GOLD, METAL
    )
    dome = lathe(spline([(0.34, 0), (0.27, 0.2), (0.2, 0.4), (0.0, 0.48)], detail(7, 4, 3)), sides).painted(GOLD, METAL)

    stations = [(-1.74, 0.7, 0.8, 2.3), (-1.62, 0.88, 0.72, 2.42), (-0.5, 0.88, 0.72, 2.42), (-0.38, 0.7, 0.8, 2.3)]
    cab = hull(stations, detail(8, 4, 4), detail(24, 16, 8), squareness=6).painted(PINE, ENAMEL)
    window = slab(oval(detail(16, 8, 6), 0.36, 0.3, 3.2), 0.06).painted(WINDOW, LIT_GLASS)
    window += slab(oval(detail(16, 8, 6), 0.44, 0.38, 3.2), 0.03).painted(CREAM, ENAMEL)
    cab += window.turned(x=90, z=90).moved(0.88, -1.06, 1.86).paired()
    roof = _roof(1.04, 0.78, 0.2, 0.16, detail).painted(RED, ENAMEL)
    roof += _roof(0.86, 0.62, 0.17, 0.24, detail).moved(z=0.13).painted(WHITE, SNOW)

    plough = hull([(1.5, 0.9, 0.14, 0.78), (1.8, 0.66, 0.14, 0.56), (2.02, 0.1, 0.14, 0.26)], detail(5, 3, 3), 8, 4)
    trim = NOTHING
    if not detail.distant:
        trim += side_star(0.26, detail).moved(0.89, -1.06, 1.16).paired()
        trim += sweep([(1.02, -0.9, 0.5), (1.02, 0.9, 0.5)], 0.055, detail(8, 4, 0)).painted(STEEL, METAL).paired()
        trim += sweep([(0.82, 0.85, 0.72), (0.82, 1.35, 0.72)], 0.2, detail(10, 6, 0)).painted(PINE, ENAMEL).paired()
    wheels = _wheels(-1.0, 0.56, detail) + _wheels(0.1, 0.44, detail) + _wheels(1.05, 0.3, detail)
    top = funnel.moved(0, 1.05, 1.95) + dome.moved(0, 0.25, 1.98) + roof.moved(0, -1.06, 2.4)
    return {"engine": Part(_chassis(detail) + boiler + cab + top + plough.painted(GOLD, ENAMEL) + wheels + trim)}


def _wagon(colour: str, load: Mesh, detail: Detail) -> Parts:
    sides = detail(28, 16, 8)
    tub = lathe([(0.8, 0.72), (0.94, 0.9), (1.0, 1.55), (0.9, 1.55), (0.86, 1.3)], sides, squareness=5)
    tub = tub.scaled(0.96, 1.76, 1).smoothed(crease=60).painted(colour, ENAMEL)
    edge = np.insert(oval(sides, 0.94, 1.74, 5), 2, 1.56, axis=1)
    tub += sweep(np.vstack([edge, edge[:1]]), 0.09, detail(6, 4, 3), across=(0, 0, 1), ends="open").painted(GOLD, METAL)
    if not detail.distant:
        tub += join(side_star(0.22, detail).moved(0.94, y, 1.18) for y in (-0.85, 0, 0.85)).paired()
    wheels = _wheels(-1.05, 0.36, detail) + _wheels(1.05, 0.36, detail)
    return {"wagon": Part(_chassis(detail) + tub + wheels + load)}


def present_wagon(detail: Detail) -> Parts:
    box = present(Detail(max(detail.level, 1)))["present"].mesh
    paper = np.array([finish == WRAPPING for finish in box.finishes])
    heap = [(RED, 1.5, -0.95, 1.8, 12), (PINE, 1.3, 0.05, 1.95, -20), ("#A63DF5", 1.4, 1.0, 1.72, 30)]
    load = join(
        (box.kept(paper).painted(colour, ENAMEL) + box.kept(~paper)).scaled(size).turned(6, 0, turn).moved(0, y, z)
        for colour, size, y, z, turn in heap
    )
    return _wagon("#2470E8", load, detail)


def bauble_wagon(detail: Detail) -> Parts:
    load = NOTHING
    for colour, y, lean in ((RED, -1.05, 24), (GOLD, 0.0, -14), ("#19B5E8", 1.05, -30)):
        bauble = ball(0.62, detail(20, 10, 6)).painted(colour, GLASS)
        bauble = bauble.painted(WHITE, where=lambda x, y, z: 0.2 - abs(z - 0.1))
        cap = lathe([(0.17, 0.56), (0.15, 0.76)], detail(10, 6, 4)).smoothed(crease=50).painted(STEEL, METAL)
        load += (bauble + cap).turned(x=lean, y=lean / 2).moved(0, y, 1.8)
    return _wagon(PINE, load, detail)


def rails(detail: Detail) -> Parts:
    """One metre of them, to be laid end to end."""
    sleeper = rounded_box((2.2, 0.36, 0.12), 0.04).moved(z=-0.01).painted(WOOD, CLOTH)
    bar = sweep([(GAUGE, -0.52, 0.06), (GAUGE, 0.52, 0.06)], 0.075, detail(6, 4, 4), ends="open")
    return {"rails": Part(sleeper + bar.painted("#59607F", METAL).paired())}


def _portal(half_width: float, height: float, count: int) -> Array:
    """Across and up, from one foot over the arch to the other."""
    turn = np.linspace(0, np.pi, count)
    arch = np.column_stack([np.cos(turn) * half_width, height - half_width + np.sin(turn) * half_width])
    return np.vstack([(half_width, 0), arch, (-half_width, 0)])


def shed(detail: Detail) -> Parts:
    """A gingerbread engine shed. Its mouth is at the origin and faces +Y, and its footing goes deep for a slope."""
    length, count = 5.2, detail(13, 9, 5)
    outside, mouth = _portal(2.0, 4.1, count), _portal(1.42, 3.35, count)
    outside[[0, -1], 1] = -3.0

    def at(outline: Array, y: float) -> Array:
        return np.insert(outline, 1, y, axis=1)

    walls = loft([at(outside, -length), at(outside, 0)]).smoothed(crease=50).painted("#B5682F", CLOTH)
    dark = slab(mouth, 0.06).turned(x=90).painted("#0C0A22", CLOTH)
    path = spline(at(mouth * 1.09, 0.05), detail(44, 26, 12))
    candy = sweep(path, 0.22, detail(8, 5, 3), across=(0, 1, 0), ends="open").painted(WHITE, ENAMEL)
    stripe = np.arange(len(candy)) // (2 * detail(8, 5, 3) * detail(3, 2, 1)) % 2 == 0
    candy = candy.kept(stripe).painted(RED) + candy.kept(~stripe)

    turn = np.linspace(0.04, 0.96, detail(15, 9, 5)) * np.pi
    rings = []
    for y, depth in spline(
        [(-length - 0.35, -0.04), (-length, 0.4), (-2.6, 0.48), (0.1, 0.4), (0.45, -0.04)], detail(17, 9, 5)
    ):
        spread = np.pi / 2 + (turn - np.pi / 2) * (0.84 + 0.07 * np.sin(y * 4.4))
        radii = np.concatenate([2.0 + depth * np.sin(turn) ** 0.3, np.full(len(turn), 1.96)])
        angles = np.concatenate([spread, spread[::-1]])
        rings.append(at(np.column_stack([np.cos(angles) * radii, 2.1 + np.sin(angles) * radii]), y))
    icing = loft(rings, caps=False).painted(WHITE, SNOW)

    trim = NOTHING
    if not detail.distant:
        window = slab(oval(detail(16, 8, 0), 0.4, 0.4), 0.08).painted(WINDOW, LIT_GLASS)
        window += ring(0.44, 0.09, detail(16, 8, 0), 4).painted(WHITE, ENAMEL)
        trim += join(window.turned(y=90).moved(2.0, y, 1.5) for y in (-1.5, -3.7)).paired()
        trim += cane(Detail(1))["cane"].mesh.turned(z=90).moved(2.1, -2.6, 1.0).paired()
        trim += wreath(Detail(detail.level + 1))["wreath"].mesh.scaled(0.7).moved(0, 0.55, 4.05)
    return {"shed": Part(walls + dark + candy + icing + trim)}


def signal(detail: Detail) -> Parts:
    """A crossing's sign, with two unlit lamps. It reads the same from before and behind."""
    levels = np.arange(0, 4.1, 0.5)
    post = lathe([(0.11, z) for z in (-2.0, *levels)], detail(12, 6, 4)).painted(WHITE, ENAMEL)
    post = banded(post, 2, levels, RED) + ball(0.19, detail(10, 6, 4)).moved(z=4.1).painted(GOLD, METAL)
    board = rounded_box((1.9, 0.26, 0.3), 0.08, detail(2, 1, 1)).painted(GOLD, ENAMEL)
    board = board.painted(RED, where=lambda x, y, z: x - 0.62).painted(RED, where=lambda x, y, z: -x - 0.62)
    cross = join(board.turned(y=lean).moved(0, lean / 2000, 3.62) for lean in (-32, 32))
    lamp = ball((0.42, 0.13, 0.42), detail(16, 10, 6)).painted(INK, SATIN)
    lamp += ball(0.27, detail(12, 7, 4)).painted("#8A1020", GLASS)
    return {"signal": Part(post + cross + lamp.moved(0.52, 0, 2.7).paired())}
