import numpy as np
import pytest
from scipy import stats

from game.lab.comparison import changed_keys, differences
from game.lab.statistics import Ratio, paired_interval, t_bound, wilson_interval
from game.sim import load_tuning
from tests.racing import TUNING


def test_the_wilson_interval_matches_published_values():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 19, 100, 99_999])
def test_student_s_bound_is_scipy_s(freedom):
    for doubt in (0.05, 0.001, 1e-5):
        assert t_bound(doubt, freedom) == pytest.approx(stats.t.isf(doubt / 2, freedom), rel=1e-5)


def test_plain_means_get_student_s_paired_interval():
    chance = np.random.default_rng(1)
    a = chance.normal(100, 10, 12)
    b = a + chance.normal(1, 0.5, 12)
    interval = paired_interval(*([Ratio(2 * time, 2) for time in side] for side in (a, b)), 0.05, 0.001)
    assert interval == pytest.approx(tuple(stats.ttest_rel(b, a).confidence_interval()))


def invented_races(chance, count, attack_chance=0.7):
    def race():
        for driver in "abcdefghij":
            met = chance.poisson(3)
            yield (driver, "time"), Ratio(chance.normal(120, 4), 1)
            yield (driver, "wipeouts"), Ratio(chance.poisson(0.4), 1)
            yield (driver, "attack_rate"), Ratio(chance.binomial(met, attack_chance if driver == "a" else 0.7), met)

    return [dict(race()) for _ in range(count)]


@pytest.mark.parametrize("count", [2, 5, 20])
def test_chance_alone_seldom_makes_any_of_thirty_figures_stand_out(count):
    chance = np.random.default_rng(count)
    found = [differences(invented_races(chance, count), invented_races(chance, count)) for _ in range(100)]
    assert sum(any(each.is_real for each in figures) for figures in found) <= 9  # 5 are expected at most


def test_a_planted_rate_is_found_and_lies_in_its_interval():
    chance = np.random.default_rng(1)
    (real,) = (d for d in differences(invented_races(chance, 40), invented_races(chance, 40, 0.3)) if d.is_real)
    assert (real.driver, real.figure, real.verdict) == ("a", "attack_rate", "lower")
    assert real.low < -0.4 < real.high


def test_a_figure_with_nothing_to_go_on_is_left_out_or_called_too_few():
    a = [{("mad", "time"): Ratio(100 + n, 1), ("mad", "attack_rate"): Ratio(0, 0)} for n in range(3)]
    b = [race | {("mad", "time"): Ratio(0, 0)} for race in a]
    (only,) = differences(a, b)
    assert (only.figure, only.a, only.b, only.low, only.verdict) == ("time", 101, None, None, "too few")


def test_the_changed_keys_are_listed_with_both_values():
    changed = load_tuning({"heat.limit": 12000, "personalities.shy.paths.best": 2, "surfaces.ice.grip": 0.5})
    assert changed_keys(TUNING, changed) == {"surfaces.ice.grip": (0.43, 0.5), "personalities.shy.paths.best": (1, 2)}
