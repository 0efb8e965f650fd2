"""Cards of text that point at places in the scene, keep their size on screen and never cover each other."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from panda3d.core import (
    Camera,
    DynamicTextFont,
    Filename,
    NodePath,
    Point2,
    Point3,
    SamplerState,
    TextNode,
    TransparencyAttrib,
)

from game.paths import font_file
from game.track.line import Floats
from game.view.marks import Marks, Style, mark_layer

Colour = tuple[float, float, float, float]

LAYOUT_HEIGHT = 720
TEXT_SIZE = 15
PADDING = 4.0
STALK = 10.0


class Tag(NamedTuple):
    lines: tuple[str, ...]
    place: Floats
    card: Colour
    ink: Colour


class Box(NamedTuple):
    """In layout units from the middle of the screen."""

    x: float
    bottom: float
    half_width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        beside = abs(self.x - other.x) >= self.half_width + other.half_width
        return not beside and self.bottom < other.bottom + other.height and other.bottom < self.bottom + self.height


def stack_above(box: Box, placed: list[Box]) -> Box:
    """Raise a box until it is clear of those already placed."""
    for other in sorted(placed, key=lambda other: other.bottom):
        if box.overlaps(other):
            box = box._replace(bottom=other.bottom + other.height + 2)
    return box


class Labels:
    def __init__(self, parent: NodePath) -> None:
        self._parent = parent
        self._screen = parent.attach_new_node("screen")  # a sheet held before the camera, in layout units
        self._stalks = mark_layer(self._screen, 0)
        self._cards = self._screen.attach_new_node("cards")
        self._cards.set_shader_off()
        self._cards.set_transparency(TransparencyAttrib.M_alpha)
        self._cards.set_depth_test(False)
        self._cards.set_depth_write(False)

    def draw(self, tags: Iterable[Tag], camera: "NodePath[Camera]") -> None:
        """Earlier tags sit nearest to what they point at."""
        lens = camera.node().get_lens()
        from_screen = lens.get_projection_mat_inv()
        middle, top = (from_screen.xform_point_general(Point3(0, y, 0)) for y in (0, 1))
        self._screen.set_pos_hpr_scale(camera, middle, (0, 0, 0), (2 * (top - middle).length() / LAYOUT_HEIGHT,) * 3)
        half_width = LAYOUT_HEIGHT / 2 * lens.get_aspect_ratio()

        self._cards.get_children().detach()
        placed: list[Box] = []
        stalks, seen = Marks(), Point2()
        for tag in tags:
            if not lens.project(camera.get_relative_point(self._parent, Point3(*tag.place)), seen):
                continue
            card, width, height = _card(tag.lines, tag.card, tag.ink)
            x, y = seen.x * half_width, seen.y * LAYOUT_HEIGHT / 2
            room = half_width - width / 2
            box = stack_above(Box(min(max(x, -room), room), y + STALK, width / 2, height), placed)
            placed.append(box)
            card.copy_to(self._cards).set_pos(box.x, 0, box.bottom)
            stalks.line([(x, 0, y), (box.x, 0, box.bottom)], tag.card, 2, Style.PLAIN)
        stalks.show_in(self._stalks)


@lru_cache(maxsize=256)
def _card(lines: tuple[str, ...], card: Colour, ink: Colour) -> tuple[NodePath, float, float]:
    """A card with its origin at the middle of its lower edge, and its width and height."""
    text = TextNode("card")
    text.set_font(_font())
    text.set_align(TextNode.A_center)
    text.set_text_scale(TEXT_SIZE)
    text.set_text_color(ink)
    text.set_card_color(card)
    text.set_card_as_margin(PADDING, PADDING, PADDING / 2, PADDING / 2)
    text.set_bin("fixed")
    text.set_draw_order(200)
    # A tester names their own personalities, and to TextNode some control characters are markup.
    text.set_text("\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines))
    node = NodePath(" ".join(lines))
    drawn = node.attach_new_node(text.generate())
    low, high = drawn.get_tight_bounds() or (Point3(), Point3())
    drawn.set_z(-low.z)
    return node, high.x - low.x, high.z - low.z


@cache
def _font() -> DynamicTextFont:
    font = DynamicTextFont(Filename.from_os_specific(str(font_file())))
    font.set_pixels_per_unit(30)
    font.set_minfilter(SamplerState.FT_linear)
    return font
