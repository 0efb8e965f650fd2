"""Strip a drawing to its shapes, and refuse one that would be dear to draw.

svgelements copies what each <use> names, and each style and transform, without any limit of its own.
"""

import re
from collections.abc import Iterator
from itertools import islice

from lxml import etree

from game.errors import UserError
from game.workshop.outlines.markup import Element, local_name
from game.workshop.outlines.outline import refuse_too_many

MAX_ELEMENTS, MAX_NUMBERS, MAX_CHARACTERS, MAX_DEPTH = 10_000, 50_000, 2_000_000, 64
_LONGEST_VALUE, _MOST_REOPENINGS = 1_000, 20
_PLACING = ("x", "y", "width", "height")
_GEOMETRY = {
    "svg": (*_PLACING, "viewBox", "preserveAspectRatio"),
    "g": (),
    "defs": (),
    "use": ("x", "y", "href"),
    "path": ("d",),
    "polyline": ("points",),
    "polygon": ("points",),
    "rect": (*_PLACING, "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
}
_GROUPS = ("a", "switch", "symbol")
_LOOKS = ("display", "visibility", "stroke")
_OF_ANY = ("id", "label", "class", "transform", "style", *_LOOKS)
_NAMESPACES = {"href": "http://www.w3.org/1999/xlink", "label": "http://www.inkscape.org/namespaces/inkscape"}
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")
_REOPENING = re.compile(r"z\s*[^\sm]", re.IGNORECASE)  # after each, svgelements searches the path for its start


def shapes_alone(root: Element) -> bytes:
    if local_name(root) != "svg":
        raise UserError("this is not valid SVG: it doesn't start with <svg>.")
    drawing = etree.Element("svg", _attributes(root, "svg"))
    etree.SubElement(drawing, "style").text = _style_sheet(root)
    _copy(root, drawing)
    _refuse_costly(drawing)
    return etree.tostring(drawing)


def _copy(source: Element, target: Element) -> None:
    for child in source:
        name = local_name(child)
        tag = "g" if name in _GROUPS else name
        if tag in _GEOMETRY and not (tag == "path" and not child.get("d")):
            parent = etree.SubElement(target, "defs") if name == "symbol" else target  # drawn only where it is used
            _copy(child, etree.SubElement(parent, tag, _attributes(child, tag)))


def _attributes(element: Element, tag: str) -> dict[str, str]:
    kept = {}
    for key in (*_GEOMETRY[tag], *_OF_ANY):
        value = element.get(key) or element.get(f"{{{_NAMESPACES.get(key)}}}{key}") or ""
        value = _looks(value) if key == "style" else value
        if len(value) > _LONGEST_VALUE and key not in ("d", "points"):
            raise UserError(f"line {element.sourceline}: its {key} is over {_LONGEST_VALUE:,} characters long.")
        if value:
            kept[key] = value
    return kept


def _looks(style: str) -> str:
    declared = (declaration.partition(":") for declaration in style.split(";"))
    looks = {key.strip(): value.strip()[:30] for key, _, value in declared if key.strip() in _LOOKS}
    return "".join(f"{key}:{value};" for key, value in looks.items())


def _style_sheet(root: Element) -> str:
    """Only what hides a shape or strokes it, with one short rule for each selector."""
    rules: dict[str, str] = {}
    for sheet in root.iter("{*}style"):
        for rule in (sheet.text or "").split("}"):
            selectors, _, style = rule.rpartition("{")
            if looks := _looks(style):
                for selector in selectors.rpartition("*/")[2].split(","):
                    if re.fullmatch(r"[\w.#*-]{1,100}", selector := selector.strip()):
                        rules[selector] = _looks(rules.get(selector, "") + looks)
    return "".join(f"{selector}{{{looks}}}" for selector, looks in rules.items())


def _refuse_costly(drawing: Element) -> None:
    shapes = numbers = characters = reopenings = 0
    for count, (element, inherited) in enumerate(_as_drawn(drawing)):
        outline = element.get("d") or element.get("points") or ""
        numbers += len(list(islice(_NUMBER.finditer(outline), MAX_NUMBERS + 1)))
        reopenings += len(list(islice(_REOPENING.finditer(outline), _MOST_REOPENINGS + 1)))
        characters += inherited
        shapes += element.tag not in ("svg", "style", "g", "defs", "use")
        refuse_too_many(0, shapes)
        if count > MAX_ELEMENTS or numbers > MAX_NUMBERS or characters > MAX_CHARACTERS:
            raise UserError(
                f"with its copies it draws over {MAX_ELEMENTS:,} elements, {MAX_NUMBERS:,} numbers or "
                f"{MAX_CHARACTERS // 1_000_000} MB, which are the limits. Save the track's line by itself."
            )
        if reopenings > _MOST_REOPENINGS:
            raise UserError(f"its paths carry on after closing over {_MOST_REOPENINGS} times, which is the limit.")


def _as_drawn(drawing: Element) -> Iterator[tuple[Element, int]]:
    """Each element as often as it is copied, with the length of its attributes and of those that it inherits."""
    by_id = {element.get("id"): element for element in drawing.iter()}
    waiting = [(drawing, 0, 0)]
    while waiting:
        element, depth, inherited = waiting.pop()
        if depth > MAX_DEPTH:
            raise UserError(f"its groups and copies (<use>) are nested over {MAX_DEPTH} deep, or copy themselves.")
        inherited += sum(map(len, element.values()))
        yield element, inherited
        copied = by_id.get(element.get("href", "#")[1:])
        waiting += [(child, depth + 1, inherited) for child in (*element, copied) if child is not None]
