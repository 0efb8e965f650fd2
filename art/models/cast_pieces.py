"""What each member of the cast wears besides their personality's clothes, placed on the standing elf.

Each must tell its wearer apart by outline alone, from the side and from behind.
"""

from collections.abc import Callable

import numpy as np

from art.meshkit import Finish, Mesh, Part, ball, join, lathe, oval, slab, spline, sweep
from art.models.characters import CHARACTERS
from art.models.elf import head_height
from art.models.pickups import cane
from art.models.style import (
    CLOTH,
    CREAM,
    ENAMEL,
    GOLD,
    INK,
    LEATHER,
    METAL,
    NOTHING,
    RED,
    SATIN,
    STEEL,
    WHITE,
    Detail,
    Parts,
    banded,
    pompom,
    ring,
    star_outline,
)

BULB = Finish("bulb", gloss=0.6, glow=0.85)
GAUZE = Finish("gauze", gloss=0.8, glow=0.45)
FUR = "#B9742F"


def _on_back(mesh: Mesh, behind: float, height: float) -> Parts:
    return {"torso": Part(mesh.moved(0, -behind, height))}


def _on_head(mesh: Mesh, look: str) -> Parts:
    return {"head": Part(mesh.moved(z=head_height(CHARACTERS[look])))}


def _eyes(radius: float, place: tuple[float, float, float], detail: Detail) -> Mesh:
    return NOTHING if detail.distant else ball(radius, detail(8, 4, 0)).moved(*place).painted(INK, ENAMEL).paired()


def firework(detail: Detail) -> Parts:
    sides, levels = detail(16, 7, 5), np.linspace(-0.36, 0.36, detail(7, 5, 4))
    tube = lathe(np.column_stack([np.full(len(levels), 0.17), levels]), sides).smoothed(crease=50)
    rocket = banded(tube.painted(RED, ENAMEL), 2, levels, CREAM)
    rocket += lathe([(0.25, 0.36), (0.15, 0.56), (0.0, 0.78)], sides).smoothed(crease=50).painted(GOLD, ENAMEL)
    if not detail.distant:
        fin = slab([(0.15, -0.1), (0.15, -0.36), (0.36, -0.5), (0.33, -0.28)], 0.04, 0.012).turned(x=90)
        rocket += join(fin.turned(z=turn) for turn in (-20, -90, -160)[:: detail(1, 2, 2)]).painted(GOLD, ENAMEL)
        fuse = spline([(0, 0, -0.36), (0, -0.03, -0.48), (0, -0.15, -0.54)], detail(6, 3, 0))
        rocket += sweep(fuse, 0.02, detail(6, 3, 0), ends="open").painted(INK)
        rocket += ball(0.06, detail(8, 4, 0)).moved(*fuse[-1]).painted("#FFB030", BULB)
    return _on_back(rocket.turned(x=36, y=14), 0.66, 1.08)


def wind_up_key(detail: Detail) -> Parts:
    loop = ring(0.18, 0.065, detail(20, 8, 5), detail(8, 4, 3)).moved(0.22, -0.56, 0)
    shaft = sweep([(0, 0, 0), (0, -0.62, 0)], 0.06, detail(10, 5, 3))
    collar = NOTHING if detail.distant else ring(0.08, 0.035, detail(12, 5, 0), detail(6, 3, 0)).turned(x=90)
    # Half turned, so that both cameras see its loops.
    key = (loop.paired() + shaft + collar.moved(y=-0.06)).turned(y=52).turned(x=-16)
    return _on_back(key.painted(GOLD, METAL), 0.16, 0.8)


def antlers(detail: Detail) -> Parts:
    def branch(course: list[tuple[float, float, float]], radius: float) -> Mesh:
        count = detail(8, 3, 2)
        return sweep(spline(course, count), np.linspace(radius, radius * 0.6, count), detail(8, 4, 3), across=(0, 1, 0))

    antler = branch([(0.2, 0.0, 0.22), (0.44, -0.04, 0.48), (0.5, -0.1, 0.92)], 0.068)
    antler += branch([(0.38, -0.02, 0.4), (0.42, 0.18, 0.52), (0.42, 0.28, 0.7)], 0.054)
    antler += branch([(0.46, -0.05, 0.54), (0.62, -0.2, 0.6), (0.72, -0.32, 0.78)], 0.054)
    nose = ball(0.075, detail(12, 6, 4)).moved(0, 0.45, -0.08).painted(RED, BULB)
    return _on_head(antler.painted(FUR, SATIN).paired() + nose, "mad")


def fairy_lights(detail: Detail) -> Parts:
    lights = NOTHING
    for colour, splay, lean in (("#FF3040", -42, -8), ("#30E860", -14, -30), ("#FFD830", 16, 14), ("#38A8FF", 44, -16)):
        along = np.linspace(0, 1, detail(30, 7, 2))
        turns, coil = along * 2 * np.pi * detail(10, 3, 0) / 2, 0.04 * np.sin(along * np.pi)
        wire = np.column_stack([coil * np.cos(turns), coil * np.sin(turns), 0.28 + 0.42 * along])
        light = sweep(wire, detail(14, 18, 22) / 1000, detail(5, 3, 3), ends="open").painted(STEEL, METAL)
        glass = spline([(0.045, 0.72), (0.11, 0.83), (0.075, 0.94), (0.0, 1.02)], detail(9, 4, 3))
        light += lathe(glass, detail(12, 5, 4)).painted(colour, BULB)
        if detail.close:
            light += lathe([(0.045, 0.67), (0.05, 0.74)], 10).painted("#0E7A3C", ENAMEL)
        lights += light.scaled(0.92).turned(x=lean, y=splay)
    return _on_head(lights, "mad")


def big_cane(detail: Detail) -> Parts:
    """Black and white, as a humbug is, so that nobody takes it for a pickup."""
    candy = cane(Detail(min(detail.level + 1, 2)))["cane"].mesh
    candy = candy.kept(candy.colours[:, 0, 0] > 0.5)  # no green bow
    dark = candy.colours[:, 0, 1] < 0.5
    humbug = candy.kept(dark).painted(INK, ENAMEL) + candy.kept(~dark).painted(WHITE, ENAMEL)
    return _on_back(humbug.scaled(0.85).turned(z=-65).turned(x=20, y=8), 0.72, 1.25)


def coal_sack(detail: Detail) -> Parts:
    outline = spline([(0.0, -0.38), (0.33, -0.27), (0.37, 0.0), (0.24, 0.26), (0.31, 0.38)], detail(13, 6, 4))
    sack = lathe(outline, detail(18, 8, 5)).painted("#D9B273", CLOTH)
    lumps = [(0.0, 0.0, 0.5), (0.15, 0.06, 0.42), (-0.14, 0.08, 0.42), (0.02, -0.16, 0.42), (0.0, 0.17, 0.42)]
    for number, place in enumerate(lumps[: detail(5, 4, 1)]):
        lump = ball(detail(14, 15, 22) / 100, 5).turned(50 * number, 30 * number).flat()
        sack += lump.moved(*place).painted(INK, ENAMEL)
    if not detail.distant:
        sack += ring(0.245, 0.035, detail(16, 8, 0), detail(6, 3, 0)).moved(z=0.26).painted(RED, CLOTH)
    return _on_back(sack.turned(x=14), 0.6, 0.98)


def prickles(detail: Detail) -> Parts:
    """A conker's shell."""
    shell = ball((0.36, 0.26, 0.36), detail(16, 7, 5)).painted("#58B830", SATIN)
    spike = lathe([(0.09, 0.2), (0.045, 0.42), (0.0, 0.64)][:: detail(1, 2, 2)], detail(8, 4, 3), caps=False)
    spike = spike.painted("#58B830", SATIN).blended("#FFF2A8", lambda x, y, z: (z - 0.25) * 3)
    rounds = [(0, 1), (42, detail(6, 5, 0)), (76, detail(9, 7, 5))]
    for tilt, count in rounds:
        shell += join(spike.turned(x=tilt).turned(z=360 * n / count + tilt).turned(x=90) for n in range(count))
    return _on_back(shell.turned(x=-14), 0.36, 0.9)


def little_fir(detail: Detail) -> Parts:
    sides = detail(14, 7, 5)
    fir = lathe([(0.07, -0.4), (0.06, 0.0)], detail(8, 4, 3)).painted(LEATHER, SATIN)
    for radius, foot, height in ((0.36, -0.12, 0.52), (0.29, 0.18, 0.48), (0.2, 0.46, 0.44)):
        skirt = [(radius * 0.8, -0.03), (radius, 0.03), (radius * 0.5, height / 2), (0.0, height)]
        tier = lathe(skirt if detail.close else skirt[1::2], sides).painted("#17A64C", SATIN)
        fir += tier.blended(WHITE, lambda x, y, z: (z - 0.16) * 3).moved(z=foot)
    if not detail.distant:
        fir += slab(star_outline(0.13), 0.06, 0.02).turned(x=90, z=55).moved(z=0.96).painted(GOLD, BULB)
    return _on_back(fir.turned(x=27), 0.58, 0.98)


def wings(detail: Detail) -> Parts:
    def wing(length: float, width: float, rise: float) -> Mesh:
        count = detail(10, 5, 3)
        along, fullness = spline([(0, 0.15), (0.35, 0.7), (0.75, 1.0), (0.95, 0.6), (1, 0.1)], count).T
        path = np.column_stack([along * length, np.zeros(count), np.zeros(count)])
        blade = sweep(path, fullness * width, section=oval(detail(10, 4, 4), 1.0, 0.12), across=(0, 0, 1), ends="flat")
        return blade.painted(WHITE, GAUZE).blended("#FF6FD0", lambda x, y, z: x / length * 1.3 - 0.3).turned(y=-rise)

    return _on_back((wing(0.95, 0.25, 36) + wing(0.62, 0.18, -8)).turned(z=-38).paired(), 0.2, 0.9)


def earmuffs(detail: Detail) -> Parts:
    muff = pompom(0.24, detail(18, 8, 5)).scaled(0.8, 1, 1).moved(0.42, -0.02, 0.0).painted("#FF4F9A", CLOTH)
    angles = np.linspace(0.3, np.pi - 0.3, detail(14, 7, 4))
    arch = np.column_stack([0.45 * np.cos(angles), 0.1 * np.sin(angles), 0.52 * np.sin(angles)])
    band = sweep(arch, 0.04, detail(8, 4, 3), across=(0, 1, 0), ends="open").painted(WHITE, ENAMEL)
    return _on_head(muff.paired() + band, "shy")


def robin(detail: Detail) -> Parts:
    sides, brown = detail(14, 7, 4), "#8A5630"
    bird = ball((0.17, 0.2, 0.17), sides) + ball(0.125, sides).moved(0, 0.1, 0.17)
    bird = bird.painted(brown, CLOTH).blended("#FF4A1C", lambda x, y, z: (y - 0.25 * z - 0.02) * 14)
    tail = sweep([(0, -0.12, 0.03), (0, -0.4, 0.22)], [0.06, 0.1], section=oval(detail(8, 4, 4), 1.0, 0.4), ends="flat")
    bird += tail.painted("#5E3820", CLOTH) + _eyes(0.022, (0.085, 0.18, 0.21), detail)
    if not detail.distant:
        bird += lathe([(0.04, 0), (0.0, 0.11)], detail(8, 4, 0)).turned(x=-90).moved(0, 0.21, 0.17).painted(GOLD, SATIN)
        wing = ball((0.04, 0.15, 0.09), detail(10, 5, 0)).turned(x=-18).moved(0.155, -0.05, 0.02)
        bird += wing.painted("#5E3820", CLOTH).paired()
    return _on_head(bird.scaled(1.15).moved(0, 0.17, 0.52), "shy")


def teddy(detail: Detail) -> Parts:
    """It faces backward, to look at whoever is being left behind."""
    sides, few = detail(14, 7, 4), detail(10, 5, 4)
    bear = ball((0.22, 0.18, 0.25), sides) + ball((0.23, 0.2, 0.2), sides).moved(0, 0.03, 0.38)
    bear += ball((0.09, 0.05, 0.09), few).moved(0.18, 0.0, 0.55).paired()
    if not detail.distant:
        for limb in ([(0.17, 0.02, 0.12), (0.34, 0.16, 0.2)], [(0.12, 0.06, -0.17), (0.22, 0.28, -0.2)]):
            bear += sweep(limb, 0.08, detail(8, 4, 0)).paired()
    bear = bear.painted(FUR, CLOTH) + _eyes(0.026, (0.085, 0.205, 0.43), detail)
    if not detail.distant:
        bear += ball((0.1, 0.08, 0.075), few).moved(0, 0.2, 0.33).painted(CREAM, CLOTH)
        bear += ball(0.034, detail(8, 4, 0)).moved(0, 0.275, 0.355).painted(INK, ENAMEL)
        bear += ring(0.14, 0.04, detail(14, 6, 0), detail(6, 3, 0)).moved(0, 0.02, 0.21).painted(RED, SATIN)
    return _on_back(bear.turned(z=180).turned(x=30), 0.52, 0.88)


PIECES: dict[str, Callable[[Detail], Parts]] = {
    "fizz": firework,
    "sprocket": wind_up_key,
    "rumpus": antlers,
    "sparky": fairy_lights,
    "humbug": big_cane,
    "cinder": coal_sack,
    "bramble": prickles,
    "timber": little_fir,
    "wisp": wings,
    "muffle": earmuffs,
    "wren": robin,
    "button": teddy,
}
