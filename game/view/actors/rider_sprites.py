"""The sprites that go with a rider: shadow, headlamp, and the signs over its head."""

import math

from game.track import Track
from game.view.actors.attack_looks import ATTACK_LOOKS
from game.view.actors.racer import Racer
from game.view.effects.quads import Picture, Record, Shading
from game.view.effects.sprites import Vector, facing, ground_under, laid, shadow
from game.view.poses import Pose
from game.view.reading import prey_of
from game.view.themes import Colour

_FOOTPRINTS = {"sled": (0.9, 1.6), "bike": (0.6, 1.55), "hover": (1.1, 1.6), "sleigh": (0.95, 1.75)}
_LAMP_COLOUR = (1.0, 0.94, 0.76)
_STAR_COLOUR = (1.0, 0.8, 0.1)
_ORBITING_STARS = 5
_BEAM_HALF_SIZE = (2.0, 4.4)
_BEAM_LOST_AT = 3.0  # metres up
_FULL_SIZE_FROM = 13.0  # metres from the camera; nearer, a sign grows no larger on the screen
_SIGN_ASIDE = 1.1  # metres
_POINTER_FROM = 9.5  # metres from the camera; nearer, there is no doubt which is the player


def ground_sprites(track: Track, racer: Racer, pose: Pose, night: bool, near: bool) -> list[Record]:
    rider = racer.rider
    if near or rider.airborne or rider.down_ticks:
        ridden = track.way(rider.way)
        level, normal = ground_under(ridden, *ridden.locate(pose.x, pose.y, rider.distance)[:2])
    else:
        level, normal = pose.z - rider.height, (math.sin(pose.yaw) * pose.pitch, -math.cos(pose.yaw) * pose.pitch, 1.0)
    height = max(pose.z - level, 0.0)
    sprites = [shadow((pose.x, pose.y, level), normal, racer.yaw, _FOOTPRINTS[rider.vehicle], height)]

    def on_the_slope(east: float, north: float) -> tuple[float, float, float]:
        return pose.x + east, pose.y + north, level - (east * normal[0] + north * normal[1]) / normal[2]

    if rider.down_ticks:
        x, y, z = racer.elf_position
        sprites.append(shadow(on_the_slope(x - pose.x, y - pose.y), normal, 0.0, (0.7, 0.7), z - level))
    elif night and height < _BEAM_LOST_AT:
        ahead = _BEAM_HALF_SIZE[1] + 0.8
        middle = on_the_slope(-math.sin(racer.yaw) * ahead, math.cos(racer.yaw) * ahead)
        tint = (*_LAMP_COLOUR, 0.6 * (1 - height / _BEAM_LOST_AT))
        sprites.append(laid(Picture.BEAM, middle, normal, racer.yaw, _BEAM_HALF_SIZE, tint, Shading.NIGHT))
    if rider.move:
        # Arrows on the snow show which way the blow will come.
        look = ATTACK_LOOKS[rider.move]
        in_front = track.gap(prey_of(racer.race, rider).distance, rider.distance) > 0
        way = pose.yaw + (-racer.prey_side * math.pi / 2 if look.sideways else math.pi * in_front)
        for reach in look.arrows:
            middle = on_the_slope(-math.sin(way) * reach, math.cos(way) * reach)
            tint = (*look.colour, 0.9)
            sprites.append(laid(Picture.POINTER, middle, normal, way + math.pi, look.arrow_size, tint, Shading.PLAIN))
    return sprites


def marker_ring(shadow_sprite: Record, colour: Colour) -> Record:
    """Round a player's shadow, to pick them out of a pack."""
    x, y, z, _, *across = shadow_sprite[:7]
    along = shadow_sprite[8:11]
    wide, long = (1.5 / math.hypot(*across), 2.1 / math.hypot(*along))
    sides = *(wide * part for part in across), Shading.PLAIN, *(long * part for part in along), 0
    return (x, y, z, Picture.RING, *sides, *colour, 0.95)


def badge_sprites(racer: Racer, time: float, metres: float, pointer: Colour | None, night: bool) -> list[Record]:
    rider, sprites = racer.rider, []
    x, y, z = racer.elf_position
    if rider.move or rider.charging:
        look = ATTACK_LOOKS[rider.move or "charge"]
        size = (0.6 + 0.07 * math.sin(time * look.pulse)) * min(metres / _FULL_SIZE_FROM, 1.5)
        # Off to one side, as straight overhead it would hide its prey from a camera behind.
        aside = -racer.prey_side * _SIGN_ASIDE
        place = x + math.cos(rider.yaw) * aside, y + math.sin(rider.yaw) * aside, z + look.sign_height
        sprites.append(facing(look.sign, place, size, (*look.colour, 1), Shading.ALERT))
    elif pointer and rider.finish_time is None and metres > _POINTER_FROM:
        above = (x, y, z + 1.9 + racer.puppet.headroom + 0.08 * math.sin(time * 5))
        sprites.append(facing(Picture.POINTER, above, 0.36, (*pointer, min(metres - _POINTER_FROM, 1))))
    if rider.star_ticks:
        sprites += _star_halo((x, y, z), time, min(rider.star_ticks / 30, 1))
    if night:
        x, y, z = racer.node.get_mat().xform_point(racer.puppet.joints["headlamp"])
        sprites.append(facing(Picture.GLOW, (x, y, z), 0.7, (*_LAMP_COLOUR, 0.85), Shading.NIGHT))
    return sprites


def _star_halo(middle: Vector, time: float, strength: float) -> list[Record]:
    x, y, z = middle
    sprites = [facing(Picture.RING, (x, y, z + 0.3), 1.9, (*_STAR_COLOUR, 0.8 * strength))]
    for number in range(_ORBITING_STARS):
        angle = time * 5 + number * math.tau / _ORBITING_STARS
        place = x + 1.5 * math.cos(angle), y + 1.5 * math.sin(angle), z + 0.4 + 0.5 * math.sin(angle + time * 2)
        sprites.append(facing(Picture.STAR, place, 0.36 * strength, (*_STAR_COLOUR, 1)))
    return sprites
