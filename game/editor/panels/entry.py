"""Rows that show a value, step it, and take it from the keyboard."""

from collections.abc import Callable
from functools import partial

from game.editor.editing.editor import Editor
from game.editor.editing.field import Field
from game.editor.panels.sheet import SMALL, TEXT, Box, Control, Sheet
from game.text import tr
from game.ui import font
from game.ui.palette import CREAM, GOLD, ICE, INK, WHITE, faded, opaque
from game.ui.parts import chevron

_LABEL_WIDTH = 66.0
_ARROW_WIDTH = 22.0
_LONGEST_NUMBER = 16


class FieldEntry:
    """The field being typed in, if there is one. What it held is selected at first, so typing replaces it."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self.field: Field | None = None
        self._text = ""
        self._fresh = True
        self._then: Callable[[], object] | None = None

    @property
    def state(self) -> object:
        return self.field, self._text, self._fresh

    def begin(self, field: Field, then: Callable[[], object] | None = None) -> None:
        """`then` is called when the typing ends, unless it is called off."""
        self.field, self._text, self._fresh, self._then = field, field.text, True, then

    def type(self, character: str) -> None:
        if self.field is not None and character.isprintable():
            longest = _LONGEST_NUMBER if self.field.step else int(self.field.high)
            self._text = (character if self._fresh else self._text + character)[:longest]
            self._fresh = False

    def key(self, name: str) -> None:
        if name in ("enter", "tab"):
            self.commit()
        elif name == "escape":
            self.field = None
        elif name in ("backspace", "delete"):
            self._text, self._fresh = "" if self._fresh else self._text[:-1], False
        elif name in ("end", "arrow_right"):
            self._fresh = False

    def commit(self) -> None:
        field, self.field = self.field, None
        if field is not None and not self._fresh:
            self._editor.do(field.edit_name, lambda spec: field.typed(spec, self._text))
        if field is not None and self._then is not None:
            self._then()

    def step(self, field: Field, steps: int) -> None:
        self._editor.do(field.edit_name, lambda spec: field.stepped(spec, steps))

    def draw(self, sheet: Sheet, field: Field) -> None:
        row, art = sheet.row(25, 3), sheet.art
        y = row.middle[1]
        art.text(field.label(), row.left + 2, y, TEXT - 1, CREAM, "left")
        well = Box(row.left + _LABEL_WIDTH, row.top, row.width - _LABEL_WIDTH, row.height)
        if field == self.field:
            self._draw_typing(sheet, well)
            return
        sheet.fill(well, faded(INK, 0.6))
        wheel = partial(self.step, field) if field.steps else None
        room = well.width - 12
        if field.steps:
            room -= 2 * _ARROW_WIDTH - 14
            for steps, left in ((-1, well.left), (1, well.right - _ARROW_WIDTH)):
                arrow = Box(left, well.top, _ARROW_WIDTH, well.height)
                chevron(art, *arrow.middle, 5, 90 - 90 * steps, ICE, 0.5)
                sheet.controls.append(Control(arrow, partial(self.step, field, steps), "", wheel))
        shown = field.shown
        if field.is_colour and (code := field.values[0]):
            swatch = opaque([part / 255 for part in bytes.fromhex(code[-6:])])
            art.box(well.left + _ARROW_WIDTH + 6, y, 14, 17, 4, swatch)
        size = TEXT if font.text_width(shown, TEXT) <= room else SMALL
        art.text(font.shortened(shown, size, room), *well.middle, size, GOLD)
        if field.choices:
            sheet.controls.append(Control(well, partial(self.step, field, 1), tr("Click for the next choice."), wheel))
        else:
            tip = tr("Click to type a number, or turn the wheel.") if field.step else tr("Click to type.")
            sheet.controls.append(Control(well, partial(self.begin, field), field.tip() if field.tip else tip, wheel))

    def _draw_typing(self, sheet: Sheet, well: Box) -> None:
        tail = self._text
        while font.text_width(tail, TEXT) > well.width - 18:
            tail = tail[1:]
        width, y = font.text_width(tail, TEXT), well.middle[1]
        sheet.fill(well, WHITE)
        if self._fresh and tail:
            sheet.art.box(well.left + 8 + width / 2, y, width + 5, 19, 4, GOLD)
        else:
            sheet.art.box(well.left + 10 + width, y, 2, 17, 0.5, INK)
        sheet.art.text(tail, well.left + 8, y, TEXT, INK, "left")
