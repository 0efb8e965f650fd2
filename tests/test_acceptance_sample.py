"""A small sample of each many-seed run in scripts/acceptance."""

import pytest

from game.track import GROUPS, SHIPPED_TRACKS
from scripts.checks import racing, stampede
from scripts.checks.racing import Heat


def assert_met(*figures):
    assert [str(figure) for figure in figures if not figure.met] == []


@pytest.fixture(scope="module")
def fields():
    kinds = ["cruise easy", "cruise normal"] * 2 + ["expert normal"] + ["cruise normal"] * 2
    return racing.gather([Heat("tinsel-valley", kind, "sled", seed) for seed, kind in enumerate(kinds)])


def test_everyone_finishes_and_the_beginner_lands_well(fields):
    assert_met(*racing.finishing(fields), *racing.landings(fields["cruise easy"] + fields["cruise normal"]))


def test_personalities_and_attacks(fields):
    races = fields["cruise easy"] + fields["cruise normal"]
    assert_met(*racing.personalities(races, encounters_needed=10), *racing.attacks(races))


def test_catch_up_lets_better_riding_win(fields):
    assert fields["expert normal"][0].riders[0].place < min(race.riders[0].place for race in fields["cruise normal"])


@pytest.mark.parametrize("vehicle", ["sled", "bike"])
def test_skill_pays(vehicle):
    solos = racing.gather([Heat("tinsel-valley", kind, vehicle, 1) for kind in ("expert", "cruise", "flat-out")])
    assert_met(*racing.skill(solos), racing.takeoff_boost("tinsel-valley", vehicle))


@pytest.mark.parametrize("track", SHIPPED_TRACKS)
def test_better_paths_are_quicker_on_every_track(track):
    results = racing.gather([Heat(track, group, "sled", seed) for group in GROUPS for seed in (1, 2, 3)])
    assert_met(*racing.finishing(results), *racing.path_order(results))


def test_sixty_riders_get_away_and_finish_and_the_expert_qualifies():
    races = stampede.race_circuit(SHIPPED_TRACKS[0], "expert", seeds=1, laps=1)
    assert len(races[0].riders) == 60
    assert_met(*stampede.the_field(races))
    assert stampede.qualifying(races) == 1
