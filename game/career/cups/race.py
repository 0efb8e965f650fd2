"""The next race of a cup. It notes whatever the rival might talk about."""

from collections.abc import Iterator, Sequence

from game.career.cups.rules import RETIRED
from game.modes import RaceSetup
from game.modes.profile import Profile
from game.modes.setup import PERSON
from game.replay import RecordedSession
from game.sim import TICK_RATE, Controls, Event, events
from game.storage.cup_runs import Finish, Run
from game.track import Track

FLAWLESS_CHAIN = 4
STRAGGLERS_TICKS = 30 * TICK_RATE  # after the players are in; rivals who are out for longer rank by distance


class CupRace(RecordedSession):
    def __init__(
        self, run: Run, track: Track, profiles: Sequence[Profile] = (), *, catch_up: bool = True, player: str = PERSON
    ) -> None:
        """`track` is the run's next."""
        vehicle, *guests = (seat.vehicle for seat in run.seats)
        setup = RaceSetup(
            track,
            rivals=run.rivals,
            seed=run.seed + len(run.results),
            difficulty=run.difficulty,
            vehicle=vehicle,
            catch_up=catch_up,
            player=player,
            items=run.items,
            guests=tuple(guests),
            profiles=tuple(profiles),
            pecking_order=run.rivals[-1:],
        )
        super().__init__(setup)
        self.run = run
        self._incidents: list[set[str]] = [set() for _ in self.race.riders]

    def step(self, *people: Controls | None) -> list[Event]:
        happened = super().step(*people)
        for event in happened:
            for number, incident in _incidents_in(event, self.run.rival):
                if self.race.riders[number].racing or incident == RETIRED:  # the autopilot rides on after the line
                    self._incidents[number].add(incident)
        return happened

    def as_it_stands(self) -> Run:
        """The run with this race added, and those still out placed where they are."""
        finishes = []
        for rider, incidents in zip(self.race.riders, self._incidents, strict=True):
            time_ms = None if rider.finish_time is None else round(rider.finish_time * 1000)
            finishes.append(Finish(rider.progress.place, time_ms, tuple(sorted(incidents))))
        return self.run.after(tuple(finishes))

    def ride_out(self) -> Run:
        """The run with this race added, once everybody is in. With a stand-in, this rides the whole race."""
        while not self.over and any(player.racing for player in self.race.players):
            self.step()
        last_tick = self.race.tick + STRAGGLERS_TICKS
        while not self.over and self.race.tick < last_tick:
            self.step()
        return self.as_it_stands()


def _incidents_in(event: Event, rival: int) -> Iterator[tuple[int, str]]:
    """Each befalls a rider. Those that take two are between that rider and the rival."""
    match event:
        case events.Rammed() if event.rider == rival:
            yield event.other, "rammed"
        case events.Dodged() if event.other == rival:
            yield event.rider, "dodged"
        case events.HitRival() if event.other == rival:
            yield event.rider, "hit"
        case events.Struck() if event.rider == rival:
            yield event.other, "hit"
        case events.Overheated():
            yield event.rider, "overheated"
        case events.WipedOut() | events.Fell():
            yield event.rider, "wiped-out"
        case events.Landed() if event.chain >= FLAWLESS_CHAIN:
            yield event.rider, "flawless"
        case events.Retired():
            yield event.rider, RETIRED
