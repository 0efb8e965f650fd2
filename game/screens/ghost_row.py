"""The row on which a time trial's ghost is chosen."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Literal

from panda3d.core import NodePath

from game.modes import RaceSetup
from game.replay.ghosts import Ghost, Ghosts
from game.text import tr
from game.ui import font
from game.ui.menu import Choice, Place
from game.ui.wording import clock

GHOSTS_READ_A_FRAME = 4

GhostChoice = Path | Literal["best", "none"]


class GhostRow(Choice):
    def __init__(self, parent: NodePath, place: Place, ghosts: Ghosts, setup: RaceSetup | None) -> None:
        """There is no set-up for a track that won't load."""
        self._choices: list[GhostChoice] = ["best", "none"]
        self._titles = [tr("Your best (none yet)"), tr("None")]
        self._unread: Iterator[Ghost | None] = ghosts.friends(setup) if setup else iter(())
        if setup and (best := ghosts.best_time(setup)) is not None:
            self._titles[0] = tr("Your best  {time}", time=clock(best, 2))
        elif setup and ghosts.on_earlier_track(setup):
            self._titles[0] = tr("Your best (earlier: see Replays)")
        super().__init__(parent, place, tr("Ghost"), self._titles, 0, lambda _: None, value_width=420)
        for ghost in ghosts.earlier(setup) if setup else ():
            self._offer(tr("Yours"), ghost)

    @property
    def choice(self) -> GhostChoice:
        return self._choices[self.index]

    def read_on(self) -> None:
        """Friends' ghosts join the row over several frames."""
        for ghost in filter(None, islice(self._unread, GHOSTS_READ_A_FRAME)):
            self._offer(ghost.path.stem, ghost)

    def _offer(self, whose: str, ghost: Ghost) -> None:
        """Before None, which stays last."""
        place = len(self._choices) - 1
        facts = f"  {clock(ghost.time or 0, 2)}" + (f" ({ghost.mark})" if ghost.mark else "")
        self._choices.insert(place, ghost.path)
        self._titles.insert(place, font.shortened(whose, 23, 370 - font.text_width(facts, 23)) + facts)
        self.values_changed(self.index + (self.index >= place))
