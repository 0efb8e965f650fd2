"""Gates, laps, the finish and the standings, all from the one distance along the track."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.sim.controls import TICK
from game.sim.rider import Rider
from game.track import Track

if TYPE_CHECKING:
    from game.sim.race import Race

GATES_PER_LAP = 4
_WRONG_WAY_TICKS = 40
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


def pass_gate(race: Race, rider: Rider, before: float) -> None:
    """The rider has reached the next gate. A gate is a distance, so it has no top or sides to miss."""
    rider.gates += 1
    crossing = (rider.gates * race.gate_spacing - before) / max(rider.distance - before, 1e-9)
    time = round((race.tick + min(max(crossing, 0.0), 1.0)) * TICK, 3)
    if rider.gates % GATES_PER_LAP:
        race.emit(rider.id, "split", gate=rider.gates, time=time)
        return
    rider.lap_times.append(round(time - sum(rider.lap_times), 3))
    race.emit(rider.id, "lap", lap=rider.lap, time=rider.lap_times[-1])
    if rider.lap < race.laps:
        rider.lap += 1
    else:
        rider.finish_time = time


def check_direction(rider: Rider, moved: float, ticks: int) -> None:
    backward = moved < -3 * TICK and not rider.controls.brake
    rider.backward_ticks = rider.backward_ticks + ticks if backward else 0
    rider.wrong_way = rider.backward_ticks >= _WRONG_WAY_TICKS


def standing(rider: Rider) -> float:
    """Sorts the leader first, and those who have retired last."""
    return 1e9 * rider.retired - rider.distance if rider.finish_time is None else rider.finish_time - 1e9
