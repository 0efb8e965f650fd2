"""The sound list: every event, how loud it is, and its variants."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from art.sounds import attacks, elements, hazards, impacts, jingles, props, rewards, toys
from art.sounds.dsp import Rng, Signal, saturate


class Effect(NamedTuple):
    loudness: float
    variants: list[Callable[[Rng], Signal]]


def _sized(loudness: float, make: Callable[[Rng, float], Signal], count: int = 3) -> Effect:
    return Effect(loudness, [partial(_at_size, make, size) for size in (1.0, 0.87, 1.15, 0.94)[:count]])


def _tuned(loudness: float, make: Callable[[Rng, str], Signal], *phrases: str) -> Effect:
    return Effect(loudness, [partial(_with_phrase, make, phrase) for phrase in phrases])


def _at_size(make: Callable[[Rng, float], Signal], size: float, rng: Rng) -> Signal:
    return saturate(make(rng, size), 2)  # gives a thud overtones that small speakers can play


def _with_phrase(make: Callable[[Rng, str], Signal], phrase: str, rng: Rng) -> Signal:
    return make(rng, phrase)


EFFECTS = {
    "rail": _sized(-14, impacts.rail, 4),
    "touchdown-soft": _sized(-22, impacts.touchdown_soft, 4),
    "touchdown-medium": _sized(-16, impacts.touchdown_medium, 4),
    "touchdown-hard": _sized(-13, impacts.touchdown_hard),
    "landing-rough": _sized(-17, impacts.landing_rough),
    "ground": _sized(-13, impacts.ground, 4),
    "hit-snowman": _sized(-14, impacts.hit_snowman),
    "hit-presents": _sized(-15, impacts.hit_presents),
    "hit-cone": _sized(-16, impacts.hit_cone),
    "hit-log": _sized(-13, impacts.hit_log),
    "hit-boulder": _sized(-13, impacts.hit_boulder),
    "hit-ice-block": _sized(-13, impacts.hit_ice_block),
    "hit-hay-bale": _sized(-13, props.hay_bale),
    "hit-toy-block": _sized(-13, props.toy_block),
    "hit-barrel": _sized(-13, props.barrel),
    "hit-crate": _sized(-13, props.crate),
    "hit-gumdrop": _sized(-13, props.gumdrop),
    "hit-chimney-pot": _sized(-13, props.chimney_pot),
    "hit-crystal": _sized(-13, props.crystal),
    "hit-ornament": _sized(-13, props.ornament),
    "hit-churns": _sized(-15, props.churns),
    "hit-skittles": _sized(-15, props.skittles),
    "hit-soldiers": _sized(-15, props.soldiers),
    "hit-cupcakes": _sized(-15, props.cupcakes),
    "bump": _sized(-15, impacts.bump, 4),
    "ram": _sized(-11, impacts.ram),
    "wipeout": _sized(-13, impacts.wipeout),
    "skid": _sized(-19, impacts.skid, 4),
    "turbo": _sized(-21, impacts.turbo),
    "overheat": _sized(-12, impacts.overheat),
    "cooled": _sized(-19, impacts.cooled),
    "wind-up": _sized(-12, attacks.wind_up),
    "charge": _sized(-12, attacks.charge),
    "stalk": _tuned(-12, attacks.stalk, "G3:2 Gb3:3", "Eb3:2 G3 Gb3:2", "G3 r Db3:3"),
    "swipe": _sized(-12, attacks.swipe),
    "crossing-bell": _sized(-17, hazards.crossing_bell),
    "train-whistle": _sized(-13, hazards.train_whistle),
    "snowball-rumble": _sized(-14, hazards.snowball_rumble),
    "bell-toll": _sized(-15, hazards.bell_toll),
    "belt-warning": _tuned(-18, hazards.belt_warning, "D4 r D4", "D4 r Eb4", "Eb4 r D4"),
    "hit-train": _sized(-12, hazards.hit_train),
    "hit-snowball": _sized(-12, hazards.hit_snowball),
    "hit-bell": _sized(-12, hazards.hit_bell),
    "hit-crack": _sized(-12, elements.splash),
    "hit-avalanche": _sized(-12, elements.buried),
    "drum": _sized(-11, elements.drum, 4),
    "ice-creak": _sized(-17, elements.ice_creak),
    "ice-break": _sized(-13, elements.ice_break),
    "swing": _sized(-17, elements.swing),
    "fall": _sized(-15, hazards.fall),
    "stardust": _tuned(-16, hazards.stardust, "G4 B4 D5 F#5 A5 D6:4", "D5 G5 A5 B5 D6 G6:4", "A4 D5 E5 A5 B5 E6:4"),
    "fork-ahead": _tuned(-19, hazards.notice, "D5 G5:3", "G5 B5:3", "C5 G5:3"),
    "gap-ahead": _tuned(-17, hazards.notice, "A5 Eb5 A5 Eb5:2", "Bb5 E5 Bb5 E5:2", "G5 Db5 G5 Db5:2"),
    "landing-perfect": _tuned(-12, rewards.perfect, "B4 D5 G5:5", "G4 D5 G5:5", "D5 F#5 G5:5", "G4 B4 D5 G5:5"),
    "burst": _sized(-12, rewards.burst, 4),
    "slide-charge": _tuned(-16, rewards.slide_charge, "G6:2", "D6 G6:2", "E6 G6:2"),
    "slide-release": _tuned(-14, rewards.slide_release, "G4 B4 D5 G5:4", "D4 G4 D5 G5:4", "A4 C5 D5 G5:4"),
    "dodge": _tuned(-13, rewards.dodge, "G5 E5 C6:3", "D5 B5 G5:3", "A5 r D6:3"),
    "ready": _tuned(-13, jingles.start_light, "G4:4", "G4:3", "D4:0.5 G4:3.5"),
    "set": _tuned(-13, jingles.start_light, "B4:4", "B4:3", "G4:0.5 B4:3.5"),
    "go": _tuned(-12, jingles.go, "G5:9", "D5:0.7 G5:8", "D5:0.5 F5:0.5 G5:8"),
    "cane": _tuned(-13, jingles.cane, "G5 B5 D6 G6 B6 D7:3", "A5 C6 D6 G6 A6 D7:3", "D6 G5 D6 G6 A6 G7:3"),
    "wreath": _tuned(-14, jingles.wreath, "D7 A6 G6 D6 G6:4", "G6 D7 C7 G6 D6:4", "A6 G6 D6 A5 D6:4"),
    "takeoff-boost": _tuned(-15, jingles.takeoff_boost, "D6 G6:2", "G6 C7:2", "A6 D7:2"),
    "trick": _tuned(-15, jingles.trick, "D5 r G5:5", "G4 C5 D5 G5:5", "G5 D5 A5:5"),
    "landing-clean": _tuned(-19, jingles.twinkle, "G6 D7", "D6 A6", "C6 G6", "A6 D7"),
    "rescue": _tuned(-17, jingles.rescue, "G4 A4 C5 D5 G5 A5:4", "D4 G4 A4 D5 G5 D5:4", "C5 G4 D5 A4 G5 C6:4"),
    "lap": _tuned(-15, jingles.lap, "D5 G5 D6:3", "G5 D5 G5:3", "C5 D5 G5:3"),
    "last-lap": _tuned(
        -13, jingles.quick_fanfare, "E5 E5 E5 r E5 G#5 A5:6", "A4 C#5 E5 A5 r E5 A5:6", "E5 r E5 F#5 r G#5 A5:6"
    ),
    "finish": _tuned(
        -13,
        jingles.fanfare,
        "C5:2 A4 C5 D5:2 E5:2 F5:9",
        "A5:2 G5 F5 G5:2 C5:2 F5:9",
        "F4 A4 C5:2 Bb4 D5 E5:2 F5:9",
    ),
    "win": _tuned(
        -12,
        jingles.fanfare,
        "C5 F5 A5 C6:3 A5:2 G5 A5 Bb5 G5 E5:2 F5:12",
        "F4 A4 C5 F5:3 Ab4 C5 Eb5 Ab5:3 G5 E5 F5:12",
        "C5:2 C5 C5 F5:2 C5:2 D5 F5 Bb5:2 A5 G5 F5:12",
    ),
    "record": _tuned(
        -14, jingles.quick_fanfare, "F5 A5 C6 A5 Bb5 G5 F5:9", "C5 D5 E5 F5 A5 G5 F5:9", "A5 F5 C5 F5 G5 E5 F5:9"
    ),
    "heat-warning": _tuned(-18, jingles.heat_warning, "B5 r:0.4 B5", "B5 r:0.4 C6", "C6 r:0.4 B5"),
    "wrong-way": _tuned(-17, jingles.wrong_way, "Bb3 r:0.5 G3:3", "B3 r:0.5 F3:3", "A3 A3 F#3:3"),
    "gift": _tuned(-15, toys.gift, "G4 D5 B4 G5 D5 B5:3", "A4 D5 C5 G5 D5 A5:3", "D5 G4 B4 D5 A5 G5:3"),
    "star": _tuned(
        -13, toys.star, "G4 B4 D5 G5 A4 C#5 E5 A5 D6:6", "D5 G4 D5 G5 E5 A4 E5 A5 B5:6", "C5 E5 G5 C6 D5 F#5 A5 D6 G5:6"
    ),
    "bauble-throw": _sized(-15, toys.bauble_throw),
    "bauble-break": _sized(-15, toys.bauble_break),
    "bauble-warning": _tuned(-17, toys.bauble_warning, "E6 A6", "F6 A6", "E6 Bb6"),
    "ice-drop": _sized(-17, toys.ice_drop),
    "ice-slip": _sized(-15, toys.ice_slip),
    "knock-away": _sized(-12, toys.knock_away, 4),
    "coin": _tuned(-19, toys.coin, "D6 G6:2", "B5 G6:2", "G5 G6:2"),
    "knocked-out": _tuned(-15, toys.knocked_out, "C5:2 B4:2 Bb4:2 A4:6", "D5:2 C5 Bb4 A4:2 G4:6", "F5 C5:2 B4:2 Bb4:6"),
    "menu-move": _tuned(-22, jingles.tap, "F5", "G5", "A5", "C6"),
    "menu-select": _tuned(-17, jingles.twinkle, "C6 F6", "F6 A6", "A5 C6 F6"),
    "menu-back": _tuned(-20, jingles.tap, "C5 F4", "A4 F4", "D5 A4"),
    "type": _tuned(-24, jingles.key_press, "C6", "D6", "F6", "A5"),
}
