"""Follows one rider through a race, and says how each of the track's challenges stands."""

from typing import Literal, NamedTuple

from game.career.challenges.book import Challenge, challenges_of
from game.career.challenges.kind import nothing
from game.career.challenges.ride import Ride
from game.modes import RaceSetup
from game.sim import Snapshot, events

# "met" needs only the finish, and "barred" can't be done in this race, for want of rivals or of hard enough ones.
State = Literal["open", "met", "done", "lost", "barred"]
_IN_PLAY = ("open", "met")


class Standing(NamedTuple):
    challenge: Challenge
    state: State
    got: int  # so far
    needed: int  # 0 where there is only something to avoid


class Judge:
    def __init__(self, setup: RaceSetup, race: Snapshot, rider: int) -> None:
        """`race` is from before Go. A file from elsewhere has no challenges, whatever it is named."""
        self.rider = rider
        self._ride = Ride(race, rider)
        # The tuple is replaced when anything in it changes, and only then.
        self.standings = tuple(
            Standing(each, "open" if each.possible_in(setup) else "barred", 0, _needed(each, race))
            for each in (() if setup.track_file else challenges_of(setup.track.name))
        )
        self._counts = [0.0] * len(self.standings)

    @property
    def done(self) -> list[str]:
        """The ids. There are none before the rider has finished."""
        return [standing.challenge.id for standing in self.standings if standing.state == "done"]

    def after_tick(self, race: Snapshot) -> None:
        if race.tick <= 0 or not self.standings or not self._ride.rider.racing:
            return
        self._ride.follow(race)
        for index, old in enumerate(self.standings):
            if old.state in _IN_PLAY:
                count = self._count(index, old)
                if (state := self._state(old, count)) != old.state or count != old.got:
                    new = old._replace(state=state, got=count)
                    self.standings = (*self.standings[:index], new, *self.standings[index + 1 :])

    def _count(self, index: int, old: Standing) -> int:
        if old.got >= old.needed:
            return old.got
        ride, (terms, kind), count = self._ride, old.challenge, self._counts[index]
        if count and kind.reset(ride, terms):
            count = 0
        if ride.earning:
            count += kind.gain(ride, terms)
        self._counts[index] = count = min(count, ride.before.lap if kind.every_lap else old.needed)
        return old.needed if count == old.needed else int(count) // kind.step * kind.step

    def _state(self, old: Standing, count: int) -> State:
        ride, (terms, kind) = self._ride, old.challenge
        rider, short = ride.rider, count < old.needed
        if (
            rider.retired
            or kind.spoil(ride, terms)
            or (terms.time and (rider.finish_time or ride.race.time) > terms.time)
            or (kind.every_lap and count < len(rider.lap_times))
            or (kind.win_on and ride.race.events and self._beaten())
        ):
            return "lost"
        if rider.finish_time is not None:
            return "lost" if short else "done"
        return "open" if short or terms.time or kind.win_on or kind.spoil is not nothing else "met"

    def _beaten(self) -> bool:
        finishes = (event for event in self._ride.race.events if isinstance(event, events.Finished))
        return any(finish.place == 1 and finish.rider != self.rider for finish in finishes)


def _needed(challenge: Challenge, race: Snapshot) -> int:
    terms, kind = challenge
    return race.rules.laps if kind.every_lap else terms.count or int(kind.gain is not nothing)
