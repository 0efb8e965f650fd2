"""The race itself: each player's controls go in, and their HUD and rumble come out."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from panda3d.core import ClockObject

from game.input.bindings import Action, Command
from game.input.seats import Press, Seats
from game.log import log
from game.mode_kinds import HudLayout
from game.modes import Session
from game.modes.setup import BOT, PERSON
from game.screens.key_hints import action_hints, direction_hints, slide_keys
from game.screens.live_race import LiveRace
from game.screens.on_track import OnTrackScreen
from game.screens.preferences import Preferences
from game.screens.shell import Answer, Reply, Shell
from game.sim import NO_RIDER, TICK_RATE, Controls, Snapshot
from game.sim.events import LightShown
from game.text import tr
from game.ui.hud import HudStyle
from game.ui.wording import rider_name
from game.view.overlay import Overlay
from game.view.pane import Pane

FINISH_ORBIT_TICKS = round(3.5 * TICK_RATE)


class RaceScreen(OnTrackScreen):
    name = "race"
    hides_cursor = True
    riding = True
    shows_grid_keys = True
    own_hud_layout: HudLayout | None = None  # in place of the mode's

    def __init__(
        self,
        shell: Shell,
        live: LiveRace[Session],
        preferences: Preferences,
        seats: Seats,
        *,
        end: Reply,  # a little after the finish
        pause: Callable[[Sequence[Answer]], object] | None = None,
        finished: Reply = lambda: None,  # as soon as every player has finished or retired
    ) -> None:
        """`pause` is given the players who may retire while the others ride on. Without it, Escape ends the ride."""
        self.session, setup = live.source, live.source.setup
        super().__init__(shell, live, preferences, self.own_hud_layout or setup.traits.hud)
        self._end, self._pause, self._finished = end, pause, finished
        self.seats = seats.for_players(setup.player_count) if setup.player == PERSON else []
        for seat, pane in zip(self.seats, self.panes, strict=False):
            if seat.player not in (None, preferences.player):
                pane.camera_mode = seat.options.camera
        self._lone_seat = seats.lone
        self._finished_at: int | None = None
        self._retiring: set[int] = set()
        self._overlay: Overlay | None = None
        self._built_for: HudStyle | None = None
        self._hints_for_pad = shell.labels.pad_in_use
        live.read_controls = self._read_controls

    def begin_again(self, live: LiveRace[Session]) -> None:
        """Take up a restart of this race, which is in the same view and already at Set."""
        same_chase, self.live, self.session = live.chase == self.live.chase, live, live.source
        self._finished_at, self.shows_grid_keys = None, False
        self._retiring.clear()
        if self._overlay is not None:
            self._toggle_overlay()
            self._toggle_overlay()
        live.read_controls = self._read_controls
        live.listeners.append(self.after_tick)
        self.audio.follow(self.race, [pane.rider.id for pane in self.panes])
        if not same_chase:
            self.build_huds()
            self.show_keys()
        for hud in self.huds:
            hud.restart(self.race)
            hud.show_grid_keys(())
        live.tell(replace(self.race, events=[LightShown(self.race.tick, NO_RIDER, "set")]))
        log.info("restarted")

    def shown(self) -> None:
        if self.live.paused:
            log.info("resumed: tick %d", self.race.tick)
        self.live.paused = self.audio.paused = False
        if self._built_for != self.hud_style:
            self._built_for = self.hud_style
            self.build_huds()
        if len(self.panes) == 1:
            self._set_view(self.panes[0], self._preferences.camera)
        self.show_keys()

    def covered(self) -> None:
        self.live.paused = self.audio.paused = True
        distances = ", ".join(f"{pane.rider.distance:.1f} m" for pane in self.panes)
        log.info("paused: tick %d, %s", self.race.tick, distances)

    def update(self, dt: float) -> None:
        if self._hints_for_pad != self.shell.labels.pad_in_use:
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
        elif command is Command.BACK and self._finished_at is None and self._pause:
            self.shell.audio.play("menu-back")
            self._pause(self._retirements())
        elif command is Command.BACK:
            self._end()

    def lost_focus(self) -> None:
        if self.seats and self._finished_at is None and self._pause:
            self._pause(self._retirements())

    def after_tick(self, race: Snapshot) -> None:
        super().after_tick(race)
        session = self.session
        for seat, pane in zip(self.seats, self.panes, strict=False):
            if race.events and pane.rider.racing:
                seat.feel(race.events, pane.rider.id)
        if race.tick == 0:
            log.info("go")
        if self._finished_at is None and (session.over or not any(pane.rider.racing for pane in self.panes)):
            self._finished_at = race.tick
            self._finished()
            time, frame = self.panes[0].rider.finish_time, ClockObject.get_global_clock().frame_count
            log.info("finish: time %s, tick %d, checksum %s, frame %d", time, race.tick, session.checksum, frame)

    def show_keys(self) -> None:
        self._hints_for_pad = self.shell.labels.pad_in_use
        auto_throttle = self._preferences.saved.auto_throttle
        drive = [Action.THROTTLE] * (not auto_throttle) + [Action.TURBO, Action.BRAKE]
        extras = [Action.TRICK] + [Action.ITEM] * self.race.rules.items
        for seat, pane, hud in zip(self.seats or [self._lone_seat], self.panes, self.huds, strict=False):
            directions = direction_hints(seat, pane.camera_mode)
            if self.shows_grid_keys and self.session.setup.player != BOT:
                slide = slide_keys(seat, auto_throttle), tr("Powerslide")
                hud.show_grid_keys([*action_hints(seat, *drive), slide, *directions, *action_hints(seat, *extras)])
            lean_back = Action.LEFT if pane.camera_mode == "side" else Action.DOWN
            hud.show_keys(*seat.labels(Action.RESCUE, Action.ITEM, lean_back))

    def _retirements(self) -> list[Answer]:
        still_out = [player for player in self.race.players if player.racing and len(self.seats) > 1]
        return [(rider_name(self.race, player.id), partial(self._retiring.add, player.id)) for player in still_out]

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

    def _toggle_overlay(self) -> None:
        if self._overlay is not None:
            self._overlay.destroy()
            self._overlay = None
        elif len(self.panes) == 1:
            colour = self._preferences.player_colour
            self._overlay = Overlay(self.live.view.root, self.session, self.panes[0].rider.id, colour)

    def _read_controls(self) -> list[Controls]:
        race = self.session.race
        return [
            Controls(retire=True) if rider.id in self._retiring else seat.controls(race, rider, pane.camera_mode)
            for seat, rider, pane in zip(self.seats, race.players, self.panes, strict=False)
        ]
