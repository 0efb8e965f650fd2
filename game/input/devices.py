"""Listens to a window's keys, mouse and focus."""

from typing import Protocol, cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, NodePath

from game.input.digit_keys import watch_digit_keys
from game.input.gamepads import Gamepads, PadListener
from game.input.seats import Press, Seats
from game.input.wheel import WheelPace

_MOUSE_BUTTONS = ("mouse1", "mouse2", "mouse3", "wheel_up", "wheel_down")
_PASTE_KEYS = ("control-v", "meta-v", "shift-control-v", "shift-insert")


class Listener(PadListener, Protocol):
    def typed(self, character: str) -> None: ...

    def paste(self) -> None: ...

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        """`x` and `y` run from -1 to 1 across the window."""

    def lost_focus(self) -> None: ...


class Devices(DirectObject):
    def __init__(self, base: ShowBase, seats: Seats, listener: Listener) -> None:
        self._base = base
        self._seats = seats
        self._listener = listener
        self._gamepads = Gamepads(seats, listener)
        self._digit_keys = watch_digit_keys(cast(GraphicsWindow, base.win))
        self._wheel = WheelPace()
        self._polled_at = base.clock.real_time
        self._pointer: tuple[float, float] | None = None
        self._focused = False
        self._in_background = False  # a window that was never told it has focus may still be the one in use

        thrower = cast("list[NodePath[ButtonThrower]]", base.buttonThrowers)[0].node()
        thrower.set_raw_button_down_event("key-down")
        thrower.set_raw_button_up_event("key-up")
        thrower.set_keystroke_event("typed")
        self.accept("key-down", self._key_down)
        self.accept("key-up", seats.keyboard.release)
        self.accept("typed", listener.typed)
        for button in _MOUSE_BUTTONS:
            self.accept(button, self._mouse_down, [button])
        for keys in _PASTE_KEYS:
            self.accept(keys, listener.paste)
        self.accept("window-event", self._window_changed)

    def close(self) -> None:
        if self._digit_keys is not None:
            self._digit_keys.close()

    def poll(self) -> None:
        # Hands keep real time, even when Panda3D's clock is set to run at a fixed rate.
        now = self._base.clock.real_time
        dt, self._polled_at = now - self._polled_at, now
        for name, down in [] if self._digit_keys is None else self._digit_keys.changes():
            if not down:
                self._seats.keyboard.release(name)
            elif not self._in_background:
                self._key_down(name)
        if key := self._seats.keyboard.repeated(dt):
            self._listener.repeated(Press(key))
        self._gamepads.poll(dt, heed=not self._in_background)
        before, self._pointer = self._pointer, self._find_pointer()
        # A pointer that merely lies over a menu must not take the highlight from the keys.
        if before is not None and self._pointer is not None and self._pointer != before:
            self._listener.pointed(*self._pointer, False)

    def _find_pointer(self) -> tuple[float, float] | None:
        mouse = self._base.mouseWatcherNode
        return (mouse.get_mouse_x(), mouse.get_mouse_y()) if mouse.has_mouse() else None

    def _key_down(self, key: str) -> None:
        comes_again = key.isdigit() and self._digit_keys is not None  # with its place, in `poll`
        if self._seats.keyboard.press(key) and not comes_again:
            self._listener.pressed(Press(key))

    def _mouse_down(self, button: str) -> None:
        if self._wheel.too_soon(button, self._base.clock.frame_time):
            return
        if button != "mouse1":
            self._listener.pressed(Press(button))
        elif pointer := self._find_pointer():
            self._listener.pointed(*pointer, True)

    def _window_changed(self, window: GraphicsWindow) -> None:
        self._pointer = None  # a window that changes size under the pointer is not the pointer moving
        properties = window.get_properties()
        was_focused, self._focused = self._focused, properties.get_foreground() and not properties.get_minimized()
        if self._focused and not was_focused:
            self._in_background = False
            self._seats.labels.layout = window.get_keyboard_map()  # it may have been switched meanwhile
        elif was_focused and not self._focused:
            self._in_background = True
            for buttons in self._seats.all_buttons():
                buttons.release_all()
            self._listener.lost_focus()
