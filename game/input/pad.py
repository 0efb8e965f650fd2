"""One gamepad. Each direction of a stick counts as a button that can be part of the way down."""

from typing import Any

from panda3d.core import ButtonEvent, InputDevice

from game.input.bindings import PAD_COMMANDS
from game.input.buttons import Buttons
from game.input.pad_axes import Axes, past_dead_zone
from game.input.pad_models import put_right

PRESSED_AT, RELEASED_AT = 0.4, 0.2  # apart, so that a wavering stick is one press

# Cheap pads call themselves flight sticks and only number their buttons. Rebinding mends a wrong guess.
# Panda3D's type stubs take the members of these two enums for plain numbers.
PAD_CLASSES: tuple[Any, ...] = (InputDevice.DeviceClass.gamepad, InputDevice.DeviceClass.flight_stick)
_VIBRATION: Any = InputDevice.Feature.vibration
_NUMBERED = ("face_b", "face_x", "face_y", "lshoulder", "rshoulder", "ltrigger", "rtrigger", "back", "start")
_USUAL_NAMES = {
    "trigger": "face_a",
    **{f"joystick{number}": name for number, name in enumerate(_NUMBERED, 2)},
    **{f"hat_{way}": f"dpad_{way}" for way in ("left", "right", "up", "down")},
}


class Pad:
    def __init__(self, device: InputDevice) -> None:
        self.device = device
        self.identity = (device.name, device.vendor_id, device.product_id, device.serial_number)
        self.buttons = Buttons(PAD_COMMANDS)
        self.levels: dict[str, float] = {}
        self.used = False
        model = put_right(device)
        self._axes = Axes(known_crossed=model is not None and model.crossed)
        self._pushed: set[str] = set()
        self._strength = self._rumble_left = 0.0

    def poll(self, dead_zone: float, dt: float) -> list[tuple[str, bool]]:
        """What has gone down (True) and come up since the last call, in order."""
        self.device.poll()
        changes = [
            (_USUAL_NAMES.get(event.button.name, event.button.name), event.type == ButtonEvent.T_down)
            for event in self.device.get_button_events().events
        ]
        # On Windows an axis is unknown, and reads 0, until the pad's first report.
        values = {state.axis.name: state.value for state in self.device.axes if state.known}
        values.pop("none", None)
        tilts = self._axes.tilts(values, dt, in_use=self.used)
        self.levels = {name: past_dead_zone(tilt, dead_zone) for name, tilt in tilts.items()}
        before = self._pushed
        self._pushed = {
            name for name, level in self.levels.items() if level > (RELEASED_AT if name in before else PRESSED_AT)
        }
        changes += [(name, name in self._pushed) for name in sorted(self._pushed ^ before)]
        self.used = self.used or any(down for _, down in changes)
        return changes

    def rumble(self, strength: float, seconds: float) -> None:
        """A weaker rumble never cuts a stronger one short."""
        if strength >= self._strength and self.device.has_feature(_VIBRATION):
            self._rumble_left = seconds
            self._vibrate(strength)

    def fade_rumble(self, dt: float) -> None:
        self._rumble_left -= dt
        if self._rumble_left <= 0:
            self.stop_rumble()

    def stop_rumble(self) -> None:
        if self._strength:
            self._vibrate(0.0)

    def _vibrate(self, strength: float) -> None:
        self._strength = strength
        if self.device.connected:  # XInput asserts otherwise, and a pad drops out a frame before the game is told
            self.device.set_vibration(strength, strength**0.5)  # the light motor carries the faint ones
