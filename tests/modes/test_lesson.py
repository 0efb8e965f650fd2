import pytest

from game.modes.lesson import TRIES, Lesson
from game.modes.lesson_tasks import TASKS
from game.sim import FULL
from game.sim.events import DidTrick
from tests.modes.pupil import Pupil

NAMES = [task.name for task in TASKS]


def ride(lesson, controls):
    while not lesson.over:
        lesson.step(controls())
        assert lesson.race.time < 300
    return [name for name, passed in zip(NAMES, lesson.passed, strict=True) if passed]


def lesson_at(name):
    lesson, number = Lesson(), NAMES.index(name)
    lesson.passed[:] = [True] * number
    lesson.race.tick = 600
    lesson.place(lesson.rider, TASKS[number].retry_from, speed=20)
    return lesson


def one_try(lesson, controls):
    """Why it failed, or nothing."""
    task, retries, deadline = lesson.task, lesson.retries, lesson.race.time + 30
    while lesson.task is task and lesson.retries == retries:
        lesson.step(controls())
        assert lesson.race.time < deadline
    return lesson.miss


@pytest.mark.parametrize(("vehicle", "reaction"), [("sled", 22), ("bike", 15)])
def test_doing_as_told_at_a_keyboard_passes_everything_first_time_in_little_over_a_minute(vehicle, reaction):
    lesson = Lesson(vehicle)
    assert ride(lesson, Pupil(lesson, reaction).controls) == NAMES
    assert lesson.retries == 0
    assert 55 < lesson.race.time < 80


def test_throttle_alone_passes_only_what_it_did_and_still_gets_to_the_end():
    lesson = Lesson()
    assert ride(lesson, Pupil(lesson, skips=NAMES).controls) == ["throttle", "wreath"]
    assert lesson.retries == (len(TASKS) - 3) * (TRIES - 1)  # cooling is dropped along with turbo


def test_overheating_is_not_cooling_and_is_ridden_again():
    lesson = lesson_at("cool")
    pupil = Pupil(lesson)
    lesson.rider.engine.heat = 9000
    assert "overheated" in one_try(lesson, lambda: pupil.controls()._replace(turbo=True))
    assert lesson.task.name == "turbo"
    assert [one_try(lesson, pupil.controls) for _ in range(2)] == ["", ""]
    assert lesson.task.name == "wreath"


def rising(rider):
    return rider.airborne and rider.phase.ticks < 14


@pytest.mark.parametrize(
    ("name", "fault", "reason"),
    [
        ("boost", lambda rider: {"turbo": True}, "just before the lip"),
        ("land", lambda rider: {}, "Lean in the air"),
        ("land", lambda rider: {"lean": FULL * rising(rider)}, "didn't match"),
        ("stretch", lambda rider: {"lean": FULL * rider.airborne}, "Lean forward again"),
        ("stretch", lambda rider: {"lean": FULL * rising(rider), "throttle": rider.body.speed < 18}, "fell short"),
        ("slide", lambda rider: {"brake": 1010 < rider.body.distance < 1018}, "too short"),
        ("slide", lambda rider: {"brake": rider.body.distance > 1010 and rider.body.speed > 15}, "the bend ends"),
        ("dodge", lambda rider: {}, "rammed"),
        ("hit", lambda rider: {}, "Steer hard"),
    ],
)
def test_a_failed_try_says_why_and_the_next_can_pass(name, fault, reason):
    lesson = lesson_at(name)
    idle = Pupil(lesson, skips=NAMES)
    assert reason in one_try(lesson, lambda: idle.controls()._replace(**fault(lesson.rider)))
    assert one_try(lesson, Pupil(lesson).controls) == ""
    assert lesson.passed == [True] * (NAMES.index(name) + 1)


@pytest.mark.parametrize("reaction", [3, 33])
@pytest.mark.parametrize("offset", [0, 6.8])
def test_the_charge_can_be_dodged_early_or_late_and_the_rival_hit_from_any_lane(reaction, offset):
    lesson = lesson_at("dodge")
    lesson.place(lesson.rider, lesson.task.retry_from, offset, speed=22)
    assert ride(lesson, Pupil(lesson, reaction).controls) == NAMES and not lesson.retries


def test_a_trick_that_ends_in_a_wipeout_does_not_pass():
    lesson = lesson_at("trick")
    pupil, rider, finished = Pupil(lesson), lesson.rider, []

    def show_off():
        finished.extend(event for event in lesson.snapshot().events if isinstance(event, DidTrick))
        return pupil.controls()._replace(trick=3 * (rider.body.vz < -6)) if finished else pupil.controls()

    assert "wiped out" in one_try(lesson, show_off)
    assert len(finished) == 1
