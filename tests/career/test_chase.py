"""What a time trial is ridden against, and where its time went."""

import dataclasses

import pytest

from game.career.career import Careers
from game.career.chase import Chase, chase_for, next_to_beat
from game.career.sectors import Sector, added_up, sectors_by_lap
from game.modes import RaceSetup
from game.replay.ghosts import Ghosts
from game.track import load_track


@pytest.fixture(scope="module")
def trial():
    return RaceSetup(load_track("first-frost"), mode="trial")


def test_the_next_ghost_is_the_easiest_medal_left_and_then_ones_own(trial):
    career, medals = Careers(pytest.fail).of("1"), trial.track.medals
    chase = chase_for("next", trial, Ghosts(pytest.fail), career)
    assert (chase.name, chase.medal, chase.best) == ("Bronze ghost", 2, None)
    assert medals.silver < chase.time == chase.ghost.replay.time <= medals.bronze
    for seconds, choice in ((medals.bronze + 1, "bronze"), (medals.silver, "gold"), (medals.gold, "best")):
        career.add_finish(trial, "sled", seconds, 1)
        assert next_to_beat(career, trial.track) == choice
    assert chase_for("none", trial, Ghosts(pytest.fail), career) == Chase(best=medals.gold)
    assert chase_for("gold", dataclasses.replace(trial, laps=1), Ghosts(pytest.fail), career) == Chase()


def test_a_new_medal_outranks_a_new_best_and_that_the_same_medal_again(trial):
    silver, bronze = trial.track.medals.silver, trial.track.medals.bronze
    verdicts = [Chase(best=bronze - 1).verdict(trial.track, time) for time in (silver, bronze - 2, bronze, bronze + 1)]
    assert verdicts == ["Silver medal!", "New best!", "Bronze medal!", ""]


def test_the_sectors_gaps_add_up_to_the_gap_at_the_line():
    own, ghost = [10, 21, 30, 40, 50, 62, 70, 80.5], [11, 20, 30, 41, 50, 60, 70, 80]
    first, second = sectors_by_lap(own, ghost)
    assert first == [Sector(10, -1), Sector(11, 2), Sector(9, -1), Sector(10, -1)]
    assert added_up([*first, *second]) == Sector(80.5, 0.5)
    assert added_up(sectors_by_lap(own, ())[0]) == Sector(40, None)
