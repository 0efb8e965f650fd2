"""Gates, laps, places and times at a client. They are only ever what the server has said."""

from typing import Any

from game.net.codec import Misbehaved
from game.net.race_messages import Timings
from game.net.reports import check_order
from game.sim import Race, events
from game.sim.state import GATES_PER_LAP


class Standings:
    def __init__(self, race: Race) -> None:
        self.final = False
        self._laps = race.laps
        self._order = bytes([rider.id for rider in race.order])
        self._finishers: list[int] = []
        # Each rider's, as fields of its view.
        self.fields: list[dict[str, Any]] = [
            {
                "gates": got.gates,
                "lap": got.lap,
                "lap_times": (),
                "finish_time": None,
                "retired": False,
                "place": got.place,
            }
            for got in (rider.progress for rider in race.riders)
        ]

    def racing(self, rider: int) -> bool:
        return self.fields[rider]["finish_time"] is None and not self.fields[rider]["retired"]

    def rank(self, order: bytes) -> None:
        """A report may be older than the news of a finish."""
        if not self.final:
            self._order = order
            others = (rider for rider in order if rider not in self._finishers)
            for place, rider in enumerate((*self._finishers, *others), 1):
                self.fields[rider]["place"] = place

    def take(self, timings: Timings) -> None:
        """Raises Misbehaved."""
        for event in timings.events:
            if not (0 <= event.rider < len(self.fields) and self.racing(event.rider) and abs(event.tick) < 10**8):
                raise Misbehaved("a timing for nobody who is racing")
            got = self.fields[event.rider]
            match event:
                case events.PassedGate() if event.time >= 0:
                    got["gates"] = event.gate
                case events.FinishedLap() if len(got["lap_times"]) < event.lap <= self._laps and event.time >= 0:
                    got.update(gates=event.lap * GATES_PER_LAP, lap=min(event.lap + 1, self._laps))
                    got["lap_times"] += (event.time,)
                case events.Finished() if event.place == len(self._finishers) + 1 and event.time >= 0:
                    got["finish_time"] = event.time
                    self._finishers.append(event.rider)
                case events.Retired():
                    got["retired"] = True
                case _:
                    raise Misbehaved("a timing that makes no sense")
        if timings.final_order is not None:
            check_order(timings.final_order, len(self.fields))
        self.rank(timings.final_order or self._order)
        self.final |= timings.final_order is not None
