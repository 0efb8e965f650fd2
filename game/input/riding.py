"""Held keys and sticks become the same Controls that every other driver gives."""

from collections.abc import Mapping

from game.ai import assisted_steer
from game.input.bindings import Action
from game.sim import FULL, Controls, Race, Rider
from game.sim.rider import Airborne

HELD_FROM = 0.3  # how far a stick or a trigger must go to work something that is only on or off
_TRICK_BY_DIRECTION = {Action.LEFT: 2, Action.RIGHT: 3, Action.UP: 4, Action.DOWN: 5}


def controls_for(
    levels: Mapping[Action, float],
    race: Race,
    rider: Rider,
    *,
    camera: str,
    chase_assist: bool,
    auto_throttle: bool = False,
) -> Controls:
    """Levels run from 0 to 1. Directions mean what the view shows: the side camera stands on the rider's right."""
    held = {action for action, level in levels.items() if level >= HELD_FROM}
    trick = 0
    if Action.TRICK in held:
        directions = [action for action in _TRICK_BY_DIRECTION if action in held]
        trick = rider.controls.trick or (
            _TRICK_BY_DIRECTION[max(directions, key=levels.__getitem__)] if directions else 1
        )
    if isinstance(rider.phase, Airborne) and (trick or rider.phase.trick):
        # A direction picks the trick, and must not also spoil the landing. The others work again as soon as it ends.
        busy = rider.phase.trick or not rider.controls.trick
        levels = {a: level for a, level in levels.items() if not busy and _TRICK_BY_DIRECTION.get(a) != trick}

    rightward = levels.get(Action.RIGHT, 0.0) - levels.get(Action.LEFT, 0.0)
    downward = levels.get(Action.DOWN, 0.0) - levels.get(Action.UP, 0.0)
    across, back = (downward, -rightward) if camera == "side" else (rightward, downward)
    item = 0 if Action.ITEM not in held else -1 if back > 0.5 else 1
    # The automatic throttle stays on under the brake, to powerslide, until there is too little speed for that.
    stopping = Action.BRAKE in held and rider.body.speed <= race.tuning.slide.slowest * rider.pace

    assisted = camera == "side" or chase_assist
    return Controls(
        steer=assisted_steer(race, rider, across) if assisted else round(across * FULL),
        lean=round(back * FULL),
        throttle=Action.THROTTLE in held or (auto_throttle and not stopping),
        turbo=Action.TURBO in held,
        brake=Action.BRAKE in held,
        trick=trick,
        rescue=Action.RESCUE in held,
        item=item,
    )
