"""What follows the results of a single race: initials, and then the top 5."""

from collections.abc import Sequence
from functools import partial

from game.app.keeping import Keeper
from game.app.services import Services
from game.log import log
from game.screens.name_entry import InitialsEntry
from game.screens.shell import Reply
from game.screens.top_five import TopFiveAfterRace
from game.storage.records import Record, ride_raced, table_of
from game.ui.wording import clock


class AfterRace:
    def __init__(self, services: Services, main_menu: Reply) -> None:
        self._services, self._main_menu = services, main_menu

    def show(self, kept: Keeper, again: Reply) -> None:
        self._ask_for_initials(kept, again, kept.stored)

    def _ask_for_initials(
        self, kept: Keeper, again: Reply, stored: dict[int, Record], named: Sequence[Record] = ()
    ) -> None:
        """Each player who made the table is asked in turn, and then the table is shown."""
        services, setup = self._services, kept.setup
        shell, screens, records = services.shell, services.screens, services.records
        top = records.top(ride_raced(setup), table_of(setup))
        waiting = {seat: record for seat, record in stored.items() if record in top}
        if not waiting:
            seconds = min(filter(None, (player.finish_time for player in kept.session.race.players)), default=None)
            screens.reset(TopFiveAfterRace(shell.with_back(self._main_menu), setup, top, seconds, named, again))
            return
        seat = next(iter(waiting))
        record, renamed = waiting.pop(seat), list(named)

        def rename(initials: str) -> None:
            renamed.append(records.rename(ride_raced(setup), table_of(setup), record, initials))
            services.preferences.remember_initials(setup.profile(seat), initials)
            log.info("record: %s %s", initials, clock(record.seconds))

        then = partial(self._ask_for_initials, kept, again, waiting, renamed)
        rank, number = top.index(record) + 1, seat + 1 if setup.guests else None
        screens.reset(InitialsEntry(shell, rename, then, record, rank, number))
