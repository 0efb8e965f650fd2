"""Edges that are solid."""

from collections.abc import Sequence

import numpy as np

from art.meshkit import ball, join, lathe, loft, sweep
from art.scenery.edges.parts import BURIED, block, both_sides, drifts, faced, far, quilt
from art.scenery.kit import GOLD, RED, SNOW, TINTED, Model, lump, oblong, panel, star
from game.view.world.edgings import EDGING_SPAN as SPAN

TOYS = ("#E8423A", "#2F7FE0", "#FFC93C", "#3FAE6A")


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


def kerb(half: float) -> Model:
    stones = [
        block(x + 0.015, x + 0.985, half, BURIED, 0.32, 0.07).painted(tone)
        for x, tone in enumerate(("#B9B6C2", "#A5A4B6", "#CBC4C4"))
    ]
    return {"kerb": join(stones), "far": far(half, 0.32, "#A5A4B6", "#C4C0C8")}
