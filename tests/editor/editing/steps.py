"""Single steps of editing, for tests."""

from game.editor.editing.fields import selection_fields
from game.editor.editing.pieces import PALETTE
from game.text import Phrase


def put(editor, layer, tool, *where):
    editor.take_tool(layer, tool)
    return editor.do(Phrase("Place"), lambda _: editor.placed(*where)[1])


def piece(name):
    return next(found for found in PALETTE if found.name() == name)


def select(editor, *refs):
    editor.select(frozenset(refs))


def field(editor, label):
    return next(found for found in selection_fields(editor.spec, editor.selection) if found.label() == label)
