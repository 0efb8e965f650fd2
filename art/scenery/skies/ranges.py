"""The skies that have mountains in them."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from art.meshkit import Array, rgb
from art.scenery.paint import mix
from art.scenery.skies import mountains
from art.scenery.skies.canvas import UP, WIDTH, YAWS, Canvas, line, outline, oval
from art.scenery.skies.heavens import aurora, billow, clouds, disc, from_sun, open_sky, stars, wisps
from game.view.themes import Theme
from game.view.world.noise import Noise, smoothstep


@dataclass(frozen=True)
class Painting:
    seed: int
    peak_lit: str
    peak_shade: str
    rock: str
    woods: str
    haze: str
    tall: float = 1.0
    bare_from: float = 1.35  # the slope at which snow gives way to rock
    low_sun: bool = False  # which needs a gap
    mesas: bool = False


def morning(theme: Theme) -> Array:
    image = clouds(disc(open_sky(theme, "#8CC6F8"), theme, 0.36, "#FFF6D8"), 3, 26, "#FFFFFF", "#C4D6F6")
    return _mountains(image, theme, Painting(3, "#FFF8EE", "#86A4E2", "#6B7BB2", "#4F83A0", "#B5D3F8"))


def sunset(theme: Theme) -> Array:
    image = clouds(disc(open_sky(theme, "#E58A9C"), theme, 0.135, "#FFD98A"), 5, 24, "#FFCBA0", "#A874B0")
    return _mountains(image, theme, Painting(5, "#FFC4A2", "#6F63B4", "#584A94", "#564C8C", "#C590BC", low_sun=True))


def northern(theme: Theme) -> Array:
    image = disc(aurora(stars(open_sky(theme, "#102B55"))), theme, 0.26, "#5F8CC8")
    return _mountains(image, theme, Painting(8, "#8FB0E4", "#1F3170", "#18245A", "#122A50", "#1B3F6E"))


def glacier(theme: Theme) -> Array:
    image = clouds(disc(open_sky(theme, "#8BCBE6"), theme, 0.33, "#FFFFFF"), 13, 34, "#FFFFFF", "#B4D8EE")
    return _mountains(image, theme, Painting(13, "#F8FEFF", "#3C7FBE", "#1B4F8E", "#2C76AE", "#86BFE4"))


def alpine(theme: Theme) -> Array:
    image = wisps(disc(open_sky(theme, "#4C92EE"), theme, 0.42, "#FFFFFF"), 2, "#FFFFFF", 0.6, slant=26)
    painting = Painting(21, "#FFFCF4", "#4E78D0", "#34386A", "#24586C", "#8DB8F4", tall=1.25, bare_from=1.42)
    canvas, random = Canvas(_mountains(image, theme, painting)), np.random.default_rng(4)
    for x in np.arange(0, WIDTH, 256) + random.uniform(-90, 90, 24):
        half = random.uniform(60, 150)
        billow(canvas.at(x, random.uniform(-12, 22)), random, half, 0.26 * half, "#FFFFFF", "#BBD0F4")
    return canvas.image


def dawn(theme: Theme) -> Array:
    image = wisps(disc(open_sky(theme, "#F4A8A0"), theme, 0.125, "#FFF0A8"), 5, "#FFE0B8", 0.75)
    painting = Painting(34, "#FFE4CC", "#A890C4", "#F07E48", "#8A5460", "#E8A090", 1.0, 0.5, low_sun=True, mesas=True)
    return _mountains(image, theme, painting)


def fireworks(theme: Theme) -> Array:
    canvas, random = Canvas(stars(open_sky(theme, "#201E60"))), np.random.default_rng(2)
    for x in np.arange(0, WIDTH, 384) + random.uniform(-80, 80, 16):
        for lean in (random.uniform(-330, -90), random.uniform(90, 330)):
            beam = outline(x - 3, 0, x + 3, 0, x + lean + 32, 480, x + lean - 32, 480)
            canvas.fill(beam, theme.zenith, "#BCD0FF", soft=2.5, alpha=0.3)
    for number, x in enumerate(np.arange(0, WIDTH, 256) + random.uniform(-70, 70, 24)):
        colour = ("#FF5A78", "#FFD060", "#58E0FF", "#8CFF9C", "#E088FF")[number % 5]
        _burst(canvas.at(x, random.uniform(140, 260), random.uniform(0.6, 1.25)), random, colour)
    painting = Painting(17, "#98A4E8", "#2A2C78", "#20205A", "#1A2050", "#2E2E7C", tall=0.68)
    return _mountains(canvas.image, theme, painting)


def _burst(canvas: Canvas, random: np.random.Generator, colour: str) -> None:
    canvas.glow(0, 0, 130, colour, 0.45)
    flown = np.linspace(0.3, 1, 7)
    for reach, count, paint in ((66, 26, colour), (36, 14, "#FFF4D8")):
        angles = (np.arange(count) + random.uniform(-0.2, 0.2, count)) * 2 * np.pi / count
        rays = reach * random.uniform(0.8, 1.05, (count, 1)) * np.exp(1j * angles)[:, None] * flown - 9j * flown**3
        canvas.fill([line(np.column_stack([ray.real, ray.imag]), 2.6 * flown**2) for ray in rays], paint, alpha=0.9)
        canvas.fill([oval(tip.real, tip.imag, 1.9) for tip in rays[:, -1]], "#FFFFFF")


def _mountains(image: Array, theme: Theme, painting: Painting) -> Array:
    heights = mountains.raise_mountains(painting.seed, np.radians(theme.sun_heading) if painting.low_sun else None)
    heights = mountains.terraced(heights) if painting.mesas else heights * painting.tall
    rows = 0.3 * max(painting.tall, 1) > UP
    away, cover = mountains.view_of(heights, YAWS, UP[rows])
    east, north = -np.sin(YAWS) * away, np.cos(YAWS) * away
    altitude = mountains.look_up(heights, east, north)
    steepness = mountains.look_up(np.hypot(*np.gradient(heights, mountains.STEP)), east, north)

    # Wherever the viewer looks, the light comes across the peaks from the sun's side. Head on, they would look flat.
    wanted = YAWS - 1.55 * np.tanh(6 * from_sun(theme))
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
    bare = smoothstep(painting.bare_from, painting.bare_from + 0.25, steepness + 0.16 * noise(east * 16, north * 16))
    if painting.mesas:
        beds = noise(altitude * 46 + 0.5 * noise(east * 2, north * 2), 0 * altitude)
        rock = mix(mix(np.asarray(rgb("#7A3C5C")), painting.rock, light), "#F8C08C", 0.3 * beds * (0.4 + light))
        land = mix(land, rock, bare)
    else:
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
