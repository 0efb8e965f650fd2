"""Comes late to a cup in a real room, watches one race, rides the last, and sees the podium."""

from unittest import mock

from game.app.online import Online
from game.app.online_party import OnlineParty
from game.net.client import Client
from game.net.messages import Person, Ready, Say, Terms
from game.paths import user_data_dir
from game.replay import load_replay
from game.replay.folders import recordings_in, replays_dir
from game.sim import HANDS_OFF, TICK
from tests.app.visitor import take_tour
from tests.net.party import RETIRE, Party
from tests.pseudo_language import unmarked


class Seat:
    """The window, in a party's room."""

    def __init__(self, visitor, party, name):
        self.visitor, self.party, self.app = visitor, party, visitor.app
        self.app.services.online.clock = lambda: party.now
        with mock.patch.object(Client, "joining", lambda _, people, now: party.call(*people)):
            Online(self.app.services, self.app.menus.show_main_menu, name).join(party.invitation)
        self.client = self.app.services.online.client

    def frame(self, ticks=12):
        for seconds in [TICK] * ticks if self.party.room.racing else [ticks * TICK]:
            self.party.tick(seconds)
        self.app.update(ticks * TICK)

    def until(self, done, ticks=12):
        for _ in range(300):
            if done():
                return
            self.frame(ticks)
        raise AssertionError(f"it never came, on {self.visitor.screen.name}")

    def reach(self, name):
        self.until(lambda: self.visitor.screen.name == name)
        return self.visitor.screen


def watch_a_race(seat, friends):
    visitor, party = seat.visitor, seat.party
    watching = seat.reach("watching")
    seat.until(lambda: seat.client.race.started)
    visitor.step("Rider")
    assert watching.panes[0].rider.name == "Bo"
    visitor.look("watching")
    visitor.choose("Menu") if visitor.mouse else visitor.give("BACK")
    visitor.choose("Options")
    party.controls = dict.fromkeys(friends, RETIRE)
    seat.reach("online results")
    visitor.look("online results", "watched")
    visitor.choose("Standings")
    visitor.look("online results", "standings")


def ride_the_next(seat, friends):
    visitor, party = seat.visitor, seat.party
    party.controls, party.not_loading = dict.fromkeys(friends, HANDS_OFF), {friends[1]}
    for client in (*friends, seat.client):
        client.send(Ready(True))
    racing = seat.reach("online race")
    seat.until(lambda: unmarked(racing.line.status().headline) == "Waiting for Bo")
    friends[0].send(Say("good-luck"))
    seat.frame()
    visitor.look("online race", "waiting")
    party.not_loading.clear()
    seat.until(lambda: racing.line.race.started)
    seat.frame()
    if visitor.pad is None and not visitor.mouse:
        keys_show_at_once_and_nothing_pauses(seat, racing)
    visitor.give("BACK")
    visitor.look("race menu")
    visitor.choose("Cheer")
    visitor.look("race cheers")
    friends[0].take_cheers()
    visitor.choose("Oops!")
    seat.frame()
    seat.frame()
    assert [said.cheer for said in friends[0].take_cheers()] == ["oops"]
    visitor.give("BACK")
    visitor.choose("Retire")
    visitor.choose("Yo")
    party.controls = dict.fromkeys(friends, RETIRE)


def keys_show_at_once_and_nothing_pauses(seat, racing):
    keyboard, (own,), pane = seat.app.seats.keyboard, seat.client.race.riders, racing.panes[0]
    keyboard.press("x")
    seat.frame(2)
    assert pane.rider.throttle
    seat.app.input.lost_focus()
    assert seat.visitor.screen is racing
    seat.visitor.give("BACK")
    tick = racing.race.tick
    seat.frame()
    seat.frame()
    assert racing.race.tick > tick + 15
    assert not pane.rider.throttle and not seat.party.room.race.session.controls[own].throttle
    keyboard.release("x")
    seat.visitor.give("BACK")


def see_the_end(seat):
    visitor, own = seat.visitor, seat.client.race.riders[0]
    results = seat.reach("online results")
    assert [line.who.name for line in results.board.lines if line.own] == ["Yo"]
    visitor.look("online results", "ridden")
    before = set(recordings_in(replays_dir()))
    visitor.choose("Save replay")
    seat.until(lambda: set(recordings_in(replays_dir())) - before)
    (path,) = set(recordings_in(replays_dir())) - before
    assert load_replay(path).player == own
    path.unlink()
    visitor.choose("To the podium")
    for _ in range(40):
        visitor.screen.animate(0.05)
    visitor.look("online podium")
    visitor.choose("Lobby")
    assert visitor.screen.name == "lobby"


@mock.patch.object(OnlineParty, "people", (Person("Yo"), Person("Bo")))
def share_a_screen_and_rejoin(visitor):
    """Two on one keyboard, against a friend. Their connection breaks, and then the server goes."""
    party, keyboard = Party(terms=Terms(cast=False), track=_sprint()), visitor.app.seats.keyboard
    friend = party.join("Amy")
    seat = Seat(visitor, party, None)
    seat.reach("lobby")
    party.controls[friend] = HANDS_OFF
    for client in (friend, seat.client):
        client.send(Ready(True))
    racing = seat.reach("online race")
    view = racing.live.view
    seat.until(lambda: racing.line.race.started)
    seat.frame()
    keyboard.press("k")
    seat.frame(2)
    assert [(pane.rider.name, pane.rider.throttle) for pane in racing.panes] == [("Yo", False), ("Bo", True)]
    keyboard.release("k")
    visitor.give("BACK")
    visitor.choose("Options")
    party.wires[seat.client].cut = True
    seat.until(lambda: unmarked(racing.line.status().headline) == "The server has gone quiet")
    party.wires[seat.client].cut = False
    party.room.links[-1].close("replaced")
    seat.until(lambda: unmarked(racing.line.status().headline) == "Rejoining…", 1)
    again = seat.reach("online race")
    seat.until(lambda: again.line.race.started)
    assert again is not racing and again.live.view is view
    before, party.network.rtt = party.network.rtt, 0.4
    seat.until(lambda: (again.line.ping_ms() or 0) > 300)
    party.network.rtt = before
    for name in ("Yo", "Bo"):
        visitor.give("BACK")
        visitor.choose("Retire")
        visitor.choose(name)
    watching = seat.reach("watching")
    seat.until(lambda: [pane.rider.name for pane in watching.panes] == ["Amy"])
    visitor.give("BACK")
    party.room.close("ended", party.now)
    seat.reach("online failure")


def _sprint():
    return user_data_dir() / "tracks" / "sprint.toml"


def leg(visitor):
    party = Party(track=_sprint(), terms=Terms("cup", cast=False))
    friends = [party.join("Amy"), party.join("Bo")]
    party.controls = dict.fromkeys(friends, RETIRE)
    party.race()
    party.race()
    party.controls = dict.fromkeys(friends, HANDS_OFF)
    party.start()
    seat = Seat(visitor, party, "Yo")
    watch_a_race(seat, friends)
    ride_the_next(seat, friends)
    see_the_end(seat)
    visitor.app.services.online.close()
    if not (visitor.pad or visitor.mouse):  # once is enough
        share_a_screen_and_rejoin(visitor)
        visitor.app.services.online.close()
    visitor.app.menus.show_main_menu()


if __name__ == "__main__":
    take_tour(__doc__, leg)
