"""What every screen has: a layout that slides in and out, and a menu."""

from collections.abc import Sequence

from game.input.bindings import Command
from game.input.seats import Press
from game.log import log
from game.screens.hints import Hint
from game.screens.shell import Answer, Shell
from game.screens.showroom import Showroom
from game.ui.canvas import Layout, group, show_if
from game.ui.drawing import Drawing, Sprite
from game.ui.easing import approach, clamped
from game.ui.label import Label
from game.ui.menu import Button, Menu
from game.ui.palette import ICE, INK, faded
from game.ui.parts import KeyHint, hint_row, hints_width, panel

BEHIND, SHOWING, AHEAD = -1.0, 0.0, 1.0
MAX_WIDTH = 1400
LONGEST_STEP = 0.05  # the frame that builds a screen is a long one, and must not use up its entrance


class Screen:
    name = ""  # for the log
    takes_text = False  # then the mute key is only a letter
    riding = False  # then a pad's buttons ride, and only Start and Select are commands
    repeats_directions = True
    reads_devices = False  # then it reads the keyboard and the mouse itself, and only pads give it commands
    hides_cursor = False
    slide_distance = 420.0

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.layout = Layout(shell.canvas.root, MAX_WIDTH)
        self.layout.root.hide()
        self.centre = self.layout.pin(0, 0)
        self.menu = Menu()
        self.showroom: Showroom | None = None
        self.destination = SHOWING
        self.age = 0.0
        self._slide = AHEAD
        self._help: Label | None = None
        self._hints: Sequence[Hint] = ()
        self._hint_line: Sprite | None = None
        self._hints_are_for_pad = False

    @property
    def presence(self) -> float:
        """1 when the screen is in place, and 0 when it has slid away."""
        return clamped(1 - abs(self._slide) / 0.6)

    @property
    def in_sight(self) -> bool:
        return self.presence > 0

    def add_panel(self, y: float, width: float, height: float, title: str) -> None:
        art = Drawing()
        panel(art, 0, y, width, height, title)
        art.attach(self.centre)

    def add_showroom(
        self, x: float, y: float, width: float, height: float, *, metre: float, below: float = 0.16
    ) -> Showroom:
        self.showroom = Showroom(self.shell, group(self.centre, x, y), width, height, metre, below)
        return self.showroom

    def add_button_pair(self, reach: float, y: float, first: Answer, second: Answer, width: float) -> list[Button]:
        """The first stands at `reach`, and the second as far to the other side of the middle."""
        return [Button(self.centre, reach, y, *first, width), Button(self.centre, -reach, y, *second, width)]

    def add_hints(self, *hints: Hint) -> None:
        """A line of keys along the bottom, in place of any before it. It follows the device in use."""
        self._hints, self._hints_are_for_pad = hints, self.shell.labels.pad_in_use
        row: list[KeyHint] = [(self.shell.labels.of_commands(*commands), str(meaning)) for commands, meaning in hints]
        art = Drawing()
        art.box(0, 32, hints_width(row) + 40, 50, 20, faded(INK, 0.72))
        hint_row(art, 0, 34, row)
        if self._hint_line is None:
            self._hint_line = art.attach(self.layout.pin(0, -1))
        else:
            art.replace(self._hint_line)

    def add_help_line(self, y: float) -> None:
        """Where the highlighted item explains itself."""
        self._help = Label(self.centre, 0, y, 21)

    def shown(self) -> None:
        """It has become the top screen."""
        self.age = 0.0

    def covered(self) -> None:
        """Another screen has been pushed over it."""

    def closed(self) -> None:
        """It has left the stack. It still slides out of sight before `destroy`."""

    def destroy(self) -> None:
        self.layout.root.remove_node()
        if self.showroom is not None:
            self.showroom.destroy()

    def update(self, dt: float) -> None:
        """Each frame, for the top screen alone."""

    def animate(self, dt: float) -> None:
        """Each frame, for every screen."""
        dt = min(dt, LONGEST_STEP)
        self.age += dt
        self._slide = approach(self._slide, self.destination, 11, dt)
        if 0 < abs(self._slide - self.destination) < 1e-3:
            self._slide = self.destination
            if self.in_sight:
                log.info("settled: %s", self.name)
        show_if(self.layout.root, self.in_sight)
        self.layout.root.set_x(self._slide * self.slide_distance)
        if self.showroom is not None:
            self.showroom.animate(self.in_sight, dt)
        if not self.in_sight:
            return
        self.layout.resize(self.shell.canvas.width, self.shell.canvas.height)
        self.layout.root.set_alpha_scale(clamped(self.presence * 1.6))
        self.menu.animate(self.age, dt)
        if self._hints and self._hints_are_for_pad != self.shell.labels.pad_in_use:
            self.add_hints(*self._hints)
        if self._help is not None and self.menu.current is not None:
            self._help.show(self.menu.current.help_text, ICE)

    def pressed(self, press: Press) -> bool:
        """A key or button, before it becomes a command. Returning True keeps it from becoming one."""
        return False

    def command(self, command: Command) -> None:
        item = self.menu.current
        if command is Command.BACK:
            self.shell.audio.play("menu-back")
            self.back()
        elif item is None:
            return
        elif command is Command.CONFIRM:
            self.shell.audio.play("menu-select")
            if not item.activate():
                self.confirm()
        elif command in (Command.UP, Command.DOWN):
            self._sound_if(self.menu.move_down(1 if command is Command.DOWN else -1))
            log.info("highlight: %s", self.menu.items[self.menu.index].title)
        elif command in (Command.LEFT, Command.RIGHT):
            step = 1 if command is Command.RIGHT else -1
            self._sound_if(item.adjust(step) or self.menu.move_right(step))

    def confirm(self) -> None:
        """The confirm key, on an item that is not a button."""
        if self.menu.current is not None:
            self.menu.current.adjust(1)

    def back(self) -> None:
        self.shell.back()

    def typed(self, character: str) -> None:
        """A character from the player's own keyboard layout."""

    def paste(self) -> None:
        """Ctrl+V, or its like."""

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        before = self.menu.current
        place = self.menu.point(self.shell.canvas.root, x, y)
        if place is not None and clicked and self.menu.current is not None:
            self.shell.audio.play("menu-select")
            self.menu.current.click(*place)
        else:
            self._sound_if(self.menu.current is not before)

    def lost_focus(self) -> None:
        """The window is no longer the one in use."""

    def pad_dropped(self) -> None:
        """A pad that somebody was using has gone."""
        self.lost_focus()

    def _sound_if(self, moved: bool) -> None:
        if moved:
            self.shell.audio.play("menu-move")
