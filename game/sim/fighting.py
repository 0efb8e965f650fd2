"""Riders against riders: a rival's ram, the player's dodge and side hit, and the star."""

from math import copysign, hypot

from game.sim import engine, events, recovery
from game.sim.controls import MOVES, STRIKES, TICK, Controls
from game.sim.rider import LENGTH, Attack, Body, Rider
from game.sim.state import RaceState
from game.sim.tuning import Fling


def heed_attack(race: RaceState, rival: Rider, held: Controls) -> None:
    """Follow a rival's attack through its moves. One that ends with no touch is a miss."""
    attack = rival.attack
    move = MOVES[held.move - 1] if held.move else None
    if move not in STRIKES and attack.target is not None:
        if not attack.spent:
            _miss(race, rival, race.riders[attack.target])
        attack.target = None
    if move is None:
        rival.attack = Attack(last_touch_tick=attack.last_touch_tick)
        return
    attack.charging, attack.move = held.charge, None if attack.spent else move
    attack.lunging = held.lunge and not (attack.spent or rival.engine.overheated)
    attack.shown_ticks += 1
    if move not in STRIKES or not race.players:
        return
    if attack.target is None:
        nearest = min(race.players, key=lambda player: (player.shields.harmless > 0, rival.body.metres_to(player.body)))
        attack.target, attack.aimed_at, attack.evaded = nearest.id, nearest.body.offset, False
    player = race.riders[attack.target]
    swerved = abs(player.body.offset - attack.aimed_at) >= race.tuning.attack.dodge_width
    attack.evaded = attack.evaded or swerved or (player.controls.brake and not player.handling.sliding)


def meet(race: RaceState, one: Rider, other: Rider) -> bool:
    """Two hulls have touched. Says whether a rule has set the outcome, in place of Bullet's push."""
    pairs = (one, other), (other, one)
    for star, victim in pairs:
        if star.shields.star and not victim.shields.star:
            if not victim.shields.ghost:
                fling(race, victim, _side_of(race, star.body, victim.body), race.tuning.items.star_fling)
                race.events.append(events.Struck(race.tick, victim.id, "star", star.id))
            return True
    for rival, player in pairs:
        if player.is_player and not rival.is_player:
            return _ram(race, rival, player) or (race.rules.stampede and _run_into_back(race, player, rival))
    return False


def land_side_hits(race: RaceState, player: Rider) -> None:
    """Steering at a rival alongside is a hit, even if the hulls don't quite meet."""
    rules, body = race.tuning.hits, player.body
    crossing = speed_across(race, body)
    if abs(crossing) < rules.closing or player.down or player.effects.wobble or not player.racing:
        return
    for rival in race.rivals:
        beside = (rival.body.offset - body.offset) * copysign(1, crossing)
        if (
            rules.back_width <= beside < rules.reach
            and rival.body.way == body.way
            and abs(race.track.gap(body.distance, rival.body.distance)) < rules.length
            and abs(rival.body.z - body.z) < LENGTH / 2
            and not (rival.shields.immune or rival.down or rival.shields.star)
        ):
            fling(race, rival, _side_of(race, body, rival.body), rules.fling)
            rival.shields.immune = rules.immune_ticks
            player.progress.hits += 1
            race.events.append(events.HitRival(race.tick, player.id, rival.id))


def _ram(race: RaceState, rival: Rider, player: Rider) -> bool:
    attack = rival.attack
    if attack.move not in STRIKES:
        return False
    attack.end()
    attack.last_touch_tick = race.tick
    if (reason := _why_no_ram(race, rival, player)) is not None:
        race.events.append(events.Blocked(race.tick, rival.id, reason, player.id))
        return False
    _shove(race, rival.body, player)
    race.events.append(events.Rammed(race.tick, rival.id, player.id))
    return True


def _why_no_ram(race: RaceState, rival: Rider, player: Rider) -> events.Hindrance | None:
    rules = race.tuning.attack
    if player.shields.immune or player.shields.star:
        return "immune"
    if rival.attack.shown_ticks * TICK <= rules.warning_time:
        return "unwarned"
    return "slow" if _closing(rival.body, player.body) < rules.ram_closing else None


def _miss(race: RaceState, rival: Rider, player: Rider) -> None:
    rules, own, other = race.tuning.attack, rival.body, player.body
    if own.metres_to(other) > rules.dodge_range or player.down or not player.racing:
        return
    if rival.attack.evaded:
        race.events.append(events.Dodged(race.tick, player.id, rival.id))
        engine.burst(race, player, race.tuning.bursts.dodge)
    if rival.attack.move == "charge" and own.speed - other.speed >= rules.crash_closing and not rival.shields.star:
        recovery.wipe_out(race, rival, "forward")


def _run_into_back(race: RaceState, player: Rider, rival: Rider) -> bool:
    own, other = player.body, rival.body
    in_line = abs(other.offset - own.offset) < race.tuning.hits.back_width
    if not (in_line and race.track.gap(own.distance, other.distance) > 0 and own.speed > other.speed):
        return False
    own.scale_speed(other.speed * race.tuning.stampede.back_speed_kept / own.speed)
    return True


def _closing(one: Body, other: Body) -> float:
    x, y = other.x - one.x, other.y - one.y
    return ((one.vx - other.vx) * x + (one.vy - other.vy) * y) / max(hypot(x, y), 1e-6)


def _shove(race: RaceState, attacker: Body, victim: Rider) -> None:
    """Knock the victim aside, slowed and wobbling, and bounce the attacker the other way."""
    rules, body, felt = race.tuning.contact, victim.body, victim.build.buffeting
    side = _side_of(race, attacker, body)
    body.scale_speed(rules.ram_speed_kept**felt)
    victim.effects.wobble = rules.ram_wobble_ticks
    victim.shields.immune = rules.ram_immune_ticks
    if attacker.distance < body.distance and attacker.speed > body.speed:
        attacker.scale_speed(body.speed / attacker.speed)  # or it would push its victim along
    push_across(race, body, side * rules.ram_shove * felt)
    push_across(race, attacker, -side * rules.ram_shove * rules.ram_recoil)


def _side_of(race: RaceState, one: Body, other: Body) -> float:
    """-1 if the other is to its left, and 1 to its right. Riders on two ways can touch where those merge."""
    offset = other.offset if other.way == one.way else race.ways[one.way].locate(other.x, other.y, one.distance)[1]
    return copysign(1, offset - one.offset)


def fling(race: RaceState, victim: Rider, side: float, response: Fling) -> None:
    """Throw the victim up and out of the way, clear of everyone else until it lands."""
    body = victim.body
    body.scale_speed(response.speed_kept)
    push_across(race, body, side * response.shove)
    body.vz = max(body.vz, response.hop * victim.pace)
    victim.effects.wobble = victim.shields.ghost = victim.shields.vault = race.tuning.contact.vault_ticks
    victim.attack.end()
    race.hulls[victim.id].update_mask()


def speed_across(race: RaceState, body: Body) -> float:
    """To the right."""
    row = race.ways[body.way].row(body.distance)
    return body.vx * row.forward_y - body.vy * row.forward_x


def push_across(race: RaceState, body: Body, speed: float) -> None:
    row, change = race.ways[body.way].row(body.distance), speed - speed_across(race, body)
    body.vx += change * row.forward_y
    body.vy -= change * row.forward_x
