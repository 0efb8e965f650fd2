"""Finds an event's variants on disk and picks among them."""

import random
from collections.abc import Sequence
from pathlib import Path


def find_variants(folder: Path) -> dict[str, list[Path]]:
    """Group files named EVENT-N.ogg by event."""
    variants: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("*.ogg")):
        event, _, number = path.stem.rpartition("-")
        variants.setdefault(event if number.isdigit() else path.stem, []).append(path)
    return variants


class VariantPicker:
    """Picks at random, never the same twice running. Its generator is its own, so no race is affected."""

    def __init__(self) -> None:
        self._random = random.Random()
        self._last: dict[str, Path] = {}
        self._last_by_source: dict[tuple[str, bool], Path] = {}

    def pick(self, event: str, variants: Sequence[Path], distant: bool = False) -> Path:
        """A distant rival's sound in between doesn't let the rider's own repeat, as it may go unnoticed."""
        recent = (self._last.get(event), self._last_by_source.get((event, distant)))
        fresh = [path for path in variants if path not in recent] or [path for path in variants if path != recent[0]]
        path = self._last[event] = self._last_by_source[event, distant] = self._random.choice(fresh or variants)
        return path
