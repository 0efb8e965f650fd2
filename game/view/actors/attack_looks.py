"""How each move of an attack looks. Mad is tall, red and frantic; Angry is low, violet and slow."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.sim.controls import Move
from game.view.actors import stances
from game.view.effects.quads import Picture
from game.view.themes import Colour


@dataclass(frozen=True)
class AttackLook:
    stance: Callable[[float, float], stances.Stance]  # given the time, and the side that its prey is on
    colour: Colour = (0.95, 0.1, 0.08)
    sign: Picture = Picture.ALERT
    sign_height: float = 2.1  # metres over the elf's hips
    pulse: float = 16.0  # rad/s
    rearing: float = 0.0  # radians that the nose is lifted
    shaking: float = 0.0  # radians of yaw each way
    tipping: float = 0.0  # radians of roll toward its prey
    crouch: float = 0.0  # metres that the body is lowered
    arrows: tuple[float, ...] = ()  # metres out from the vehicle
    arrow_size: tuple[float, float] = (0.9, 0.8)
    sideways: bool = False  # the arrows point toward its prey's side, rather than along the track


_STALK = AttackLook(
    lambda _, side: stances.stalking(side),
    colour=(0.5, 0.1, 0.95),
    sign=Picture.GLARE,
    sign_height=1.5,
    pulse=7.0,
    tipping=-0.08,
    crouch=0.14,
    arrows=(1.4, 2.1),
    arrow_size=(1.1, 0.45),
    sideways=True,
)

ATTACK_LOOKS: dict[Move | None, AttackLook] = {
    None: AttackLook(lambda *_: stances.SEATED),
    "wind-up": AttackLook(
        lambda time, _: stances.winding_up(time), sign_height=2.4, rearing=0.5, shaking=0.12, arrows=(2.4, 3.7, 5.0)
    ),
    "charge": AttackLook(lambda time, _: stances.charging(time), rearing=0.1, shaking=0.05, arrows=(2.4, 3.7, 5.0)),
    "stalk": _STALK,
    "swipe": replace(_STALK, stance=lambda _, side: stances.swiping(side), sign_height=1.9, pulse=16.0, tipping=0.4),
}
