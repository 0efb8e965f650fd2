"""The top 5: after entering initials, after any other finish, and from the menu."""

from collections import Counter
from collections.abc import Sequence

from game.input.bindings import Command
from game.log import log
from game.mode_kinds import MODES
from game.modes import RaceSetup
from game.modes.cast import CAST
from game.screens.hints import CHANGE, CHOOSE, CHOOSE_ACROSS, GO_BACK, SELECT
from game.screens.names import DIFFICULTY_LABELS, SPLIT_SCREEN, VEHICLE_LABELS, listed, stored_label
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.screens.track_library import TrackLibrary
from game.sim import RIDING_VERSION
from game.storage.records import SPLIT, TABLE_SIZE, Record, Records, Ride, ride_of, table_has_rivals, table_of
from game.storage.rides import track_files, with_earlier_rides
from game.text import Phrase, tr
from game.track import Track
from game.track.daily import days
from game.track.names import is_shipped
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE, NAVY
from game.ui.parts import panel, place_badge, table_row
from game.ui.tabs import Tabs
from game.ui.wording import clock

TABLE_WIDTH, ROW_HEIGHT = 800, 54
TABLES = {kind: mode.label for kind, mode in MODES.items() if not mode.championship} | {SPLIT: SPLIT_SCREEN}
NAME_X, TIME_X, *DETAIL_XS = COLUMN_XS = -336, -172, -28, 132, 258
DETAIL_WIDTHS = 148, 116, 132
HEADINGS = Phrase("Name"), Phrase("Time"), Phrase("Vehicle"), Phrase("Difficulty"), Phrase("Date")
TRACKS_READ_A_FRAME = 2


class TopFive(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        art = Drawing()
        panel(art, 0, 46, 860, 526, tr("Top 5"))
        for heading, x in zip(HEADINGS, COLUMN_XS, strict=True):
            art.text(heading(), x, 136, 18, ICE, "left")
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
                art.text("– – –", NAME_X, y, 25, BLUE, "left")
                continue
            if record.rival:
                self._draw_rival(art, record.initials, y)
            else:
                art.text(font.shortened(record.initials, 28, 150), NAME_X, y, 28, CREAM, "left")
            colour = CREAM if own else ICE if record.rival else GOLD
            art.text(clock(record.seconds), TIME_X, y, 28, colour, "left", tabular=True)
            difficulty = stored_label(DIFFICULTY_LABELS, record.difficulty) if table_has_rivals(table) else "–"
            details = stored_label(VEHICLE_LABELS, record.vehicle), difficulty, str(record.date)
            for x, width, text in zip(DETAIL_XS, DETAIL_WIDTHS, details[: 2 if record.rival else 3], strict=False):
                art.text(font.shortened(text, 21, width), x, y, 21, CREAM if own else ICE, "left")
        art.text(font.shortened(footnote, 22, TABLE_WIDTH), 0, -178, 22, CREAM)
        art.replace(self._table)
        log.info("top 5: %s", ", ".join(f"{record.initials} {clock(record.seconds)}" for record in records) or "empty")

    def _draw_rival(self, art: Drawing, name: str, y: float) -> None:
        """A hat on their shirt's colour before the name, and a tag in place of the date."""
        number = list(CAST).index(name.lower()) if name.lower() in CAST else 0
        art.disc(NAME_X + 15, y, 19, CREAM)
        art.disc(NAME_X + 15, y, 17, self.shell.shirt_colour(1 + number, name))
        icons.hat(art, NAME_X + 14, y, 10)
        art.text(font.shortened(name, 25, 116), NAME_X + 40, y, 25, CREAM, "left")
        art.box(DETAIL_XS[-1] + 56, y, 112, 28, 14, NAVY)
        art.text(font.shortened(tr("Rival"), 19, 96), DETAIL_XS[-1] + 56, y, 19, ICE)


class TopFiveAfterRace(TopFive):
    name = "top 5 after a race"

    def __init__(
        self,
        shell: Shell,
        setup: RaceSetup,
        records: list[Record],
        seconds: float | None,
        new: Sequence[Record],
        again: Reply,
        *,
        onward: Answer | None = None,
        onward_first: bool = False,
        cast_to_come: bool = False,
    ) -> None:
        """`onward` is a third button, which is highlighted from the start if it comes first."""
        super().__init__(shell)
        self._setup, self._cast_to_come = setup, cast_to_come
        art = Drawing()
        art.text(font.shortened(setup.track.title, 34, TABLE_WIDTH), 0, 230, 34)
        art.text(TABLES[table_of(setup)](), 0, 186, 24, GOLD)
        art.attach(self.centre)
        self._show_table(table_of(setup), records, self._footnote(records, seconds, new), new)
        answers = (tr("Race again"), again), (tr("Main menu"), self.back)
        if onward is None:
            self.menu = Menu(self.add_button_pair(-170, -264, *answers, 300))
        else:
            buttons = zip((-254, 74, 330), (onward, *answers), (384, 236, 232), strict=True)
            items = [Button(self.centre, x, -264, *answer, width) for x, answer, width in buttons]
            self.menu = Menu(items, 0 if onward_first else 1)
        self.add_hints(CHOOSE_ACROSS, SELECT)

    def _footnote(self, records: list[Record], seconds: float | None, new: Sequence[Record]) -> str:
        if seconds is None:
            return tr("No time was set.")
        if reason := self._setup.why_no_record:
            return tr("{time} doesn't count: {reason}.", time=clock(seconds), reason=reason)
        if self._cast_to_come:
            return tr("The cast is still setting its times here.")
        if not records:  # the file has been emptied since the finish
            return ""
        if not new:
            short = f"{seconds - records[-1].seconds:.3f}"
            return tr("Your {time} was {seconds} s short of the top 5.", time=clock(seconds), seconds=short)
        if records[0] in new:
            return tr("The fastest time on this track!")
        ahead = records[min(map(records.index, filter(records.__contains__, new)), default=1) - 1]
        if ahead.rival:
            gap = f"{seconds - ahead.seconds:.3f}"
            return tr("{name} is next to beat, {seconds} s ahead.", name=ahead.initials, seconds=gap)
        return tr("{seconds} s behind the record.", seconds=f"{seconds - records[0].seconds:.3f}")


class BrowseTopFive(TopFive):
    """It opens on the last track raced, and reads the others a few in each frame."""

    name = "top 5"

    def __init__(self, shell: Shell, records: Records, tracks: TrackLibrary, last: Track, last_mode: str) -> None:
        super().__init__(shell)
        self._records, self._tracks = records, tracks
        self._rides = [ride_of(last.spec, last.name)]
        self._titles = [last.title]
        self._tables = [table for table in records.tables if not days.is_another_days(table.track_file)]
        self._unread = track_files(self._tables)
        self._present: list[Ride] = []
        table = list(TABLES).index(last_mode) if last_mode in TABLES else 0
        self._mode = Tabs(self.centre, (0, 242, 720), [label() for label in TABLES.values()], table, self._show_choice)
        self._track = Choice(
            self.centre, (0, 184, 720), tr("Track"), self._titles, 0, self._show_choice, value_width=540
        )
        self.menu = Menu([self._mode, self._track, Button(self.centre, 0, -264, tr("Back"), self.back, 240)], 1)
        self.add_hints(CHOOSE, CHANGE, GO_BACK)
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
        self._present += filter(None, map(self._tracks.ride, batch))
        if batch and not self._unread:
            shown = self._rides[0]
            self._present += [shown] * (shown not in self._present)
            self._rides = with_earlier_rides(self._present, self._tables)
            self._titles[:] = ride_titles(self._rides)
            self._track.values_changed(self._rides.index(shown))

    def _show_choice(self, _: int) -> None:
        ride, table = self._rides[self._track.index], list(TABLES)[self._mode.index]
        records = self._records.top(ride, table)
        if ride.name is not None:
            note = self._note(records, self._records.own(ride, table))
        elif not records:
            modes = [label() for mode, label in TABLES.items() if self._records.top(ride, mode)]
            note = tr("Its times are under {modes}.", modes=listed(modes)) if modes else ""
        elif ride.riding != RIDING_VERSION:
            note = tr("Set under other riding rules than today's.")
        else:
            note = tr("Set on a track that has since been changed or removed.")
        self._show_table(table, records, note)

    def _note(self, records: list[Record], own: list[Record]) -> str:
        if not records:
            return tr("No times yet. Finish to take first place!")
        if not all(record.rival for record in records):
            return ""
        if not own:
            return tr("The cast rode these times. Beat {time} to join them!", time=clock(records[-1].seconds))
        time, short = clock(own[0].seconds), f"{own[0].seconds - records[-1].seconds:.3f}"
        return tr("{name} is {seconds} s short, with {time}.", name=own[0].initials, seconds=short, time=time)


def ride_titles(rides: Sequence[Ride]) -> list[str]:
    """No two alike, so far as their tracks' names differ."""
    ages: Counter[str] = Counter()
    shared = Counter(ride.title for ride in rides if ride.name is not None)
    titles = []
    for ride in rides:
        if ride.name is None:
            ages[ride.title] += 1
            age = ages[ride.title]
            mark = " " + (tr("(earlier {number})", number=age) if age > 1 else tr("(earlier)"))
        else:
            mark = f" ({ride.name})" * (shared[ride.title] > 1 and not is_shipped(ride.name))
        titles.append(font.shortened(ride.title, 23, 490 - font.text_width(mark, 23)) + mark)
    return titles
