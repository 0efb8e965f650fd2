"""The stack of screens. Only the top one takes input; the others slide out of its way."""

from collections.abc import Callable

from game.log import log
from game.screens.screen import AHEAD, BEHIND, SHOWING, Screen


class ScreenStack:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._screens: list[Screen] = []
        self._leaving: list[Screen] = []
        self._changed = changed

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    def push(self, screen: Screen) -> None:
        if self._screens:
            self.top.destination = BEHIND
            self.top.covered()
        self._screens.append(screen)
        self._show_top()

    def pop(self) -> None:
        self._remove_top(AHEAD)
        self._show_top()

    def reset(self, screen: Screen) -> None:
        """Make `screen` the only one."""
        self.clear()
        self.push(screen)

    def clear(self) -> None:
        while self._screens:
            self._remove_top(BEHIND)

    def update(self, dt: float) -> None:
        self.top.update(dt)
        for screen in (*self._screens, *self._leaving):
            screen.animate(dt)
        self.drop_leavers(in_sight_too=False)

    def drop_leavers(self, *, in_sight_too: bool) -> None:
        for screen in [screen for screen in self._leaving if in_sight_too or not screen.in_sight]:
            self._leaving.remove(screen)
            screen.destroy()

    def _remove_top(self, destination: float) -> None:
        screen = self._screens.pop()
        screen.destination = destination
        screen.closed()
        self._leaving.append(screen)

    def _show_top(self) -> None:
        self.top.destination = SHOWING
        self.top.shown()
        self._changed()
        log.info("screen: %s", self.top.name)
