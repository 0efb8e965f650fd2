"""Baubles that have dropped into the snow, and one so big that the track runs through it."""

import numpy as np

from art.meshkit import Colour, Finish, Mesh, ball, join, lathe, loft
from art.models.style import CREAM, GLASS, METAL, ring, star_outline
from art.scenery.kit import BULBS, GLOWING, GOLD, GREEN, Model, panel, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.tinsel.garlands import tinsel
from art.scenery.places.tinsel.trees import BRIGHT
from art.scenery.places.toy_parts import both_faces, rod, spot, spun

RUBY = "#E8183C"
_GLOWING_TINT = Finish("tinted", gloss=0.9, glow=0.45)
_RADIUS, _MIDDLE, _BORE = 14.4, 1.6, 9.6  # of the tunnel's ball, the height of its centre, and the way through


def _globe(latitudes: list[int], sides: int, colours: list[Colour]) -> Mesh:
    angles = np.radians(latitudes)
    globe = spun(np.column_stack([np.cos(angles).round(9), np.sin(angles)]), sides, colours, BRIGHT).smoothed()
    return globe.blended("#50304E", lambda x, y, z: 0.15 - 0.55 * z)


def _cap(sides: int, hook: bool) -> Mesh:
    """For a ball of radius 1."""
    cap = spun([(0.27, 0.93), (0.22, 1.22), (0, 1.24)], sides, [GOLD], BRIGHT)
    return cap + ring(0.15, 0.04, 7, 3).turned(x=90).moved(z=1.33).painted(GOLD, BRIGHT) if hook else cap


def _tinted_but_for_its_belt(globe: Mesh, half_belt: float) -> Mesh:
    belt = abs(globe.points[..., 2].mean(axis=1)) < half_belt
    paint = globe.kept(~belt)
    return Mesh(paint.corners, (_GLOWING_TINT,) * len(paint)) + globe.kept(belt).painted(CREAM, BRIGHT)


def giant_bauble() -> Model:
    near = _tinted_but_for_its_belt(_globe([-60, -32, -9, 9, 30, 52, 76], 14, ["#FFFFFF"]), 0.1) + _cap(7, True)
    spangle = panel(np.vstack([(0, 0), star_outline(0.13)[::-1], star_outline(0.13)[-1]])).painted(RUBY, BRIGHT)
    near += join(spangle.moved(y=1.0).turned(z=72 * n) for n in range(5))
    glint = spot(0.12, "#FFFFFF", 6, GLOWING).scaled(1.4, 1, 0.9).moved(y=1.0).turned(x=41)
    glints = join(glint.turned(z=turn) for turn in (-26, 129))
    far = _tinted_but_for_its_belt(_globe([-55, -9, 9, 45, 78], 9, ["#FFFFFF"]), 0.1) + _cap(4, False)
    return {name: mesh.turned(y=22).moved(z=0.75).scaled(2.1) for name, mesh in (("ball", near + glints), ("far", far))}


def fallen_baubles() -> Model:
    heap = ((RUBY, 0.72, -0.55, -30), ("#FFB92E", 0.52, 0.7, 35))
    baubles = []
    for colour, size, x, tilt in heap:
        globe = _globe([-45, -10, 10, 35, 58, 78], 12, [colour, CREAM, colour, colour, colour]) + _cap(5, False)
        baubles.append(globe.turned(y=tilt).moved(z=0.6).scaled(size).moved(x))
    return {"baubles": join(baubles)}


def fairy_lights() -> Model:
    """A few of them, dropped in the snow."""
    wire = trim.arc(1.0, -60, 240, 9)[:, [0, 2, 1]] + [0, 0, 0.05]
    glass = lathe([(0.15, 0.3), (0.33, 0.62), (0.25, 1.0), (0, 1.35)], 6, caps=False)
    holder = rod([(0, 0, -0.6), (0, 0, 0.33)], 0.19, GREEN, 5)
    bulbs = (
        (glass.painted(BULBS[number], GLOWING) + holder).turned(y=24, z=75 * number - 20).moved(*at)
        for number, at in enumerate(wire[1::2])
    )
    return {"lights": rod(wire, 0.08, GREEN, 3) + join(bulbs)}


def bauble_tunnel() -> Model:
    half_length = float(np.sqrt(_RADIUS**2 - _BORE**2))
    ys = half_length * np.array([-1, -0.86, -0.72, -0.6, -0.3, 0, 0.3, 0.6, 0.72, 0.86, 1])
    rows = np.column_stack([np.sqrt(_RADIUS**2 - ys**2), ys])
    shell = spun(rows, 40, [RUBY, RUBY, CREAM, RUBY, RUBY, RUBY, RUBY, CREAM, RUBY, RUBY], Finish("ruby", 1.0, 0.35))
    hoops = [trim.arc(_BORE, -40, 220, 27) + np.array([0, y, 0]) for y in np.linspace(-half_length, half_length, 10)]
    lining = loft(hoops, closed=False)
    lining = lining if lining.normals[len(lining) // 18, 0, 2] < 0 else lining.inverted()
    lining = lining.painted("#FF4058", GLOWING).blended("#8E0F34", lambda x, y, z: 1 - (y / half_length) ** 2)
    spangle = star(1.0).scaled(1, 0.2, 1).moved(y=_BORE - 0.25).turned(z=90).painted(GOLD, GLOWING)
    lining += join(
        spangle.turned(y=turn + 13 * (row % 2)).moved(y=y)
        for row, y in enumerate((-8, -4, 0, 4, 8))
        for turn in range(2, 170, 26)
    )
    rim = tinsel(trim.arc(_BORE + 0.35, -25, 205, 44), 0.5).moved(y=half_length)
    stars = join(
        star(1.5).scaled(1, 0.5, 1).moved(y=_RADIUS).turned(z=90).turned(y=turn) for turn in (10, 36, 62, 118, 144, 170)
    )
    pearls = join(ball(0.36, 6).moved(*at) for at in trim.arc(_RADIUS - 2.3, -8, 188, 19)).moved(y=7.9)
    cap = (_cap(14, False).painted(GOLD, METAL) + ring(0.13, 0.025, 16, 6).turned(x=90).moved(z=1.32)).scaled(_RADIUS)
    whole = shell.smoothed().turned(x=90) + lining + both_faces(rim + pearls.painted(CREAM, GLASS))
    return {"bauble": (whole + (stars + cap).painted(GOLD, BRIGHT)).moved(z=_MIDDLE)}
