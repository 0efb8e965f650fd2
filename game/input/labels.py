"""What is printed on this player's keys and pad buttons."""

from panda3d.core import ButtonMap

from game.input.bindings import COMMAND_KEYS, PAD_COMMANDS, Command, digit_of
from game.text import Phrase, tr

# The interface draws the arrows, triangles and circled letters as pictures of a key, a stick, a D-pad or a button.
_PICTURES = {
    **{"arrow_left": "←", "arrow_right": "→", "arrow_up": "↑", "arrow_down": "↓"},
    **{"stick_left": "◀", "stick_right": "▶", "stick_up": "▲", "stick_down": "▼"},
    **{"dpad_left": "⇦", "dpad_right": "⇨", "dpad_up": "⇧", "dpad_down": "⇩"},
    **{"face_a": "Ⓐ", "face_b": "Ⓑ", "face_x": "Ⓧ", "face_y": "Ⓨ"},
}
_WORDS = {
    "lshoulder": Phrase("LB"),
    "rshoulder": Phrase("RB"),
    "ltrigger": Phrase("LT"),
    "rtrigger": Phrase("RT"),
    "lstick": Phrase("L click"),
    "rstick": Phrase("R click"),
    "back": Phrase("Select", "button"),
    "start": Phrase("Start", "button"),
    "right_stick_left": Phrase("R left"),
    "right_stick_right": Phrase("R right"),
    "right_stick_up": Phrase("R up"),
    "right_stick_down": Phrase("R down"),
    "guide": Phrase("Guide", "button"),
    "lshift": Phrase("L Shift"),
    "lcontrol": Phrase("L Ctrl"),
    "lalt": Phrase("L Alt"),
    "lmeta": Phrase("L Meta"),
    "rshift": Phrase("R Shift"),
    "rcontrol": Phrase("R Ctrl"),
    "ralt": Phrase("R Alt"),
    "rmeta": Phrase("R Meta"),
    "escape": Phrase("Esc"),
    "enter": Phrase("Enter", "key"),
    "space": Phrase("Space", "key"),
    "tab": Phrase("Tab", "key"),
    "backspace": Phrase("Backspace"),
    "delete": Phrase("Delete", "key"),
    "insert": Phrase("Insert", "key"),
    "home": Phrase("Home", "key"),
    "end": Phrase("End", "key"),
    "page_up": Phrase("Page up"),
    "page_down": Phrase("Page down"),
    "caps_lock": Phrase("Caps lock"),
    "num_lock": Phrase("Num lock"),
    "scroll_lock": Phrase("Scroll lock"),
    "print_screen": Phrase("Print screen"),
    "pause": Phrase("Pause", "key"),
    "menu": Phrase("Menu", "key"),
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
            return _PICTURES.get(key) or _name_of(key)
        if self.layout is not None and key.isascii():
            local = self.layout.get_mapped_button_label(key) or self.layout.get_mapped_button(key).name
            # Keyboards for other alphabets, which the font lacks, print the US letter on the key as well.
            if len(local) == 1 and " " < local <= "ÿ":
                key = local
        return key.upper() if len(key.upper()) == 1 else key


def _name_of(key: str) -> str:
    if key in _WORDS:
        return _WORDS[key]()
    if digit := digit_of(key):
        return tr("Num {digit}", digit=digit)
    if key.startswith("joystick"):
        return tr("Button {number}", number=key.removeprefix("joystick"))
    return key.replace("_", " ").capitalize()[:_LONGEST]  # the system's own name, as for F5
