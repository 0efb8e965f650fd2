"""The window's size, and whether it fills the screen. Sizes are in pixels, but are saved as at a zoom of 100%."""

from panda3d.core import GraphicsOutput, GraphicsPipe, GraphicsWindow, WindowProperties

Size = tuple[int, int]

USUAL_SIZES = [(800, 600), (960, 540), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160)]
_ROOM = 0.85  # the share of the display that zooming may fill, which leaves a title bar and a task bar in sight
_SMALLEST_SAVED = 120


def zoomed(pipe: GraphicsPipe, saved: Size) -> Size:
    """The window for a saved size. On a desktop scaled to 200%, a plain 1280x720 would look half as large as meant."""
    room = _ROOM * min(pipe.display_width / saved[0], pipe.display_height / saved[1])
    chosen = next((size for size in USUAL_SIZES if unzoomed(pipe, size) == saved), None)
    if chosen is not None and room >= pipe.display_zoom:
        return chosen  # free of rounding
    zoom = min(pipe.display_zoom, max(room, 1.0))
    return round(saved[0] * zoom), round(saved[1] * zoom)


def unzoomed(pipe: GraphicsPipe, size: Size) -> Size:
    width, height = (max(round(length / pipe.display_zoom), _SMALLEST_SAVED) for length in size)
    return width, height


def window_properties(pipe: GraphicsPipe, size: Size, fullscreen: bool) -> WindowProperties:
    return WindowProperties(fullscreen=fullscreen, size=_whole(pipe, size) if fullscreen else _fitted(pipe, size))


def _whole(pipe: GraphicsPipe, otherwise: Size) -> Size:
    return pipe.display_width or otherwise[0], pipe.display_height or otherwise[1]


def _fitted(pipe: GraphicsPipe, size: Size) -> Size:
    """A size saved on a larger display is cut down to this one."""
    whole = _whole(pipe, size)
    return min(size[0], whole[0]), min(size[1], whole[1])


class Display:
    def __init__(self, window: GraphicsOutput, size: Size, fullscreen: bool) -> None:
        self.window = window
        self.size = _fitted(window.pipe, size)  # of the window, or of the one that leaving full screen would give
        self.fullscreen = fullscreen
        self.follow_window()

    def follow_window(self) -> None:
        window = self.window
        if isinstance(window, GraphicsWindow) and not self.fullscreen and not window.is_fullscreen():
            self.size = window.get_x_size(), window.get_y_size()

    def sizes_on_offer(self) -> list[Size]:
        pipe = self.window.pipe
        fitting = [size for size in USUAL_SIZES if size[0] <= pipe.display_width and size[1] <= pipe.display_height]
        return sorted({*fitting, self.size})

    def apply(self) -> None:
        if isinstance(self.window, GraphicsWindow):
            self.window.request_properties(window_properties(self.window.pipe, self.size, self.fullscreen))
