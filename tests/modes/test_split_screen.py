from pathlib import Path

import pytest

from game.ai import assisted_steer
from game.modes import RaceSetup, Session
from game.replay import RecordedSession, verify
from game.sim import TICK_RATE, Controls
from game.sim.events import event_name
from game.track import load_track
from tests.racing import race_out, straight

DASH = load_track(Path(__file__).parents[1] / "cases" / "dash.toml")


def flat_out(session, number):
    return Controls(assisted_steer(session.race, session.race.riders[number], 0), turbo=True)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("riders", [4, 6, 13, 60])
def test_players_start_level_and_clear_of_everyone(players, riders):
    race = Session(RaceSetup(DASH, riders=riders, guests=("sled",) * (players - 1))).race
    assert len({player.body.distance for player in race.players}) == 1
    assert all(
        player.body.metres_to(other.body) > 2.5
        for player in race.players
        for other in race.riders
        if other is not player
    )


def test_equal_riding_gives_equal_times():
    session = Session(RaceSetup(DASH, riders=2, guests=("sled",), player="cruise"))
    race_out(session)
    first, second = (player.finish_time for player in session.race.players)
    assert first == second is not None


def test_a_straggler_gets_thirty_seconds_and_the_finisher_keeps_the_time():
    session = RecordedSession(RaceSetup(DASH, guests=("sled",)))
    while not session.over:
        session.step(flat_out(session, 0))
    first, second = session.race.players
    assert session.race.time == pytest.approx(first.finish_time + 30, abs=0.1)
    assert (second.state, second.finish_time, second.progress.place) == ("retired", None, 6)
    verify(session.replay())


def test_a_long_race_gives_a_longer_countdown():
    session = Session(RaceSetup(straight(120), riders=2, guests=("sled",)))
    session.race.tick = 300 * TICK_RATE
    while session.cut_off_tick is None:
        session.step(flat_out(session, 0))
    assert (session.cut_off_tick - session.race.tick) / TICK_RATE == pytest.approx(102, abs=1)


def test_a_retired_player_is_last_sets_no_time_and_is_in_nobodys_way():
    session = Session(RaceSetup(DASH, riders=2, guests=("sled",)))
    first, second = session.race.players
    session.race.tick = 0
    session.place(first, 100, 0)
    session.place(second, 149.5, 0, speed=8)
    events = session.step(None, Controls(retire=True))
    while not session.over:
        events += session.step(flat_out(session, 0), flat_out(session, 1))
    for _ in range(TICK_RATE):
        events += session.step()
    assert first.body.distance > second.body.distance + 5 and second.body.speed < 0.1
    assert second.body.distance > DASH.length and (second.finish_time, second.progress.place, first.progress.place) == (
        None,
        2,
        1,
    )
    assert [event_name(event) for event in events if event_name(event) in ("retire", "bump", "finish")] == [
        "retire",
        "finish",
    ]
