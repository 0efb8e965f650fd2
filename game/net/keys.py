"""The datagram that a client sends: its riders' controls for a run of ticks, and whom it watches."""

import struct
from collections.abc import Sequence
from itertools import product
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from game.net.codec import Misbehaved
from game.replay.format import Held
from game.sim import FULL, Controls

MOST_TICKS = 30  # in one datagram
CLOCK_STEPS = 8  # in a tick
_HEAD = struct.Struct("<iib")
_ONE = struct.Struct("<bbH")  # the two axes, and which of _BUTTONS
CONTROLS_BYTES = _ONE.size


def _options(kind: Any) -> Sequence[Any]:
    if kind is bool:
        return False, True
    return get_args(kind) if get_origin(kind) is Literal else range(get_args(kind)[1].le + 1)


# Only a person's controls can be put into words, so nobody can ask for a rival's lunge.
_BUTTONS = list(product(*map(_options, list(get_type_hints(Held, include_extras=True).values())[2:])))
_HELD = len(Held._fields)
_NUMBERS = {buttons: number for number, buttons in enumerate(_BUTTONS)}


class Keys(NamedTuple):
    first_tick: int
    clock: int  # how the sender's clock was set, in CLOCK_STEPS
    watched: int  # or NO_RIDER
    controls: bytes  # by tick, and then by rider

    def encoded(self) -> bytes:
        return _HEAD.pack(*self[:3]) + self.controls


def read_keys(datagram: bytes, riders: int) -> Keys:
    """From a client that has this many riders."""
    size, each_tick = len(datagram) - _HEAD.size, riders * CONTROLS_BYTES
    if not 0 <= size <= MOST_TICKS * each_tick or (size and size % each_tick):
        raise Misbehaved("controls of the wrong length")
    first_tick, clock, watched = _HEAD.unpack_from(datagram)
    return Keys(first_tick, clock, watched, datagram[_HEAD.size :])


def written(controls: Sequence[Controls]) -> bytes:
    return b"".join([_ONE.pack(held[0], held[1], _NUMBERS[held[2:_HELD]]) for held in controls])


def read_controls(data: bytes) -> list[Controls]:
    if len(data) % CONTROLS_BYTES:
        raise Misbehaved("controls of the wrong length")
    controls = []
    for steer, lean, buttons in _ONE.iter_unpack(data):
        if not (-FULL <= steer <= FULL and -FULL <= lean <= FULL and buttons < len(_BUTTONS)):
            raise Misbehaved("controls that nobody has")
        controls.append(Controls(steer, lean, *_BUTTONS[buttons]))
    return controls
