import numpy as np
import pytest

from game.ui.canvas import Canvas
from game.ui.drawing import Drawing


@pytest.fixture
def canvas(offscreen_base):
    """On a black buffer of its own, one pixel to a layout unit."""
    buffer = offscreen_base.win.make_texture_buffer("interface", 1280, 720, to_ram=True)
    buffer.set_clear_color((0, 0, 0, 1))
    yield Canvas(buffer)
    offscreen_base.graphicsEngine.remove_window(buffer)


@pytest.fixture
def pixels(offscreen_base, canvas):
    """Draws the canvas. Rows run from the bottom, and channels are red, green, blue."""

    def draw():
        offscreen_base.graphicsEngine.render_frame()
        image = canvas.window.get_texture().get_ram_image_as("RGB")
        return np.frombuffer(bytes(image), np.uint8).reshape(720, 1280, 3).astype(int)

    return draw


@pytest.fixture
def written(monkeypatch):
    """Every text drawn since the list was last cleared."""
    texts, draw = [], Drawing.text
    monkeypatch.setattr(
        Drawing, "text", lambda art, text, *rest, **more: texts.append(text) or draw(art, text, *rest, **more)
    )
    return texts
