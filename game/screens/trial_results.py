"""After a time trial: the medal, and where the time went against the ghost."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

from game.replay import Playback, RecordedSession
from game.screens.results import Results
from game.screens.showroom import Showroom
from game.sim.progress import GATES_PER_LAP
from game.storage.records import Record
from game.ui import icons
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.hud.rivalry import gap_words
from game.ui.palette import BLUE, CREAM, GOLD, GREEN, ICE, MEDALS, ORANGE, Colour, glossy
from game.ui.parts import medal, well
from game.ui.track_card import MEDAL_NAMES, medal_times, medal_won
from game.ui.wording import clock

if TYPE_CHECKING:
    from game.app.application import App

MIDDLE, WIDTH = 160, 540
LAPS_SHOWN = 4


class TrialResults(Results):
    name = "trial results"

    def __init__(
        self, app: App, session: RecordedSession, records: dict[int, Record], ghost: Playback | None, new_ghost: bool
    ) -> None:
        track, time = session.setup.track, session.race.riders[0].finish_time
        self._has_medals = session.setup.why_no_record is None and any(medal_times(track))
        won = medal_won(track, time) if time is not None and self._has_medals else None
        title = f"{MEDAL_NAMES[won]} medal!" if won is not None else "New best!" if new_ghost else "Time trial"
        super().__init__(app, session, records, title)
        self._ghost_splits = ghost.split_times() if ghost else []
        beaten = time is not None and bool(self._ghost_splits) and time < self._ghost_splits[-1]
        self.showroom = Showroom(app, group(self.centre, -282, -84), 300, 400, metre=104)
        self.showroom.add_plinth(0, 0.85, 0.6, ICE if won is None else MEDALS[won])
        self.showroom.add_figure(0, 0.6, None, "player", 0, "cheer" if new_ghost or beaten or won == 0 else "idle")
        art = Drawing()
        if new_ghost:
            icons.ghost(art, -404, -160, 16)
            art.text("Your new best ghost", -378, -160, 22, CREAM, "left")
        if time is None:
            art.text("Out of time", MIDDLE, 60, 60, ICE)
        else:
            self._draw_times(art, time)
            if self._has_medals:
                self._draw_medals(art, time)
            elif reason := session.setup.why_no_record:
                art.text(f"This time doesn't count: {reason}.", MIDDLE, -132, 21, ORANGE)
        art.attach(self.centre)

    def _gap_colour(self, gap: float) -> Colour:
        return ORANGE if gap > 0 else ICE if self.app.settings.current.colour_blind else GREEN

    def _draw_times(self, art: Drawing, time: float) -> None:
        art.text(clock(time), MIDDLE, 196, 72, glossy(GOLD))
        if self._ghost_splits:
            gap = time - self._ghost_splits[-1]
            words = (
                f"{abs(gap):.3f} s {'behind' if gap > 0 else 'ahead of'} the ghost" if gap else "Level with the ghost"
            )
            art.text(words, MIDDLE, 140, 26, self._gap_colour(gap))
        else:
            art.text("No ghost this time", MIDDLE, 140, 22, ICE)
        laps = self.best.lap_times
        ghost_ends = self._ghost_splits[GATES_PER_LAP - 1 :: GATES_PER_LAP]
        gaps = [0.0, *(own - theirs for own, theirs in zip(accumulate(laps), ghost_ends, strict=False))]
        left = MIDDLE - WIDTH / 2
        for row, (lap, seconds) in enumerate(list(enumerate(laps))[-LAPS_SHOWN:]):
            y = 88 - 46 * row
            well(art, MIDDLE, y, WIDTH, 40)
            art.text(f"Lap {lap + 1}" if self.session.race.track.closed else "Run", left + 20, y, 23, ICE, "left")
            best = len(laps) > 1 and seconds == min(laps)
            art.text(clock(seconds), MIDDLE, y, 26, GOLD if best else CREAM, tabular=True)
            if lap + 1 < len(gaps):
                gap = gaps[lap + 1] - gaps[lap]
                art.text(gap_words(gap, 3), left + WIDTH - 20, y, 24, self._gap_colour(gap), "right", tabular=True)

    def _draw_medals(self, art: Drawing, time: float) -> None:
        for index, target in enumerate(medal_times(self.session.setup.track)):
            if target is None:
                continue
            x = MIDDLE + 183 * (index - 1)
            well(art, x, -132, 174, 88)
            medal(art, x - 52, -135, 23, MEDALS[index] if time <= target else BLUE, MEDAL_NAMES[index]()[0])
            art.text(clock(target, 1), x + 28, -116, 25)
            if time <= target:
                icons.tick(art, x + 28, -150, 12)
            else:
                art.text(f"{time - target:.1f} s off", x + 28, -149, 19, ICE)
