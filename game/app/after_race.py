"""What follows the results of a single race: challenges, initials, prizes, and the top 5 with the way on."""

from collections.abc import Sequence
from functools import partial

from game.app.career import Guide
from game.app.keeping import Keeper
from game.app.prizes import announce_prizes
from game.app.services import Services
from game.log import log
from game.screens.career.challenge_news import ChallengeNews
from game.screens.name_entry import InitialsEntry
from game.screens.shell import Reply
from game.screens.top_five import TopFiveAfterRace
from game.storage.records import Record, ride_raced, table_of
from game.text import tr
from game.track.names import is_shipped
from game.ui.wording import clock, player_name


class AfterRace:
    def __init__(self, services: Services, main_menu: Reply, guide: Guide) -> None:
        self._services, self._main_menu, self._guide = services, main_menu, guide

    def show(self, kept: Keeper, again: Reply) -> None:
        services, go_on = self._services, partial(self._ask_for_initials, kept, again, kept.stored)
        if not kept.setup.guests and (new := kept.new_challenges.get(0)):
            services.screens.reset(
                ChallengeNews(services.shell.with_back(go_on), kept.setup.track, kept.challenges_done(0), new)
            )
        else:
            go_on()

    def _ask_for_initials(
        self, kept: Keeper, again: Reply, stored: dict[int, Record], named: Sequence[Record] = ()
    ) -> None:
        """Each player who made the table is asked in turn, and then the table is shown."""
        services, setup = self._services, kept.setup
        shell, screens, records = services.shell, services.screens, services.records
        top = records.top(ride_raced(setup), table_of(setup))
        waiting = {seat: record for seat, record in stored.items() if record in top}
        if not waiting:
            announce_prizes(services, setup.profiles, partial(self._show_table, kept, again, top, named))
            return
        seat = next(iter(waiting))
        record, renamed = waiting.pop(seat), list(named)

        def rename(initials: str) -> None:
            renamed.append(records.rename(ride_raced(setup), table_of(setup), record, initials))
            services.preferences.remember_initials(setup.profile(seat), initials)
            log.info("record: %s %s", initials, clock(record.seconds))

        then = partial(self._ask_for_initials, kept, again, waiting, renamed)
        rank, who = top.index(record) + 1, (setup.profile(seat).name or player_name(seat + 1)) if setup.guests else None
        screens.reset(
            InitialsEntry(shell, rename, then, record, None if services.cast.is_riding(setup.track) else rank, who)
        )

    def _show_table(self, kept: Keeper, again: Reply, top: list[Record], named: Sequence[Record]) -> None:
        setup, players = kept.setup, kept.session.race.players
        seconds = min(filter(None, (player.finish_time for player in players)), default=None)
        lead = self._guide.lead_after(setup)
        onward = (tr("Next: {what}", what=lead.title), lead.go) if lead else None
        won = setup.traits.has_rivals and any(player.progress.place == 1 for player in players)
        shell = self._services.shell.with_back(self._main_menu)
        self._services.screens.reset(
            TopFiveAfterRace(
                shell,
                setup,
                top,
                seconds,
                named,
                again,
                onward=onward,
                onward_first=won and is_shipped(setup.track.name),
                cast_to_come=self._services.cast.is_riding(setup.track),
            )
        )
