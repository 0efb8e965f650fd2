"""Real windows find each other's games, on a LAN of network namespaces."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.net.namespaces import Lan
from tests.window.harness import ROOT
from tests.window.test_online import go_online

pytestmark = pytest.mark.sweep


def test_a_listed_game_needs_its_hosts_yes_and_a_listed_open_server_needs_none(tmp_path):
    with Lan() as lan, ExitStack() as stack:
        here, there = lan.machine(), lan.machine()
        lan.cable(here, "192.168.7.1/24", there, "192.168.7.2/24")
        host = go_online(stack, tmp_path, "Amy", "one", there.prefix)
        host.press("Return", then="screen: lobby")
        guest = go_online(stack, tmp_path, "Bo", "other", here.prefix)
        guest.wait_for("games found: 1")
        guest.choose("Amy's game", then="online: knocking")
        host.wait_for("lobby: lobby, race, 1 people, 0 ready, 0 votes, 1 knocks")
        host.press("Down", "Return", then="screen: knock")
        assert "online: in" not in guest.log_lines()
        host.press("Left", "Return", then="lobby: lobby, race, 2 people")
        guest.wait_for("lobby: lobby, race, 2 people")

        serve = sys.executable, ROOT / "main.py", "serve", "--open", "--listen", ":24125", "--name", "Grotto"
        there.start(serve, stderr=subprocess.DEVNULL)
        guest.press("Escape", "Right", "Return", then="online: left")
        guest.wait_for("games found: 2")
        guest.choose("Grotto", then="lobby: lobby, race, 1 people")
        assert guest.log_lines().count("online: knocking") == 1
        assert host.output == guest.output == ""
