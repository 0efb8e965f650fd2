"""The lobby of the game that this window has joined, and where each of its buttons leads."""

from functools import partial

from game.app.online_party import OnlineParty
from game.app.services import Services
from game.input.cheering import cheer_for
from game.net.client import Client
from game.net.messages import Admit, Dress, Knock, Member, Remove, SetTerms, Terms
from game.screens.online.forms import RemoveScreen, RulesScreen
from game.screens.online.invitations import InviteScreen
from game.screens.online.lobby import LobbyDeeds, LobbyScreen
from game.screens.online.people import party_name
from game.screens.online.tidings import KnockScreen
from game.screens.shell import Reply
from game.text import tr, tr_count


class OnlineLobby:
    def __init__(self, services: Services, client: Client, party: OnlineParty, leave: Reply) -> None:
        self._services, self._client, self._party, self._leave = services, client, party, leave
        self._shell, self._screens = services.shell, services.screens
        self._screen: LobbyScreen | None = None  # none during a race
        self._worn = party.people
        self._knocks: set[int] = set()
        self._counting = False

    def open(self) -> None:
        host = self._services.online.host
        invite = (lambda: self._screens.push(InviteScreen(self._shell, host.invitations))) if host else None
        ride = partial(self._party.change_ride, self.dress)
        keys = partial(cheer_for, self._services.seats)
        deeds = LobbyDeeds(self._client.send, keys, ride, self._set_rules, invite, self._answer, self._remove)
        self._screen = LobbyScreen(self._shell.with_back(self._leave), deeds)
        self._screens.reset(self._screen)
        self._services.scene.show_backdrop()
        self.follow()

    def put_away(self) -> None:
        self._screen = None
        self.dress()  # the race may have begun in the wardrobe

    def dress(self) -> None:
        if (people := self._party.people) != self._worn:
            self._worn = people
            self._client.send(Dress(people))

    def follow(self) -> None:
        """Each frame. Under another screen, what can't wait is told by a notice."""
        client, top = self._client, self._screens.top
        if (lobby := client.lobby) is None:
            return
        starts_in, knocks = client.starts_in(self._services.online.now), {knock.id for knock in lobby.knocks}
        if new := [knock for knock in lobby.knocks if knock.id not in self._knocks]:
            self._shell.audio.play("bell-toll", 0.5)
            if top is not self._screen:
                self._shell.tell(tr("{name} is knocking. Answer in the lobby.", name=party_name(new[0].people)))
        if isinstance(top, KnockScreen) and top.knock.id not in knocks:
            self._screens.pop()
        if self._screen is not None:
            self._screen.show(lobby, client.me, starts_in, client.rejoining)
            self._screen.hear(client.take_cheers())
            if starts_in is not None and not self._counting and top is not self._screen:
                left = round(starts_in)
                self._shell.tell(
                    tr_count("The race starts in {count} second.", "The race starts in {count} seconds.", left)
                )
        self._knocks, self._counting = knocks, starts_in is not None

    def _set_rules(self) -> None:
        def chosen(terms: Terms) -> None:
            if terms != before:
                self._client.send(SetTerms(terms))

        if self._client.lobby is not None:
            before = self._client.lobby.terms
            self._screens.push(RulesScreen(self._shell, before, chosen))

    def _answer(self, knock: Knock) -> None:
        self._screens.push(KnockScreen(self._shell, knock, lambda yes: self._client.send(Admit(knock.id, yes))))

    def _remove(self, member: Member) -> None:
        self._screens.push(RemoveScreen(self._shell, member, lambda why: self._client.send(Remove(member.id, why))))
