"""Spectators: small, round and well wrapped up."""

from functools import partial

from art.meshkit import ball, lathe, sweep
from art.scenery.kit import DARK_WOOD, GOLD, SNOW, TINTED, Makers, Model, bulb, oblong, panel

SKIN = "#FFCDA6"


def spectator(flag: bool) -> Model:
    coat = lathe([(0.3, -0.25), (0.4, 0.3), (0.33, 0.68), (0.16, 0.92)], 7, caps=False)
    raised = sweep([(0.2, 0, 0.72), (0.58, 0.08, 1.16)], [0.13, 0.09], 4, ends="open")
    lowered = sweep([(-0.2, 0, 0.8), (-0.5, 0.1, 0.45)], [0.13, 0.09], 4, ends="open")
    mittens = bulb(0.12).moved(0.61, 0.08, 1.22)
    mittens += bulb(0.12).moved(-0.52, 0.1, 0.4) if flag else mittens.scaled(-1, 1, 1)
    hat = lathe([(0.31, 1.3), (0.2, 1.52), (0, 1.8)], 7, caps=False)
    fur = lathe([(0.3, 1.2), (0.37, 1.29), (0.29, 1.37)], 7, caps=False) + bulb(0.11).moved(z=1.8)
    eyes = oblong(0.06, 0.1).moved(0.1, 0.3, 1.12).paired().painted("#30243A")
    model: Model = {
        "coat": (coat + raised + (lowered if flag else raised.scaled(-1, 1, 1)) + hat).painted(SNOW, TINTED),
        "fur": fur + mittens,
        "head": ball(0.3, 7).moved(z=1.1).painted(SKIN) + eyes,
    }
    if flag:
        cloth = panel([(0.62, 1.75), (1.35, 1.95), (0.62, 2.2)]).moved(y=0.08).painted(GOLD)
        stick = sweep([(0.61, 0.08, 1.1), (0.62, 0.08, 2.2)], 0.025, 3, ends="open").painted(DARK_WOOD)
        model["flag"] = stick + cloth + cloth.inverted()
    return model


MODELS: Makers = {"spectator": partial(spectator, False), "spectator-flag": partial(spectator, True)}
