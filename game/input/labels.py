"""What is printed on this player's keys and pad buttons."""

from panda3d.core import ButtonMap

from game.input.bindings import COMMAND_KEYS, PAD_COMMANDS, Command

# The interface draws the arrows, triangles and circled letters as pictures of a key, a stick, a D-pad or a button.
_NAMED = {
    **{"arrow_left": "←", "arrow_right": "→", "arrow_up": "↑", "arrow_down": "↓"},
    **{"stick_left": "◀", "stick_right": "▶", "stick_up": "▲", "stick_down": "▼"},
    **{"dpad_left": "⇦", "dpad_right": "⇨", "dpad_up": "⇧", "dpad_down": "⇩"},
    **{"face_a": "Ⓐ", "face_b": "Ⓑ", "face_x": "Ⓧ", "face_y": "Ⓨ"},
    **{"lshoulder": "LB", "rshoulder": "RB", "ltrigger": "LT", "rtrigger": "RT", "back": "Select"},
    **{"lstick": "L click", "rstick": "R click", "escape": "Esc"},
    **{f"keypad_{digit}": f"Num {digit}" for digit in range(10)},
    **{f"right_stick_{way}": f"R {way}" for way in ("left", "right", "up", "down")},
    **{
        f"{side}{key}": f"{side.upper()} {label}"
        for side in "lr"
        for key, label in (("shift", "Shift"), ("control", "Ctrl"), ("alt", "Alt"), ("meta", "Meta"))
    },
}
_LONGEST = 12


class KeyLabels:
    def __init__(self, layout: ButtonMap | None) -> None:
        self.layout = layout
        self.pad_in_use = False

    def of_commands(self, *commands: Command) -> list[str]:
        """The first button of each, on the device that was used last."""
        buttons = {**COMMAND_KEYS, **PAD_COMMANDS} if self.pad_in_use else COMMAND_KEYS
        return [self.of_key(buttons[command][0]) for command in commands]

    def of_key(self, key: str) -> str:
        key = key.removeprefix("row_")
        if len(key) > 1:
            return _NAMED.get(key) or key.replace("joystick", "button ").replace("_", " ").capitalize()[:_LONGEST]
        if self.layout is not None and key.isascii():
            local = self.layout.get_mapped_button_label(key) or self.layout.get_mapped_button(key).name
            # Keyboards for other alphabets, which the font lacks, print the US letter on the key as well.
            if len(local) == 1 and " " < local <= "ÿ":
                key = local
        return key.upper() if len(key.upper()) == 1 else key
