"""What the drivers of one race share. They only read the race itself."""

from game.sim import Event


class Field:
    def __init__(self) -> None:
        self.targets: dict[int, int] = {}  # each attacker's, by id
        self.reports: list[Event] = []  # what they have decided in this tick
