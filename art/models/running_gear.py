"""The pieces that the vehicles share: skis, springs, track, handlebar, lamp, windscreen and exhaust."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, loft, oval, spline, sweep
from art.models.style import (
    CHARCOAL,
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
    Detail,
    Parts,
    both_sides,
)

Point = tuple[float, float, float]


def ski(detail: Detail, half_width: float) -> Mesh:
    """A sleigh runner that curls over at the tip, with its spindle at the origin."""
    # y, z, share of the full width
    course = [(-0.56, 0.09, 0.7), (-0.42, 0.04, 0.95), (0.0, 0.035, 1.0), (0.34, 0.045, 1.05), (0.55, 0.13, 1.0)]
    curl = [(0.63, 0.28, 0.85), (0.55, 0.39, 0.75), (0.45, 0.36, 0.65), (0.46, 0.28, 0.55)]
    y, z, width = spline(course + curl, detail(28, 9, 5)).T
    section = oval(detail(10, 4, 4), half_width, 0.036, 3.0) * (1.0 if detail.close else 1.2)
    path = np.column_stack([np.zeros_like(y), y, z])
    runner = sweep(path, width, section=section, ends="round" if detail.close else "flat").painted(GOLD, METAL)
    if not detail.close:
        return runner
    return runner + ball((0.055, 0.2, 0.085), 12).moved(z=0.065).painted(CHARCOAL, SATIN)


def strut(top: Point, bottom: Point, detail: Detail) -> Mesh:
    """A damper inside a coil spring."""
    start, axis = np.array(top), np.subtract(bottom, top)
    if not detail.close:
        return sweep([top, bottom], 0.058, detail(5, 3, 3), ends="open").painted(RED, ENAMEL)
    side = np.cross(axis, (0, 1, 0)) / np.linalg.norm(np.cross(axis, (0, 1, 0)))
    front = np.cross(side, axis) / np.linalg.norm(axis)
    along = np.linspace(0, 1, 46)[:, None]
    turn = along * 2 * np.pi * 4.5
    coil = start + axis * (0.1 + 0.72 * along) + 0.058 * (side * np.cos(turn) + front * np.sin(turn))
    damper = sweep([top, bottom], 0.032, 8).painted(STEEL, METAL)
    return damper + sweep(coil, 0.02, 5, across=axis).painted(RED, ENAMEL)


def track(rear: float, front: float, radius: float, half_width: float, detail: Detail) -> Parts:
    """A belt round two wheels at y = rear and y = front, and the lugs that run round it."""
    lug_height = 0.05
    height, length = radius + lug_height * 0.6, front - rear

    def round_belt(share: float, lift: float = 0.0) -> tuple[float, float]:
        gone = share % 1 * 2 * (length + np.pi * radius)
        way = 1 if gone < length + np.pi * radius else -1
        gone %= length + np.pi * radius
        angle = max(0.0, gone - length) / radius
        y = min(gone, length) - length / 2 + (radius + lift) * np.sin(angle)
        return (rear + front) / 2 + way * y, height + way * (radius + lift) * np.cos(angle)

    arc = np.linspace(0, np.pi, detail(9, 5, 3))
    nose = np.column_stack([length / 2 + radius * np.sin(arc), radius * np.cos(arc)])
    outline = np.concatenate([nose, -nose]) + np.array([(rear + front) / 2, height])
    belt = loft([[(x, y, z) for y, z in outline] for x in (-half_width, half_width)]).smoothed(crease=35)
    count, reach = detail(20, 14, 0), half_width + 0.025
    profile = [(-0.26, -0.02), (-0.1, lug_height), (0.1, lug_height), (0.26, -0.02)]
    if not detail.close:
        profile = [(-0.25, -0.02), (0.0, lug_height * 1.2), (0.25, -0.02)]
    lugs = join(
        loft([[(x, *round_belt((lug + step) / count, lift)) for step, lift in profile] for x in (-reach, reach)]).flat()
        for lug in range(count)
    )
    wheel = _wheel(radius * 0.76, detail)
    wheels = join(wheel.moved(half_width, y, height) for y in np.linspace(rear, front, 3)).paired()
    return {"track": Part(belt.painted(INK, SATIN) + wheels), "lugs": Part(lugs.painted("#565B7C", SATIN))}


def _wheel(radius: float, detail: Detail) -> Mesh:
    if not detail.close:
        return lathe([(radius, 0), (0, 0.05)], detail(0, 8, 5), caps=False).turned(y=90).painted(GOLD, METAL)
    rim = lathe([(radius, 0), (radius * 0.95, 0.035), (radius * 0.72, 0.035), (radius * 0.62, 0.01)], 14)
    hub = lathe([(radius * 0.4, 0.01), (radius * 0.3, 0.045), (0, 0.06)], 10, caps=False)
    return (rim.painted(GOLD, METAL) + hub.painted(RED, ENAMEL)).turned(y=90)


def handlebar(stem: Point, grip: Point, detail: Detail) -> Parts:
    x, y, z = grip
    middle = (0.0, y + 0.1, z - 0.06)
    half = [(x * 0.4, y + 0.09, z - 0.04), (x * 0.7, y + 0.03, z), (x, y, z)]
    course = [*((-a, b, c) for a, b, c in reversed(half)), middle, *half]
    sides = detail(8, 4, 3)
    bar = sweep(spline(course, detail(15, 5, 3)), 0.03, sides, ends="open")
    bar += sweep([stem, middle], 0.04, sides, ends="round" if detail.close else "open")
    rubber = sweep([(x - 0.08, y + 0.015, z), (x + 0.1, y - 0.015, z)], 0.045, 8) if detail.close else NOTHING
    return {"handlebar": Part(bar.painted(STEEL, METAL), stem), **both_sides("grip", rubber.painted(INK, SATIN), grip)}


def headlamp(centre: Point, radius: float, detail: Detail) -> Part:
    sides = detail(18, 8, 5)
    shell = [(0.5, -1.3), (0.95, -0.6), (1.12, 0.0), (1.08, 0.2), (0.88, 0.22)]
    glass = [(0.9, 0.15), (0.75, 0.38), (0.42, 0.55), (0.0, 0.6)]
    if not detail.close:
        shell, glass = [(0.6, -1.2), (1.15, 0.15)], [(1.15, 0.15), (0.0, 0.55)]
    lens = lathe(glass, sides, caps=False).painted("#FFE27A", LAMP).blended("#FFFFF2", lambda x, y, z: z * 2.4 - 0.4)
    lamp = lathe(shell, sides, caps=False).painted(GOLD, METAL) + lens
    return Part(lamp.scaled(radius).turned(x=-90).moved(*centre), centre)


def windscreen(foot: Point, half_width: float, height: float, detail: Detail) -> Part:
    """A wrap-round sheet, raked back, whose top edge arches down to the corners."""
    across = np.linspace(-1, 1, detail(15, 7, 3))
    rows = [
        np.column_stack(
            [
                half_width * np.sin(across * 1.25) * (1 - 0.08 * up),
                half_width * 0.9 * (np.cos(across * 1.25) - 1) - 0.2 * up * (1 - 0.6 * across**2),
                height * up * (1 - 0.55 * across**4) - 0.07 * across**2,
            ]
        )
        for up in np.linspace(0, 1, detail(5, 2, 2))
    ]
    sheet = loft(rows, closed=False).painted("#3D9BE0", GLASS).blended("#C9F1FF", lambda x, y, z: z / height)
    screen = sheet + sheet.inverted()
    if detail.close:
        screen += sweep(rows[-1], 0.018, 6, across=(0, 0, 1)).painted(STEEL, METAL)
    return Part(screen.moved(*foot), foot)


def exhaust(mouth: Point, spread: float, detail: Detail) -> Parts:
    """Twin trumpets, `spread` either side of the middle, and the flames that the game scales from their mouths."""
    sides = detail(12, 6, 4)
    horn = [(0.04, -0.4), (0.055, -0.18), (0.075, -0.05), (0.105, 0.0), (0.085, 0.012)]
    pipe = lathe(horn if detail.close else [(0.04, -0.4), (0.1, 0.0)], sides, caps=False).painted(STEEL, METAL)
    pipe += lathe([(0.09, 0.004), (0.0, 0.006)], sides, caps=False).painted(INK)

    def fitted(mesh: Mesh) -> Mesh:
        return mesh.turned(x=82).moved(spread, *mouth[1:]).paired()

    return {
        "exhaust": Part(NOTHING if detail.distant else fitted(pipe), mouth),
        "flame": Part(fitted(flame(detail)), mouth),
    }


def flame(detail: Detail) -> Mesh:
    """It burns up the Z axis, for a metre."""
    outline = spline([(0.06, 0.0), (0.125, 0.13), (0.1, 0.36), (0.045, 0.66), (0.0, 1.0)], detail(9, 5, 3))
    fire = lathe(outline, detail(12, 6, 4), caps=False)
    tongue = lathe([(0.0, 0.0), (0.05, 0.2), (0.0, 0.62)], detail(6, 3, 3), caps=False).turned(y=17).moved(x=0.03)
    fire += join(tongue.scaled(1 - 0.13 * (n % 3)).turned(z=n * 137) for n in range(detail(5, 3, 0)))
    fire = fire.painted("#FFFBD0", LAMP)
    return fire.blended("#FFB300", lambda x, y, z: z * 4).blended("#FF3D14", lambda x, y, z: z * 2.2 - 0.6)
