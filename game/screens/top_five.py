"""The top 5: after entering initials, after any other finish, and from the menu."""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.input.bindings import Command
from game.log import log
from game.modes import RaceSetup
from game.modes.seeds import fresh_seed
from game.screens.screen import Screen
from game.sim import RIDING_VERSION
from game.storage.records import TABLE_SIZE, Record, Ride, ride_of, ride_raced, table_of
from game.storage.rides import track_files, with_earlier_rides
from game.track import SHIPPED_TRACKS
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE
from game.ui.parts import panel, place_badge, table_row
from game.ui.tabs import Tabs
from game.ui.wording import clock, titled

if TYPE_CHECKING:
    from game.app.application import App

TABLE_WIDTH, ROW_HEIGHT = 800, 54
TABLES = {"race": "Race", "trial": "Time trial", "duel": "Duel", "split": "Split screen"}
COLUMNS = {"Name": -330, "Time": -220, "Vehicle": -66, "Difficulty": 108, "Date": 256}
TRACKS_READ_A_FRAME = 2


class TopFive(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app.shell)
        self.app = app
        art = Drawing()
        panel(art, 0, 46, 860, 526, "Top 5")
        for heading, x in COLUMNS.items():
            art.text(heading, x, 136, 18, ICE, "left")
        art.attach(self.centre)
        self._table = Drawing().attach(self.centre)

    def _show_table(self, table: str, records: list[Record], footnote: str, new: Sequence[Record] = ()) -> None:
        art = Drawing()
        for row in range(TABLE_SIZE):
            y = 98 - ROW_HEIGHT * row
            record = records[row] if row < len(records) else None
            own = record in new
            table_row(art, y, TABLE_WIDTH, own)
            place_badge(art, -TABLE_WIDTH / 2 + 32, y, row + 1)
            if record is None:
                art.text("– – –", COLUMNS["Name"], y, 25, BLUE, "left")
                continue
            art.text(font.shortened(record.initials, 28, 100), COLUMNS["Name"], y, 28, CREAM, "left")
            art.text(clock(record.seconds), COLUMNS["Time"], y, 28, CREAM if own else GOLD, "left", tabular=True)
            details = {
                "Vehicle": titled(record.vehicle),
                "Difficulty": "–" if table == "trial" else titled(record.difficulty),
                "Date": str(record.date),
            }
            for column, text in details.items():
                art.text(font.shortened(text, 22, 140), COLUMNS[column], y, 22, CREAM if own else ICE, "left")
        art.text(font.shortened(footnote, 22, TABLE_WIDTH), 0, -178, 22, CREAM)
        art.replace(self._table)
        log.info("top 5: %s", ", ".join(f"{record.initials} {clock(record.seconds)}" for record in records) or "empty")


class TopFiveAfterRace(TopFive):
    name = "top 5 after a race"

    def __init__(self, app: App, setup: RaceSetup, seconds: float | None, new: Sequence[Record]) -> None:
        super().__init__(app)
        self._setup = setup
        art = Drawing()
        art.text(font.shortened(setup.track.title, 34, TABLE_WIDTH), 0, 230, 34)
        art.text(TABLES[table_of(setup)], 0, 186, 24, GOLD)
        art.attach(self.centre)
        records = app.records.top(ride_raced(setup), table_of(setup))
        self._show_table(table_of(setup), records, self._footnote(records, seconds, new), new)
        self.menu = Menu(
            [
                Button(self.centre, -170, -264, "Race again", self._race_again),
                Button(self.centre, 170, -264, "Main menu", self.back),
            ]
        )
        self.add_hints(((Command.LEFT, Command.RIGHT), "Choose"), ((Command.CONFIRM,), "Select"))

    def back(self) -> None:
        self.app.show_main_menu()

    def _race_again(self) -> None:
        catch_up = self._setup.catch_up and self.app.settings.current.catch_up
        self.app.start_race(dataclasses.replace(self._setup, seed=fresh_seed(), catch_up=catch_up))

    def _footnote(self, records: list[Record], seconds: float | None, new: Sequence[Record]) -> str:
        if seconds is None:
            return "No time was set."
        if reason := self._setup.why_no_record:
            return f"{clock(seconds)} doesn't count: {reason}."
        if not records:  # the file has been emptied since the finish
            return ""
        if not new:
            return f"Your {clock(seconds)} was {seconds - records[-1].seconds:.3f} s short of the top 5."
        behind = seconds - records[0].seconds
        return "The fastest time on this track!" if records[0] in new else f"{behind:.3f} s behind the record."


class BrowseTopFive(TopFive):
    """It opens on the last track raced, and reads the others a few in each frame."""

    name = "top 5"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.records.refresh()
        saved = app.settings.current
        last = app.tracks.last_raced(saved.track)
        self._rides = [ride_of(last.spec, last.name)]
        self._titles = [last.title]
        self._unread = track_files(app.records.tables)
        self._present: list[Ride] = []
        table = list(TABLES).index(saved.mode) if saved.mode in TABLES else 0
        self._mode = Tabs(self.centre, (0, 242, 720), list(TABLES.values()), table, self._show_choice)
        self._track = Choice(self.centre, (0, 184, 720), "Track", self._titles, 0, self._show_choice, value_width=540)
        self.menu = Menu([self._mode, self._track, Button(self.centre, 0, -264, "Back", self.back, 240)], 1)
        self.add_hints(
            ((Command.UP, Command.DOWN), "Choose"), ((Command.LEFT, Command.RIGHT), "Change"), ((Command.BACK,), "Back")
        )
        self._show_choice(0)

    def update(self, dt: float) -> None:
        self._read(TRACKS_READ_A_FRAME)

    def command(self, command: Command) -> None:
        if command in (Command.LEFT, Command.RIGHT) and self.menu.current is self._track:
            self._read(len(self._unread))
        super().command(command)

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        self._read(len(self._unread) * clicked)
        super().pointed(x, y, clicked)

    def confirm(self) -> None:
        self.back()

    def _read(self, count: int) -> None:
        batch, self._unread = self._unread[:count], self._unread[count:]
        self._present += filter(None, map(self.app.tracks.ride, batch))
        if batch and not self._unread:
            shown = self._rides[0]
            self._present += [shown] * (shown not in self._present)
            self._rides = with_earlier_rides(self._present, self.app.records.tables)
            self._titles[:] = ride_titles(self._rides)
            self._track.values_changed(self._rides.index(shown))

    def _show_choice(self, _: int) -> None:
        ride, table = self._rides[self._track.index], list(TABLES)[self._mode.index]
        records = self.app.records.top(ride, table)
        if ride.name is not None:
            note = "" if records else "No times yet. Finish to take first place!"
        elif not records:
            modes = [title for mode, title in TABLES.items() if self.app.records.top(ride, mode)]
            note = f"Its times are under {' and '.join(modes)}." if modes else ""
        elif ride.riding != RIDING_VERSION:
            note = "Set under other riding rules than today's."
        else:
            note = "Set on a track that has since been changed or removed."
        self._show_table(table, records, note)


def ride_titles(rides: Sequence[Ride]) -> list[str]:
    """No two alike, so far as their tracks' names differ."""
    ages: Counter[str] = Counter()
    shared = Counter(ride.title for ride in rides if ride.name is not None)
    titles = []
    for ride in rides:
        if ride.name is None:
            ages[ride.title] += 1
            mark = f" (earlier{f' {ages[ride.title]}' * (ages[ride.title] > 1)})"
        else:
            mark = f" ({ride.name})" * (shared[ride.title] > 1 and ride.name not in SHIPPED_TRACKS)
        titles.append(font.shortened(ride.title, 23, 490 - font.text_width(mark, 23)) + mark)
    return titles
