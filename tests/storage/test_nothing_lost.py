"""Every kind of saved file against real trouble from the kernel, met in a child process."""

import ctypes
import datetime
import itertools
import multiprocessing
import os
import random
import resource
import signal
import time

import pytest

from game.storage.records import Record, Records, Ride
from game.storage.settings import SettingsStore
from tests.storage.savers import SAVERS

FORK = multiprocessing.get_context("fork")
ROOM_LEFT = 40  # bytes: enough for a save to begin, and too few for any to finish
PATIENCE_SECONDS = 120

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture(params=SAVERS)
def kind(request, user_home):
    """A file that holds save number 1."""
    user_home.mkdir()
    SAVERS[request.param][0](1, pytest.fail)
    return request.param


def saved_number(kind):
    return SAVERS[kind][1](pytest.fail)


def save_after(trouble, kind):
    """Makes save number 2 in a child that has met `trouble`. Returns its exit code and what it told the player."""
    told = FORK.SimpleQueue()

    def child():
        trouble()
        SAVERS[kind][0](2, told.put)

    process = FORK.Process(target=child)
    process.start()
    process.join(PATIENCE_SECONDS)
    return process.exitcode, "" if told.empty() else told.get()


def run_out_of_room():
    resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM_LEFT, ROOM_LEFT))


def die_in_mid_write():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    run_out_of_room()


def give_up_roots_powers():
    """Root may write in a read-only folder until it drops its capabilities. Others have none to drop."""
    header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(header, none) == 0


def test_a_disk_that_fills_in_mid_write_keeps_the_old_file_and_the_player_is_told(kind, user_home):
    code, told = save_after(run_out_of_room, kind)
    assert code == 0 and kind in told and "too large" in told
    assert saved_number(kind) == 1 and not list(user_home.glob(".*.draft"))


def test_a_read_only_folder_keeps_the_old_file_and_the_player_is_told(kind, user_home):
    user_home.chmod(0o555)
    code, told = save_after(give_up_roots_powers, kind)
    user_home.chmod(0o755)
    assert code == 0 and kind in told and "Permission denied" in told
    assert saved_number(kind) == 1


def test_a_kill_in_mid_write_keeps_the_old_file_and_the_next_save_works(kind, user_home):
    assert save_after(die_in_mid_write, kind) == (-signal.SIGXFSZ, "")
    assert [draft.stat().st_size for draft in user_home.glob(".*.draft")] == [ROOM_LEFT]
    assert saved_number(kind) == 1
    SAVERS[kind][0](3, pytest.fail)
    assert saved_number(kind) == 3
    if kind.endswith(".json"):
        assert not list(user_home.glob(".*.draft"))


def test_two_copies_saving_at_once_and_killed_at_any_moment_leave_a_whole_file(kind):
    chance = random.Random(1)

    def keep_saving(first, has_saved):
        for number in itertools.count(first):
            SAVERS[kind][0](number, print)
            has_saved.send(True) if number == first else None

    for attempt in range(1, 4):
        heard, has_saved = FORK.Pipe(duplex=False)
        copies = [FORK.Process(target=keep_saving, args=(attempt * 10_000 + copy, has_saved)) for copy in (0, 5000)]
        for copy in copies:
            copy.start()
        assert heard.poll(PATIENCE_SECONDS)
        for copy in copies:
            time.sleep(chance.uniform(0, 0.02))
            os.kill(copy.pid, signal.SIGKILL)
            copy.join()
        assert saved_number(kind) >= attempt * 10_000


def test_two_copies_saving_at_once_keep_all_of_each_others_changes():
    start = FORK.Barrier(2)
    rides = [Ride("Track", (f"ride {number}",), 1) for number in range(16)]

    def play(mode, setting):
        records, settings = Records(pytest.fail), SettingsStore(pytest.fail)
        start.wait()
        for number in range(1, 16):
            records.add(rides[number], mode, Record("ELF", number, "sled", "easy", datetime.date.min))
            settings.change(**{setting: number})
            settings.save()

    copies = [FORK.Process(target=play, args=own) for own in (("race", "music_volume"), ("duel", "effects_volume"))]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join(PATIENCE_SECONDS)
    records, settings = Records(pytest.fail), SettingsStore(pytest.fail).current
    assert all(records.top(rides[number], mode) for number in range(1, 16) for mode in ("race", "duel"))
    assert (settings.music_volume, settings.effects_volume) == (15, 15)
