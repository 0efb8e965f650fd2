"""The state of a keyboard's keys or a pad's buttons, read once a tick."""

from collections.abc import Iterable

from game.input.bindings import REPEATING, Command, CommandButtons

REPEAT_DELAY = 0.4
REPEAT_INTERVAL = 0.11
MAX_WAITING_CHANGES = 3


class Buttons:
    def __init__(self, commands: CommandButtons) -> None:
        self.held: set[str] = set()
        self._commands = {name: command for command, names in commands.items() for name in names}
        self._sampled: set[str] = set()
        self._waiting: dict[str, int] = {}  # presses and releases that no tick has seen yet
        self._repeating: str | None = None
        self._repeat_in: float | None = None

    def command_of(self, name: str) -> Command | None:
        return self._commands.get(name)

    def press(self, name: str) -> bool:
        """Returns whether it was up until now, which tells a press from the system's own key repeat."""
        if name in self.held:
            return False
        self.held.add(name)
        self._note_change(name)
        self._repeating = name if self.command_of(name) in (*REPEATING, Command.ERASE) else None
        self._repeat_in = None
        return True

    def release(self, name: str) -> None:
        if name in self.held:
            self.held.remove(name)
            self._note_change(name)

    def release_all(self) -> None:
        """A window that loses focus never hears of the keys coming up."""
        self.held.clear()
        self.forget_taps()

    def forget_taps(self) -> None:
        """Keeps what was pressed for one screen from acting on the next. Buttons still down go on riding."""
        self._waiting.clear()
        self._sampled = set(self.held)
        self._repeating = None

    def sample(self, names: Iterable[str]) -> set[str]:
        """Which of these are down for one tick. Every press and release lasts at least a tick, however brief it was."""
        wanted = set(names)
        for name in wanted.intersection(self._waiting):
            self._sampled ^= {name}
            self._waiting[name] -= 1
            if not self._waiting[name]:
                del self._waiting[name]
        return self._sampled & wanted

    def repeated(self, dt: float) -> str | None:
        """A direction or Erase, held in a menu, comes again and again."""
        if self._repeating not in self.held:
            return None
        # The frame before the press, however long it took, was not time held.
        self._repeat_in = REPEAT_DELAY if self._repeat_in is None else self._repeat_in - dt
        if self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_INTERVAL
        return self._repeating

    def _note_change(self, name: str) -> None:
        count = self._waiting.get(name, 0) + 1
        self._waiting[name] = count if count <= MAX_WAITING_CHANGES else count - 2
