"""Gates, laps, the finish and the standings, all from the one distance along the track."""

from game.sim import events
from game.sim.controls import TICK
from game.sim.rider import Finish, Rider
from game.sim.state import GATES_PER_LAP, RaceState
from game.track import Track

# The grid is not in the tuning, as every track is checked for room for it.
_GRID_LANE = 2.8
_GRID_ROW = 4.2


def grid_place(track: Track, slot: int, riders: int) -> tuple[float, float]:
    """Distance and offset of a grid slot, counted from the front."""
    narrowest = min(track.half_width(-distance) for distance in range(0, 70, 5))
    abreast = min(riders, 3 if riders <= 12 else int(2 * (narrowest - 1.2) / _GRID_LANE) + 1)
    row, column = divmod(slot, abreast)
    lane = 3.6 if riders <= 12 else _GRID_LANE
    return -3.0 - row * _GRID_ROW - column * 0.6, (column - (abreast - 1) / 2) * lane


def starting_grid(track: Track, rivals: int, players: int) -> list[tuple[float, float]]:
    """Everyone's place, the rivals' first. Several players share a level row of their own."""
    places = [grid_place(track, slot, rivals + players) for slot in range(rivals + players)]
    if players > 1:
        level = min((distance - _GRID_ROW for distance, _ in places[:rivals]), default=places[0][0])
        places[rivals:] = [(level, (column - (players - 1) / 2) * _GRID_LANE) for column in range(players)]
    return places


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
    race.order.sort(key=_standing)
    for place, rider in enumerate(race.order, 1):
        rider.progress.place = place
        if type(rider.outcome) is Finish and place > len(race.finishers):
            race.finishers.append(rider)
            race.events.append(events.Finished(race.tick, rider.id, rider.outcome.time, place))


def _standing(rider: Rider) -> float:
    """Sorts the leader first, and those who have retired last."""
    if rider.outcome is None:
        return -rider.body.distance
    return rider.outcome.time - 1e9 if type(rider.outcome) is Finish else 1e9 - rider.body.distance
