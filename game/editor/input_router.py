"""Sends each key and mouse button to the field being typed in, a panel, the track or the camera."""

import math

from game.audio import Audio
from game.editor.actions import Actions
from game.editor.editing.editor import Editor
from game.editor.editing.tasks import Tasks
from game.editor.events import Event
from game.editor.panels.arrangement import Panels
from game.editor.panels.entry import FieldEntry
from game.editor.panels.grip import Grip
from game.editor.scene.camera import EditorCamera
from game.editor.scene.picking import Spot
from game.editor.scene.pointer import Pointer
from game.editor.scene.race_marks import RaceMarks
from game.log import log

_WHEEL = {"wheel_up": 1, "wheel_down": -1}
_ZOOM_STEP = 0.75
_FLICK = 40.0  # layout units that a drag may have gone already by the frame that hears of its press
_CLICK = 4.0


class InputRouter:
    def __init__(
        self,
        editor: Editor,
        tasks: Tasks,
        entry: FieldEntry,
        actions: Actions,
        pointer: Pointer,
        camera: EditorCamera,
        panels: Panels,
        race_marks: RaceMarks,
        audio: Audio,
    ) -> None:
        self._editor, self._tasks, self._entry, self._actions = editor, tasks, entry, actions
        self._pointer, self._camera, self._panels, self._audio = pointer, camera, panels, audio
        self._race_marks = race_marks
        self.grip: Grip | None = None  # what is being dragged on a panel
        self.listening = False  # only while the editor is the top screen, which any event may end
        self.at: Spot | None = None
        self._steering: str | None = None  # the button that is moving the camera
        self._turning = False
        self._steered = 0.0

    def update(self, at: Spot | None, events: list[Event]) -> None:
        before = self.at
        if at is None and (self._pointer.busy or self._steering or self.grip):
            at = before
        if at is not None and before is not None:
            self._steer(at[0] - before[0], at[1] - before[1])
            grabs = Event("down", "mouse1") in events and Event("up", "mouse1") not in events
            holdable = self._pointer.hovered or self._panels.profile.hovered
            if grabs and holdable is not None and math.dist(at, before) < _FLICK:
                at = before
        self.at = at
        for event in events:
            self.point()
            self._handle(event)
            if not self.listening:
                return
            self._panels.draw(self.at)  # the next event may be a click on what this one has changed

    def let_go(self) -> None:
        """Drop whatever is held, as no release will be heard."""
        self._pointer.cancel()
        self._steering = None
        if self.grip is not None:
            self.grip.cancel()
            self.grip = None

    def point(self) -> None:
        """Look again at what is under the pointer."""
        if self.grip is not None and self.at is not None:
            self.grip.move(*self.at)
        hidden = self.at is None or self.grip or (not self._pointer.busy and self._panels.cover(*self.at))
        self._pointer.move(None if hidden else self.at)

    def _handle(self, event: Event) -> None:
        *modifiers, button = event.name.split("-")
        if event.kind == "typed":
            self._entry.type(event.name)
        elif event.kind == "up":
            self._release(button)
        elif button in _WHEEL:
            self._wheel(_WHEEL[button])
        elif button.startswith("mouse"):
            self._press(button, modifiers)
        elif self._entry.field is not None and event.name != "control-s":
            self._entry.key(button)
        elif event == Event("down", "escape"):
            self._escape()
        elif not self._pointer.busy and self.grip is None:
            self._act(event)

    def _act(self, event: Event) -> None:
        action = self._actions.by_key.get(event.name)
        if action is not None and (action.repeats or event.kind == "down"):
            self._entry.commit()
            action.run()

    def _escape(self) -> None:
        """Backs out one step at a time."""
        if self._pointer.busy or self.grip:
            self.let_go()
        elif self._tasks.job:
            self._tasks.cancel()
        elif self._editor.tool is not None:
            self._editor.tool = None
        elif self._editor.selection:
            self._editor.select(frozenset())
        elif self._tasks.scrubber.picked is not None:
            self._tasks.scrubber.pick(None)
        else:
            self._actions.menu.run()

    def _press(self, button: str, modifiers: list[str]) -> None:
        if self.at is None or self._pointer.busy or self.grip:
            return
        if button != "mouse1":
            if grip := self._panels.profile.pan_grip(*self.at, button):
                self.grip = grip
                return
            self._steering, self._steered = button, 0.0
            self._turning = button == "mouse3" and not modifiers
            return
        self._entry.commit()
        if not self.listening:
            return
        self._panels.draw(self.at)
        self.point()
        if (control := self._panels.control_at(*self.at)) is not None:
            self._audio.play("menu-move")
            control.click()
        elif self._panels.cover(*self.at):
            self.grip = self._panels.grip_at(*self.at, adding="shift" in modifiers)
        elif self._editor.tool is None and (rider := self._race_marks.rider_at(*self.at)) is not None:
            self._tasks.scrubber.pick(rider)
        else:
            self._pointer.press(adding="shift" in modifiers, lifting="control" in modifiers)
            if self._pointer.hovered is not None:
                log.info("holding: %s", self._pointer.hovered.kind)

    def _release(self, button: str) -> None:
        if self.grip is not None and button == self.grip.button:
            grip, self.grip = self.grip, None
            grip.release()
        elif button == "mouse1":
            self._pointer.release()
        elif button == self._steering:
            self._steering = None
            if button == "mouse3" and self._steered < _CLICK:
                self._editor.tool = None

    def _wheel(self, steps: int) -> None:
        if self.at is None:
            return
        if self._pointer.at is not None:
            self._camera.zoom(_ZOOM_STEP**steps, self._pointer.on_ground(*self.at))
        elif self._entry.field is None and self.grip is None:
            self._panels.wheel(*self.at, steps)

    def _steer(self, across: float, up: float) -> None:
        camera = self._camera
        if self._steering is not None and (across or up):
            self._steered += math.hypot(across, up)
            (camera.turn if self._turning and camera.orbiting else camera.pan)(across, up)
