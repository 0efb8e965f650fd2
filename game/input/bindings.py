"""What each key and pad button does. Keys are named by their place on a US keyboard, as Panda3D's raw events are."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import cast

from game.storage.settings import MAX_BOUND, ActionName, LayoutName, SavedBindings
from game.text import Phrase


class Action(Enum):
    """Held while riding."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    THROTTLE = auto()
    TURBO = auto()
    BRAKE = auto()
    TRICK = auto()
    ITEM = auto()
    RESCUE = auto()

    @property
    def saved_name(self) -> ActionName:
        return cast("ActionName", self.name.lower())


class Command(Enum):
    """Pressed once. Screens see these and not keys, so any device can work a menu."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    BACK = auto()
    ERASE = auto()
    VIEW = auto()
    MUTE = auto()
    OVERLAY = auto()
    STEP_BACK = auto()
    STEP_ON = auto()


Bindings = Mapping[Action, tuple[str, ...]]
CommandButtons = Mapping[Command, tuple[str, ...]]

DIRECTIONS = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)
REPEATING = (*DIRECTIONS, Command.STEP_BACK, Command.STEP_ON)  # while they are held
HALVES: tuple[LayoutName, ...] = ("left", "right")
LAYOUT_TITLES: Mapping[LayoutName, Phrase] = {
    "keyboard": Phrase("Keyboard"),
    "left": Phrase("Left keys"),
    "right": Phrase("Right keys"),
    "pad": Phrase("Gamepad"),
}
ACTION_TITLES = {
    Action.LEFT: Phrase("Left", "action"),
    Action.RIGHT: Phrase("Right", "action"),
    Action.UP: Phrase("Up", "action"),
    Action.DOWN: Phrase("Down", "action"),
    Action.THROTTLE: Phrase("Throttle", "action"),
    Action.TURBO: Phrase("Turbo", "action"),
    Action.BRAKE: Phrase("Brake", "action"),
    Action.TRICK: Phrase("Trick", "action"),
    Action.ITEM: Phrase("Item", "action"),
    Action.RESCUE: Phrase("Rescue", "action"),
}


def _in_order_of_actions(*buttons: str) -> Bindings:
    return {action: tuple(names.split()) for action, names in zip(Action, buttons, strict=True)}


_ARROWS = ("arrow_left", "arrow_right", "arrow_up", "arrow_down")
_STICK = tuple(f"stick_{way} dpad_{way}" for way in ("left", "right", "up", "down"))

DEFAULT_BINDINGS: Mapping[LayoutName, Bindings] = {
    "keyboard": _in_order_of_actions(*_ARROWS, "x space", "z", "c", "v", "b", "r"),
    "left": _in_order_of_actions("a", "d", "w", "s", "f", "g", "q", "e", "t", "r"),
    "right": _in_order_of_actions(*_ARROWS, "k", "l", "j", "i", "o", "p"),
    "pad": _in_order_of_actions(
        *_STICK, "rtrigger face_a", "face_x rshoulder", "ltrigger face_b", "face_y", "lshoulder", "rstick"
    ),
}

COMMAND_KEYS: CommandButtons = {
    **{command: (key,) for command, key in zip(DIRECTIONS, _ARROWS, strict=True)},
    Command.CONFIRM: ("enter", "space"),
    Command.BACK: ("escape",),
    Command.ERASE: ("backspace", "delete"),
    Command.VIEW: ("tab",),
    Command.MUTE: ("m",),
    Command.OVERLAY: ("f3",),
    Command.STEP_BACK: (",",),
    Command.STEP_ON: (".",),
}
MOUSE_COMMANDS = {"mouse3": Command.BACK, "wheel_up": Command.UP, "wheel_down": Command.DOWN}
PAD_COMMANDS: CommandButtons = {
    **{command: tuple(names.split()) for command, names in zip(DIRECTIONS, _STICK, strict=True)},
    Command.CONFIRM: ("face_a", "start"),
    Command.BACK: ("face_b",),
    Command.ERASE: ("face_x",),
    Command.VIEW: ("back",),
    Command.STEP_BACK: ("lshoulder",),
    Command.STEP_ON: ("rshoulder",),
}
PAD_COMMANDS_WHILE_RIDING = {"start": Command.BACK, "back": Command.VIEW}

# These work during a race, so no riding action may have them.
RESERVED = {
    "escape": Phrase("Pause"),
    "tab": Phrase("Change view"),
    "m": Phrase("Mute"),
    "f3": Phrase("Rivals' plans"),
    "start": Phrase("Pause"),
    "back": Phrase("Change view"),
}

# A time trial restarts on the first of these that does nothing else in one, so that it never takes a player's binding.
RESTART_BUTTONS: Mapping[LayoutName, tuple[str, ...]] = {
    "keyboard": ("backspace", "delete", "home", "f5"),
    "pad": ("lshoulder", "lstick", "rstick"),
}


def same_button(first: str, second: str) -> bool:
    """A bare digit, as in "4", is either of its two keys: "row_4" or "keypad_4"."""
    return first == second or first == digit_of(second) or second == digit_of(first)


def digit_of(key: str) -> str | None:
    place, _, digit = key.partition("_")
    return digit if place in ("row", "keypad") else None


def bindings_of(layout: LayoutName, saved: SavedBindings) -> Bindings:
    changed = saved.get(layout, {})
    return {action: changed.get(action.saved_name, usual) for action, usual in DEFAULT_BINDINGS[layout].items()}


def restart_button(layout: LayoutName, saved: SavedBindings) -> str | None:
    """A time trial has no items, so their button is free."""
    taken = {name for action, names in bindings_of(layout, saved).items() if action != Action.ITEM for name in names}
    return next((name for name in RESTART_BUTTONS.get(layout, ()) if name not in taken), None)


def rebound(saved: SavedBindings, layout: LayoutName, action: Action, slot: int, button: str | None) -> SavedBindings:
    """`saved`, with `button` in one of the action's slots. None empties the slot."""
    buttons = list(bindings_of(layout, saved)[action])
    buttons[slot : slot + 1] = [] if button is None else [button]
    kept = tuple(dict.fromkeys(buttons))[:MAX_BOUND]
    return {**saved, layout: {**saved.get(layout, {}), action.saved_name: kept}}


def conflicts(saved: SavedBindings, layout: LayoutName, action: Action, button: str) -> list[tuple[LayoutName, Action]]:
    """What else this button does. The two halves share one keyboard, so they can clash with each other."""
    return [
        (other_layout, other_action)
        for other_layout in (HALVES if layout in HALVES else (layout,))
        for other_action, buttons in bindings_of(other_layout, saved).items()
        if any(same_button(button, other) for other in buttons) and (other_layout, other_action) != (layout, action)
    ]
