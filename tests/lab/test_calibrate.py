from pathlib import Path

from game.lab.calibrate import calibrate
from game.track import load_track


def test_calibration_orders_the_difficulties_and_the_medals():
    speeds, medals = calibrate(load_track(Path(__file__).parents[1] / "samples" / "track-v1.toml"))
    assert speeds.easy < speeds.normal <= speeds.hard
    assert 10 < medals.gold < medals.silver < medals.bronze < 25
