"""The keys and buttons as they are bound now, which can be changed here, and how to ride well."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.input.bindings import (
    ACTION_TITLES,
    COMMAND_KEYS,
    DEFAULT_BINDINGS,
    HALVES,
    LAYOUT_TITLES,
    PAD_COMMANDS_WHILE_RIDING,
    RESERVED,
    Action,
    Command,
    conflicts,
    rebound,
)
from game.input.seats import Press
from game.log import log
from game.screens.key_capture import KeyCapture
from game.screens.screen import Screen
from game.storage.settings import MAX_BOUND, LayoutName, SavedBindings
from game.ui import font
from game.ui.binding_slot import BindingSlot
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM, GOLD, ICE
from game.ui.parts import hint_row, panel, well
from game.ui.tabs import Tabs

if TYPE_CHECKING:
    from game.app.application import App

LAYOUTS = tuple(DEFAULT_BINDINGS)
COLUMNS = (
    (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.RESCUE),
    (Action.THROTTLE, Action.TURBO, Action.BRAKE, Action.TRICK, Action.ITEM),
)
MEANINGS = {
    Action.LEFT: "Leans back in the side view, and steers left in the chase view.",
    Action.RIGHT: "Leans forward in the side view, and steers right in the chase view.",
    Action.UP: "Steers away from you in the side view, and leans forward in the chase view.",
    Action.DOWN: "Steers toward you in the side view, and leans back in the chase view.",
    Action.RESCUE: "Puts you back on clear track.",
    Action.THROTTLE: "Drives at a heat that the engine can keep up.",
    Action.TURBO: "Faster and hotter. It needs no throttle held with it.",
    Action.BRAKE: "Slows you for a tight bend.",
    Action.TRICK: "In big air, alone or with a direction.",
    Action.ITEM: "Uses your item. Lean back to throw a bauble behind you.",
}
IN_SHORT = {
    "side": {Action.LEFT: "lean back", Action.RIGHT: "lean forward", Action.UP: "steer", Action.DOWN: "steer"},
    "chase": {Action.LEFT: "steer", Action.RIGHT: "steer", Action.UP: "lean forward", Action.DOWN: "lean back"},
}
TIPS = {
    "Heat": "Turbo heats the engine. Let go before the bar fills. Wreaths and slush cool it.",
    "Jumps": "Press turbo right at the lip for a boost. Lean to land level with the slope.",
    "Tricks": "In big air, press trick, alone or with a direction. Finish before you land, and it sheds heat.",
    "Rivals": "Mad and Angry elves charge, and let go just before they hit. Swerve late.",
}


class ControlsScreen(Screen):
    name = "controls"

    def __init__(self, app: App) -> None:
        super().__init__(app.shell)
        self.app = app
        art = Drawing()
        panel(art, 0, 46, 904, 526, "Controls")
        art.attach(self.centre)
        titles = [*(LAYOUT_TITLES[layout]() for layout in LAYOUTS), "Tips"]
        first = LAYOUTS.index("pad") if app.labels.pad_in_use else 0
        self._tabs = Tabs(self.centre, (0, 238, 852), titles, first, self._show_page)
        self._page = group(self.centre)
        self._slots: dict[BindingSlot, tuple[Action, int]] = {}
        self._show_page(first)
        self.add_help_line(-184)

    @property
    def _layout(self) -> LayoutName:
        return LAYOUTS[self._tabs.index]

    def closed(self) -> None:
        self.app.settings.save()

    def command(self, command: Command) -> None:
        slot = self.menu.current
        if command is Command.ERASE and isinstance(slot, BindingSlot):
            self.app.audio.play("menu-back")
            self._bind(*self._slots[slot], None)
        else:
            super().command(command)

    def _show_page(self, index: int) -> None:
        self._page.remove_node()
        self._page = group(self.centre)
        self._slots = {}
        self._tabs.help_text = ""
        if index == len(LAYOUTS):
            _tips().attach(self._page)
            self.menu = Menu([self._tabs, Button(self._page, 0, -264, "Back", self.back, 240)])
            self.add_hints(((Command.LEFT, Command.RIGHT), "Page"), ((Command.BACK,), "Back"))
            return
        self.add_hints(((Command.CONFIRM,), "Change"), ((Command.ERASE,), "Clear"), ((Command.BACK,), "Back"))
        art = Drawing()
        for left, actions in zip((-422, 22), COLUMNS, strict=True):
            for row, action in enumerate(actions):
                y = 170 - 59 * row
                meaning = IN_SHORT[self.app.camera].get(action, "")
                art.text(ACTION_TITLES[action](), left, y + 9 * bool(meaning), 25, CREAM, "left")
                art.text(meaning, left, y - 14, 17, ICE, "left")
                for place in range(MAX_BOUND):
                    slot = BindingSlot(self._page, left + 212 + 124 * place, y, partial(self._listen, action, place))
                    slot.title = f"{ACTION_TITLES[action]()} {place + 1}"
                    self._slots[slot] = (action, place)
        fixed = PAD_COMMANDS_WHILE_RIDING if self._layout == "pad" else (keys[0] for keys in COMMAND_KEYS.values())
        hint_row(art, 0, -131, [([self.app.labels.of_key(key)], RESERVED[key]()) for key in fixed if key in RESERVED])
        art.attach(self._page)
        buttons = [
            Button(self._page, 140, -264, "Back", self.back, 240),
            Button(self._page, -140, -264, "Defaults", self._reset, 240),
        ]
        self.menu = Menu([self._tabs, *sorted(self._slots, key=lambda slot: -slot.y), *buttons], keeps_column=True)
        self._show_bindings()

    def _show_bindings(self) -> None:
        bindings = self.app.seats.bindings(self._layout)
        troubles = []
        for slot, (action, place) in self._slots.items():
            button = bindings[action][place] if place < len(bindings[action]) else None
            trouble = self._trouble(action, button) if button or not place else ""
            slot.show(None if button is None else self.app.labels.of_key(button), troubled=bool(trouble))
            slot.help_text = trouble or MEANINGS[action]
            troubles += [trouble] * bool(trouble)
        shared = "For two players at one keyboard." if self._layout in HALVES else ""
        self._tabs.help_text = "Each ! marks a clash, or an action that nothing works." if troubles else shared

    def _trouble(self, action: Action, button: str | None) -> str:
        if button is None:
            return f"Nothing works {ACTION_TITLES[action]()}."
        others = [
            ACTION_TITLES[other]() + ("" if layout == self._layout else f" for the {layout} player")
            for layout, other in conflicts(self.app.settings.current.bindings, self._layout, action, button)
        ]
        return font.shortened(f"Clash: this is also {' and '.join(others)}.", 21, 860) if others else ""

    def _listen(self, action: Action, place: int) -> None:
        def heard(press: Press) -> None:
            log.info("bound: %s to %s, shown as %s", action.saved_name, press.name, self.app.labels.of_key(press.name))
            self._bind(action, place, press.name)

        self.app.screens.push(KeyCapture(self.app, ACTION_TITLES[action](), self._layout == "pad", heard))

    def _bind(self, action: Action, place: int, button: str | None) -> None:
        self._change(rebound(self.app.settings.current.bindings, self._layout, action, place, button))

    def _reset(self) -> None:
        saved = self.app.settings.current.bindings
        self._change({layout: changed for layout, changed in saved.items() if layout != self._layout})

    def _change(self, bindings: SavedBindings) -> None:
        self.app.settings.change(bindings=bindings)
        self._show_bindings()


def _tips() -> Drawing:
    art = Drawing()
    for number, (topic, tip) in enumerate(TIPS.items()):
        x, y = (number % 2 - 0.5) * 432, 102 - 196 * (number // 2)
        well(art, x, y, 418, 182)
        art.text(topic, x - 187, y + 56, 30, GOLD, "left")
        for row, line in enumerate(font.wrapped(tip, 23, 374, 4)):
            art.text(line, x - 187, y + 14 - 31 * row, 23, ICE, "left")
    return art
