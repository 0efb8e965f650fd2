"""The part of a tick that moves riders: it is the same for a whole field and for one rider alone."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import astuple

from game.sim import contacts, engine, events, fighting, items, pickups, progress, recovery, riding
from game.sim.controls import Controls
from game.sim.hull import Hull
from game.sim.rider import Down, Effects, Retirement, Rider, Riding, Shields
from game.sim.state import RaceState
from game.track.way import surface_in

Timers = TypeVar("Timers", Effects, Shields)
_NO_EFFECTS, _NO_SHIELDS = Effects(), Shields()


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
    if race.rivals:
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
    """Find the rider on the track, and act on what is there."""
    track, body = race.track, rider.body
    before = body.distance
    distance, offset, row = track.locate(body.x, body.y, before)
    body.distance, body.offset = distance, offset
    body.surface = surface = surface_in(row, offset) if row.surfaces else "groomed"
    if distance >= (rider.progress.gates + 1) * race.gate_spacing and rider.racing:
        progress.pass_gate(race, rider, before)
    phase = type(rider.phase)
    if phase is Down:
        return
    if abs(body.roll) > race.tuning.recovery.capsize_roll:
        recovery.wipe_out(race, rider, "forward")
        return
    if nearby := race.pickups_near.get(int(distance % track.length if track.closed else distance)):
        pickups.collect(race, rider, nearby)
    if race.tuning.surfaces[surface].cools and phase is Riding:
        engine.cool(race, rider, surface)
    if (race.tick + rider.id) % recovery.WATCH_TICKS == 0:
        recovery.watch_over(race, rider, distance - before)
