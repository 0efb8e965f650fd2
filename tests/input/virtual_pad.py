"""A gamepad that Panda3D finds, reads and shakes through its own Linux driver. virtual_pad.c is the other half."""

import os
import struct
import subprocess
from pathlib import Path

_KEY, _AXIS = 1, 3
BUTTONS = {"A": 0x130, "B": 0x131, "X": 0x133, "Y": 0x134, "LB": 0x136, "RB": 0x137, "Select": 0x13A, "Start": 0x13B}
NUMBERED = {str(number + 1): 0x120 + number for number in range(10)}
DUALSENSE, DUALSENSE_AS_HID = 40, 41
SONY = {"north": 0x133, "west": 0x134}
_HID_ORDER = "square cross circle triangle L1 R1 L2 R2 create options L3 R3"
HID = {name: 0x130 + number for number, name in enumerate(_HID_ORDER.split())}
AXES = {"x": 0, "y": 1, "LT": 2, "RT": 5, "Z": 2, "Rx": 3, "Ry": 4, "Rz": 5}  # y runs downward
DPAD = {"Left": (0x10, -1), "Right": (0x10, 1), "Up": (0x11, -1), "Down": (0x11, 1)}


def environment_with_pads(folder):
    """The environment of a process that is to see the pads in `folder`."""
    folder.mkdir(parents=True)
    library = folder / "virtual_pad.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_suffix(".c"), "-ldl"], check=True)
    return {"LD_PRELOAD": str(library), "VIRTUAL_PADS": str(folder.resolve())}


class VirtualPad:
    """Plugged in on being made. Pads whose numbers differ only in the last digit are the same model."""

    def __init__(self, folder, number):
        self._path, self._rumble = Path(folder, f"event{number}"), Path(folder, f"rumble{number}")
        self._rumble.write_text("")
        os.mkfifo(self._path)
        self._pipe = os.open(self._path, os.O_RDWR)

    def unplug(self):
        self._path.unlink()
        os.close(self._pipe)

    def hold(self, button):
        os.write(self._pipe, _button_event(button, True))

    def press(self, *buttons):
        os.write(self._pipe, b"".join(_button_event(button, down) for button in buttons for down in (True, False)))

    def tilt(self, axis, share):
        os.write(self._pipe, _event(_AXIS, AXES[axis], round(share * 1000)))

    def rumbles(self):
        """Each strength that the heavy motor has been set to, from 0 to 1."""
        return [round(int(line) / 0xFFFF, 2) for line in self._rumble.read_text().split()]


def _button_event(button, down):
    if button in DPAD:
        return _event(_AXIS, DPAD[button][0], DPAD[button][1] * down)
    return _event(_KEY, (BUTTONS | NUMBERED | SONY | HID)[button], int(down))


def _event(kind, code, value):
    """With the event that marks the end of a report."""
    return struct.pack("llHHi", 0, 0, kind, code, value) + struct.pack("llHHi", 0, 0, 0, 0, 0)
