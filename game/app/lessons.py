"""The lesson: its offer, the ride and the report. Each leads on to `play`."""

from functools import partial

from game.app.pausing import pause
from game.app.services import Services
from game.modes.lesson import Lesson
from game.screens.lesson import LessonOffer, LessonReport, LessonScreen
from game.screens.shell import Reply
from game.text import tr


def offer_lesson(services: Services, play: Reply) -> None:
    _remember_offer(services)
    services.screens.push(LessonOffer(services.shell.with_back(play), partial(start_lesson, services, play)))


def start_lesson(services: Services, play: Reply) -> None:
    shell, screens, preferences = services.shell, services.screens, services.preferences
    lesson, again = Lesson(preferences.vehicle, (preferences.profile,)), partial(start_lesson, services, play)

    def report() -> None:
        screens.reset(LessonReport(shell.with_back(play), lesson, again))
        services.scene.show_backdrop()

    _remember_offer(services)
    screens.clear()
    live, paused = services.scene.show_race(lesson), partial(pause, services, again, (tr("Skip lesson"), play))
    screens.push(LessonScreen(shell, live, preferences, services.seats, end=report, pause=paused))


def _remember_offer(services: Services) -> None:
    services.preferences.change(lesson_offered=True)
    services.preferences.save()
