"""Online play outside the race: hosting or joining, the wait to be let in, and the ways in which a game ends."""

import time
from functools import partial
from typing import cast

from game.app.online_lobby import OnlineLobby
from game.app.online_party import OnlineParty
from game.app.online_race import ride_online
from game.app.services import Services
from game.log import log
from game.net.client import Client
from game.net.hosting import Host
from game.net.invitation import Invitation
from game.net.messages import Difficulty, Terms
from game.screens.online.hub import HubDeeds, OnlineHub
from game.screens.online.invitations import InvitationEntry
from game.screens.online.results import STRAY_SECONDS
from game.screens.online.tidings import Connecting, FailureScreen
from game.screens.question import AreYouSure
from game.screens.shell import Answer, Reply
from game.storage.last_game import LastGame, Visit
from game.text import tr

FOR_GOOD = "ended", "host-left", "removed", "version"  # no use trying again
MISTYPED = "invitation", "other-server"
RESULTS = "online results", "online podium"  # are left in peace when the game ends under them


class Online:
    def __init__(self, services: Services, main_menu: Reply, name: str | None = None) -> None:
        self._services, self._main_menu, self._connection = services, main_menu, services.online
        self._shell, self._screens = services.shell, services.screens
        self._party, self._last_game = OnlineParty(services, name), LastGame(services.shell.tell)
        self._invitation: Invitation | None = None  # none when this window is the host
        self._lobby: OnlineLobby | None = None  # once it has been let in
        self._race: object = None
        self._give_up: Reply | None = None
        self.refusal = ""  # why the last try to get in failed

    def open(self) -> None:
        self._party.with_a_name(self._show_hub)

    def join(self, invitation: Invitation, give_up: Reply | None = None) -> None:
        """`give_up` is for a command that may have nobody watching it."""
        self._invitation, self._give_up = invitation, give_up
        log.info("online: joining %s", invitation.address)
        self._wait()
        self._call(invitation)

    def _show_hub(self) -> None:
        deeds = HubDeeds(
            *(self._host, self._enter_invitation, lambda game: self.join(game.invitation), self._rejoin),
            *(lambda: self._party.people, self._party.changes),
        )
        self._screens.reset(OnlineHub(self._shell.with_back(self._main_menu), deeds))
        self._services.scene.show_backdrop()

    def _enter_invitation(self) -> None:
        """The last one is there to be mended."""
        text = str(self._invitation) if self._invitation and self._invitation.secret else ""
        self._screens.push(InvitationEntry(self._shell, text, self.join))

    def _rejoin(self) -> Answer | None:
        """The server knows this player again by their ticket, and so no secret is needed."""
        if (visit := self._last_game.recent(time.time())) is None:
            return None
        invitation = Invitation(visit.hosts[0], visit.port, bytes.fromhex(visit.fingerprint), b"", visit.hosts[1:])
        return tr("Rejoin the last game"), partial(self.join, invitation)

    def _host(self) -> None:
        self._invitation = self._give_up = None
        preferences, name = self._services.preferences, tr("{name}'s game", name=self._party.people[0].name)
        level = cast(Difficulty, preferences.difficulty)
        self._connection.host = Host(name, Terms("race", level, preferences.saved.items, preferences.saved.catch_up))
        self._wait()

    def _wait(self) -> None:
        self._lobby = self._race = None
        self._screens.reset(Connecting(self._shell.with_back(self._leave), self._party.people[0]))
        self._services.scene.show_backdrop()
        self._connection.watchers[:] = [self._follow]

    def _call(self, invitation: Invitation) -> None:
        self._connection.client = Client.joining(invitation, self._party.people, self._connection.clock())

    def _follow(self) -> None:
        client, host, top = self._connection.client, self._connection.host, self._screens.top
        if isinstance(top, Connecting):
            top.show(client.stage if client else "hosting")
        if host is not None and host.error:
            self._fail("hosting", tr("Hosting failed"), host.error)
        elif client is None:
            if host is not None and host.own_invitation is not None:
                self._call(host.own_invitation)
        elif client.failure is not None:
            if top.name not in RESULTS:
                self._fail(client.failure.why, client.failure.title, client.failure.advice)
        elif self._lobby is not None:
            self._follow_game(client, self._lobby)
        elif client.stage == "in":
            self.refusal, self._give_up = "", None
            self._lobby = OnlineLobby(self._services, client, self._party, self._ask_to_leave)
            self._back_to_lobby()

    def _follow_game(self, client: Client, lobby: OnlineLobby) -> None:
        lobby.follow()
        if client.race is not None and client.race is not self._race:
            self._race = client.race
            self._remember()
            lobby.put_away()
            ride_online(self._services, client, self._back_to_lobby, self._ask_to_leave)

    def _back_to_lobby(self) -> None:
        client = self._connection.client
        if client is not None and client.failure is not None:
            self._fail(client.failure.why, client.failure.title, client.failure.advice)
        elif self._lobby is not None:
            self._remember()
            self._lobby.open()

    def _remember(self) -> None:
        if (place := self._invitation) is not None:
            self._last_game.keep(Visit(place.hosts, place.port, place.fingerprint.hex(), int(time.time())))

    def _fail(self, why: str, title: str, advice: str) -> None:
        log.info("online: failed: %s", why)
        was_in, invitation = self._lobby is not None, self._invitation
        self.refusal = "" if was_in else f"{title}\n{advice}"
        self._connection.close()
        again: Answer | None = None
        if why in MISTYPED:
            again = tr("Enter an invitation"), self._mend
        elif invitation is None:
            again = tr("Host again"), self._host
        elif why not in FOR_GOOD:
            again = tr("Rejoin") if was_in else tr("Try again"), partial(self.join, invitation)
        last = self._last_game.current.last
        if why in FOR_GOOD + MISTYPED and last and invitation and last.fingerprint == invitation.fingerprint.hex():
            self._last_game.keep(None)
        shell = self._shell.with_back(self._show_hub)
        screen = FailureScreen(shell, self._party.people[0], (title, advice), again, self._give_up)
        screen.deaf_for = STRAY_SECONDS * self._screens.top.riding
        self._screens.reset(screen)
        self._services.scene.show_backdrop()

    def _mend(self) -> None:
        self._show_hub()
        self._enter_invitation()

    def _ask_to_leave(self) -> None:
        """Guests are asked too: the key that closes the results would leave the game if pressed twice."""
        client = self._connection.client
        if client is not None and client.member is not None and client.member.host:
            question, yes = tr("End the game?"), tr("End it")
            detail = tr("You are the host, so it ends for everybody when you leave.")
        else:
            question, yes, detail = tr("Leave the game?"), tr("Leave"), tr("The others go on without you.")
        self._screens.push(AreYouSure(self._shell, tr("Leave"), question, detail, (yes, self._leave), tr("Stay")))

    def _leave(self) -> None:
        log.info("online: left")
        self._connection.close()
        self._show_hub()
