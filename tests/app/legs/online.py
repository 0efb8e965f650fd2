"""Hosts a lobby, and then knocks at another's. The rooms are real, on a simulated network."""

from dataclasses import replace
from types import SimpleNamespace
from unittest import mock

from game.app.online import Online
from game.input.seats import Press
from game.net.client import Client
from game.net.lan import LanGame
from game.net.messages import Admit, Say
from game.screens.online.tidings import LINGER_SECONDS
from tests.app.visitor import take_tour
from tests.net.party import Party


class Visit:
    """The window's sockets, its server's process and its search are all that is stood in for."""

    def __init__(self, visitor):
        self.visitor, self.online = visitor, visitor.app.services.online
        self.party = None
        self.search = SimpleNamespace(games=[], failed=False, close=mock.Mock())

    def host(self, name, terms):
        party = self.party = Party(name=name, terms=terms)
        return mock.Mock(error="", own_invitation=party.host_invitation, invitations=[party.invitation])

    def call(self, invitation, people, now):
        return self.party.call(*people, invitation=invitation, ticket=b"this player's own")

    def until(self, done):
        def frame():
            self.online.poll()
            self.online.flush()
            return done()

        self.party.run_until(frame)

    def reach(self, name):
        self.until(lambda: self.visitor.screen.name == name)

    def pick(self, strip, step, across):
        """In the vote, or among the people."""
        item = self.visitor.highlight(strip)
        self.visitor.click(item, across) if self.visitor.mouse else self.visitor.give("RIGHT " * step + "CONFIRM")


def host_a_game(visit):
    visitor, online = visit.visitor, visit.online
    visitor.choose("Host a game")
    visit.search.close.assert_called_once()
    visit.reach("lobby")
    visitor.choose("Invite")
    visitor.choose("Show the code")
    visitor.look("invite")
    visitor.choose("Back")
    visitor.choose("Rules")
    visitor.step("Items")
    visitor.look("online rules")
    visitor.choose("Done")
    visit.until(lambda: visit.party.room.terms.items != visitor.app.settings.current.items)

    friend = visit.party.join("Noor", secret=b"")
    visit.until(lambda: online.client.lobby.knocks)
    visitor.choose("Knock")
    assert visitor.screen.menu.current.action == visitor.screen.back
    visitor.look("knock")
    visitor.choose("Let them in")
    visit.until(lambda: friend.stage == "in")
    friend.send(Say("hello"))
    visit.pick("Vote", 0, 0)
    visitor.choose("Ready")
    visit.until(lambda: online.client.member.vote and online.client.starts_in(online.now) and friend.take_cheers())
    visitor.look("lobby")

    visit.pick("People", 1, 0)
    visitor.look("remove player")
    visitor.choose("Being away")
    visit.until(lambda: friend.failure)
    assert friend.failure.why == "removed"
    host = online.host
    visitor.choose("Leave")
    visitor.choose("End it")
    assert host.stop.called and online.client is None


def join_a_game(visit):
    visitor = visit.visitor
    party = visit.party = Party(name="Kit")
    host = party.join("Kit", host=True)
    visitor.choose("Split screen")
    for key in "fkf":
        visitor.app.input.pressed(Press(key))
    visitor.choose("Your ride")
    visitor.look("online rides")
    visitor.choose("Done")
    visit.search.games = [LanGame("Kit", 1, "", True, False, replace(party.invitation, secret=b""))]
    visitor.app.update(0.0)
    visitor.look("online")
    visitor.choose("Kit")
    visit.until(lambda: host.lobby.knocks)
    visitor.look("connecting")
    host.send(Admit(host.lobby.knocks[0].id, True))
    visit.reach("lobby")
    assert party.room.people == 3
    visitor.choose("Leave")
    assert visit.online.client.stage == "in"  # until they say so again
    visitor.choose("Leave")
    visitor.choose("Rejoin")
    visit.reach("lobby")  # with no second knock
    visitor.give("BACK")
    visitor.choose("Leave")


def be_refused(visit):
    """As by `elfzero join`, which must end by itself."""
    visitor, give_up = visit.visitor, mock.Mock()
    online = Online(visitor.app.services, visitor.app.menus.show_main_menu)
    online.join(wrong := replace(visit.party.invitation, secret=b"mistyped"), give_up)
    visit.reach("online failure")
    visitor.look("online failure")
    assert "Wrong invitation" in online.refusal and not give_up.called
    visitor.screen.update(LINGER_SECONDS)
    assert give_up.called
    visitor.choose("Enter an invitation")
    visitor.look("invitation entry")
    assert visitor.screen.box.text == str(wrong) and visitor.screen.box.mask(str(wrong)).endswith("-••••")
    visitor.give("BACK BACK")


def leg(visitor):
    visit, app = Visit(visitor), visitor.app
    app.menus.show_main_menu()
    with (
        mock.patch("game.app.online.Host", visit.host),
        mock.patch("game.screens.online.hub.Search", lambda: visit.search),
        mock.patch.object(Client, "joining", visit.call),
        mock.patch.object(visit.online, "clock", lambda: visit.party.now if visit.party else 0.0),
    ):
        visitor.choose("Online")
        if not app.preferences.profile.name:
            visitor.screen.box.put("Yo")
            visitor.choose("OK")
        host_a_game(visit)
        join_a_game(visit)
        be_refused(visit)
    assert visitor.screen.name == "main menu"


if __name__ == "__main__":
    take_tour(__doc__, leg)
