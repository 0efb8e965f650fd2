"""Who races, where, and under which rules."""

import random
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

from game.ai import SKILLS, SKILLS_OF, STAND_INS, Policy
from game.datafile import no_such
from game.errors import UserError
from game.mode_kinds import MODES, Mode
from game.modes.cast import CAST, Member, draw_field, member_named
from game.modes.profile import Profile
from game.modes.stampede import circuit_speed
from game.sim import VEHICLES, Entrant, Rules, Tuning, default_tuning
from game.sim.pace import spread_skills
from game.text import Phrase
from game.track import GROUPS, Track
from game.track.schema import MAX_LAPS

DIFFICULTIES = ("easy", "normal", "hard", "beat-this")
PERSON, BOT, NO_PLAYER = "player", "bot", "none"
MAX_RIDERS = 60
MAX_PLAYERS = 4


@dataclass(frozen=True)
class RaceSetup:
    track: Track
    mode: str = "race"
    riders: int | None = None  # players included; the mode's usual number, unless rivals are named
    rivals: tuple[str, ...] = ()  # personalities or members of the cast, repeated to fill the grid
    laps: int | None = None
    seed: int = 1
    difficulty: str = "normal"
    vehicle: str = "sled"
    catch_up: bool = True
    tuning: Tuning = field(default_factory=default_tuning)
    player: str = PERSON  # or a stand-in, BOT or NO_PLAYER
    make_policy: Callable[[int], Policy] | None = None  # from the seed; a bot without one is handed its controls
    items: bool = False
    guests: tuple[str, ...] = ()  # the vehicles of the players after the first
    rival_vehicle: str | None = None  # a mixed field, unless set
    rival_paths: str | None = None  # holds the rivals to one group
    without: tuple[str, ...] = ()  # skills that the stand-in doesn't use
    track_file: Path | None = None  # where a track from the command line is, for its records to find it again
    profiles: tuple[Profile, ...] = ()  # by seat
    pecking_order: tuple[str, ...] = ()  # the fastest members of the cast, best first; the rest are so by chance
    online: bool = False  # it takes up to `most_people`, and each one takes a rival's place

    def __post_init__(self) -> None:
        _require("mode", self.mode, MODES)
        _require("difficulty", self.difficulty, DIFFICULTIES)
        for vehicle in (self.vehicle, *self.guests, self.rival_vehicle or self.vehicle):
            _require("vehicle", vehicle, VEHICLES)
        _require("group", self.rival_paths or GROUPS[0], GROUPS)
        _require("stand-in", self.player, (*STAND_INS, NO_PLAYER), also=(PERSON, BOT))
        for skill in self.without:
            _require("skill", skill, SKILLS)
            if skill not in SKILLS_OF.get(self.player, ()):
                users = ", ".join(name for name, skills in SKILLS_OF.items() if skill in skills)
                raise UserError(f"Only a stand-in that uses {skill} can go without it: {users}, but not {self.player}.")
        for rival in self.rivals:
            _require("personality", rival, [*self.tuning.personalities, *CAST])
        for member in self.pecking_order:
            _require("member of the cast", member, CAST)
        self._check_players()
        fewest, riders = max(self.player_count, 1), self.player_count + self.rival_count
        if not fewest <= riders <= MAX_RIDERS:
            raise UserError(f"This race takes {fewest} to {MAX_RIDERS} riders, not {riders}.")
        if self.riders not in (None, *(range(1, riders) if self.online else ()), riders):
            raise UserError(f"A {self.mode} has {riders} rider{'s' * (riders > 1)}, not {self.riders}.")
        if self.items and not self.traits.has_items:
            raise UserError(f"A {self.traits.label.message.lower()} has no items.")
        if self.laps is not None and not 1 <= self.laps <= MAX_LAPS:
            raise UserError(f"A race is 1 to {MAX_LAPS} laps, not {self.laps}.")
        if self.laps not in (None, 1) and not self.track.closed:
            raise UserError(f"{self.track.title} runs from point to point, so it has no laps to change.")
        if self.traits.fixed_field and self.player == NO_PLAYER:
            raise UserError(f"A {self.mode} needs a player or a stand-in.")
        if len(self.rivals) > self.rival_count and not self.online:
            raise UserError(
                f"{len(self.rivals)} rivals are named, but this {self.mode} has room for {self.rival_count}."
            )

    def _check_players(self) -> None:
        if not self.online:
            if self.guests and not (self.traits.has_guests and 0 < self.player_count <= MAX_PLAYERS):
                raise UserError(f"Only a race takes several players, and {MAX_PLAYERS} at most.")
        elif not (most := most_people(self.mode)):
            raise UserError(f"A {self.traits.label.message.lower()} can't be ridden online.")
        elif not 1 <= self.player_count <= most:
            raise UserError(f"An online {self.mode} takes 1 to {most} people, not {self.player_count}.")

    @property
    def traits(self) -> Mode:
        return MODES[self.mode]

    @property
    def lap_count(self) -> int:
        return self.laps or self._usual_laps

    @property
    def _usual_laps(self) -> int:
        laps = self.tuning.stampede.laps if self.traits.championship else self.traits.laps
        return laps if laps is not None and self.track.closed else self.track.laps

    @property
    def player_count(self) -> int:
        return 0 if self.player == NO_PLAYER else 1 + len(self.guests)

    @property
    def rival_count(self) -> int:
        if self.traits.fixed_field:
            return self.traits.riders - max(self.player_count, 1)
        if self.riders is None and self.rivals and not self.traits.championship:
            return min(len(self.rivals), MAX_RIDERS - self.player_count) if self.online else len(self.rivals)
        places = (self.traits.riders if self.riders is None else self.riders) - self.player_count
        return max(places, 0) if self.online else places

    @property
    def why_no_record(self) -> str | None:
        """What makes this race unlike those in its top 5, if anything does."""
        reasons = (
            (Phrase("it was ridden online"), self.online),
            (Phrase("a bot rode"), self.player == BOT),
            (Phrase("the autopilot rode"), self.player != PERSON),
            (Phrase("the tuning was changed"), self.tuning != default_tuning()),
            (Phrase("the number of laps was changed"), self.lap_count != self._usual_laps),
            (Phrase("items were on"), self.items),
            (Phrase("the Stampede is ranked by points"), self.traits.championship),
            (Phrase("there were no rivals"), self.traits.has_rivals and not self.rival_count),
            (Phrase("the field of rivals was changed"), not self._usual_field),
        )
        return next((reason() for reason, applies in reasons if applies), None)

    @property
    def medals_apply(self) -> bool:
        """Medal times are for the track's own laps under the shipped tuning, and catch-up speeds up several players."""
        alone = not (self.guests or self.online)
        return self.lap_count == self.track.laps and self.tuning == default_tuning() and alone

    @property
    def _usual_field(self) -> bool:
        if self.rival_vehicle is not None or self.rival_paths is not None:
            return False
        usual = islice(cycle(self.traits.rivals), max(self.traits.riders - self.player_count, 0))
        personalities = (want.personality if isinstance(want, Member) else want for want in self._wanted)
        return self.traits.fixed_field or sorted(personalities) == sorted(usual)

    @property
    def _wanted(self) -> list[str | Member]:
        """A user's own personality outranks a member of the same name."""
        names = islice(cycle(self.rivals or self.traits.rivals), self.rival_count)
        return [name if name in self.tuning.personalities else CAST[name] for name in names]

    @property
    def track_speed(self) -> float:
        speeds, rules = self.track.speeds, self.tuning.catch_up
        if self.traits.championship:
            return speeds.hard * circuit_speed(self.track.name, self.tuning.stampede)
        speed = speeds.hard + rules.beat_this if self.difficulty == "beat-this" else getattr(speeds, self.difficulty)
        return speed * rules.duel if self.traits.one_on_one else speed

    def profile(self, seat: int) -> Profile:
        return self.profiles[seat] if seat < len(self.profiles) else Profile()

    def rules(self) -> Rules:
        stampede = self.traits.championship
        mistakes = getattr(self.tuning.rivals.mistakes, "stampede" if stampede else self.difficulty.replace("-", "_"))
        catch_up = self.catch_up and not stampede
        return Rules(self.lap_count, self.track_speed, catch_up, self.items, stampede, self.seed, mistakes, self.online)

    def entrants(self) -> list[Entrant]:
        chance = random.Random(f"grid {self.seed}")
        skills = spread_skills(self.rival_count, self.tuning.catch_up)
        rivals = draw_field(self._wanted, chance, self.rival_vehicle)
        if self.traits.championship:  # the cast is at the front, for the player to work up to
            rivals.sort(key=lambda rival: chance.random() if member_named(rival.name) else 1)
            skills.reverse()  # and so are the fastest, so that each pack stays together
        else:
            chance.shuffle(skills)
            _favour(self.pecking_order, [rival.name.lower() for rival in rivals], skills)
        field = []
        for seat, vehicle in enumerate((self.vehicle, *self.guests)[: self.player_count]):
            profile = self.profile(seat)
            name = profile.name or (f"Player {seat + 1}" if self.guests or self.online else "You")
            field.append(Entrant(name, self.player, "player", True, vehicle, outfit=profile.outfit))
        for (name, personality, vehicle), skill in zip(rivals, skills, strict=True):
            field.append(Entrant(name, personality, self.tuning.personalities[personality].look, False, vehicle, skill))
        return field


def most_people(mode: str) -> int:
    """In an online race of this mode. Every track has room for them."""
    traits = MODES[mode]
    return 0 if not traits.has_rivals else traits.riders if traits.fixed_field else MAX_RIDERS


def _favour(pecking_order: Iterable[str], rivals: list[str], skills: list[float]) -> None:
    """Each of those named who is in the race swaps skills with whoever was dealt the next best."""
    favoured = (rivals.index(member) for member in dict.fromkeys(pecking_order) if member in rivals)
    for own, skill in zip(favoured, sorted(skills, reverse=True), strict=False):
        other = skills.index(skill)
        skills[own], skills[other] = skill, skills[own]


def names_in(listed: str) -> tuple[str, ...]:
    """From a list as people type it, such as "Mad, shy"."""
    return tuple(name.strip() for name in re.split("[,;]", listed.lower()) if name.strip())


def _require(what: str, value: str, choices: Iterable[str], also: Iterable[str] = ()) -> None:
    if value not in choices and value not in also:
        raise no_such(what, value, choices)
