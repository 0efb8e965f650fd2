"""Paints each theme's panorama: sky, sun or moon, clouds, stars, aurora and mountains."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from art.meshkit import Array, Colour, rgb
from art.scenery import mountains
from game.view.panorama import BOTTOM, TOP
from game.view.themes import Theme
from game.view.world.noise import Noise, smoothstep

WIDTH, HEIGHT = 6144, 650
PIXEL = 2 * np.pi / WIDTH
YAWS = -(np.arange(WIDTH) + 0.5) * PIXEL
UP = np.linspace(BOTTOM, TOP, HEIGHT)  # as the tangent of the angle above the horizon


@dataclass(frozen=True)
class Painting:
    seed: int
    middle: str  # the sky between its horizon and its zenith
    glow: str  # round the sun or moon
    disc_height: float
    clouds: int
    cloud_lit: str
    cloud_shade: str
    peak_lit: str
    peak_shade: str
    rock: str
    woods: str
    haze: str


PAINTINGS = {
    "morning": Painting(3, "#8CC6F8", "#FFF6D8", 0.36,
                        26, "#FFFFFF", "#C4D6F6", "#FFF8EE", "#86A4E2", "#6B7BB2", "#4F83A0", "#B5D3F8"),
    "sunset": Painting(5, "#E58A9C", "#FFD98A", 0.135,
                       24, "#FFCBA0", "#A874B0", "#FFC4A2", "#6F63B4", "#584A94", "#564C8C", "#C590BC"),
    "aurora": Painting(8, "#102B55", "#5F8CC8", 0.26,
                       0, "#000000", "#000000", "#8FB0E4", "#1F3170", "#18245A", "#122A50", "#1B3F6E"),
    "glacier": Painting(13, "#8BCBE6", "#FFFFFF", 0.33,
                        34, "#FFFFFF", "#B4D8EE", "#F8FEFF", "#3C7FBE", "#1B4F8E", "#2C76AE", "#86BFE4"),
}  # fmt: skip


def mix(image: Array, colour: Colour, share: Array) -> Array:
    return np.asarray(image + (rgb(colour) - image) * share[..., None], np.float32)


def paint_sky(theme: Theme) -> Image.Image:
    painting = PAINTINGS[theme.name]
    stops = np.array([theme.horizon, rgb(painting.middle), theme.zenith])
    column = np.column_stack([np.interp(UP, [0.06, 0.21, 0.42], channel) for channel in stops.T])
    image = np.repeat(ndimage.gaussian_filter1d(column, 30, axis=0)[:, None], WIDTH, axis=1).astype(np.float32)
    if theme.aurora:
        image = _aurora(_stars(image))
    image = _clouds(_disc(image, theme, painting), painting)
    # The top row is stretched over the rest of the sky, so it must be all one colour.
    image = mix(image, theme.zenith, smoothstep(0.5, TOP - 0.01, UP)[:, None])
    image = _mountains(image, theme, painting)
    return Image.fromarray((np.clip(image[::-1], 0, 1) * 255 + 0.5).astype(np.uint8))


def _from_sun(theme: Theme) -> Array:
    return np.asarray(np.angle(np.exp(1j * (YAWS - np.radians(theme.sun_heading)))))


def _disc(image: Array, theme: Theme, painting: Painting) -> Array:
    across, up = _from_sun(theme), UP[:, None] - painting.disc_height
    away = np.hypot(across, up)
    image = mix(image, painting.glow, 0.5 * np.exp(-np.hypot(across / 3.2, up) / 0.09) + 0.5 * np.exp(-away / 0.07))
    disc = np.clip((0.036 - away) / PIXEL / (1 if theme.aurora else 4), 0, 1)
    image = mix(image, "#FFFDF0", disc)
    if theme.aurora:
        image = mix(
            image, "#C9D6EE", disc * smoothstep(0.1, 0.45, Noise(4)(across * 70 + 0 * up, up * 70 + 0 * across))
        )
    return image


def _stars(image: Array) -> Array:
    random = np.random.default_rng(1)
    points = np.zeros((HEIGHT, WIDTH), np.float32)
    points[random.integers(HEIGHT, size=5200), random.integers(WIDTH, size=5200)] = 0.5 + 5 * random.random(5200) ** 7
    return mix(
        image, "#EAF0FF", np.minimum(ndimage.gaussian_filter(points, 0.65), 1) * smoothstep(0.02, 0.2, UP)[:, None]
    )


def _aurora(image: Array) -> Array:
    """Curtains with a bright, wandering hem, fading upward in rays from green to violet."""
    noise, turn = Noise(6), -YAWS / (2 * np.pi)
    for curtain, (height, strength) in enumerate(((0.15, 0.75), (0.215, 0.9), (0.31, 0.55))):

        def wander(waves: int, curtain: int = curtain) -> Array:
            return np.asarray(noise(turn * waves, np.full(WIDTH, float(curtain * 2)), waves))

        above = UP[:, None] - (height + 0.075 * wander(13) + 0.02 * wander(37) + 0.004 * wander(90))
        rays = 1 + 0.22 * wander(120) + 0.16 * wander(250)
        shine = strength * smoothstep(-0.7, 0.35, wander(10)) * smoothstep(-0.014, 0.008, above) * rays
        rise = np.maximum(above, 0) / rays
        image = image + (shine * np.exp(-rise / 0.045))[..., None] * rgb("#22E68A") * 0.85
        image = image + (shine * smoothstep(0.02, 0.09, rise) * np.exp(-rise / 0.07))[..., None] * rgb("#9A28C8") * 0.7
    return image


def _clouds(image: Array, painting: Painting) -> Array:
    """Heaps of round puffs on a flat base."""
    random = np.random.default_rng(painting.seed)
    for number in range(painting.clouds):
        base = random.uniform(0.13, 0.38)
        size = random.uniform(0.035, 0.075) * (0.6 + 2.2 * base)
        middle = int((number + random.uniform(-0.4, 0.4)) * WIDTH / painting.clouds)
        steps = np.arange(-int(1.6 * size / PIXEL), int(1.6 * size / PIXEL))
        x, y = steps / size * PIXEL, (UP[:, None] - base) / size
        depth = np.full((HEIGHT, len(x)), -1.0)
        for along in np.linspace(-1.1, 1.1, 11) + random.uniform(-0.07, 0.07, 11):
            radius = (0.1 + 0.27 * max(1 - abs(along) / 1.15, 0)) * random.uniform(0.65, 1.2)
            depth = np.maximum(depth, radius - np.hypot((x - along) * 0.8, y - radius * random.uniform(0.2, 0.7)))
        cover = smoothstep(0, 0.022, depth) * smoothstep(-0.07, 0.03, y)
        shaded = np.clip(smoothstep(0.3, -0.05, y) * 0.75 + 0.5 * smoothstep(0.02, 0.3, depth), 0, 1)
        colours = rgb(painting.cloud_lit) + (rgb(painting.cloud_shade) - rgb(painting.cloud_lit)) * shaded[..., None]
        columns = (middle + steps) % WIDTH
        image[:, columns] = mix(image[:, columns], colours, 0.93 * cover)
    return image


def _mountains(image: Array, theme: Theme, painting: Painting) -> Array:
    low_sun = painting.disc_height < 0.2
    heights = mountains.raise_mountains(painting.seed, np.radians(theme.sun_heading) if low_sun else None)
    rows = UP < 0.3
    away, cover = mountains.view_of(heights, YAWS, UP[rows])
    east, north = -np.sin(YAWS) * away, np.cos(YAWS) * away
    altitude = mountains.look_up(heights, east, north)
    steepness = mountains.look_up(np.hypot(*np.gradient(heights, mountains.STEP)), east, north)

    # Wherever the viewer looks, the light comes across the peaks from the sun's side. Head on, they would look flat.
    from_sun = _from_sun(theme)
    wanted = YAWS - 1.55 * np.tanh(6 * from_sun)
    light, total = np.zeros_like(away), np.zeros(WIDTH)
    for heading in np.arange(6) * np.pi / 3:
        sun = np.array([-np.sin(heading) * 0.9, np.cos(heading) * 0.9, 0.43])
        share = ndimage.gaussian_filter1d(np.exp(7 * np.cos(heading - wanted)), 60, mode="wrap")
        light += share * mountains.look_up(mountains.sunshine(heights, sun), east, north)
        total += share
    light /= total

    noise = Noise(painting.seed)
    land = mix(np.asarray(rgb(painting.peak_shade)), painting.peak_lit, light)
    land *= (1.04 - 0.12 * smoothstep(0.3, 1.3, steepness) * (1 - light))[..., None]
    bare = smoothstep(1.35, 1.6, steepness + 0.16 * noise(east * 16, north * 16))
    land = mix(land, painting.rock, bare * (0.7 - 0.25 * light))
    specks = noise(YAWS * 230 + 0 * away, UP[rows, None] * 130 + 0 * away)
    wooded = smoothstep(0.03, -0.03, altitude - 0.25 - 0.16 * noise(east * 3, north * 3) + 0.07 * specks)
    land = mix(land, painting.woods, wooded * (0.85 - 0.2 * light))
    land = mix(land, painting.haze, np.interp(away, [2, 3.3, 5.5, 6.4, 9], [0.22, 0.22, 0.14, 0.4, 0.52]))
    mist = smoothstep(0.06, -0.005, UP[rows, None] - 0.013 * np.maximum(away - 3, 0) * 0.8)
    land = mix(land, theme.fog, np.maximum(0.85 * mist, smoothstep(0.01, -0.03, UP[rows, None])))
    image[rows] = mix(
        image[rows], ndimage.gaussian_filter(land, (0.5, 0.5, 0), mode=("nearest", "wrap", "nearest")), cover
    )
    return image
