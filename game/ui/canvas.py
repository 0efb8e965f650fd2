"""The surface that the interface is drawn on. Whatever the window, at least 960 by 720 layout units show."""

from panda3d.core import Camera, GraphicsOutput, NodePath, OmniBoundingVolume, OrthographicLens, TransparencyAttrib

SAFE_WIDTH, SAFE_HEIGHT = 960.0, 720.0
DISPLAY_SORT = 20


class Canvas:
    def __init__(self, window: GraphicsOutput) -> None:
        self.window = window
        self.width, self.height = SAFE_WIDTH, SAFE_HEIGHT
        self._pixels = 0, 0
        self.root = NodePath("interface")
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.set_two_sided(True)
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_bin("unsorted", 0)  # later nodes draw over earlier ones
        self.root.node().set_bounds(OmniBoundingVolume())
        self.root.node().set_final(True)

        self._lens = OrthographicLens()
        self._lens.set_near_far(-1, 1)
        region = window.make_display_region()
        region.set_sort(DISPLAY_SORT)
        region.set_camera(self.root.attach_new_node(Camera("interface", self._lens)))
        self.fit_window()

    def fit_window(self) -> None:
        self.fit(self.window.get_x_size(), self.window.get_y_size())

    def fit(self, pixels_wide: int, pixels_high: int) -> None:
        pixels_wide, pixels_high = max(pixels_wide, 1), max(pixels_high, 1)
        if self._pixels == (pixels_wide, pixels_high):
            return
        self._pixels = pixels_wide, pixels_high
        pixel = max(SAFE_WIDTH / pixels_wide, SAFE_HEIGHT / pixels_high)
        self.width, self.height = pixels_wide * pixel, pixels_high * pixel
        self._lens.set_film_size(self.width, self.height)
        self.root.set_shader_input("pixel", pixel)


class Layout:
    """Nodes pinned to the edges of an area. On a very wide one they stay within `max_width` of each other."""

    def __init__(self, parent: NodePath, max_width: float) -> None:
        self.root = parent.attach_new_node("layout")
        self.width, self.height = SAFE_WIDTH, SAFE_HEIGHT
        self._max_width = max_width
        self._pins: list[tuple[NodePath, float, float]] = []

    def pin(self, across: float, up: float) -> NodePath:
        """-1 is the left or bottom edge, and 1 the right or top."""
        node = self.root.attach_new_node("pin")
        self._pins.append((node, across, up))
        self._place_pins()
        return node

    def resize(self, width: float, height: float) -> None:
        if (width, height) != (self.width, self.height):
            self.width, self.height = width, height
            self._place_pins()

    def _place_pins(self) -> None:
        for node, across, up in self._pins:
            node.set_pos(across * min(self.width, self._max_width) / 2, 0, up * self.height / 2)


def group(parent: NodePath, x: float = 0.0, y: float = 0.0) -> NodePath:
    node = parent.attach_new_node("group")
    node.set_pos(x, 0, y)
    return node


def show_if(node: NodePath, visible: bool) -> None:
    if visible == node.is_hidden():
        node.show() if visible else node.hide()
