import pytest

from game.input.rumble import rumble_for
from game.sim import events

ME, RIVAL = 0, 1


def perfect(burst):
    return events.Landed(0, ME, "clean", True, 1, burst)


@pytest.mark.parametrize(
    "event",
    [
        perfect(2.0),
        events.Slid(0, ME, 0.8, 2.0),
        events.Dodged(0, ME, RIVAL),
        events.DidTrick(0, ME, "salute"),
        events.TakeoffBoosted(0, ME, 3.0),
        events.PickedUp(0, ME, "cane", 0),
        events.PickedUp(0, ME, "wreath", 0),
        events.HitGround(0, ME, 1.6),
    ],
    ids=events.event_name,
)
def test_a_reward_or_the_ground_is_felt_by_its_own_rider_alone(event):
    strength, seconds = rumble_for([event], ME)
    assert 0.2 < strength <= 1 and seconds > 0.1
    assert rumble_for([event], RIVAL) is None


def test_a_hit_is_felt_by_both_riders_and_the_victim_most():
    given, taken, seen = (rumble_for([events.HitRival(0, ME, RIVAL)], rider) for rider in (ME, RIVAL, 2))
    assert 0.2 < given[0] < taken[0] <= 1 and given[1] > 0.1
    assert seen is None


def test_what_earns_nothing_is_not_felt():
    assert rumble_for([events.Landed(0, ME, "clean"), events.Slid(0, ME, 0.2, 0.0)], ME) is None


def test_a_bigger_burst_or_a_harder_blow_is_stronger():
    assert rumble_for([perfect(2.0)], ME) < rumble_for([perfect(5.0)], ME)
    strengths = [rumble_for([events.HitGround(0, ME, impact)], ME)[0] for impact in (2, 5, 50)]
    assert strengths[0] < strengths[1] < strengths[2] == 1


def test_a_hard_touchdown_does_not_cut_the_reward_for_it_short():
    assert rumble_for([events.TouchedDown(0, ME, 14.0, 60), perfect(2.0)], ME) == (1, rumble_for([perfect(2.0)], ME)[1])
