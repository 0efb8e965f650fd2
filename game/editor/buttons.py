"""A panel's button for one of the editor's actions."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.editor.actions import ACTIONS
from game.editor.sheet import Box, Sheet

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

_WIDE = 150


def action_button(
    editor: EditorScreen, sheet: Sheet, box: Box, name: str, *, lit: bool = False, dim: bool = False, indent: float = 10
) -> None:
    """Its key is printed on it, unless that is long and the button is not."""
    action = ACTIONS[name]
    key = "" if action.key.startswith(("Ctrl", "Del")) and box.width < _WIDE else action.key
    sheet.button(box, action.label, partial(action.run, editor), action.tip, key=key, lit=lit, dim=dim, indent=indent)
