"""Keeps a drag of a long track's line quick, on a machine that can't rebuild the whole track in every frame."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.measuring import LONG_TRACK, course_of
from game.editor.scene.picking import Spot

_SLOW_SECONDS = 0.03


class DragPacer:
    """After one slow frame, only the centre line follows the pointer. The rest catches up whenever that pauses."""

    def __init__(self, editor: Editor, clock: Callable[[], float] = time.perf_counter) -> None:
        self._editor, self._clock = editor, clock
        self._held_at: Spot | None = None
        self._slow = False

    @contextmanager
    def frame(self, held_at: Spot | None) -> Iterator[None]:
        """`held_at` is where the pointer is, while it holds something."""
        editor, started = self._editor, self._clock()
        shaping = held_at is not None and editor.preview is not None and editor.layer is Layer.LINE
        editor.lagging = shaping and self._slow and held_at != self._held_at
        yield
        slow = self._slow or self._clock() - started > _SLOW_SECONDS
        self._held_at, self._slow = held_at, shaping and slow and course_of(editor.spec).length > LONG_TRACK
