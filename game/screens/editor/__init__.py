"""The track editor's screens. Its logic is in game.workshop.editing, and its scene in game.view.editor."""

from game.screens.editor.screen import open_editor

__all__ = ["open_editor"]
