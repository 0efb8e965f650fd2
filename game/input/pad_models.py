"""Pads that Panda3D 1.10 takes for an Xbox 360's, though their buttons come in another order."""

import sys
from typing import NamedTuple

from panda3d.core import ButtonHandle, ButtonRegistry, InputDevice


class Model(NamedTuple):
    buttons: str  # from the first face button on, named by place. A dash is unused, or repeats an analogue trigger
    crossed: bool  # whether the right stick is known to arrive as the triggers


_SONY, _MICROSOFT = 0x054C, 0x045E
_DUALSHOCK_4 = [(_SONY, 0x05C4), (_SONY, 0x09CC), (_SONY, 0x0BA0)]
_DUALSENSE = [(_SONY, 0x0CE6), (_SONY, 0x0DF2)]
_XBOX_SERIES_BY_BLUETOOTH = (_MICROSOFT, 0x0B13)

_PLAYSTATION = Model("face_x face_a face_b face_y lshoulder rshoulder - - back start lstick rstick guide - -", True)
_XBOX = Model("face_a face_b - face_x face_y - lshoulder rshoulder - - back start guide lstick rstick", True)
_MODELS = {
    "win32": dict.fromkeys(_DUALSENSE, _PLAYSTATION),  # there Panda3D knows the DualShock 4
    "darwin": dict.fromkeys(_DUALSHOCK_4 + _DUALSENSE, _PLAYSTATION) | {_XBOX_SERIES_BY_BLUETOOTH: _XBOX},
    # Sony's Linux drivers give triangle, at the top, the code that an Xbox pad's left button has.
    "linux": dict.fromkeys(_DUALSHOCK_4 + _DUALSENSE, Model("face_a face_b face_y face_x", False)),
}


def put_right(device: InputDevice) -> Model | None:
    """Renames the buttons of a known model, and returns it."""
    model = _MODELS.get(sys.platform, {}).get((device.vendor_id, device.product_id))
    if model is None:
        return None
    faces = [index for index, button in enumerate(device.buttons) if button.handle.name.startswith("face_")]
    # No further than the pad's own buttons go: the D-pad's follow them.
    dpad = len(device.buttons) - 4
    for index, name in zip(range(min(faces, default=dpad), dpad), model.buttons.split(), strict=False):
        device.map_button(index, ButtonHandle.none() if name == "-" else ButtonRegistry.ptr().find_button(name))
    return model
