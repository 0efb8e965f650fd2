"""The modes of play. They are outside `game.modes`, so that the command line can list them and not load the physics."""

from dataclasses import dataclass
from typing import Literal, get_args

from game.text import Phrase

ModeKind = Literal["race", "trial", "duel", "stampede"]
MODE_KINDS: tuple[ModeKind, ...] = get_args(ModeKind)
HudLayout = Literal["race", "trial", "duel", "stampede", "lesson"]


@dataclass(frozen=True, kw_only=True)
class Mode:
    label: Phrase
    headline: Phrase
    blurb: Phrase
    menu_order: int
    riders: int  # the usual number, players included
    fixed_field: bool = False  # always that many, and one of them a player
    rivals: tuple[str, ...] = ("mad", "shy", "angry", "shy", "angry")  # the usual personalities, repeated
    laps: int | None = None  # in place of a circuit's own
    has_items: bool = True
    has_guests: bool = False  # split screen
    has_ghost: bool = False  # it is ridden against one, and the best ride becomes one
    one_on_one: bool = False  # the player picks the rival, who rides faster
    championship: bool = False  # scored in points, under the Stampede's rules; every other mode has a top 5 of times
    hud: HudLayout = "race"

    @property
    def has_rivals(self) -> bool:
        return self.riders > 1


def _declare(kind: ModeKind) -> Mode:
    match kind:
        case "race":
            return Mode(
                label=Phrase("Race"),
                headline=Phrase("You and five rivals"),
                blurb=Phrase("Mind the heat, land the jumps and dodge the rams. Switch items on for mayhem."),
                menu_order=1,
                riders=6,
                has_guests=True,
            )
        case "trial":
            return Mode(
                label=Phrase("Time trial"),
                headline=Phrase("You and the clock"),
                blurb=Phrase("Chase your own best ghost, or a friend's, for the bronze, silver and gold times."),
                menu_order=3,
                riders=1,
                fixed_field=True,
                has_items=False,
                has_ghost=True,
                hud="trial",
            )
        case "duel":
            return Mode(
                label=Phrase("Duel"),
                headline=Phrase("One on one"),
                blurb=Phrase("Pick one rival. They ride faster than in any race, and there is nobody to hide behind."),
                menu_order=4,
                riders=2,
                fixed_field=True,
                one_on_one=True,
                hud="duel",
            )
        case "stampede":
            return Mode(
                label=Phrase("Stampede"),
                headline=Phrase("Sixty riders, six go on"),
                blurb=Phrase(
                    "Start last and barge through the pack, circuit after circuit, all the way to the North Pole."
                ),
                menu_order=2,
                riders=60,
                rivals=("shy", "shy", "shy", "angry", "shy", "shy", "shy", "shy", "mad", "shy"),
                championship=True,
                hud="stampede",
            )


MODES: dict[str, Mode] = {kind: _declare(kind) for kind in MODE_KINDS}
