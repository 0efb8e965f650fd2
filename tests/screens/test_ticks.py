import pytest

from game.screens.ticks import TickClock


@pytest.mark.parametrize("frames_a_second", [7, 30, 59.94, 60, 144, 1000])
def test_the_drawn_moment_follows_real_time_exactly(frames_a_second):
    clock, ticks = TickClock(), 0
    for frame in range(1, 500):
        ticks += clock.ticks_due(1 / frames_a_second)
        assert 0 <= clock.alpha < 1
        assert ticks + clock.alpha == pytest.approx(frame * 60 / frames_a_second)
