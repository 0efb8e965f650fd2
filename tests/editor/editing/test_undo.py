"""Random sessions of every kind of edit."""

import random

import pytest

from game.editor.editing import reports
from game.editor.editing.items import item
from game.errors import UserError
from game.workshop.document import TrackDocument
from tests.editor.editing.random_edits import edit_at_random


@pytest.mark.parametrize("seed", range(4))
def test_every_edit_undoes_and_redoes(desk, seed):
    states = [desk.spec]
    for _ in edit_at_random(desk, random.Random(seed), 100):
        if desk.spec != states[-1]:
            states.append(desk.spec)
    assert len(states) > 50
    for move, expected in ((desk.undo, states[-2::-1]), (desk.redo, states[1:])):
        for spec in expected:
            move()
            assert desk.spec == spec
            assert all(item(spec, ref) is not None for ref in desk.selection)
    assert desk.draft.history.to_redo is None


@pytest.mark.parametrize("seed", range(100, 102))
def test_whatever_is_made_can_be_checked_saved_and_opened_again(desk, oval, seed):
    for count, _ in enumerate(edit_at_random(desk, random.Random(seed), 100)):
        if count % 10 == 9:
            for problem in reports.review(desk.spec).problems:
                assert problem.cause
            desk.draft.save()
            assert TrackDocument.open(oval).spec == desk.spec
    assert "# My first track." in oval.read_text(encoding="utf-8")


def test_a_new_edit_forgets_what_was_undone(desk, told):
    desk.select(frozenset(desk.handles()[:1]))
    desk.lift(1)
    desk.undo()
    desk.lift(-1)
    desk.redo()
    assert desk.spec.line[0].z == -0.5
    assert told[-1] == ("There is nothing to redo.", True)


def test_a_refused_edit_changes_nothing_and_says_why(desk, told):
    def refuse(_):
        raise UserError("No.")

    before = desk.spec
    assert not desk.do("Try", refuse)
    assert (desk.spec, desk.draft.history.to_undo, told) == (before, None, [("No.", True)])
