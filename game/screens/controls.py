"""The keys and buttons as they are bound now, which can be changed here, and how to ride well."""

from collections.abc import Callable
from functools import partial

from game.input import bindings
from game.input.bindings import ACTION_TITLES, COMMAND_KEYS, PAD_COMMANDS_WHILE_RIDING, RESERVED, Action, Command
from game.input.seats import Press, Seats
from game.log import log
from game.screens.hints import GO_BACK, TURN_PAGE
from game.screens.names import listed
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.storage.settings import MAX_BOUND, LayoutName, SavedBindings
from game.text import Phrase, tr
from game.ui import font
from game.ui.binding_slot import BindingSlot
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM, GOLD, ICE
from game.ui.parts import hint_row, hints_width, well
from game.ui.tabs import Tabs

LAYOUTS = tuple(bindings.DEFAULT_BINDINGS)
COLUMNS = (
    (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.RESCUE),
    (Action.THROTTLE, Action.TURBO, Action.BRAKE, Action.TRICK, Action.ITEM),
)
MEANINGS = {
    Action.LEFT: Phrase("Leans back in the side view, and steers left in the chase view."),
    Action.RIGHT: Phrase("Leans forward in the side view, and steers right in the chase view."),
    Action.UP: Phrase("Steers away from you in the side view, and leans forward in the chase view."),
    Action.DOWN: Phrase("Steers toward you in the side view, and leans back in the chase view."),
    Action.RESCUE: Phrase("Puts you back on clear track."),
    Action.THROTTLE: Phrase("Drives at a heat that the engine can keep up."),
    Action.TURBO: Phrase("Faster and hotter. It needs no throttle held with it."),
    Action.BRAKE: Phrase("Slows you. With the throttle held, it powerslides round a bend."),
    Action.TRICK: Phrase("In big air, alone or with a direction."),
    Action.ITEM: Phrase("Uses your item. Lean back to throw a bauble behind you."),
}
LEAN_BACK, LEAN_FORWARD, STEER = Phrase("lean back"), Phrase("lean forward"), Phrase("steer")
IN_SHORT = {
    "side": {Action.LEFT: LEAN_BACK, Action.RIGHT: LEAN_FORWARD, Action.UP: STEER, Action.DOWN: STEER},
    "chase": {Action.LEFT: STEER, Action.RIGHT: STEER, Action.UP: LEAN_FORWARD, Action.DOWN: LEAN_BACK},
}
TIPS = (
    (Phrase("Heat"), Phrase("Turbo heats the engine. Let go before the bar fills. Wreaths and slush cool it.")),
    (Phrase("Landings"), Phrase("Lean until the skis match the slope below. A perfect landing gives a burst.")),
    (Phrase("Jumps"), Phrase("Press turbo at the lip for a boost. Lean back to fly further, forward to drop.")),
    (Phrase("Powerslide"), Phrase("Brake with the throttle held in a bend. Let a long slide go for a burst.")),
    (
        Phrase("Tricks"),
        Phrase("Finish a trick before you land. It sheds heat, and adds to a burst."),
    ),
    (Phrase("Rivals"), Phrase("Dodge a charge or a swipe for a burst. Steer into a rival to hit back.")),
)
OTHER_HALF = {"left": Phrase("{action} for the left player"), "right": Phrase("{action} for the right player")}

Capture = Callable[[str, bool, Callable[[Press], None]], None]  # an action's label, whether for a pad, and who to tell


class ControlsScreen(Screen):
    name = "controls"

    def __init__(self, shell: Shell, preferences: Preferences, seats: Seats, capture: Capture) -> None:
        super().__init__(shell)
        self._preferences, self._seats, self._capture = preferences, seats, capture
        self.add_panel(46, 904, 526, tr("Controls"))
        titles = [*(bindings.LAYOUT_TITLES[layout]() for layout in LAYOUTS), tr("Tips")]
        first = LAYOUTS.index("pad") if shell.labels.pad_in_use else 0
        self._tabs = Tabs(self.centre, (0, 238, 852), titles, first, self._show_page)
        self._page = group(self.centre)
        self._slots: dict[BindingSlot, tuple[Action, int]] = {}
        self._show_page(first)
        self.add_help_line(-184)

    @property
    def _layout(self) -> LayoutName:
        return LAYOUTS[self._tabs.index]

    def closed(self) -> None:
        self._preferences.save()

    def command(self, command: Command) -> None:
        slot = self.menu.current
        if command is Command.ERASE and isinstance(slot, BindingSlot):
            self.shell.audio.play("menu-back")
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
            self.menu = Menu([self._tabs, Button(self._page, 0, -264, tr("Back"), self.back, 240)])
            self.add_hints(TURN_PAGE, GO_BACK)
            return
        self.add_hints(((Command.CONFIRM,), tr("Change")), ((Command.ERASE,), tr("Clear")), GO_BACK)
        art, in_short = Drawing(), IN_SHORT[self._preferences.camera]
        for left, actions in zip((-422, 22), COLUMNS, strict=True):
            for row, action in enumerate(actions):
                y = 170 - 59 * row
                meaning = in_short[action]() if action in in_short else ""
                art.text(ACTION_TITLES[action](), left, y + 9 * bool(meaning), 25, CREAM, "left")
                art.text(meaning, left, y - 14, 17, ICE, "left")
                for place in range(MAX_BOUND):
                    slot = BindingSlot(self._page, left + 212 + 124 * place, y, partial(self._listen, action, place))
                    slot.title = f"{ACTION_TITLES[action]()} {place + 1}"
                    self._slots[slot] = (action, place)
        self._fixed_keys = Drawing().attach(self._page, 0, -131)
        art.attach(self._page)
        buttons = [
            Button(self._page, 140, -264, tr("Back"), self.back, 240),
            Button(self._page, -140, -264, tr("Defaults"), self._reset, 240),
        ]
        self.menu = Menu([self._tabs, *sorted(self._slots, key=lambda slot: -slot.y), *buttons], keeps_column=True)
        self._show_bindings()

    def _show_fixed_keys(self) -> None:
        fixed = PAD_COMMANDS_WHILE_RIDING if self._layout == "pad" else (keys[0] for keys in COMMAND_KEYS.values())
        uses = {key: RESERVED[key]() for key in fixed if key in RESERVED}
        if restart := bindings.restart_button(self._layout, self._preferences.saved.bindings):
            uses[restart] = tr("Restart a trial")
        art = Drawing()
        hint_row(art, 0, 0, hints := [([self.shell.labels.of_key(key)], use) for key, use in uses.items()])
        art.replace(self._fixed_keys)
        self._fixed_keys.set_scale(min(860 / hints_width(hints), 1))

    def _show_bindings(self) -> None:
        self._show_fixed_keys()
        bound = self._seats.bindings(self._layout)
        troubles = []
        for slot, (action, place) in self._slots.items():
            button = bound[action][place] if place < len(bound[action]) else None
            trouble = self._trouble(action, button) if button or not place else ""
            slot.show(None if button is None else self.shell.labels.of_key(button), troubled=bool(trouble))
            slot.help_text = trouble or MEANINGS[action]()
            troubles += [trouble] * bool(trouble)
        shared = tr("For two players at one keyboard.") if self._layout in bindings.HALVES else ""
        self._tabs.help_text = tr("Each ! marks a clash, or an action that nothing works.") if troubles else shared

    def _trouble(self, action: Action, button: str | None) -> str:
        if button is None:
            return tr("Nothing works {action}.", action=ACTION_TITLES[action]())
        others = [
            ACTION_TITLES[other]() if layout == self._layout else OTHER_HALF[layout](action=ACTION_TITLES[other]())
            for layout, other in bindings.conflicts(self._preferences.saved.bindings, self._layout, action, button)
        ]
        return font.shortened(tr("Clash: this is also {actions}.", actions=listed(others)), 21, 860) if others else ""

    def _listen(self, action: Action, place: int) -> None:
        def heard(press: Press) -> None:
            label = self.shell.labels.of_key(press.name)
            log.info("bound: %s to %s, shown as %s", action.saved_name, press.name, label)
            self._bind(action, place, press.name)

        self._capture(ACTION_TITLES[action](), self._layout == "pad", heard)

    def _bind(self, action: Action, place: int, button: str | None) -> None:
        self._change(bindings.rebound(self._preferences.saved.bindings, self._layout, action, place, button))

    def _reset(self) -> None:
        saved = self._preferences.saved.bindings
        self._change({layout: changed for layout, changed in saved.items() if layout != self._layout})

    def _change(self, saved: SavedBindings) -> None:
        self._preferences.change(bindings=saved)
        self._show_bindings()


def _tips() -> Drawing:
    art = Drawing()
    for number, (topic, tip) in enumerate(TIPS):
        x, y = (number % 2 - 0.5) * 432, 135 - 131 * (number // 2)
        well(art, x, y, 418, 121)
        art.text(topic(), x - 192, y + 32, 28, GOLD, "left")
        art.lines(font.wrapped(tip(), 20, 384, 3), x - 192, y - 2, 20, ICE, "left", pitch=23)
    return art
