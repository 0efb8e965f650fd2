"""Chance that is the same in every version of Python, which promises that of `random()` alone."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        self._share = random.Random(seed).random

    def between(self, least: int, most: int) -> int:
        return least + int(self._share() * (most - least + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def side(self) -> int:
        return self.pick((-1, 1))

    def tenths(self) -> float:
        return self.between(0, 9) / 10

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._share())
