"""Who rides a cup, what each place is worth, and who is winning."""

import random
import uuid
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.career.career import Careers
from game.mode_kinds import MODES
from game.modes import DIFFICULTIES
from game.modes.cast import CAST, Member, draw_field
from game.modes.setup import MAX_PLAYERS
from game.sim import VEHICLES
from game.storage.cup_runs import Finish, Run, Seat
from game.track.cups import Cup

POINTS = (10, 7, 5, 3, 2, 1)
RETIRED = "retired"  # the incident that costs a race's points
_RIVALS = {"snowflake": "button", "holly": "sprocket", "icicle": "cinder", "star": "humbug"}


class Standing(NamedTuple):
    rider: int
    place: int
    points: int


def rival_in(cup: str) -> Member:
    """Any other cup always has the same one of the rest of the cast."""
    rest = [key for key in CAST if key not in _RIVALS.values()]
    return CAST[_RIVALS.get(cup) or random.Random(f"rival {cup}").choice(rest)]


def rivals_for(cup: Cup, players: int, seed: int) -> tuple[str, ...]:
    """The usual mix, so that times count. Four players leave no room in it for an Angry one to beat."""
    rival = rival_in(cup.name)
    wanted: list[str | Member] = [*MODES["race"].rivals[: max(len(POINTS) - players, 0)]]
    if rival.personality in wanted:
        wanted.remove(rival.personality)
        wanted.append(rival)  # last, and so beside the player on the grid
    return tuple(role.name.lower() for role in draw_field(wanted, random.Random(f"cup {seed}")))


def new_run(cup: Cup, difficulty: str, seed: int, seats: Sequence[Seat], items: bool = False) -> Run:
    rivals = rivals_for(cup, len(seats), seed)
    return Run(uuid.uuid4().hex, cup.name, cup.title, cup.tracks, difficulty, seed, tuple(seats), rivals, items)


def is_sound(run: Run) -> bool:
    """Whether this release can ride it. Its file may have been edited, or saved by a later one."""
    places = list(range(1, len(POINTS) + 1))
    return (
        run.difficulty in DIFFICULTIES
        and 1 <= len(run.seats) <= MAX_PLAYERS
        and all(seat.vehicle in VEHICLES for seat in run.seats)
        and len(run.rivals) == len(CAST.keys() & run.rivals) == len(POINTS) - len(run.seats)
        and bool(run.tracks)
        and tuple(result.track for result in run.results) == run.tracks[: len(run.results)]
        and all(sorted(finish.place for finish in result.finishes) in ([], places) for result in run.results)
    )


def points_for(finish: Finish) -> int:
    return 0 if RETIRED in finish.incidents else POINTS[finish.place - 1]


def standings(run: Run) -> list[Standing]:
    """The leader first. A tie goes to the one with more wins, then more seconds and so on, and then by the last race.

    Before any race the riders stand as on the grid, but for the one to beat, who is on top.
    """
    ridden = [result.finishes for result in run.results if result.finishes]
    points = [sum(points_for(race[rider]) for race in ridden) for rider in range(len(POINTS))]

    def merit(rider: int) -> tuple[object, ...]:
        places = [race[rider].place for race in ridden]
        return -points[rider], sorted(places), places[-1:], rider != run.rival, rider < len(run.seats)

    in_order = sorted(range(len(POINTS)), key=merit)
    return [Standing(rider, place, points[rider]) for place, rider in enumerate(in_order, 1)]


def top_player(run: Run) -> Standing:
    return next(standing for standing in standings(run) if standing.rider < len(run.seats))


def was_ridden(run: Run) -> bool:
    return any(result.finishes for result in run.results)


def award_trophies(run: Run, careers: Careers, players: Iterable[str]) -> bool:
    """To those of its players who are named, once it is over. Returns whether all are saved. It may be repeated."""
    places = {run.seats[each.rider].player: each.place for each in standings(run) if each.rider < len(run.seats)}
    winners = run.players.intersection(players) if run.over and was_ridden(run) else set()
    for player in winners:
        careers.of(player).add_trophy(run.cup, run.difficulty, places[player])
    return all(careers.of(player).store.save() for player in winners)
