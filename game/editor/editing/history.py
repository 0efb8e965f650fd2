"""Undo and redo. A track is immutable and shares what an edit leaves alone, so each step keeps all of it."""

from collections import deque
from typing import NamedTuple

from game.editor.editing.items import Edit, Selection
from game.text import Phrase

MAX_STEPS = 1000


class _Step(NamedTuple):
    name: Phrase
    before: Edit
    after: Edit


class History:
    def __init__(self, start: Edit) -> None:
        self.now = start
        self._done: deque[_Step] = deque(maxlen=MAX_STEPS)
        self._undone: list[_Step] = []

    @property
    def to_undo(self) -> Phrase | None:
        """The name of the step, if there is one."""
        return self._done[-1].name if self._done else None

    @property
    def to_redo(self) -> Phrase | None:
        return self._undone[-1].name if self._undone else None

    def select(self, selection: Selection) -> None:
        self.now = Edit(self.now.spec, selection)

    def record(self, name: Phrase, edit: Edit) -> None:
        """An edit that changes nothing is not a step."""
        if edit.spec != self.now.spec:
            self._done.append(_Step(name, self.now, edit))
            self._undone.clear()
            self.now = edit
        else:
            self.select(edit.selection)

    def undo(self) -> Phrase | None:
        """Returns the name of the step, if there was one."""
        if not self._done:
            return None
        self._undone.append(step := self._done.pop())
        self.now = step.before
        return step.name

    def redo(self) -> Phrase | None:
        if not self._undone:
            return None
        self._done.append(step := self._undone.pop())
        self.now = step.after
        return step.name
