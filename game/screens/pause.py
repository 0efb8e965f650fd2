"""Over a race that is standing still."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.input.bindings import Command
from game.screens.controls import ControlsScreen
from game.screens.options import OptionsScreen
from game.screens.screen import Screen
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.parts import panel

if TYPE_CHECKING:
    from game.app.application import App


class _Buttons(Screen):
    """A column of them on a panel."""

    def __init__(self, app: App, title: str, actions: dict[str, Callable[[], object]], back: str) -> None:
        super().__init__(app.shell)
        self.app = app
        art, top = Drawing(), 37.5 * len(actions) - 53.5
        panel(art, 0, 0, 440, 75 * len(actions) + 85, title)
        art.attach(self.centre)
        self.menu = Menu(
            [Button(self.centre, 0, top - 75 * row, *action, 330) for row, action in enumerate(actions.items())]
        )
        self.add_hints(((Command.UP, Command.DOWN), "Choose"), ((Command.CONFIRM,), "Select"), ((Command.BACK,), back))


class PauseScreen(_Buttons):
    name = "pause"

    def __init__(
        self,
        app: App,
        restart: Callable[[], object] | None,
        leaving: str,
        leave: Callable[[], None],
        retire: dict[str, Callable[[], object]] | None = None,
    ) -> None:
        """`retire` has, by name, the players who may give up while the others ride on."""
        actions: dict[str, Callable[[], object]] = {
            "Resume": self.back,
            **({"Retire a player": lambda: app.screens.push(RetireScreen(app, retire))} if retire else {}),
            **({} if restart is None else {"Restart": restart}),
            "Controls": lambda: app.screens.push(ControlsScreen(app)),
            "Options": lambda: app.screens.push(OptionsScreen(app)),
            leaving: leave,
        }
        super().__init__(app, "Paused", actions, "Resume")


class RetireScreen(_Buttons):
    name = "retire"

    def __init__(self, app: App, players: dict[str, Callable[[], object]]) -> None:
        actions: dict[str, Callable[[], object]] = {name: partial(self._retire, it) for name, it in players.items()}
        super().__init__(app, "Who retires?", actions | {"Nobody": self.back}, "Back")

    def _retire(self, retire: Callable[[], object]) -> None:
        retire()
        self.app.screens.pop()
        self.app.screens.pop()
