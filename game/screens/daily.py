"""The track of the day, with its times, and the week before it."""

import datetime
import math
from collections.abc import Callable
from concurrent.futures import Future

from game.career.medals import MEDAL_NAMES
from game.errors import UserError
from game.input.bindings import Command
from game.log import log
from game.mode_kinds import MODES
from game.modes import DIFFICULTIES
from game.screens.cards.track_card import HEIGHT, WIDTH, broken_card, track_card
from game.screens.hints import CHANGE, CHOOSE, GO_BACK
from game.screens.names import DIFFICULTY_LABELS
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.storage.records import TABLE_SIZE, Record, Records, ride_of
from game.text import tr, tr_count
from game.track import Track
from game.track.daily import days
from game.ui import awards, font
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.menu import Choice, Menu
from game.ui.palette import BLUE, CREAM, GOLD, GREEN, ICE, INK, faded, glossy
from game.ui.parts import panel, plate
from game.ui.wording import clock

DAYS_OFFERED = 8
PLAYS = "race", "trial"
PREVIEW_DELAY = 0.4
ROWS = [(-228.0, -26.0 - 54 * row, 456.0) for row in range(4)]
CARD_Y, TIMES_X, TIMES_Y, BUTTONS_Y = 168, 240, -108, -256


class DailyTrack(Screen):
    name = "daily track"

    def __init__(
        self,
        shell: Shell,
        preferences: Preferences,
        records: Records,
        *,
        make: Callable[[datetime.date], Future[Track | UserError]],
        preview: Callable[[Track], None],
        chosen: Callable[[Track, str], None],
    ) -> None:
        super().__init__(shell)
        self._preferences, self._records = preferences, records
        self._make, self._preview, self._chosen = make, preview, chosen
        self.track: Track | None = None
        self._job: Future[Track | UserError] | None = None
        self._preview_in = self._look_in = math.inf
        self._card = group(self.centre, 0, CARD_Y)
        self._notes = Drawing().attach(self.centre)
        self._noted: object = None
        bead = Drawing()
        bead.box(0, 0, 90, 10, 5, glossy(GREEN))
        self._bead = bead.attach(self.centre, 0, CARD_Y - 34)
        self._today, last = days.today(), DAYS_OFFERED - 1
        labels = [tr_count("{count} day ago", "{count} days ago", ago) for ago in range(last, 1, -1)]
        labels += [tr("Yesterday"), tr("Today")]
        levels, level = [DIFFICULTY_LABELS[name]() for name in DIFFICULTIES], DIFFICULTIES.index(preferences.difficulty)
        plays, switch = [MODES[name].label() for name in PLAYS], (tr("Off"), tr("On (no records)"))
        self._play = Choice(self.centre, ROWS[0], tr("Mode"), plays, 0, self._set_play)
        self._day = Choice(self.centre, ROWS[1], tr("Day"), labels, last, self._set_day)
        self._race_rows = [
            Choice(self.centre, ROWS[2], tr("Difficulty"), levels, level, self._switched),
            Choice(self.centre, ROWS[3], tr("Items"), switch, preferences.saved.items, self._switched),
        ]
        self._buttons = self.add_button_pair(140, BUTTONS_Y, (tr("Next"), self.confirm), (tr("Back"), self.back), 240)
        self.menu = Menu([self._play, self._day, *self._race_rows, *self._buttons])
        self.add_hints(CHOOSE, CHANGE, ((Command.CONFIRM,), tr("Next")), GO_BACK)
        self._set_day(last)

    def closed(self) -> None:
        if self._job is not None:
            self._job.cancel()

    def update(self, dt: float) -> None:
        self._bead.set_x(150 * math.sin(self.age * 3))
        if self._job is not None and self._job.done():
            self._arrived(self._job.result())
        self._preview_in, self._look_in = self._preview_in - dt, self._look_in - dt
        if self._preview_in <= 0 and self.track is not None:
            self._preview_in = math.inf
            self._preview(self.track)
        if self._today != days.today():
            self._today = days.today()
            self._set_day(self._day.index)
        elif self._look_in <= 0:  # the cast's times come in, and the day runs out
            self._draw()

    def confirm(self) -> None:
        if self.track is not None:
            self._chosen(self.track, PLAYS[self._play.index])

    def _switched(self, _: int) -> None:
        level, items = (row.index for row in self._race_rows)
        self._preferences.change(difficulty=DIFFICULTIES[level], items=bool(items))

    def _set_play(self, index: int) -> None:
        racing = MODES[PLAYS[index]].has_rivals
        for row in self._race_rows:
            show_if(row.node, racing)
        self.menu.items = [self._play, self._day, *self._race_rows * racing, *self._buttons]
        self._draw()

    def _set_day(self, index: int) -> None:
        self.closed()
        self.track, self._job = None, self._make(self._today - datetime.timedelta(DAYS_OFFERED - 1 - index))
        self._card.node().remove_all_children()
        art = Drawing()
        panel(art, 0, 0, WIDTH, HEIGHT, tr("Track of the day"))
        art.text(tr("Laying out the track…"), 0, 16, 30, CREAM)
        awards.progress_bar(art, 0, -34, 400, 0)
        art.attach(self._card)
        self._bead.show()
        self._draw()

    def _arrived(self, track: Track | UserError) -> None:
        self._job = None
        self._bead.hide()
        if isinstance(track, Track):
            self.track, self._preview_in = track, PREVIEW_DELAY
            log.info("daily: %s, %s", track.name, track.ride_hash)
            self._draw()
        else:
            self._card.node().remove_all_children()
            broken_card(self._card, tr("Track of the day"), str(track))

    def _draw(self) -> None:
        track, table, career, self._look_in = self.track, PLAYS[self._play.index], self._preferences.career, 1.0
        top = self._records.top(ride_of(track.spec, track.name), table) if track else []
        minutes = days.minutes_left()
        noted = track, table, top, minutes
        if noted == self._noted:
            return
        self._noted, art = noted, Drawing()
        _times(art, top, career.medal(track) if track else None)
        if track is not None:
            self._card.node().remove_all_children()
            track_card(self._card, track, table, self._records, career)
            words = tr("New track in {hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
            width = font.text_width(words, 17)
            art.box(width / 2 - 376, CARD_Y + 78, width + 20, 27, 10, faded(INK, 0.85))
            art.text(words, -376, CARD_Y + 78, 17, GOLD, "left")
        art.replace(self._notes)


def _times(art: Drawing, top: list[Record], won: int | None) -> None:
    left, right, heading = TIMES_X - 198, TIMES_X + 198, TIMES_Y + 82
    plate(art, TIMES_X, TIMES_Y, 432, 210)
    art.text(tr("Best of the day"), left, heading, 21, GOLD, "left")
    art.disc(right - 14, heading - 2, 17, INK)
    awards.medal_or_space(art, right - 14, heading - 2, 14, won)
    medal = tr("No medal yet") if won is None else tr("Yours: {name}", name=MEDAL_NAMES[won]())
    art.text(font.shortened(medal, 19, 170), right - 38, heading, 19, ICE if won is None else CREAM, "right")
    for row in range(TABLE_SIZE):
        y = heading - 38 - 32 * row
        art.text(str(row + 1), left + 8, y, 21, ICE)
        if row >= len(top):
            art.text("– – –", left + 34, y, 21, BLUE, "left")
            continue
        record = top[row]
        art.text(font.shortened(record.initials, 22, 170), left + 34, y, 22, ICE if record.rival else CREAM, "left")
        art.text(tr("Rival") if record.rival else "", right - 120, y, 17, BLUE, "right")
        art.text(clock(record.seconds), right, y, 22, ICE if record.rival else GOLD, "right", tabular=True)
