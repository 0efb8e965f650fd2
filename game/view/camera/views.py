"""Each view of a rider, as a shot. All bearings count from the follower's heading, so that shots mix smoothly."""

import math
from math import radians

from game.view.camera.follower import Follower
from game.view.camera.shot import Shot

SWING = radians(30)  # of the side view, toward the way ahead
_CHEST = 0.8
_UNDER_THE_CEILING = 1.3  # metres
_LOWEST = radians(4)
_FALL_FOLLOWED = 6.0  # metres


def _over_the_bank(rider: Follower) -> float:
    """How much higher a camera on the right must be, to see over the top of a banked left-hand bend."""
    return rider.around.bank.value * 0.8


def side(rider: Follower) -> Shot:
    heading, pace, air = rider.heading.value, rider.pace.value, rider.air.value
    aside = radians(21)
    forking = rider.around.forking.value
    # A right-hand bend curls toward the camera, as does one way of a fork, so it swings round to keep them in sight.
    swing = SWING + radians(22) * max(rider.right_bend.value, 0.85 * forking)
    # The camera trails a change of line, so that steering shows as movement up and down the screen.
    x, y = rider.x - math.cos(heading) * rider.sway * 0.6, rider.y - math.sin(heading) * rider.sway * 0.6
    return Shot(
        x,
        y,
        rider.steady_z + _CHEST,
        bearing=heading + radians(90) - swing + aside,
        elevation=radians(18.5 - 4 * air + 6 * forking) + _over_the_bank(rider),
        reach=14.6 + 0.9 * pace + 2.5 * air + 2.5 * forking - 0.13 * rider.offset.value,
        aside=aside,
        pitch=radians(-6),
        roll=0.0,
        spread=0.87 + 0.08 * pace,
        screen_x=-0.47,
        screen_y=-0.3 + 0.2 * air - 0.016 * rider.offset.value - 0.5 * rider.grade.value,
    )


def chase(rider: Follower) -> Shot:
    heading, pace, air = rider.heading.value, rider.pace.value, rider.air.value
    x, y = rider.x - math.cos(heading) * rider.sway * 0.22, rider.y - math.sin(heading) * rider.sway * 0.22
    forking = rider.around.forking.value
    reach = 7.2 - 0.4 * pace + 1.6 * air + 1.2 * forking
    return Shot(
        x,
        y,
        rider.close_z(0.55) + _CHEST,
        bearing=heading + rider.veer.value,
        elevation=radians(19 + 7 * max(air, forking))
        + math.atan(0.6 * rider.crest.value / reach)
        - rider.grade.value / 2,
        reach=reach,
        aside=0.0,
        pitch=radians(-8),
        roll=0.0,
        spread=0.76 + 0.18 * pace,
        screen_x=0.0,
        screen_y=-0.4 + 0.1 * air,
    )


def side_looking_back(rider: Follower) -> Shot:
    """Square on and further off, with as much room behind the rider as ahead."""
    shot = side(rider)
    return shot._replace(
        bearing=rider.heading.value + rider.behind.value / 2 + radians(84),
        reach=shot.reach + 7,
        aside=0.0,
        spread=1.05,
        screen_x=0.16,
        screen_y=shot.screen_y + 0.1,
    )


def chase_looking_back(rider: Follower) -> Shot:
    """Far back along the track, behind whoever is coming."""
    return chase(rider)._replace(
        bearing=rider.heading.value + rider.behind.value,
        elevation=radians(21) + math.atan(rider.hill.value),
        reach=24.5,
        pitch=radians(-20),
        spread=1.14,
        screen_y=0.36,
    )


def side_fleeing(rider: Follower) -> Shot:
    """Wide enough for the avalanche on the rider's tail, and for as much of the way ahead as ever."""
    shot = side(rider)
    return shot._replace(
        bearing=shot.bearing + radians(6),
        reach=shot.reach + 2.2,
        aside=radians(12),
        spread=1.22,
        screen_x=-0.31,
        screen_y=shot.screen_y + 0.02,
    )


def chase_fleeing(shot: Shot) -> Shot:
    """From over the avalanche's face, whose foot boils along the bottom of the picture."""
    return shot._replace(reach=shot.reach + 4.2, spread=shot.spread + 0.16, screen_y=shot.screen_y + 0.3)


def over_the_shoulder(shot: Shot) -> Shot:
    """A step to the right without turning, so that a rider seen from behind doesn't hide the landing."""
    step = radians(12)
    return shot._replace(bearing=shot.bearing + step, aside=shot.aside + step, screen_x=shot.screen_x - 0.16)


def looking_down(shot: Shot) -> Shot:
    """Further off and with the rider high in the frame, for a long way down."""
    return shot._replace(reach=shot.reach + 4, spread=shot.spread + 0.25, screen_y=0.45)


def ducking(shot: Shot, rider: Follower, share: float) -> Shot:
    """Low enough to pass under a cover."""
    highest = max(math.atan2(rider.ceiling - _UNDER_THE_CEILING - shot.z, shot.reach), _LOWEST)
    return shot._replace(elevation=shot.elevation - share * max(shot.elevation - highest, 0.0))


def watching_a_fall(shot: Shot, rider: Follower) -> Shot:
    """From where the eye was, turning down after the rider."""
    drop = _FALL_FOLLOWED * math.tanh(rider.sunk / _FALL_FOLLOWED)
    elevation = math.atan(math.tan(shot.elevation) + drop / shot.reach)
    return shot._replace(z=shot.z - drop, elevation=elevation, pitch=shot.pitch - elevation + shot.elevation)


def boost(rider: Follower) -> Shot:
    """Low at the rider's shoulder, looking down the track."""
    return Shot(
        rider.x,
        rider.y,
        rider.close_z(0.3) + _CHEST,
        bearing=rider.heading.value + radians(24),
        elevation=radians(17) + math.atan(0.8 * rider.crest.value / 4.4) + 0.5 * _over_the_bank(rider),
        reach=4.4,
        aside=radians(15),
        pitch=radians(-5),
        roll=radians(-4),
        spread=1.12,
        screen_x=-0.24,
        screen_y=-0.3,
    )


def overture(rider: Follower) -> Shot:
    """Where the fly-in starts: high over the track ahead, looking back at the grid."""
    return Shot(
        rider.x,
        rider.y,
        rider.steady_z + _CHEST,
        bearing=rider.heading.value + radians(158),
        elevation=radians(15),
        reach=44.0,
        aside=0.0,
        pitch=radians(-8),
        roll=0.0,
        spread=0.72,
        screen_x=0.0,
        screen_y=-0.3,
    )


def orbit(rider: Follower, seconds: float) -> Shot:
    return Shot(
        rider.x,
        rider.y,
        rider.close_z(0.5) + _CHEST,
        bearing=rider.heading.value + radians(90 + 32 * seconds),
        elevation=radians(19) + math.atan(0.6 * rider.crest.value / 6.2) + _over_the_bank(rider),
        reach=6.2,
        aside=0.0,
        pitch=radians(-8),
        roll=0.0,
        spread=0.8,
        screen_x=0.0,
        screen_y=-0.36,
    )


def showcase(rider: Follower, seconds: float) -> Shot:
    """Drifts between a view from behind and one from ahead, with the rider clear of a menu on the left."""
    return Shot(
        rider.x,
        rider.y,
        rider.steady_z + _CHEST,
        bearing=rider.heading.value + radians(82 - 48 * math.sin(seconds * 0.16 + 0.6)),
        elevation=radians(15 + 2 * math.sin(seconds * 0.23)) + 1.2 * _over_the_bank(rider),
        reach=11.0 + 2.5 * rider.air.value,
        aside=radians(-12),
        pitch=radians(-4),
        roll=0.0,
        spread=0.78,
        screen_x=0.3,
        screen_y=-0.46,
    )
