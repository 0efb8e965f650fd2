"""What a bot does: one array with every control in it. The names and their order are public: see docs/bots.md."""

import reprlib
from math import ceil, isfinite
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ai.assist import assisted_steer
from game.datafile import no_such
from game.errors import UserError
from game.sim import FULL, TRICKS, Controls, Race, Rider

ACTION_PARTS = ("steer", "lean", "throttle", "turbo", "brake", "trick", "item", "rescue", "manual")
ACTION_TICKS = 4  # each is held for this long
_PRESSED = 0.5  # for the rarer buttons, which a policy that starts near 0 should leave alone
_TRICK_STEP = (1 - _PRESSED) / len(TRICKS)


def make_action(
    *,
    steer: float = 0.0,
    lean: float = 0.0,
    throttle: bool = False,
    turbo: bool = False,
    brake: bool = False,
    trick: str | None = None,
    item: int = 0,
    rescue: bool = False,
    manual: bool = False,
) -> NDArray[np.float32]:
    """An action, from controls given by name."""
    chosen = 0.0 if trick is None else _PRESSED + (trick_number(trick) - 0.5) * _TRICK_STEP
    parts = [steer, lean, throttle, turbo, brake, chosen, item, rescue, manual]
    for name, part in zip(ACTION_PARTS, parts, strict=True):
        if not isinstance(part, Real | np.bool_):
            raise UserError(f"An action's {name} must be a number, True or False, not {reprlib.repr(part)}.")
    return np.array(levels_of(parts), np.float32)


def trick_number(name: object) -> int:
    if name not in TRICKS:
        raise no_such("trick", name, TRICKS)
    return TRICKS.index(name) + 1


class Hands:
    """Holds one action."""

    def __init__(self, action: ArrayLike) -> None:
        self._steer, lean, throttle, turbo, brake, trick, item, rescue, manual = levels_of(action)
        self._manual = manual > _PRESSED
        self._held = Controls(
            steer=round(self._steer * FULL),
            lean=round(lean * FULL),
            throttle=throttle > 0,
            turbo=turbo > 0,
            brake=brake > 0,
            trick=min(max(ceil((trick - _PRESSED) / _TRICK_STEP), 0), len(TRICKS)),
            rescue=rescue > _PRESSED,
            item=(item > _PRESSED) - (item < -_PRESSED),
        )

    def controls(self, race: Race, rider: Rider) -> Controls:
        """For this tick: the steering assist works in every one, as it does for a person."""
        return self._held if self._manual else Controls(assisted_steer(race, rider, self._steer), *self._held[1:])


def levels_of(action: ArrayLike) -> list[float]:
    try:
        array = np.asarray(action)
    except (TypeError, ValueError, RuntimeError):
        array = np.empty(0)
    if array.shape != (len(ACTION_PARTS),) or array.dtype.kind not in "biuf":
        given = f"{array.dtype} of the shape {array.shape}" if array is action else reprlib.repr(action)
        raise UserError(f"An action is {len(ACTION_PARTS)} numbers ({', '.join(ACTION_PARTS)}), not {given}.")
    levels = array.tolist()
    for name, level in zip(ACTION_PARTS, levels, strict=True):
        if not isfinite(level):
            raise UserError(f"An action's {name} must be a number from -1 to 1, not {level}.")
    return [-1.0 if level < -1 else 1.0 if level > 1 else level for level in levels]
