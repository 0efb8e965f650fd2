"""Sees that each event is presented once, though it may be predicted many times and then told by the server."""

from collections import deque
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass

from msgspec.structs import asdict, replace

from game.net.race_messages import Timing
from game.sim import NO_RIDER, TICK_RATE, Event, events
from game.sim.race import LIGHTS

_SAME_WITHIN = 20  # ticks, by which a correction may move an event
_REMEMBERED = 3 * TICK_RATE
_MOST_WAITING = 1000
_SAFE_TO_GUESS = events.TookOff | events.TouchedDown  # of another rider
_NEVER_GUESSED = Timing | events.Blocked | events.ItemBroke


@dataclass(slots=True)
class _Shown:
    what: Hashable
    tick: int
    confirmed: bool
    taken: bool = True  # it has its counterpart in the present prediction


class Happenings:
    def __init__(self, own: Collection[int], tick: int) -> None:
        self._own = own
        self._shown: deque[_Shown] = deque(maxlen=_MOST_WAITING)
        self._waiting: deque[Event] = deque(maxlen=_MOST_WAITING)
        self._tick = tick

    def predicted(self, happened: Iterable[Event]) -> None:
        for event in filter(self._worth_a_guess, happened):
            what = _what(event)
            if shown := self._nearest(what, event.tick, taken=False):
                shown.tick, shown.taken = event.tick, True
            else:
                self._show(event, what, confirmed=False)

    def predicted_again(self, happened: Iterable[Event]) -> None:
        """In place of all that the server has not confirmed."""
        for shown in self._shown:
            shown.taken = shown.confirmed
        self.predicted(happened)

    def told(self, happened: Iterable[Event]) -> None:
        for event in happened:
            what = _what(event)
            if shown := self._nearest(what, event.tick, taken=True):
                shown.confirmed = shown.taken = True
            else:
                self._show(event, what, confirmed=True)

    def timed(self, timings: Iterable[Event]) -> None:
        self._waiting += timings

    def take(self, tick: int) -> list[Event]:
        """As events of the tick before this one, so that what they set off starts at its beginning.

        The lights go by the server's clock. Waiting to be told would show Go after the start.
        """
        lights = [(at, light) for at, light in LIGHTS.items() if self._tick <= at < tick < _REMEMBERED]
        due: list[Event] = [events.LightShown(at, NO_RIDER, light) for at, light in lights]
        due += (event if isinstance(event, Timing) else replace(event, tick=tick - 1) for event in self._waiting)
        self._waiting.clear()
        self._tick = tick
        while self._shown and self._shown[0].tick < tick - _REMEMBERED:
            self._shown.popleft()
        return due

    def _worth_a_guess(self, event: Event) -> bool:
        if isinstance(event, _NEVER_GUESSED) or (isinstance(event, events.PickedUp) and event.kind == "gift"):
            return False
        return (
            event.rider in self._own or getattr(event, "other", None) in self._own or isinstance(event, _SAFE_TO_GUESS)
        )

    def _nearest(self, what: Hashable, tick: int, taken: bool) -> _Shown | None:
        alike = (s for s in self._shown if not s.confirmed and (taken or not s.taken) and s.what == what)
        nearest = min(alike, key=lambda shown: abs(shown.tick - tick), default=None)
        return nearest if nearest and abs(nearest.tick - tick) <= _SAME_WITHIN else None

    def _show(self, event: Event, what: Hashable, confirmed: bool) -> None:
        self._shown.append(_Shown(what, event.tick, confirmed))
        self._waiting.append(event)


def _what(event: Event) -> Hashable:
    """What happened, and to whom, but not when or how hard."""
    if isinstance(event, events.Bumped):
        return frozenset((event.rider, event.other))
    fields = asdict(event).items()
    return type(event), *(value for name, value in fields if name in ("rider", "other", "index") or type(value) is str)
