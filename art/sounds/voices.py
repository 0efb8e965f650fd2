"""The voice of the player and of each of the cast, and what they cry out."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from art.sounds.dsp import RATE, Rng, Signal, layer, lowpass, saturate
from art.sounds.impacts import knock, scatter
from art.sounds.percussion import hiss
from art.sounds.throat import Throat, chirps, cry
from game.audio.elves import PLAYERS_VOICE, Mood
from game.modes.cast import CAST

CRIES: dict[Mood, tuple[str, ...]] = {
    "cheer": ("ieeei:0.5:1,7,8,5", "uu:0.17:2,7 huu:0.38:10,9,3", "ia:0.15:1,4 huu:0.42:8,11,6"),
    "whoop": ("uiiii:0.55:-1,6,9,8", "uuo:0.27:-3,2,10", "ii:0.18:3,8 haa:0.3:7,5,0"),
    "ouch": ("aaou:0.28:7,5,-2", "@@u:0.15:2,-4", "ai:0.15:8,5 iai:0.2:6,1"),
    "wail": ("uaaaa:0.75:4,10,7,-1", "uoo:0.25:2,7 ou:0.14:8,5 ouu:0.32:6,-2", "aaiii:0.7:5,9,11,3"),
}
TAUNTS = {
    "player": ("ha:0.08:6,5 ha:0.2:8,3", "he:0.07:5 he:0.07:4 heei:0.2:4,7", "mm:0.1:1 hmm:0.22:3,8"),
    "mad": (
        "hi:0.05:9 hi:0.05:10 hi:0.05:9 hi:0.05:7 haa:0.25:9,2",
        "miA:0.16:5 miA:0.1:2 miA:0.1:7 miA:0.16:5 miAA:0.22:2",
        "ua:0.12:2,7 ha:0.06:9 ha:0.06:7 ha:0.06:5 ha:0.12:3",
    ),
    "angry": (
        "he:0.1:2,0 he:0.1:1,-1 he:0.18:0,-4",
        "@@@:0.3:-4,-2,1 ha:0.14:5,1",
        "mua:0.2:-1,3 ha:0.1:3,1 haa:0.24:2,-4",
    ),
    "shy": ("i:0.08:5 hi:0.06:7 hi:0.1:6", "uu:0.1:2,7 i:0.13:4,2", "mm:0.1:2 hm:0.07:5 hm:0.13:4,7"),
}


def _fizzing(sound: Signal, rng: Rng) -> Signal:
    sparks = scatter(rng, 25, len(sound) / RATE, lambda: hiss(rng, 4000, 9000, 0.003))
    return layer((0, 1, sound), (0, 0.3, sparks))


def _wound_up(sound: Signal, rng: Rng) -> Signal:
    teeth = [(0.045 * n, 0.3, knock(rng, 1500, 0.004)) for n in range(3)]
    return layer(*teeth, (0.08, 1, sound * (0.5 + np.sin(np.arange(len(sound)) * 2 * np.pi * 170 / RATE))))


def _electric(sound: Signal, rng: Rng) -> Signal:
    return saturate(sound * (1 + 0.7 * np.sin(np.arange(len(sound)) * 2 * np.pi * 36 / RATE)), 3)


def _through_a_scarf(sound: Signal, rng: Rng) -> Signal:
    return lowpass(lowpass(sound, 1000), 1600)


def _with_a_robin(sound: Signal, rng: Rng) -> Signal:
    return layer((0, 1, sound), (0.6 * len(sound) / RATE, 0.6, chirps(rng, 4, 3900, 0.05)))


class Speaker(NamedTuple):
    throat: Throat
    trait: Callable[[Signal, Rng], Signal] | None = None
    hums: bool = False


SPEAKERS = {
    PLAYERS_VOICE: Speaker(Throat(360, 1.38)),
    "fizz": Speaker(Throat(520, 1.55, pace=1.35, reach=1.2), _fizzing),
    "sprocket": Speaker(Throat(300, 1.35, pace=1.1, breath=0, quaver=0, stepped=True), _wound_up),
    "rumpus": Speaker(Throat(215, 1.08, pace=0.9, reach=1.45, rasp=0.35, quaver=0.7)),
    "sparky": Speaker(Throat(430, 1.45, pace=1.2, reach=1.1), _electric),
    "humbug": Speaker(Throat(185, 1.32, pace=0.85, reach=0.8, breath=0.25, rasp=0.3, quaver=1.1)),
    "cinder": Speaker(Throat(145, 1.05, reach=0.6, breath=0.55, rasp=0.95)),
    "bramble": Speaker(Throat(275, 1.5, pace=1.25, reach=0.75, rasp=0.6)),
    "timber": Speaker(Throat(108, 0.9, pace=0.78, reach=0.8, rasp=0.15)),
    "wisp": Speaker(Throat(590, 1.5, pace=0.82, reach=0.6, breath=0.9, quaver=0.45)),
    "muffle": Speaker(Throat(255, 1.2, pace=0.95, reach=0.7), _through_a_scarf),
    "wren": Speaker(Throat(400, 1.4, pace=1.25, reach=0.6), _with_a_robin, hums=True),
    "button": Speaker(Throat(690, 1.8, pace=1.1, reach=0.75, breath=0.15)),
}


def cries_of(name: str) -> dict[Mood, tuple[str, ...]]:
    return {**CRIES, "taunt": TAUNTS[CAST[name].personality if name in CAST else "player"]}


def speak(name: str, text: str, rng: Rng) -> Signal:
    throat, trait, hums = SPEAKERS[name]
    sound = cry(throat, re.sub("[aAeiou@]", "m", text) if hums else text, rng)
    return sound if trait is None else trait(sound, rng)
