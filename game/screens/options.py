"""The saved options, on three pages. They are saved on leaving."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.input.bindings import Command
from game.screens.hints import CHANGE, CHOOSE, GO_BACK
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import Phrase, tr
from game.ui.canvas import group
from game.ui.display import Display
from game.ui.hud.style import UNIT_LABELS
from game.ui.menu import Button, Choice, Menu, Slider
from game.ui.tabs import Tabs
from game.view.quality import QUALITIES

QUALITY_LABELS = {"low": Phrase("Low"), "medium": Phrase("Medium"), "high": Phrase("High")}
ROW_WIDTH, ROW_PITCH = 680, 54


class Option(NamedTuple):
    title: str
    setting: str
    values: Mapping[object, str]
    help_text: str
    kind: type[Choice] = Choice


def _switch(title: str, setting: str, help_text: str) -> Option:
    return Option(title, setting, {False: tr("Off"), True: tr("On")}, help_text)


def _percentages(lowest: int, highest: int, step: int, sign: str = "%") -> dict[object, str]:
    return {percent: f"{percent}{sign}" for percent in range(lowest, highest + 1, step)}


def _riding_options() -> list[Option]:
    cameras: dict[object, str] = {"side": tr("Side"), "chase": tr("Chase")}
    dead_zones = _percentages(0, 50, 5)
    return [
        Option(tr("Camera"), "camera", cameras, tr("Directions follow what the view shows.")),
        _switch(tr("Steering assist in chase"), "chase_assist", tr("Follows the bends. Always on in the side view.")),
        _switch(tr("Automatic throttle"), "auto_throttle", tr("The throttle is held for you, except while you brake.")),
        _switch(tr("Catch-up"), "catch_up", tr("From the next race. Rivals ease off ahead, and push from behind.")),
        _switch(tr("Gamepad rumble"), "rumble", tr("Landings, knocks and candy canes shake the pad.")),
        Option(tr("Stick dead zone"), "dead_zone", dead_zones, tr("Raise it if you drift with the stick let go.")),
        _switch(tr("Open everything"), "open_everything", tr("Every cup, track, circuit, vehicle and look.")),
    ]


def _display_options(display: Display) -> list[Option]:
    sizes: dict[object, str] = {size: f"{size[0]} × {size[1]}" for size in display.sizes_on_offer()}
    qualities: dict[object, str] = {name: QUALITY_LABELS[name]() for name in QUALITIES}
    scales: dict[object, str] = {"auto": tr("Automatic"), **_percentages(50, 100, 10)}
    units: dict[object, str] = {unit: label() for unit, label in UNIT_LABELS.items()}
    return [
        _switch(tr("Full screen"), "fullscreen", tr("Fills the display, at the display's own size.")),
        Option(tr("Window size"), "size", sizes, tr("A smaller window is faster.")),
        Option(tr("Quality"), "quality", qualities, tr("From the next race.")),
        Option(tr("Render scale"), "render_scale", scales, tr("A smaller 3D view is faster. The HUD stays sharp.")),
        _switch(tr("Vsync"), "vsync", tr("From the next launch. Stops the picture tearing.")),
        Option(tr("HUD size"), "hud_scale", _percentages(70, 130, 10), tr("The gauges, the map and the clock.")),
        Option(tr("Speed in"), "units", units, tr("What the speedometer counts.")),
    ]


def _comfort_options(mute_key: str) -> list[Option]:
    volumes = _percentages(0, 100, 10, sign="")
    return [
        Option(tr("Music"), "music_volume", volumes, tr("{key} mutes everything.", key=mute_key), Slider),
        Option(tr("Effects"), "effects_volume", volumes, tr("Engines, landings, pickups and menus."), Slider),
        _switch(
            tr("Colour-blind-safe colours"), "colour_blind", tr("Shirts and gauges that don't rely on red and green.")
        ),
        _switch(tr("Less shake and flashing"), "calm", tr("A steady camera, and nothing that blinks.")),
    ]


class OptionsScreen(Screen):
    name = "options"

    def __init__(self, shell: Shell, preferences: Preferences) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self._pages: list[tuple[str, Callable[[], list[Option]]]] = [
            (tr("Riding"), _riding_options),
            (tr("Display"), partial(_display_options, preferences.display)),
            (tr("Sound & comfort"), lambda: _comfort_options(*shell.labels.of_commands(Command.MUTE))),
        ]
        self.add_panel(46, 780, 526, tr("Options"))
        self._tabs = Tabs(self.centre, (0, 238, 720), [title for title, _ in self._pages], 0, self._show_page)
        self._back = Button(self.centre, 0, -264, tr("Back"), self.back, 240)
        self._page = group(self.centre)
        self._size_shown = self._preferences.display.size
        self._show_page(0)
        self.add_help_line(-196)
        self.add_hints(CHOOSE, CHANGE, GO_BACK)

    def update(self, dt: float) -> None:
        size = self._preferences.display.size
        if self._size_shown != size:  # the window's edge was dragged, or the desktop had its own way
            self._size_shown, highlighted = size, self.menu.index
            self._show_page(self._tabs.index)
            self.menu.index = highlighted

    def closed(self) -> None:
        self._preferences.save()

    def _show_page(self, index: int) -> None:
        self._page.remove_node()
        self._page = group(self.centre)
        rows = [self._row(number, option) for number, option in enumerate(self._pages[index][1]())]
        self.menu = Menu([self._tabs, *rows, self._back])

    def _row(self, number: int, option: Option) -> Choice:
        values, now = list(option.values), self._preferences.option(option.setting)
        if now not in values:  # a number between the steps, typed into the file
            now = min(
                filter(lambda value: value != "auto", values), key=lambda value: abs(int(str(value)) - int(str(now)))
            )
        place = (0, 180 - ROW_PITCH * number, ROW_WIDTH)
        changed = partial(self._set, option.setting, values)
        titles = list(option.values.values())
        return option.kind(self._page, place, option.title, titles, values.index(now), changed, option.help_text)

    def _set(self, setting: str, values: list[object], index: int) -> None:
        self._preferences.set_option(setting, values[index])
        self._size_shown = self._preferences.display.size
