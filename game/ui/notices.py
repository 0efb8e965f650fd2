"""Messages for the player that belong to no screen, such as a save that failed."""

from collections import deque

from game.ui import font
from game.ui.canvas import SAFE_WIDTH, Canvas
from game.ui.drawing import Drawing
from game.ui.easing import ease_out
from game.ui.palette import CREAM, GOLD, INK
from game.ui.parts import medal, plate

SIZE, LINE_HEIGHT = 20, 26
TEXT_WIDTH = SAFE_WIDTH - 160
SLIDE_SECONDS, SEEN_SECONDS = 0.3, 1.5


class Notices:
    """Each drops in from the top in turn, and stays long enough to be read."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._node = Drawing().attach(canvas.root)
        self._node.reparent_to(canvas.root, 1)  # after every screen, and so over them
        self._node.hide()
        self._waiting: deque[str] = deque()
        self._age = self._seconds = self._height = 0.0

    def add(self, message: str) -> None:
        self.hurry()
        if message not in self._waiting:
            self._waiting.append(message)

    def hurry(self) -> None:
        """The player has seen this one and moved on."""
        if self._age > SEEN_SECONDS:
            self._seconds = min(self._seconds, self._age + SLIDE_SECONDS)

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age < self._seconds:
            shown = ease_out(min(self._age, self._seconds - self._age) / SLIDE_SECONDS)
            self._node.set_z(self._canvas.height / 2 + (self._height / 2 + 12) * (1 - 2 * shown))
            self._node.show()
        elif self._waiting:
            self._begin(self._waiting.popleft())
        else:
            self._node.hide()

    def _begin(self, message: str) -> None:
        lines = font.wrapped(message, SIZE, TEXT_WIDTH, 5)
        width = max(font.text_width(line, SIZE) for line in lines) + 84
        self._height = LINE_HEIGHT * len(lines) + 26
        art = Drawing()
        art.box(0, 0, width + 12, self._height + 12, 22, GOLD)
        plate(art, 0, 0, width, self._height, INK)
        medal(art, 32 - width / 2, -1, 15, GOLD, "!")
        art.lines(lines, 62 - width / 2, LINE_HEIGHT * (len(lines) - 1) / 2, SIZE, CREAM, "left", pitch=LINE_HEIGHT)
        art.replace(self._node)
        self._node.hide()
        self._age, self._seconds = 0.0, 1.5 + len(message) / 20
