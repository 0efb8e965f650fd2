"""The window's size, and whether it fills the screen."""

from panda3d.core import GraphicsOutput, GraphicsPipe, GraphicsWindow, WindowProperties

Size = tuple[int, int]

USUAL_SIZES = [(800, 600), (960, 540), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160)]


def window_properties(pipe: GraphicsPipe, size: Size, fullscreen: bool) -> WindowProperties:
    """A size saved on a larger display is cut down to this one."""
    whole = (pipe.display_width or size[0], pipe.display_height or size[1])
    fitted = (min(size[0], whole[0]), min(size[1], whole[1]))
    return WindowProperties(fullscreen=fullscreen, size=whole if fullscreen else fitted)


class Display:
    def __init__(self, window: GraphicsOutput, size: Size, fullscreen: bool) -> None:
        self._window = window
        self.size = size
        self.fullscreen = fullscreen

    def sizes_on_offer(self) -> list[Size]:
        pipe = self._window.pipe
        fitting = [size for size in USUAL_SIZES if size[0] <= pipe.display_width and size[1] <= pipe.display_height]
        return sorted({*fitting, self.size})

    def apply(self) -> None:
        if isinstance(self._window, GraphicsWindow):
            self._window.request_properties(window_properties(self._window.pipe, self.size, self.fullscreen))
