"""A race's results and a cup's standings as tables. Every figure is the server's, so every screen shows the same."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes import RaceSetup
from game.modes.cast import member_named
from game.net.messages import CupSoFar, Outcome, Results, Start
from game.screens.cups.field import Contender
from game.text import tr, tr_as
from game.ui.palette import ICE, opaque
from game.ui.wording import clock
from game.view.actors import shirt_colours


class Line(NamedTuple):
    place: int
    who: Contender
    own: bool  # one of this screen's people
    figures: Sequence[str]
    glad: bool = True


class Column(NamedTuple):
    heading: str
    width: float
    main: bool = False


class Table(NamedTuple):
    title: str
    caption: str
    columns: Sequence[Column]
    lines: Sequence[Line]  # the winner first
    margin: float | None = None  # seconds, between the two of a duel


def field_of(setup: RaceSetup, colour_blind: bool) -> list[Contender]:
    entrants = setup.entrants()
    shirts = map(opaque, shirt_colours(entrants, 0, colour_blind))
    return [Contender(e.name, e.look, e.is_player, e.outfit, shirt) for e, shirt in zip(entrants, shirts, strict=True)]


def race_table(results: Results, setup: RaceSetup, field: Sequence[Contender], own: Sequence[int]) -> Table:
    stampede = setup.traits.championship
    offered = (
        (Column(tr("Best lap"), 104), setup.lap_count > 1),
        (Column(tr_as("of a race", "Time"), 124, main=True), True),
        (Column(tr("Hits"), 52), stampede),
        (Column(tr("Points"), 100 if stampede else 70), stampede or results.cup is not None),
    )

    def figures(outcome: Outcome) -> list[str]:
        scores = field[outcome.rider].is_player or not stampede
        unfinished = tr("No finish") if field[outcome.rider].is_player else tr("Still out")
        every = (
            "" if outcome.best_lap is None else clock(outcome.best_lap),
            unfinished if outcome.time is None else clock(outcome.time),
            str(outcome.hits) * scores,
            f"{outcome.points:,}" * scores if stampede else f"+{outcome.points}",
        )
        return [figure for figure, (_, shown) in zip(every, offered, strict=True) if shown]

    duel, winner = setup.traits.one_on_one, results.outcomes[0]
    lines = [
        Line(o.place, field[o.rider], o.rider in own, figures(o), o.time is not None and (o is winner or not duel))
        for o in results.outcomes
    ]
    title = tr("You win!") if [winner.rider] == list(own) else tr("{name} wins!", name=field[winner.rider].name)
    columns = [column for column, shown in offered if shown]
    times = [outcome.time for outcome in results.outcomes if outcome.time is not None]
    margin = max(times) - min(times) if len(times) == len(lines) == 2 else None
    return Table(tr("Results") if winner.time is None else title, setup.track.title, columns, lines, margin)


def cup_table(cup: CupSoFar, start: Start, field: Sequence[Contender], me: int | None) -> Table:
    lines = []
    for standing in cup.standings:
        person = standing.member is not None
        riding = (
            who
            for rider, who in enumerate(field)
            if who.name == standing.name and (start.members[rider] if who.is_player else None) == standing.member
        )
        member = None if person else member_named(standing.name)
        absent = Contender(standing.name, member.personality if member else "player", person, shirt=ICE)
        lines.append(
            Line(standing.place, next(riding, absent), person and standing.member == me, [str(standing.points)])
        )
    caption = tr("After race {number} of {races}", number=cup.raced, races=cup.races)
    return Table(cup.title, caption, [Column(tr("Points"), 90, main=True)], lines)
