"""Giant things from the tea table: cocoa, cakes and doughnuts."""

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, loft, oval, rounded_box, spline, sweep
from art.models.style import CREAM, ENAMEL, SATIN, hoop
from art.scenery.kit import GLOWING, GREEN, LAMPLIGHT, RED, SNOW, Model, bulb, lamp, ring
from art.scenery.landmarks import trimmings as trim
from art.scenery.landmarks.trimmings import SWEETS
from art.scenery.places.sweets.houses import CHOCOLATE
from art.scenery.places.toy_parts import SHINY_TINT, both_faces, rod, spot, spun

PINK, SPONGE, COCOA, CHINA = "#FF8FBF", "#F2BE6E", "#7A4026", "#38B7C9"


def _cherry(radius: float, sides: int) -> Mesh:
    stalk = rod([(0, 0, 0.8), (0.15, 0, 1.6), (0.6, 0, 2.1)], 0.08, GREEN, 3)
    return (ball(1.0, sides).painted("#E3122F", ENAMEL) + stalk).scaled(radius)


def _whip(radius: float, height: float, turns: float, count: int) -> Mesh:
    """Piped cream."""
    share = np.linspace(0, 1, count)
    reach, around = 0.72 * radius * (1 - share), share * turns * 2 * np.pi
    path = np.column_stack([reach * np.cos(around), reach * np.sin(around), height * share])
    return sweep(path, radius * (0.36 - 0.14 * share), 6, across=(0, 0, 1))


def giant_cupcake() -> Model:
    pleats = 1 + 0.06 * (-1) ** np.arange(18)
    case = loft([ring(r * pleats, z, 18) for r, z in ((1.1, -1), (1.75, 1.6))], caps=False).flat()
    cream = [(1.7, 1.55), (2.0, 1.95), (1.4, 2.4), (1.5, 2.75), (0.8, 3.15), (0.85, 3.45), (0, 3.9)]
    near = case.painted(SNOW, SHINY_TINT) + spun(cream, 10, [CREAM, CREAM, PINK, PINK]).smoothed()
    far = spun([(1.1, -1), (1.8, 1.6)], 7, [SNOW], SHINY_TINT) + spun(
        [(2.05, 1.6), (1.45, 2.5), (0.8, 3.2), (0, 3.9)], 7, [CREAM, PINK]
    )
    return {"cupcake": near + _cherry(0.45, 6).moved(z=4.1), "far": far + bulb(0.45).moved(z=4.1).painted(RED)}


def cocoa_mug() -> Model:
    """It has run over, and cocoa pours down its front and off the saucer."""
    wall = [(3.0, 0.5), (4.2, 1.0), (4.6, 2.2), (4.7, 7.4), (4.85, 8.2), (4.6, 8.5), (4.3, 8.2), (4.2, 7.9), (0, 7.9)]
    mug = spun(wall, 32, [CHINA, CHINA, CHINA, CREAM, CREAM, CREAM, CREAM, COCOA], ENAMEL)
    saucer = spun(
        [(5, -3), (5.5, 0.1), (7.2, 0.9), (7.1, 1.15), (6.5, 1.0), (4.5, 0.55), (0, 0.5)],
        32,
        [CREAM, CREAM, CHINA, CHINA, CREAM, CREAM],
        ENAMEL,
    )
    dots = join(
        spot(0.55, CREAM, 10, ENAMEL).moved(0, 4.72, z).turned(z=30 * n + 15 * row)
        for row, z in enumerate((3.0, 4.6, 6.2))
        for n in range(12)
    )
    handle = sweep(trim.arc(2.1, -105, 105, 12) + np.array([5.0, 0, 4.8]), 0.62, 8, across=(0, 1, 0)).painted(
        CHINA, ENAMEL
    )
    fall = spline(
        [
            (0, 3.6, 8.1),
            (0, 4.8, 8.55),
            (0, 5.15, 6.5),
            (0, 5.1, 2),
            (0, 6.0, 1.15),
            (0, 7.4, 1.2),
            (0, 8.2, 0.1),
            (0, 11, -0.15),
        ],
        22,
    )
    pour = sweep(fall, np.linspace(1, 1.9, 22), section=oval(10, 1.15, 0.25), across=(1, 0, 0))
    for turn, low in ((-24, 5.6), (23, 6.3), (-42, 7.0), (44, 5.2)):
        pour += sweep([(0, 4.6, 8.4), (0, 4.85, 7.9), (0, 4.75, low)], [0.45, 0.33, 0.42], 8).turned(z=turn)
    mallow = lathe([(0, -0.7), (0.65, -0.7), (0.8, -0.5), (0.8, 0.5), (0.65, 0.7), (0, 0.7)], 10)
    mallows = join(
        mallow.turned(x=25 + 30 * n, z=70 * n).moved(*at).painted(PINK if n % 2 else SNOW, SATIN)
        for n, at in enumerate(ring(3.3, 8.5, 7))
    )
    cream = _whip(3.0, 3.2, 2.6, 40).moved(z=8.5) + lathe([(2.4, 8), (0, 11.6)], 10)
    cane = trim.cane(7.5, 0.42).turned(y=14, z=180).moved(-2.6, -1, 7.2)
    top = mallows + cream.painted(CREAM, SATIN) + _cherry(0.8, 10).moved(z=12.7) + cane
    return {"mug": mug + saucer + dots + handle + pour.painted(COCOA, ENAMEL), "top": top}


def _layer(radius: float, bottom: float, top: float, sponge: str, icing: str) -> Mesh:
    levels = bottom + (top - bottom) * np.array([0, 0.3, 0.42, 1])
    cake = spun([(radius, z) for z in levels], 28, [sponge, CREAM, sponge])
    profile = [
        (radius, top - 0.7),
        (radius + 0.25, top - 0.5),
        (radius + 0.15, top + 0.1),
        (radius - 0.5, top + 0.35),
        (0, top + 0.4),
    ]
    scallops = round(2 * radius)
    fruit = ball((0.5, 0.5, 0.6), 7).moved(z=0.5).painted(RED, ENAMEL) + lathe([(0.8, 0), (0.5, 0.35)], 7, caps=False)
    berries = join(fruit.moved(*at) for at in ring(radius - 0.8, top + 0.25, scallops))
    return cake + trim.snow_cap(profile, scallops, 0.8).painted(icing, ENAMEL) + berries


def layer_cake() -> Model:
    stand = spun([(6, -3), (6.6, 0.1), (7.6, 0.5), (7.5, 0.8), (0, 0.6)], 28, [CREAM], ENAMEL)
    layers = _layer(6.4, 0.6, 4.2, CHOCOLATE, PINK) + _layer(4.6, 4.4, 7.6, SPONGE, "#8FEBC8")
    layers += _layer(2.9, 7.8, 10.6, PINK, SNOW)
    candle = spun([*((0.28, 10.8 + 0.5 * n) for n in range(6)), (0, 13.35)], 7, [SWEETS[3], SNOW], ENAMEL)
    places = ring(1.1, 0, 3)
    flame = lathe([(0, 13.3), (0.36, 13.75), (0, 14.7)], 7)
    flames = {f"lamp-{number}": lamp(flame.moved(*at), LAMPLIGHT) for number, at in enumerate(places)}
    wafer = rounded_box((1.9, 0.3, 2.5), 0.12).moved(0, 6.45, 1.8).painted(SPONGE)
    door = wafer + spot(0.4, LAMPLIGHT, 8, GLOWING).moved(0, 6.63, 2.2)
    return {"cake": stand + layers + door + join(candle.moved(*at) for at in places), **flames}


def doughnut_arch() -> Model:
    """Half sunk in the ground, and iced on both faces."""
    radius, girth, count = 11.1, 2.0, 36
    ring_path = hoop(radius, count)[: count // 2 + 5]
    dough = sweep(ring_path, girth - 0.08, 12, across=(0, 0, 1), ends="open").turned(z=-20).painted(SPONGE)
    dough = dough.blended("#C9803A", lambda x, y, z: abs(z) / girth)
    spine = trim.arc(1, -20, 200, 61)[:, [0, 2, 1]]
    drip = 1.1 + 0.14 * np.sin(np.arange(61) * np.pi / 3)[:, None]
    rows = [
        spine * (radius + (girth + lift) * np.sin(share * drip)) + (girth + lift) * np.cos(share * drip) * [0, 0, 1]
        for share, lift in (
            (-1.02, -0.2),
            (-0.95, 0.2),
            (-0.5, 0.25),
            (0, 0.25),
            (0.5, 0.25),
            (0.95, 0.2),
            (1.02, -0.2),
        )
    ]
    icing = loft(rows, closed=False)
    icing = (icing if icing.normals[..., 2].mean() > 0 else icing.inverted()).painted(SNOW, SHINY_TINT)
    random = np.random.default_rng(3)
    sprinkle = rod([(-0.45, 0, 0), (0.45, 0, 0)], 0.17, SNOW, 3)
    sprinkles = join(
        sprinkle.turned(z=random.uniform(0, 180))
        .moved(z=girth + 0.3)
        .turned(y=random.uniform(-50, 50))
        .moved(radius)
        .turned(z=turn)
        .painted((SNOW, *SWEETS[1:4], SNOW)[number % 5])
        for number, turn in enumerate(np.linspace(-5, 185, 48))
    )
    return {"doughnut": (dough.turned(x=90) + both_faces((icing + sprinkles).turned(x=90))).moved(z=0.6)}
