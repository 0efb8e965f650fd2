import itertools

import pytest

from game.editor.editing.draft import Draft
from game.editor.editing.editor import Editor
from game.editor.editing.items import Edit
from game.editor.pacing import DragPacer
from tests.racing import straight


@pytest.mark.parametrize(("length", "seconds", "lags"), [(3000, 0.1, True), (3000, 0.001, False), (500, 0.1, False)])
def test_a_slow_drag_of_a_long_line_rebuilds_the_track_only_when_it_pauses(length, seconds, lags):
    editor = Editor(Draft.new(straight(length).spec), pytest.fail)
    pacer = DragPacer(editor, itertools.count(0, seconds).__next__)

    def frame(further):
        with pacer.frame((further, 0)):
            editor.preview = Edit(straight(length + further).spec)
            return round(editor.track.length) - length

    assert [frame(further) for further in (1, 2, 3, 4, 4, 5)] == ([1, 2, 2, 2, 4, 4] if lags else [1, 2, 3, 4, 4, 5])
