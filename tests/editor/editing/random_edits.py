"""Every kind of edit, at random."""

from game.editor.editing.desk import Layer
from game.editor.editing.dragging import Drag
from game.editor.editing.fields import pace_fields, selection_fields, track_fields
from game.editor.editing.pieces import PALETTE
from game.track import GROUPS

TYPED = ["", "0", "7,5", "-3", "14", "250", "1e9", "nan", "full", 'a "name" # é']


def place(desk, chance):
    layer, tool = chance.choice(
        [
            (Layer.LINE, "point"),
            (Layer.PIECES, chance.choice(PALETTE)),
            (Layer.PATHS, chance.choice(["decision", "waypoint", *GROUPS])),
        ]
    )
    desk.take_tool(layer, tool)
    where = (chance.uniform(-200, 600), chance.uniform(-12, 12) * (15 if tool == "point" else 1))
    desk.do("Place", lambda _: desk.placed(*where)[1])


def drag(desk, chance):
    grabbed = chance.choice(sorted(desk.selection))
    moving = Drag(desk.now, grabbed)
    if grabbed.kind != "point":
        edit = moving.on_track(chance.uniform(-300, 300), chance.uniform(-20, 20), desk.grid)
    elif chance.random() < 0.3:
        edit = moving.upward(chance.uniform(-20, 20), desk.grid)
    else:
        edit = moving.on_map(chance.uniform(-60, 60), chance.uniform(-60, 60), desk.grid)
    desk.do("Drag", lambda _: edit)


def set_a_field(desk, chance):
    spec = desk.spec
    field = chance.choice(3 * selection_fields(spec, desk.selection) + track_fields(spec) + pace_fields(spec))
    if field.choices or (field.step and chance.random() < 0.6):
        desk.do("Step", lambda spec: field.stepped(spec, chance.choice([-30, -1, 1, 30])))
    else:
        desk.do("Type", lambda spec: field.typed(spec, chance.choice(TYPED)))


EDITS = [
    *[place, drag, set_a_field] * 3,
    lambda desk, _: desk.delete(),
    lambda desk, _: desk.duplicate(),
    lambda desk, _: desk.start_here(),
    lambda desk, chance: desk.lift(chance.choice([-1, 1])),
    lambda desk, chance: desk.nudge(chance.randint(-1, 1), chance.randint(-1, 1)),
]


def edit_at_random(desk, chance, count):
    """Yields after each edit."""
    for _ in range(count):
        if chance.random() < 0.1:
            desk.toggle_snapping()
        if not desk.selection or chance.random() < 0.5:
            desk.open_layer(chance.choice([Layer.LINE, Layer.PIECES, Layer.PATHS]))
            handles = desk.handles()
            picked = chance.sample(handles, min(chance.choice([1, 1, 3]), len(handles)))
            desk.select(frozenset(ref.its_path if ref.path >= 0 and chance.random() < 0.2 else ref for ref in picked))
        chance.choice(EDITS if desk.selection else [place])(desk, chance)
        yield
