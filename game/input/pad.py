"""One gamepad. Each direction of a stick counts as a button that can be part of the way down."""

from typing import Any

from panda3d.core import ButtonEvent, InputDevice

from game.input.bindings import PAD_COMMANDS
from game.input.buttons import Buttons

FULL_TILT = 0.95  # many sticks never quite reach 1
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
_AXIS_ENDS = {  # the negative end, then the positive
    "left_x": ("stick_left", "stick_right"),
    "left_y": ("stick_down", "stick_up"),
    "roll": ("stick_left", "stick_right"),
    "pitch": ("stick_up", "stick_down"),
    "right_x": ("right_stick_left", "right_stick_right"),
    "right_y": ("right_stick_down", "right_stick_up"),
    "left_trigger": (None, "ltrigger"),
    "right_trigger": (None, "rtrigger"),
}


def past_dead_zone(tilt: float, dead_zone: float) -> float:
    """From 0 at the dead zone's edge to 1 at full tilt, with no step."""
    return min(max((tilt - dead_zone) / (FULL_TILT - dead_zone), 0.0), 1.0)


class Pad:
    def __init__(self, device: InputDevice) -> None:
        self.device = device
        self.identity = (device.name, device.vendor_id, device.product_id, device.serial_number)
        self.buttons = Buttons(PAD_COMMANDS)
        self.levels: dict[str, float] = {}
        self._pushed: set[str] | None = None
        self._strength = self._rumble_left = 0.0

    def poll(self, dead_zone: float) -> list[tuple[str, bool]]:
        """What has gone down (True) and come up since the last call, in order."""
        self.device.poll()
        changes = [
            (_USUAL_NAMES.get(event.button.name, event.button.name), event.type == ButtonEvent.T_down)
            for event in self.device.get_button_events().events
        ]
        for state in self.device.axes:
            axis = state.axis.name
            if axis != "none":
                for name, sign in zip(_AXIS_ENDS.get(axis, (f"{axis}-", f"{axis}+")), (-1, 1), strict=True):
                    if name is not None:
                        self.levels[name] = past_dead_zone(sign * state.value, dead_zone)
        before = self._pushed or set()
        pushed = {
            name for name, level in self.levels.items() if level > (RELEASED_AT if name in before else PRESSED_AT)
        }
        if self._pushed is not None:  # an axis that rests off centre is not a press
            changes += [(name, name in pushed) for name in sorted(pushed ^ before)]
        self._pushed = pushed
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
        self.device.set_vibration(strength, strength**0.5)  # the light motor carries the faint ones
