import numpy as np
import pytest

from game.sim import events


def colourful(ride, name):
    """How many pixels a part adds that aren't snow."""
    return int(((ride.studio.changed_by(ride.part(name)) > 40) & (np.ptp(ride.studio.picture(), axis=2) > 110)).sum())


def after(ride, make_event):
    """What shows a tenth of a second later, once anything earlier has died away."""
    ride.start(130)
    ride.run(80)
    assert colourful(ride, "bursts") == 0
    ride.pretend(6, [make_event(ride.race.tick, 0)])
    return colourful(ride, "bursts")


def test_a_perfect_landing_shows_at_once_and_grows_with_the_chain(ride):
    assert after(ride, lambda *at: events.Landed(*at, "clean")) == 0
    first, fourth = (after(ride, lambda *at, n=n: events.Landed(*at, "clean", True, n, 2.0)) for n in (1, 4))
    assert fourth > 1.4 * first > 500


def test_letting_a_slide_go_shows_its_burst(ride):
    rules = ride.race.tuning.slide
    assert after(ride, lambda *at: events.Slid(*at, 0.1, 0.0)) == 0
    short = after(ride, lambda *at: events.Slid(*at, rules.short_time, rules.short_burst))
    assert after(ride, lambda *at: events.Slid(*at, rules.long_time, rules.long_burst)) > 1.4 * short > 300


def test_a_dodge_shows(ride):
    assert after(ride, lambda *at: events.Dodged(*at, 0)) > 500


@pytest.mark.parametrize("blow", [events.HitGround, lambda *fields: events.HitRail(*fields, 1)])
def test_a_hard_blow_shows_more_than_a_graze(ride, blow):
    assert after(ride, lambda *at: blow(*at, 8.0)) > 2 * after(ride, lambda *at: blow(*at, 1.6)) > 0


def test_a_burst_leaves_a_trail(ride):
    ride.start(20)
    ride.run(20)
    assert colourful(ride, "trails") == 0
    ride.pretend(12, burst_ticks=10)
    assert colourful(ride, "trails") > 100


def test_a_slide_throws_a_fan_and_sparks_that_step_up(ride):
    rules, sparks = ride.race.tuning.slide, []
    ride.start(130)
    ride.run(30)
    plain = (ride.studio.changed_by(ride.part("trails")) > 8).sum()
    for seconds in (0.1, rules.short_time, rules.long_time):
        ride.start(130)
        ride.pretend(36, sliding=True, slide_seconds=seconds, slip=5.0)
        assert (ride.studio.changed_by(ride.part("trails")) > 8).sum() > 1.3 * plain
        sparks.append(colourful(ride, "trails"))
    assert sparks[0] < 10 and sparks[2] > 1.3 * sparks[1] > 100
