"""The row on which a time trial's ghost is chosen."""

from collections.abc import Iterator
from itertools import islice

from panda3d.core import NodePath

from game.career.career import Career
from game.career.cast.ghosts import medal_ride
from game.career.chase import MEDAL_CHOICES, GhostChoice, next_to_beat
from game.career.medals import MEDAL_NAMES
from game.modes import RaceSetup
from game.replay.ghosts import Ghost, Ghosts
from game.text import tr
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.hud.rivalry import chase_icon
from game.ui.menu import Choice, Place
from game.ui.wording import clock

GHOSTS_READ_A_FRAME = 4


class GhostRow(Choice):
    def __init__(self, parent: NodePath, place: Place, ghosts: Ghosts, setup: RaceSetup | None, career: Career) -> None:
        """It opens on the next thing to beat. There is no set-up for a track that won't load."""
        self._choices: list[GhostChoice] = ["best", "none"]
        self._titles = [tr("Your best (none yet)"), tr("None")]
        self._unread: Iterator[Ghost | None] = ghosts.friends(setup) if setup else iter(())
        if setup and (best := ghosts.best_time(setup, or_any_vehicle=True)) is not None:
            self._titles[0] = tr("Your best  {time}", time=clock(best, 2))
        elif setup and ghosts.on_earlier_track(setup):
            self._titles[0] = tr("Your best (earlier: see Replays)")
        for medal, choice in enumerate(MEDAL_CHOICES):
            if setup and (ride := medal_ride(setup.track, medal)):
                self._choices.insert(0, choice)
                self._titles.insert(0, f"{MEDAL_NAMES[medal]()}  {clock(ride.seconds, 2)}")
        self._won = career.medal(setup.track) if setup else None
        self._first = next_to_beat(career, setup.track) if setup else "best"
        first = self._choices.index(self._first)
        super().__init__(parent, place, tr("Ghost"), self._titles, first, lambda _: None, value_width=420)
        for ghost in ghosts.earlier(setup) if setup else ():
            self._offer(tr("Yours"), ghost)

    @property
    def choice(self) -> GhostChoice:
        """Left as it opened on a track whose medal ghosts are still being ridden, it takes them as they come."""
        choice = self._choices[self.index]
        return "next" if choice == self._first == "best" else choice

    def read_on(self) -> None:
        """Friends' ghosts join the row over several frames."""
        for ghost in filter(None, islice(self._unread, GHOSTS_READ_A_FRAME)):
            self._offer(ghost.path.stem, ghost)

    def _draw_value(self, art: Drawing) -> None:
        super()._draw_value(art)
        if self.choice in MEDAL_CHOICES:
            medal, reach = MEDAL_CHOICES.index(self.choice), font.text_width(self._titles[self.index], 23) / 2 + 24
            chase_icon(art, -reach, 0, medal)
            if self._won is not None and self._won <= medal:
                icons.tick(art, reach, 0, 11)

    def _offer(self, whose: str, ghost: Ghost) -> None:
        """Before None, which stays last."""
        place = len(self._choices) - 1
        facts = f"  {clock(ghost.time or 0, 2)}" + (f" ({ghost.mark})" if ghost.mark else "")
        self._choices.insert(place, ghost.path)
        self._titles.insert(place, font.shortened(whose, 23, 370 - font.text_width(facts, 23)) + facts)
        self.values_changed(self.index + (self.index >= place))
