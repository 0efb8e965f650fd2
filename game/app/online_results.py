"""The results of an online race: the ways on from them, and the fetching of the replay."""

from functools import partial

from game.app.services import Services
from game.log import log
from game.net.messages import Ready, Results
from game.replay.folders import keep_received
from game.screens.online.race_link import RoomLine
from game.screens.online.results import OnlinePodium, OnlineResults, ReplayOffer
from game.screens.online.results_tables import cup_table, field_of, race_table
from game.screens.results import told_where
from game.screens.shell import Reply
from game.text import tr


def show_results(services: Services, line: RoomLine, results: Results, back_to_lobby: Reply) -> None:
    client, setup, saved, cup = line.client, line.race.setup, services.preferences.saved, results.cup
    shell, field = services.shell.with_back(back_to_lobby), field_of(setup, saved.colour_blind)
    placed = [(o.place, field[o.rider].name, o.time, o.points) for o in results.outcomes]
    log.info("results: race %d, %r", results.race, placed)
    tables = [race_table(results, setup, field, line.race.riders)]
    onward = tr("Lobby"), back_to_lobby

    def countdown() -> float | None:
        return client.starts_in(line.now()) if client.stage == "in" else None

    def get_ready() -> None:
        client.send(Ready(True))
        back_to_lobby()

    def to_the_podium() -> None:
        services.screens.reset(OnlinePodium(shell, tables[-1], countdown, calm=saved.calm))

    if cup is not None and cup.standings:
        tables.append(cup_table(cup, line.start, field, client.me))
        onward = (tr("Ready!"), get_ready) if cup.raced < cup.races else (tr("To the podium"), to_the_podium)
    fetch = _ReplayFetch(services, line)
    services.screens.reset(OnlineResults(shell, tables, onward, ReplayOffer(fetch.label, fetch.begin), countdown))
    services.scene.show_backdrop(setup.track)


class _ReplayFetch:
    """Once begun it carries on under any screen."""

    def __init__(self, services: Services, line: RoomLine) -> None:
        self._services, self._client, self._riders = services, line.client, line.race.riders
        self._fetching = self._saved = False

    def label(self) -> str:
        if self._fetching:
            return tr("Saving… {percent}%", percent=int(self._client.replay_share * 10) * 10)
        return tr("Saved!") if self._saved else tr("Save replay")

    def begin(self) -> None:
        if not (self._fetching or self._saved):
            self._fetching = True
            self._client.want_replay()
            self._services.online.watchers.append(self._follow)

    def _follow(self) -> None:
        shell, data = self._services.shell, self._client.replay
        if data is None and self._client.stage != "closed":
            return
        self._services.online.watchers.remove(self._follow)
        self._fetching = False
        if data:
            self._saved = told_where(shell, partial(keep_received, data, next(iter(self._riders), None)))
        elif data is None:
            shell.tell(tr("The replay was not saved: the connection closed before it came."))
        else:
            shell.tell(tr("The replay was not saved: the server has none of this race."))
