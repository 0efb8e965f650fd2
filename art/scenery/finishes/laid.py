"""Floors, streets and roofs."""

from functools import partial

import numpy as np

from art.meshkit import Array
from art.scenery.finishes.weave import (
    Cells,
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
    shards,
    star,
    strewn,
    toned,
)
from art.scenery.paint import mix
from game.view.world.noise import smoothstep


def _figure(cells: Cells) -> Array:
    """The grain of wood that lies along X."""
    rings = np.sin(4.5 * grain(1, 60, 9) + cells.number * 2.3)
    return np.asarray(0.035 * rings + 0.025 * grain(2, 26, 0.9))


def boards() -> Array:
    planks = courses(1, 9, stagger=4 / 9)
    image = toned(picked(planks, "#E0A662 #D49552 #E8B474 #C98848", 3), _figure(planks))
    ends = (0.5 - np.abs((U + np.floor(V * 9) * 4 / 9) % 1 - 0.5)) - 0.022
    nails = inside(0.0052 - np.hypot(ends, (np.abs(V * 9 % 1 - 0.5) - 0.22) / 9))
    return jointed(mix(image, "#6A4630", nails), planks, "#74441F", 1.2, 4)


def parquet() -> Array:
    """Herringbone: each block is four squares long."""
    x, y = U * 16, V * 16
    column, row = np.floor(x), np.floor(y)
    step = (column - row) % 8
    lying = step < 4
    length, width = np.where(lying, step + x % 1, 7 - step + y % 1), np.where(lying, y % 1, x % 1)
    number = np.where(lying, (column - step) % 16 + 16 * row, 300 + column + 16 * ((row - 7 + step) % 16))
    blocks = Cells(number, np.minimum(2 - np.abs(length - 2), 0.5 - np.abs(width - 0.5)) / 16)
    figure = np.where(lying, _figure(blocks), _figure(blocks).T - 0.07)
    return jointed(toned(picked(blocks, "#EDC184 #E4B070 #F2CD96"), figure), blocks, "#A87440", 0.7, 2.5)


def flags() -> Array:
    stones = courses(4, 6, corner=0.016, wobble=0.0012)
    image = picked(stones, "#B8A69C #A89A9C #C4B09C #9E9298 #BCA08C", 2)
    image = mix(image, "#70646C", 0.3 * inside(0.0008 - shards(2, 3, 0.003).inside) * (stones.number % 3 == 0))
    return jointed(toned(image, 0.025 * grain(1, 9) + 0.015 * grain(2, 1.5)), stones, "#665A60", 1.8, 7)


def cobbles() -> Array:
    stones = courses(8, 10, corner=0.036, wobble=0.0035)
    image = picked(stones, "#BCB4C4 #CCBCB8 #ACA8C0 #D8C8BC #BCA8AC #C4C0D0")
    image = jointed(toned(image, 0.02 * grain(1, 3)), stones, "#7C7490", 1.6, 15)
    return mix(image, "#E4E6F4", 0.85 * smoothstep(0.0, 0.6, grain(3, 22) - 0.25 - stones.inside * 220))


def _roof(colours: str, gloom: str, corner: float) -> Array:
    """Rows of round-ended tiles, each lying over the one to its right."""
    rows, each = 8, 7
    row, down = np.floor(V * rows), V * rows % 1

    def outline(row: Array, down: Array) -> Cells:
        shifted = U * each + row / 2
        x, y = (0.5 - np.abs(shifted % 1 - 0.5)) / each, (1 - down) / rows
        edge = corner - np.hypot(np.maximum(corner - x, 0), np.maximum(corner - y, 0))
        return Cells(np.floor(shifted) % each + row % rows * 31, edge)

    upper, lower, above = outline(row, down), outline(row + 1, down - 1), outline(row - 1, down + 1)
    on_top = upper.inside > 0
    tiles = Cells(np.where(on_top, upper.number, lower.number), np.where(on_top, upper.inside, lower.inside))
    image = jointed(toned(picked(tiles, colours), 0.02 * grain(1, 3, 9)), tiles, gloom, 0.8, 7)
    return mix(image, gloom, 0.75 * smoothstep(-0.026, 0.0, np.where(on_top, above.inside, upper.inside)))


def steel() -> Array:
    plates = courses(2, 4, corner=0.008)
    x, y = lattice(16, 16)
    slant = np.where((np.floor(U * 16) + np.floor(V * 16)) % 2, 1, -1)
    treads = smoothstep(1.0, 0.5, np.hypot((x + slant * y) / 1.0, (x - slant * y) / 0.32)) * (plates.inside > 0.03)
    image = toned(picked(plates, "#8CA4B8 #7C98B0 #98B0C0"), 0.02 * grain(1, 40, 1) + 0.1 * treads)
    return jointed(embossed(image, 1.6 * treads), plates, "#3C4A60", 1.6, 5)


def parade() -> Array:
    squares = Cells(np.floor(U * 4) + np.floor(V * 4.8), courses(4, 1, 0).inside)
    squares = squares._replace(inside=np.minimum(squares.inside, (0.5 - np.abs(V * 4.8 % 1 - 0.5)) / 4.8))
    image = mix(picked(squares, "#F6F0E2"), "#A4BCE8", squares.number % 2)
    image = jointed(toned(image, 0.014 * grain(1, 10)), squares, "#98A4C8", 0.6, 3)
    image = mix(mix(image, "#EEC04E", band(1, 0.168)), "#C8303C", band(0.92, 0.06))
    image = mix(image, "#F6D470", star(lattice(4, 1)[0], (V - 0.92) * 6.5, 0.34, 5, 0.5))
    return mix(image, "#FFFFFF", 0.5 * strewn(2, 60, 2, 2.0))


PAINTERS = {"boards": boards, "parquet": parquet, "flags": flags, "cobbles": cobbles, "steel": steel, "parade": parade}
PAINTERS |= {
    "tiles": partial(_roof, "#E07A52 #D46A48 #EA8C5E #C85E46", "#6A2A2C", 0.06),
    "slates": partial(_roof, "#7C8CB0 #6C7CA4 #8C98B8 #74789E", "#2C3050", 0.018),
}
