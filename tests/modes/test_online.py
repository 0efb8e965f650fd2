"""Online races with no network: who rides, the grid, the finish and the replay."""

import datetime
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai import assisted_steer
from game.errors import UserError
from game.modes import RaceSetup, Session
from game.modes.profile import Profile
from game.replay import Playback, RecordedSession, decode_replay, encode_replay, ghost_for, load_replay, verify
from game.replay.folders import keep_received, replays_dir
from game.replay.held import each_step
from game.sim import TICK_RATE, Controls
from game.sim.grid import tight_grid
from game.sim.rider import LENGTH
from game.workshop.checks.features import grid_length
from tests.racing import SHIPPED_FILES, make_track, race_out, ring, shipped, straight
from tests.sweeps import swept

DASH = straight(120)
NOW = datetime.datetime(2026, 12, 24)


def online(people, track=DASH, **more):
    return RaceSetup(track, online=True, guests=("sled",) * (people - 1), **more)


def riding(session, number, across=0.0):
    return Controls(assisted_steer(session.race, session.race.riders[number], across), turbo=True)


@pytest.mark.parametrize(
    ("people", "options", "rivals"),
    [
        (2, {}, 4),
        (9, {}, 0),
        (3, {"riders": 1}, 0),
        (59, {"rivals": ("mad", "shy")}, 1),
        (1, {"mode": "duel"}, 1),
        (2, {"mode": "duel", "rivals": ("wisp",)}, 0),
        (7, {"mode": "stampede"}, 53),
        (60, {"mode": "stampede"}, 0),
    ],
)
def test_people_take_the_rivals_places_and_set_no_record(people, options, rivals):
    setup = online(people, **options)
    assert [entrant.is_player for entrant in setup.entrants()] == [True] * people + [False] * rivals
    assert setup.why_no_record == "it was ridden online" and not setup.medals_apply


@pytest.mark.parametrize(
    ("people", "mode", "why"), [(61, "race", "1 to 60 people"), (3, "duel", "1 to 2 people"), (1, "trial", "online")]
)
def test_what_cannot_be_raced_is_refused(people, mode, why):
    with pytest.raises(UserError, match=why):
        online(people, mode=mode)


def assert_a_fair_grid(track):
    for rivals, people in ((4, 2), (0, 6), (0, 13), (0, 60), (29, 31), (58, 2)):
        places = tight_grid(track, rivals, people)
        assert len(places) == rivals + people and LENGTH - places[-1][0] <= grid_length(track)
        assert all(abs(offset) < track.half_width(distance) - 1 for distance, offset in places)
        spots = [(distance, track.point(distance, offset)) for distance, offset in places]
        for (one, (x, y, _)), (other, (far_x, far_y, _)) in combinations(spots, 2):
            assert abs(complex(x - far_x, y - far_y)) > (1.8 if one == other else LENGTH + 0.3)
        assert people > 4 or len({distance for distance, _ in places[rivals:]}) == 1


def test_sixty_fit_on_the_grid_that_every_track_is_checked_for():
    for width in (8, 30):
        assert_a_fair_grid(make_track([(0, 0, 0, width), (0, 150, 0, width)], shape="point-to-point"))


@pytest.mark.parametrize("name", [name if name == "tinsel-valley" else swept(name) for name in SHIPPED_FILES])
def test_sixty_fit_on_a_shipped_grid(name):
    assert_a_fair_grid(shipped(name))


def test_joining_first_is_worth_nothing():
    rows = [[r.body.distance for r in Session(online(8, seed=seed)).race.players] for seed in range(20)]
    assert all(len(set(row)) == 2 for row in rows)
    assert all(4 <= sum(row[seat] == max(row) for row in rows) <= 16 for seat in range(8))


def test_stragglers_see_a_countdown_and_keep_the_places_that_it_found_them_in():
    session = RecordedSession(online(4, riders=1))
    race, shown = session.race, {}
    winner, coasting, parked, quitter = race.players
    while not session.over:
        if race.tick == 0:
            for rider, distance in ((winner, 115), (coasting, 30), (parked, 50), (quitter, 100)):
                session.place(rider, distance)
        if race.tick == (session.cut_off_tick or 10**6) - 2:
            session.place(coasting, 48, speed=25)
        session.step(riding(session, 0), None, None, Controls(retire=race.tick == 5))
        shown[race.tick] = session.snapshot().cut_off_tick
    assert race.time == pytest.approx(winner.finish_time + 30, abs=0.1)
    for _ in range(TICK_RATE):
        session.step()
    assert coasting.body.distance > parked.body.distance and race.order == [winner, parked, coasting, quitter]
    playback = Playback(session.replay())
    for tick in (0, 200, 1500):
        playback.seek(tick)
        assert playback.snapshot().cut_off_tick == shown[tick]
    assert shown[0] is None and shown[200] == shown[1500] == max(shown) - 1


def test_a_race_of_idlers_ends_after_a_countdown():
    session = Session(online(1, riders=1))
    while session.snapshot().cut_off_tick is None:
        session.step()
    began = session.race.time
    race_out(session)
    assert (began, session.race.time) == pytest.approx((6, 36), abs=0.1) and session.player.retired


def test_the_cast_is_not_waited_for():
    session = Session(online(1, ring(), riders=2, laps=9))
    session.step(Controls(retire=True))
    race_out(session)
    assert session.race.time < 6 and [rider.is_player for rider in session.race.order] == [False, True]


@pytest.fixture(scope="module")
def crowd():
    profiles = tuple(Profile(name=f"Elf {number}") for number in range(60))
    session = RecordedSession(online(60, mode="stampede", items=True, profiles=profiles))
    while (tick := session.race.tick) < 40:
        session.step(*(riding(session, number, (tick + number) % 3 - 1) for number in range(60)))
    return session.replay()


def test_a_replay_of_sixty_people_verifies_and_a_forged_one_does_not(crowd):
    verify(decode_replay(encode_replay(crowd)))
    for held, why in ((bytes(len(crowd.held)), "checksum"), (b"1", "length"), (b"x" * len(crowd.held), "nobody has")):
        with pytest.raises(UserError, match=why):
            verify(replace(crowd, held=held))


def test_a_received_replay_follows_its_saver_or_else_the_leader_and_is_no_ghost(crowd):
    own, watched = (load_replay(keep_received(encode_replay(crowd), rider, NOW)) for rider in (41, None))
    assert Playback(own).player.name == "Elf 41" and watched.riders[watched.player].place == 1
    as_a_trial = replace(own, setup=replace(own.setup, mode="trial"), riders=[replace(r, time=9.0) for r in own.riders])
    with pytest.raises(UserError, match="finished time trial"):
        ghost_for(as_a_trial, RaceSetup(DASH, mode="trial"))


def test_a_received_replay_is_checked_and_stays_in_the_folder(crowd):
    odd = replace(crowd, track_name="../../up", setup=replace(crowd.setup, mode="/../../out"))
    path = keep_received(encode_replay(odd), 0, NOW)
    assert (path.parent, path.name) == (replays_dir(), "-up-online-race-2026-12-24-0000.elfreplay")
    with pytest.raises(UserError, match="cut off"):
        keep_received(encode_replay(crowd)[:-1], 0, NOW)


def test_the_frozen_sample_of_an_online_replay_still_plays_and_has_its_controls():
    replay = load_replay(Path(__file__).parents[1] / "samples" / "online-v2.elfreplay")
    playback = Playback(replay)
    playback.seek(playback.last_tick)
    assert (playback.player.name, playback.player.place) == ("Zoë", 2) and playback.snapshot().riders[0].harmless
    assert [held.turbo for held in next(each_step(replay))] == [True, True, False, False, False]
