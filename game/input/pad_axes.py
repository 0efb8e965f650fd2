"""Turns a pad's raw axes into how far each is pushed from where it rests."""

from collections.abc import Iterator, Mapping

FULL_TILT = 0.95  # many sticks never quite reach 1
SETTLE_SECONDS = 1.0

_STICKS = {  # the negative end, then the positive
    "left_x": ("stick_left", "stick_right"),
    "left_y": ("stick_down", "stick_up"),
    "roll": ("stick_left", "stick_right"),
    "pitch": ("stick_up", "stick_down"),
    "right_x": ("right_stick_left", "right_stick_right"),
    "right_y": ("right_stick_down", "right_stick_up"),
}
_TRIGGERS = {"left_trigger": "ltrigger", "right_trigger": "rtrigger"}
# Panda3D takes HID's Z and Rz for triggers, and Rx and Ry for the right stick. Many pads have them the other way round.
_UNCROSSED = {  # the true axis, and the scale and offset that give its value
    "left_trigger": ("right_x", 2.0, -1.0),
    "right_trigger": ("right_y", -2.0, 1.0),
    "right_x": ("left_trigger", 0.5, 0.5),
    "right_y": ("right_trigger", -0.5, 0.5),
    "brake": ("left_trigger", 1.0, 0.0),
    "accelerator": ("right_trigger", 1.0, 0.0),
}
_STILL = 0.1  # how far an axis may waver and still be where it was
_FURTHEST_STICK_REST, _FURTHEST_TRIGGER_REST = 0.25, 0.6  # beyond these, somebody is holding it


def past_dead_zone(tilt: float, dead_zone: float) -> float:
    """From 0 at the dead zone's edge to 1 at full tilt, with no step."""
    return min(max((tilt - dead_zone) / (FULL_TILT - dead_zone), 0.0), 1.0)


class Axes:
    """An axis counts for nothing until it has moved, so a pad that merely lies there never rides."""

    def __init__(self, *, known_crossed: bool = False) -> None:
        self._crossed = self._certain = known_crossed  # whether the right stick arrives as the triggers
        self._doubted_for = 0.0
        self._first: dict[str, float] = {}
        self._moved: set[str] = set()

    def tilts(self, values: Mapping[str, float], dt: float, *, in_use: bool) -> dict[str, float]:
        """From 0 to 1, for each way that can be pushed."""
        if not self._certain:
            self._watch_triggers(values, dt, SETTLE_SECONDS if in_use else 0.0)
        tilts: dict[str, float] = {}
        for axis, value in values.items():
            if self._crossed and axis in _UNCROSSED:
                axis, scale, offset = _UNCROSSED[axis]
                value = value * scale + offset
            if abs(value - self._first.setdefault(axis, value)) > _STILL:
                self._moved.add(axis)
            if axis in self._moved:
                for name, tilt in _from_rest(axis, value, self._first[axis]):
                    tilts[name] = max(tilt, tilts.get(name, 0.0))
        return tilts

    def _watch_triggers(self, values: Mapping[str, float], dt: float, patience: float) -> None:
        """Left alone, real triggers both read 0, and a stick in their place reads a half on both."""
        telling = 0.0 if self._crossed else 0.5
        if any(axis not in values or abs(values[axis] - telling) > _STILL for axis in _TRIGGERS):
            self._doubted_for = 0.0
            return
        self._doubted_for += dt
        if self._doubted_for >= patience:
            self._crossed, self._doubted_for = not self._crossed, 0.0
            self._first.clear()
            self._moved.clear()


def _from_rest(axis: str, value: float, first: float) -> Iterator[tuple[str, float]]:
    ends: tuple[str | None, str]
    if axis in _STICKS:
        ends, rest = _STICKS[axis], first if abs(first) <= _FURTHEST_STICK_REST else 0.0
    elif axis in _TRIGGERS:
        ends, rest = (None, _TRIGGERS[axis]), first if first <= _FURTHEST_TRIGGER_REST else 0.0
    else:  # a lever or a pedal, which may rest anywhere
        ends, rest = (f"{axis}-", f"{axis}+"), first
    for name, sign in zip(ends, (-1, 1), strict=True):
        if name is not None:
            yield name, max(sign * (value - rest), 0.0) / max(1 - sign * rest, _STILL)
