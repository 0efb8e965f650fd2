"""Choosing the vehicle and the look, on a turntable. What is still to be earned can be tried on, but not kept."""

from collections.abc import Mapping
from functools import partial

from panda3d.core import NodePath

from game.input.bindings import Command
from game.modes.wardrobe import WARDROBE, known
from game.screens.hints import CHANGE, CHOOSE
from game.screens.names import VEHICLE_LABELS
from game.screens.preferences import Preferences
from game.screens.ride_facts import Caption, VehicleFacts, lock_on
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.sim.rider import Outfit
from game.text import Phrase, tr, tr_as
from game.ui import font
from game.ui.awards import padlock
from game.ui.drawing import Drawing
from game.ui.menu import Button, Changed, Choice, Menu, Place
from game.ui.palette import BLUE, GOLD, ICE, NAVY, SILVER, WHITE, Gradient, faded, opaque
from game.ui.parts import panel
from game.view.actors import SHIRT_COLOURS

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
RAILS: dict[str, Mapping[str, Phrase]] = {"vehicle": VEHICLE_LABELS, "colour": COLOUR_LABELS, **WARDROBE}
TITLES = {
    "vehicle": Phrase("Vehicle"),
    "colour": Phrase("Colour"),
    "hat": Phrase("Hat"),
    "paint": Phrase("Paint", "noun"),
    "trail": Phrase("Trail", "left behind"),
}
LEFT_COLUMN, RIGHT_COLUMN, COLUMN_WIDTH = -224, 224, 428
TOP_ROW, ROW_PITCH = 238, 56


class Rail(Choice):
    """A row of things of one kind."""

    def __init__(
        self, parent: NodePath, place: Place, kind: str, worn: str, locked: set[str], changed: Changed
    ) -> None:
        self.kind, self.names, self.locked = kind, list(RAILS[kind]), locked
        self.worn = worn  # when the row was entered, to go back to from one that is locked
        labels = [label() for label in RAILS[kind].values()]
        super().__init__(parent, place, TITLES[kind](), labels, self.names.index(worn), changed, value_width=268)

    @property
    def shown(self) -> str:
        return self.names[self.index]

    def settle(self) -> None:
        """Keep what is shown, unless it is locked."""
        if self.shown in self.locked:
            self.values_changed(self.names.index(self.worn))
        self.worn = self.shown

    def _draw_value(self, art: Drawing) -> None:
        locked = self.shown in self.locked
        if locked:
            padlock(art, -99, 0, 12)
        elif self.kind == "colour":
            art.disc(-99, 0, 13, WHITE)
            art.disc(-99, 0, 11, opaque(SHIRT_COLOURS[self.shown]))
        art.text(font.shortened(self._values[self.index], 23, 196), 14 * locked, 0, 23, SILVER if locked else GOLD)


class RiderChoice(Screen):
    """With no race to `start`, it is the wardrobe."""

    name = "rider choice"

    def __init__(self, shell: Shell, preferences: Preferences, start: Reply | None = None) -> None:
        super().__init__(shell)
        self._preferences, self._start = preferences, start or shell.back
        art = Drawing()
        panel(art, 0, 50, 916, 512, tr("Your ride") if start else tr("Wardrobe"))
        art.box(LEFT_COLUMN, 35, 440, 456, 18, Gradient(NAVY, BLUE))
        for radius in (180, 140, 100):
            art.disc(LEFT_COLUMN, 76, radius, faded(ICE, 0.07))
        art.attach(self.centre)
        self._showroom = self.add_showroom(LEFT_COLUMN, 76, 440, 374, metre=108, below=0.5)
        self._caption = Caption(self.centre, LEFT_COLUMN, -150, preferences.career)
        self._facts = VehicleFacts(self.centre, RIGHT_COLUMN, -108, COLUMN_WIDTH + 8)

        outfit = preferences.profile.outfit
        worn = {"vehicle": preferences.vehicle, "colour": list(SHIRT_COLOURS)[preferences.player_colour]}
        worn |= {kind: known(kind, getattr(outfit, kind)) for kind in WARDROBE}
        self._rails: list[Rail] = []
        for row, (kind, name) in enumerate(worn.items()):
            locked = {each for each in RAILS[kind] if lock_on(preferences.career, kind, each)}
            place = RIGHT_COLUMN, TOP_ROW - ROW_PITCH * row, COLUMN_WIDTH
            self._rails.append(Rail(self.centre, place, kind, name, locked, partial(self._changed, row)))
        if start:
            buttons = self.add_button_pair(140, -254, (tr("Race!"), self.confirm), (tr("Back"), self.back), 240)
        else:
            buttons = [Button(self.centre, 0, -254, tr("Done"), self.confirm, 240)]
        self.menu = Menu([*self._rails, *buttons])
        self._highlighted = self.menu.current
        self._onward, self._confirming = tr_as("verb", "Race") if start else tr("Done"), ""
        self._show_choice()

    def update(self, dt: float) -> None:
        if self.menu.current is not self._highlighted:
            self._highlighted = self.menu.current
            self._settle()

    def confirm(self) -> None:
        rail = self.menu.current
        if isinstance(rail, Rail) and rail.shown in rail.locked:
            tried = RAILS[rail.kind][rail.shown]()
            self._settle()
            self._caption.show(rail.kind, rail.names, rail.shown, refused=tried)
        else:
            self._preferences.save()
            self._start()

    def closed(self) -> None:
        self._preferences.save()

    def _changed(self, row: int, _: int) -> None:
        rail = self._highlighted = self._rails[row]
        self._preferences.change(**{rail.kind: rail.worn if rail.shown in rail.locked else rail.shown})
        self._settle(but=rail)

    def _settle(self, but: Rail | None = None) -> None:
        for rail in self._rails:
            if rail is not but:
                rail.settle()
        self._show_choice()

    def _show_choice(self) -> None:
        shown = {rail.kind: rail.shown for rail in self._rails}
        rail = self._highlighted if isinstance(self._highlighted, Rail) else self._rails[0]
        vehicle = shown.pop("vehicle")
        self._showroom.show_ride(vehicle, Outfit(**shown), rail.kind, self._preferences.saved.calm)
        self._caption.show(rail.kind, rail.names, rail.shown)
        self._facts.show(vehicle)
        confirming = tr("Put it back") if rail.shown in rail.locked else self._onward
        if confirming != self._confirming:
            self._confirming = confirming
            self.add_hints(CHOOSE, CHANGE, ((Command.CONFIRM,), confirming))
