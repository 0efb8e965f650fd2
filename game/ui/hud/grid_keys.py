"""The keys, shown on the grid. They keep to the edge, clear of the riders and the arch in both views."""

from collections.abc import Sequence

from game.sim import TICK_RATE, RiderView, Snapshot
from game.ui import font
from game.ui.canvas import Layout, show_if
from game.ui.drawing import Drawing
from game.ui.easing import ease_out
from game.ui.parts import KeyHint, key_caps, keys_width, plate

ROW, PADDING, WORDS = 43, 12, 21
BELOW_THE_CLOCK, ABOVE_THE_DIAL = 132, 190
MOST_OF_THE_WIDTH = 0.2


class GridKeys:
    """Hangs down the right edge, and fades at Go."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._node = Drawing().attach(layout.pin(1, 1), -26, -BELOW_THE_CLOCK)
        self._width = self._height = 1.0

    def show(self, hints: Sequence[KeyHint]) -> None:
        if not hints:
            Drawing().replace(self._node)
            return
        keys = max(keys_width(labels) for labels, _ in hints)
        self._width = keys + max(font.text_width(meaning, WORDS) for _, meaning in hints) + 3 * PADDING
        self._height = ROW * len(hints) + PADDING
        art = Drawing()
        plate(art, -self._width / 2, -self._height / 2, self._width, self._height)
        for row, (labels, meaning) in enumerate(hints):
            x, y = PADDING - self._width + keys, 2 - PADDING / 2 - ROW * (row + 0.5)
            key_caps(art, x - keys_width(labels), y, labels)
            art.text(meaning, x + PADDING, y, WORDS, align="left")
        art.replace(self._node)

    def update(self, dt: float, race: Snapshot, rider: RiderView, /) -> None:
        leaving = ease_out(race.tick / TICK_RATE / 0.5)
        show_if(self._node, leaving < 1)
        if leaving < 1:
            room = self._layout.height - BELOW_THE_CLOCK - ABOVE_THE_DIAL
            self._node.set_scale(min(room / self._height, MOST_OF_THE_WIDTH * self._layout.width / self._width, 1.0))
            self._node.set_alpha_scale(1 - leaving)
