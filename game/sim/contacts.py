"""What a collision means, beyond the push that Bullet gives."""

from math import copysign, cos, hypot, pi, remainder, sin, tau

from panda3d.core import Vec3

from game.sim import events
from game.sim.controls import TICK
from game.sim.rider import LENGTH, Body, Rider
from game.sim.state import RaceState
from game.sim.tuning import Fling

_FACING_BACK = 0.75 * pi

Blows = dict[int, Vec3]  # each struck rider's change of velocity in this step


def resolve(race: RaceState, blows: Blows) -> None:
    """A rule that sets the outcome uses the blow up."""
    hulls = race.hulls
    rails: dict[int, int] = {}
    for first, second in race.physics.touching():
        if first.kind != "rider":
            first, second = second, first
        if first.kind != "rider" or (rider := hulls[first.number].rider).down:
            continue
        body = rider.body
        if second.kind == "rider":
            _meet(race, rider, hulls[second.number].rider, blows)
        elif second.kind == "rail":
            rails[rider.id] = second.number
        elif second.kind == "hard":
            _hit_hard_obstacle(race, rider, second.number, blows)
        elif second.kind == "prop" and race.props.scatter(second.number, body.vx, body.vy, body.speed, race.tick):
            body.scale_speed(race.tuning.contact.easy_speed_kept)
            _report_obstacle(race, rider, second.number)

    for number, blow in blows.items():
        rider = hulls[number].rider
        if rider.down:
            continue
        body = rider.body
        body.vx += blow[0]
        body.vy += blow[1]
        if rider.airborne:
            body.vz += blow[2]
        body.speed = hypot(body.vx, body.vy, body.vz)
        if number in rails:
            _glance(race, rider, rails[number], blow.length())


def count_near_misses(race: RaceState, player: Rider) -> None:
    """In the Stampede, steering at a rival alongside is a hit even if the hulls don't quite meet."""
    rules, body = race.tuning.stampede, player.body
    crossing = _speed_across(race, body)
    if abs(crossing) < rules.hit_closing or player.down or player.effects.wobble:
        return
    for rival in race.rivals:
        beside = (rival.body.offset - body.offset) * copysign(1, crossing)
        if (
            rules.back_width <= beside < rules.hit_reach
            and abs(race.track.gap(body.distance, rival.body.distance)) < rules.hit_length
            and abs(rival.body.z - body.z) < LENGTH / 2
        ):
            _land_hit(race, player, rival)


def _shove(race: RaceState, attacker: Body, victim: Rider) -> None:
    """Knock the victim aside, slowed and wobbling, and bounce the attacker the other way."""
    rules, body = race.tuning.contact, victim.body
    side = copysign(1, body.offset - attacker.offset)
    body.scale_speed(rules.ram_speed_kept)
    victim.effects.wobble = rules.ram_wobble_ticks
    victim.shields.immune = rules.ram_immune_ticks
    if attacker.distance < body.distance and attacker.speed > body.speed:
        attacker.scale_speed(body.speed / attacker.speed)  # or it would push its victim along
    _push_across(race, body, side * rules.ram_shove)
    _push_across(race, attacker, -side * rules.ram_shove * rules.ram_recoil)


def _fling(race: RaceState, by: Body, victim: Rider, response: Fling) -> None:
    """Throw the victim up and out of the way, clear of everyone else until it lands."""
    body = victim.body
    body.scale_speed(response.speed_kept)
    _push_across(race, body, copysign(response.shove, body.offset - by.offset))
    body.vz = max(body.vz, response.hop * victim.pace)
    victim.effects.wobble = victim.shields.ghost = victim.shields.vault = race.tuning.contact.vault_ticks
    victim.attack.ramming = False
    race.hulls[victim.id].update_mask()


def _speed_across(race: RaceState, body: Body) -> float:
    """To the right."""
    row = race.track.row(body.distance)
    return body.vx * row.forward_y - body.vy * row.forward_x


def _push_across(race: RaceState, body: Body, speed: float) -> None:
    row, change = race.track.row(body.distance), speed - _speed_across(race, body)
    body.vx += change * row.forward_y
    body.vy -= change * row.forward_x


def _use_up(blows: Blows, one: Rider, other: Rider) -> None:
    blows.pop(one.id, None)
    blows.pop(other.id, None)


def _meet(race: RaceState, one: Rider, other: Rider, blows: Blows) -> None:
    pairs = (one, other), (other, one)
    for star, victim in pairs:
        if star.shields.star and not victim.shields.star:
            _use_up(blows, one, other)
            if not victim.shields.ghost:
                _fling(race, star.body, victim, race.tuning.items.star_fling)
                race.events.append(events.Struck(race.tick, victim.id, "star", star.id))
            return
    for attacker, victim in pairs:
        if attacker.attack.ramming and victim.is_player:
            attacker.attack.ramming, attacker.attack.last_ram_tick = False, race.tick
            if not victim.shields.immune and not victim.shields.star:
                _use_up(blows, one, other)
                _shove(race, attacker.body, victim)
                race.events.append(events.Rammed(race.tick, attacker.id, victim.id))
                return
    impact = blows[one.id].length() if one.id in blows else 0.0
    for player, rival in pairs:
        if race.rules.stampede and player.is_player and not rival.is_player:
            _barge(race, player, rival, blows)
    if impact > race.tuning.contact.felt_blow:
        race.events.append(events.Bumped(race.tick, one.id, other.id, round(impact, 2)))


def _barge(race: RaceState, player: Rider, rival: Rider, blows: Blows) -> None:
    rules, own, other = race.tuning.stampede, player.body, rival.body
    if abs(other.offset - own.offset) >= rules.back_width:
        if _land_hit(race, player, rival):
            _use_up(blows, player, rival)
    elif race.track.gap(own.distance, other.distance) > 0 and own.speed > other.speed:
        _use_up(blows, player, rival)
        own.scale_speed(other.speed * rules.back_speed_kept / own.speed)


def _land_hit(race: RaceState, player: Rider, rival: Rider) -> bool:
    if rival.shields.immune or rival.down or rival.shields.star or player.finish_time is not None:
        return False
    _fling(race, player.body, rival, race.tuning.stampede.fling)
    rival.shields.immune = race.tuning.stampede.hit_immune_ticks
    player.progress.hits += 1
    race.events.append(events.HitRival(race.tick, player.id, rival.id))
    return True


def _hit_hard_obstacle(race: RaceState, rider: Rider, index: int, blows: Blows) -> None:
    """Bounce the rider over it: a dead stop is no fun, and is how riders get stuck."""
    rules, body = race.tuning.contact, rider.body
    if rider.id not in blows or blows[rider.id].length() < rules.hard_graze * body.speed:
        return
    del blows[rider.id]
    speed = max(body.speed * (1 if rider.shields.star else rules.hard_speed_kept), rules.hard_min_speed * rider.pace)
    body.vx, body.vy, body.vz = -sin(body.yaw) * speed, cos(body.yaw) * speed, rules.hard_hop * rider.pace
    body.speed = speed
    body.pitch += rules.hard_pitch
    rider.effects.boost = 0
    rider.shields.vault = rider.effects.wobble = rules.vault_ticks
    race.hulls[rider.id].update_mask()
    _report_obstacle(race, rider, index)


def _report_obstacle(race: RaceState, rider: Rider, index: int) -> None:
    obstacle = race.track.obstacles[index]
    race.events.append(events.HitObstacle(race.tick, rider.id, obstacle.kind, obstacle.hard, index))


def _glance(race: RaceState, rider: Rider, side: int, impact: float) -> None:
    """A rail turns the nose along itself, and rubs a little speed off."""
    rules, body = race.tuning.contact, rider.body
    if impact > rules.felt_blow and not rider.handling.scraping:
        race.events.append(events.HitRail(race.tick, rider.id, round(impact, 2), side))
    rider.handling.scraping, rider.effects.scrape = side, rules.rail_scrape_ticks
    astray = remainder(body.yaw - race.track.heading(body.distance), tau)
    if abs(astray) > _FACING_BACK:
        return
    if astray * side < 0:
        body.yaw -= copysign(min(abs(astray), rules.rail_glance_rate * TICK), astray)
    if body.speed > rules.rail_slowest:
        body.scale_speed(max(1 - rules.rail_friction * TICK / body.speed, 0.0))
