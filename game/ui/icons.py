"""Little pictures of the items, the tally's symbols and the modes. `size` is about the radius."""

from collections.abc import Callable

import numpy as np

from game.sim.item_kinds import ItemKind
from game.ui.drawing import Drawing, Points, arc
from game.ui.palette import BLUE, GOLD, GREEN, ICE, INK, RED, SNOW, VIOLET, WHITE, Colour, Paint, faded, glossy
from game.ui.parts import star, turned


def _placed(points: list[tuple[float, float]] | Points, x: float, y: float, size: float) -> Points:
    return np.asarray(np.asarray(points, dtype=float) * size + np.array((x, y)))


def _inked(art: Drawing, outline: Points, size: float, paint: Paint) -> None:
    art.stroke(np.vstack([outline, outline[:2]]), size * 0.22, INK)
    art.polygon(outline, paint)


def bauble(art: Drawing, x: float, y: float, size: float, colour: Colour = RED) -> None:
    art.box(x, y + size * 0.8, size * 0.7, size * 0.6, size * 0.15, INK)
    art.disc(x, y - size * 0.1, size * 0.93, INK)
    art.box(x, y + size * 0.8, size * 0.46, size * 0.38, size * 0.08, GOLD)
    art.disc(x, y - size * 0.1, size * 0.8, glossy(colour))
    art.stroke(arc(x, y - size * 0.1, size * 0.58, 110, 160), size * 0.13, faded(WHITE, 0.85))


def gold_star(art: Drawing, x: float, y: float, size: float) -> None:
    star(art, x, y - size * 0.06, size * 1.28, INK)
    star(art, x, y - size * 0.06, size * 1.02, glossy(GOLD))


def ice_patch(art: Drawing, x: float, y: float, size: float) -> None:
    _inked(art, arc(x, y, size, 30, 390)[:-1] * (1, 0.62) + (0, y * 0.38), size, glossy(ICE))
    for start, length in ((-0.55, 0.5), (0.05, 0.3)):
        art.stroke(_placed([(start, -0.22), (start + length, length - 0.22)], x, y, size), size * 0.13, WHITE)


def cane(art: Drawing, x: float, y: float, size: float) -> None:
    hook = np.radians(np.linspace(0, 200, 12))
    stick = np.column_stack([np.full(12, 0.36), np.linspace(-0.95, 0.36, 12)])
    crook = np.column_stack([0.36 * np.cos(hook), 0.48 + 0.36 * np.sin(hook)])
    line = _placed(turned(np.vstack([stick, crook]), -18), x - size * 0.1, y, size)
    art.stroke(line, size * 0.56, INK)
    art.stroke(line, size * 0.36, WHITE)
    for start in range(1, len(line) - 2, 4):
        art.stroke(line[start : start + 3], size * 0.36, RED, round_ends=False)


def gift(art: Drawing, x: float, y: float, size: float) -> None:
    for grow, paint in ((0.24, INK), (0.0, GOLD)):
        for side in (-1, 1):
            art.disc(x + side * size * 0.3, y + size * 0.72, size * (0.25 + grow / 2), paint)
    art.box(x, y - size * 0.2, size * 1.84, size * 1.64, size * 0.25, INK)
    art.box(x, y - size * 0.2, size * 1.6, size * 1.4, size * 0.15, glossy(GREEN))


def bell(art: Drawing, x: float, y: float, size: float) -> None:
    half = [(0.0, 0.92), (0.32, 0.82), (0.56, 0.52), (0.66, -0.1), (0.9, -0.5), (0.9, -0.66)]
    outline = _placed([*half, *((-across, up) for across, up in reversed(half[1:]))], x, y, size)
    art.disc(x, y - size * 0.76, size * 0.3, INK)
    art.disc(x, y - size * 0.76, size * 0.19, GOLD)
    _inked(art, outline, size, SNOW)


def tick(art: Drawing, x: float, y: float, size: float, colour: Colour = GREEN) -> None:
    corners = _placed([(-0.8, 0), (-0.25, -0.6), (0.85, 0.75)], x, y, size)
    for width, paint in ((1.0, INK), (0.5, colour)):
        art.stroke(corners[:2], size * width, paint)
        art.stroke(corners[1:], size * width, paint)


def ghost(art: Drawing, x: float, y: float, size: float) -> None:
    hem = [(-0.75, -0.9), (-0.38, -0.62), (0, -0.9), (0.38, -0.62), (0.75, -0.9)]
    sheet = np.vstack([arc(x, y + size * 0.15, size * 0.75, 0, 180), _placed(hem, x, y, size)])
    art.polygon((sheet - (x, y)) * 1.2 + (x, y), INK)
    art.polygon(sheet, SNOW)
    for side in (-1, 1):
        art.box(x + side * size * 0.28, y + size * 0.18, size * 0.2, size * 0.34, size * 0.1, INK)


def flag(art: Drawing, x: float, y: float, size: float) -> None:
    def cloth(left: float, bottom: float, right: float, top: float) -> Points:
        corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
        return _placed(turned(np.array(corners), 10), x, y, size)

    pole = _placed(turned(np.array([(-0.8, -0.95), (-0.8, 0.9)]), 10), x, y, size)
    art.stroke(pole, size * 0.34, INK)
    art.polygon(cloth(-0.8, -0.36, 0.96, 0.92), INK)
    for column in range(4):
        for row in range(3):
            left, bottom = -0.72 + 0.39 * column, -0.26 + 0.36 * row
            art.polygon(cloth(left, bottom, left + 0.39, bottom + 0.36), BLUE if (column + row) % 2 else WHITE)
    art.stroke(pole, size * 0.15, GOLD)


def hat(art: Drawing, x: float, y: float, size: float, colour: Colour = RED) -> None:
    cone = _placed([(-0.7, -0.5), (0.7, -0.5), (0.42, 0.25), (0.55, 0.75), (-0.22, 0.45)], x, y, size)
    _inked(art, cone, size, glossy(colour))
    for grow, paint in ((0.22, INK), (0.0, WHITE)):
        art.disc(x + size * 0.6, y + size * 0.72, size * (0.22 + grow / 2), paint)
        art.box(x, y - size * 0.6, size * (1.7 + grow), size * (0.42 + grow), size * 0.3, paint)


def burst(art: Drawing, x: float, y: float, size: float, colour: Colour = GOLD) -> None:
    angles = np.radians(np.arange(22) * 360 / 22 + 8)
    reach = np.resize((1.0, 0.68, 0.9, 0.66, 1.06, 0.7), 22)
    spikes = np.column_stack([1.25 * reach * np.cos(angles), reach * np.sin(angles)])
    art.polygon(_placed(spikes, x, y, size * 1.13), INK)
    art.polygon(_placed(spikes, x, y, size), glossy(colour))


def mad_face(art: Drawing, x: float, y: float, size: float) -> None:
    """Spiky, with odd eyes and a grin."""
    angles = np.radians(np.arange(20) * 18)
    spikes = np.column_stack([np.cos(angles), np.sin(angles)]) * np.resize((1.0, 0.76), (1, 20)).T
    art.polygon(_placed(spikes, x, y, size * 1.32), INK)
    art.polygon(_placed(spikes, x, y, size * 1.14), glossy(RED))
    for across, radius, glance in ((-0.3, 0.31, -0.07), (0.34, 0.22, 0.06)):
        art.disc(x + across * size, y + size * 0.2, size * (radius + 0.07), INK)
        art.disc(x + across * size, y + size * 0.2, size * radius, WHITE)
        art.disc(x + (across + glance) * size, y + (0.2 - glance) * size, size * 0.1, INK)
    art.polygon(arc(x, y - size * 0.26, size * 0.44, 180, 360), INK)
    art.box(x, y - size * 0.37, size * 0.56, size * 0.12, size * 0.04, WHITE)


def angry_face(art: Drawing, x: float, y: float, size: float) -> None:
    """Square, with a scowl."""
    art.box(x, y, size * 2.04, size * 2.04, size * 0.5, INK)
    art.box(x, y, size * 1.8, size * 1.8, size * 0.38, glossy(VIOLET))
    for side in (-1, 1):
        eye = np.array([(0.12, 0.12), (0.66, 0.38), (0.62, 0.02), (0.4, -0.1), (0.18, -0.06)]) * (side, 1)
        art.polygon(_placed(eye, x, y, size), WHITE)
        art.disc(x + side * size * 0.34, y + size * 0.1, size * 0.11, INK)
        art.stroke(_placed([(side * 0.1, 0.2), (side * 0.68, 0.48)], x, y, size), size * 0.2, INK)
    art.stroke(arc(x, y - size * 0.9, size * 0.52, 45, 135), size * 0.16, INK)


def item_icon(item: ItemKind) -> Callable[[Drawing, float, float, float], None]:
    match item:
        case "bauble":
            return bauble
        case "star":
            return gold_star
        case "ice":
            return ice_patch
        case "cane":
            return cane


def tally_symbol(art: Drawing, x: float, y: float, worth: int, size: float) -> None:
    """A bauble is 1, a bell 5, a gift 10 and a star 50."""
    {1: bauble, 5: bell, 10: gift, 50: gold_star}[worth](art, x, y, size * (0.72 if worth == 1 else 1))
    if worth > 1:
        art.text(str(worth), x, y - size * {5: 0, 10: 0.2, 50: 0.1}[worth], size * (0.8 if worth == 50 else 1.1), INK)
