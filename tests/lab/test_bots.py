"""What a bot sees and does, in scenarios."""

import numpy as np
import pytest

from game.ai.action import Hands
from game.lab import Scenario, UserError, make_action, read_observation
from game.modes import RaceSetup, Session
from game.sim import TRICKS, Controls
from tests.racing import ring, straight


class Watcher:
    def __init__(self, **controls):
        self.sights, self.action = [], make_action(**controls)

    def __call__(self, observation):
        self.sights.append(read_observation(observation))
        return self.action


def watch(track, at, seconds=0.02, items=False, rivals=(), offset=0, speed=20, **controls):
    scenario, watcher = Scenario(track, items=items), Watcher(**controls)
    scenario.add_player(at, offset=offset, speed=speed, stand_in=watcher, heat=3000)
    for name, place, across in rivals:
        scenario.add_rival(name, place, offset=across, speed=20, roll=True)
    scenario.run(seconds)
    return watcher.sights


def test_it_sees_what_is_ahead_from_where_it_is(course):
    (sight,) = watch(course, 10, offset=1, items=True)
    assert (sight.own.speed, sight.own.offset, sight.own.heat) == pytest.approx((20, 1, 0.25), abs=1e-3)
    assert [(p.ahead, p.across, p.cane, p.gift) for p in sight.pickups] == [
        (10, -1, True, False),
        (40, -1, False, True),
    ]
    assert [(h.ahead, h.across, h.width, h.hard) for h in sight.hazards] == [(20, -6, 3.2, True)]
    assert [(p.ahead, p.end, p.across, p.width, p.ice) for p in sight.patches] == [(30, 42, 3, 4, True)]
    (ramp,) = sight.ramps
    assert (ramp.ahead, ramp.lip, ramp.crest, ramp.height, ramp.jump) == pytest.approx((60, 70, 78, 2, True), abs=0.6)
    assert [round(point.rise) for point in sight.road] == [0] * 8 + [2, 0]


def test_right_and_up_are_positive(course):
    assert watch(course, 66)[0].road[2].slope > 0.1
    assert watch(course, 230)[0].road[0].bend > 0
    own = watch(course, 10, 0.5, steer=1, throttle=True)[-1].own
    assert min(own.offset, own.drift, own.heading) > 0.1


def test_what_is_taken_or_scattered_is_no_longer_seen(course):
    before, *_, after = watch(course, 17, 0.2)
    assert before.pickups and not after.pickups and after.own.boost > 0.5
    assert watch(course, 140)[0].hazards
    assert not watch(course, 140, 0.6, rivals=[("shy", 167, 0)])[-1].hazards


def test_it_sees_round_the_start_line_on_any_lap():
    track = ring(pickups=[{"kind": "wreath", "at": 15, "offset": 2}])
    watcher = Watcher()
    session = Session(RaceSetup(track, riders=1, player="bot", make_policy=lambda _: watcher))
    session.race.tick = 0
    session.place(session.player, 2 * track.length - 10)
    session.step()
    assert [(pickup.ahead, pickup.wreath) for pickup in watcher.sights[0].pickups] == [(25, True)]


def test_it_sees_the_nearest_riders_and_an_attack_coming():
    far = [("shy", 100 + 15 * number, -4) for number in range(1, 6)]
    sights = watch(None, 100, 2, rivals=[*far, ("mad", 88, 1), ("shy", 50, 0)], throttle=True)
    assert [(rider.ahead, rider.across) for rider in sights[0].riders] == [(-12, 1), (15, -4), (30, -4), (45, -4)]
    shown = [(sight.riders[0].warning, sight.riders[0].striking) for sight in sights]
    assert list(dict.fromkeys(shown))[:3] == [(False, False), (True, False), (False, True)]


def test_the_landing_that_it_sees_is_the_one_that_comes(course):
    sights = watch(course, 55, 3, speed=24, throttle=True)
    flight = [sight.own for sight in sights if sight.own.airborne]
    assert flight[0].lands_in == pytest.approx(len(flight) / 15, abs=0.2)
    assert flight[0].landing_ahead == pytest.approx(flight[0].lands_in * flight[0].speed, rel=0.15)


def controls_of(action):
    session = Session(RaceSetup(straight(), riders=1))
    return Hands(action).controls(session.race, session.player)


def test_an_action_reaches_every_control_that_a_person_has():
    assert controls_of(np.zeros(9)) == Controls()
    everything = {"throttle": True, "turbo": True, "brake": True, "rescue": True, "item": -1}
    assert controls_of(make_action(steer=-0.3, lean=7, manual=True, **everything)) == Controls(-30, 100, **everything)
    assert [controls_of(make_action(trick=name)).trick for name in TRICKS] == [1, 2, 3, 4, 5]
    assert controls_of([1] * 9) == Controls(100, 100, True, True, True, 5, True, 1)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (None, "9 numbers"),
        ([0] * 8, "9 numbers"),
        (np.zeros((2, 9)), r"the shape \(2, 9\)"),
        (["1"] * 9, "9 numbers"),
        ([[0], 0], "9 numbers"),
        ({"throttle": 1}, "9 numbers"),
        ([0, float("nan"), *[0] * 7], "lean must be a number"),
    ],
)
def test_a_bad_action_is_refused(action, message):
    with pytest.raises(UserError, match=message):
        controls_of(action)


def test_a_bad_trick_or_observation_is_refused():
    with pytest.raises(UserError, match="Did you mean 'star-jump'"):
        make_action(trick="starjump")
    with pytest.raises(UserError, match="item must be a number, True or False, not 'backward'"):
        make_action(item="backward")
    with pytest.raises(UserError, match="243 numbers"):
        read_observation(np.zeros((4, 243)))
