"""A land of ice cream, and a sea of cloud."""

import numpy as np

from art.meshkit import Array
from art.scenery.skies.canvas import WIDTH, Canvas, Y, box, line, outline, oval, peak, wander
from art.scenery.skies.heavens import billow, disc, open_sky, sun_column, wisps
from game.view.themes import Theme
from game.view.world.noise import smoothstep

_FLAVOURS = (("#FFC0D8", "#F088B4"), ("#C4F4DC", "#7CD0B4"), ("#FFF4D4", "#F4CC9C"), ("#DCC4FC", "#AC8CE4"))
_SAUCES = ("#8A4C34", "#FFFFFF", "#F0487C", "#FFFFFF", "#E8A040")
_BRIGHTS = ("#F04858", "#FFA040", "#FFDC58", "#58CC8C", "#50A8F4", "#A878E8")


def candy(theme: Theme) -> Array:
    canvas = Canvas(disc(open_sky(theme, "#FFB8D4"), theme, 0.3, "#FFF4C8"))
    random = np.random.default_rng(11)
    for x in sun_column(theme) + np.array([800, 2900, 4900]):
        for number, colour in enumerate(_BRIGHTS):
            canvas.fill(line(oval(x, -60, 330 - 12 * number, None, 0, 180), 13), colour, alpha=0.55, soft=1.5)
    for number, x in enumerate(np.arange(0, WIDTH, 280) + random.uniform(-80, 80, 22)):
        half, shade = random.uniform(45, 95), ("#FF9CCC", "#A8D0FC", "#D8B0F8")[number % 3]
        billow(canvas.at(x, random.uniform(165, 360)), random, half, 0.45 * half, "#FFFFFF", shade)
    for count, scale, level, haze in ((27, 0.8, 22, 0.4), (19, 1.0, -14, 0.14)):
        for number, x in enumerate((np.arange(count) + random.uniform(-0.3, 0.3, count)) * WIDTH / count):
            site = canvas.at(x, level, scale * random.uniform(0.75, 1.15))
            (_cone if number % 3 == 1 else _sundae)(site, random)
        canvas.wash("#FFD0DC", haze * smoothstep(260, 150, Y))
    ridge = 6 + 14 * wander(2, 34)
    for x in random.integers(WIDTH, size=70).tolist():
        _lollipop(canvas.at(x, ridge[x] - 4, random.uniform(0.5, 1)), _BRIGHTS[x % 6])
    canvas.wash("#FFC0DA", smoothstep(1, -1, Y - ridge))
    return canvas.image


def _drips(random: np.random.Generator, half: float, level: float) -> list[Array]:
    """Everything above a level, and what runs down from it."""
    runs = [box(x - 7, level - random.uniform(8, 34), x + 7, level + 9, 7) for x in np.arange(-half, half, 19)]
    return [box(-half, level, half, level + 150), *runs]


def _sundae(canvas: Canvas, random: np.random.Generator) -> None:
    first = random.integers(4)
    for number, (x, y, radius) in enumerate(((0, 96, 58), (-62, 30, 70), (60, 26, 68))):
        frill = [oval(x + step * radius, y - 0.42 * radius, 0.2 * radius) for step in np.linspace(-0.9, 0.9, 7)]
        scoop = [oval(x, y, radius, 0.92 * radius, -25, 205), *frill, box(x - 0.9 * radius, -50, x + 0.9 * radius, y)]
        canvas.fill(scoop, *_FLAVOURS[(first + number) % 4], plump=11)
        if not number:
            canvas.fill(_drips(random, 62, 126), str(random.choice(_SAUCES)), plump=3, within=oval(x, y, 60, 56))
            canvas.fill(line([0, 168, 4, 182, 12, 190], 2), "#6C8C48")
            canvas.fill(oval(0, 160, 13), "#F02848", plump=4)
    for colour in _BRIGHTS[::2]:
        places = random.uniform((-100, 20), (100, 66), (7, 2))
        canvas.fill([line([place, place + random.uniform(-6, 6, 2)], 3) for place in places], colour, alpha=0.8)


def _cone(canvas: Canvas, random: np.random.Generator) -> None:
    cone = np.vstack([[(-125, -50), (125, -50)], oval(0, 168, 13, None, 30, 150)])
    canvas.fill(cone, "#F8CC88", "#E0A060", plump=14)
    lattice = [line([x, -50, x + way * 240, 190], 3) for x in range(-340, 341, 34) for way in (-1, 1)]
    canvas.fill(lattice, "#C88448", alpha=0.6, within=cone)
    canvas.fill(_drips(random, 70, 118), str(random.choice(_SAUCES[:4])), plump=4, within=cone * (1.06, 1.02))


def _lollipop(canvas: Canvas, colour: str) -> None:
    canvas.fill(box(-1.5, 0, 1.5, 40), "#FFFFFF")
    canvas.fill(oval(0, 48, 16), colour, plump=3)
    turns = np.linspace(0.1, 1, 40)
    spiral = 14 * turns * np.exp(14j * turns)
    canvas.fill(line(np.column_stack([spiral.real, spiral.imag + 48]), 2.6), "#FFFFFF", alpha=0.85)


def cloudland(theme: Theme) -> Array:
    canvas = Canvas(wisps(disc(open_sky(theme, "#8CCCF8"), theme, 0.3, "#FFF4CC"), 7, "#FFFFFF", 0.45, slant=14))
    random = np.random.default_rng(8)
    banks = ((13, 190, 170, 10, "#B8B8EC"), (26, 150, 80, 4, "#C4BCEC"), (34, 130, 44, -14, "#DCC8EC"))
    for count, half, high, level, shade in (*banks, (36, 130, 30, -34, "#ECD8EC")):
        for x in (np.arange(count) + random.uniform(-0.4, 0.4, count)) * WIDTH / count:
            size = random.uniform(0.65, 1.15)
            billow(canvas.at(x, level), random, half * size, high * size, "#FFFAEC", shade)
    for number, x in enumerate(np.arange(0, WIDTH, 308) + random.uniform(-90, 90, 20)):
        site = canvas.at(x, random.uniform(95, 215), random.uniform(0.35, 1.0))
        _balloon(site, _BRIGHTS[number % 6], ("#FFF8EC", "#FFE070")[number % 4 == 0])
    return canvas.image


def _balloon(canvas: Canvas, colour: str, stripe: str) -> None:
    envelope = np.vstack([oval(0, 0, 34, None, -35, 215), outline(-8, -44, 8, -44)])
    canvas.fill([line([side * 7, -44, side * 5, -55], 1) for side in (-1, 1)], "#6C5048")
    canvas.fill(box(-6, -62, 6, -54, 2), "#B07C48")
    for width, paint in ((1, colour), (0.74, stripe), (0.46, colour), (0.16, stripe)):
        canvas.fill(envelope * (width, 1), paint, plump=6 * width)
    canvas.fill(peak(0, -50, 2.5, -43), "#FFB040")
