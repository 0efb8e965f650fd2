"""The running game: builds its parts, and runs the frame loop."""

import time
from collections.abc import Callable

from panda3d.core import GraphicsWindow, WindowProperties

from game.app.connection import Connection
from game.app.dispatch import Dispatch
from game.app.log_file import last_crash_notice
from game.app.memory import settle_in
from game.app.menus import Menus
from game.app.options import ViewOptions
from game.app.race_scene import RaceScene
from game.app.services import Services
from game.app.stack import ScreenStack
from game.app.window import DEFAULT_SIZE, open_offscreen, open_window
from game.audio import Audio
from game.career.career import Careers
from game.career.cast.background import CastRides
from game.input.devices import Devices
from game.input.labels import KeyLabels
from game.input.seats import Seats
from game.log import log
from game.screens.preferences import Preferences
from game.screens.shell import Shell
from game.screens.ticks import LONGEST_FRAME
from game.screens.track_library import TrackLibrary
from game.storage.records import Records
from game.storage.settings import SettingsStore
from game.ui.canvas import Canvas
from game.ui.display import Display, zoomed
from game.ui.drawing import SHADER_NAMES
from game.ui.notices import Notices
from game.ui.palette import opaque
from game.view import software
from game.view.actors import shirt_colours
from game.view.shaders import load_shader

MINIMISED_FRAME_SECONDS = 0.05  # nothing is drawn then, so no vsync holds the loop back


class App:
    def __init__(self, view: ViewOptions, *, offscreen: bool = False, vsync: bool = True) -> None:
        timed = not vsync  # a benchmark, which the saved window must not sway
        self._messages: list[str] = []
        self.settings = SettingsStore(self.tell)
        saved = self.settings.current
        quality = view.quality or saved.quality
        # A size on the command line means a window of just that size.
        exact_size = view.size or (DEFAULT_SIZE if timed else None)
        fullscreen = saved.fullscreen and exact_size is None
        if offscreen:
            self.base, preset = open_offscreen(view.size, quality)
        else:
            size, exact = exact_size or saved.size, exact_size is not None
            vsync = saved.vsync and not timed
            self.base, preset = open_window(size, quality, vsync=vsync, fullscreen=fullscreen, exact=exact)
        assert self.base.win is not None
        self.window = self.base.win
        self.display = Display(self.window, exact_size or zoomed(self.window.pipe, saved.size), fullscreen)
        self.renderer = self.window.get_gsg().driver_renderer
        log.info("renderer: %s, on %s", self.renderer, preset)
        for name in SHADER_NAMES:  # a Drawing may be made with no window, so it can't check its own
            load_shader(name)
        if quality == "auto":
            self.settings.change(quality=preset)

        self.audio = Audio(self.base)
        self.audio.muted = view.mute
        camera = view.camera or saved.camera
        self.preferences = Preferences(
            self.settings,
            self.display,
            self.audio,
            Careers(self.tell, lambda: self.settings.current.open_everything),
            quality=preset,
            camera=camera,
            theme=view.theme,
            render_scale=view.render_scale or (100 if timed or offscreen else saved.render_scale),
        )
        self.canvas = Canvas(self.window)
        labels = KeyLabels(self.window.get_keyboard_map() if isinstance(self.window, GraphicsWindow) else None)
        self.seats = Seats(self.settings, labels)
        self.screens = ScreenStack(self._screen_changed)
        preferences = self.preferences
        shell = Shell(
            *(self.window, self.canvas, self.audio, labels, preferences.shirt_colour),
            shirts=lambda riders: [
                *map(opaque, shirt_colours(riders, preferences.player_colour, preferences.saved.colour_blind))
            ],
            outfit=lambda: preferences.profile.outfit,
            tell=self.tell,
            back=self.screens.pop,
        )
        tracks = TrackLibrary()
        self.scene = RaceScene(self.base, shell, self.preferences, tracks, vsync)
        self._notices = Notices(self.canvas)
        self.input = Dispatch(self.seats, self.screens, shell)
        records, cast = Records(self.tell), CastRides(self.tell, enabled=not offscreen and not timed)
        self.services = Services(
            shell, self.screens, self.scene, preferences, self.seats, tracks, records, cast, Connection()
        )
        self.menus = Menus(self.services, edit=self.edit, quit_game=self.quit)
        self._running = True
        self._drawn_size = (0, 0)
        if not offscreen and (notice := last_crash_notice()):
            self.tell(notice)
        settle_in()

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
                self.scene.time_frame(dt)
                base.task_mgr.step()
                base.eventMgr.doEvents()
                devices.poll()
                self.update(dt)
                (draw or self.draw)()
        finally:
            self.screens.clear()
            self.services.online.close()
            self.services.cast.stop()
            self.settings.save()  # the last try for every save that failed
            self.menus.save()
            devices.close()
            log.info("exit")

    def draw(self) -> None:
        self.base.graphicsEngine.render_frame()
        software.flush(self.window)
        if self.base.mainWinMinimized:
            time.sleep(MINIMISED_FRAME_SECONDS)

    def quit(self) -> None:
        self._running = False

    def tell(self, message: str) -> None:
        log.info("notice: %s", message)
        self._messages.append(message)

    def edit(self, track: str | None = None) -> None:
        from game.app.editing import Editing  # too slow to import for every start

        Editing(self.services, self.base, self.menus.show_main_menu).open(track)

    def update(self, dt: float) -> None:
        if self._drawn_size != (size := (self.window.get_x_size(), self.window.get_y_size())):
            self._drawn_size = size
            log.info("window: %dx%d", *size)
            self.display.follow_window()
        self.canvas.fit_window()
        self.services.online.poll()
        self.scene.update(dt)
        self.screens.update(dt)
        self.services.online.flush()
        self.services.cast.update(racing=self.screens.top.riding)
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
