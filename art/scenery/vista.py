"""Paints the far valley: woods, a river, lakes and villages, seen all round from a mountainside high above them."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.meshkit import Array, rgb
from art.scenery.paint import mix
from game.view.world.noise import Noise, smoothstep
from game.view.world.vista import PAINTED_IN, SKYLINE, VISTA, VISTA_BOTTOM, VISTA_TOP

WIDTH, HEIGHT = 4608, 440
FINER = 2  # times, at which trees and houses are drawn
EYE = 0.57  # kilometres over the floor. Trees and houses are far larger than life, like a model railway's
YAWS = np.linspace(0, 2 * np.pi, WIDTH // 2, endpoint=False, dtype=np.float32)[:, None]
AWAY = np.geomspace(1.0, 15.0, 760, dtype=np.float32)
VILLAGES = 9
SUN, SHADE, HAZE = rgb("#FFFBF0"), rgb("#7F9FE0"), rgb("#A4C4F2")
ROOFS = ("#D8483C", "#B83C38", "#E0763C", "#FFFFFF")
WALLS = ("#FFE6B0", "#F4C878", "#FFF4E0", "#D89860")


class Valley:
    """Its fields are by yaw and by distance."""

    def __init__(self) -> None:
        noise, (x, y) = Noise(21), (np.sin(YAWS) * AWAY, np.cos(YAWS) * AWAY)
        river = 3.25 + 0.55 * np.sin(5 * YAWS) + 0.2 * np.sin(13 * YAWS + 1) + 0.09 * np.sin(37 * YAWS)
        self.off_the_river = AWAY - river
        self.to_a_village = np.hypot(
            (YAWS * VILLAGES % (2 * np.pi) - np.pi) * AWAY / VILLAGES, self.off_the_river + 0.1
        )
        x, y = x + 0.3 * noise(x, y + 30), y + 0.3 * noise(x + 70, y)
        ridges = sum((1 - 2 * np.abs(noise(x * n + 9 * n, y * n))) / n**1.1 for n in (0.42, 0.9, 1.9, 4.1, 8.3)) / 4.4
        # Side valleys lead away between the spurs of the far slope.
        spurs = np.abs(np.sin(3.5 * YAWS + 0.22 * AWAY + 0.35 * noise(x * 0.5, y * 0.5))) ** 0.9
        beyond = np.maximum(self.off_the_river - 0.55 - 2.4 * (1 - spurs) ** 2, 0)
        self.heights = (1 - np.exp(-beyond / 2.4)) * (0.5 + 0.55 * spurs + 0.035 * AWAY) * (0.72 + 0.7 * ridges)
        self.heights += smoothstep(-0.6, -2.0, self.off_the_river) * (0.1 + 0.13 * ridges)
        self.heights += 0.022 * noise(x * 2.6, y * 2.6) * smoothstep(0.1, 0.6, np.abs(self.off_the_river))
        self.outward = np.gradient(self.heights, AWAY, axis=1)
        self.sideways = np.gradient(self.heights, axis=0) / (YAWS[1] * AWAY)
        lakes = 0.3 * smoothstep(0.55, 0.95, np.cos(VILLAGES * YAWS - 0.9)) * (1 + 0.4 * noise(x * 3, y * 3))
        self.water = smoothstep(0.008, -0.008, np.abs(self.off_the_river) - 0.04 - lakes)
        self.patches = noise(x * 1.5 + 40, y * 1.5) + 0.45 * noise(x * 4.5, y * 4.5 + 40)
        steep = np.hypot(self.outward, self.sideways)
        self.bare = smoothstep(0.8, 0.92, steep + 0.16 * noise(x * 13, y * 13)) * smoothstep(0.2, 0.4, self.heights)
        likely = self.patches + np.interp(self.heights, [0, 0.05, 0.22, 0.42], [-0.3, 0.18, 0.15, -1.2])
        self.woods = smoothstep(-0.05, 0.1, likely) * smoothstep(0.42, 0.6, self.to_a_village) * (self.water < 0.01)
        self.tangents = (self.heights - EYE) / AWAY
        self.skyline = np.maximum.accumulate(self.tangents, axis=1)
        self.light = self._sunshine(steep)

    def _sunshine(self, steep: Array) -> Array:
        """Wherever the viewer looks, it comes from the left."""
        facing = (0.42 + 0.88 * self.sideways + 0.2 * self.outward) / np.sqrt(1 + steep**2)
        blocked = np.zeros_like(self.heights)
        for steps in np.unique(np.geomspace(2, 130, 20).round()).astype(int).tolist():
            np.maximum(blocked, np.roll(self.heights, steps, 0) - steps * YAWS[1] * AWAY * 0.36, out=blocked)
        return np.asarray(smoothstep(0.1, 0.52, facing) * smoothstep(-0.014, 0.0, self.heights - blocked))


def _haze(away: Array) -> Array:
    return np.interp(away, [1.2, 3.2, 5.5, 8, 14], [0.16, 0.2, 0.33, 0.48, 0.72])


def _ground(valley: Valley) -> tuple[Array, Array]:
    """From the bottom row up, and how much of each pixel it covers."""
    up, steps = np.linspace(VISTA_BOTTOM, VISTA_TOP, HEIGHT), np.arange(len(AWAY))
    found = np.array([np.interp(up, column + steps * 1e-7, steps) for column in valley.skyline]).T
    found = np.minimum(found, valley.skyline.argmax(axis=1))
    places = [np.broadcast_to(np.arange(len(YAWS)), found.shape), found]

    def seen(field: Array) -> Array:
        return np.asarray(ndimage.map_coordinates(field, places, order=1))

    light = seen(valley.light)
    land = mix(SHADE, SUN, light) * (1 - 0.1 * seen(smoothstep(0.2, 1, -valley.sideways)))[..., None]
    land = mix(land, "#4A5CA0", seen(valley.bare) * (0.85 - 0.3 * light))
    land = mix(land, "#4A78B4", seen(valley.woods) * (0.62 - 0.15 * light))
    road = smoothstep(0.022, 0.012, np.abs(valley.off_the_river + 0.36 + 0.05 * np.sin(23 * YAWS)))
    ice = mix(rgb("#2A7AD4"), "#9CD8F8", seen(smoothstep(-0.3, 0.45, valley.off_the_river + 0.12 * valley.patches)))
    land = mix(mix(land, "#B8A49C", 0.7 * seen(road)), ice, seen(valley.water))
    land = mix(land, HAZE, _haze(np.interp(found, steps, AWAY)))
    return land, np.clip((valley.skyline[:, -1] - up[:, None]) / (up[1] - up[0]) + 0.5, 0, 1)


def _furnish(picture: Image.Image, valley: Valley) -> None:
    """Firs and houses, from the furthest in."""
    random, pen = np.random.default_rng(4), ImageDraw.Draw(picture)
    in_sight = (valley.tangents > valley.skyline - 0.002) & (AWAY < 7.5)
    chance = random.random(in_sight.shape) / (AWAY / 3) ** 1.2
    trees = chance < 0.04 * valley.woods + 0.0007 * (valley.heights < 0.3)
    houses = chance < 0.012 * smoothstep(0.55, 0.15, valley.to_a_village) + 0.00012 * (valley.heights < 0.03)
    houses &= valley.woods < 0.5
    dry = ndimage.maximum_filter(valley.water, 5) < 0.01
    churches = (valley.to_a_village == ndimage.minimum_filter(np.where(dry, valley.to_a_village, 9), 99)) & (
        valley.to_a_village < 0.4
    )
    for step, turn in np.argwhere(((trees | houses | churches) & in_sight & dry).T)[::-1].tolist():
        x = turn * picture.width / len(YAWS)
        y = (VISTA_TOP - valley.tangents[turn, step]) * picture.height / (VISTA_TOP - VISTA_BOTTOM)
        size = picture.width / (2 * np.pi) / AWAY[step] * random.uniform(0.03, 0.046)
        light, haze = 0.35 + 0.65 * valley.light[turn, step], float(_haze(AWAY[step]))
        if churches[turn, step]:
            shapes = _house("#FFF4E0", ROOFS[1], 1.4) + _SPIRE
        elif houses[turn, step]:
            shapes = _house(str(random.choice(WALLS)), str(random.choice(ROOFS)), 1.0)
        else:
            shapes = _FIR
        for paint, sun, outline in shapes:
            colour = rgb(paint) * (SHADE + (SUN - SHADE) * sun * light)
            red, green, blue = (255 * (colour + (HAZE - colour) * haze)).astype(int).tolist()
            for lap in {0, picture.width * ((x < 60) - (x > picture.width - 60))}:
                pen.polygon([(x + lap + a * size, y - b * size) for a, b in outline], (red, green, blue))


# A paint, its share of the sun, and an outline.
Shapes = list[tuple[str, float, list[tuple[float, float]]]]
_FIR: Shapes = [
    ("#1F5A58", 0.3, [(-0.3, 0), (0.3, 0), (0, 1)]),
    ("#388670", 1.0, [(-0.3, 0), (-0.02, -0.03), (0, 1)]),
    ("#FFFFFF", 0.9, [(-0.22, 0.3), (0.02, 0.36), (-0.15, 0.5)]),
    ("#FFFFFF", 0.9, [(-0.12, 0.62), (0.08, 0.72), (0, 1)]),
]
_SPIRE: Shapes = [
    ("#FFF4E0", 1.0, [(-1.15, 0), (-0.7, 0), (-0.7, 1.6), (-1.15, 1.6)]),
    ("#C8403A", 0.9, [(-1.25, 1.6), (-0.6, 1.6), (-0.92, 2.7)]),
    ("#39406A", 1.0, [(-1.0, 1.15), (-0.85, 1.15), (-0.85, 1.45), (-1.0, 1.45)]),
]


def _house(wall: str, roof: str, scale: float) -> Shapes:
    shapes: Shapes = [
        ("#FFFFFF", 0.0, [(0, -0.06), (1.2, -0.02), (1.0, 0.16), (0, 0.16)]),
        (wall, 0.45, [(0, -0.04), (0.65, 0.04), (0.65, 0.45), (0, 0.4)]),
        (wall, 1.0, [(-0.55, 0), (0, -0.04), (0, 0.4), (-0.28, 0.72), (-0.55, 0.42)]),
        (roof, 0.9, [(-0.3, 0.76), (0.42, 0.82), (0.74, 0.42), (0.02, 0.34)]),
        ("#39406A", 1.0, [(-0.35, 0.14), (-0.2, 0.14), (-0.2, 0.34), (-0.35, 0.34)]),
    ]
    return [(paint, sun, [(a * scale, b * scale) for a, b in outline]) for paint, sun, outline in shapes]


def paint_vista() -> None:
    valley = Valley()
    land, cover = (Image.fromarray((np.clip(each[::-1], 0, 1) * 255).astype(np.uint8)) for each in _ground(valley))
    picture = land.resize((WIDTH * FINER, HEIGHT * FINER), Image.Resampling.BICUBIC)
    _furnish(picture, valley)
    # Its foot fades into the fog, as the panorama's does.
    fog = Image.new("RGB", (WIDTH, HEIGHT), tuple(round(255 * part) for part in PAINTED_IN.fog))
    clear = Image.fromarray((255 * smoothstep(HEIGHT, 0.86 * HEIGHT, np.arange(HEIGHT)))[:, None].astype(np.uint8))
    Image.composite(picture.reduce(FINER), fog, clear.resize(fog.size)).save(VISTA, quality=80, subsampling=0)
    cover.resize(fog.size, Image.Resampling.BICUBIC).convert("RGB").save(SKYLINE, optimize=True)
