"""Sweets, paper and cloth."""

from functools import partial

import numpy as np

from art.meshkit import Array
from art.scenery.finishes.weave import (
    U,
    V,
    band,
    courses,
    embossed,
    grain,
    inside,
    jointed,
    lattice,
    picked,
    plain,
    rosette,
    star,
    strewn,
    toned,
)
from art.scenery.paint import mix
from game.view.world.noise import smoothstep


def icing() -> Array:
    swirls = np.sin(2.6 * grain(1, 36))
    image = embossed(mix(plain("#FFB0D0"), "#FFCCE0", 0.5 + 0.5 * swirls), 3.5 * swirls)
    for seed, colour in enumerate(("#FFFFFF", "#58D0F0", "#FFE060", "#7CE0A0", "#F0508C", "#B088F0")):
        sprinkles = strewn(seed, 20, 14, 5.5)
        image = mix(toned(image, -0.18 * np.roll(sprinkles, (2, -2), (0, 1))), colour, sprinkles)
    return image


def biscuit() -> Array:
    cells = courses(2, 4, corner=0.03)
    along = U * 2 + np.floor(V * 4) / 2
    crimped = cells._replace(inside=cells.inside + 0.0022 * (np.cos(along * 24 * np.pi) + np.cos(V * 48 * np.pi)))
    image = toned(picked(cells, "#F0C078 #EAB468 #F4CA88"), 0.018 * grain(1, 1.5) + 0.015 * grain(2, 12))
    image = mix(image, "#C8803C", 0.75 * smoothstep(0.045, 0.0, crimped.inside))
    holes = smoothstep(0.011, 0.005, np.hypot((along * 6 % 1 - 0.5) / 12, (V * 16 % 1 - 0.5) / 16))
    holes = holes * (cells.inside > 0.06)
    return jointed(embossed(mix(image, "#A86430", 0.8 * holes), -2 * holes), crimped, "#7A4226", 3.2, 9)


def chocolate() -> Array:
    cells = courses(4, 5, stagger=0, corner=0.008)
    rise = np.clip(cells.inside / 0.03, 0.15, 1) - 0.25 * smoothstep(0.048, 0.056, cells.inside)
    image = toned(plain("#8A5234"), 0.015 * grain(1, 20) + 0.3 * (rise - 0.8))
    return embossed(image, 11 * rise)


def wrapping() -> Array:
    image = mix(plain("#2FA890"), "#48BCA0", smoothstep(-0.03, 0.03, np.sin((U + V) * 8 * np.pi)))
    image = mix(image, "#FFD866", star(*lattice(3, 3), 0.5, 5, 0.5))
    x, y = lattice(3, 3, 0.5)
    image = mix(image, "#FFF8EC", star(x, y, 0.36, 8, 0.35))
    return mix(image, "#FFF8EC", 0.8 * rosette(*lattice(6, 6), 0.1, 1, 0) * (np.hypot(x, y) > 0.5))


def _pile(image: Array) -> Array:
    return toned(image, 0.035 * grain(1, 0.9) + 0.02 * grain(2, 5))


def _medallion(image: Array, x: Array, y: Array, size: float, colours: str) -> Array:
    for colour, radius, depth in zip(
        colours.split(), (1, 0.92, 0.62, 0.42, 0.17), (0.22, 0.24, 0.5, 0.3, 0), strict=True
    ):
        image = mix(image, colour, rosette(x, y, size * radius, 8, depth))
    return image


def carpet() -> Array:
    x, y = lattice(2, 2)
    diamond = np.abs(x) + np.abs(y) + 0.025 * np.cos((np.abs(x) - np.abs(y)) * 8 * np.pi)
    image = mix(plain("#BC3440"), "#9C283C", smoothstep(0.99, 1.01, diamond))
    image = mix(image, "#D89A54", smoothstep(0.035, 0.02, np.abs(diamond - 1)))
    image = mix(image, "#C8584C", rosette(*lattice(12, 12), 0.42, 4, 0.7) * (np.abs(diamond - 1) > 0.13))
    image = _medallion(image, x, y, 0.48, "#E0AE68 #27485E #E8D2A8 #B83440 #E0AE68")
    return _pile(_medallion(image, *lattice(2, 2, 0.5), 0.36, "#D89A54 #2A6654 #D89A54 #8A2236 #E8D2A8"))


def runner() -> Array:
    x, y = lattice(2, 1)[0], V * 3.4
    image = mix(plain("#2C7A68"), "#48967C", rosette(*lattice(8, 7), 0.5, 4, 0.7))
    image = _medallion(image, x, y, 0.85, "#EAD6A8 #24486C #E8B860 #B83440 #EAD6A8")
    image = _medallion(image, lattice(2, 1, 0.5)[0], y - 1.5, 0.5, "#E8B860 #B83440 #EAD6A8 #24486C #E8B860")
    image = mix(mix(image, "#E8B860", band(0.85, 0.15)), "#24486C", band(0.84, 0.115))
    zigzag = np.abs(V - 0.78 - 0.12 * np.abs(lattice(6, 1)[0]))
    return _pile(mix(mix(image, "#EAD6A8", inside(0.02 - zigzag)), "#F4ECD8", band(1, 0.025)))


def _ribbon(dark: str, light: str, hem: str, thread: str) -> Array:
    shine = (0.5 + 0.33 * np.sin(U * 4 * np.pi + 1.4 * V**2) + 0.17 * np.sin(U * 10 * np.pi - 1.5 * V**2)) ** 1.8
    image = toned(mix(plain(dark), light, shine), 0.02 * grain(1, 90, 0.8))
    edging = band(0.93, 0.075) + band(0.8, 0.011)
    image = mix(image, hem, edging)
    image = mix(image, thread, edging * (0.6 * shine + 0.2 * (1 + np.sin((U * 40 + V * 12) * 2 * np.pi))))
    return embossed(image, 1.5 * edging)


PAINTERS = {"icing": icing, "biscuit": biscuit, "chocolate": chocolate, "wrapping": wrapping}
PAINTERS |= {
    "carpet": carpet,
    "runner": runner,
    "ribbon": partial(_ribbon, "#740828", "#CC2650", "#E0A030", "#FFEEA0"),
    "gold-ribbon": partial(_ribbon, "#D8962C", "#FFDE7C", "#A81434", "#E84860"),
}
