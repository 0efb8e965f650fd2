"""Visits the career's screens with one device alone. It takes the options of `tests.app.tour`, and a mouse."""

from tests.app.legs import career, cups, daily, looks, online, online_race, players, times, trial
from tests.app.visitor import take_tour
from tests.prizes import hush_prizes


def hush(visitor):
    hush_prizes(visitor.app.preferences.career)


if __name__ == "__main__":
    take_tour(
        __doc__,
        looks.leg,
        times.leg,
        career.leg,
        hush,
        daily.leg,
        trial.leg,
        players.leg,
        cups.leg,
        online.leg,
        online_race.leg,
    )
