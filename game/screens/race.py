"""The race itself: each player's controls go in, and their HUD and rumble come out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.app.live_race import LiveRace
from game.input.bindings import Action, Command
from game.input.seats import Press
from game.log import log
from game.modes.setup import PERSON
from game.screens.key_hints import action_hints, direction_hints
from game.screens.on_track import OnTrackScreen
from game.screens.pause import PauseScreen
from game.screens.screen import Screen
from game.sim import TICK_RATE, Controls, Event
from game.ui.hud import HudStyle
from game.view.overlay import Overlay
from game.view.pane import Pane

if TYPE_CHECKING:
    from game.app.application import App
    from game.app.outing import Outing

FINISH_ORBIT_TICKS = round(3.5 * TICK_RATE)


class RaceScreen(OnTrackScreen):
    name = "race"
    hides_cursor = True
    riding = True
    shows_grid_keys = True

    def __init__(
        self, app: App, live: LiveRace, end: Callable[[], None], outing: Outing | None = None, hud_mode: str = ""
    ) -> None:
        """`end` is called after the finish. A ride that is no outing has no pause menu, and Escape ends it."""
        setup = live.session.setup
        super().__init__(app, live, hud_mode or setup.mode)
        self._end, self._outing = end, outing
        self.seats = app.seats.for_players(setup.player_count) if setup.player == PERSON else []
        self._finished_at: int | None = None
        self._retiring: set[int] = set()
        self._overlay: Overlay | None = None
        self._built_for: HudStyle | None = None
        self._hints_for_pad = app.labels.pad_in_use
        live.read_controls = self._read_controls

    def shown(self) -> None:
        if self.live.paused:
            log.info("resumed: tick %d", self.race.tick)
        self.live.paused = self.audio.paused = False
        if self._built_for != self.hud_style:
            self._built_for = self.hud_style
            self.build_huds()
        if len(self.panes) == 1:
            self._set_view(self.panes[0], self.app.camera)
        self.show_keys()

    def covered(self) -> None:
        self.live.paused = self.audio.paused = True
        distances = ", ".join(f"{pane.rider.distance:.1f} m" for pane in self.panes)
        log.info("paused: tick %d, %s", self.race.tick, distances)

    def update(self, dt: float) -> None:
        if self._hints_for_pad != self.app.labels.pad_in_use:
            self.show_keys()
        if self._overlay is not None:
            self._overlay.draw(self.live.alpha, self.panes[0].camera)
        if self._finished_at is not None and self.race.tick >= self._finished_at + FINISH_ORBIT_TICKS:
            self._end()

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
        elif command is Command.OVERLAY:
            self._toggle_overlay()
        elif command is Command.BACK and self._finished_at is None and (pause := self.pause_menu()):
            self.app.audio.play("menu-back")
            self.app.screens.push(pause)
        elif command is Command.BACK:
            self._end()

    def lost_focus(self) -> None:
        if self.seats and self._finished_at is None and (pause := self.pause_menu()):
            self.app.screens.push(pause)

    def pause_menu(self) -> Screen | None:
        app = self.app
        if self._outing is None:
            return None
        if self._outing.run is not None:
            return PauseScreen(app, None, "Leave for now", app.show_main_menu)
        still_out = [player for player in self.race.players if player.racing and len(self.seats) > 1]
        return PauseScreen(
            app,
            lambda: app.start_race(self.live.session.setup),
            "Quit race",
            app.show_main_menu,
            {player.name: partial(self._retiring.add, player.id) for player in still_out},
        )

    def after_tick(self, events: list[Event]) -> None:
        super().after_tick(events)
        race, session = self.race, self.live.session
        for seat, rider in zip(self.seats, race.riders, strict=False):
            if events and rider.racing:
                seat.feel(events, rider.id)
        if race.tick == 0:
            log.info("go")
        if self._finished_at is None and (session.over or not any(pane.rider.racing for pane in self.panes)):
            self._finished_at = race.tick
            if self._outing is not None:
                self._outing.finish()
            log.info(
                "finish: time %s, tick %d, checksum %s, frame %d",
                *(race.riders[0].finish_time, race.tick, session.checksum, self.app.base.clock.frame_count),
            )

    def show_keys(self) -> None:
        app = self.app
        self._hints_for_pad = app.labels.pad_in_use
        drive = [Action.THROTTLE] * (not app.settings.current.auto_throttle) + [Action.TURBO, Action.BRAKE]
        extras = [Action.TRICK] + [Action.ITEM] * self.race.rules.items
        for seat, pane, hud in zip(self.seats or [app.seats.lone], self.panes, self.huds, strict=False):
            directions = direction_hints(app, pane.camera_mode, seat)
            if self.shows_grid_keys:
                hud.show_grid_keys(
                    [action_hints(app, *drive, seat=seat), directions + action_hints(app, *extras, seat=seat)]
                )
            lean_back = Action.LEFT if pane.camera_mode == "side" else Action.DOWN
            hud.show_keys(*seat.labels(Action.RESCUE, Action.ITEM, lean_back))

    def _change_view(self, panes: list[Pane]) -> None:
        for pane in panes:
            self._set_view(pane, "chase" if pane.camera_mode == "side" else "side")
        if len(self.panes) == 1:
            self.app.camera = panes[0].camera_mode
            self.app.settings.change(camera=self.app.camera)
        self.show_keys()

    def _set_view(self, pane: Pane, camera: str) -> None:
        pane.camera_mode = camera
        log.info("view: %s", camera)

    def _toggle_overlay(self) -> None:
        if self._overlay is not None:
            self._overlay.destroy()
            self._overlay = None
        elif len(self.panes) == 1:
            self._overlay = Overlay(self.live.view.root, self.live.session, 0, self.app.player_colour)

    def _read_controls(self) -> list[Controls]:
        return [
            Controls(retire=True)
            if pane.rider.id in self._retiring
            else seat.controls(self.race, pane.rider, pane.camera_mode)
            for seat, pane in zip(self.seats, self.panes, strict=False)
        ]
