"""Listens to gamepads as they come and go."""

from typing import Protocol

from direct.showbase.DirectObject import DirectObject
from panda3d.core import InputDevice, InputDeviceManager

from game.input.pad import PAD_CLASSES, Pad
from game.input.seats import Press, Seats


class PadListener(Protocol):
    def pressed(self, press: Press) -> None: ...

    def repeated(self, press: Press) -> None: ...

    def plugged_in(self, pad: Pad) -> None: ...

    def unplugged(self, pad: Pad) -> None: ...


class Gamepads(DirectObject):
    def __init__(self, seats: Seats, listener: PadListener) -> None:
        self._seats = seats
        self._listener = listener
        self.accept("connect-device", self._connected)
        self.accept("disconnect-device", self._disconnected)
        for device in InputDeviceManager.get_global_ptr().get_devices():
            self._connected(device)

    def poll(self, dt: float, *, heed: bool = True) -> None:
        """Every program hears a pad at once, so presses are not heeded while another one is in front."""
        for pad in self._seats.pads:
            pad.fade_rumble(dt)
            for name, down in pad.poll(self._seats.settings.current.dead_zone / 100, dt):
                if not down:
                    pad.buttons.release(name)
                elif heed and pad.buttons.press(name):
                    self._listener.pressed(Press(name, pad))
            if held := pad.buttons.repeated(dt):
                self._listener.repeated(Press(held, pad))

    def _connected(self, device: InputDevice) -> None:
        if device.device_class in PAD_CLASSES and all(pad.device != device for pad in self._seats.pads):
            self._listener.plugged_in(Pad(device))

    def _disconnected(self, device: InputDevice) -> None:
        for pad in [pad for pad in self._seats.pads if pad.device == device]:
            self._listener.unplugged(pad)
