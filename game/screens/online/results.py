"""After an online race: its results, the cup's standings, and the podium when the cup is over."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from game.input.bindings import Command
from game.screens.cups.ceremony import METRE, NAMES_Y, TROPHY_ACROSS, Ceremony
from game.screens.hints import CHOOSE_ACROSS, SELECT
from game.screens.online.results_board import Board
from game.screens.online.results_tables import Table
from game.screens.results import add_steps
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.text import ordinal, tr
from game.ui import font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.label import Label
from game.ui.menu import Button, Item, Menu
from game.ui.palette import CREAM, GOLD, ICE
from game.ui.parts import chevron, panel

BOARD_X, PODIUM_X, FOOT_Y, BUTTONS_Y = 150, -297, -174, -262
BUTTON_PITCH, BUTTON_WIDTH = 304, 280
STRAY_SECONDS = 0.6  # a hand may still be on the throttle
TURNS_AFTER = 7.0  # seconds, from a cup race's results to the standings, if nobody touches anything

Countdown = Callable[[], float | None]  # seconds to the next race


class ReplayOffer(NamedTuple):
    label: Callable[[], str]
    save: Reply


def _countdown_words(seconds: float | None) -> str:
    return "" if seconds is None else tr("Next race in {seconds} s", seconds=ceil(seconds))


class _Pager(Item):
    title = "Page"

    def __init__(self, screen: "OnlineResults") -> None:
        super().__init__(screen.centre, 328, FOOT_Y, 212, 34)
        self._screen, art = screen, Drawing()
        for side in (-1, 1):
            chevron(art, side * 92, 0, 8, -90 * side, CREAM)
        art.attach(self.node)
        self.label = Label(self.node, 0, 0, 19)

    def click(self, x: float, y: float) -> None:
        self._screen.command(Command.DOWN if x > 0 else Command.UP)


class OnlineResults(Screen):
    name = "online results"

    def __init__(
        self, shell: Shell, tables: Sequence[Table], onward: Answer, replay: ReplayOffer, countdown: Countdown
    ) -> None:
        """`tables` are the race's and, in a cup, the standings."""
        super().__init__(shell)
        self._tables, self._onward, self._replay, self._countdown = tables, onward, replay, countdown
        self._panel = Drawing().attach(self.centre)
        self._podium = self.add_showroom(PODIUM_X, -76, 310, 400, metre=64)
        lines = tables[0].lines
        self._steps = add_steps(self._podium, len(lines), duel=len(lines) == 2)
        self._board_place, self._button_place = group(self.centre, BOARD_X, 234), group(self.centre)
        self._next_race = Label(self.centre, BOARD_X - 278, FOOT_Y, 23, "left")
        self._pager, self._labels, self._touched = _Pager(self), [""], False
        self._seconds = 0.0
        self._show(0)

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._next_race.show(_countdown_words(self._countdown()), GOLD)
        if self._seconds > TURNS_AFTER and not self._touched and self._shown + 1 < len(self._tables):
            self._show(self._shown + 1)
        self._lay_out_buttons()

    def command(self, command: Command) -> None:
        self._touched |= self._seconds > STRAY_SECONDS
        if command in (Command.UP, Command.DOWN):
            self.board.turn(1 if command is Command.DOWN else -1)
            self._pager.label.show(self.board.page_words, ICE)
            self._sound_if(self.board.pages > 1)
        elif self._touched or command in (Command.LEFT, Command.RIGHT):
            super().command(command)

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        self._touched |= clicked
        if clicked and self.board.pages > 1 and (place := Menu([self._pager]).point(self.shell.canvas.root, x, y)):
            self._pager.click(*place)
        super().pointed(x, y, clicked)

    def _save(self) -> None:
        self.menu.index = 0
        self._replay.save()

    def _show(self, number: int) -> None:
        self._shown, table, art = number, self._tables[number], Drawing()
        panel(art, 0, 44, 904, 490, table.title)
        art.lines(font.wrapped(table.caption, 23, 290, 2), PODIUM_X, -132, 23, ICE, pitch=27)
        if table.margin is not None:
            art.text(tr("Won by"), BOARD_X, 50, 30, ICE)
            art.text(tr("{seconds} s", seconds=f"{table.margin:.3f}"), BOARD_X, -12, 72, GOLD)
        art.replace(self._panel)
        self._board_place.node().remove_all_children()
        self.board = Board(self._board_place, table)
        self._pager.label.show(self.board.page_words, ICE)
        self._pager.node.show() if self.board.pages > 1 else self._pager.node.hide()
        self._podium.clear_figures()
        for line, (across, height) in zip(table.lines, self._steps, strict=False):
            line.who.stand(self._podium, across, height, "cheer" if line.glad else "sulk")
        paging = [((Command.UP, Command.DOWN), tr("Page"))] * (self.board.pages > 1)
        self.add_hints(CHOOSE_ACROSS, *paging, SELECT, ((Command.BACK,), tr("Lobby")))
        self._lay_out_buttons()

    def _lay_out_buttons(self) -> None:
        answers = [self._onward, (self._replay.label(), self._save)]
        if len(self._tables) > 1:
            answers.insert(1, (tr("Results") if self._shown else tr("Standings"), lambda: self._show(1 - self._shown)))
        if (labels := [label for label, _ in answers]) != self._labels:
            self._labels, first = labels, BUTTON_PITCH * (len(answers) - 1) / 2
            self._button_place.node().remove_all_children()
            buttons = [
                Button(self._button_place, first - BUTTON_PITCH * number, BUTTONS_Y, *answer, BUTTON_WIDTH)
                for number, answer in enumerate(answers)
            ]
            self.menu = Menu(buttons, self.menu.index)


class OnlinePodium(Ceremony):
    """The trophy is the best that this screen has won, or else the champion's."""

    name = "online podium"

    def __init__(self, shell: Shell, table: Table, countdown: Countdown, *, calm: bool) -> None:
        own = next((line for line in table.lines if line.own), None)
        title = tr("{name} is the champion!", name=font.shortened(table.lines[0].who.name, 60, 360))
        best = [(line.who, int(line.figures[0]), line.own) for line in table.lines]
        super().__init__(shell, best, title, own.place if own and own.place <= 3 else 1, calm=calm)
        art = Drawing()
        art.text(font.shortened(table.title, 22, 180), TROPHY_ACROSS * METRE - 6, NAMES_Y + 12, 22, GOLD)
        if own is not None:
            words = tr("{name}: {place} of {riders}", name=own.who.name, place=ordinal(own.place), riders=len(best))
            art.text(font.shortened(words, 30, 860), 0, -200, 30, CREAM)
        art.attach(self.centre)
        self._countdown, self._next_race = countdown, Label(self.centre, 0, -246, 23)
        self.menu = Menu([Button(self.centre, 0, -308, tr("Lobby"), self.back)])

    def update(self, dt: float) -> None:
        self._next_race.show(_countdown_words(self._countdown()), GOLD)
