"""The saved options, on three pages. They are saved on leaving."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.input.bindings import Command
from game.screens.screen import Screen
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice, Menu, Slider
from game.ui.parts import panel
from game.ui.tabs import Tabs
from game.ui.wording import titled
from game.view.quality import QUALITIES

if TYPE_CHECKING:
    from game.app.application import App

PAGES = ("Riding", "Display", "Sound & comfort")
ROW_WIDTH, ROW_PITCH = 680, 59


class Option(NamedTuple):
    title: str
    setting: str
    values: Mapping[object, str]
    help_text: str
    kind: type[Choice] = Choice


def _switch(title: str, setting: str, help_text: str) -> Option:
    return Option(title, setting, {False: "Off", True: "On"}, help_text)


def _percentages(lowest: int, highest: int, step: int, sign: str = "%") -> dict[object, str]:
    return {percent: f"{percent}{sign}" for percent in range(lowest, highest + 1, step)}


def _options_on(page: str, app: App) -> list[Option]:
    if page == "Riding":
        return [
            Option("Camera", "camera", {"side": "Side", "chase": "Chase"}, "Directions follow what the view shows."),
            _switch("Steering assist in chase", "chase_assist", "Follows the bends. Always on in the side view."),
            _switch("Automatic throttle", "auto_throttle", "The throttle is held for you, except while you brake."),
            _switch("Catch-up", "catch_up", "From the next race. Rivals ease off ahead, and push from behind."),
            _switch("Gamepad rumble", "rumble", "Landings, knocks and candy canes shake the pad."),
            Option(
                "Stick dead zone", "dead_zone", _percentages(0, 50, 5), "Raise it if you drift with the stick let go."
            ),
        ]
    if page == "Display":
        sizes: dict[object, str] = {size: f"{size[0]} × {size[1]}" for size in app.display.sizes_on_offer()}
        qualities: dict[object, str] = {name: titled(name) for name in QUALITIES}
        return [
            _switch("Full screen", "fullscreen", "Fills the display, at the display's own size."),
            Option("Window size", "size", sizes, "A smaller window is faster."),
            Option("Quality", "quality", qualities, "From the next race; smooth edges from the next launch."),
            _switch("Vsync", "vsync", "From the next launch. Stops the picture tearing."),
            Option("HUD size", "hud_scale", _percentages(70, 130, 10), "The gauges, the map and the clock."),
            Option("Speed in", "units", {"km/h": "km/h", "mph": "mph"}, "What the speedometer counts."),
        ]
    volumes = _percentages(0, 100, 10, sign="")
    return [
        Option(
            "Music", "music_volume", volumes, f"{app.labels.of_commands(Command.MUTE)[0]} mutes everything.", Slider
        ),
        Option("Effects", "effects_volume", volumes, "Engines, landings, pickups and menus.", Slider),
        _switch("Colour-blind-safe colours", "colour_blind", "Shirts and gauges that don't rely on red and green."),
        _switch("Less shake and flashing", "calm", "A steady camera, and nothing that blinks."),
    ]


class OptionsScreen(Screen):
    name = "options"

    def __init__(self, app: App) -> None:
        super().__init__(app.shell)
        self.app = app
        art = Drawing()
        panel(art, 0, 46, 780, 526, "Options")
        art.attach(self.centre)
        self._tabs = Tabs(self.centre, (0, 238, 720), PAGES, 0, self._show_page)
        self._back = Button(self.centre, 0, -264, "Back", self.back, 240)
        self._page = group(self.centre)
        self._size_shown = app.display.size
        self._show_page(0)
        self.add_help_line(-180)
        self.add_hints(
            ((Command.UP, Command.DOWN), "Choose"), ((Command.LEFT, Command.RIGHT), "Change"), ((Command.BACK,), "Back")
        )

    def update(self, dt: float) -> None:
        if self._size_shown != self.app.display.size:  # the window's edge was dragged, or the desktop had its own way
            self._size_shown, highlighted = self.app.display.size, self.menu.index
            self._show_page(self._tabs.index)
            self.menu.index = highlighted

    def closed(self) -> None:
        self.app.settings.save()

    def back(self) -> None:
        super().back()
        self.app.stage.refresh_backdrop()

    def _show_page(self, index: int) -> None:
        self._page.remove_node()
        self._page = group(self.centre)
        rows = [self._row(number, option) for number, option in enumerate(_options_on(PAGES[index], self.app))]
        self.menu = Menu([self._tabs, *rows, self._back])

    def _row(self, number: int, option: Option) -> Choice:
        values, now = list(option.values), self.app.option(option.setting)
        if now not in values:  # a number between the steps, typed into the file
            now = min(values, key=lambda value: abs(int(str(value)) - int(str(now))))
        place = (0, 172 - ROW_PITCH * number, ROW_WIDTH)
        changed = partial(self._set, option.setting, values)
        titles = list(option.values.values())
        return option.kind(self._page, place, option.title, titles, values.index(now), changed, option.help_text)

    def _set(self, setting: str, values: list[object], index: int) -> None:
        self.app.set_option(setting, values[index])
        self._size_shown = self.app.display.size
