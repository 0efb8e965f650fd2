"""The editor of one track. Opening another makes a new screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from game.editor.editing.desk import Desk
from game.editor.editing.draft import Draft
from game.editor.editing.items import line_refs, waypoints_of
from game.editor.editing.layout import course_of
from game.editor.editing.recovery import unreadable_notice
from game.editor.editing.riding import ride_from
from game.editor.editing.shaping import blank_track
from game.editor.entry import Entry
from game.editor.events import Events
from game.editor.filing import Filing
from game.editor.hands import Hands
from game.editor.keys import KeysPage
from game.editor.menus import EditorMenu
from game.editor.overlay import Overlay
from game.editor.panels import Panels
from game.editor.pointer import Pointer, handle_points
from game.editor.scene.board import Board
from game.editor.tasks import Tasks
from game.editor.track_list import TrackList
from game.errors import UserError
from game.input.bindings import Command
from game.log import log
from game.modes import Session
from game.screens.race import RaceScreen
from game.screens.screen import Screen
from game.track.line import Floats
from game.track.schema import TrackSpec
from game.ui.canvas import group

if TYPE_CHECKING:
    from game.app.application import App

# The corners of what is in view round a start straight that has nothing after it yet.
_ROOM_TO_DRAW = {"circuit": [(-150, -50, 0), (230, 290, 0)], "point-to-point": [(-10, -200, 0), (450, 200, 0)]}
_CLOSE_UP = 90.0
_FRAMES_TO_SHOW = 3  # from a change to its being on the screen
_PAD_PAN = {Command.LEFT: (1, 0), Command.RIGHT: (-1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}


def open_editor(app: App, track: str | None = None) -> None:
    """With no track named, it takes up any work that was never saved, or else asks what to start on."""
    draft = Draft.recover() if track is None else Draft.open(track)
    editor = EditorScreen(app, draft or Draft.new(blank_track("circuit")))
    app.screens.reset(editor)
    app.preferences.theme = None  # test rides are to show the track's own
    if draft is None:
        app.screens.push(EditorMenu(editor, welcome=True))
    if notice := unreadable_notice():
        app.tell(notice)


class EditorScreen(Screen):
    name = "editor"
    reads_devices = True
    slide_distance = 0.0

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app.services.shell)
        self.app = app
        self.desk: Desk = Desk(draft, self._tell)
        self.board: Board = Board(app.window)
        self.pointer = Pointer(self.desk, self.board.camera)
        self.tasks: Tasks = Tasks(self.desk)
        self.entry = Entry(self.desk)
        self.filing: Filing = Filing(self)
        self.events = Events(app.base, app.canvas)
        self.hands = Hands(self)
        self._overlay = Overlay(self.desk, self.board, self.pointer, self.tasks, group(self.centre))
        self.panels = Panels(self, group(self.centre))
        self._deaf = False
        self._logged = draft.spec
        self._closed = False
        self._ride: Session | None = None
        self._frames_to_ride = 0
        if self.desk.track is None:
            self.desk.take_adding_tool()
        self.panels.draw()
        self.frame_selection()
        self.board.camera.arrive()
        log.info("editing: %s, %d points", draft.spec.title, len(draft.spec.line))
        if draft.recovered:
            self._tell("Recovered the changes that were never saved. Ctrl+Z takes them off.", False)
        elif len(draft.spec.line) == 2:
            self._tell("This is the start straight. Click to draw on from it.", False)

    @property
    def mid_edit(self) -> bool:
        """While it is, nothing else may change the track."""
        return self.pointer.busy or self.entry.field is not None

    def shown(self) -> None:
        self.app.scene.clear()
        self.app.audio.play_music("menu")
        self.board.set_showing(True)
        self._deaf = True

    def covered(self) -> None:
        self._ride = None
        self.hands.let_go()
        self.filing.keep_unsaved()

    def closed(self) -> None:
        """However the editor ends, by a crash or a closed window too, the next one finds what was not saved."""
        self._closed = True
        self.tasks.stop()
        self.events.destroy()
        self.board.destroy()
        self.filing.keep_unsaved()
        self.desk.draft.release()

    def lost_focus(self) -> None:
        self.hands.let_go()

    def command(self, command: Command) -> None:
        """From a pad, which can look round the track and reach the menu."""
        if command in _PAD_PAN:
            self.board.camera.pan(*(80.0 * step for step in _PAD_PAN[command]))
        elif command is Command.VIEW:
            self.toggle_orbit()
        else:
            self.open_menu()

    def update(self, dt: float) -> None:
        events = self.events.take()
        if self._ride is not None:
            self._start_ride_soon(self._ride)
            return
        # The key or click that closed a menu or a ride is heard here too, in the same frame.
        self.hands.update(self.events.pointer, [] if self._deaf else events)
        self._deaf = self.app.screens.top is not self
        if not self._deaf:
            self.tasks.collect(mid_edit=self.mid_edit)
        if self.app.screens.top is self:
            self.tasks.check(dt)
            self.filing.update(dt)
        self.takes_text = self.entry.field is not None
        if self.desk.draft.spec is not self._logged:
            self._logged = self.desk.draft.spec
            if self.desk.draft.history.to_redo is None:
                log.info("edited: %s", self.desk.draft.history.to_undo)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self._closed or self.app.scene.race is not None:
            self.layout.root.hide()
            return
        self.panels.status.advance(dt)
        self.panels.draw()
        self.board.camera.update(dt)
        self.hands.point()
        dragged = self.pointer.on_ground(*self.pointer.at) if self.desk.preview and self.pointer.at else None
        self.board.draw(self.desk.track, course_of(self.desk.spec).stations, dragged)
        self._overlay.draw()

    @property
    def outline(self) -> Floats:
        """Places along the track, or its points while they make no line."""
        spec, track = self.desk.spec, self.desk.track
        return handle_points(spec, None, line_refs(spec)) if track is None else track.line.points[::5]

    def toggle_orbit(self) -> None:
        self.board.camera.toggle_orbit(self.outline)

    def frame_selection(self) -> None:
        desk = self.desk
        waypoints = [
            each for ref in desk.selection if ref.table == "decisions" for each in waypoints_of(desk.spec, ref)
        ]
        points = handle_points(desk.spec, desk.track, [*desk.selection, *waypoints])
        if len(points):
            self.board.camera.frame(points, _CLOSE_UP)
        elif desk.track is None:
            self.board.camera.frame(np.vstack([self.outline, self.outline[0] + _ROOM_TO_DRAW[desk.spec.shape]]))
        else:
            self.board.camera.frame(self.outline)

    def ride(self) -> None:
        """From the pointer if that is on the track, and otherwise from the start."""
        try:
            session = ride_from(self.desk.spec, self.pointer.place, self.app.preferences.vehicle)
        except UserError as error:
            self._tell(f"It can't be ridden yet. {error}", True)
            return
        self._tell("Setting out the scenery… Esc comes back here.", False)
        self._ride, self._frames_to_ride = session, _FRAMES_TO_SHOW

    def open_menu(self) -> None:
        self.entry.field = None
        self.app.screens.push(EditorMenu(self))

    def show_keys(self) -> None:
        self.app.screens.push(KeysPage(self))

    def choose_track(self) -> None:
        self.app.screens.push(TrackList(self))

    def open_file(self, path: Path) -> None:
        self._switch_to(partial(Draft.open, path))

    def start_new(self, shape: str) -> None:
        self._switch_to(lambda: Draft.new(blank_track(shape)))

    def generate(self) -> None:
        def made(spec: TrackSpec) -> None:
            self._switch_to(partial(Draft.new, spec))

        self.tasks.generate(made)

    def leave(self) -> None:
        self.filing.before_closing(self.app.menus.show_main_menu)

    def _start_ride_soon(self, session: Session) -> None:
        """Its world takes a moment to build, so the message that says so is drawn first."""
        self._frames_to_ride -= 1
        if not self._frames_to_ride:
            log.info("test ride: from %.0f m", session.race.riders[0].distance)
            self._ride = None
            self.panels.status.say("", False)
            self.board.set_showing(False)
            app = self.app
            live = app.scene.show_race(session)
            app.screens.push(RaceScreen(self.shell, live, app.preferences, app.seats, end=app.screens.pop))

    def _switch_to(self, make: Callable[[], Draft]) -> None:
        def go() -> None:
            try:
                draft = make()
            except UserError as error:
                self._tell(str(error), True)
            else:
                self.app.screens.clear()
                self.app.screens.push(EditorScreen(self.app, draft))

        self.filing.before_closing(go)

    def _tell(self, message: str, complaint: bool) -> None:
        log.info("editor: %s", message)
        self.panels.status.say(message, complaint)
        if complaint:
            self.app.audio.play("menu-back")
