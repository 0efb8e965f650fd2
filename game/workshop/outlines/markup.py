"""XML in any declared encoding and with any prefixes, read without fetching anything or growing much."""

import contextlib
import io
import json
import math
from typing import TypeAlias

from lxml import etree

from game.errors import UserError
from game.workshop.outlines.outline import Point, printable

MAX_NODES = 1_000_000  # elements and attributes
# By a word of libxml2's message, which tells a programmer how to lift the limit.
_LIMITS = {
    "amplification": "its entities expand to far more than the file holds",
    "depth": "its elements or entities are nested far too deeply",
    "Resource limit": "one of its values, such as an embedded picture, is over the limit of 10 MB",
}

Element: TypeAlias = etree._Element


def parsed(data: bytes, form: str) -> Element:
    """The root. Look for its elements as "{*}name", which is in any namespace or none."""
    with contextlib.suppress(etree.XMLSyntaxError):
        return _root(data, None)
    try:  # An editor may have saved it in another encoding than it declares, which costs only the accents in its names.
        return _root(data.decode(json.detect_encoding(data), "replace").lstrip().encode(), "utf-8")
    except etree.XMLSyntaxError as error:
        said = printable(error.msg, 200)
        cause = next((cause for word, cause in _LIMITS.items() if word in said), f"this is not valid {form}: {said}")
        raise UserError(f"{cause}.") from error


def _root(data: bytes, encoding: str | None) -> Element:
    # Illustrator declares entities of its own. libxml2 bounds what they expand to, and how deep elements nest.
    events = etree.iterparse(  # type: ignore[call-overload]  # the stubs lack "internal"
        io.BytesIO(data.lstrip()),  # some exports have blank lines above the declaration
        events=("start",),
        encoding=encoding,
        resolve_entities="internal",
        remove_blank_text=True,
        remove_comments=True,
        remove_pis=True,
    )
    nodes = 0
    for _, element in events:
        nodes += 1 + len(element.attrib)
        if nodes > MAX_NODES:
            raise UserError(f"it has over {MAX_NODES:,} elements and attributes, which is the limit.")
    root: Element = events.root
    return root


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element, path: str) -> str:
    """`path` is names with slashes between them, and no prefixes."""
    return (element.findtext("{*}" + path.replace("/", "/{*}")) or "").strip()


def _number(text: str | None, place: str, what: str) -> float | None:
    """None for a blank or NaN, which receivers write for what they don't know."""
    if not text or text.isspace():
        return None
    try:
        value = float(text)
    except ValueError:
        raise UserError(f"{place}: the {what} is {printable(text)!r}, not a plain number such as 46.5.") from None
    return None if math.isnan(value) else value


def point_at(place: str, longitude: str | None, latitude: str | None, height: str | None = None) -> Point | None:
    x, y = _number(longitude, place, "longitude"), _number(latitude, place, "latitude")
    return None if x is None or y is None else Point(place, x, y, _number(height, place, "height"))
