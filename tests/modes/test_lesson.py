import pytest

from game.ai import assisted_steer
from game.modes.lesson import TASKS, TRIES, Lesson
from game.sim import FULL, Controls
from game.sim.events import event_name
from game.sim.rider import Airborne


def as_told(lesson, lean_ticks=8):
    rider, task = lesson.rider, lesson.task.name if lesson.task else ""
    air = rider.phase if rider.airborne else Airborne()
    lean = FULL if task == "wheelie" else -FULL if task == "land" and 20 < air.ticks <= 20 + lean_ticks else 0
    steer = assisted_steer(lesson.race, rider, -1 if task == "steer" else 0)
    return Controls(steer, lean, True, task == "turbo", trick=int(task == "trick" and air.ticks > 12))


def ride(lesson, pupil):
    while not lesson.over:
        lesson.step(pupil(lesson))
        assert lesson.race.time < 300
    return dict(zip((task.name for task in TASKS), lesson.passed, strict=True))


@pytest.mark.parametrize("vehicle", ["sled", "bike"])
def test_doing_as_told_passes_everything_first_time_in_about_a_minute(vehicle):
    lesson = Lesson(vehicle)
    assert all(ride(lesson, as_told).values())
    assert lesson.retries == 0
    assert 45 < lesson.race.time < 70


def test_throttle_alone_passes_only_what_it_did_and_still_gets_to_the_end():
    lesson = Lesson()
    passed = ride(lesson, lambda lesson: Controls(assisted_steer(lesson.race, lesson.rider, 0), 0, True))
    assert not any(passed[name] for name in ("steer", "turbo", "cool", "wheelie", "land", "trick"))
    assert passed["throttle"] and passed["wreath"]
    assert lesson.retries == 5 * (TRIES - 1)


def test_overheating_is_not_cooling_and_is_ridden_again():
    lesson = Lesson()

    def pupil(lesson):
        controls = as_told(lesson)
        return controls._replace(turbo=True) if not lesson.retries and len(lesson.passed) == 3 else controls

    assert all(ride(lesson, pupil).values())
    assert lesson.retries == 1


def test_a_clean_landing_with_no_lean_is_ridden_again_and_says_why():
    lesson, reasons = Lesson(), set()

    def pupil(lesson):
        reasons.add(lesson.miss)
        return as_told(lesson, lean_ticks=8 * lesson.retries)

    assert all(ride(lesson, pupil).values())
    assert reasons == {"", "That was clean, but you didn't lean in the air."}


def test_a_trick_that_ends_in_a_wipeout_does_not_pass():
    lesson, events = Lesson(), []
    lesson.passed[:] = [True] * (len(TASKS) - 1)
    lesson.race.tick = 0
    lesson.place(lesson.rider, 880, speed=20)
    while lesson.task and not lesson.retries:
        rider = lesson.rider
        second = 5 * (
            not (rider.airborne and rider.phase.trick) and not rider.controls.trick and rider.progress.trick_ticks > 0
        )
        held = as_told(lesson)._replace(trick=second) if rider.progress.trick_ticks else as_told(lesson)
        events += lesson.step(held)
    assert [event_name(event) for event in events if event_name(event) in ("trick", "wipeout")][::-1][:2] == [
        "wipeout",
        "trick",
    ]
    assert lesson.task.name == "trick" and "wiped out" in lesson.miss
