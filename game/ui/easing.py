"""How things move."""

import math


def clamped(share: float) -> float:
    return min(max(share, 0.0), 1.0)


def ease_out(share: float) -> float:
    return 1 - (1 - clamped(share)) ** 3


def overshoot(share: float) -> float:
    """From 0 to 1, swinging a little beyond it on the way."""
    left = clamped(share) - 1
    return 1 + 2.4 * left**3 + 1.4 * left**2


def approach(value: float, target: float, rate: float, dt: float) -> float:
    return target + (value - target) * math.exp(-rate * dt)
