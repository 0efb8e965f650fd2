"""A race with people riding in it on this screen: each has a seat, a pane, a view and their keys on the grid."""

from collections.abc import Sequence

from game.input.bindings import Action, Command
from game.input.seats import Press, Seat
from game.log import log
from game.mode_kinds import HudLayout
from game.screens.key_hints import action_hints, direction_hints, slide_keys
from game.screens.live_race import AnyRace
from game.screens.on_track import OnTrackScreen
from game.screens.preferences import Preferences
from game.screens.shell import Shell
from game.sim import TICK_RATE, Snapshot
from game.text import tr
from game.ui.hud import HudStyle
from game.ui.parts import KeyHint
from game.view.pane import Pane

FINISH_ORBIT_TICKS = round(3.5 * TICK_RATE)


class SeatedScreen(OnTrackScreen):
    hides_cursor = True
    riding = True
    shows_grid_keys = True

    def __init__(
        self,
        shell: Shell,
        live: AnyRace,
        preferences: Preferences,
        hud_layout: HudLayout,
        seats: Sequence[Seat],
        lone_seat: Seat,
    ) -> None:
        """With no `seats`, the hints name the keys of the `lone_seat`."""
        super().__init__(shell, live, preferences, hud_layout)
        self.seats, self._lone_seat = seats, lone_seat
        for seat, pane in zip(seats, self.panes, strict=False):
            if seat.player not in (None, preferences.player):
                pane.camera_mode = seat.options.camera
        self._built_for: HudStyle | None = None
        self._hints_for_pad = shell.labels.pad_in_use

    def shown(self) -> None:
        if self._built_for != self.hud_style:
            self._built_for = self.hud_style
            self.build_huds()
        if len(self.panes) == 1:
            self._set_view(self.panes[0], self._preferences.camera)
        self.show_keys()

    def update(self, dt: float) -> None:
        if self._hints_for_pad != self.shell.labels.pad_in_use:
            self.show_keys()

    def pressed(self, press: Press) -> bool:
        """In split screen a player changes their own view."""
        seated = zip(self.seats, self.panes, strict=False)
        asked = [pane for seat, pane in seated if seat.command_for(press) is Command.VIEW]
        if len(self.panes) == 1 or not asked:
            return False
        self._change_view(asked)
        return True

    def command(self, command: Command) -> None:
        if command is Command.VIEW and len(self.seats) < 2:
            self._change_view(self.panes)

    def after_tick(self, race: Snapshot) -> None:
        super().after_tick(race)
        for seat, pane in zip(self.seats, self.panes, strict=False):
            if race.events and pane.rider.racing:
                seat.feel(race.events, pane.rider.id)

    def show_keys(self) -> None:
        self._hints_for_pad = self.shell.labels.pad_in_use
        for seat, pane, hud in zip(self.seats or [self._lone_seat], self.panes, self.huds, strict=False):
            if self.shows_grid_keys:
                hud.show_grid_keys(self._grid_keys(seat, pane.camera_mode))
            lean_back = Action.LEFT if pane.camera_mode == "side" else Action.DOWN
            hud.show_keys(*seat.labels(Action.RESCUE, Action.ITEM, lean_back))

    def _grid_keys(self, seat: Seat, camera: str) -> list[KeyHint]:
        auto_throttle = self._preferences.saved.auto_throttle
        drive = [Action.THROTTLE] * (not auto_throttle) + [Action.TURBO, Action.BRAKE]
        extras = [Action.TRICK] + [Action.ITEM] * self.race.rules.items
        slide = slide_keys(seat, auto_throttle), tr("Powerslide")
        return [*action_hints(seat, *drive), slide, *direction_hints(seat, camera), *action_hints(seat, *extras)]

    def _change_view(self, panes: list[Pane]) -> None:
        for pane in panes:
            self._set_view(pane, "chase" if pane.camera_mode == "side" else "side")
        if len(self.panes) == 1:
            self._preferences.camera = panes[0].camera_mode
            self._preferences.change(camera=self._preferences.camera)
        self.show_keys()

    def _set_view(self, pane: Pane, camera: str) -> None:
        pane.camera_mode = camera
        log.info("view: %s", camera)
