"""Three letters for the top 5. The time is there already, so this only renames it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.log import log
from game.modes import RaceSetup
from game.screens.name_entry import NameEntry
from game.screens.top_five import TopFiveAfterRace
from game.storage.records import INITIALS_LENGTH, Record, ride_raced, table_of
from game.text import ordinal
from game.ui.wording import clock

if TYPE_CHECKING:
    from game.app.application import App


def ask_for_initials(
    app: App, setup: RaceSetup, seconds: float | None, records: dict[int, Record], named: tuple[Record, ...] = ()
) -> None:
    """Each player who made the table is asked in turn, and then the table is shown. `seconds` is the best time."""
    top = app.records.top(ride_raced(setup), table_of(setup))
    waiting = {player: record for player, record in records.items() if record in top}
    if not waiting:
        app.screens.reset(TopFiveAfterRace(app, setup, seconds, named))
        return
    player = next(iter(waiting))
    record = waiting.pop(player)
    rank = top.index(record) + 1
    renamed: list[Record] = []

    def rename(initials: str) -> None:
        renamed.append(app.records.rename(ride_raced(setup), table_of(setup), record, initials))
        app.settings.change(initials=initials)
        app.settings.save()
        log.info("record: %s %s", initials, clock(record.seconds))

    whose = f"Player {player + 1}: the" if setup.guests else "The"
    app.screens.reset(
        InitialsScreen(
            app,
            title="New record!" if rank == 1 else "Top 5!",
            headline=clock(record.seconds),
            prompt=f"{whose} {'' if rank == 1 else ordinal(rank) + ' '}fastest time here. Enter your initials.",
            length=INITIALS_LENGTH,
            suggestion=record.initials,
            save=rename,
            then=lambda: ask_for_initials(app, setup, seconds, waiting, (*named, *renamed)),
        )
    )


class InitialsScreen(NameEntry):
    name = "initials"
