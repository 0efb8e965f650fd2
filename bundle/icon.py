"""Draws the icon: an elf's hat, blown back by speed, over a snow slope."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from game.ui import palette
from game.ui.palette import Colour

SIZES = (512, 256, 128, 48, 32, 16)
_CANVAS = 2048  # drawn large and scaled down, for smooth edges
_UNIT = _CANVAS / 100

Point = tuple[float, float]


def _rgba(colour: Colour) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)


def _curve(start: Point, pull: Point, end: Point) -> list[Point]:
    share = np.linspace(0, 1, 160)[:, None]
    return [(x, y) for x, y in (1 - share) ** 2 * start + 2 * share * (1 - share) * pull + share**2 * end]


def _fill(pen: ImageDraw.ImageDraw, outline: list[Point], colour: Colour) -> None:
    pen.polygon([(x * _UNIT, y * _UNIT) for x, y in outline], _rgba(colour))


def _stroke(pen: ImageDraw.ImageDraw, line: list[Point], width: float, colour: Colour) -> None:
    for x, y in line:
        pen.circle((x * _UNIT, y * _UNIT), width * _UNIT / 2, _rgba(colour))


def draw_icon() -> Image.Image:
    night, dawn = (Image.new("RGBA", (_CANVAS, _CANVAS), _rgba(colour)) for colour in (palette.NIGHT, palette.BLUE))
    image = Image.composite(dawn, night, Image.linear_gradient("L").resize(night.size))
    pen = ImageDraw.Draw(image)
    for drop, colour in ((0, palette.ICE), (4, palette.WHITE)):
        _fill(pen, [*_curve((0, 88 + drop), (60, 90 + drop), (100, 72 + drop)), (100, 100), (0, 100)], colour)
    for left, right, y in ((13, 25, 57), (9, 22, 66), (15, 23, 75)):
        _stroke(pen, _curve((left, y + 1), ((left + right) / 2, y + 0.5), (right, y)), 3.6, palette.ICE)

    front, back = _curve((83, 60), (70, -2), (22, 33)), _curve((24, 37), (44, 34), (38, 66))
    brim, bobble = _curve((37, 70), (60, 62), (83, 64)), [(21.0, 36.0)]
    for line, width in ((front, 5), (back, 5), (brim, 20), (bobble, 22)):
        _stroke(pen, line, width, palette.INK)
    _fill(pen, front + back, palette.RED)
    _fill(pen, back + _curve((46, 64), (52, 26), (24, 35)), palette.mix(palette.RED, palette.DARK_RED, 0.6))
    _stroke(pen, _curve((74, 46), (69, 29), (58, 26)), 3.4, palette.mix(palette.RED, palette.WHITE, 0.55))
    for line, width in ((brim, 15), (bobble, 17)):
        _stroke(pen, line, width, palette.ICE)
        _stroke(pen, [(x, y - 1.3) for x, y in line], width - 2.6, palette.WHITE)

    tile = Image.new("L", image.size)
    ImageDraw.Draw(tile).rounded_rectangle((4 * _UNIT, 4 * _UNIT, 96 * _UNIT, 96 * _UNIT), 21 * _UNIT, 255)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), tile))
    return image


def write_icons(folder: Path) -> list[Path]:
    """One file for each size, the largest first."""
    image = draw_icon()
    paths = [folder / f"icon-{size}.png" for size in SIZES]
    for size, path in zip(SIZES, paths, strict=True):
        image.resize((size, size), Image.Resampling.LANCZOS).save(path)
    return paths
