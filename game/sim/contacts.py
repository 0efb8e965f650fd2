"""What a collision means, beyond the push that Bullet gives."""

from __future__ import annotations

from math import copysign, cos, hypot, pi, remainder, sin, tau
from typing import TYPE_CHECKING

from panda3d.core import Vec3

from game.sim.controls import TICK
from game.sim.rider import LENGTH, Rider
from game.sim.tuning import Fling

if TYPE_CHECKING:
    from game.sim.race import Race

_VAULT_TICKS = 40
_FELT_BLOW = 1.5


def resolve(race: Race, blows: dict[int, Vec3]) -> None:
    """`blows` is each struck rider's change of velocity in this step. A rule that sets the outcome uses it up."""
    riders = race.riders
    rails: dict[int, int] = {}
    for first, second in race.physics.touching():
        if first.kind != "rider":
            first, second = second, first
        if first.kind != "rider" or riders[first.number].down_ticks:
            continue
        rider = riders[first.number]
        if second.kind == "rider":
            _meet(race, rider, riders[second.number], blows)
        elif second.kind == "rail":
            rails[rider.id] = second.number
        elif second.kind == "hard":
            _hit_hard_obstacle(race, rider, second.number, blows)
        elif second.kind == "prop" and race.scenery.scatter(second.number, rider, race.tick):
            rider.scale_speed(race.tuning.contact.easy_speed_kept)
            _report_obstacle(race, rider, second.number)

    for number, blow in blows.items():
        rider = riders[number]
        if rider.down_ticks:
            continue
        rider.vx += blow[0]
        rider.vy += blow[1]
        if rider.airborne:
            rider.vz += blow[2]
        rider.speed = hypot(rider.vx, rider.vy, rider.vz)
        if number in rails:
            _glance(race, rider, rails[number], blow.length())


def shove(race: Race, attacker: Rider, victim: Rider) -> None:
    """Knock the victim aside, slowed and wobbling, and bounce the attacker the other way."""
    rules = race.tuning.contact
    side = copysign(1, victim.offset - attacker.offset)
    victim.scale_speed(rules.ram_speed_kept)
    victim.wobble_ticks = rules.ram_wobble_ticks
    victim.immune_ticks = rules.ram_immune_ticks
    if attacker.distance < victim.distance and attacker.speed > victim.speed:
        attacker.scale_speed(victim.speed / attacker.speed)  # or it would push its victim along
    push_across(race, victim, side * rules.ram_shove)
    push_across(race, attacker, -side * rules.ram_shove / 2)


def fling(race: Race, by: Rider, victim: Rider, response: Fling) -> None:
    """Throw the victim up and out of the way, clear of everyone else until it lands."""
    victim.scale_speed(response.speed_kept)
    push_across(race, victim, copysign(response.shove, victim.offset - by.offset))
    victim.vz = max(victim.vz, response.hop * victim.pace)
    victim.wobble_ticks = victim.ghost_ticks = victim.vault_ticks = _VAULT_TICKS
    victim.ramming = False
    race.hulls[victim.id].update_mask()


def count_near_misses(race: Race, player: Rider) -> None:
    """In the Stampede, steering at a rival alongside is a hit even if the hulls don't quite meet."""
    rules, row = race.tuning.stampede, race.track.row(player.distance)
    crossing = player.vx * row.forward_y - player.vy * row.forward_x
    if abs(crossing) < rules.hit_closing or player.down_ticks or player.wobble_ticks:
        return
    for rival in race.rivals:
        beside = (rival.offset - player.offset) * copysign(1, crossing)
        if (
            rules.back_width <= beside < rules.hit_reach
            and abs(race.track.gap(player.distance, rival.distance)) < rules.hit_length
            and abs(rival.z - player.z) < LENGTH / 2
        ):
            _land_hit(race, player, rival)


def push_across(race: Race, rider: Rider, speed: float) -> None:
    """Set the speed across the track, to the right."""
    row = race.track.row(rider.distance)
    change = speed - (rider.vx * row.forward_y - rider.vy * row.forward_x)
    rider.vx += change * row.forward_y
    rider.vy -= change * row.forward_x


def _meet(race: Race, one: Rider, other: Rider, blows: dict[int, Vec3]) -> None:
    pairs = (one, other), (other, one)
    for star, victim in pairs:
        if star.star_ticks and not victim.star_ticks:
            blows.pop(star.id, None)
            blows.pop(victim.id, None)
            if not victim.ghost_ticks:
                fling(race, star, victim, race.tuning.items.star_fling)
                race.emit(victim.id, "struck", by="star", other=star.id)
            return
    for attacker, victim in pairs:
        if attacker.ramming and victim.is_player:
            attacker.ramming = False
            attacker.last_ram_tick = race.tick
            if not victim.immune_ticks and not victim.star_ticks:
                blows.pop(victim.id, None)
                blows.pop(attacker.id, None)
                shove(race, attacker, victim)
                race.emit(attacker.id, "ram", other=victim.id)
                return
    impact = blows[one.id].length() if one.id in blows else 0.0
    for player, rival in pairs:
        if race.rules.stampede and player.is_player and not rival.is_player:
            _barge(race, player, rival, blows)
    if impact > _FELT_BLOW:
        race.emit(one.id, "bump", other=other.id, impact=round(impact, 2))


def _barge(race: Race, player: Rider, rival: Rider, blows: dict[int, Vec3]) -> None:
    rules = race.tuning.stampede
    ahead = race.track.gap(player.distance, rival.distance)
    if abs(rival.offset - player.offset) >= rules.back_width:
        if _land_hit(race, player, rival):
            blows.pop(player.id, None)
            blows.pop(rival.id, None)
    elif ahead > 0 and player.speed > rival.speed:
        blows.pop(player.id, None)
        blows.pop(rival.id, None)
        player.scale_speed(rival.speed * rules.back_speed_kept / player.speed)


def _land_hit(race: Race, player: Rider, rival: Rider) -> bool:
    if rival.immune_ticks or rival.down_ticks or rival.star_ticks or player.finish_time is not None:
        return False
    fling(race, player, rival, race.tuning.stampede.fling)
    rival.immune_ticks = race.tuning.stampede.hit_immune_ticks
    player.hits += 1
    race.emit(player.id, "hit", other=rival.id)
    return True


def _hit_hard_obstacle(race: Race, rider: Rider, index: int, blows: dict[int, Vec3]) -> None:
    """Bounce the rider over it: a dead stop is no fun, and is how riders get stuck."""
    rules = race.tuning.contact
    if rider.id not in blows or blows[rider.id].length() < rules.hard_graze * rider.speed:
        return
    del blows[rider.id]
    speed = max(rider.speed * (1 if rider.star_ticks else rules.hard_speed_kept), rules.hard_min_speed * rider.pace)
    rider.vx, rider.vy, rider.vz = -sin(rider.yaw) * speed, cos(rider.yaw) * speed, rules.hard_hop * rider.pace
    rider.speed = speed
    rider.pitch += 0.25
    rider.boost_ticks = 0
    rider.vault_ticks = rider.wobble_ticks = _VAULT_TICKS
    race.hulls[rider.id].update_mask()
    _report_obstacle(race, rider, index)


def _report_obstacle(race: Race, rider: Rider, index: int) -> None:
    obstacle = race.track.obstacles[index]
    race.emit(rider.id, "obstacle", kind=obstacle.kind, hard=obstacle.hard, index=index)


def _glance(race: Race, rider: Rider, side: int, impact: float) -> None:
    """A rail turns the nose along itself, and rubs a little speed off."""
    rules = race.tuning.contact
    if impact > _FELT_BLOW and not rider.scraping:
        race.emit(rider.id, "rail", impact=round(impact, 2), side=side)
    rider.scraping = side
    rider.scrape_ticks = 8
    astray = remainder(rider.yaw - race.track.heading(rider.distance), tau)
    if abs(astray) > 0.75 * pi:
        return
    if astray * side < 0:
        rider.yaw -= copysign(min(abs(astray), rules.rail_glance_rate * TICK), astray)
    if rider.speed > 5:
        rider.scale_speed(max(1 - rules.rail_friction * TICK / rider.speed, 0.0))
