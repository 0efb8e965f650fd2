"""Lengths of wall and fence for the looks of an edge. Each runs along +X, and is alike from both sides."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, loft, rgb, sweep
from art.meshkit.mesh import unit
from art.scenery.kit import DARK_WOOD, GOLD, RED, SNOW, TINTED, WOOD, Makers, Model, lump, oblong, panel, star
from art.scenery.places.tinsel import garlands
from game.view.world.edgings import EDGING_SPAN as SPAN
from game.view.world.edgings import HALF_THICKNESS

TOYS = ("#E8423A", "#2F7FE0", "#FFC93C", "#3FAE6A")
BURIED = -0.45


def both_sides(mesh: Mesh) -> Mesh:
    return mesh + mesh.scaled(1, -1, 1)


def block(start: float, end: float, half: float, low: float, high: float, bevel: float = 0.0) -> Mesh:
    """With no underside. Only its top and its upright edges are bevelled."""

    def outline(inset: float, z: float) -> list[tuple[float, float, float]]:
        a, b, y = start + inset, end - inset, half - inset
        corners = [(b - bevel, -y), (b, bevel - y), (b, y - bevel), (b - bevel, y)]
        corners += [(a + bevel, y), (a, y - bevel), (a, bevel - y), (a + bevel, -y)]
        return [(x, out, z) for x, out in corners[:: 1 if bevel else 2]]

    solid = loft([outline(0, low), outline(0, high - bevel), outline(bevel, high)]).smoothed(crease=50)
    return solid.kept(solid.points[..., 2].max(axis=1) > low + 1e-6)


def rod(start: Sequence[float], end: Sequence[float], radius: float, sides: int = 5) -> Mesh:
    return sweep([start, end], radius, sides, ends="open")


def quilt(half: float, top: float) -> Mesh:
    """Snow along a top. Its ends are alike, so that lengths meet whichever way they are turned."""
    section = np.array([(-1.1, -0.05), (-0.95, 0.12), (0, 0.22), (0.95, 0.12), (1.1, -0.05)])
    swells = zip(np.linspace(0, SPAN, 5), (1.0, 1.45, 0.75, 1.25, 1.0), strict=True)
    return loft([[(x, y * half, top + z * swell) for y, z in section] for x, swell in swells], closed=False).inverted()


def drifts(half: float) -> Mesh:
    """Blown against both sides."""
    swells = zip(np.linspace(0, SPAN, 5), (0.45, 1.0, 0.8, 0.3, 0.45), strict=True)
    rows = [
        [(x, half + y * swell, z * swell) for y, z in ((-0.1, 0.5), (0.25, 0.22), (0.65, -0.06))] for x, swell in swells
    ]
    heap = loft(rows, closed=False).inverted()
    heap.normals[:] = unit(np.add(heap.normals, (0, 0, 1.2)))
    return both_sides(heap)


def faced(half: float, top: float, courses: int, count: int, colours: Sequence[str], joint: float) -> Mesh:
    """Stones or bricks, lit from above, to lay on a wall."""
    random, rise, pieces = np.random.default_rng(courses), top / courses, []
    for course in range(courses):
        joints = np.unique(np.clip((np.arange(-1, count + 1) + course % 2 / 2) * SPAN / count, 0, SPAN))
        for start, end in pairwise(joints):
            stone = oblong(end - start - joint, rise - joint).moved(
                (start + end) / 2, half + 0.02, (course + 0.5) * rise
            )
            paint = rgb(colours[random.integers(len(colours))])
            pieces.append(stone.painted(paint).blended(paint * 0.8, partial(_under, level=(course + 0.5) * rise)))
    return both_sides(join(pieces))


def _under(x: np.ndarray, y: np.ndarray, z: np.ndarray, level: float) -> np.ndarray:
    return np.asarray(z < level, float)


def far(half: float, top: float, side: str, cap: str) -> Mesh:
    shape = block(0, SPAN, half, BURIED, top)
    shape = shape.kept(np.abs(shape.normals[:, 0, 0]) < 0.9).painted(side)
    return shape.kept(shape.normals[:, 0, 2] < 0.9) + shape.kept(shape.normals[:, 0, 2] >= 0.9).painted(cap)


def wall(top: float, courses: int, count: int, mortar: str, colours: Sequence[str], half: float) -> Model:
    body = block(0, SPAN, half, BURIED, top).painted(mortar) + faced(half, top, courses, count, colours, 0.06)
    return {"wall": body, "snow": quilt(half, top) + drifts(half), "far": far(half, top, colours[0], "#E4E2E8")}


def ice(half: float) -> Model:
    blocks = [
        block(x + 0.01, x + 0.99, half, BURIED, top, 0.1).painted(tone).blended("#F0FDFF", lambda x, y, z: z * z * 0.5)
        for x, top, tone in ((0, 1.15, "#4FB4EE"), (1, 0.95, "#7AD2F6"), (2, 1.25, "#5CC4F2"))
    ]
    glints = [panel([(x, 0.25), (x + 0.1, 0.25), (x + 0.45, 0.78), (x + 0.35, 0.78)]) for x in (0.2, 1.3, 2.25)]
    body = join(blocks) + both_sides(join(glints).moved(y=half + 0.02)).painted("#E6FBFF")
    return {"blocks": body, "snow": drifts(half), "far": far(half, 1.1, "#7ACFF4", "#DDF6FF")}


def rock(half: float) -> Model:
    sizes = ((0.7, 0.9, 1.1), (1.75, 0.6, 0.7), (2.55, 0.68, 0.95))
    stones = [lump((wide, half, high), n + 2, 6).moved(x, 0, 0.15) for n, (x, wide, high) in enumerate(sizes)]
    caps = [
        lathe([(0.62, 0), (0.5, 0.2), (0, 0.3)], 6, caps=False).scaled(w, half, 1).moved(x, 0, h - 0.05)
        for x, w, h in sizes
    ]
    body = join(stones).flat().painted("#EAEAEA", TINTED)
    return {"stones": body, "snow": join(caps), "far": far(half * 0.7, 0.85, SNOW, SNOW).painted("#DADADA", TINTED)}


def hedge(half: float) -> Model:
    section = np.array(
        [(-0.8, -0.3), (-1, 0.3), (-0.95, 0.8), (-0.5, 1.1), (0.5, 1.1), (0.95, 0.8), (1, 0.3), (0.8, -0.3)]
    )
    swells = zip(np.linspace(0, SPAN, 7), (0.9, 1.1, 0.92, 1.14, 0.88, 1.08, 0.9), strict=True)
    leaves = loft([[(x, y * half * swell, z * swell) for y, z in section] for x, swell in swells]).painted("#3C9A5C")
    leaves = leaves.blended("#17563E", lambda x, y, z: 0.75 - 0.7 * z + 0.3 * np.cos(x * 2 * np.pi))
    berries = [
        oblong(0.11, 0.11).turned(y=45).moved(0.3 + 0.4 * n, half * 1.15, 0.35 + n * 0.37 % 0.45) for n in range(7)
    ]
    body = leaves + both_sides(join(berries)).painted(RED)
    return {"hedge": body, "snow": quilt(half * 0.7, 1.1), "far": far(half, 1.15, "#2C7C50", "#D4E6DC")}


def bales(half: float) -> Model:
    pieces = []
    for x, top, straw in ((0, 0.86, "#EEC45C"), (1.5, 0.95, "#E2B24A")):
        pieces.append(
            block(x + 0.02, x + 1.48, half, BURIED, top, 0.15)
            .painted(straw)
            .blended("#A9772E", lambda x, y, z: 0.5 - z)
        )
        for tie in (x + 0.42, x + 1.02):
            band = block(tie, tie + 0.06, half + 0.015, 0, top + 0.015)
            pieces.append(band.kept(np.abs(band.normals[:, 0, 0]) < 0.9).painted("#B5402F"))
    return {"bales": join(pieces), "snow": drifts(half), "far": far(half, 0.9, "#DDB050", "#F2CE6E")}


def blocks(half: float) -> Model:
    faces = (
        star(0.3).scaled(1, 0.1, 1),
        oblong(0.4, 0.4).turned(y=45),
        panel([(-0.26, -0.2), (0.26, -0.2), (0, 0.26)]),
    )
    pieces = []
    for x, (paint, motif) in enumerate(zip(TOYS, faces, strict=False)):
        face = oblong(0.7, 0.7).painted("#FFF2DC") + motif.moved(y=0.02).painted(paint)
        pieces += [
            block(x + 0.02, x + 0.98, half, BURIED, 0.96, 0.07).painted(paint),
            both_sides(face.moved(x + 0.5, half + 0.02, 0.46)),
        ]
    plain = [far(half, 0.96, paint, paint).scaled(1 / 3, 1, 1).moved(x) for x, paint in enumerate(TOYS[:3])]
    return {"blocks": join(pieces), "far": join(plain)}


def books(half: float) -> Model:
    pieces, covers = [], ("#B8323C", "#2E5FA8", "#2F8560", "#D99A36", "#7B4AA0", "#C2583A")
    for number, cover in enumerate(covers):
        start, low = number % 2 * 1.5 + 0.06 * (number * 5 % 3), number // 2 * 0.34
        book = block(start, start + 1.36, half, low or BURIED, low + 0.33).painted(cover)
        if number % 3:
            marks = join(oblong(wide, 0.2).moved(x) for x, wide in ((0.16, 0.06), (0.68, 0.5), (1.2, 0.06))).painted(
                GOLD
            )
        else:
            marks = oblong(1.24, 0.21).moved(0.68).painted("#FFF4DC")
        pieces += [book, both_sides(marks.moved(start, half + 0.02, low + 0.165))]
    return {"books": join(pieces), "far": far(half, 1.0, "#94505A", "#7B4AA0")}


def wafer(half: float) -> Model:
    body = block(0, SPAN, half, BURIED, 1.0).painted("#F2C880")
    dents = [
        oblong(0.27, 0.22).moved(0.19 + x * 0.375, half + 0.02, 0.18 + z * 0.3) for x in range(8) for z in range(3)
    ]
    piping = sweep([(x * SPAN / 8, 0, 1.06) for x in range(9)], [0.17, 0.27] * 4 + [0.17], 5, ends="open").painted(
        "#FFD6E8"
    )
    sweet = ball(0.17, 6).moved(1.5, 0, 1.32).painted(RED)
    return {
        "wafer": body + both_sides(join(dents)).painted("#C98E48") + piping + sweet,
        "far": far(half, 1.15, "#E2B068", "#FFD6E8"),
    }


def hoarding(half: float) -> Model:
    pieces = []
    for x, paint, ink in ((0, "#2456E0", SNOW), (1.5, "#E8323E", GOLD)):
        arrows = [panel([(a, 0.2), (a + 0.14, 0.2), (a + 0.4, 0.85), (a + 0.26, 0.85)]) for a in (0.12, 0.38)]
        motif = (join(arrows) + star(0.3).scaled(1, 0.05, 1).moved(1.1, 0, 0.52)).moved(x, half + 0.02).painted(ink)
        pieces += [block(x + 0.02, x + 1.48, half, BURIED, 1.05).painted(paint), both_sides(motif)]
    plain = [far(half, 1.1, paint, SNOW).scaled(0.5, 1, 1).moved(x) for x, paint in ((0, "#4A72E6"), (1.5, "#EA5048"))]
    return {"boards": join(pieces) + block(0, SPAN, half + 0.04, 1.05, 1.14), "far": join(plain)}


def _posts(post: Mesh) -> Mesh:
    """A quarter of the way in from each end, so that lengths that are turned never have two in one place."""
    return post.moved(SPAN / 4) + post.moved(SPAN * 3 / 4)


def _bars(heights: Sequence[float], depth: float, paint: str) -> Mesh:
    flats = [oblong(SPAN, depth).moved(SPAN / 2, 0, z) for z in heights]
    return both_sides(join([*flats, _posts(oblong(0.18, max(heights) + 0.5).moved(z=max(heights) / 2 - 0.1))])).painted(
        paint
    )


def fence(posts: str, lower: str, upper: str, half: float) -> Model:
    post = lathe([(0.15, BURIED), (0.14, 1.15), (0, 1.22)], 6, caps=False).painted(posts)
    rails = [block(0, SPAN, 0.06, z, z + 0.22).painted(tone) for z, tone in ((0.3, lower), (0.75, upper))]
    caps = _posts(lathe([(0.15, 1.12), (0.22, 1.22), (0, 1.38)], 6, caps=False))
    return {
        "fence": _posts(post) + join(rails),
        "snow": quilt(0.08, 0.96) + caps,
        "far": _bars((0.4, 0.86), 0.22, lower),
    }


def iron(half: float) -> Model:
    spear = lathe([(0.03, 0.1), (0.03, 1.1)], 3, caps=False).painted("#273248")
    spear += lathe([(0, 1.05), (0.07, 1.15), (0, 1.34)], 3, caps=False).painted(GOLD)
    rails = join(rod((0, 0, z), (SPAN, 0, z), 0.04, 3) for z in (0.4, 0.95)).painted("#273248")
    body = (
        join(spear.moved((n + 0.5) * SPAN / 8) for n in range(8))
        + rails
        + block(0, SPAN, half, BURIED, 0.22).painted("#A5A4B6")
    )
    return {"railing": body, "far": _bars((0.1, 0.95), 0.12, "#3A4560")}


def rope(half: float) -> Model:
    post = lathe([(0.11, BURIED), (0.09, 0.95)], 5, caps=False).painted(DARK_WOOD) + ball(0.16, 6).moved(
        z=1.05
    ).painted(GOLD)
    cord = sweep(
        [(x, 0, 0.88 - 0.3 * abs(np.sin((x / SPAN - 0.25) * 2 * np.pi))) for x in np.linspace(0, SPAN, 13)],
        0.055,
        4,
        ends="open",
    )
    return {"rope": _posts(post) + cord.painted(RED), "far": _bars((0.7,), 0.1, "#B0403A")}


def tinsel(half: float) -> Model:
    post = lathe([(0.13, BURIED), (0.11, 1.05)], 5, caps=False) + ball(0.21, 5).moved(z=1.15)
    swag = garlands.tinsel(
        [(x, 0, 1.0 - 0.5 * np.cos(x / SPAN * np.pi) ** 2) for x in np.linspace(0, SPAN, 17)], half, sides=3
    )
    return {
        "swag": post.moved(SPAN / 2).painted(RED) + swag,
        "far": both_sides(oblong(SPAN, 0.3).moved(SPAN / 2, 0, 0.75)).painted(GOLD),
    }


def candy(half: float) -> Model:
    def striped(start: Sequence[float], end: Sequence[float], radius: float, count: int) -> Mesh:
        knots = np.linspace(start, end, count + 1)
        return join(rod(knots[n], knots[n + 1], radius).painted((SNOW, "#F0385A")[n % 2]) for n in range(count))

    post = striped((0, 0, -0.3), (0, 0, 1.0), 0.12, 5) + ball(0.22, 6).moved(z=1.12).painted("#5CD6A0")
    return {
        "fence": _posts(post) + striped((0, 0, 0.62), (SPAN, 0, 0.62), 0.11, 8),
        "far": _bars((0.62,), 0.22, "#F898AC"),
    }


def kerb(half: float) -> Model:
    stones = [
        block(x + 0.015, x + 0.985, half, BURIED, 0.32, 0.07).painted(tone)
        for x, tone in enumerate(("#B9B6C2", "#A5A4B6", "#CBC4C4"))
    ]
    return {"kerb": join(stones), "far": far(half, 0.32, "#A5A4B6", "#C4C0C8")}


_LOOKS: dict[str, Callable[[float], Model]] = {
    "stone": partial(wall, 1.05, 3, 4, "#6E6C84", ("#B9B6C2", "#A5A4B6", "#D2CAC6", "#9897AC", "#C4B6AA")),
    "timber": partial(fence, DARK_WOOD, WOOD, "#C08A58"),
    "paddock": partial(fence, "#C9372F", "#F4E6CC", "#FFF6E4"),
    "brick": partial(wall, 1.15, 5, 5, "#E2D2BC", ("#C05A44", "#AE4C3C", "#CF6C50", "#9E4638")),
}
_LOOKS |= {make.__name__: make for make in (ice, rock, hedge, bales, blocks, books, wafer, hoarding)}
_LOOKS |= {make.__name__: make for make in (tinsel, iron, rope, candy, kerb)}
MODELS: Makers = {f"edges/{look}": partial(_LOOKS[look], half) for look, half in HALF_THICKNESS.items()}
