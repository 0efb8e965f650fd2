"""A measured figure beside its target."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass

_RELATIONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    relation: str
    target: float

    @property
    def met(self) -> bool:
        return bool(_RELATIONS[self.relation](self.value, self.target))

    def __str__(self) -> str:
        verdict = "ok    " if self.met else "MISSED"
        return f"{verdict} {self.name:<58} {self.value:8.3f}  {self.relation} {self.target:.3g}"


def report(title: str, figures: Iterable[Figure]) -> bool:
    """Print the figures, and say whether every one met its target."""
    listed = list(figures)
    print(f"\n{title}", *listed, sep="\n", flush=True)
    return all(figure.met for figure in listed)
