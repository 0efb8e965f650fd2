"""The top 5: after entering initials, after any other finish, and from the menu."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, NamedTuple

from game.app.log import log
from game.app.seeds import fresh_seed
from game.input.bindings import Command
from game.modes import RaceSetup
from game.screens.screen import Screen
from game.storage.records import TABLE_SIZE, Record, table_of
from game.track import Track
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


class TopFive(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        art = Drawing()
        panel(art, 0, 46, 860, 526, "Top 5")
        for heading, x in COLUMNS.items():
            art.text(heading, x, 136, 18, ICE, "left")
        art.attach(self.centre)
        self._table = Drawing().attach(self.centre)

    def _show_table(self, table: str, records: list[Record], footnote: str, new: Record | None = None) -> None:
        art = Drawing()
        for row in range(TABLE_SIZE):
            y = 98 - ROW_HEIGHT * row
            record = records[row] if row < len(records) else None
            own = record is not None and record == new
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

    def __init__(self, app: App, setup: RaceSetup, time_ms: int | None, new: Record | None = None) -> None:
        super().__init__(app)
        self._setup = setup
        art = Drawing()
        art.text(font.shortened(setup.track.title, 34, TABLE_WIDTH), 0, 230, 34)
        art.text(TABLES[table_of(setup)], 0, 186, 24, GOLD)
        art.attach(self.centre)
        records = app.records.top(setup.track.ride_hash, table_of(setup))
        self._show_table(table_of(setup), records, self._footnote(records, time_ms, new), new)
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

    def _footnote(self, records: list[Record], time_ms: int | None, new: Record | None) -> str:
        if time_ms is None:
            return "No time was set."
        yours = clock(time_ms / 1000)
        if not self._setup.counts_for_records:
            cause = "items were on" if self._setup.items else "the autopilot rode, or laps or tuning were changed"
            return f"{yours} doesn't count: {cause}."
        if new is None:
            return f"Your {yours} was {(time_ms - records[-1].time_ms) / 1000:.3f} s short of the top 5."
        behind = (time_ms - records[0].time_ms) / 1000
        return "The fastest time on this track!" if records[0] == new else f"{behind:.3f} s behind the record."


class Ride(NamedTuple):
    title: str
    ride_hash: str
    note: str = ""


def rides_with_earlier_versions(tracks: list[Track], others: dict[str, str]) -> list[Ride]:
    """Each track, followed by the other rides that had its title. Those of no track at all come last."""
    rides, others = [], dict(others)
    for track in tracks:
        rides.append(Ride(track.title, track.ride_hash))
        for age, ride_hash in enumerate([key for key, title in others.items() if title == track.title], 1):
            title = f"{others.pop(ride_hash)} (old{f' {age}' * (age > 1)})"
            rides.append(Ride(title, ride_hash, "Set on an earlier version of this track."))
    gone = "Set on a track that has since been changed or removed."
    return rides + [Ride(f"{title} (old)", ride_hash, gone) for ride_hash, title in others.items()]


class BrowseTopFive(TopFive):
    name = "top 5"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        tracks = [track for track in map(app.tracks.load, app.tracks.paths()) if isinstance(track, Track)]
        self._rides = rides_with_earlier_versions(tracks, app.records.other_rides({each.ride_hash for each in tracks}))
        saved = app.settings.current
        last = next((Ride(track.title, track.ride_hash) for track in tracks if track.name == saved.track), None)
        table = list(TABLES).index(saved.mode) if saved.mode in TABLES else 0
        self._mode = Tabs(self.centre, (0, 242, 720), list(TABLES.values()), table, self._show_choice)
        titles, index = [ride.title for ride in self._rides], self._rides.index(last) if last else 0
        self._track = Choice(self.centre, (0, 184, 720), "Track", titles, index, self._show_choice, value_width=540)
        self.menu = Menu([self._mode, self._track, Button(self.centre, 0, -264, "Back", self.back, 240)], 1)
        self.add_hints(
            ((Command.UP, Command.DOWN), "Choose"), ((Command.LEFT, Command.RIGHT), "Change"), ((Command.BACK,), "Back")
        )
        self._show_choice(index)

    def confirm(self) -> None:
        self.back()

    def _show_choice(self, _: int) -> None:
        ride, table = self._rides[self._track.index], list(TABLES)[self._mode.index]
        records = self.app.records.top(ride.ride_hash, table)
        self._show_table(table, records, ride.note or ("" if records else "No times yet. Finish to take first place!"))
