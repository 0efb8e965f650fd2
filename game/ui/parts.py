"""The family of shapes that every screen is made of: panels, pills, key caps and badges."""

import math
from collections.abc import Sequence

import numpy as np

from game.ui import font, palette
from game.ui.drawing import Drawing, Points, arc
from game.ui.palette import BLUE, CANDY, DARK_RED, GOLD, GREEN, ICE, INK, MEDALS, PANEL, SILVER, SNOW, WHITE, Colour

RIM = 4
KEY_SIZE = 34
HINT_GAP = 26
_ARROWS, _STICK, _DPAD = "→↑←↓", "▶▲◀▼", "⇨⇧⇦⇩"  # each a quarter turn on from the one before
_FACE_BUTTONS = {"Ⓐ": ("A", GREEN), "Ⓑ": ("B", CANDY.top), "Ⓧ": ("X", ICE), "Ⓨ": ("Y", GOLD)}

KeyHint = tuple[Sequence[str], str]  # the labels of some keys, and what they do


def panel(art: Drawing, x: float, y: float, width: float, height: float, title: str = "") -> None:
    """A night-blue board with snow lying on it, and its title on a ribbon."""
    art.backing(x, y - 3, width + 2 * RIM, height + 2 * RIM + 6, 28, INK)
    art.box(x, y, width, height, 24, PANEL)
    snow_cap(art, x, y + height / 2, width + 14)
    if title:
        ribbon(art, x, y + height / 2 + 4, font.shortened(title, 38, width - 150))


def snow_cap(art: Drawing, x: float, y: float, width: float) -> None:
    share = (1 - np.cos(np.linspace(0, math.pi, int(width / 5)))) / 2
    across = (share - 0.5) * width
    from_end = np.minimum(share, 1 - share) * width
    fullness = np.sqrt(1 - (1 - np.minimum(from_end / 22, 0.999)) ** 2)
    droop = 16 * (1 - np.minimum(from_end / 40, 1)) ** 2
    above = 11 + 2.5 * np.sin(across / 47)
    below = 9 + 4 * np.sin(across / 19 + 1) + 9 * np.maximum(np.sin(across / 13) * np.sin(across / 53 + 2), 0) ** 2
    top = np.column_stack([x + across, y - droop + above * fullness + 0.3])
    bottom = np.column_stack([x + across, y - droop - below * fullness])
    wider = np.column_stack([(share - 0.5) * 7, np.zeros_like(share)])
    art.band(top + wider + (0, 3.5), bottom + wider - (0, 4.5), INK)
    art.band(top, bottom, SNOW)


def ribbon(art: Drawing, x: float, y: float, title: str) -> None:
    width = font.text_width(title, 38) + 64
    for side in (-1, 1):
        end = x + side * width / 2
        tail = np.array([(-30, 20), (40, 20), (24, -4), (40, -28), (-30, -28)]) * (side, 1) + (end, y - 6)
        middle = tail.mean(axis=0)
        art.polygon(middle + (tail - middle) * 1.16, INK)
        art.polygon(tail, DARK_RED)
    pill(art, x, y, width, 58, CANDY, radius=16)
    art.text(title, x, y, 38, outline=True)


def pill(
    art: Drawing, x: float, y: float, width: float, height: float, paint: palette.Gradient, radius: float = 20
) -> None:
    """A raised, glossy slab: buttons and ribbons."""
    art.box(x, y - 2, width + 2 * RIM, height + 2 * RIM + 4, radius + RIM, INK)
    art.box(x, y - 2, width, height + 4, radius, palette.mix(paint.bottom, INK, 0.4))
    art.box(x, y + 1, width, height - 2, radius, paint)
    shine = palette.Gradient(palette.faded(WHITE, 0.26), palette.faded(WHITE, 0.02))
    art.box(x, y + height * 0.27, width - 18, height * 0.3, radius, shine)


def plate(art: Drawing, x: float, y: float, width: float, height: float, paint: palette.Paint = PANEL) -> None:
    """A small flat panel, for the HUD and for hints."""
    art.backing(x, y, width + 6, height + 6, 19, INK)
    art.box(x, y, width, height, 16, paint)


def well(art: Drawing, x: float, y: float, width: float, height: float) -> None:
    """A sunken area within a panel."""
    art.box(x, y, width, height, 14, palette.faded(INK, 0.55))


def turned(points: Points, degrees: float) -> Points:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.asarray(points @ np.array([(cos, sin), (-sin, cos)]))


def chevron(art: Drawing, x: float, y: float, size: float, degrees: float, colour: Colour, weight: float = 0.6) -> None:
    """Points right at 0 degrees."""
    for side in (-1, 1):
        art.stroke(turned(np.array([(-0.45, side * 0.9), (0.45, 0)]), degrees) * size + (x, y), size * weight, colour)


def star(art: Drawing, x: float, y: float, radius: float, paint: palette.Paint) -> None:
    angles = np.radians(90 + 36 * np.arange(10))
    reach = radius * np.tile((1, 0.52), 5)
    art.polygon(np.column_stack([x + reach * np.cos(angles), y + reach * np.sin(angles)]), paint)


def medal(art: Drawing, x: float, y: float, radius: float, colour: Colour, label: str) -> None:
    """A bauble with a number or letter on it."""
    art.box(x, y + radius, radius * 0.6, radius * 0.55, 2, palette.mix(colour, INK, 0.25))
    art.disc(x, y, radius, palette.Gradient(palette.glossy(colour).top, palette.mix(colour, INK, 0.12)))
    art.stroke(arc(x, y, radius * 0.76, 110, 155), radius * 0.14, palette.faded(WHITE, 0.8))
    art.text(label, x, y, radius * 1.25, INK)


def key_width(label: str) -> float:
    return KEY_SIZE if len(label) == 1 else font.text_width(label, 18) + 20


def key_cap(art: Drawing, x: float, y: float, label: str) -> None:
    if label in _FACE_BUTTONS or label in tuple(_STICK + _DPAD):
        _pad_button(art, x, y, label)
        return
    width = key_width(label)
    art.box(x, y - 2, width + 4, KEY_SIZE + 6, 11, INK)
    art.box(x, y - 2, width, KEY_SIZE + 2, 9, palette.mix(SILVER, BLUE, 0.45))
    art.box(x, y + 1, width, KEY_SIZE - 4, 9, SNOW)
    if label in tuple(_ARROWS):
        chevron(art, x, y + 1, 7.5, 90 * _ARROWS.index(label), INK)
    else:
        art.text(label, x, y + 1, 21 if len(label) == 1 else 18, INK)


def _pad_button(art: Drawing, x: float, y: float, label: str) -> None:
    art.disc(x, y - 1, KEY_SIZE / 2 + 3, INK)
    if label in _FACE_BUTTONS:
        letter, colour = _FACE_BUTTONS[label]
        art.disc(x, y - 1, KEY_SIZE / 2, palette.glossy(colour))
        art.text(letter, x, y - 1, 21, INK)
    elif label in _STICK:
        art.disc(x, y - 1, KEY_SIZE / 2, SNOW)
        chevron(art, x, y - 1, 7.5, 90 * _STICK.index(label), INK)
    else:
        for arm, name in sorted(enumerate(_DPAD), key=lambda pair: pair[1] == label):
            points = turned(np.array([(3, 0), (7, -5), (16, -5), (16, 5), (7, 5)]), 90 * arm)
            art.polygon(points + np.array((x, y - 1)), WHITE if name == label else BLUE)


def keys_width(labels: Sequence[str]) -> float:
    return sum(key_width(label) + 6 for label in labels) - 6


def key_caps(art: Drawing, left: float, y: float, labels: Sequence[str]) -> None:
    for label in labels:
        key_cap(art, left + key_width(label) / 2, y, label)
        left += key_width(label) + 6


def hints_width(hints: Sequence[KeyHint]) -> float:
    widths = (keys_width(labels) + 10 + font.text_width(meaning, 21) + HINT_GAP for labels, meaning in hints)
    return sum(widths) - HINT_GAP


def hint_row(art: Drawing, x: float, y: float, hints: Sequence[KeyHint]) -> None:
    """Keys and their meanings in one line, centred on `x`."""
    left = x - hints_width(hints) / 2
    for labels, meaning in hints:
        key_caps(art, left, y, labels)
        left += keys_width(labels) + 10
        left += art.text(meaning, left, y, 21, align="left") + HINT_GAP


def table_row(art: Drawing, y: float, width: float, players_own: bool) -> None:
    if players_own:
        art.box(0, y, width + 6, 54, 17, WHITE)
        art.box(0, y, width, 48, 14, CANDY)
    else:
        well(art, 0, y, width, 48)


def place_badge(art: Drawing, x: float, y: float, place: int) -> None:
    if place <= len(MEDALS):
        art.disc(x, y - 1, 19, INK)
        medal(art, x, y - 1, 17, MEDALS[place - 1], str(place))
    else:
        art.text(str(place), x, y, 25)
