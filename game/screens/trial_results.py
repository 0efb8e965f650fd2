"""After a time trial: the medal, and where the time went against the ghost."""

from itertools import accumulate

from game.career.medals import MEDAL_NAMES, medal_times, medal_won
from game.replay import Playback, RecordedSession
from game.screens.results import Results
from game.screens.shell import Reply, Shell
from game.sim.state import GATES_PER_LAP
from game.text import Phrase, tr, tr_as
from game.ui import icons
from game.ui.drawing import Drawing
from game.ui.hud.rivalry import gap_words
from game.ui.palette import BLUE, CREAM, GOLD, GREEN, ICE, MEDALS, ORANGE, Colour, glossy
from game.ui.parts import medal, well
from game.ui.wording import clock

MIDDLE, WIDTH = 160, 540
LAPS_SHOWN = 4
MEDAL_TITLES = Phrase("Gold medal!"), Phrase("Silver medal!"), Phrase("Bronze medal!")


class TrialResults(Results):
    name = "trial results"

    def __init__(
        self,
        shell: Shell,
        session: RecordedSession,
        go_on: Reply,
        *,
        ghost: Playback | None,
        new_ghost: bool,
        colour_blind: bool,
    ) -> None:
        (player,) = session.race.players
        track, time = session.setup.track, player.finish_time
        self._ahead_colour = ICE if colour_blind else GREEN
        self._has_medals = session.setup.why_no_record is None and any(medal_times(track))
        won = medal_won(track, time) if time is not None and self._has_medals else None
        without_medal = tr("New best!") if new_ghost else session.setup.traits.label()
        super().__init__(shell, session, without_medal if won is None else MEDAL_TITLES[won](), go_on)
        self._ghost_splits = ghost.split_times() if ghost else []
        beaten = time is not None and bool(self._ghost_splits) and time < self._ghost_splits[-1]
        scene = self.add_showroom(-282, -84, 300, 400, metre=104)
        scene.add_plinth(0, 0.85, 0.6, ICE if won is None else MEDALS[won])
        scene.add_figure(0, 0.6, None, "player", 0, "cheer" if new_ghost or beaten or won == 0 else "idle")
        art = Drawing()
        if new_ghost:
            icons.ghost(art, -404, -160, 16)
            art.text(tr("Your new best ghost"), -378, -160, 22, CREAM, "left")
        if time is None:
            art.text(tr("Out of time"), MIDDLE, 60, 60, ICE)
        else:
            self._draw_times(art, time)
            if self._has_medals:
                self._draw_medals(art, time)
            elif reason := session.setup.why_no_record:
                art.text(tr("This time doesn't count: {reason}.", reason=reason), MIDDLE, -132, 21, ORANGE)
        art.attach(self.centre)

    def _gap_colour(self, gap: float) -> Colour:
        return ORANGE if gap > 0 else self._ahead_colour

    def _draw_times(self, art: Drawing, time: float) -> None:
        art.text(clock(time), MIDDLE, 196, 72, glossy(GOLD))
        if self._ghost_splits:
            gap = time - self._ghost_splits[-1]
            margin = f"{abs(gap):.3f}"
            if gap > 0:
                words = tr("{seconds} s behind the ghost", seconds=margin)
            else:
                words = tr("{seconds} s ahead of the ghost", seconds=margin) if gap else tr("Level with the ghost")
            art.text(words, MIDDLE, 140, 26, self._gap_colour(gap))
        else:
            art.text(tr("No ghost this time"), MIDDLE, 140, 22, ICE)
        laps, closed = self.best.progress.lap_times, self.session.race.track.closed
        ghost_ends = self._ghost_splits[GATES_PER_LAP - 1 :: GATES_PER_LAP]
        gaps = [0.0, *(own - theirs for own, theirs in zip(accumulate(laps), ghost_ends, strict=False))]
        left = MIDDLE - WIDTH / 2
        for row, (lap, seconds) in enumerate(list(enumerate(laps))[-LAPS_SHOWN:]):
            y = 88 - 46 * row
            well(art, MIDDLE, y, WIDTH, 40)
            name = tr("Lap {number}", number=lap + 1) if closed else tr_as("one ride down", "Run")
            art.text(name, left + 20, y, 23, ICE, "left")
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
                art.text(tr("{seconds} s off", seconds=f"{time - target:.1f}"), x + 28, -149, 19, ICE)
