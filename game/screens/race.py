"""The race itself: each player's controls go in, and their HUD and rumble come out."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from panda3d.core import ClockObject

from game.input.bindings import Command
from game.input.seats import Seats
from game.log import log
from game.mode_kinds import HudLayout
from game.modes import Session
from game.modes.setup import BOT, PERSON
from game.screens.live_race import LiveRace
from game.screens.preferences import Preferences
from game.screens.seated import FINISH_ORBIT_TICKS, SeatedScreen
from game.screens.shell import Answer, Reply, Shell
from game.sim import NO_RIDER, Controls, Snapshot
from game.sim.events import LightShown
from game.ui.wording import rider_name
from game.view.overlay import Overlay


class RaceScreen(SeatedScreen):
    name = "race"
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
        seated = seats.for_players(setup.player_count) if setup.player == PERSON else []
        super().__init__(shell, live, preferences, self.own_hud_layout or setup.traits.hud, seated, seats.lone)
        self._end, self._pause, self._finished = end, pause, finished
        self.shows_grid_keys &= setup.player != BOT
        self._finished_at: int | None = None
        self._retiring: set[int] = set()
        self._overlay: Overlay | None = None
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
        super().shown()

    def covered(self) -> None:
        self.live.paused = self.audio.paused = True
        distances = ", ".join(f"{pane.rider.distance:.1f} m" for pane in self.panes)
        log.info("paused: tick %d, %s", self.race.tick, distances)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._overlay is not None:
            self._overlay.draw(self.live.alpha, self.panes[0].camera)
        if self._finished_at is not None and self.race.tick >= self._finished_at + FINISH_ORBIT_TICKS:
            self._end()

    def command(self, command: Command) -> None:
        if command is Command.OVERLAY:
            self._toggle_overlay()
        elif command is Command.BACK and self._finished_at is None and self._pause:
            self.shell.audio.play("menu-back")
            self._pause(self._retirements())
        elif command is Command.BACK:
            self._end()
        else:
            super().command(command)

    def lost_focus(self) -> None:
        if self.seats and self._finished_at is None and self._pause:
            self._pause(self._retirements())

    def after_tick(self, race: Snapshot) -> None:
        super().after_tick(race)
        session = self.session
        if race.tick == 0:
            log.info("go")
        if self._finished_at is None and (session.over or not any(pane.rider.racing for pane in self.panes)):
            self._finished_at = race.tick
            self._finished()
            time, frame = self.panes[0].rider.finish_time, ClockObject.get_global_clock().frame_count
            log.info("finish: time %s, tick %d, checksum %s, frame %d", time, race.tick, session.checksum, frame)

    def _retirements(self) -> list[Answer]:
        still_out = [player for player in self.race.players if player.racing and len(self.seats) > 1]
        return [(rider_name(self.race, player.id), partial(self._retiring.add, player.id)) for player in still_out]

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
