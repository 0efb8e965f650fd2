"""The controls under a replay: the timeline, and the frame counter."""

from collections.abc import Callable

from direct.showbase.DirectObject import DirectObject
from panda3d.core import NodePath

from game.input.buttons import REPEAT_DELAY, REPEAT_INTERVAL
from game.replay import Playback
from game.sim import TICK_RATE
from game.text import tr
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped
from game.ui.label import Label
from game.ui.menu import Item, Menu
from game.ui.palette import GOLD, INK, WHITE, glossy
from game.ui.parts import chevron
from game.ui.wording import clock

SEEK_TICKS = 5 * TICK_RATE
GROOVE_LEFT, GROOVE_WIDTH = -262, 392


class CyclingMenu(Menu):
    """Up and down visit every item in turn, which leaves left and right free for changing them."""

    def move_down(self, step: int) -> bool:
        self.index = (self.index + step) % len(self.items)
        return True


class Timeline(Item):
    title = "Timeline"

    def __init__(
        self, parent: NodePath, playback: Playback, seek: Callable[[int], None], toggle: Callable[[], None]
    ) -> None:
        super().__init__(parent, -118, 146, 672, 42)
        self._playback, self._seek, self._toggle = playback, seek, toggle
        self._draw_slabs()
        art, knob, play, pause = Drawing(), Drawing(), Drawing(), Drawing()
        art.box(GROOVE_LEFT + GROOVE_WIDTH / 2, 0, GROOVE_WIDTH + 14, 14, 7, INK)
        art.attach(self.node)
        knob.disc(0, 0, 14, INK)
        knob.disc(0, 0, 11, glossy(GOLD))
        self._knob = knob.attach(self.node)
        play.polygon([(-9, -13), (13, 0), (-9, 13)], WHITE)
        for side in (-1, 1):
            pause.box(side * 7, 0, 8, 24, 3, WHITE)
        self._play, self._pause = play.attach(self.node, -304, 0), pause.attach(self.node, -304, 0)
        self._clock = Label(self.node, 322, 0, 21, "right", outline=True, tabular=True)

    def show(self, playing: bool) -> None:
        playback = self._playback
        tick, first, last = playback.tick, playback.first_tick, playback.last_tick
        self._knob.set_x(GROOVE_LEFT + GROOVE_WIDTH * (tick - first) / (last - first))
        self._clock.show(f"{clock(tick / TICK_RATE, 2)} / {clock(last / TICK_RATE, 0)}")
        show_if(self._play, not playing)
        show_if(self._pause, playing)

    def adjust(self, step: int) -> bool:
        self._seek(self._playback.tick + step * SEEK_TICKS)
        return True

    def click(self, x: float, y: float) -> None:
        first, last = self._playback.first_tick, self._playback.last_tick
        if x < GROOVE_LEFT - 16:
            self._toggle()
        else:
            self._seek(first + round((last - first) * clamped((x - GROOVE_LEFT) / GROOVE_WIDTH)))


class FrameCounter(Item):
    """Counts from Go. Left and right step a frame, and so does each half of it for as long as the mouse holds it."""

    def __init__(self, parent: NodePath, step: Callable[[int], None]) -> None:
        super().__init__(parent, 344, 146, 220, 42)
        self.title, self._step = tr("Frame"), step
        self._held, self._repeat_in = 0, 0.0
        self._mouse = DirectObject()
        self._draw_slabs()
        art = Drawing()
        art.text(self.title, -78, 1, 21, align="left", outline=True)
        for side in (-1, 1):
            chevron(art, side * 94, 0, 9, 90 - 90 * side, WHITE)
        art.attach(self.node)
        self._number = Label(self.node, 78, 0, 23, "right", outline=True, tabular=True)

    def update(self, dt: float, tick: int) -> None:
        self._number.show(str(tick), GOLD)
        self._repeat_in -= dt
        if self._held and self._repeat_in <= 0:
            self._repeat_in = REPEAT_INTERVAL
            self._step(self._held)

    def adjust(self, step: int) -> bool:
        self._step(step)
        return True

    def click(self, x: float, y: float) -> None:
        self._held, self._repeat_in = 1 if x > 0 else -1, REPEAT_DELAY
        self._mouse.accept("mouse1-up", self.let_go)
        self._step(self._held)

    def let_go(self) -> None:
        self._held = 0
        self._mouse.ignore_all()
