"""The steps that dragged and placed things keep to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Grid:
    map: float
    height: float
    along: float
    across: float


SNAPPED = Grid(map=5.0, height=0.5, along=2.0, across=0.5)
FREE = Grid(map=0.1, height=0.1, along=0.1, across=0.1)


def snapped(value: float, step: float) -> float:
    return tidy(round(value / step) * step)


def tidy(value: float) -> float:
    """A number as a person would write it in the file: to the centimetre, and never minus zero."""
    return round(float(value), 2) + 0.0


def held(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
