"""Gates, laps, the finish and the standings, all from the one distance along the track."""

from game.sim import events
from game.sim.controls import TICK
from game.sim.rider import Finish, Retirement, Rider
from game.sim.state import GATES_PER_LAP, RaceState


def start_at(race: RaceState, rider: Rider, distance: float) -> None:
    """Count the gates before this distance as passed."""
    progress = rider.progress
    progress.gates = min(max(int(distance // race.gate_spacing), 0), race.laps * GATES_PER_LAP - 1)
    progress.lap = progress.gates // GATES_PER_LAP + 1


def pass_gate(race: RaceState, rider: Rider, before: float) -> None:
    """The rider has reached the next gate. A gate is a distance, so it has no top or sides to miss."""
    progress = rider.progress
    progress.gates += 1
    crossing = (progress.gates * race.gate_spacing - before) / max(rider.body.distance - before, 1e-9)
    time = round((race.tick + min(max(crossing, 0.0), 1.0)) * TICK, 3)
    if progress.gates % GATES_PER_LAP:
        race.events.append(events.PassedGate(race.tick, rider.id, progress.gates, time))
        return
    progress.lap_times += (round(time - sum(progress.lap_times), 3),)
    race.events.append(events.FinishedLap(race.tick, rider.id, progress.lap, progress.lap_times[-1]))
    if progress.lap < race.laps:
        progress.lap += 1
    else:
        rider.outcome = Finish(time)


def rank(race: RaceState) -> None:
    race.order.sort(key=_standing_online if race.rules.online else _standing)
    for place, rider in enumerate(race.order, 1):
        rider.progress.place = place
        if type(rider.outcome) is Finish and place > len(race.finishers):
            race.finishers.append(rider)
            race.events.append(events.Finished(race.tick, rider.id, rider.outcome.time, place))


def _standing(rider: Rider) -> float:
    """Sorts the leader first, and those who have retired last."""
    if rider.outcome is None:
        return -rider.body.distance - rider.progress.slack
    return rider.outcome.time - 1e9 if type(rider.outcome) is Finish else 1e9 - rider.body.distance


def _standing_online(rider: Rider) -> float:
    """The sort is stable, so whoever retires goes ahead of those who did so earlier, and coasting changes nothing."""
    return 1e9 if type(rider.outcome) is Retirement else _standing(rider)
