"""Watching a replay: pause, seek, single frames, slow motion, and a choice of rider and camera."""

from msgspec.structs import replace

from game.input.bindings import Command
from game.log import log
from game.replay import Playback
from game.screens.hints import CHOOSE
from game.screens.live_race import LiveRace
from game.screens.on_track import OnTrackScreen
from game.screens.preferences import Preferences
from game.screens.replay_deck import CyclingMenu, FrameCounter, Timeline
from game.screens.shell import Shell
from game.text import Phrase, tr
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.easing import approach
from game.ui.menu import Choice
from game.ui.palette import INK, faded
from game.ui.wording import rider_name

SPEEDS = {0.1: Phrase("1/10"), 0.25: Phrase("1/4"), 0.5: Phrase("1/2"), 1.0: Phrase("Normal"), 2.0: Phrase("Double")}
CAMERAS = {"side": Phrase("Side"), "chase": Phrase("Chase"), "showcase": Phrase("Trackside")}
RUN_UP_TICKS = 30
DECK_HEIGHT = 178
IDLE_SECONDS = 4.0  # then the controls slide away


class ReplayViewer(OnTrackScreen):
    name = "replay"

    def __init__(self, shell: Shell, live: LiveRace[Playback], preferences: Preferences) -> None:
        self._playback = playback = live.source
        super().__init__(shell, live, preferences, playback.setup.traits.hud)
        self._playing, self._speed, self._idle = True, 1.0, 0.0
        self.room_below = DECK_HEIGHT
        self._deck = deck = group(self.layout.pin(0, -1))
        art = Drawing()
        art.box(0, 108, 944, 136, 24, faded(INK, 0.6))
        art.attach(deck)
        self._timeline = Timeline(deck, playback, self._seek, self._toggle)
        self._frames = FrameCounter(deck, self._step)
        names = [rider_name(self.race, rider.id) for rider in self.race.riders]
        views, speeds = [label() for label in CAMERAS.values()], [label() for label in SPEEDS.values()]
        camera, followed = list(CAMERAS).index(preferences.camera), self.panes[0].rider.id
        self._camera = Choice(deck, (308, 88, 292), tr("View"), views, camera, self._set_camera, value_width=166)
        speed = Choice(deck, (-316, 88, 276), tr("Speed"), speeds, 3, self._set_speed, value_width=136)
        rider = Choice(deck, (-8, 88, 308), tr("Rider"), names, followed, self._set_rider, value_width=180)
        self.menu = CyclingMenu([self._timeline, self._frames, speed, rider, self._camera])
        self.add_hints(
            CHOOSE,
            ((Command.LEFT, Command.RIGHT), tr("Change")),
            ((Command.STEP_BACK, Command.STEP_ON), tr("Frame")),
            ((Command.CONFIRM,), tr("Play or pause")),
            ((Command.BACK,), tr("Leave")),
        )
        self.build_huds()

    def update(self, dt: float) -> None:
        if self._playing and self._playback.over:
            self._playing = False
            self._apply("ended")
        self._idle = self._idle + dt if self._playing else 0.0
        self.room_below = approach(self.room_below, DECK_HEIGHT * (self._idle < IDLE_SECONDS), 10, dt)
        if self.room_below < 0.5:
            self.room_below = 0.0
        for node in (self._deck, self._hint_line):
            if node is not None:
                node.set_z(1.1 * (self.room_below - DECK_HEIGHT))
        self._frames.update(dt, self._playback.tick)
        self._timeline.show(self._playing)

    def command(self, command: Command) -> None:
        self._idle = 0.0
        if command is Command.CONFIRM:
            self._toggle()
        elif command is Command.VIEW:
            self._camera.adjust(1)
        elif command in (Command.STEP_BACK, Command.STEP_ON):
            self._step(1 if command is Command.STEP_ON else -1)
        else:
            super().command(command)

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        self._idle = 0.0
        super().pointed(x, y, clicked)

    def closed(self) -> None:
        self._frames.let_go()
        super().closed()

    def lost_focus(self) -> None:
        self._frames.let_go()
        if self._playing:
            self._toggle()

    def _toggle(self) -> None:
        self._playing = not self._playing
        if self._playing and self._playback.over:
            self._seek(self._playback.first_tick)
        self._apply("playing" if self._playing else "paused")

    def _seek(self, tick: int) -> None:
        self._playback.seek(tick)
        self.live.view.snap(self._playback.snapshot())
        self._start_afresh("moved")

    def _step(self, frames: int) -> None:
        playback, self._playing = self._playback, False
        if frames > 0 and not playback.over:
            self.live.step()
        elif frames < 0 and playback.tick > playback.first_tick:
            self._step_back(playback.tick - 1)
        self.live.hold()
        self._apply("stepped")

    def _step_back(self, tick: int) -> None:
        """Spray, marks and the camera only run forward, so they take a run-up. Neighbouring frames share its start."""
        playback, view = self._playback, self.live.view
        playback.seek(tick - tick % RUN_UP_TICKS - RUN_UP_TICKS)
        view.snap(playback.snapshot())
        while playback.tick < tick:
            playback.step()
            view.after_tick(playback.snapshot())
        self.audio.follow(self.race, [self.panes[0].rider.id])
        for hud in self.huds:
            hud.after_tick(replace(self.race, events=()))

    def _set_speed(self, index: int) -> None:
        self._speed = list(SPEEDS)[index]
        self._apply("speed")

    def _set_rider(self, rider: int) -> None:
        self.live.view.follow(rider)
        self._start_afresh("rider")

    def _set_camera(self, index: int) -> None:
        pane = self.panes[0]
        pane.cut_to(self.race, pane.rider.id, list(CAMERAS)[index])
        self._apply("view")

    def _start_afresh(self, change: str) -> None:
        self.audio.follow(self.race, [self.panes[0].rider.id])
        self.build_huds()
        self._apply(change)

    def _apply(self, change: str) -> None:
        pane = self.panes[0]
        self.live.speed = self._speed * self._playing
        self.audio.paused = not self._playing
        self.audio.pitch = self._speed**0.3
        log.info(
            "replay %s: tick %d, speed %g, rider %d, %s",
            *(change, self.race.tick, self._speed, pane.rider.id, pane.camera_mode),
        )
