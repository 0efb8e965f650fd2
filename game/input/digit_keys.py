"""Tells the keypad's digits from the top row's. Panda3D gives both the same name, so the system is asked."""

import ctypes
import sys
import threading
from typing import Any, Protocol

from panda3d.core import GraphicsWindow

_BY_SCAN_CODE = {
    **{code: f"row_{digit}" for code, digit in enumerate("1234567890", 2)},
    **{code: f"keypad_{digit}" for code, digit in enumerate("789-456+1230", 71) if digit.isdigit()},
}


class DigitKeys(Protocol):
    def changes(self) -> list[tuple[str, bool]]:
        """What has gone down (True) and come up since the last call, in order. A held key may go down again."""

    def close(self) -> None: ...


def watch_digit_keys(window: GraphicsWindow) -> DigitKeys | None:
    """None on macOS, where a digit's two keys stay one."""
    if sys.platform == "win32":
        return _WindowsKeys()
    return _X11Keys(window) if sys.platform == "linux" else None


class _WindowsKeys:
    """A hook on this thread's own key messages."""

    _KEYBOARD_HOOK, _TAKEN_FROM_QUEUE = 2, 0

    def __init__(self) -> None:
        windows: Any = ctypes  # whose parts for Windows a type checker elsewhere doesn't know
        word = ctypes.c_ssize_t
        self._changes: list[tuple[str, bool]] = []
        self._callback = windows.WINFUNCTYPE(word, ctypes.c_int, word, word)(self._hear)
        self._user32 = windows.WinDLL("user32")
        self._user32.CallNextHookEx.argtypes = word, ctypes.c_int, word, word
        self._user32.SetWindowsHookExW.restype = word
        thread = threading.get_native_id()
        self._hook = word(self._user32.SetWindowsHookExW(self._KEYBOARD_HOOK, self._callback, None, thread))

    def changes(self) -> list[tuple[str, bool]]:
        changes, self._changes = self._changes, []
        return changes

    def close(self) -> None:
        self._user32.UnhookWindowsHookEx(self._hook)

    def _hear(self, code: int, virtual_key: int, flags: int) -> int:
        # The ninth bit sets the arrows and their neighbours apart from the keypad, whose codes they share.
        if code == self._TAKEN_FROM_QUEUE and (key := _BY_SCAN_CODE.get(flags >> 16 & 0x1FF)):
            self._changes.append((key, not flags >> 31 & 1))
        return int(self._user32.CallNextHookEx(0, code, virtual_key, flags))


class _XKeyEvent(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("serial_to_time", ctypes.c_ulong * 7),
        ("pointer_and_state", ctypes.c_int * 5),
        ("keycode", ctypes.c_uint),
        ("rest_of_union", ctypes.c_long * 24),
    )


class _X11Keys:
    """A second connection to the X server, which is sent the same window's keys."""

    _PRESS, _RELEASE, _BOTH_MASKS, _CODE_OFFSET = 2, 3, 0b11, 8

    def __init__(self, window: GraphicsWindow) -> None:
        self._x = ctypes.CDLL("libX11.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(None))
        if not self._display:
            raise OSError("the X server refused a second connection")
        self._x.XkbSetDetectableAutoRepeat(self._display, True, None)  # or a held key would keep coming up
        handle = ctypes.c_ulong(window.get_window_handle().get_int_handle())
        self._x.XSelectInput(self._display, handle, ctypes.c_long(self._BOTH_MASKS))
        self._x.XSync(self._display, False)

    def changes(self) -> list[tuple[str, bool]]:
        changes = []
        while self._x.XPending(self._display):
            event = _XKeyEvent()
            self._x.XNextEvent(self._display, ctypes.byref(event))
            key = _BY_SCAN_CODE.get(event.keycode - self._CODE_OFFSET)
            if key is not None and event.type in (self._PRESS, self._RELEASE):
                changes.append((key, event.type == self._PRESS))
        return changes

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)
