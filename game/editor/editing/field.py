"""One exact value, to step or to type."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.editor.editing.labels import label_of
from game.editor.editing.snapping import held
from game.errors import UserError
from game.text import Phrase, tr
from game.track.schema import TrackSpec

Change = Callable[[Any], Any]
Write = Callable[[TrackSpec, Change], TrackSpec]

FULL = Phrase("full", "a width from rail to rail")


@dataclass(frozen=True)
class Field:
    """Several things can share a field. Steps move each from its own value, and typing gives them all the same."""

    label: Phrase
    edit_name: Phrase
    values: tuple[Any, ...]
    write: Write = field(compare=False)
    step: float = 0.0  # text has none
    low: float = 0.0
    high: float = 0.0  # for text, the most characters
    unit: Phrase | None = None
    choices: tuple[str, ...] = ()
    unset: Phrase | None = None  # the word for having no value, where that is allowed
    whole: bool = False
    own_words: bool = False  # its choices are the designer's, and have no labels
    offers: Callable[[], Sequence[Any]] | None = field(default=None, compare=False)  # for text, to step through
    is_colour: bool = False
    tip: Phrase | None = None
    start: float | None = None  # where a step from having no value leads

    @property
    def steps(self) -> bool:
        return bool(self.step or self.offers)

    @property
    def text(self) -> str:
        """As it would be typed."""
        value = self.values[0]
        if len(set(self.values)) > 1:
            return ""
        return self.unset() if self.unset and value is None else value if isinstance(value, str) else f"{value:.10g}"

    @property
    def shown(self) -> str:
        value = self.values[0]
        if len(set(self.values)) > 1:
            return tr("Mixed") if self.choices else tr("mixed")
        if self.unset and value in ("", None):
            return self.unset()
        if self.choices and not self.own_words:
            return label_of(value)
        return self.unit(number=self.text) if self.unit and isinstance(value, int | float) else self.text

    def stepped(self, spec: TrackSpec, steps: int) -> TrackSpec:
        if choices := self.offers() if self.offers else self.choices:
            now = choices.index(self.values[0]) if self.values[0] in choices else 0
            return self.write(spec, lambda _: choices[(now + steps) % len(choices)])

        def step(value: float | None) -> float | None:
            if value is None:
                return self.high if self.unset == FULL and steps < 0 else self.start
            if self.unset == FULL and value + steps * self.step > self.high:
                return None
            return self._number(held(value + steps * self.step, self.low, self.high))

        return self.write(spec, step)

    def typed(self, spec: TrackSpec, text: str) -> TrackSpec:
        text = text.strip()
        if not self.step:
            return self.write(spec, lambda _: text[: int(self.high)])
        if self.unset and text.casefold() in ("", self.unset().casefold()):
            return self.write(spec, lambda _: None)
        try:
            value = float(text.removesuffix(self.unit(number="").strip() if self.unit else "").replace(",", "."))
        except ValueError:
            value = math.nan
        if not self.low <= value <= self.high or (self.whole and value % 1):
            whole = Phrase("{field} must be a whole number from {low:.10g} to {high:.10g}.")
            rule = whole if self.whole else Phrase("{field} must be a number from {low:.10g} to {high:.10g}.")
            raise UserError(rule(field=self.label(), low=self.low, high=self.high))
        return self.write(spec, lambda _: self._number(value))

    def _number(self, value: float) -> float:
        return round(value) if self.whole else round(float(value), 3) + 0.0
