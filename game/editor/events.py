"""The editor's own view of the keyboard and mouse: keys by their printed letter, with modifiers and releases."""

from typing import NamedTuple

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, KeyboardButton, ModifierButtons, NodePath

from game.input.wheel import WheelPace
from game.ui.canvas import Canvas

# A keypad key is then no digit, though its raw event says so.
_WITHOUT_NUM_LOCK = {"1": "end", "2": "arrow_down", "3": "page_down", "4": "arrow_left"}
_WITHOUT_NUM_LOCK |= {"6": "arrow_right", "7": "home", "8": "arrow_up", "9": "page_up"}


class Event(NamedTuple):
    kind: str  # "down", "repeat", "up" or "typed"
    name: str  # such as "shift-control-z" or "mouse1", or the character typed


class Events(DirectObject):
    """Gathers a frame's events in order. Without a window there are only those that are put in `waiting`."""

    def __init__(self, base: ShowBase, canvas: Canvas) -> None:
        self.waiting: list[Event] = []
        self.pointer: tuple[float, float] | None = None  # in layout units
        self._base, self._canvas = base, canvas
        self._wheel = WheelPace()
        self._thrower: NodePath[ButtonThrower] | None = None
        if isinstance(base.win, GraphicsWindow):
            self._thrower = base.mouseWatcher.attach_new_node(self._make_thrower())

    def take(self) -> list[Event]:
        if self._thrower is not None:
            mouse, canvas = self._base.mouseWatcherNode, self._canvas
            self.pointer = None
            if mouse.has_mouse():
                self.pointer = mouse.get_mouse_x() * canvas.width / 2, mouse.get_mouse_y() * canvas.height / 2
        events, self.waiting = self.waiting, []
        keys = {event.name.rpartition("-")[2] for event in events if event.kind in ("down", "repeat")}
        return [event for event in events if event.kind != "down" or _WITHOUT_NUM_LOCK.get(event.name) not in keys]

    def destroy(self) -> None:
        self.ignore_all()
        if self._thrower is not None:
            self._thrower.remove_node()

    def _make_thrower(self) -> ButtonThrower:
        thrower = ButtonThrower("editor")
        modifiers = ModifierButtons()
        for key in (KeyboardButton.shift(), KeyboardButton.control(), KeyboardButton.meta()):
            modifiers.add_button(key)
        thrower.set_modifier_buttons(modifiers)
        thrower.set_specific_flag(False)
        thrower.set_button_down_event("editor-down")
        thrower.set_button_repeat_event("editor-repeat")
        thrower.set_button_up_event("editor-up")
        thrower.set_keystroke_event("editor-typed")
        thrower.set_raw_button_down_event("editor-raw")
        self.accept("editor-raw", self._note_digit)
        for kind in ("down", "repeat", "up", "typed"):
            self.accept(f"editor-{kind}", self._note, [kind])
        return thrower

    def _note_digit(self, key: str) -> None:
        """The digits go by their place, since on some layouts they need Shift."""
        if key.isdigit():
            self._note("down", key)

    def _note(self, kind: str, name: str) -> None:
        if kind != "up" and self._wheel.too_soon(name, self._base.clock.frame_time):
            return
        self.waiting.append(Event(kind, name.replace("meta-", "control-")))  # a Mac's Command key
