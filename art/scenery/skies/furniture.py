"""What both rooms have in them. Each thing is painted about its canvas's origin, which is at its foot."""

import numpy as np
from scipy import ndimage

from art.meshkit import Array
from art.scenery.skies.canvas import HORIZON, PIXEL, UP, YAWS, Canvas, arch, box, line, outline, oval, peak, star

TOYS = ("#E03C3C", "#F4B838", "#3C9CE0", "#38A868", "#E878B0", "#F8ECD4", "#8C60D0")
GOLD, FIR, DARK_FIR = "#F0C050", "#3C9858", "#1C5838"
FLOOR = -32  # where a wall meets it


def wall_width(walls: int) -> int:
    return round(float(2 * np.tan(np.pi / walls) / PIXEL))


def seen_from_the_middle(picture: Array, walls: int, heading: float) -> Array:
    """The panorama of a room whose walls are side by side in the picture. The first is toward the `heading`."""
    views = []
    for shift in (-0.25, 0.25):  # the corners are squeezed, and need two samples
        number, within = np.divmod((np.radians(heading) - YAWS + shift * PIXEL) * walls / (2 * np.pi) + 0.5, 1)
        angle = (within - 0.5) * 2 * np.pi / walls
        columns = (number % walls + 0.5) * wall_width(walls) + np.tan(angle) / PIXEL
        places = np.broadcast_arrays(UP[:, None] / np.cos(angle) / PIXEL + HORIZON, columns)
        channels = [
            ndimage.map_coordinates(each, places, order=1, mode="nearest") for each in picture.transpose(2, 0, 1)
        ]
        views.append(np.stack(channels, axis=-1))
    return np.asarray(np.mean(views, axis=0))


def window(canvas: Canvas, half: float, high: float, frame: str) -> None:
    """Arched, with a snowy night outside."""
    random, glass = np.random.default_rng(int(canvas.origin[0])), arch(0, 0, half, high)
    canvas.fill(arch(0, -8, half + 11, high + 11), frame, plump=3, shadow=6)
    canvas.fill(glass, "#1C2C7C", "#6C9CE8")
    firs = [peak(x, 14, 13, random.uniform(48, 84)) for x in np.arange(-half, half, 21)]
    canvas.fill(firs, "#2C4C94", within=glass)
    canvas.fill([oval(-half / 2, 0, half, 26), oval(half, 0, half, 34)], "#E4EEFF", "#A8C0F0", within=glass)
    flakes = random.uniform((-half, 20, 1), (half, high, 2.4), (50, 3))
    canvas.fill([oval(*flake) for flake in flakes], "#FFFFFF", within=glass, alpha=0.85)
    bars = [box(x - 2.2, 0, x + 2.2, high) for x in (-half / 3, half / 3)]
    bars += [box(-half, y - 2.2, half, y + 2.2) for y in np.arange(high - half, 10, -half * 0.75)]
    canvas.fill(bars, frame, within=glass)
    canvas.fill(box(-half - 18, -13, half + 18, 0, 4), frame, plump=2.5, shadow=4)


def fairy_lights(canvas: Canvas, places: Array) -> None:
    for number, (x, y) in enumerate(places.tolist()):
        colour = ("#FFD860", "#FF7060", "#FFF0C0", "#70D0FF")[number % 4]
        canvas.glow(x, y, 15, colour, 0.9)
        canvas.fill(oval(x, y, 2.6), "#FFF8E0", colour)


def garland(canvas: Canvas, half: float, swags: int, sag: float = 24) -> None:
    along = np.linspace(0, 1, 14 * swags + 1)
    path = np.column_stack([(2 * along - 1) * half, -sag * np.abs(np.sin(along * swags * np.pi))])
    canvas.fill([star(x, y, 11, 7, 0.62) for x, y in path], FIR, DARK_FIR, plump=2.5, shadow=4)
    fairy_lights(canvas, path[1::3])
    for x, y in path[::14]:
        bow(canvas.at(x, y))


def bow(canvas: Canvas, colour: str = TOYS[0]) -> None:
    loop = outline(0, 0, 13, 9, 16, 2, 13, -6, 3, -2, 10, -19, 3, -17)
    canvas.fill([loop, loop * (-1, 1), oval(0, 0, 4)], colour, plump=1.5)


def wreath(canvas: Canvas) -> None:
    ring = oval(0, 0, 30)[::2]
    canvas.fill([star(x, y, 12, 7, 0.62) for x, y in ring], FIR, DARK_FIR, plump=3, shadow=4)
    canvas.fill([oval(x, y, 3.2) for x, y in ring[::3]], TOYS[0])
    bow(canvas.at(0, -28, 1.2))


def present(canvas: Canvas, random: np.random.Generator) -> None:
    paper, ribbon = random.choice(TOYS, 2, replace=False).tolist()
    half, high = random.uniform(13, 20), random.uniform(20, 32)
    canvas.fill([box(-half, 0, half, high, 2), box(-half - 2, high - 8, half + 2, high, 2)], paper, plump=2, shadow=2)
    canvas.fill(box(-3, 0, 3, high), ribbon)
    bow(canvas.at(0, high + 2, 0.6), ribbon)


def teddy(canvas: Canvas, random: np.random.Generator) -> None:
    fur = str(random.choice(["#C88848", "#E8C490", "#A86838"]))
    limbs = [oval(side * x, y, r) for side in (-1, 1) for x, y, r in ((11, 5, 5.5), (12, 17, 4.5), (8, 38, 4))]
    canvas.fill([*limbs, oval(0, 12, 11, 12)], fur, plump=2, shadow=2)
    canvas.fill(oval(0, 30, 10, 9), fur, plump=2.5)
    canvas.fill([oval(0, 27, 4.4, 3.4), oval(0, 11, 6, 7)], "#F8E4C0")
    canvas.fill([oval(-4, 32, 1.2), oval(4, 32, 1.2), oval(0, 28, 1.6)], "#301C18")
    bow(canvas.at(0, 21, 0.4))


def clock_face(canvas: Canvas) -> None:
    canvas.fill(oval(0, 0, 30), GOLD, plump=3, shadow=3)
    canvas.fill(oval(0, 0, 25), "#FFF6DC")
    marks = [oval(21 * np.sin(hour * np.pi / 6), 21 * np.cos(hour * np.pi / 6), 1.4) for hour in range(12)]
    canvas.fill([*marks, line([0, -2, 0, 14], 2.6), line([1, -2, -8, 18], 1.8)], "#402828")


def christmas_tree(canvas: Canvas) -> None:
    random = np.random.default_rng(int(canvas.origin[0]))
    canvas.glow(0, 170, 330, "#FFC860", 0.4)
    canvas.fill(box(-14, 0, 14, 60), "#6C4028", plump=4)
    for tier in range(7):
        half, y = 150 - 19 * tier, 46 + 46 * tier
        hem = [oval(x, y - 10 * (1 - (x / half) ** 2), 15, 11) for x in np.linspace(12 - half, half - 12, 10 - tier)]
        canvas.fill([peak(0, y - 6, half, y + 110 - 5 * tier), *hem], FIR, DARK_FIR, plump=7, shadow=6)
    for tier in range(7):
        half, y, along = 126 - 17 * tier, 56 + 46 * tier, np.linspace(-1, 1, 12 - tier)
        tinsel = np.column_stack([along * half, y + 14 * along**2 + 8 * along])
        canvas.fill(line(tinsel, 3.5), GOLD)
        fairy_lights(canvas, tinsel)
        for x in along[::2] * half * 0.9 + random.uniform(-8, 8):
            canvas.fill(oval(x, y - random.uniform(8, 18), 8.5), TOYS[random.integers(3)], plump=2.5, shadow=2)
    canvas.glow(0, 412, 80, "#FFE080", 0.9)
    canvas.fill(star(0, 412, 26), "#FFE070", plump=3)
    for x in (-150, 140, -96, 84, -36, 26):
        present(canvas.at(x, 0, random.uniform(1.2, 1.8)), random)
