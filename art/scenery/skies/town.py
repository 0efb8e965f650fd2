"""A town's roofs and spires, at dusk and under the moon."""

from typing import NamedTuple

import numpy as np

from art.meshkit import Array
from art.scenery.skies.canvas import WIDTH, Canvas, Y, arch, box, line, outline, oval, peak, wander
from art.scenery.skies.heavens import clouds, open_sky, stars, sun_column, wisps
from game.view.themes import Theme
from game.view.world.noise import smoothstep


class _Paints(NamedTuple):
    walls: str
    snow: str
    snow_shade: str
    hills: str
    haze: str


def dusk(theme: Theme) -> Array:
    image = wisps(stars(open_sky(theme, "#4C5CB4")), 3, "#F0A0A0", 0.35)
    canvas = Canvas(image)
    canvas.glow(sun_column(theme), 20, 620, "#FFC060", 0.8)
    moon = canvas.at(sun_column(theme) + 900, 240)
    moon.glow(0, 0, 90, "#FFE8D0", 0.3)
    moon.fill(np.vstack([oval(0, 0, 26, None, -130, 70), oval(-9, 5, 25.5, None, 47, -107)]), "#FFF4D8")
    return _town(canvas, theme, _Paints("#4C3868 #64405C #3C3C70 #744454", "#DCC0DC", "#8884C4", "#6C60A4", "#8070AC"))


def moonlight(theme: Theme) -> Array:
    canvas = Canvas(clouds(stars(open_sky(theme, "#1E2E78")), 6, 12, "#8094D4", "#2C3C88"))
    _moon(canvas.at(sun_column(theme), 168, 1.0))
    canvas = Canvas(wisps(canvas.image, 8, "#7088CC", 0.35))
    return _town(canvas, theme, _Paints("#222A64 #2C2C68 #1E2E60 #342E66", "#B0C0F4", "#6074C0", "#2C408C", "#384C9C"))


def _moon(canvas: Canvas) -> None:
    canvas.glow(0, 0, 560, "#7C9CF0", 0.7)
    canvas.glow(0, 0, 220, "#FFF0C8", 1.0)
    face = oval(0, 0, 110)
    canvas.fill(face, "#FFFBE4", "#FFEAB4")
    seas = [oval(-42, 44, 34, 27), oval(-8, 58, 24, 20), oval(-62, 4, 24, 32), oval(44, 30, 20, 24), oval(58, -8, 16)]
    canvas.fill(seas, "#E4D4B0", soft=4, alpha=0.6, within=face)
    for x, y, radius in ((18, -58, 15), (-40, -52, 9), (70, -44, 8), (40, 74, 8), (-84, -30, 6), (6, -14, 6)):
        canvas.fill(oval(x, y, radius), "#DCC8A0", "#FFF4D0", alpha=0.8, soft=0.6)
    # Santa's sleigh flies across it.
    shapes = [
        outline(-78, -12, -50, -7, -45, 5, -52, 1, -66, -1, -72, 8, -82, 9),
        oval(-64, 4, 6, 8),
        oval(-63, 14, 3.6),
    ]
    shapes += [line([-84, -18, -50, -12, -43, -7], 1.6), line([-56, 6, -30, 7, 2, 17, 34, 29], 0.8), oval(-76, 11, 7)]
    for x, y in ((-26, 4), (6, 15), (38, 27)):
        parts = [oval(0, 0, 9, 4), line([6, 1, 11, 9], 3.6), oval(13, 9, 4, 2.2), line([10, 10, 8, 16, 4, 19], 1.1)]
        parts += [line([8, 15, 12, 19], 1), line([6, -2, 13, -3, 15, -8], 1.7), line([-6, -1, -11, -7, -17, -8], 1.9)]
        shapes += [part + np.array([x, y]) for part in parts]
    canvas.fill(shapes, "#28306C")


def _town(canvas: Canvas, theme: Theme, paints: _Paints) -> Array:
    random, sky = np.random.default_rng(7), canvas.image.copy()
    canvas.wash(paints.hills, 0.8 * smoothstep(1, -1, Y - 62 - 38 * wander(1, 12) - 8 * wander(2, 40)))
    for layer, (scale, level, hilly) in enumerate(((0.42, 38, 36), (0.6, 14, 22), (0.82, -14, 10), (1.05, -48, 4))):
        ground, x, since_tower = level + hilly * wander(layer // 2 + 3, 9), 0.0, 0
        while x < WIDTH:
            half, since_tower = random.uniform(17, 27), since_tower + 1
            site = canvas.at(x + half * scale, ground[int(x)] + random.uniform(-5, 5), scale)
            if layer < 3 and since_tower > 7 and random.random() < 0.16:
                _tower(site, random, paints)
                since_tower = 0
            else:
                _house(site, random, half, paints)
            x += 2 * half * scale * random.uniform(0.9, 1.05)
        if layer < 3:
            canvas.haze(paints.haze, np.asarray(0.24), sky)
            canvas.wash("#FFA850", 0.3 * smoothstep(46 * scale, 0, Y - ground))
    return canvas.image


def _windows(canvas: Canvas, random: np.random.Generator, half: float, high: float) -> None:
    columns = np.linspace(-half, half, int(half / 5.5) + 1)[1:-1]
    panes = [arch(x, y, 2.6, y + 9) for x in columns for y in np.arange(high - 13, -4, -16) if random.random() < 0.6]
    canvas.fill(panes, "#FF9C40", soft=2.5, alpha=0.8)
    canvas.fill(panes, "#FFE49C", "#FFC060")


def _house(canvas: Canvas, random: np.random.Generator, half: float, paints: _Paints) -> None:
    high, wall, roof = random.uniform(36, 62), str(random.choice(paints.walls.split())), random.uniform(22, 34)
    chimney = random.uniform(-0.6, 0.6) * half
    canvas.fill([box(-half, -70, half, high), box(chimney - 3, high, chimney + 3, high + roof + 5)], wall, plump=1.5)
    canvas.fill(oval(chimney, high + roof + 5, 4.4, 2), paints.snow)
    if random.random() < 0.55:
        canvas.fill(peak(0, high - 1, half, high + roof), wall)
        eaves = line([-half - 3, high - 3, -half / 2, high + roof / 2, 0, high + roof + 1], 5)
        canvas.fill([eaves, eaves * (-1, 1), oval(0, high + roof, 3)], paints.snow, paints.snow_shade)
        canvas.fill(oval(0, high + 8, 2.8), "#FFD078")
    else:
        slope = outline(-half - 3, high, half + 3, high, half - 6, high + 0.8 * roof, 6 - half, high + 0.8 * roof)
        canvas.fill(slope, paints.snow, paints.snow_shade, shadow=1.5)
        canvas.fill(arch(0, high + 4, 4.5, high + 15), wall)
        canvas.fill(arch(0, high + 5, 2.2, high + 12), "#FFD078")
    _windows(canvas, random, half, high)


def _tower(canvas: Canvas, random: np.random.Generator, paints: _Paints) -> None:
    high, wall = random.uniform(105, 150), paints.walls.split()[0]
    canvas.fill([box(-17, -70, 17, high), box(-20, high - 42, 20, high - 38)], wall, plump=3)
    if random.random() < 0.5:
        top = [peak(0, high, 19, high + 80), peak(-17, high, 4, high + 22), peak(17, high, 4, high + 22)]
    else:
        top = [oval(0, high + 14, 21, 18), peak(0, high + 24, 12, high + 52), peak(0, high + 40, 2.5, high + 74)]
    canvas.fill(top, paints.snow, paints.snow_shade, plump=4)
    canvas.glow(0, high - 19, 34, "#FFB050")
    canvas.fill(oval(0, high - 19, 11), "#FFEAB0")
    canvas.fill([line([0, high - 19, 0, high - 10], 1.6), line([0, high - 19, 6, high - 22], 1.6)], wall)
    _windows(canvas, random, 17, high - 48)
