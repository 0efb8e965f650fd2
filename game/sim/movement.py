"""The part of a tick that moves riders: it is the same for a whole field and for one rider alone."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import astuple

from game.sim import (
    avalanche,
    contacts,
    engine,
    events,
    falling,
    fighting,
    forking,
    harmless,
    hazards,
    items,
    jostling,
    pace,
    pickups,
    progress,
    recovery,
    riding,
)
from game.sim.controls import Controls
from game.sim.hull import Hull
from game.sim.rider import Down, Effects, Retirement, Rider, Riding, Shields
from game.sim.state import RaceState
from game.track.way import Row, Way, surface_in

Timers = TypeVar("Timers", Effects, Shields)
_NO_EFFECTS, _NO_SHIELDS = Effects(), Shields()
_SLACK_SHARE = 0.05  # of the distance ridden


def move_riders(race: RaceState, controls: Sequence[Controls]) -> None:
    hulls = race.hulls.values()
    for hull, held in zip(hulls, controls, strict=True):
        if held.retire and hull.rider.racing:
            _retire(race, hull)
        if race.tick < 0:
            engine.rev_on_the_grid(race, hull.rider, held)
        else:
            _steer(race, hull, held)
    if race.tick < 0:
        return

    race.physics.step()

    for hull in hulls:
        rider = hull.rider
        if type(rider.phase) is Down:
            hull.receive_tumble(rider.phase)
        else:
            hull.receive()
    touches = race.physics.touching()
    blows = contacts.blows_of(race, touches)
    for rider in race.riders:
        _follow(race, rider)
    contacts.resolve(race, touches, blows)
    if race.avalanches:
        for rider in race.riders:
            avalanche.chase(race, rider)
    if race.rules.online:
        harmless.watch(race)
        jostling.land_blows(race)
    elif race.rivals:
        for player in race.players:
            fighting.land_side_hits(race, player)


def _retire(race: RaceState, hull: Hull) -> None:
    """From here on the rider touches only the ground and the rails."""
    hull.rider.outcome = Retirement()
    hull.update_mask()
    race.events.append(events.Retired(race.tick, hull.rider.id))


def _steer(race: RaceState, hull: Hull, held: Controls) -> None:
    rider = hull.rider
    if (held.move or rider.attack.shown_ticks) and not rider.entrant.is_player:
        fighting.heed_attack(race, rider, held)
    if type(rider.phase) is Down:
        recovery.lie_down(race, rider, rider.phase)
        return
    if held.rescue and not rider.controls.rescue and not rider.shields.ghost:
        recovery.rescue(race, rider)
    if held.item and not rider.controls.item:
        items.use(race, rider, backward=held.item < 0)
    riding.ride(race, rider, held)
    if type(rider.phase) is not Down:
        if rider.watch.carried_to is not None:
            falling.carry(race, rider, rider.watch.carried_to)
        hull.push()
    if rider.effects != _NO_EFFECTS:
        rider.effects = _counted_down(rider.effects)
        if not rider.effects.scrape:
            rider.handling.scraping = 0
    if rider.shields != _NO_SHIELDS:
        rider.shields = _counted_down(rider.shields)
        hull.update_mask()


def _counted_down(timers: Timers) -> Timers:
    return type(timers)(*[ticks and ticks - 1 for ticks in astuple(timers)])


def _follow(race: RaceState, rider: Rider) -> None:
    """Find the rider on the track, and act on what is there. One who has fallen off it gets no further."""
    track, body, phase = race.track, rider.body, rider.phase
    if type(phase) is Down and phase.fell:
        return
    before = body.distance
    body.distance, body.offset, row = race.ways[body.way].locate(body.x, body.y, before)
    metre = int(body.distance % track.length if track.closed else body.distance)
    if mouths := race.mouths_near.get(metre):
        forking.follow(race, rider, track.fork_at(body.distance) or mouths[0], before)
    distance, way = body.distance, race.ways[body.way]
    if slack := rider.progress.slack:
        rider.progress.slack = pace.toward(slack, 0.0, abs(distance - before) * _SLACK_SHARE)
    body.surface = surface = surface_in(row, body.offset) if row.surfaces else "groomed"
    if distance >= (rider.progress.gates + 1) * race.gate_spacing and rider.racing:
        progress.pass_gate(race, rider, before)
    if type(phase) is Down:
        return
    if nearby := race.pickups_near.get(metre):
        pickups.collect(race, rider, nearby)
    if race.tuning.surfaces[surface].cools and type(phase) is Riding:
        engine.cool(race, rider, surface)
    _meet_dangers(race, rider, way, row, metre)
    if (race.tick + rider.id) % recovery.WATCH_TICKS == 0 and not rider.down:
        recovery.watch_over(race, rider, distance - before)


def _meet_dangers(race: RaceState, rider: Rider, way: Way, row: Row, metre: int) -> None:
    rider.handling.belt, rider.handling.drift = None, 0.0
    if row.drops:
        falling.watch(race, rider, way)
    if (nearby := race.hazards_near.get(metre)) and not rider.down:
        hazards.meet(race, rider, way, nearby)
    if abs(rider.body.roll) > race.tuning.recovery.capsize_roll and not rider.down:
        recovery.wipe_out(race, rider, "forward")
