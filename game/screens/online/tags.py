"""A person's name and marks in the lobby: on a sign under their elf, or as one line of a crowd."""

import numpy as np

from game.screens.online.chips import fit
from game.screens.online.people import Attendee
from game.screens.online.wording import rivals_label
from game.text import Phrase, tr, tr_as
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.palette import BLUE, CREAM, DARK_GREEN, GOLD, GREEN, ICE, INK, NIGHT, ORANGE, RED, WHITE, faded, glossy
from game.ui.parts import plate

SIGN_HEIGHT, PING_Y = 88, -3
WIDE = 125  # enough for a ping's unit
GOOD_PING, FAIR_PING = 80, 180
_STATES = {
    "waiting": Phrase("Waiting"),
    "loading": Phrase("Loading"),
    "riding": Phrase("Racing"),
    "watching": Phrase("Watching"),
    "dropped": Phrase("Dropped"),
}


def bars_for(ping_ms: int) -> int:
    return 3 - (ping_ms > GOOD_PING) - (ping_ms > FAIR_PING)


def crown(art: Drawing, x: float, y: float, size: float) -> None:
    """The host's mark."""
    points = np.array([(-0.8, -0.6), (0.8, -0.6), (1, 0.6), (0.42, 0.14), (0, 0.8), (-0.42, 0.14), (-1, 0.6)])
    art.polygon(points * size * 1.32 + (x, y), INK)
    art.polygon(points * size + (x, y), glossy(GOLD))


def sign(who: Attendee, width: float, mine: bool) -> Drawing:
    """It leaves room for the ping, which changes far more often."""
    art, member, left = Drawing(), who.member, 8 - width / 2
    art.box(0, 0, width + 6, SIGN_HEIGHT + 6, 17, RED if mine else INK)
    art.box(0, 0, width, SIGN_HEIGHT, 14, DARK_GREEN if member.ready else NIGHT)
    plate(art, 0, 27, width - 6, 28, glossy(who.shirt))
    fit(art, who.person.name, 0, 27, 23, width - 18)
    state = tr_as("in the lobby", "Ready") if member.ready else _STATES[member.state]()
    dropped = member.state == "dropped"
    paint = WHITE if member.ready else ORANGE if dropped else ICE
    fit(
        art,
        state,
        left,
        PING_Y,
        18 if width > 150 else 14,
        width - (16 if dropped else 66 if width > WIDE else 40),
        paint,
        "left",
    )
    art.box(0, -28, width - 10, 23, 10, faded(INK, 0.6))
    fit(art, who.note or "…", 0, -28, 17, width - 18, GOLD if who.note else BLUE)
    if member.host:
        crown(art, left + 8, 50, 13)
    if member.ready:
        icons.tick(art, -left - 8, 50, 14)
    return art


def cast_sign(places: int, width: float) -> Drawing:
    art = Drawing()
    art.box(0, 0, width + 6, SIGN_HEIGHT + 6, 17, faded(INK, 0.8))
    fit(art, tr("The cast"), 0, 22, 23, width - 16, ICE)
    fit(art, rivals_label(places), 0, -16, 21, width - 16, GOLD)
    return art


def line(who: Attendee, width: float, height: float, mine: bool) -> Drawing:
    art, member, size = Drawing(), who.member, min(0.72 * height, 22)
    left, right = size * 0.75 - width / 2, width / 2 - 6
    art.box(0, 0, width, height, 8, DARK_GREEN if member.ready else RED if mine else faded(INK, 0.75))
    if member.host:
        crown(art, left, 0, 0.46 * size)
    else:
        art.disc(left, 0, 0.46 * size, WHITE)
        art.disc(left, 0, 0.38 * size, who.shirt)
    bars = 0 if member.state == "dropped" else bars_for(member.ping_ms)
    if mine or member.ready:  # or a red or green bar would not show
        art.box(right - 4.5, 0, 17, 0.74 * size + 4, 4, faded(INK, 0.8))
    for bar in range(3):
        tall, colour = size * (0.3 + 0.22 * bar), (RED, GOLD, GREEN)[bars - 1] if bar < bars else faded(ICE, 0.25)
        art.box(right - 4.5 * (2 - bar), (tall - 0.74 * size) / 2, 3, tall, 1, colour)
    if member.ready:
        icons.tick(art, right - 24, 0, 0.4 * size, WHITE)
    left += size * 0.7
    fit(art, who.person.name, left, 0, size, right - 33 - left, CREAM if bars else BLUE, "left")
    return art


def bubble(words: str, size: float, side: int) -> Drawing:
    """To the right or left of the origin, where the tip of its tail is."""
    art = Drawing()
    width, height = min(font.text_width(words, size), 130) + size, 1.55 * size
    x, y = side * (9 + width / 2), 0.3 * size
    for grow, paint in ((3, INK), (0, CREAM)):
        art.box(x, y, width + 2 * grow, height + 2 * grow, 12 + grow, paint)
        art.polygon([(-side * 2 * grow, -grow), (side * 16, y + 7 + grow), (side * 16, y - 8 - grow)], paint)
    fit(art, words, x, y, size, 131, INK)
    return art
