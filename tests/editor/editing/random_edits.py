"""Every kind of edit, at random."""

from game.editor.editing import branching
from game.editor.editing.commands import Commands
from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Layer
from game.editor.editing.fields import pace_fields, selection_fields, track_fields
from game.editor.editing.items import item
from game.editor.editing.look_fields import colour_fields, dressing_fields
from game.editor.editing.pieces import PALETTE
from game.editor.editing.stretches import length_of
from game.text import Phrase
from game.track import GROUPS

TYPED = ["", "0", "7,5", "-3", "14", "250", "1e9", "nan", "full", "#ffb27a", 'a "name" # é']


def some_way(editor, chance):
    return chance.choice(["", *(branch.name for branch in editor.spec.branches)])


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
    editor.do(Phrase("Place"), lambda _: editor.placed(*where, some_way(editor, chance))[1])


def draw_a_branch(editor, chance):
    leaves = chance.uniform(0, 600)
    places = tuple((chance.uniform(-100, 150), chance.uniform(-40, 140)) for _ in range(chance.choice([0, 0, 1, 3])))
    joins = leaves + chance.choice([-1, 1]) * chance.uniform(50, 200)
    editor.do(
        Phrase("Branch"),
        lambda spec: branching.add_branch(spec, branching.start_fork(spec, leaves)._replace(places=places), joins),
    )


def paste(editor, chance):
    commands = Commands(editor, None)
    if chance.random() < 0.7:
        commands.copy()
    where = chance.uniform(-50, 600), chance.uniform(-12, 12) * (15 if commands.pastes_points else 1)
    editor.do(Phrase("Paste"), lambda _: commands.pasted(*where, some_way(editor, chance)))


def command(editor, chance):
    do = Commands(editor, None)
    way = chance.randint(-1, 1)
    others = [lambda: do.go_on(way), lambda: do.turn(way * 15), lambda: do.resize(way)]
    chance.choice([do.cut, do.flip, do.mirror, do.reverse, do.select_all, do.select_with_waypoints, *others])()


def drag(editor, chance):
    grabbed = chance.choice(sorted(editor.selection))
    moving = Drag(editor.now, grabbed)
    if grabbed.kind == "piece" and length_of(item(editor.spec, grabbed)) and chance.random() < 0.4:
        edit = Drag(editor.now, grabbed.end(chance.random() < 0.5)).stretch(chance.uniform(-300, 300), editor.grid)
    elif grabbed.kind not in ("point", "branch"):
        by = chance.uniform(-300, 300), chance.uniform(-20, 20)
        edit = moving.on_track(*by, editor.grid, some_way(editor, chance))
    elif chance.random() < 0.3:
        edit = moving.upward(chance.uniform(-20, 20), editor.grid)
    else:
        edit = moving.on_map(chance.uniform(-60, 60), chance.uniform(-60, 60), editor.grid)
    editor.do(Phrase("Drag"), lambda _: edit)


def set_a_field(editor, chance):
    spec = editor.spec
    of_the_track = track_fields(spec) + pace_fields(spec) + colour_fields(spec) + dressing_fields(spec)
    field = chance.choice(6 * selection_fields(spec, editor.selection) + of_the_track)
    if field.choices or (field.steps and chance.random() < 0.6):
        editor.do(Phrase("Step"), lambda spec: field.stepped(spec, chance.choice([-30, -1, 1, 30])))
    else:
        editor.do(Phrase("Type"), lambda spec: field.typed(spec, chance.choice(TYPED)))


EDITS = [
    *[place, drag, set_a_field] * 3,
    *[paste, command] * 2,
    draw_a_branch,
    lambda editor, _: editor.delete(),
    lambda editor, _: editor.duplicate(),
    lambda editor, _: editor.start_here(),
    lambda editor, chance: editor.lift(chance.choice([-1, 1])),
    lambda editor, chance: editor.nudge(chance.randint(-1, 1), chance.randint(-1, 1)),
]


def sometimes_whole(ref, chance):
    if ref.path < 0 or chance.random() > 0.2:
        return ref
    return ref.its_path if ref.on_a_path else ref.whole


def edit_at_random(editor, chance, count):
    """Yields after each edit."""
    for _ in range(count):
        if chance.random() < 0.1:
            editor.toggle_snapping()
        if not editor.selection or chance.random() < 0.5:
            editor.open_layer(chance.choice([Layer.LINE, Layer.PIECES, Layer.PATHS]))
            handles = editor.handles()
            picked = chance.sample(handles, min(chance.choice([1, 1, 3]), len(handles)))
            junctions = [ref for ref in picked if ref.kind == "junction"]
            editor.select(frozenset(junctions[:1] or (sometimes_whole(ref, chance) for ref in picked)))
        chance.choice(EDITS if editor.selection else [place])(editor, chance)
        yield
