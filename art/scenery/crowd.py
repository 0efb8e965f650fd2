"""Spectators: elves, with pointed ears, rosy cheeks, scarves and floppy hats."""

from functools import partial

from art.meshkit import Mesh, ball, join, lathe, sweep
from art.scenery.kit import DARK_WOOD, GOLD, RED, SNOW, TINTED, Makers, Model, oblong, panel

SKIN, INK = "#FFCDA6", "#30243A"


def _blob(radius: float) -> Mesh:
    return lathe([(0, -radius), (radius, 0), (0, radius)], 4)


def _head() -> Mesh:
    ear = lathe([(0.11, 0), (0, 0.36)], 3, caps=False).turned(y=62).moved(0.26, 0, -0.02).paired()
    eyes = oblong(0.07, 0.12).turned(z=-18).moved(0.115, 0.315, 0.03).paired().painted(INK)
    cheeks = oblong(0.09, 0.07).turned(z=-35).moved(0.2, 0.265, -0.08).paired().painted("#FF8F88")
    cheer = panel([(-0.085, -0.1), (0, -0.21), (0.085, -0.1)]).moved(y=0.315).painted("#A02838")
    return (ball(0.33, 7) + ear).painted(SKIN) + eyes + cheeks + cheer


def spectator(flag: bool) -> Model:
    tunic = lathe([(0.38, 0.3), (0.27, 0.58), (0.17, 0.92)], 6, caps=False)
    legs = lathe([(0.13, -0.25), (0.09, 0.35)], 3, caps=False).moved(0.15).paired().painted("#2F8A58")
    raised = sweep([(0.17, 0, 0.76), (0.6, 0.1, 1.12)], [0.12, 0.08], 3, ends="open")
    lowered = sweep([(-0.17, 0, 0.82), (-0.46, 0.12, 0.5)], [0.12, 0.08], 3, ends="open")
    mittens = _blob(0.13).moved(0.63, 0.1, 1.17)
    mittens += _blob(0.13).moved(-0.48, 0.13, 0.45) if flag else mittens.scaled(-1, 1, 1)
    flop = -1 if flag else 1
    hat = sweep([(0, 0, 1.36), (0.05 * flop, 0, 1.72), (0.36 * flop, 0, 1.84)], [0.3, 0.16, 0.02], 5, ends="open")
    fur = lathe([(0.35, 1.26), (0.32, 1.42), (0.2, 1.45)], 6, caps=False) + _blob(0.13).moved(0.42 * flop, 0, 1.82)
    scarf = lathe([(0.27, 0.78), (0.22, 0.93)], 5, caps=False) + oblong(0.13, 0.3).turned(x=14).moved(0.1, 0.28, 0.66)
    model: Model = {
        "tunic": join([tunic, raised, lowered if flag else raised.scaled(-1, 1, 1)]).painted(SNOW, TINTED) + legs,
        "trimmings": fur + mittens + scarf.painted(GOLD if flag else SNOW) + hat.painted("#2F9A62" if flag else RED),
        "head": _head().moved(z=1.13),
    }
    if flag:
        cloth = panel([(0.63, 1.75), (1.35, 1.95), (0.63, 2.2)]).moved(y=0.1).painted(GOLD)
        stick = sweep([(0.63, 0.1, 1.1), (0.63, 0.1, 2.2)], 0.025, 3, ends="open").painted(DARK_WOOD)
        model["flag"] = stick + cloth + cloth.inverted()
    return model


MODELS: Makers = {"spectator": partial(spectator, False), "spectator-flag": partial(spectator, True)}
