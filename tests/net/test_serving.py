import gc
import json
import os
import random
import signal
import socket
import stat
import sys
import time
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from game.cli.commands import app
from game.cli.serve import listen_address
from game.errors import UserError
from game.net import hosting, pacing, server_figures
from game.net.bots import OnlineBot, Orders
from game.net.client import Client
from game.net.messages import Person, Terms
from game.net.tally import Tally
from game.net.wire import DEFAULT_PORT
from game.sim import TICK
from scripts.checks import churn
from tests.net.party import DASH, RETIRE, Party
from tests.net.processes import Running, Serving, disagreements
from tests.window.harness import PATIENCE_SECONDS, ROOT

LISTING_IMPORTS = (sys.executable, "-X", "importtime", ROOT / "main.py")


@pytest.fixture
def elfzero(monkeypatch):
    """In this process, whose signals it leaves alone. It returns the message that the command fails with."""
    monkeypatch.setattr(pacing, "stop_on_signals", lambda: lambda: False)

    def run(*arguments):
        done = CliRunner().invoke(app, list(map(str, arguments)))
        assert isinstance(done.exception, UserError) and not done.stdout, done.exception
        return str(done.exception)

    return run


def test_a_real_server_refuses_a_stranger_races_two_bots_and_stops_on_sigterm(tmp_path, elfzero):
    options = ("--track", DASH, "--riders", 2, "--start-at", 2, "--json", "--replays", "kept")
    with Serving(tmp_path, *options, program=LISTING_IMPORTS) as server:
        invitation = server.invitation
        assert stat.S_IMODE(server.invite_file.stat().st_mode) == 0o600
        assert "Wrong invitation" in elfzero("join", replace(invitation, secret=bytes(8)), "--bots", 1, "--json")
        with Running(tmp_path, "join", invitation, "--bots", 2, "--json") as bots:
            server.wait_for("results of race 1")
            server.process.send_signal(signal.SIGTERM)
            served, ridden = server.json(), bots.json()
    assert [rider["finished"] for rider in served["races"][0]["riders"]] == [True, True]
    assert [bot["ended"] for bot in ridden["bots"]] == ["ended"] * 2 and not disagreements(served, ridden)
    assert served["tick_cpu_ms_p99"] > 0 and served["bytes_per_client_second"] > 0
    assert len(list(tmp_path.glob("kept/*.elfreplay"))) == 1
    imported = {line.split()[-1] for line in server.log.splitlines() if line.startswith("import time:")}
    assert "game.net.room" in imported and not imported & {"direct", "game.app", "game.view", "game.ui", "zeroconf"}


def test_bad_input_is_named_and_replaces_no_file(tmp_path, elfzero):
    (notes := tmp_path / "notes.txt").write_text("mine")
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        serve = ("serve", "--track", DASH, "--listen", "{}:{}".format(*taken.getsockname()))
        assert "Another program is using port" in elfzero(*serve)
        assert "not an invitation" in elfzero(*serve, "--invite-file", notes)
        assert "not a server's key file" in elfzero(*serve, "--key-file", notes)
        assert "time trial" in elfzero(*serve, "--mode", "trial")
        assert "--start-at" in elfzero(*serve, "--start-at", 61)
    assert notes.read_text() == "mine"
    assert "not an invitation" in elfzero("join", "hello")
    assert "--bots" in elfzero("join", "hello", "--json")
    assert "skilled" in elfzero("join", f"127.0.0.1:9/{'0' * 32}", "--bots", 1, "--player", "skiled")


def test_a_bot_is_ready_again_after_a_drop_in_the_lobby(monkeypatch):
    party = Party(start_at=2)
    monkeypatch.setattr(Client, "joining", lambda _, people, *__: party.call(*people))
    bot = OnlineBot("Bot", Orders(party.invitation, "cruise"), party.now, b"")
    for _ in range(2):
        began = party.now
        party.run_until(lambda: bot.update(party.now) or party.now > began + 1)  # noqa: B023
        assert bot.client.member.ready and not bot.client.rejoining
        party.room.links[0].close("replaced")


def test_the_churn_check_fails_on_a_small_leak_but_not_on_warming_up_or_noise():
    chance, joins = random.Random(1), range(2250)  # a sample with each, for thirty minutes
    flat = [150 + min(join / 100, 6) + chance.uniform(0, 1) + 20 * (join % 40 < 10) for join in joins]
    assert churn.growth(flat).met
    assert not churn.growth([megabytes + 0.002 * join for join, megabytes in enumerate(flat)]).met


def test_listen_takes_each_form_of_address():
    forms = {"": (None, DEFAULT_PORT), ":0": (None, 0), "80": (None, 80), "[::1]:7": ("::1", 7), "a.b:1": ("a.b", 1)}
    assert {text: listen_address(text) for text in forms} == forms
    for text in ("::1", "[::1", "a:65536", "a:-1", "a:b", "a:", "a b:1", "9" * 5000):
        with pytest.raises(UserError, match="--listen"):
            listen_address(text)


def test_the_beat_never_drifts_and_makes_good_only_a_little_of_a_stall():
    beat, now = pacing.Beat(0.0), 0.0
    for _ in range(6000):
        now += beat.rest(now) + 0.003  # it oversleeps, and works
    assert now == pytest.approx(100, abs=TICK)
    hurried = [beat.rest(now + 10) for _ in range(20)].count(0)
    assert hurried == pytest.approx(pacing.MOST_OWED / TICK, abs=1)


def test_bots_rest_while_there_is_no_time_for_all_but_not_for_one_stall():
    shedding, seconds = pacing.Shedding(60), TICK

    def run(rounds, share_of_a_core):
        """Each round has to make good the time that the last one took."""
        nonlocal seconds
        for _ in range(rounds):
            seconds = min(max(0.005 + seconds * share_of_a_core * (60 - shedding.resting), TICK), 1)
            shedding.note(seconds)

    shedding.note(5)
    run(200, 0.01)
    assert shedding.most == 0
    run(500, 0.025)
    assert 20 <= shedding.resting <= 30 and seconds < 0.2
    run(2000, 0.01)
    assert shedding.resting == 0


def test_what_a_race_finds_in_memory_is_collected_only_after_it():
    collector = pacing.Collector()
    collector.follow(racing=True)
    assert gc.get_freeze_count() > 1000
    collector.follow(racing=False)
    assert gc.get_freeze_count() == 0


def test_a_tally_gives_percentiles_from_few_entries():
    tally = Tally()
    assert tally.percentile(99) is None
    tally.add(number / 1000 for number in range(20_000))
    assert (tally.percentile(50), tally.percentile(99), tally.percentile(100)) == (10, 19.8, 20)
    assert len(tally._counts) < 2500


def test_the_figures_keep_only_the_last_races_and_count_only_bytes_sent_while_racing(monkeypatch):
    monkeypatch.setattr(server_figures, "RACES_KEPT", 2)
    figures = server_figures.ServerFigures()
    party = Party(riders=1, on_results=figures.add_race)
    party.controls[party.join("Ann")] = RETIRE
    for _ in range(3):
        party.race()
    (link,) = party.room.links
    figures.follow([link], 0)
    link.bytes_sent += 40_000
    figures.follow([], 4)
    link.bytes_sent += 40_000
    figures.follow([], 8)
    told = json.loads(json.dumps(figures.for_json()))
    assert ([race["seed"] for race in told["races"]], told["races_ridden"]) == ([2, 3], 3)
    assert told["bytes_per_client_second"] == told["bytes_per_client_second_max"] == 10_000


def until(condition, *polled):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        for each in polled:
            each()
        time.sleep(0.02)


def test_a_hosted_server_tells_its_guests_when_the_game_is_gone(user_home):
    host = hosting.Host("Ann's game", Terms(), DASH)
    until(lambda: host.own_invitation or host.error, host.poll)
    pairs = ((host.own_invitation, "Ann"), (host.invitations[0], "Bob"))
    ann, bob = clients = [
        Client.joining(at, (Person(name),), time.perf_counter(), os.urandom(16)) for at, name in pairs
    ]

    def talk():
        for client in clients:
            client.poll(time.perf_counter())
            client.flush(time.perf_counter())

    until(lambda: ann.lobby and bob.lobby, talk)
    assert (ann.member.host, bob.member.host, bob.lobby.name) == (True, False, "Ann's game")
    host._child._pipe.close()  # as the system does for a game that is killed
    until(lambda: ann.failure and bob.failure, talk)
    assert bob.failure.why == "host-left"
    host._child._process.join(PATIENCE_SECONDS)
    assert host._child._process.exitcode == 0
    assert "joined: Bob" in (user_home / hosting.LOG_NAME).read_text() and not (user_home / "elfzero.log").exists()
