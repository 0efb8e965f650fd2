"""The one font, as distance-field glyphs. Text is laid out here and not by TextNode, so nothing in it is markup."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from panda3d.core import (
    DynamicTextFont,
    DynamicTextGlyph,
    Filename,
    LVecBase4,
    SamplerState,
    TextFont,
    TextGlyph,
    Texture,
)

from game.paths import font_file
from game.ui.spare_fonts import spare_fonts

CAP_HEIGHT = 0.68
DIGIT_ADVANCE = 0.58
_NO_CHARACTER = 0xFFFF  # it gives the box that a font draws for whatever it lacks


class Glyph(NamedTuple):
    """Lengths are in ems. Boxes are left, bottom, right, top."""

    advance: float
    box: tuple[float, ...] | None
    atlas_box: tuple[float, ...]
    atlas: int = 0  # its place in `atlases`


@cache
def _font(spare: Path | None = None) -> DynamicTextFont:
    font = DynamicTextFont(Filename.from_os_specific(str(spare or font_file())))
    font.set_pixels_per_unit(36)
    font.set_page_size(1024, 512)  # room for every glyph that the game's font has
    font.set_render_mode(TextFont.RM_distance_field)
    font.set_minfilter(SamplerState.FT_linear)
    font.set_magfilter(SamplerState.FT_linear)
    return font


_glyphs_in_use: list[TextGlyph] = []  # Panda3D reuses the atlas space of a glyph that nobody holds
atlases: list[Texture] = []


@cache
def glyph(character: str) -> Glyph:
    """A letter that the font lacks loses its accent if that helps, or comes from the system, or is a question mark."""
    if character.isspace() or not character.isprintable():
        return Glyph(0.27, None, ())
    if own := _glyph_in(_font(), character):
        return own
    plain = unicodedata.normalize("NFKD", character)[0]
    if character.isalpha() and not plain.isascii():
        spares = (_glyph_in(_font(path), character) for path in spare_fonts())
        if borrowed := next(filter(None, spares), None):
            return borrowed
    return glyph(plain if plain != character else "?")


def _glyph_in(font: DynamicTextFont, character: str) -> Glyph | None:
    found = font.get_glyph(ord(character)) if font.is_valid() else None
    box, atlas_box = LVecBase4(), LVecBase4()
    if not isinstance(found, DynamicTextGlyph) or not found.get_quad(box, atlas_box):
        return None
    if found == font.get_glyph(_NO_CHARACTER):
        return None
    _glyphs_in_use.append(found)
    page = found.page
    if page not in atlases:
        page.wrap_u = page.wrap_v = SamplerState.WM_clamp  # its border would show beside the outermost letters
        atlases.append(page)
    return Glyph(found.advance, tuple(box), tuple(atlas_box), atlases.index(page))


def text_width(text: str, size: float) -> float:
    return size * sum(glyph(character).advance for character in text)


def fitted_size(text: str, largest: float, width: float, smallest: float = 0.0) -> float:
    """The size at which `text` fills no more than `width`, if that is not below `smallest`."""
    return max(min(largest, width / max(text_width(text, 1), 1)), smallest)


def shortened(text: str, size: float, width: float) -> str:
    """`text`, cut with an ellipsis if it is wider than `width`."""
    text = unicodedata.normalize("NFC", text)
    if text_width(text, size) <= width:
        return text
    return text[: _fitting(text, size, width - text_width("…", size))].rstrip() + "…"


def wrapped(text: str, size: float, width: float, max_lines: int) -> list[str]:
    """Breaks at spaces, or inside a word too long for a line, such as a path."""
    rest = " ".join(unicodedata.normalize("NFC", text).split())
    lines: list[str] = []
    while len(lines) < max_lines - 1 and (count := _fitting(rest, size, width)) < len(rest):
        space = rest.rfind(" ", 0, count + 1)
        end = space if space > 0 else max(count, 1)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, shortened(rest, size, width)]


def _fitting(text: str, size: float, width: float) -> int:
    for count, character in enumerate(text):
        width -= glyph(character).advance * size
        if width < 0:
            return count
    return len(text)
