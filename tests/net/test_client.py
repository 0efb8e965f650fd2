"""A client against a server that can't be trusted, and on a real socket."""

import shutil
import socket
import time

import pytest
from msgspec.structs import replace

from game.modes import RaceSetup
from game.modes.profile import Profile
from game.net.client import Client
from game.net.identity import Identity
from game.net.link import Listener
from game.net.messages import (
    Choice,
    CupSoFar,
    Lobby,
    Member,
    Outcome,
    Person,
    ReplayFile,
    Results,
    Say,
    Standing,
    Terms,
    TrackFile,
    Welcome,
)
from game.net.room import Room
from game.net.room_options import RoomOptions
from game.net.starts import start_of
from game.net.tickets import ticket_for
from game.net.tracks import digest_of
from game.net.wire import UdpWire
from game.track import load_track
from tests.courses import SAMPLES
from tests.net.network import Network
from tests.net.party import DASH

ANN = (Person("Ann"),)
LOBBY = Lobby("", "loading", Terms(), (Member(1, ANN),), ())
TEXT = DASH.read_text()
SETUP = RaceSetup(load_track(DASH), riders=1, profiles=(Profile(name="Ann"),), online=True)
START = start_of(1, Choice("dash", "Dash", False), digest_of(TEXT), SETUP, [(1, 0)])
RESULTS = Results(1, (Outcome(0, 1, 9.0, member=1),))
MARKED = "\x01red\x01a\x02\u202e\x1b"


def told(*batches):
    """A client that has been welcomed, and then sent each batch."""
    network, identity = Network(), Identity.new()
    listener, links = Listener(network.wire(), identity), []
    client = Client(network.wire(), listener.wire.address, identity.invitation("::1", 1), ANN, bytes(16), network.now)
    for batch in (), (Welcome(1), LOBBY), *batches:
        for message in batch:
            links[0].send(message)
        for _ in range(8):
            network.advance(0.05)
            links += listener.receive(network.now)
            listener.flush(network.now)
            client.poll(network.now)
            client.want_replay()
            client.flush(network.now)
    return client


def sent(text, **changes):
    return [replace(START, **{"digest": digest_of(text), **changes})], [TrackFile(1, text)]


def tuned(table, **changes):
    return START.tuning | {table: START.tuning[table] | changes}


def test_a_track_that_is_sent_has_no_folder_and_is_never_written(user_home):
    text = TEXT.replace('"Dash"', '"\\u0001a\\u0001Dash"') + 'music = "tune.ogg"\n'
    track = told(*sent(text, track=Choice("../../x\x01", "", False))).race.setup.track
    assert (track.title, track.folder, user_home.exists()) == ("aDash", None, False)


def test_a_track_that_is_here_under_any_name_is_not_asked_for(user_home):
    (user_home / "tracks").mkdir(parents=True)
    shutil.copy(DASH, user_home / "tracks" / "mine.toml")
    assert told([START]).race.setup.track.name == "mine"


def test_every_text_from_a_server_is_cleaned():
    cup, marked = CupSoFar(MARKED, 0, 2, (Standing(MARKED, 1, 0),)), (Person(MARKED, colour=MARKED, hat=MARKED),)
    lobby = Lobby(MARKED, "loading", Terms(), (Member(1, marked, vote=MARKED),), (Choice("a", MARKED),), cup=cup)
    client = told([lobby], *sent(TEXT, people=marked, track=Choice(MARKED, MARKED)), [replace(RESULTS, cup=cup)])
    shown = repr((client.lobby, client.start, client.results, client.race.setup.profiles))
    assert "reda" in shown and "\\x0" not in shown and "\\u202e" not in shown


@pytest.mark.parametrize(
    "batches",
    [
        [[replace(LOBBY, members=())]],
        [[replace(LOBBY, cup=CupSoFar("", 0, 10**6, ()))]],
        [[Welcome(2)]],
        [[replace(START, seats=(3,))]],
        [[replace(START, members=())]],
        sent(TEXT, digest="another"),
        sent("line = [" * 1000),
        sent(TEXT.replace("150", "1e9")),
        sent(TEXT, setup=replace(START.setup, riders=10**9)),
        sent(TEXT, setup=replace(START.setup, player="bot")),
        sent(TEXT, setup=replace(START.setup, mode=MARKED)),
        sent(TEXT, tuning=tuned("heat", limit=-1)),
        sent(TEXT, tuning=tuned("contact", pickup_radius=100_000)),
        sent(TEXT, tuning=tuned("personalities", **{MARKED: START.tuning["personalities"]["mad"]})),
        [*sent(TEXT), [Results(1, (Outcome(5, 1, None),))]],
        [*sent(TEXT), [RESULTS], [ReplayFile(1, 4, 0, b"too long")]],
    ],
)
def test_nonsense_from_a_server_is_a_clear_failure(batches, caplog):
    failure = told(*batches).failure
    assert failure.title == "Bad data" and failure.advice.isprintable()
    assert not [record for record in caplog.records if record.exc_info]


def test_a_small_file_that_would_be_dear_to_build_is_refused():
    tunnels = "covers = [" + '{kind = "tunnel", at = 0, length = 2000},' * 21 + "]\n"
    assert "42,000 m long in all" in told(*sent(TEXT + tunnels)).failure.advice


def test_a_restarted_servers_race_does_not_get_the_replay_of_the_one_with_its_number():
    client = told(*sent(TEXT), [RESULTS], [ReplayFile(1, 0)], [START], [RESULTS])
    assert (client.results, client.replay) == (RESULTS, None)


def test_a_replay_is_checked_as_any_file_is():
    client = told(*sent(TEXT), [RESULTS], [ReplayFile(1, 4, 0, b"junk")])
    assert (client.replay, client.stage) == (b"", "in")


def test_a_ticket_outlives_the_game_and_is_of_no_use_at_another_server(user_home):
    assert ticket_for(b"one") == ticket_for(b"one") != ticket_for(b"two")
    shutil.copy(SAMPLES / "ticket-v1.json", user_home / "ticket.json")
    assert ticket_for(b"one").hex() == "5ccd6105e3631538ef95557e91be023c"


def test_a_name_that_is_not_found_says_so(monkeypatch):
    def unknown(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    client = Client.joining(Identity.new().invitation("localhost", 1), ANN, 0.0)
    while client.stage == "connecting":
        time.sleep(0.001)
        client.poll(0.0)
    assert "No computer is named localhost" in client.failure.advice


def test_a_client_on_a_real_socket_is_kept_alive_through_a_load():
    identity, wire = Identity.new(), UdpWire.listening("127.0.0.1", 0)
    room = Room(Listener(wire, identity), RoomOptions(identity.secret, track=DASH), time.perf_counter())
    client = Client.joining(identity.invitation(*wire.address), ANN, time.perf_counter())

    def run_until(done, *clients):
        while not done():
            time.sleep(0.01)
            room.tick(now := time.perf_counter())
            for each in clients:
                each.poll(now)
                each.flush(now)
            assert now < began + 60

    began = time.perf_counter()
    run_until(lambda: client.stage == "in", client)
    with client.kept_alive():
        client.send(Say("hello"))
        run_until(lambda: client.link._messages)
    client.leave()
    run_until(lambda: not room.people)
    wire.close()
