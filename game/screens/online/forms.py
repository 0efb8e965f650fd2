"""What is chosen from the lobby: the rules, a split screen's vehicles, and why somebody is removed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.net.failures import CONDUCT
from game.net.messages import Conduct, Member, Person, Terms
from game.screens.hints import CHANGE, CHOOSE, GO_BACK, SELECT
from game.screens.names import DIFFICULTY_LABELS, VEHICLE_LABELS
from game.screens.online.chips import Chip, fit
from game.screens.online.people import party_name
from game.screens.online.wording import GAME_HELP, GAME_LABELS, laps_label
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice, Menu
from game.ui.palette import ICE

PITCH = 58
LAPS = 1, 2, 3, 4, 5, 7, 10


class Row(NamedTuple):
    title: str
    labels: dict[Any, str]  # by value
    value: Any
    help_text: str = ""


class _Form(Screen):
    """What it holds is kept, whichever way the player leaves it."""

    def __init__(self, shell: Shell, title: str, rows: Sequence[Row], done: Callable[[list[Any]], object]) -> None:
        super().__init__(shell)
        self._rows, self._done, top = rows, done, 30 + PITCH * len(rows) / 2
        self.add_panel(30, 760, PITCH * len(rows) + 124, title)
        self._choices = [
            Choice(
                *(self.centre, (0, top - 18 - PITCH * at, 660), row.title, list(row.labels.values())),
                *(list(row.labels).index(row.value), lambda _: None, row.help_text, 270),
            )
            for at, row in enumerate(rows)
        ]
        self.add_help_line(top - 26 - PITCH * len(rows))
        self.menu = Menu([*self._choices, Button(self.centre, 0, -top - 48, tr("Done"), self.back, 240)])
        self.add_hints(CHOOSE, CHANGE, GO_BACK)

    def back(self) -> None:
        self.shell.back()
        self._done([list(row.labels)[choice.index] for row, choice in zip(self._rows, self._choices, strict=True)])


class RulesScreen(_Form):
    name = "online rules"

    def __init__(self, shell: Shell, terms: Terms, done: Callable[[Terms], object]) -> None:
        switch, counts = {False: tr("Off"), True: tr("On")}, sorted({*LAPS, terms.laps or 1})
        games, levels = ({name: label() for name, label in each.items()} for each in (GAME_LABELS, DIFFICULTY_LABELS))
        laps = {count: laps_label(count) if count else tr("The track's own") for count in (None, *counts)}
        rows: dict[str, tuple[str, dict[Any, str], str]] = {
            "game": (tr("Game"), games, ""),
            "laps": (tr("Laps"), laps, tr("A point-to-point track is always ridden once.")),
            "items": (tr("Items"), switch, tr("Gifts hold things to throw and drop.")),
            "catch_up": (tr("Catch-up"), switch, tr("Helps those who have fallen behind.")),
            "cast": (tr("The cast"), switch, tr("Rivals fill a race up to six riders, and a Stampede up to sixty.")),
            "difficulty": (tr("Difficulty"), levels, tr("How fast the cast rides.")),
        }
        form = [Row(title, labels, getattr(terms, field), words) for field, (title, labels, words) in rows.items()]
        super().__init__(shell, tr("Rules"), form, lambda values: done(Terms(**dict(zip(rows, values, strict=True)))))

    def update(self, dt: float) -> None:
        game = self._choices[0]
        game.help_text = GAME_HELP[list(GAME_LABELS)[game.index]]()


class RidesScreen(_Form):
    name = "online rides"

    def __init__(
        self,
        shell: Shell,
        people: Sequence[Person],
        vehicles: Sequence[Sequence[str]],
        done: Callable[[list[str]], object],
    ) -> None:
        """`vehicles` are those open to each of the people."""
        rows = [
            Row(font.shortened(person.name, 25, 320), {name: VEHICLE_LABELS[name]() for name in own}, person.vehicle)
            for person, own in zip(people, vehicles, strict=True)
        ]
        super().__init__(shell, tr("Your rides"), rows, done)


class RemoveScreen(Screen):
    name = "remove player"

    def __init__(self, shell: Shell, member: Member, remove: Callable[[Conduct], object]) -> None:
        super().__init__(shell)
        self._remove = remove
        self.add_panel(14, 640, 560, tr("Remove"))
        art = Drawing()
        fit(art, tr("Remove {name}?", name=party_name(member.people)), 0, 226, 36, 580)
        fit(art, tr("Choose the reason that they will be given."), 0, 182, 22, 580, ICE)
        art.attach(self.centre)
        reasons = [
            Chip(self.centre, (0, 124 - 62 * at, 520), label(), partial(self._chosen, why), 48)
            for at, (why, label) in enumerate(CONDUCT.items())
        ]
        self.menu = Menu([Button(self.centre, 0, -210, tr("Cancel"), self.back, 240), *reasons])
        self.add_hints(CHOOSE, SELECT, GO_BACK)

    def _chosen(self, why: Conduct) -> None:
        self.shell.back()
        self._remove(why)
