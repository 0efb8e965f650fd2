"""What all results have, and those of a race or a duel: the standings and the podium."""

import datetime
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from game.career.medals import medal_won
from game.errors import UserError
from game.replay import RecordedSession
from game.replay.folders import keep_replay
from game.screens.hints import CHOOSE_ACROSS, SELECT
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.screens.showroom import Showroom
from game.sim import Rider
from game.text import Phrase, ordinal, tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM, GOLD, ICE, INK, MEDALS, WHITE
from game.ui.parts import place_badge, table_row
from game.ui.wording import clock, rider_name

FAST_FORWARD_SECONDS_A_FRAME = 0.012
ROWS, ROW_HEIGHT = 6, 56
TABLE_X, TABLE_WIDTH = 214, 432
PODIUM_STEPS = ((0.0, 1.0), (-1.45, 0.72), (1.45, 0.52))  # across and height, in metres
MEDAL_TIMES = Phrase("Gold time!"), Phrase("Silver time!"), Phrase("Bronze time!")


def add_steps(podium: Showroom, riders: int, duel: bool) -> Sequence[tuple[float, float]]:
    steps = ((-0.75, 1.0), (0.75, 0.4)) if duel else PODIUM_STEPS[:riders]
    for place, (across, height) in enumerate(steps, 1):
        podium.add_plinth(across, 0.7, height, MEDALS[place - 1], str(place))
    return steps


def replay_saved(shell: Shell, session: RecordedSession) -> bool:
    return told_where(shell, lambda now: keep_replay(session.replay(), now))


def told_where(shell: Shell, keep: Callable[[datetime.datetime], Path]) -> bool:
    """Saves a replay, and tells the player where, or why not."""
    try:
        path = keep(datetime.datetime.now())
    except UserError as error:
        shell.tell(str(error))
        return False
    shell.tell(tr("Replay saved as {path}", path=path))
    return True


class Results(Screen):
    def __init__(self, shell: Shell, session: RecordedSession, title: str, go_on: Reply) -> None:
        super().__init__(shell)
        self.session, self._go_on = session, go_on
        self.best = min(session.race.players, key=lambda rider: rider.progress.place)
        self._replay_wanted = self._replay_saved = False
        self.add_panel(44, 904, 490, title)
        onward, save = (tr("Continue"), go_on), (tr("Save replay"), self._want_replay)
        self._buttons = self.add_button_pair(170, -262, onward, save, 300)
        self.menu = Menu(self._buttons)
        self.add_hints(CHOOSE_ACROSS, SELECT)

    @property
    def settled(self) -> bool:
        """Whether the race has gone on as far as these results need."""
        return True

    def update(self, dt: float) -> None:
        if self.settled:
            self._save_replay()

    def closed(self) -> None:
        self._save_replay()

    def back(self) -> None:
        self._go_on()

    def _want_replay(self) -> None:
        self._replay_wanted = not self._replay_saved
        self.menu.index = 0

    def _save_replay(self) -> None:
        if not self._replay_wanted:
            return
        self._replay_wanted = False
        if replay_saved(self.shell, self.session):
            self._replay_saved, old = True, self._buttons.pop()
            old.node.remove_node()
            self._buttons.append(Button(self.centre, old.x, old.y, tr("Saved!"), self._want_replay, old.width))


class Standings(Results):
    """Riders still out are fast-forwarded, a little each frame."""

    name = "results"

    def __init__(self, shell: Shell, session: RecordedSession, go_on: Reply) -> None:
        super().__init__(shell, session, _title(session), go_on)
        self._finishers = -1
        self._entry = session.snapshot()  # for names and shirts
        self._shirts = shell.shirts(self._entry.riders)
        self._on_podium = 0
        self._summary = Drawing().attach(self.centre, 0, -166)
        self._table = Drawing().attach(self.centre, TABLE_X, 198)
        self._podium = self.add_showroom(-222, -104, 420, 430, metre=92)
        self._duel = session.setup.traits.one_on_one
        self._steps = add_steps(self._podium, len(session.race.riders), self._duel)
        self._show_standings()

    @property
    def settled(self) -> bool:
        return self.session.over or len(self.session.race.finishers) >= ROWS

    def update(self, dt: float) -> None:
        until = time.perf_counter() + FAST_FORWARD_SECONDS_A_FRAME
        while not self.settled and time.perf_counter() < until:
            self.session.step()
            self._show_standings()
        super().update(dt)

    def _show_standings(self) -> None:
        race = self.session.race
        finishers = len(race.order) if self.session.over else len(race.finishers)
        if finishers == self._finishers:
            return
        self._finishers = finishers
        rivals = [rider for rider in race.order if not rider.is_player][: ROWS - len(race.players)]
        art = Drawing()
        for row, rider in enumerate(sorted(race.players + rivals, key=lambda rider: rider.progress.place)):
            self._draw_row(art, -ROW_HEIGHT * row, rider)
        if self._duel:
            self._draw_margin(art)
        art.replace(self._table)
        self._show_summary()
        for rider in race.order[self._on_podium : min(finishers, len(self._steps))]:
            mood = "sulk" if rider.retired or (self._duel and rider.progress.place > 1) else "cheer"
            across, height = self._steps[self._on_podium]
            who, shirt = rider.entrant, self._shirts[rider.id]
            self._podium.add_figure(across, height, None, who.look, shirt, mood, name=who.name, outfit=who.outfit)
            self._on_podium += 1

    def _show_summary(self) -> None:
        setup, best = self.session.setup, self.best
        facts = [font.shortened(setup.track.title, 22, 330)]
        if len(best.progress.lap_times) > 1:
            facts.append(tr("Best lap {time}", time=clock(min(best.progress.lap_times))))
        counts = setup.why_no_record is None and setup.medals_apply
        if counts and best.finish_time and (won := medal_won(setup.track, best.finish_time)) is not None:
            facts.append(MEDAL_TIMES[won]())
        art = Drawing()
        art.text("   •   ".join(facts), 0, 0, 22, ICE)
        art.replace(self._summary)

    def _draw_margin(self, art: Drawing) -> None:
        first, second = (rider.finish_time for rider in self.session.race.order)
        if first is not None and second is not None:
            art.text(tr("Won by") if self.best.progress.place == 1 else tr("Lost by"), 0, -158, 30, ICE)
            art.text(tr("{seconds} s", seconds=f"{second - first:.3f}"), 0, -220, 72, GOLD)

    def _draw_row(self, art: Drawing, y: float, rider: Rider) -> None:
        left, right = -TABLE_WIDTH / 2, TABLE_WIDTH / 2
        table_row(art, y, TABLE_WIDTH, rider.is_player)
        place_badge(art, left + 30, y, rider.progress.place)
        for radius, colour in ((12, INK), (10, WHITE), (8, self._shirts[rider.id])):
            art.disc(left + 72, y, radius, colour)
        art.text(font.shortened(rider_name(self._entry, rider.id), 25, 196), left + 94, y, 25, CREAM, "left")
        if rider.finish_time is not None:
            paint = CREAM if rider.is_player else GOLD
            art.text(clock(rider.finish_time), right - 16, y, 25, paint, "right", tabular=True)
        else:
            words = tr("Retired") if rider.retired else tr("Out of time") if self.session.over else tr("Racing…")
            art.text(words, right - 16, y, 21, ICE, "right")


def _title(session: RecordedSession) -> str:
    players = session.race.players
    best = min(players, key=lambda rider: rider.progress.place)
    if best.finish_time is None:
        return tr("Results")
    if len(players) > 1:
        name = rider_name(session.snapshot(), best.id)
        return tr("{name} wins!", name=name) if best.progress.place == 1 else tr("{name} is the top elf", name=name)
    if best.progress.place == 1:
        return tr("You win!")
    if session.setup.traits.one_on_one:
        return tr("{name} wins", name=session.race.order[0].entrant.name)
    return tr("{place} place", place=ordinal(best.progress.place))
