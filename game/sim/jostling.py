"""People's blows in an online race: the side hit, on anybody, and the charge and ram, on each other.

Every blow of a tick is found before any lands, so no rider's number decides one, and two people can hit each other.
Distances count the laps, so nobody can lie in wait for the leader to come round again.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import copysign
from operator import attrgetter

from game.sim import events
from game.sim.controls import TICK
from game.sim.fighting import fling, push_across, speed_across
from game.sim.rider import LENGTH, Attack, Down, Rider, Riding
from game.sim.state import RaceState

_LONGEST_CHARGE = 15.0  # metres
_NOSE_TO_TAIL = LENGTH + 0.4  # a ram lands just before the hulls meet, and so in place of Bullet's push
_HOLDS_A_CHARGE = 0.5  # once it shows, this share of the closing speed keeps it up, and the width over this share
_distance = attrgetter("body.distance")

Blows = list[tuple[Rider, Rider]]  # who strikes whom


def blows_count(race: RaceState) -> bool:
    """Not in the crush off the grid."""
    return race.tick * TICK >= race.tuning.attack.grace_time


def land_blows(race: RaceState) -> None:
    if not blows_count(race):
        return
    field = []
    for rider in race.riders:
        if _in_the_fight(rider):
            field.append(rider)
        elif rider.attack.shown_ticks and rider.is_player:
            rider.attack = Attack()
    field.sort(key=_distance)
    distances, rules = list(map(_distance, field)), race.tuning.hits
    hits: Blows = []
    rams: Blows = []
    for at, person in zip(distances, field, strict=True):
        if not person.entrant.is_player:
            continue
        steady, target = not person.effects.wobble, None
        if steady and abs(crossing := speed_across(race, person.body)) >= rules.closing:
            beside = field[bisect_right(distances, at - rules.length) : bisect_left(distances, at + rules.length)]
            hits += [(person, other) for other in beside if _hits(race, person, other, crossing)]
        if steady and (person.engine.turbo or person.effects.boost) and type(person.phase) is Riding:
            ahead = field[bisect_right(distances, at) : bisect_left(distances, at + _LONGEST_CHARGE)]
            target = _charged(race, person, ahead)
        if target is not None or person.attack.shown_ticks:
            _show_charge(person, target)
            warned = person.attack.shown_ticks * TICK > race.tuning.attack.warning_time
            if target is not None and warned and target.body.distance - at < _NOSE_TO_TAIL:
                rams.append((person, target))
    if hits or rams:
        _land(race, hits, [pair for pair in rams if pair not in hits])


def _in_the_fight(rider: Rider) -> bool:
    shields = rider.shields
    return rider.outcome is None and not (shields.harmless or shields.ghost or type(rider.phase) is Down)


def open_to_a_blow(race: RaceState, victim: Rider) -> bool:
    """A person is spared wherever it could end in a fall, which would cost many times what the blow does."""
    body, shields = victim.body, victim.shields
    if shields.immune or shields.star or not _in_the_fight(victim):
        return False
    if not victim.is_player:
        return True
    way, run_up = race.ways[body.way], race.tuning.online.run_up
    gaps = (gap for gap in race.track.gaps if way.has(gap.way, gap.start))
    near_a_gap = any(gap.start - gap.end < way.gap(body.distance, gap.start) < run_up for gap in gaps)
    return type(victim.phase) is Riding and not (near_a_gap or way.row(body.distance).drops)


def _hits(race: RaceState, person: Rider, victim: Rider, crossing: float) -> bool:
    rules, own, other, side = race.tuning.hits, person.body, victim.body, copysign(1, crossing)
    if not (rules.back_width <= (beside := (other.offset - own.offset) * side) < rules.reach and other.way == own.way):
        return False
    if victim.is_player:
        online = race.tuning.online
        near = beside < online.hit_reach and abs(other.distance - own.distance) < online.hit_length
        closes = (crossing - speed_across(race, other)) * side >= online.hit_closing
        if not (near and closes) or person.shields.star or other.speed - own.speed > online.hit_lag:
            return False
    return abs(other.z - own.z) < LENGTH / 2 and open_to_a_blow(race, victim)


def _charged(race: RaceState, person: Rider, ahead: Sequence[Rider]) -> Rider | None:
    """The next rider in line, if that is a person whom this one is about to ram."""
    rules, own = race.tuning.online, person.body
    for victim in ahead:
        other, share = victim.body, _HOLDS_A_CHARGE if person.attack.target == victim.id else 1.0
        beside = abs(other.offset - own.offset)
        if beside * share < rules.ram_width and other.way == own.way:
            closing, gap = own.speed - other.speed, other.distance - own.distance
            soon = closing >= rules.ram_closing * share and (gap - LENGTH) * share < closing * rules.charge_time
            missed = gap < _NOSE_TO_TAIL and beside >= rules.ram_width
            can = soon and victim.is_player and not (missed or person.shields.star)  # a star flings on its touch
            return victim if can and open_to_a_blow(race, victim) else None
    return None


def _show_charge(person: Rider, target: Rider | None) -> None:
    if target is None:
        person.attack = Attack()
    elif person.attack.target == target.id:
        person.attack.shown_ticks += 1
    else:
        person.attack = Attack(True, "charge", shown_ticks=1, target=target.id, aimed_at=target.body.offset)


def _land(race: RaceState, hits: Blows, rams: Blows) -> None:
    """One who takes several blows at once is knocked once, to the side that they add up to."""
    tuning, sides, recoils = race.tuning, dict[int, float](), dict[int, float]()
    for kind, blows in ((events.HitRival, hits), (events.Rammed, rams)):
        for person, victim in blows:
            side = copysign(1, victim.body.offset - person.body.offset)
            sides[victim.id] = sides.get(victim.id, 0.0) + side
            if victim.is_player:
                recoils[person.id] = recoils.get(person.id, 0.0) - side
            person.progress.hits += 1
            race.events.append(kind(race.tick, person.id, victim.id))
    # A rammed rider is shunted on at first, and a striker rebounds, so that their hulls part.
    for victim, speed in [(victim, person.body.speed) for person, victim in rams]:
        victim.body.scale_speed(max(speed / max(victim.body.speed, 1.0), 1.0))
    for number, total in recoils.items():
        if total and number not in sides:
            rebound = tuning.online.ram_shove * tuning.contact.ram_recoil
            push_across(race, race.hulls[number].rider.body, copysign(rebound, total))
    for number, total in sides.items():
        victim, side = race.hulls[number].rider, total and copysign(1, total)
        if victim.is_player:
            _knock(race, victim, side, was_hit=any(other is victim for _, other in hits))
        else:
            fling(race, victim, side, tuning.hits.fling)
            victim.shields.immune = tuning.hits.immune_ticks


def _knock(race: RaceState, victim: Rider, side: float, was_hit: bool) -> None:
    """Gentler than a rival's fling, and the victim stays solid."""
    rules, body, felt = race.tuning.online, victim.body, victim.build.buffeting
    if was_hit:
        body.scale_speed(rules.hit.speed_kept**felt)
        body.vz += rules.hit.hop
    else:
        victim.effects.rough, victim.effects.boost, victim.effects.burst = round(rules.ram_rough_ticks * felt), 0, 0
    push_across(race, body, side * (rules.hit.shove if was_hit else rules.ram_shove) * felt)
    victim.effects.wobble = race.tuning.contact.vault_ticks
    victim.shields.immune = rules.immune_ticks
