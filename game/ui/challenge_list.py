"""A track's challenges as a list, with ticks."""

from collections.abc import Collection, Sequence

import numpy as np

from game.career.challenges import Challenge
from game.text import tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, glossy

_LARGEST, _SMALLEST_ALONE = 21.0, 16.0  # a sentence that would be smaller on one line takes two
_TIP_SHARE, _PITCH = 0.8, 1.12


def challenge_list(
    art: Drawing,
    box: tuple[float, float, float, float],
    challenges: Sequence[Challenge],
    done: Collection[str],
    *,
    new: Collection[str] = (),
) -> None:
    """`box` is a middle, a width and a height, from 340 by 105. A row that has room for it has its tip.

    `done` and `new` hold ids, and the new stand out.
    """
    x, y, width, height = box
    row = height / max(len(challenges), 1)
    radius = min(row * 0.3, 13)
    left, room = x - width / 2 + 2 * radius + 10, width - 2 * radius - 10
    for index, challenge in enumerate(challenges):
        middle, ticked = y + height / 2 - row * (index + 0.5), challenge.id in done or challenge.id in new
        tick_box(art, x - width / 2 + radius, middle, radius, ticked)
        note = tr("New!") if challenge.id in new else "" if ticked else challenge.tip()
        colour = GOLD if challenge.id in new else CREAM
        lines, size = _fitted(challenge.words(), room, row)
        small = size * _TIP_SHARE
        noted = bool(note) and (len(lines) * size + small) * _PITCH <= row and font.text_width(note, small) <= room
        top = middle + ((len(lines) - 1) * size + noted * (size + small) / 2) * _PITCH / 2
        art.lines(lines, left, top, size, colour, "left", pitch=size * _PITCH)
        if noted:
            art.text(note, left, top - ((len(lines) - 0.5) * size + small / 2) * _PITCH, small, ICE, "left")


def tick_box(art: Drawing, x: float, y: float, radius: float, ticked: bool) -> None:
    art.disc(x, y, radius, glossy(GOLD) if ticked else BLUE)
    if ticked:
        for end in ((-0.52, 0.0), (0.52, 0.44)):
            art.stroke(np.array([(-0.16, -0.4), end]) * radius + (x, y), radius * 0.3, INK)
    else:
        art.disc(x, y, radius * 0.78, INK)


def _fitted(words: str, width: float, height: float) -> tuple[list[str], float]:
    largest = min(_LARGEST, height / (1 + _TIP_SHARE) / _PITCH - 0.01)
    alone = min(largest, width / font.text_width(words, 1) - 0.01)
    if alone >= min(_SMALLEST_ALONE, largest):
        return [words], alone
    size = min(_SMALLEST_ALONE + 1, height / 2.1 / _PITCH, 1.8 * alone)
    return font.wrapped(words, size, width, 2), size
