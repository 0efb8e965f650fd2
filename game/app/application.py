"""The running game: everything that screens share, and what happens in one frame."""

import time
from collections.abc import Callable
from typing import cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, WindowProperties

from game.app.dispatch import Dispatch
from game.app.display import Display, Size, unzoomed, zoomed
from game.app.log_file import last_crash_notice
from game.app.options import ViewOptions
from game.app.stack import ScreenStack
from game.app.stage import Stage
from game.app.ticks import LONGEST_FRAME
from game.app.window import DEFAULT_SIZE, head_start_for, open_offscreen, open_window
from game.audio import Audio
from game.input.devices import Devices
from game.input.labels import KeyLabels
from game.input.seats import Seats
from game.log import log
from game.modes import RaceSetup
from game.screens.race import RaceScreen
from game.screens.shelf import TrackShelf
from game.screens.shell import Shell
from game.storage.records import Records
from game.storage.settings import SettingsStore
from game.ui.canvas import Canvas
from game.ui.drawing import SHADER_NAMES
from game.ui.notices import Notices
from game.view.actors import SHIRT_COLOURS
from game.view.shaders import load_shader

MINIMISED_FRAME_SECONDS = 0.05  # nothing is drawn then, so no vsync holds the loop back


class App:
    def __init__(self, view: ViewOptions, *, offscreen: bool = False, vsync: bool = True) -> None:
        timed = not vsync  # a benchmark, which the saved window must not sway
        self._messages: list[str] = []
        self.settings = SettingsStore(self.tell)
        self.records = Records(self.tell)
        saved = self.settings.current
        quality = view.quality or saved.quality
        # A size on the command line means a window of just that size.
        exact_size = view.size or (DEFAULT_SIZE if timed else None)
        fullscreen = saved.fullscreen and exact_size is None
        self.base: ShowBase
        if offscreen:
            self.base, self.quality = open_offscreen(view.size, quality)
        else:
            self.base, self.quality = open_window(
                exact_size or saved.size,
                quality,
                vsync=saved.vsync and not timed,
                fullscreen=fullscreen,
                exact=exact_size is not None,
            )
        assert self.base.win is not None
        self.window = self.base.win
        self.display = Display(self.window, exact_size or zoomed(self.window.pipe, saved.size), fullscreen)
        self.renderer = self.window.get_gsg().driver_renderer
        self._head_start = (lambda: None) if offscreen else head_start_for(self.renderer)
        log.info("renderer: %s, on %s", self.renderer, self.quality)
        for name in SHADER_NAMES:  # a Drawing may be made with no window, so it can't check its own
            load_shader(name)
        if quality == "auto":
            self.settings.change(quality=self.quality)
        self.camera = view.camera or saved.camera
        self.theme = view.theme  # None for each track's own

        self.audio = Audio(self.base)
        self.audio.muted = view.mute
        self._apply_volumes()
        self.canvas = Canvas(self.window)
        self.stage = Stage(self)
        self._notices = Notices(self.canvas)
        self.labels = KeyLabels(self.window.get_keyboard_map() if isinstance(self.window, GraphicsWindow) else None)
        self.seats = Seats(self.settings, self.labels)
        self.keyboard = self.seats.keyboard
        self.input = Dispatch(self)
        self.tracks = TrackShelf()
        self.screens = ScreenStack(self._screen_changed)
        self.shell = Shell(self.canvas, self.audio, self.labels, self.tell, self.screens.pop)
        self._running = True
        self._drawn_size = (0, 0)
        if not offscreen and (notice := last_crash_notice()):
            self.tell(notice)

    def run(self, draw: Callable[[], None] | None = None) -> None:
        """Until `quit`, or until the window is closed. `draw` stands in for the method of that name."""
        base = self.base
        devices = Devices(base, self.seats, self.input)
        # Events and drawing run here and not as tasks, which would print an exception before it could be logged.
        base.task_mgr.remove("eventManager")
        base.task_mgr.remove("igLoop")
        base.clock.tick()  # loading is not part of the first frame
        shown = base.clock.frame_time
        try:
            while self._running:
                # Not `clock.dt`, which stays at 0 when Panda3D's clock is set to a fixed frame rate.
                dt, shown = min(base.clock.frame_time - shown, LONGEST_FRAME), base.clock.frame_time
                base.task_mgr.step()
                base.eventMgr.doEvents()
                devices.poll(dt)
                self.update(dt)
                (draw or self.draw)()
        finally:
            self.screens.clear()
            self.stage.save_before_exit()
            devices.close()
            log.info("exit")

    def draw(self) -> None:
        self.base.graphicsEngine.render_frame()
        self._head_start()
        if self.base.mainWinMinimized:
            time.sleep(MINIMISED_FRAME_SECONDS)

    def quit(self) -> None:
        self._running = False

    def tell(self, message: str) -> None:
        log.info("notice: %s", message)
        self._messages.append(message)

    def option(self, name: str) -> object:
        """The value in force, which the command line may have set for this run in place of the saved one."""
        return getattr(self._holder_of(name) or self.settings.current, name)

    def set_option(self, name: str, value: object) -> None:
        log.info("option: %s %s", name, value)
        self.settings.change(**{name: unzoomed(self.window.pipe, cast(Size, value)) if name == "size" else value})
        if holder := self._holder_of(name):
            setattr(holder, name, value)
        if holder is self.display:
            self.display.apply()
        self._apply_volumes()

    def _holder_of(self, option: str) -> object | None:
        return {"quality": self, "camera": self, "size": self.display, "fullscreen": self.display}.get(option)

    def _apply_volumes(self) -> None:
        self.audio.set_volumes(self.settings.current.music_volume / 100, self.settings.current.effects_volume / 100)

    @property
    def player_colour(self) -> int:
        names = list(SHIRT_COLOURS)
        return names.index(self.settings.current.colour) if self.settings.current.colour in names else 0

    def show_main_menu(self) -> None:
        self.seats.joined.clear()
        self.stage.show_main_menu()

    def start_race(self, setup: RaceSetup) -> RaceScreen:
        return self.stage.start_race(setup)

    def update(self, dt: float) -> None:
        if self._drawn_size != (size := (self.window.get_x_size(), self.window.get_y_size())):
            self._drawn_size = size
            log.info("window: %dx%d", *size)
            self.display.follow_window()
        self.canvas.fit_window()
        self.stage.update(dt)
        self.screens.update(dt)
        while self._messages:
            self._notices.add(self._messages.pop(0))
        self._notices.update(dt)
        self.audio.update(dt)

    def _screen_changed(self) -> None:
        self._notices.hurry()
        for buttons in self.seats.all_buttons():
            buttons.forget_taps()
        for pad in self.seats.pads:
            pad.stop_rumble()
        if isinstance(self.window, GraphicsWindow):
            self.window.request_properties(WindowProperties(cursor_hidden=self.screens.top.hides_cursor))
