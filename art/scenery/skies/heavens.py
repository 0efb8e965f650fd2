"""What is in the open sky: its colours, the sun or moon, clouds, stars and the aurora."""

import numpy as np
from scipy import ndimage

from art.meshkit import Array, rgb
from art.scenery.paint import mix
from art.scenery.skies.canvas import HEIGHT, PIXEL, UP, WIDTH, YAWS, Canvas, X, Y, oval
from game.view.themes import Theme
from game.view.world.noise import Noise, smoothstep


def open_sky(theme: Theme, middle: str) -> Array:
    """The `middle` colour is between the horizon's and the zenith's."""
    stops = np.array([theme.horizon, rgb(middle), theme.zenith])
    column = np.column_stack([np.interp(UP, [0.06, 0.21, 0.42], channel) for channel in stops.T])
    return np.repeat(ndimage.gaussian_filter1d(column, 30, axis=0)[:, None], WIDTH, axis=1).astype(np.float32)


def from_sun(theme: Theme) -> Array:
    return np.asarray(np.angle(np.exp(1j * (YAWS - np.radians(theme.sun_heading)))))


def sun_column(theme: Theme) -> float:
    return -theme.sun_heading / 360 % 1 * WIDTH


def disc(image: Array, theme: Theme, height: float, glow: str) -> Array:
    """The sun, or under an aurora the moon."""
    across, up = from_sun(theme), UP[:, None] - height
    away = np.hypot(across, up)
    image = mix(image, glow, 0.5 * np.exp(-np.hypot(across / 3.2, up) / 0.09) + 0.5 * np.exp(-away / 0.07))
    face = np.clip((0.036 - away) / PIXEL / (1 if theme.aurora else 4), 0, 1)
    image = mix(image, "#FFFDF0", face)
    if theme.aurora:
        seas = smoothstep(0.1, 0.45, Noise(4)(across * 70 + 0 * up, up * 70 + 0 * across))
        image = mix(image, "#C9D6EE", face * seas)
    return image


def wisps(image: Array, seed: int, colour: str, strength: float, slant: float = 0.0) -> Array:
    """Long, thin cloud."""
    noise, x, y = Noise(seed), X / WIDTH + 0 * Y, Y + slant * np.sin(X / WIDTH * 10 * np.pi)
    streaks = sum(noise(x * waves, y * waves / 520 % waves, waves) * 4 / waves**0.6 for waves in (14, 36, 90))
    return mix(image, colour, strength * smoothstep(0.15, 1.1, streaks) * smoothstep(30, 110, Y))


def billow(canvas: Canvas, random: np.random.Generator, half: float, high: float, lit: str, shade: str) -> None:
    """A heap of cloud that stands on the canvas's origin."""
    for tier in (1.0, 0.6, 0.25):
        places = np.linspace(-1, 1, 9) + random.uniform(-0.1, 0.1, 9)
        tops = high * tier * (1 - 0.8 * places**2) * random.uniform(0.7, 1.1, 9)
        radii = half * random.uniform(0.16, 0.3, 9) * (1.1 - 0.5 * np.abs(places))
        puffs = [oval(x, top - 0.5 * r, r, 0.82 * r) for x, top, r in zip(places * half, tops, radii, strict=True)]
        body = np.column_stack([places * half, tops - 0.5 * radii])
        canvas.fill([*puffs, body], lit, shade, soft=0.9)
        canvas.fill(oval(0, -0.08 * half, half, 0.14 * half), shade, soft=0.06 * half, alpha=0.7)


def stars(image: Array) -> Array:
    random = np.random.default_rng(1)
    points = np.zeros((HEIGHT, WIDTH), np.float32)
    points[random.integers(HEIGHT, size=5200), random.integers(WIDTH, size=5200)] = 0.5 + 5 * random.random(5200) ** 7
    return mix(
        image, "#EAF0FF", np.minimum(ndimage.gaussian_filter(points, 0.65), 1) * smoothstep(0.02, 0.2, UP)[:, None]
    )


def aurora(image: Array) -> Array:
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


def clouds(image: Array, seed: int, count: int, lit: str, shade: str) -> Array:
    """Heaps of round puffs on a flat base."""
    random = np.random.default_rng(seed)
    for number in range(count):
        base = random.uniform(0.13, 0.38)
        size = random.uniform(0.035, 0.075) * (0.6 + 2.2 * base)
        middle = int((number + random.uniform(-0.4, 0.4)) * WIDTH / count)
        steps = np.arange(-int(1.6 * size / PIXEL), int(1.6 * size / PIXEL))
        x, y = steps / size * PIXEL, (UP[:, None] - base) / size
        depth = np.full((HEIGHT, len(x)), -1.0)
        for along in np.linspace(-1.1, 1.1, 11) + random.uniform(-0.07, 0.07, 11):
            radius = (0.1 + 0.27 * max(1 - abs(along) / 1.15, 0)) * random.uniform(0.65, 1.2)
            depth = np.maximum(depth, radius - np.hypot((x - along) * 0.8, y - radius * random.uniform(0.2, 0.7)))
        cover = smoothstep(0, 0.022, depth) * smoothstep(-0.07, 0.03, y)
        shaded = np.clip(smoothstep(0.3, -0.05, y) * 0.75 + 0.5 * smoothstep(0.02, 0.3, depth), 0, 1)
        colours = rgb(lit) + (rgb(shade) - rgb(lit)) * shaded[..., None]
        columns = (middle + steps) % WIDTH
        image[:, columns] = mix(image[:, columns], colours, 0.93 * cover)
    return image
