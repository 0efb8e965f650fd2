"""The lesson: the offer of it, the ride with its prompts, and the report."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.live_race import LiveRace
from game.input.bindings import Action, Command
from game.log import log
from game.modes.lesson import TASKS, Lesson
from game.screens.key_hints import direction_hints
from game.screens.mode_choice import ModeChoice
from game.screens.pause import PauseScreen
from game.screens.race import RaceScreen
from game.screens.screen import Screen
from game.screens.showroom import Showroom
from game.ui import font, icons
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.easing import overshoot
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, ORANGE, glossy
from game.ui.parts import key_caps, keys_width, panel, plate

if TYPE_CHECKING:
    from game.app.application import App

# For each task: the words before its keys, the words after them, and the reason.
PROMPTS = {
    "throttle": ("Hold", "to ride", "Throttle alone never overheats the engine."),
    "steer": ("Steer with", "into a candy cane", "A cane is extra speed, at no cost in heat."),
    "turbo": ("Hold", "for turbo", "Watch the heat bar climb, and be ready to let go."),
    "cool": ("Now let go of", "and let it cool", "If the bar fills, the engine overheats and you crawl."),
    "wreath": ("Ride through a wreath", "", "It cools the engine at once, so spend your heat before one."),
    "wheelie": ("Hold", "to lean back in the deep snow", "With the skis up, you skim over it."),
    "land": ("In the air, tap", "to lean", "Match the slope below for a clean landing."),
    "trick": ("In the air, press", "for a trick", "Finish it before you land, and it sheds heat."),
}
REPORT = {"Heat": ("turbo", "cool", "wreath"), "Leaning": ("wheelie",), "Landing": ("land",), "Tricks": ("trick",)}
CARD_WIDTH, SIZE = 700, 33


class _Aside(Screen):
    """An elf with something to say, and two answers."""

    def __init__(self, app: App, title: str, mood: str, words: Drawing, answers: dict[str, Callable[[], None]]) -> None:
        super().__init__(app.shell)
        self.app = app
        art = Drawing()
        panel(art, 0, 0, 720, 400, title)
        art.attach(self.centre)
        words.attach(self.centre, 110, 0)
        self.showroom = Showroom(app, group(self.centre, -228, -62), 220, 280, metre=92)
        self.showroom.add_plinth(0, 0.75, 0.16)
        self.showroom.add_figure(0, 0.16, None, "player", 0, mood)
        places = zip((-165, 165), answers.items(), strict=True)
        self.menu = Menu([Button(self.centre, x, -142, *answer) for x, answer in places])
        self.add_hints(((Command.LEFT, Command.RIGHT), "Choose"), ((Command.CONFIRM,), "Select"))

    def back(self) -> None:
        _go_and_play(self.app)


class LessonOffer(_Aside):
    name = "lesson offer"

    def __init__(self, app: App) -> None:
        art = Drawing()
        art.text("New to the snow?", 0, 96, 44)
        for row, line in enumerate(
            ("A one-minute ride teaches heat,", "leaning and landing. It stays in", "the main menu if you skip it.")
        ):
            art.text(line, 0, 34 - 32 * row, 24, ICE)
        super().__init__(app, "Riding school", "idle", art, {"Teach me": app.stage.start_lesson, "Skip": self.back})
        _remember_offer(app)


class LessonReport(_Aside):
    name = "lesson report"

    def __init__(self, app: App, lesson: Lesson) -> None:
        passed = {task.name for task, done in zip(TASKS, lesson.passed, strict=False) if done}
        art = Drawing()
        for row, (subject, tasks) in enumerate(REPORT.items()):
            y = 108 - 52 * row
            art.text(subject, -170, y, 32, CREAM, "left")
            if passed.issuperset(tasks):
                icons.gold_star(art, 20, y, 18)
                art.text("Got it!", 52, y, 24, ICE, "left")
            else:
                art.text("Needs practice", 2, y, 24, ICE, "left")
        title = "Top of the class!" if len(passed) == len(TASKS) else "Lesson over"
        super().__init__(app, title, "cheer", art, {"Play!": self.back, "Ride it again": app.stage.start_lesson})


class LessonScreen(RaceScreen):
    name = "lesson"
    shows_grid_keys = False

    def __init__(self, app: App, live: LiveRace, lesson: Lesson) -> None:
        super().__init__(app, live, self._report, hud_mode="lesson")
        self._lesson = lesson
        self._card = Drawing().attach(self.layout.pin(0, 1), 0, -84)
        self._shown = (0, 0)  # tasks behind, and retries
        self._changed_at = 0.0
        self._skip_hint = Drawing().attach(self.layout.pin(-1, -1), 28, 36)
        _remember_offer(app)

    def update(self, dt: float) -> None:
        lesson = self._lesson
        state = (len(lesson.passed), lesson.retries)
        if state != self._shown:
            self.app.audio.play("lap" if not lesson.miss and lesson.passed[-1] else "rescue")
            self._shown, self._changed_at = state, self.age
            self.show_keys()
        self._card.set_scale(0.6 + 0.4 * overshoot((self.age - self._changed_at) / 0.3))
        super().update(dt)

    def pause_menu(self) -> Screen:
        return PauseScreen(self.app, self.app.stage.start_lesson, "Skip lesson", lambda: _go_and_play(self.app))

    def show_keys(self) -> None:
        super().show_keys()
        lesson, art = self._lesson, Drawing()
        task = lesson.task.name if lesson.task else ""
        log.info("lesson: %s", task or "done")
        before, after, reason = PROMPTS.get(task, ("That's all there is to it!", "", "Ride on to the finish."))
        reason = f"Once more! {lesson.miss}" if lesson.miss else reason
        keys = self._keys_for(task)
        widths = (font.text_width(before, SIZE), keys_width(keys) + 24 if keys else 0, font.text_width(after, SIZE))
        left = -sum(widths) / 2
        plate(art, 0, 0, max(CARD_WIDTH, 40 - 2 * left, 40 + font.text_width(reason, 22)), 124)
        art.text(before, left, 28, SIZE, glossy(GOLD), "left")
        key_caps(art, left + widths[0] + 12, 29, keys)
        art.text(after, left + widths[0] + widths[1], 28, SIZE, glossy(GOLD), "left")
        art.text(reason, 0, -11, 22, ORANGE if lesson.miss else CREAM)
        for number in range(len(TASKS)):
            x = 30 * (number - (len(TASKS) - 1) / 2)
            if number < len(lesson.passed) and lesson.passed[number]:
                icons.gold_star(art, x, -43, 9)
            else:
                art.disc(
                    x, -43, 7, CREAM if number == len(lesson.passed) else BLUE if number > len(lesson.passed) else INK
                )
        art.replace(self._card)
        hint, pause = Drawing(), ["Start" if self.app.labels.pad_in_use else "Esc"]
        key_caps(hint, 0, 0, pause)
        hint.text("Pause or skip", keys_width(pause) + 10, 0, 21, align="left", outline=True)
        hint.replace(self._skip_hint)

    def _keys_for(self, task: str) -> list[str]:
        seat, camera = self.seats[0], self.panes[0].camera_mode
        (steer, _), (lean, _) = direction_hints(self.app, camera, seat)
        actions = {
            "throttle": Action.THROTTLE,
            "turbo": Action.TURBO,
            "cool": Action.TURBO,
            "wheelie": Action.LEFT if camera == "side" else Action.DOWN,
            "trick": Action.TRICK,
        }
        return seat.labels(actions[task]) if task in actions else list({"steer": steer, "land": lean}.get(task, ()))

    def _report(self) -> None:
        self.app.screens.reset(LessonReport(self.app, self._lesson))
        self.app.stage.show_backdrop()


def _remember_offer(app: App) -> None:
    app.settings.change(lesson_offered=True)
    app.settings.save()


def _go_and_play(app: App) -> None:
    app.show_main_menu()
    app.screens.push(ModeChoice(app))
