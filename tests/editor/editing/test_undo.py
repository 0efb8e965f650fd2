"""Random sessions of every kind of edit."""

import random

import pytest

from game.editor.editing import reports
from game.editor.editing.items import item, piece_refs
from game.errors import UserError
from game.text import Phrase
from game.workshop.document import TrackDocument
from tests.editor.editing.random_edits import edit_at_random


@pytest.mark.parametrize(("track", "seed"), [("editor", 0), ("editor", 1), ("forked", 2), ("forked", 3)])
def test_every_edit_undoes_and_redoes_and_leaves_nothing_on_a_branch_that_is_gone(request, track, seed):
    editor = request.getfixturevalue(track)
    states = [editor.spec]
    for _ in edit_at_random(editor, random.Random(seed), 100):
        if editor.spec != states[-1]:
            states.append(spec := editor.spec)
            named = [
                *(item(spec, ref) for ref in piece_refs(spec)),
                *(p for point in spec.decisions for p in point.paths),
            ]
            assert {thing.branch for thing in named} <= {"", *(branch.name for branch in spec.branches)}
    assert len(states) > 50
    for move, expected in ((editor.undo, states[-2::-1]), (editor.redo, states[1:])):
        for spec in expected:
            move()
            assert editor.spec == spec
            assert all(item(spec, ref) is not None for ref in editor.selection)
    assert editor.draft.history.to_redo is None


@pytest.mark.parametrize("seed", range(100, 102))
def test_whatever_is_made_can_be_checked_saved_and_opened_again(editor, oval, seed):
    for count, _ in enumerate(edit_at_random(editor, random.Random(seed), 100)):
        if count % 20 == 19:
            for problem in reports.review(editor.spec).problems:
                assert problem.cause
            editor.draft.save()
            assert TrackDocument.open(oval).spec == editor.spec
    assert "# My first track." in oval.read_text(encoding="utf-8")


def test_a_new_edit_forgets_what_was_undone(editor, told):
    editor.select(frozenset(editor.handles()[:1]))
    editor.lift(1)
    editor.undo()
    editor.lift(-1)
    editor.redo()
    assert editor.spec.line[0].z == -0.5
    assert told[-1] == ("There is nothing to redo.", True)


def test_a_refused_edit_changes_nothing_and_says_why(editor, told):
    def refuse(_):
        raise UserError("No.")

    before = editor.spec
    assert not editor.do(Phrase("Try"), refuse)
    assert (editor.spec, editor.draft.history.to_undo, told) == (before, None, [("No.", True)])
