"""Finds what is cut off or overlapping on the screen that is showing."""

import itertools
from typing import NamedTuple

from game.ui import font
from game.ui.drawing import Drawing

SHAPES = {"4:3": (1024, 768), "16:9": (1280, 720), "4K": (3840, 2160), "32:9": (5120, 1440)}
_WITH_CONFETTI = "ending", "podium", "prize", "online podium"  # it falls in from above the window
_SHARE_LEFT = {"left": 0, "centre": 0.5, "right": 1}


class Box(NamedTuple):
    name: str
    left: float
    right: float
    bottom: float
    top: float

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 0.5 and min(self.top, other.top) - max(self.bottom, other.bottom) > 0.5

    def within(self, width, height):
        return max(-self.left, self.right) <= width / 2 + 0.01 and max(-self.bottom, self.top) <= height / 2 + 0.01

    def on(self, surface, node):
        left, _, bottom = surface.get_relative_point(node, (self.left, 0, self.bottom))
        right, _, top = surface.get_relative_point(node, (self.right, 0, self.top))
        return Box(self.name, left, right, bottom, top)


def note_where_text_goes():
    """From now on, each drawing's node remembers the boxes of its words."""
    write, replace = Drawing.text, Drawing.replace

    def noting_text(art, text, x, y, size, paint=(1, 1, 1, 1), align="centre", **options):
        width = write(art, text, x, y, size, paint, align, **options)
        left, half = x - width * _SHARE_LEFT[align], size * font.CAP_HEIGHT / 2
        art.__dict__.setdefault("words", []).append(Box(text, left, left + width, y - half, y + half))
        return width

    def noting_replace(art, path):
        replace(art, path)
        path.set_python_tag("words", getattr(art, "words", []))

    noting_text.__defaults__ = write.__defaults__
    Drawing.text, Drawing.replace = noting_text, noting_replace


def faults(screen, canvas):
    surface = canvas.root
    nodes = [node for node in screen.layout.root.find_all_matches("**/+GeomNode") if _visible(node)]
    nodes = [node for node in nodes if not _peeps_in(node, screen, surface)]
    words = [box.on(surface, node) for node in nodes for box in node.get_python_tag("words") or () if box.name.strip()]
    items = [
        Box(item.title, -item.width / 2, item.width / 2, -item.height / 2, item.height / 2).on(surface, item.node)
        for item in screen.menu.items
    ]
    shapes = [
        Box(" ".join(box.name for box in node.get_python_tag("words") or ()) or "a shape", low.x, high.x, low.z, high.z)
        for node in nodes
        for low, high in filter(None, [node.get_tight_bounds(surface)])
        if screen.name not in _WITH_CONFETTI
    ]
    assert words, f"{screen.name} shows no words"
    found = [
        f"{box.name!r} is cut off" for box in words + items + shapes if not box.within(canvas.width, canvas.height)
    ]
    for boxes in (words, items):
        pairs = itertools.combinations(boxes, 2)
        found += [f"{one.name!r} overlaps {other.name!r}" for one, other in pairs if one.overlaps(other)]
    return list(dict.fromkeys(found))


def _peeps_in(node, screen, surface):
    """The cards either side of the chosen track run off the edges on purpose."""
    return screen.name == "track choice" and abs(node.get_x(surface)) > 400


def _visible(node):
    return not node.is_hidden() and _alpha(node) > 0.6


def _alpha(node):
    return 1.0 if node.is_empty() else node.get_color_scale()[3] * _alpha(node.get_parent())
