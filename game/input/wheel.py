"""A trackpad sends a whole wheel step for each slight movement, a hundred a second, so steps are limited by time."""

STEPS_A_SECOND = 10
BURST = 3  # a mouse wheel's flick, which may arrive all in one frame


class WheelPace:
    def __init__(self) -> None:
        self._steps_left, self._counted_at = float(BURST), 0.0

    def too_soon(self, button: str, now: float) -> bool:
        """Whether to drop this press. Only the wheel's are ever dropped."""
        if not button.endswith(("wheel_up", "wheel_down")):
            return False
        self._steps_left = min(self._steps_left + (now - self._counted_at) * STEPS_A_SECOND, BURST)
        self._counted_at = now
        if self._steps_left < 1:
            return True
        self._steps_left -= 1
        return False
