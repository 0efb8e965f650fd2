"""Everything that has to be earned. Whatever is not here is open from the start."""

from itertools import pairwise
from typing import Literal, NamedTuple

from game.career import goals
from game.career.goals import BRONZE, GOLD, SILVER, Goal
from game.text import Phrase
from game.track.cups import CUPS, REVERSE_SUFFIX, SHIPPED_TRACKS, cup_of
from game.track.names import circuit_of

Kind = Literal["cup", "track", "vehicle", "hat", "paint", "trail"]

# The first release had these, and so they can be raced before their cups are open.
ALWAYS_OPEN = (
    *("first-frost", "tinsel-valley", "lantern-lane", "mirror-lake"),
    *("drummer-boy", "ribbon-bow", "summit-run", "north-pole-ring"),
)


class Prize(NamedTuple):
    kind: Kind
    name: str
    goal: Goal

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"


_SNOWFLAKE, _HOLLY, _ICICLE, _STAR = CUPS
PRIZES = (
    *(Prize("cup", cup.name, goals.trophy_in(before)) for before, cup in pairwise(CUPS)),
    Prize("vehicle", "hover", goals.trophy_in(_HOLLY)),
    Prize("vehicle", "sleigh", goals.challenges(15)),
    Prize("hat", "bobble", goals.wins(1)),
    Prize("hat", "pudding", goals.challenges(5)),
    Prize("hat", "busby", goals.gold_in(_HOLLY)),
    Prize("hat", "tree", goals.gold_in(_STAR)),
    Prize("hat", "viking", goals.feat(goals.STAMPEDE_FEAT, Phrase("Qualify from a circuit of the Stampede."))),
    Prize("hat", "propeller", goals.reverses_won(6)),
    Prize("hat", "top-hat", goals.every_cup("hard", Phrase("Win every cup on Hard."))),
    Prize("hat", "crown", goals.every_cup("beat-this", Phrase("Win every cup on Beat This."))),
    Prize("paint", "candy-cane", goals.gold_in(_SNOWFLAKE)),
    Prize("paint", "snowflakes", goals.gold_in(_ICICLE)),
    Prize("paint", "starry", goals.feat(goals.DAILY_FEAT, Phrase("Finish a track of the day."))),
    Prize("paint", "gingerbread", goals.every_cup("normal", Phrase("Win every cup on Normal."))),
    Prize("paint", "flames", goals.medals(4, GOLD)),
    Prize("paint", "gold", goals.challenges(48)),
    Prize("trail", "sparkles", goals.medals(6, BRONZE)),
    Prize("trail", "confetti", goals.wins(20)),
    Prize("trail", "notes", goals.challenges(30)),
    Prize("trail", "embers", goals.medals(8, SILVER)),
    Prize("trail", "aurora", goals.medals(16, GOLD)),
    *(
        Prize("track", track + REVERSE_SUFFIX, goals.win_on(track))
        for track in SHIPPED_TRACKS
        if circuit_of(track + REVERSE_SUFFIX)
    ),
)
_BY_NAME = {(prize.kind, prize.name): prize for prize in PRIZES}


def prize_for(kind: Kind, name: str) -> Prize | None:
    """The prize that opens this. A track of a later cup opens with that cup."""
    if kind == "track" and name not in ALWAYS_OPEN and (cup := cup_of(name)):
        return _BY_NAME.get(("cup", cup.name))
    return _BY_NAME.get((kind, name))
