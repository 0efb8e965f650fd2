from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes import RaceSetup, Session
from game.modes.stampede import CIRCUITS, circuit_speed, score_circuit, tally
from game.sim.events import event_name
from game.sim.rider import Finish, Progress
from tests.racing import TUNING, Ride, race_out, shipped, straight

TRACK = straight()


def beside_a_rival(ahead, offset, speed=22, mode="stampede"):
    return Ride(TRACK, (100, 0, speed), (100 + ahead, offset, 22), rivals=1, mode=mode)


def test_the_player_starts_last_of_sixty_mostly_shy_riders_with_catch_up_off():
    race = Session(RaceSetup(shipped("tinsel-valley"), mode="stampede")).race
    assert (len(race.riders), race.riders[0].progress.place, race.rules.catch_up) == (60, 60, False)
    assert race.riders[0].body.distance == min(rider.body.distance for rider in race.riders)
    assert sum(rider.entrant.driver == "shy" for rider in race.riders) > 40
    assert len({rider.entrant.name for rider in race.riders}) == 60


def test_rivals_get_better_with_each_circuit():
    assert all(a < b for a, b in pairwise(circuit_speed(name, TUNING.stampede) for name in CIRCUITS))


def test_steering_at_a_rival_s_side_knocks_it_away_once_even_on_a_near_miss():
    ride = beside_a_rival(0, 3)
    ride.run(1, until=lambda: ride.seen("hit"), throttle=True, across=1)
    player, rival = ride.riders
    assert rival.body.offset - player.body.offset > 1.5
    assert rival.body.vx > 8
    assert player.body.speed > 21
    assert ride.run(1.5, throttle=True, across=1).rider.progress.hits == 1


@pytest.mark.parametrize("mode", ["stampede", "race", "duel"])
def test_every_mode_with_rivals_has_the_hit_but_not_for_only_riding_alongside(mode):
    assert not beside_a_rival(0, 1.7, mode=mode).run(0.5, throttle=True).seen("hit")
    assert beside_a_rival(0, 3, mode=mode).run(1, throttle=True, across=1).seen("hit")


def test_running_into_a_back_only_slows_the_player():
    ride = beside_a_rival(4, 0, speed=32)
    ride.run(1, until=lambda: ride.seen("bump"), turbo=True)
    player, rival = ride.riders
    assert player.body.speed < rival.body.speed < 24
    assert player.progress.hits == 0


def test_tally_symbols():
    assert (tally(0), tally(4), tally(67)) == ([], [1, 1, 1, 1], [50, 10, 5, 1, 1])


@settings(derandomize=True)
@given(st.integers(0, 500))
def test_the_tally_adds_up_with_no_symbol_to_spare(hits):
    symbols = tally(hits)
    assert sum(symbols) == hits
    assert symbols.count(1) < 5
    assert symbols.count(5) < 2
    assert symbols.count(10) < 5


@pytest.mark.parametrize(("place", "qualified", "total"), [(1, True, 7840), (6, True, 2840), (7, False, 1840)])
def test_score(place, qualified, total):
    ride = beside_a_rival(50, 0)
    ride.rider.progress, ride.rider.outcome = Progress(place=place, hits=7, trick_ticks=44), Finish(90.0)
    score = score_circuit(ride.race, ride.rider)
    assert (score.qualified, score.hit_points, score.total) == (qualified, 7 * 200, total)


def test_on_a_one_way_run_the_finishers_park_clear_of_the_line():
    session = Session(RaceSetup(straight(150), mode="stampede", player="expert"))
    events = race_out(session)
    for _ in range(420):
        events += session.step()
    assert not [event for event in events if event_name(event) == "rescue"]
    for rider in session.race.riders:
        assert 15 < rider.body.distance - session.race.track.length < 78 and rider.body.speed < 1


@pytest.mark.parametrize("name", CIRCUITS)
def test_the_rivals_start_in_packs_on_clear_ground_with_the_fastest_in_front(name):
    race = Session(RaceSetup(shipped(name), mode="stampede")).race
    gaps = [one.body.distance - other.body.distance for one, other in pairwise(race.rivals)]
    assert min(gaps) > 0 and sum(gap > 12 for gap in gaps) >= 6
    assert all(one.pace > other.pace for one, other in pairwise(race.rivals))
    assert race.rivals[0].body.distance == pytest.approx(0.19 * race.laps * race.track.length, rel=0.15)
    for rival in race.rivals:
        assert all(abs(thing.distance - rival.body.distance) > 2 for thing in race.track.obstacles)


def test_on_a_track_too_short_for_packs_everyone_starts_behind_the_line():
    race = Session(RaceSetup(straight(105), mode="stampede")).race
    assert all(rider.body.distance < 0 for rider in race.riders)


def hits_in_a_row(seconds_apart):
    ride = Ride(TRACK, (100, 0, 22), *[(600 + 10 * n, 0, 0) for n in range(3)], rivals=3, mode="stampede")
    for number, rival in enumerate(ride.riders[1:]):
        ride.session.place(ride.rider, 100 + 150 * number, 0, 22)
        ride.session.place(rival, 100 + 150 * number, 2.2, 22)
        ride.run(1, until=lambda: len(ride.seen("hit")) > number, throttle=True, across=1)  # noqa: B023
        ride.run(seconds_apart, throttle=True)
    return ride


def test_a_combo_multiplies_the_score_until_it_lapses():
    quick, slow = hits_in_a_row(1), hits_in_a_row(4)
    shown = quick.session.snapshot().riders[0]
    assert (shown.combo, shown.score) == (3, 200 * (1 + 2 + 3))
    assert score_circuit(quick.race, quick.rider).total == shown.score
    shown = slow.session.snapshot().riders[0]
    assert (shown.combo, shown.score) == (1, 200 * 3)


def test_a_rescue_ends_a_combo():
    assert hits_in_a_row(1).run(0.1, rescue=True).rider.progress.combo == 1
