"""A small sample of each many-seed run in scripts/acceptance."""

import pytest

from game.track import GROUPS, SHIPPED_TRACKS
from scripts.checks import racing, rivals, skill, stampede
from scripts.checks.heats import SOLOS, Heat, Watched, gather, mean_time
from tests.courses import plain_file
from tests.racing import RaceSetup, straight
from tests.sweeps import swept


def assert_met(*figures):
    assert [str(figure) for figure in figures if not figure.met] == []


@pytest.fixture(scope="module", params=[2, swept(10)])
def fields(request):
    heats = [Heat("tinsel-valley", "cruise easy", "sled", seed) for seed in range(request.param)]
    return gather([*heats, Heat("tinsel-valley", "expert beat-this", "sled", 10)])


def test_everyone_finishes_and_only_the_expert_lands_perfectly(fields):
    assert_met(*racing.every_rider(fields), *skill.landings("tinsel-valley", fields))


def test_personalities_and_attacks(fields):
    races = fields["cruise easy"]
    assert_met(*rivals.personalities(races, encounters_needed=2 * len(races)), *rivals.attacks(races))


def test_one_key_does_not_win_on_easy(fields):
    assert skill.share_of_wins(fields["cruise easy"]) <= 0.2


@pytest.mark.parametrize("vehicle", ["sled", swept("bike")])
def test_each_skill_pays(vehicle):
    solos = gather(
        [Heat(plain_file("triangle"), kind, vehicle, 1) for kind in SOLOS if SOLOS[kind]["player"] != "none"]
    )
    assert_met(*skill.against_one_key(solos), *skill.worth_of_each_skill(solos), skill.demands(solos))
    assert_met(*racing.every_rider(solos), skill.takeoff_boost("tinsel-valley", vehicle))
    assert mean_time(solos["expert"]) < mean_time(solos["without turbo"]) < mean_time(solos["cruise"])


@pytest.mark.parametrize("track", [SHIPPED_TRACKS[2], swept(SHIPPED_TRACKS[10])])
def test_better_paths_are_quicker(track):
    results = gather([Heat(track, group, "sled", seed) for group in GROUPS for seed in (1, 2, 3)])
    assert_met(*racing.every_rider(results), *rivals.path_order(results))


def test_sixty_riders_finish_and_the_expert_is_in_traffic_until_it_qualifies():
    race = stampede.race_circuit(stampede.Entry(SHIPPED_TRACKS[0], "expert", seed=1, laps=1))
    assert len(race.riders) == 60
    assert_met(*stampede.the_field([race]))
    assert stampede.qualifying([race]) == 1 and race.margin > 0
    assert 0.5 < race.reached_at < 1


@pytest.mark.parametrize(("mishap", "field", "value"), [("flipped", "roll", 2), ("sunk", "z", -1), ("flung", "vz", 30)])
def test_the_watch_notices_each_mishap(mishap, field, value):
    session = Watched(RaceSetup(straight(), "trial"))
    session.race.tick = 0
    setattr(session.player.body, field, value)
    session.race.hulls[0].place()
    session.step()
    assert session.mishaps[mishap] == 1
