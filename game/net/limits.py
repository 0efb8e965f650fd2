"""How much one end takes from the other, and how a server shares out its time."""

from collections import deque
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from game.net.codec import Misbehaved

_BURST_SECONDS = 8  # a stall of this long may end in a burst
Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")


class Allowance:
    def __init__(self, what: str, per_second: float) -> None:
        self._what = what
        self._each = 1 / per_second
        self._paid_until = float("-inf")

    def spend(self, count: int, now: float) -> None:
        self._paid_until = max(self._paid_until, now) + count * self._each
        if self._paid_until > now + _BURST_SECONDS:
            raise Misbehaved(f"too many {self._what}")


class Turns(Generic[Key, Item]):
    """A short queue for each sender, served in turn. What overflows is the oldest, and counts as lost on the way."""

    def __init__(self, depth: int, senders: int) -> None:
        self._depth = depth
        self._senders = senders
        self._queues: dict[Key, deque[Item]] = {}

    def put(self, sender: Key, item: Item) -> None:
        if (queue := self._queues.get(sender)) is None:
            if len(self._queues) >= self._senders:
                return
            queue = self._queues[sender] = deque(maxlen=self._depth)
        queue.append(item)

    def take(self, each: int, most: int) -> Iterator[tuple[Key, list[Item]]]:
        """Up to `each` items from a sender, until `most` are taken. Those who missed out go first next time."""
        for sender in list(self._queues):
            if most <= 0:
                return
            queue = self._queues.pop(sender)
            items = [queue.popleft() for _ in range(min(each, len(queue)))]
            if queue:
                self._queues[sender] = queue
            most -= len(items)
            yield sender, items
