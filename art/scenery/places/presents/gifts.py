"""Presents as big as houses, each in a paper of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Finish, Mesh, join, lathe, oval, rgb, rounded_box, sweep
from art.models.style import star_outline
from art.scenery.kit import Makers, Model, oblong, panel
from art.scenery.places.presents.ribbons import CRIMSON, GILT, SILK, rosette

PAPER = Finish("paper", gloss=0.45, glow=0.35)
WHITE = "#FFF8EE"
_SUNK = 4.0
_LID = 0.16  # of the width

Print = Callable[[float, float], Mesh]  # a pattern for a wall so wide and so high, which stands on the origin


def _motif(outline: ArrayLike) -> Mesh:
    rim = np.asarray(outline, dtype=float)
    return panel(np.vstack([(0, 0), rim, rim[0]]))


def _scattered(motif: Mesh, width: float, height: float) -> Mesh:
    rows = np.arange(height - 0.33 * width, 0.12 * height, -0.24 * width)
    return join(
        motif.scaled(width).turned(y=37 * row + 20 * side).moved(side * width * (0.21 + 0.17 * (row % 2)), 0, z)
        for row, z in enumerate(rows)
        for side in (-1, 1)
    )


def _stripes(width: float, height: float) -> Mesh:
    half, step = 0.47 * width, 0.3 * width
    rises = np.arange(height - 0.85 * width, -0.3 * width, -step)
    corners = np.array([(-half, 0), (half, 2 * step), (half, 2.45 * step), (-half, 0.45 * step)])
    return join(panel(corners).moved(z=z) for z in rises)


def _harlequin(width: float, height: float) -> Mesh:
    diamond = panel(np.array([(0, -0.17), (0.115, 0), (0, 0.17), (-0.115, 0)]) * width)
    rows = np.arange(height - 0.33 * width, 0, -0.34 * width)
    return join(diamond.moved(x * width, 0, z) for z in rows for x in (-0.345, -0.115, 0.115, 0.345))


STARS = partial(_scattered, _motif(star_outline(0.1)[::-1]))
SPOTS = partial(_scattered, panel(oval(9, 0.08, 0.08)))
TREES = partial(_scattered, panel([(-0.08, -0.07), (0.08, -0.07), (0, 0.11)]))


@dataclass(frozen=True)
class Gift:
    width: float
    height: float
    paper: str
    ink: str
    pattern: Print
    ribbon: str

    def box(self, near: bool) -> Mesh:
        width, height, lid = self.width, self.height, _LID * self.width
        half = width / 2
        if near:
            body = rounded_box((width, width, height + _SUNK), 0.02 * width).moved(z=(height - _SUNK) / 2 - 0.1)
            top = rounded_box((1.07 * width, 1.07 * width, lid), 0.025 * width).moved(z=height - lid / 2)
        else:
            body = lathe([(half * 2**0.5, -_SUNK), (half * 2**0.5, height - lid)], 4, caps=False).flat()
            top = lathe([(1.51 * half, height - lid), (1.51 * half, height), (0, height)], 4, caps=False).flat()
        body = body.painted(self.paper, PAPER).blended(rgb(self.paper) * 0.55, lambda x, y, z: 0.8 - z / height)
        top = top.painted(rgb(self.paper) * 0.8 + 0.2, PAPER)
        strap = oblong(0.17 * width, height - lid + _SUNK).moved(0, half + 0.16, (height - lid - _SUNK) / 2)
        strap += oblong(0.17 * width, lid + 0.08).moved(0, 1.07 * half + 0.08, height - lid / 2 + 0.04)
        strap += oblong(0.17 * width, 1.07 * half + 0.08).turned(x=90).moved(0, 0.535 * half + 0.04, height + 0.08)
        wall = self.pattern(width, height).moved(y=half + 0.08).painted(self.ink, PAPER)
        wall += strap.painted(self.ribbon, SILK)
        return body + top + join(wall.turned(z=turn) for turn in (0, 90, 180, 270))

    def tied(self, near: bool) -> Mesh:
        return self.box(near) + rosette(0.47 * self.width, self.ribbon, 9 if near else 6).moved(z=self.height + 0.3)


def _wrapped(gift: Gift) -> Model:
    return {"gift": gift.tied(near=True), "far": gift.tied(near=False)}


def _stack() -> Model:
    low, middle = Gift(13, 9, "#F0508C", WHITE, _harlequin, WHITE), Gift(9.5, 6.5, "#19B5C9", WHITE, SPOTS, GILT)
    top = Gift(6.4, 5.5, "#FFB81F", CRIMSON, TREES, CRIMSON)

    def pile(near: bool) -> Mesh:
        return low.box(near) + middle.box(near).turned(z=24).moved(z=9) + top.tied(near).turned(z=-12).moved(z=15.5)

    return {"gifts": pile(True), "far": pile(False)}


def _hatbox() -> Model:
    def box(sides: int, steps: int) -> Mesh:
        wall = lathe([(6.4, -_SUNK), (6.4, 10.5)], sides, caps=False).painted("#8E4FE0", PAPER)
        wall.colours[np.arange(len(wall)) // 2 % 2 == 0] = rgb("#F1DDFF")
        lid = lathe([(6.4, 10), (6.9, 10), (6.9, 11.7), (6.5, 12), (0, 12.1)], sides, caps=False).smoothed(40)
        sash = lathe([(7.0, 10.45), (7.0, 11.25)], sides, caps=False).painted(GILT, SILK)
        return wall + lid.painted("#7B3FD4", PAPER) + sash + rosette(6.0, GILT, steps).moved(z=12.3)

    return {"gift": box(28, 9), "far": box(20, 6)}


def _on_balloons() -> Model:
    colours = "#FF4F7B", "#FFD23F", "#35C9E8", "#8E6BFF", "#3FD98A"
    places = (0, 0, 6.6), (1.3, 0.3, 5.5), (-1.3, 0.2, 5.7), (0.2, -1.2, 5.4), (-0.1, 1.2, 4.9)
    shape = [(0.1, -1.25), (0.06, -1.1), (0.62, -0.6), (0.92, 0.1), (0.7, 0.72), (0, 1.02)]
    balloons = join(
        lathe(shape, 9, caps=False).moved(*place).painted(colour, Finish("rubber", 0.8, 0.3))
        for place, colour in zip(places, colours, strict=True)
    )
    strings = join(sweep([(0, 0, 1.6), (x, y, z - 1.2)], 0.03, 3, ends="open") for x, y, z in places)
    parcel = Gift(10, 9, "#1FAE6B", WHITE, _stripes, CRIMSON).tied(near=False).moved(z=_SUNK).scaled(0.16, 0.16, 0.12)
    return {"far": balloons + strings + parcel}


MODELS: Makers = {
    "gift-starry": partial(_wrapped, Gift(12, 13, "#2646C8", GILT, STARS, GILT)),
    "gift-striped": partial(_wrapped, Gift(9, 17, "#14A56A", WHITE, _stripes, CRIMSON)),
    "gift-spotted": partial(_wrapped, Gift(11, 11, "#16B4D4", WHITE, SPOTS, "#FF5C9E")),
    "gift-golden": partial(_wrapped, Gift(10, 14.5, "#FFB524", "#FFE9A8", _harlequin, "#7B3FD4")),
    "gift-hatbox": _hatbox,
    "gift-stack": _stack,
    "gift-balloons": _on_balloons,
}
