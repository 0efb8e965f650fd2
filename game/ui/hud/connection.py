"""Online: how good the connection is, what the race is waiting for, and the latest cheers and news."""

from collections import deque
from typing import NamedTuple

from panda3d.core import NodePath

from game.text import tr
from game.ui import font
from game.ui.drawing import Drawing, Sprite
from game.ui.easing import approach, clamped, overshoot
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, ORANGE, PANEL, SNOW, WHITE, Colour, faded
from game.ui.parts import plate

BAR_PINGS = (1000, 200, 100)  # ms, under which each bar is lit
LINES, LINE_SECONDS, PITCH, WORDS = 3, 4.5, 33, 19


class Signal:
    """Stands on its bottom left corner."""

    def __init__(self) -> None:
        self.node = Drawing().attach(NodePath("signal"))
        self._shown: int | None = -1

    def show(self, ping_ms: int | None) -> None:
        """None while nothing is heard."""
        if ping_ms == self._shown:
            return
        self._shown, art = ping_ms, Drawing()
        lit = 0 if ping_ms is None else sum(ping_ms < most for most in BAR_PINGS)
        colour = CREAM if lit > 1 else ORANGE
        words = tr("No signal") if ping_ms is None else tr("{ping} ms", ping=ping_ms)
        width = font.text_width(words, 14) + 42
        art.box(width / 2, 11, width, 22, 11, faded(INK, 0.75))
        for bar in range(len(BAR_PINGS)):
            height = 5 + 3.5 * bar
            art.box(12 + 6 * bar, 5 + height / 2, 4, height, 1, colour if bar < lit else faded(ICE, 0.3))
        art.text(words, 33, 11, 14, CREAM, "left")
        art.replace(self.node)


class Status(NamedTuple):
    headline: str = ""
    detail: str = ""
    urgent: bool = False


class StatusSign:
    def __init__(self) -> None:
        self.node = Drawing().attach(NodePath("status"))
        self.shown, self._age = Status(), 0.0

    def update(self, dt: float, status: Status) -> None:
        self._age = self._age + dt if status.headline else 0.0
        self.node.set_scale(0.6 + 0.4 * overshoot(self._age / 0.22))
        if status == self.shown:
            return
        self.shown, art = status, Drawing()
        if status.headline:
            headline, detail = font.shortened(status.headline, 30, 440), font.shortened(status.detail, 19, 440)
            width = max(font.text_width(headline, 30), font.text_width(detail, 19)) + 44
            plate(art, 0, 0, width, 74, CANDY if status.urgent else PANEL)
            art.text(headline, 0, 13, 30, WHITE if status.urgent else GOLD, outline=True)
            art.text(detail, 0, -19, 19, CREAM)
        art.replace(self.node)


class Feed:
    """Stands on its bottom left corner. The newest line is the lowest."""

    def __init__(self) -> None:
        self.node = NodePath("feed")
        self._lines: deque[tuple[Sprite, float]] = deque()
        self._time = 0.0

    def add(self, name: str, colour: Colour, words: str, *, spoken: bool) -> None:
        art, name = Drawing(), font.shortened(name, WORDS, 120)
        left = font.text_width(name, WORDS) + 38
        width = font.text_width(words, WORDS) + 20
        art.box((left + width) / 2 + 1, 0, left + width + 2, PITCH - 3, PITCH / 2, faded(INK, 0.8))
        for radius, paint in ((8.5, WHITE), (7, colour)):
            art.disc(15, 0, radius, paint)
        art.text(name, 29, 0, WORDS, CREAM, "left")
        if spoken:
            art.polygon([(left - 6, 0), (left + 4, 6), (left + 4, -6)], WHITE)
            art.box(left + width / 2, 0, width, PITCH - 7, PITCH / 2, SNOW)
        art.text(words, left + width / 2 - 6 * (not spoken), 0, WORDS, INK if spoken else ICE)
        art_node = art.attach(self.node, 0, PITCH / 2)
        art_node.set_alpha_scale(0)
        self._lines.appendleft((art_node, self._time))

    def update(self, dt: float) -> None:
        self._time += dt
        while self._lines and (len(self._lines) > LINES or self._time - self._lines[-1][1] > LINE_SECONDS):
            self._lines.pop()[0].remove_node()
        for row, (line, born) in enumerate(self._lines):
            age = self._time - born
            line.set_z(approach(line.get_z(), PITCH * (row + 0.5), 22, dt))
            line.set_alpha_scale(clamped(min(age / 0.2, (LINE_SECONDS - age) / 0.3)))
