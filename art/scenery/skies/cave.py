"""A cavern of ice: pillars and icicles, rank behind rank, lit by its crystals."""

import numpy as np

from art.meshkit import Array
from art.scenery.skies.canvas import WIDTH, Canvas, Y, line, outline, oval, star, wander
from art.scenery.skies.heavens import open_sky
from game.view.themes import Theme
from game.view.world.noise import smoothstep

_GEMS = (("#C8FCFF", "#38C8F4", "#2078D8"), ("#FFD4FC", "#F060D8", "#9C38C8"), ("#DCD0FF", "#9C78FC", "#5C44D0"))
# From the back: the scale, the ceiling's height, and the colours of the ice at its tips and its roots.
_RANKS = ((0.5, 150, "#68A0F0", "#4C5CD0"), (0.8, 205, "#90C4FC", "#34349C"), (1.25, 280, "#84A8F8", "#1C1860"))


def cave(theme: Theme) -> Array:
    canvas, random = Canvas(open_sky(theme, "#3C40B4")), np.random.default_rng(12)
    for number, x in enumerate(range(0, WIDTH, 512)):
        canvas.glow(x, 50, 400, ("#40E0FF", "#40B0FF", "#E060F0")[number % 3], 0.9)
    for rank, (scale, ceiling, tip, root) in enumerate(_RANKS):
        roof, floor = ceiling + 36 * scale * wander(rank, 22), 22 - 22 * rank + 16 * wander(rank + 5, 40)
        for x in _spread(random, 7 / scale):
            _pillar(canvas.at(x, 0), random, scale, roof[x] + 40, tip, root)
        for x in _spread(random, 135 / scale):
            length = scale * (50 + 130 * random.random() ** 2.5)
            icicle = _spike(random, x, roof[x] + 22, -length, scale * 10 + length / 10)
            canvas.fill(icicle, root, tip, plump=2.5 * scale)
        canvas.wash(root, smoothstep(-16, 8, Y - roof))
        for x in _spread(random, 70 / scale):
            length = scale * (36 + 90 * random.random() ** 2)
            canvas.fill(_spike(random, x, floor[x] - 12, length, scale * 9 + length / 7), tip, root, plump=3 * scale)
        canvas.wash(root, smoothstep(1, -1, Y - floor))
        for x in _spread(random, 17):
            _cluster(canvas.at(x, floor[x] - 6, scale * random.uniform(0.6, 1.2)), random, 1)
        for x in _spread(random, 7):
            _cluster(canvas.at(x, roof[x] + 4, scale * random.uniform(0.4, 0.7)), random, -1)
        canvas.wash("#4868DC", (0.3, 0.16, 0.0)[rank] * smoothstep(330, 120, Y))
    glints = zip(random.uniform(0, WIDTH, 420), random.uniform(20, 480, 420), random.uniform(1.5, 5, 420), strict=True)
    canvas.fill([star(x, y, size, 4, 0.25) for x, y, size in glints], "#C8F8FF", alpha=0.8)
    return canvas.image


def _spread(random: np.random.Generator, count: float) -> list[int]:
    """Columns all the way round, unevenly spaced and in no order."""
    places = (random.permutation(int(count)) + random.uniform(0, 0.9, int(count))) * WIDTH / int(count)
    return [int(x) for x in places]


def _spike(random: np.random.Generator, x: float, root: float, length: float, half: float) -> Array:
    along = np.linspace(0, 1, 9)
    widths = 2 * half * (1 - along) ** 1.3 * random.uniform(0.88, 1.12, 9) + 1
    return line(np.column_stack([np.full(9, x), root + length * along]), widths)


def _pillar(canvas: Canvas, random: np.random.Generator, scale: float, top: float, waist: str, root: str) -> None:
    along = np.linspace(-1, 1, 25)
    widths = scale * (random.uniform(22, 40) + 120 * np.abs(along) ** 2.6) * random.uniform(0.95, 1.05, 25)
    heights = np.interp(along, [-1, 1], [-50, top])
    pillar = np.vstack([np.column_stack([widths / 2, heights]), np.column_stack([-widths / 2, heights])[::-1]])
    canvas.fill(pillar, root, waist, plump=8 * scale)
    flutes = [line(np.column_stack([widths * share, heights]), 2 * scale) for share in (-0.3, -0.12, 0.16)]
    canvas.fill(flutes, root, "#B0E4FF", alpha=0.4, soft=0.8)


def _cluster(canvas: Canvas, random: np.random.Generator, way: int) -> None:
    """Growing up, or for a `way` of -1 down."""
    light, middle, dark = _GEMS[random.integers(3)]
    canvas.glow(0, 34 * way, 150, middle, 0.75)
    for lean in (-0.85, 0.8, -0.42, 0.38, 0.0):
        angle, length = lean + random.uniform(-0.12, 0.12), random.uniform(70, 105) * (1 - 0.6 * abs(lean))
        turn = np.array([[np.cos(angle), -np.sin(angle) * way], [np.sin(angle), np.cos(angle) * way]]) * length / 100
        for left, right, top, foot in ((-14, 14, middle, dark), (-14, -4, light, middle), (6, 14, dark, dark)):
            face = outline(0.6 * left, 0, 0.6 * right, 0, right, 78, 0, 100, left, 78)
            canvas.fill(face @ turn + (14 * lean, 0), top, foot)
    canvas.fill(oval(0, 0, 28, 7), dark, soft=2)
