"""A wash of night blue over the whole scene, under the screens."""

from game.ui.canvas import Canvas, show_if
from game.ui.drawing import Drawing
from game.ui.easing import approach
from game.ui.palette import INK


class Veil:
    """It rests at a level, to dim a paused race. Dropping it hides the cut from one race to another."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        art = Drawing()
        art.polygon([(-1, -1), (1, -1), (1, 1), (-1, 1)], INK)
        self._node = art.attach(canvas.root)
        self._node.reparent_to(canvas.root, -1)
        self._node.hide()
        self._opacity = 0.0

    def drop(self) -> None:
        self._opacity = 1.5  # beyond opaque, because the frame that loads a race is a long one

    def update(self, level: float, dt: float) -> None:
        self._opacity = approach(self._opacity, level, 9, min(dt, 0.05))
        show_if(self._node, self._opacity > 0.02)
        if not self._node.is_hidden():
            self._node.set_scale(self._canvas.width, 1, self._canvas.height)
            self._node.set_alpha_scale(min(self._opacity, 1.0))
