"""What the simulation tells everything that presents or studies it."""

from typing import Any, NamedTuple

NOBODY = -1


class Event(NamedTuple):
    tick: int
    rider: int
    kind: str
    data: dict[str, Any]
