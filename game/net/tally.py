"""Percentiles of any number of values, in little memory."""

from collections import Counter
from collections.abc import Iterable


class Tally:
    """Values are kept to three figures, and to four decimal places at most."""

    def __init__(self) -> None:
        self._counts = Counter[float]()

    def add(self, values: Iterable[float]) -> None:
        self._counts.update(round(float(f"{value:.3g}"), 4) for value in values)

    def percentile(self, percent: float) -> float | None:
        """The least value that so many are no greater than."""
        wanted = self._counts.total() * percent / 100
        for value, count in sorted(self._counts.items()):
            wanted -= count
            if wanted <= 0:
                return value
        return None
