"""The lesson: the offer of it, the ride with its prompts, and the report."""

from game.input.bindings import Action
from game.input.seats import Seats
from game.log import log
from game.modes.lesson import Lesson
from game.modes.lesson_tasks import TASKS
from game.screens.hints import CHOOSE_ACROSS, SELECT
from game.screens.key_hints import direction_hints, pause_key, slide_keys
from game.screens.live_race import LiveRace
from game.screens.preferences import Preferences
from game.screens.race import RaceScreen
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.text import Phrase, tr
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.easing import overshoot
from game.ui.menu import Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, ORANGE, glossy
from game.ui.parts import key_caps, keys_width, plate

# For each task: what to do, and the reason.
PROMPTS = {
    "throttle": (Phrase("Hold {keys} to ride"), Phrase("Throttle alone never overheats the engine.")),
    "steer": (Phrase("Steer with {keys} into a candy cane"), Phrase("A cane is extra speed, at no cost in heat.")),
    "turbo": (Phrase("Hold {keys} for turbo"), Phrase("Watch the heat bar climb, and be ready to let go.")),
    "cool": (
        Phrase("Now let go of {keys} and let it cool"),
        Phrase("If the bar fills, the engine overheats and you crawl."),
    ),
    "wreath": (Phrase("Ride through a wreath"), Phrase("It cools the engine at once, so spend your heat before one.")),
    "wheelie": (Phrase("Hold {keys} to lean back in the deep snow"), Phrase("With the skis up, you skim over it.")),
    "boost": (Phrase("Press {keys} right at the ramp's lip"), Phrase("On a slow jump, a takeoff boost adds speed.")),
    "land": (
        Phrase("In the air, tap {keys} to match the slope"),
        Phrase("Bring the needle into the notch, for a perfect landing and a burst."),
    ),
    "trick": (Phrase("In the air, press {keys} for a trick"), Phrase("Finish it before you land, and it sheds heat.")),
    "stretch": (
        Phrase("Off the ramp, tap {keys} to fly further"),
        Phrase("A raised nose floats the landing ring over the hill. Then level out."),
    ),
    "slide": (
        Phrase("In the bend, hold {keys} to powerslide"),
        Phrase("Once the sparks fly, let go of the brake for a burst."),
    ),
    "dodge": (
        Phrase("When the charge comes, swerve with {keys}"),
        Phrase("A Mad rival winds up first, then sounds the horn. A dodge gives a burst."),
    ),
    "hit": (Phrase("Steer with {keys} into the rival beside you"), Phrase("A hit from the side knocks them away.")),
}
ALL_DONE = Phrase("That's all there is to it!"), Phrase("Ride on to the finish.")
REPORT = (
    (Phrase("Heat"), ("turbo", "cool", "wreath")),
    (Phrase("Leaning"), ("wheelie", "stretch")),
    (Phrase("Jumps"), ("boost", "land")),
    (Phrase("Tricks"), ("trick",)),
    (Phrase("Powerslide"), ("slide",)),
    (Phrase("Rivals"), ("dodge", "hit")),
)
KEYS_GO_HERE = "\0"
CARD_WIDTH, SIZE = 700, 33


class _ElfDialog(Screen):
    """An elf with something to say, and two answers."""

    def __init__(self, shell: Shell, title: str, mood: str, words: Drawing, first: Answer, second: Answer) -> None:
        super().__init__(shell)
        self.add_panel(0, 720, 400, title)
        words.attach(self.centre, 110, 0)
        scene = self.add_showroom(-228, -62, 220, 280, metre=92)
        scene.add_plinth(0, 0.75, 0.16)
        scene.add_figure(0, 0.16, None, "player", 0, mood)
        self.menu = Menu(self.add_button_pair(-165, -142, first, second, 300))
        self.add_hints(CHOOSE_ACROSS, SELECT)


class LessonOffer(_ElfDialog):
    name = "lesson offer"

    def __init__(self, shell: Shell, accept: Reply) -> None:
        art = Drawing()
        art.text(tr("New to the snow?"), 0, 96, 44)
        offer = tr("A short ride teaches heat, jumps,\nslides and dodging. It stays in\nthe main menu if you skip it.")
        art.lines(offer.splitlines(), 0, 34, 24, ICE, pitch=32)
        super().__init__(shell, tr("Riding school"), "idle", art, (tr("Teach me"), accept), (tr("Skip"), self.back))


class LessonReport(_ElfDialog):
    name = "lesson report"

    def __init__(self, shell: Shell, lesson: Lesson, again: Reply) -> None:
        passed = {task.name for task, done in zip(TASKS, lesson.passed, strict=False) if done}
        art = Drawing()
        for row, (subject, tasks) in enumerate(REPORT):
            y = 122 - 38 * row
            art.text(subject(), -170, y, 28, CREAM, "left")
            if passed.issuperset(tasks):
                icons.gold_star(art, 20, y, 15)
                art.text(tr("Got it!"), 52, y, 24, ICE, "left")
            else:
                art.text(tr("Needs practice"), 2, y, 24, ICE, "left")
        title = tr("Top of the class!") if len(passed) == len(TASKS) else tr("Lesson over")
        super().__init__(shell, title, "cheer", art, (tr("Play!"), self.back), (tr("Ride it again"), again))


class LessonScreen(RaceScreen):
    name = "lesson"
    shows_grid_keys = False
    own_hud_layout = "lesson"

    def __init__(
        self, shell: Shell, live: LiveRace[Lesson], preferences: Preferences, seats: Seats, *, end: Reply, pause: Reply
    ) -> None:
        super().__init__(shell, live, preferences, seats, end=end, pause=lambda _: pause())
        self._lesson = live.source
        self._card = Drawing().attach(self.layout.pin(0, 1), 0, -84)
        self._shown = (0, 0)  # tasks behind, and retries
        self._changed_at = 0.0
        self._skip_hint = Drawing().attach(self.layout.pin(-1, -1), 28, 36)

    def update(self, dt: float) -> None:
        lesson = self._lesson
        state = (len(lesson.passed), lesson.retries)
        if state != self._shown:
            self.shell.audio.play("lap" if not lesson.miss and lesson.passed[-1] else "rescue")
            self._shown, self._changed_at = state, self.age
            self.show_keys()
        self._card.set_scale(0.6 + 0.4 * overshoot((self.age - self._changed_at) / 0.3))
        super().update(dt)

    def show_keys(self) -> None:
        super().show_keys()
        lesson, art = self._lesson, Drawing()
        task = lesson.task.name if lesson.task else ""
        log.info("lesson: %s", task or "done")
        prompt, why = PROMPTS.get(task, ALL_DONE)
        before, _, after = (part.strip() for part in prompt(keys=KEYS_GO_HERE).partition(KEYS_GO_HERE))
        reason = tr("Once more! {advice}", advice=lesson.miss) if lesson.miss else why()
        keys = self._keys_for(task)
        widths = (font.text_width(before, SIZE), keys_width(keys) + 24 if keys else 0, font.text_width(after, SIZE))
        left = -sum(widths) / 2
        plate(art, 0, 0, max(CARD_WIDTH, 40 - 2 * left, 40 + font.text_width(reason, 22)), 124)
        art.text(before, left, 28, SIZE, glossy(GOLD), "left")
        key_caps(art, left + widths[0] + 12, 29, keys)
        art.text(after, left + widths[0] + widths[1], 28, SIZE, glossy(GOLD), "left")
        art.text(reason, 0, -11, 22, ORANGE if lesson.miss else CREAM)
        behind = len(lesson.passed)
        for number in range(len(TASKS)):
            x = 30 * (number - (len(TASKS) - 1) / 2)
            if number < behind and lesson.passed[number]:
                icons.gold_star(art, x, -43, 9)
            else:
                art.disc(x, -43, 7, CREAM if number == behind else BLUE if number > behind else INK)
        art.replace(self._card)
        hint, pause = Drawing(), [pause_key(self.shell.labels)]
        key_caps(hint, 0, 0, pause)
        hint.text(tr("Pause or skip"), keys_width(pause) + 10, 0, 21, align="left", outline=True)
        hint.replace(self._skip_hint)

    def _keys_for(self, task: str) -> list[str]:
        seat, camera = self.seats[0], self.panes[0].camera_mode
        (steer, _), (lean, _) = direction_hints(seat, camera)
        back = Action.LEFT if camera == "side" else Action.DOWN
        actions = {
            "throttle": Action.THROTTLE,
            "turbo": Action.TURBO,
            "cool": Action.TURBO,
            "boost": Action.TURBO,
            "wheelie": back,
            "stretch": back,
            "trick": Action.TRICK,
        }
        slide = slide_keys(seat, self._preferences.saved.auto_throttle)
        several = {"steer": steer, "dodge": steer, "hit": steer, "land": lean, "slide": slide}
        return seat.labels(actions[task]) if task in actions else list(several.get(task, ()))
