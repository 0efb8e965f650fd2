"""Checks what testers' programs pass in, so that a slip is a UserError and never a test that passes by mistake."""

import reprlib
from collections.abc import Collection, Mapping
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from game.datafile import no_such
from game.errors import UserError
from game.sim import Tuning, default_tuning, load_tuning
from game.track import Track, load_track

Choice = TypeVar("Choice", bound=str)
TrackSource = str | PathLike[str]
TuningSource = str | PathLike[str] | Mapping[str, Any] | None

_HUGE = 1e300


def number(name: str, value: object, least: float = -_HUGE, most: float = _HUGE) -> float:
    if not isinstance(value, Real) or not least <= value <= most:  # type: ignore[operator]
        raise refusal(name, "a number" if most == _HUGE else f"a number from {least:g} to {most:g}", value)
    return float(value)


def whole_number(name: str, value: object, least: float = -_HUGE, most: float = _HUGE) -> int:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise refusal(name, "a whole number" if most == _HUGE else f"a whole number from {least:,} to {most:,}", value)
    return int(value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, Integral | np.bool_) or value not in (0, 1):
        raise refusal(name, "True or False", value)
    return bool(value)


def choice(what: str, value: object, choices: Collection[Choice]) -> Choice:
    for known in choices:
        if isinstance(value, str) and value.lower() == known:
            return known
    raise no_such(what, value, choices)


def track_from(source: object) -> Track:
    if not isinstance(source, str | PathLike):
        raise refusal("track", "a name or a path", source)
    return load_track(source if isinstance(source, str) else Path(source))


def tuning_from(source: object) -> Tuning:
    if source is None:
        return default_tuning()
    if not isinstance(source, str | PathLike | Mapping):
        raise refusal("tuning", "a path or a mapping", source)
    return load_tuning(source if isinstance(source, Mapping) else Path(source))


def refusal(name: str, wanted: str, value: object) -> UserError:
    return UserError(f"`{name}` must be {wanted}, not {reprlib.repr(value)}.")
