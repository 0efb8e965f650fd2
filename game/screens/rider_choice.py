"""Choosing the vehicle and the colour, on a turntable."""

from game.input.bindings import Command
from game.screens.hints import CHANGE, CHOOSE
from game.screens.names import VEHICLE_BLURBS, VEHICLE_LABELS
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.sim import VEHICLES, default_tuning
from game.text import Phrase, tr, tr_as
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Choice, Menu, Swatch
from game.ui.palette import BLUE, GOLD, ICE, NAVY, Gradient, glossy, opaque
from game.ui.parts import panel, well
from game.view.actors import SHIRT_COLOURS

STATS = {"mass": Phrase("Weight"), "grip": Phrase("Grip"), "air_lean": Phrase("Air control")}
COLOUR_LABELS = {  # by the name in the settings
    "Holly red": Phrase("Holly red"),
    "Sky blue": Phrase("Sky blue"),
    "Pine green": Phrase("Pine green"),
    "Gold": Phrase("Gold", "colour"),
    "Plum": Phrase("Plum"),
    "Clementine": Phrase("Clementine"),
    "Mint": Phrase("Mint"),
    "Candy pink": Phrase("Candy pink"),
}
TURNTABLE_HEIGHT = 0.26
DEGREES_A_SECOND = 32
RIGHT_COLUMN, COLUMN_WIDTH = 222, 410
VEHICLE_ROW, COLOUR_ROW = (RIGHT_COLUMN, 186, COLUMN_WIDTH), (RIGHT_COLUMN, 126, COLUMN_WIDTH)


class RiderChoice(Screen):
    name = "rider choice"

    def __init__(self, shell: Shell, preferences: Preferences, start: Reply) -> None:
        super().__init__(shell)
        self._preferences, self._start = preferences, start
        art = Drawing()
        panel(art, 0, 52, 904, 440, tr("Your ride"))
        art.box(-218, 32, 424, 356, 18, Gradient(NAVY, BLUE))
        well(art, RIGHT_COLUMN, -30, COLUMN_WIDTH + 8, 232)
        art.attach(self.centre)
        self._facts = Drawing().attach(self.centre, RIGHT_COLUMN, 0)
        self._turntable = self.add_showroom(-218, -82, 400, 356, metre=108)
        self._turntable.add_plinth(0, 1.6, TURNTABLE_HEIGHT, NAVY)

        index = VEHICLES.index(preferences.vehicle)
        titles = [VEHICLE_LABELS[vehicle]() for vehicle in VEHICLES]
        vehicle = Choice(self.centre, VEHICLE_ROW, tr("Vehicle"), titles, index, self._set_vehicle)
        colours = [(COLOUR_LABELS[name](), opaque(rgb)) for name, rgb in SHIRT_COLOURS.items()]
        colour = Swatch(self.centre, COLOUR_ROW, tr("Colour"), colours, preferences.player_colour, self._set_colour)
        buttons = self.add_button_pair(140, -232, (tr("Race!"), self.confirm), (tr("Back"), self.back), 240)
        self.menu = Menu([vehicle, colour, *buttons])
        self.add_hints(CHOOSE, CHANGE, ((Command.CONFIRM,), tr_as("verb", "Race")))
        self._show_choice()

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._turntable.stage.set_h(20 + self.age * DEGREES_A_SECOND)

    def confirm(self) -> None:
        self._preferences.save()
        self._start()

    def _set_vehicle(self, index: int) -> None:
        self._preferences.change(vehicle=VEHICLES[index])
        self._show_choice()

    def _set_colour(self, index: int) -> None:
        self._preferences.change(colour=list(SHIRT_COLOURS)[index])
        self._show_choice()

    def _show_choice(self) -> None:
        vehicle = self._preferences.vehicle
        self._turntable.clear_figures()
        self._turntable.add_figure(0, TURNTABLE_HEIGHT, vehicle, "player", 0, "idle")
        left = -COLUMN_WIDTH / 2 + 16
        art = Drawing()
        art.lines(font.wrapped(VEHICLE_BLURBS[vehicle](), 20, COLUMN_WIDTH - 32, 2), left, 56, 20, ICE, "left", pitch=26)
        builds = {name: getattr(default_tuning().vehicles, name) for name in VEHICLES}
        for row, (key, label) in enumerate(STATS.items()):
            y = -20 - 46 * row
            share = getattr(builds[vehicle], key) / max(getattr(build, key) for build in builds.values())
            art.text(label(), left, y, 23, align="left")
            for pip in range(8):
                art.box(left + 168 + 28 * pip, y, 23, 18, 6, glossy(GOLD) if pip < round(share * 8) else NAVY)
        art.replace(self._facts)
