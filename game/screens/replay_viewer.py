"""Watching a replay: pause, seek, slow motion, and a choice of rider and camera."""

from collections.abc import Callable

from panda3d.core import NodePath

from game.input.bindings import Command
from game.log import log
from game.replay import Playback
from game.screens.hints import CHOOSE
from game.screens.live_race import LiveRace
from game.screens.on_track import OnTrackScreen
from game.screens.preferences import Preferences
from game.screens.shell import Shell
from game.sim import TICK_RATE
from game.text import Phrase, tr
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped
from game.ui.label import Label
from game.ui.menu import Choice, Item, Menu
from game.ui.palette import GOLD, INK, WHITE, faded, glossy
from game.ui.wording import clock, rider_name

SPEEDS = {0.1: Phrase("1/10"), 0.25: Phrase("1/4"), 0.5: Phrase("1/2"), 1.0: Phrase("Normal"), 2.0: Phrase("Double")}
CAMERAS = {"side": Phrase("Side"), "chase": Phrase("Chase"), "showcase": Phrase("Trackside")}
SEEK_TICKS = 5 * TICK_RATE
DECK_HEIGHT = 178
IDLE_SECONDS = 4.0  # then the controls slide away
GROOVE_LEFT, GROOVE_WIDTH = -384, 660


class CyclingMenu(Menu):
    """Up and down visit every item in turn, which leaves left and right free for changing them."""

    def move_down(self, step: int) -> bool:
        self.index = (self.index + step) % len(self.items)
        return True


class Timeline(Item):
    def __init__(
        self, parent: NodePath, playback: Playback, seek: Callable[[int], None], toggle: Callable[[], None]
    ) -> None:
        super().__init__(parent, 0, 146, 908, 42)
        self._playback, self._seek, self._toggle = playback, seek, toggle
        self._draw_slabs()
        art, knob, play, pause = Drawing(), Drawing(), Drawing(), Drawing()
        art.box(GROOVE_LEFT + GROOVE_WIDTH / 2, 0, GROOVE_WIDTH + 14, 14, 7, INK)
        art.attach(self.node)
        knob.disc(0, 0, 14, INK)
        knob.disc(0, 0, 11, glossy(GOLD))
        self._knob = knob.attach(self.node)
        play.polygon([(-9, -13), (13, 0), (-9, 13)], WHITE)
        for side in (-1, 1):
            pause.box(side * 7, 0, 8, 24, 3, WHITE)
        self._play, self._pause = play.attach(self.node, -422, 0), pause.attach(self.node, -422, 0)
        self._clock = Label(self.node, 438, 0, 23, "right", outline=True, tabular=True)

    def show(self, playing: bool) -> None:
        playback = self._playback
        tick, first, last = playback.tick, playback.first_tick, playback.last_tick
        self._knob.set_x(GROOVE_LEFT + GROOVE_WIDTH * (tick - first) / (last - first))
        self._clock.show(f"{clock(tick / TICK_RATE, 0)} / {clock(last / TICK_RATE, 0)}")
        show_if(self._play, not playing)
        show_if(self._pause, playing)

    def adjust(self, step: int) -> bool:
        self._seek(self._playback.tick + step * SEEK_TICKS)
        return True

    def click(self, x: float, y: float) -> None:
        first, last = self._playback.first_tick, self._playback.last_tick
        if x < GROOVE_LEFT - 16:
            self._toggle()
        else:
            self._seek(first + round((last - first) * clamped((x - GROOVE_LEFT) / GROOVE_WIDTH)))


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
        names = [rider_name(self.race, rider.id) for rider in self.race.riders]
        views, speeds = [label() for label in CAMERAS.values()], [label() for label in SPEEDS.values()]
        camera, followed = list(CAMERAS).index(preferences.camera), self.panes[0].rider.id
        self._camera = Choice(deck, (308, 88, 292), tr("View"), views, camera, self._set_camera, value_width=166)
        speed = Choice(deck, (-316, 88, 276), tr("Speed"), speeds, 3, self._set_speed, value_width=136)
        rider = Choice(deck, (-8, 88, 308), tr("Rider"), names, followed, self._set_rider, value_width=180)
        self.menu = CyclingMenu([self._timeline, speed, rider, self._camera])
        self.add_hints(
            CHOOSE,
            ((Command.LEFT, Command.RIGHT), tr("Seek or change")),
            ((Command.CONFIRM,), tr("Pause")),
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
        self._timeline.show(self._playing)

    def command(self, command: Command) -> None:
        self._idle = 0.0
        if command is Command.CONFIRM:
            self._toggle()
        elif command is Command.VIEW:
            self._camera.adjust(1)
        else:
            super().command(command)

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        self._idle = 0.0
        super().pointed(x, y, clicked)

    def lost_focus(self) -> None:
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
