"""The editor of one track. It puts the parts together, and runs them each frame."""

from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase

from game.editor.actions import Actions, Choice
from game.editor.editing.commands import Commands
from game.editor.editing.draft import Draft
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.measuring import course_of
from game.editor.editing.riding import ride_from
from game.editor.editing.tasks import Tasks
from game.editor.events import Events
from game.editor.input_router import InputRouter
from game.editor.pacing import DragPacer
from game.editor.panels.arrangement import Panels
from game.editor.panels.entry import FieldEntry
from game.editor.saving import Question, Saver
from game.editor.scene.board import Board
from game.editor.scene.framing import frame_selection
from game.editor.scene.overlay import Overlay
from game.editor.scene.pointer import Pointer
from game.editor.scene.race_marks import RaceMarks
from game.errors import UserError
from game.input.bindings import Command
from game.log import log
from game.modes import Session
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import tr
from game.ui.canvas import group
from game.view.quality import Quality

_FRAMES_TO_SHOW = 3  # from a change to its being on the screen
_PAD_PAN = {Command.LEFT: (1, 0), Command.RIGHT: (-1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}


class EditorScreen(Screen):
    name = "editor"
    reads_devices = True
    slide_distance = 0.0

    def __init__(
        self,
        shell: Shell,
        base: ShowBase,
        draft: Draft,
        choose: Callable[[Choice], None],
        ask: Callable[[Question], None],
        quality: Quality,
    ) -> None:
        super().__init__(shell)
        assert base.win is not None
        self.editor = editor = Editor(draft, self._tell)
        self.board = board = Board(base.win, quality)
        self.tasks = tasks = Tasks(editor)
        self.pointer = pointer = Pointer(editor, board.camera, Commands(editor, tasks))
        self._entry = entry = FieldEntry(editor)
        self._pacer = DragPacer(editor)
        self.saver = Saver(editor, entry, ask)
        self.actions = actions = Actions(
            editor, tasks, board.camera, pointer, self.saver.save_named, choose, self._toggle_profile
        )
        self.events = Events(base, shell.canvas)
        self.overlay = Overlay(editor, board, pointer, tasks, group(self.centre))
        self._race_marks = RaceMarks(tasks.scrubber, board, group(self.centre), shell.shirt_colour)
        self.panels = Panels(
            group(self.centre), shell.canvas, editor, tasks, entry, actions, pointer, board, shell.shirt_colour
        )
        self._input = InputRouter(
            editor, tasks, entry, actions, pointer, board.camera, self.panels, self._race_marks, shell.audio
        )
        self._skip_events = False
        self._logged = draft.spec
        self._away = False  # closed, or out on a test ride
        self._ride: Callable[[], None] | None = None
        self._frames_to_ride = 0
        if editor.track is None:
            editor.take_adding_tool()
        self.panels.draw(None)
        frame_selection(editor, board.camera)
        board.camera.arrive()
        log.info("editing: %s, %d points", draft.spec.title, len(draft.spec.line))
        if draft.recovered:
            self._tell(tr("Recovered the changes that were never saved. Ctrl+Z takes them off."), False)
        elif len(draft.spec.line) == 2:
            self._tell(tr("This is the start straight. Click to draw on from it."), False)

    @property
    def _dragging(self) -> bool:
        return self.pointer.busy or self._input.grip is not None

    @property
    def _mid_edit(self) -> bool:
        """While it is, nothing else may change the track."""
        return self._dragging or self._entry.field is not None

    def shown(self) -> None:
        self.shell.audio.play_music("menu")
        self.board.set_showing(True)
        self._away = False
        self._skip_events = self._input.listening = True

    def covered(self) -> None:
        self._ride, self._input.listening = None, False
        self._input.let_go()
        self.saver.keep_unsaved()

    def closed(self) -> None:
        """However the editor ends, by a crash or a closed window too, the next one finds what was not saved."""
        self._away, self._input.listening = True, False
        self.tasks.stop()
        self.events.destroy()
        self.board.destroy()
        self.saver.keep_unsaved()
        self.editor.draft.release()

    def lost_focus(self) -> None:
        self._input.let_go()

    def command(self, command: Command) -> None:
        """From a pad, which can look round the track and reach the menu."""
        if command in _PAD_PAN:
            self.board.camera.pan(*(80.0 * step for step in _PAD_PAN[command]))
        elif command is Command.VIEW:
            self.actions.view.run()
        else:
            self._entry.field = None
            self.actions.menu.run()

    def update(self, dt: float) -> None:
        events = self.events.take()
        if self._ride is not None:
            self._frames_to_ride -= 1
            if not self._frames_to_ride:
                self._ride()
            return
        # The key or click that closed a menu or a ride is heard here too, in the same frame.
        self._input.update(self.events.pointer, [] if self._skip_events else events)
        self._skip_events = not self._input.listening
        if self._input.listening:
            self.tasks.collect(mid_edit=self._mid_edit)
        if self._input.listening:  # a job's result may have led to another screen
            self.tasks.check(dt)
            self.saver.update(dt, mid_edit=self._mid_edit)
        draft = self.editor.draft
        if draft.spec is not self._logged:
            self._logged = draft.spec
            if draft.history.to_redo is None and draft.history.to_undo is not None:
                log.info("edited: %s", draft.history.to_undo.message)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self._away:
            self.layout.root.hide()
            return
        with self._pacer.frame(self._input.at if self.pointer.busy else None):
            self._draw(dt)

    def _draw(self, dt: float) -> None:
        self.panels.status.advance(dt)
        if self._input.listening:
            self.tasks.scrubber.advance(dt)
        self._race_marks.follow()
        self.panels.draw(self._input.at)
        self.board.camera.update(dt)
        self._input.point()
        dragged = None
        if self.editor.preview:
            dragged = self.pointer.on_ground(*self.pointer.at) if self.pointer.at else self.board.camera.focus
        self.board.lift_lids(self.editor.layer in (Layer.PIECES, Layer.PATHS) or self.tasks.rivals is not None)
        self.board.racing = self.tasks.rivals is not None
        self.board.tend_land(self.editor.track, self.editor.draft.folder, dt, dragging=self._dragging)
        self.board.draw(self.editor.track, course_of(self.editor.spec).stations, dragged)
        self.overlay.draw()
        self._race_marks.draw(self.editor.track)

    def prepare_ride(self, vehicle: str, start: Callable[[Session], object]) -> None:
        """From the pointer if that is on the track, and otherwise from the start line.

        Its world takes a moment to build, so `start` is called once the message that says so has been drawn.
        """

        def ride() -> None:
            assert session.player is not None
            body = session.player.body
            if body.way:
                log.info("test ride: by %s", session.race.track.branches[body.way - 1].name)
            log.info("test ride: from %.0f m", body.distance)
            self._ride, self._away = None, True
            self.panels.status.say("", False)
            self.board.set_showing(False)
            start(session)

        try:
            session = ride_from(
                self.editor.spec, self.pointer.place, vehicle, self.pointer.way, self.editor.draft.folder
            )
        except UserError as error:
            self._tell(tr("It can't be ridden yet. {why}", why=error), True)
            return
        self._tell(tr("Setting out the scenery… Esc comes back here."), False)
        self._ride, self._frames_to_ride = ride, _FRAMES_TO_SHOW

    def _toggle_profile(self) -> None:
        self.panels.profile.toggle()

    def _tell(self, message: str, complaint: bool) -> None:
        log.info("editor: %s", message)
        self.panels.status.say(message, complaint)
        if complaint:
            self.shell.audio.play("menu-back")
