"""Drums, thin ice, gusts and the avalanche."""

import msgspec
import pytest

from game.ai.eyes import Eyes
from game.datafile.mistakes import Mistakes
from game.modes import RaceSetup
from game.replay import Playback, RecordedSession
from game.sim import FULL
from game.sim.rider import AVALANCHE_RANGE
from game.track.schema import with_version
from tests.racing import TUNING, Ride, straight

STEPPING_STONES = straight(
    250, gaps=[{"at": 58, "length": 78}], hazards=[{"kind": "drum", "at": at, "width": 14} for at in (50, 82, 114)]
)
THROTTLE = {"throttle": True}


def with_one(kind, **more):
    return straight(400, hazards=[{"kind": kind, "at": 40, **more}])


def by_a_rival(track, start):
    ride = Ride(track, start, rivals=1)
    return ride.run(20, until=lambda: ride.rider.body.distance > 160)


@pytest.mark.parametrize("speed", [8, 22, 34])
def test_drums_carry_a_rider_who_never_leans_over_a_gap_at_any_speed(speed):
    ride = Ride(STEPPING_STONES, (44, 2, speed))
    ride.time_to(170, **THROTTLE)
    assert [bounce["landing"] for bounce in ride.seen("bounce")] == ["none", "off", "off"]
    assert [landing["result"] for landing in ride.seen("landing")] == ["clean"]
    assert not ride.seen("fall")


def test_level_landings_on_drums_chain_and_gain_speed():
    ride = Ride(STEPPING_STONES, (40, 0, 22))
    while len(ride.seen("bounce")) < 3 and ride.race.time < 6:
        ride.step(lean=round(max(min(-4 * ride.rider.body.pitch, 1), -1) * FULL) * ride.rider.airborne, **THROTTLE)
    assert [landing["chain"] for landing in ride.seen("landing")] == [1, 2]
    assert ride.rider.body.vy > 25


def test_a_trick_that_is_cut_short_by_a_drum_costs_speed_and_no_wipeout():
    ride = Ride(STEPPING_STONES, (44, 0, 30))
    ride.time_to(72, **THROTTLE)
    ride.run(1, until=lambda: len(ride.seen("bounce")) == 2, trick=3)
    assert ride.seen("bounce")[-1]["landing"] == "botched" and not ride.rider.down
    assert ride.rider.body.vy < 24


def test_a_rival_steers_for_the_drums_that_it_needs():
    drums = [{"kind": "drum", "at": 80, "width": 7, "offset": 3}, {"kind": "drum", "at": 112, "offset": 1}]
    ride = by_a_rival(straight(250, gaps=[{"at": 84, "length": 50}], hazards=drums), (20, -5, 22))
    assert len(ride.seen("bounce")) == 2 and not ride.seen("fall")


def test_thin_ice_bears_until_its_time_and_then_slows_a_rider_and_one_in_a_wheelie_less():
    def crossing(tick, **held):
        ride = Ride(with_one("crack", period=10), (25, 0, 22))
        ride.race.tick, ride.rider.engine.heat = tick, 7000
        seconds = ride.time_to(90, **THROTTLE, **held) - tick / 60
        assert ride.rider.engine.heat > 6000 and not ride.seen("rescue")
        return seconds, len(ride.seen("hazard"))

    (whole, dry), (broken, splashes), (skimmed, _) = crossing(400), crossing(600), crossing(600, lean=FULL)
    assert (dry, splashes) == (0, 1)
    assert whole + 1 < broken and whole + 0.2 < skimmed < broken - 0.4


def test_a_rival_weaves_between_pools():
    pools = [{"kind": "crack", "at": at, "offset": offset, "period": 2} for at, offset in ((60, 1), (105, -4))]
    assert not by_a_rival(straight(250, hazards=pools), (0, 0, 22)).seen("hazard")


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_gust_pushes_a_rider_across_but_not_into_the_rail_and_a_rival_holds_its_line(side):
    track, sign = with_one("gust", direction=side, period=12, phase=0.05), 1 if side == "right" else -1
    ride = Ride(track, (35, 0, 22))
    ride.time_to(115, **THROTTLE)
    assert sign * ride.rider.body.offset > 5.5 and not ride.seen("rail")
    rival = Ride(track, (35, 0, 22), rivals=1)
    rival.time_to(95)
    assert abs(rival.rider.body.offset) < 0.7


def test_a_gust_warns_and_then_pushes_harder_in_the_air():
    (gust,) = (track := with_one("gust", period=10)).hazards
    assert gust.warning(9) and not gust.blowing(9) and not gust.warning(7) and gust.blowing(11) == 1
    ride = Ride(track, (50, -5, 22)).run(0.6, **THROTTLE)
    on_the_snow = ride.rider.handling.drift
    ride.rider.body.vz = 8
    assert ride.run(0.5).rider.body.vx > on_the_snow + 1 > 3


def test_the_avalanche_keeps_on_a_quick_riders_tail_and_ends_with_its_stretch():
    ride = Ride(with_one("avalanche"), (30, 0, 22))
    ride.time_to(38, **THROTTLE)
    assert not ride.rider.avalanche
    ride.time_to(120, **THROTTLE)
    assert AVALANCHE_RANGE - ride.rider.avalanche == TUNING.avalanche.lag
    assert Eyes(ride.race, ride.rider).look().hazards[0].ahead == -TUNING.avalanche.lag
    ride.session.place(ride.rider, 345, 0, 22)
    assert not ride.run(2.2, **THROTTLE).rider.avalanche and not ride.seen("hazard")


def test_the_avalanche_bowls_over_only_the_slow_and_then_gives_them_room():
    ride = Ride(with_one("avalanche"), (45, 0, 0), (45, 4, 22))
    ride.run(5, until=lambda: ride.seen("hazard"))
    assert ride.seen("hazard", 0) == [{"kind": "avalanche", "index": 0}] and ride.rider.down
    ride.run(8, **THROTTLE)
    assert len(ride.seen("hazard")) == 1 and not ride.seen("rescue") and ride.rider.body.speed > 20


def test_a_replay_shows_the_avalanche_where_it_was():
    session = RecordedSession(RaceSetup(with_one("avalanche"), player="cruise", riders=1))
    while not 10 < session.player.avalanche < 25:
        session.step()
    tick, then = session.race.tick, session.player.avalanche
    for _ in range(8):
        session.step()
    playback = Playback(session.replay())
    playback.seek(tick)
    assert playback.player.avalanche == pytest.approx(then, abs=0.1)


@pytest.mark.parametrize(
    ("hazard", "cause"),
    [
        ({"kind": "bell", "look": "gumdrop"}, "its look must be one of: bell, bauble"),
        ({"kind": "gust", "length": 201}, "its length can be 200 m at most"),
        ({"kind": "train", "speed": 21}, "its speed can be 20 m/s at most"),
    ],
)
def test_a_hazard_keeps_to_the_limits_of_its_kind(hazard, cause):
    with pytest.raises(Mistakes) as error:
        straight(300, hazards=[hazard | {"at": 40}])
    assert cause in error.value.found[0].cause


def test_a_look_changes_no_ride_and_a_new_obstacle_needs_version_2():
    assert with_one("bell").ride_hash == with_one("bell", look="icicle").ride_hash
    spec = straight(obstacles=[{"kind": "crate", "at": 40}]).spec
    assert with_version(spec).version == 2 and with_version(msgspec.structs.replace(spec, obstacles=())).version == 1
