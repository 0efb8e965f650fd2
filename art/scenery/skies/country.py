"""Fields, a forest in a blizzard, and the polar sea."""

from itertools import pairwise

import numpy as np

from art.meshkit import Array, rgb
from art.scenery.paint import mix
from art.scenery.skies.canvas import HORIZON, WIDTH, Canvas, X, Y, box, outline, oval, peak, wander
from art.scenery.skies.heavens import aurora, clouds, disc, open_sky, stars, wisps
from game.view.themes import Theme
from game.view.world.noise import smoothstep

_FIELDS = "#FFFCF0 #9CCC78 #F4DC8C #B8DC94 #FFFFFF #74B474 #A8D488"


def farm(theme: Theme) -> Array:
    image = wisps(disc(open_sky(theme, "#A8D4F8"), theme, 0.2 + theme.sunk, "#FFEEB8"), 1, "#FFFFFF", 0.4)
    canvas, random = Canvas(clouds(image, 9, 24, "#FFFFFF", "#D4DCF4")), np.random.default_rng(5)
    sky = canvas.image.copy()
    ridges = (172, 56, 0.5), (142, 48, 0.62), (110, 36, 0.78), (74, 24, 0.92), (34, 18, 1.05)
    for layer, (level, rise, size) in enumerate(ridges):
        ridge = level + rise * wander(layer + 10, 21 + 2 * layer)
        _fields(canvas, random, ridge, size)
        for x in random.integers(WIDTH, size=44).tolist():
            for near in (x + random.integers(-26, 26, random.integers(1, 6))) % WIDTH:
                _tree(canvas.at(near, ridge[near] - random.uniform(1, 9), size * random.uniform(0.7, 1.2)), random)
        for x in (np.arange(9) * WIDTH / 9 + random.uniform(0, 500, 9)).astype(int).tolist():
            _steading(canvas.at(x, ridge[x] - 10 * size, size), church=random.random() < 0.3)
        canvas.haze("#B4CCEC", np.asarray(0.2 - 0.04 * layer), sky)
    return canvas.image


def _fields(canvas: Canvas, random: np.random.Generator, ridge: Array, size: float) -> None:
    depth = ridge - Y
    down = (depth + 9 * wander(int(size * 100), 30)) / (26 * size)
    count = round(40 / size)
    across = (X + depth * 2.4 * wander(int(size * 50), 14)) * count / WIDTH + np.floor(down) * 0.37
    palette = np.array([rgb(code) for code in random.choice(_FIELDS.split(), 251)], np.float32)
    land = palette[(np.floor(across) % count * 7 + np.floor(down) * 37).astype(int) % 251]
    land = mix(land, "#7498C0", np.clip(0.04 - 0.6 * np.gradient(ridge) + depth / 300, 0, 0.45))
    to_hedge = np.minimum(np.minimum(down % 1, -down % 1) * 26, np.minimum(across % 1, -across % 1) * 70)
    land = mix(land, "#5C8C78", 0.8 * smoothstep(0.7, -0.7, to_hedge - 1.4 - 0.7 * wander(3, 250)))
    canvas.wash(land, smoothstep(-1, 1, depth))


def _tree(canvas: Canvas, random: np.random.Generator) -> None:
    top, foot = (("#FFFFFF", "#A8B8DC"), ("#C8E0C0", "#5C9078"), ("#FFE0A0", "#D08C54"))[random.integers(3)]
    canvas.fill(box(-1.2, 0, 1.2, 9), "#7C6458")
    canvas.fill([oval(0, 17, 8), oval(-6, 12, 6), oval(6, 12, 6.5)], top, foot, plump=2)


def _steading(canvas: Canvas, church: bool) -> None:
    canvas.fill([box(-20, 0, 20, 14), peak(-9, 14, 11, 26)], "#F0E0C4" if church else "#CC4C40", plump=1)
    canvas.fill(outline(-9, 27, 15, 27, 23, 13, 2, 13), "#FFFFFF", "#D0D8F0")
    canvas.fill(box(-13, 0, -5, 10), "#6C4C48")
    canvas.fill(box(22, 0, 33, 38 if church else 26), "#E8D8C0", plump=2)
    canvas.fill(peak(27.5, 38, 7, 66) if church else oval(27.5, 26, 6, 6, 0, 180), "#7C88B0")


def blizzard(theme: Theme) -> Array:
    canvas, random = Canvas(open_sky(theme, "#56668A")), np.random.default_rng(3)
    for count, high, colour in ((110, 190, "#546688"), (60, 270, "#445678"), (30, 380, "#324464")):
        for x in (np.arange(count) + random.uniform(-0.5, 0.5, count)) * WIDTH / count:
            tiers = []
            for up in np.linspace(0.08, 0.88, 10):
                half, lean = 24 * (1.04 - up) * random.uniform(0.85, 1.15), 5 * up**2
                y = 100 * up
                tiers.append(outline(-half, y - 3, -half / 2, y, 0, y - 2, half / 2, y, half, y - 3, 0, y + 17))
                tiers[-1][:, 0] += lean
            pine = canvas.at(x, -40, high / 100 * random.uniform(0.65, 1.1))
            pine.fill([*tiers, box(-1.5, 0, 1.5, 30)], colour, theme.fog, soft=0.4)
    return wisps(wisps(canvas.image, 4, "#94A4C0", 0.55, slant=30), 6, "#8494B4", 0.5, slant=-20)


def polar(theme: Theme) -> Array:
    night = stars(open_sky(theme, "#0C2850"))
    image = (
        0.7 * aurora(night)
        + 0.55 * np.roll(aurora(0 * night), (-40, 1500), (0, 1)) * smoothstep(480, 380, Y)[..., None]
    )
    image = disc(image + 0.3 * night, theme, 0.2, "#6CB0D8")
    canvas, random = Canvas(image), np.random.default_rng(6)
    for count, scale, foot in ((40, 0.4, 14), (22, 0.75, 10), (13, 1.2, 6)):
        for x in (np.arange(count) + random.uniform(-0.35, 0.35, count)) * WIDTH / count:
            _iceberg(canvas.at(x, foot, scale * random.uniform(0.7, 1.15)), random)
        canvas.wash(theme.horizon, 0.22 * smoothstep(110, 20, Y) * (scale < 1))
    shore = HORIZON + 8
    mirrored = image[shore : shore * 3 : 2][::-1]
    image[:shore] = mix(mirrored, "#0C3860", 0.5 + 0.12 * np.sin(Y[:shore] * 1.9 + 3 * wander(2, 120)))
    floes = zip(random.uniform(0, WIDTH, 260), random.uniform(-24, 6, 260), random.uniform(8, 34, 260), strict=True)
    canvas.fill([oval(x, y, half, half / 14) for x, y, half in floes], "#8CC8DC")
    return image


def _iceberg(canvas: Canvas, random: np.random.Generator) -> None:
    xs = np.linspace(-100, 100, 9) + random.uniform(-9, 9, 9)
    flat = random.random() < 0.4
    tops = random.uniform(48, 58, 9) if flat else random.uniform(0.45, 1.15, 9) * (112 - np.abs(xs) * 0.9)
    tops[[0, -1]] = 0
    xs[[0, -1]] = xs[[1, -2]] + (-9, 9) if flat else xs[[0, -1]]
    canvas.fill(np.column_stack([xs, tops]), "#58A8D0", "#246898")
    feet = xs + random.uniform(-16, 16, 9) * (tops > 0)
    for (x, top, foot), (next_x, next_top, next_foot) in pairwise(zip(xs, tops, feet, strict=True)):
        lit = next_top > top
        face = ("#D8FCF4", "#64B8D8") if lit else ("#4C8CC8", "#28589C")
        canvas.fill(outline(x, top, next_x, next_top, next_foot if lit else foot, 0), *face)
        canvas.fill(outline(x, top, foot, 0, next_foot, 0), "#88D8E4", "#3890B8", alpha=random.uniform(0.1, 0.6))
