import numpy as np
import pytest

from game.editor.editing.departures import CAUSES, Departure, departures
from game.editor.editing.film import film_race
from game.editor.editing.items import item
from game.editor.editing.riding import ride_from
from game.editor.editing.scrubber import Scrubber
from game.editor.panels.rider_card import card_of
from game.sim import events
from game.track import Track
from tests.editor.forked import FORKED

ME, OTHER = 2, 5


@pytest.fixture(scope="module")
def film():
    return film_race(Track(FORKED, "forked"), 1)


def reasons(*race, off=3.0):
    astray = np.zeros(600, np.float32)
    astray[200:260] = off
    return departures(ME, astray, np.zeros(600, bool), [], race)


@pytest.mark.parametrize(
    ("race", "cause", "other"),
    [
        ([events.Intended(20, ME, "pass", OTHER)], "pass", OTHER),
        ([events.Intended(20, ME, "pass", OTHER), events.Intended(60, ME, "cruise")], "drift", None),
        ([events.Intended(190, OTHER, "evade")], "drift", None),
        ([events.Intended(190, ME, "evade")], "evade", None),
        ([events.Intended(190, ME, "astray")], "astray", None),
        ([events.Intended(20, ME, "pass", 1), events.Bumped(180, OTHER, ME, 4.0)], "bump", OTHER),
        ([events.HitObstacle(190, ME, "cone", False, 0)], "drift", None),
        ([events.HitObstacle(190, ME, "log", True, 0)], "obstacle", None),
        ([events.Erred(100, ME, "landing"), events.Landed(190, ME, "rough")], "botched", None),
        ([events.Erred(100, ME, "landing"), events.Landed(190, ME, "clean")], "drift", None),
    ],
)
def test_a_departure_is_put_down_to_the_weightiest_cause_at_work(race, cause, other):
    assert reasons(*race) == [Departure(200, 260, cause, other)]


def test_a_wobble_is_no_departure_but_a_fall_on_the_very_line_is():
    assert reasons(off=1.5) == []
    fall, hit = reasons(events.Fell(30, ME, "gap"), events.HitHazard(240, ME, "train", 0))[::2]
    assert (fall.tick, fall.cause, hit.tick, hit.cause) == (30, "fall", 240, "hazard")


def test_every_intent_that_leaves_the_path_has_its_words():
    assert set(events.Intent.__args__) - set(CAUSES) == {"cruise", "hurry", "cool"}


def test_rivals_of_each_personality_race_a_stand_in_by_the_paths_that_the_film_says(film):
    assert sorted(part.entrant.driver for part in film.parts) == ["angry"] * 2 + ["casual"] + ["mad"] * 2 + ["shy"] * 2
    taken = set()
    for part in film.parts:
        tick = next(tick for tick in range(len(part.frames)) if part.at(tick).distance > 150)
        branch = item(FORKED, part.path_at(tick)).branch
        assert (part.at(tick).y < -15) == bool(branch)
        assert ("by Low" in card_of(film, part, tick).path) == bool(branch)
        taken.add(branch)
    assert taken == {"", "Low"}


def test_the_scrubber_plays_to_the_end_and_keeps_within_the_race(film):
    scrubber = Scrubber()
    scrubber.toggle()
    scrubber.pick_next(1)
    assert (scrubber.playing, scrubber.picked) == (False, None)
    scrubber.load(film)
    scrubber.toggle()
    scrubber.advance(1.5)
    assert scrubber.tick == 90
    scrubber.advance(1000)
    assert (scrubber.tick, scrubber.playing) == (len(film.parts[0].frames) - 1, False)
    scrubber.toggle()
    scrubber.step(-1)
    assert (scrubber.tick, scrubber.playing) == (0, False)


def test_a_test_ride_starts_on_the_way_pointed_at_and_never_in_a_gap():
    body = ride_from(FORKED, (150, 1), "sled", way=1).player.body
    assert (body.way, round(body.distance)) == (1, 150) and body.y < -15
    assert ride_from(FORKED, (178, 0), "sled", way=1).player.body.distance < 120
    assert round(ride_from(FORKED, (178, 0), "sled").player.body.distance) == 178
