"""A panel's button for one of the editor's actions."""

from game.editor.actions import Action
from game.editor.panels.sheet import Box, Sheet

_WIDE = 150


def action_button(
    sheet: Sheet, box: Box, action: Action, *, lit: bool = False, dim: bool = False, indent: float = 10
) -> None:
    """Its key is printed on it, unless that is long and the button is not."""
    key = "" if action.keys.startswith(("control", "delete")) and box.width < _WIDE else action.key
    sheet.button(box, action.label, action.run, action.tip, key=key, lit=lit, dim=dim, indent=indent)
