"""Every kind of edit, at random."""

from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Layer
from game.editor.editing.fields import pace_fields, selection_fields, track_fields
from game.editor.editing.pieces import PALETTE
from game.text import Phrase
from game.track import GROUPS

TYPED = ["", "0", "7,5", "-3", "14", "250", "1e9", "nan", "full", 'a "name" # é']


def place(editor, chance):
    layer, tool = chance.choice(
        [
            (Layer.LINE, "point"),
            (Layer.PIECES, chance.choice(PALETTE)),
            (Layer.PATHS, chance.choice(["decision", "waypoint", *GROUPS])),
        ]
    )
    editor.take_tool(layer, tool)
    where = (chance.uniform(-200, 600), chance.uniform(-12, 12) * (15 if tool == "point" else 1))
    editor.do(Phrase("Place"), lambda _: editor.placed(*where)[1])


def drag(editor, chance):
    grabbed = chance.choice(sorted(editor.selection))
    moving = Drag(editor.now, grabbed)
    if grabbed.kind != "point":
        edit = moving.on_track(chance.uniform(-300, 300), chance.uniform(-20, 20), editor.grid)
    elif chance.random() < 0.3:
        edit = moving.upward(chance.uniform(-20, 20), editor.grid)
    else:
        edit = moving.on_map(chance.uniform(-60, 60), chance.uniform(-60, 60), editor.grid)
    editor.do(Phrase("Drag"), lambda _: edit)


def set_a_field(editor, chance):
    spec = editor.spec
    field = chance.choice(3 * selection_fields(spec, editor.selection) + track_fields(spec) + pace_fields(spec))
    if field.choices or (field.step and chance.random() < 0.6):
        editor.do(Phrase("Step"), lambda spec: field.stepped(spec, chance.choice([-30, -1, 1, 30])))
    else:
        editor.do(Phrase("Type"), lambda spec: field.typed(spec, chance.choice(TYPED)))


EDITS = [
    *[place, drag, set_a_field] * 3,
    lambda editor, _: editor.delete(),
    lambda editor, _: editor.duplicate(),
    lambda editor, _: editor.start_here(),
    lambda editor, chance: editor.lift(chance.choice([-1, 1])),
    lambda editor, chance: editor.nudge(chance.randint(-1, 1), chance.randint(-1, 1)),
]


def edit_at_random(editor, chance, count):
    """Yields after each edit."""
    for _ in range(count):
        if chance.random() < 0.1:
            editor.toggle_snapping()
        if not editor.selection or chance.random() < 0.5:
            editor.open_layer(chance.choice([Layer.LINE, Layer.PIECES, Layer.PATHS]))
            handles = editor.handles()
            picked = chance.sample(handles, min(chance.choice([1, 1, 3]), len(handles)))
            editor.select(frozenset(ref.its_path if ref.path >= 0 and chance.random() < 0.2 else ref for ref in picked))
        chance.choice(EDITS if editor.selection else [place])(editor, chance)
        yield
