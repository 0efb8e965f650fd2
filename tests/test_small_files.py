"""A small file is cheap, whatever is in it. Each runs in a process with a cap on memory and on processor time."""

import hashlib
import os
import resource
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import msgspec
import pytest

from game.sim import RIDING_VERSION

ROOT = Path(__file__).parents[1]
MEMORY, SECONDS = 900_000_000, 30
SAMPLE = msgspec.msgpack.decode(zlib.decompress((ROOT / "tests" / "samples" / "split-v2.elfreplay").read_bytes()[54:]))
SAMPLE |= {"riding": RIDING_VERSION, "tuning": {}}  # or --verify would stop at its age


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))

    command, environment = [sys.executable, ROOT / "main.py", *arguments], os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return subprocess.run(command, capture_output=True, text=True, env=environment, preexec_fn=cap)


def many(item, count):
    return msgspec.Raw(struct.pack(">BI", 0xDD, count) + msgspec.msgpack.encode(item) * count)


SWOLLEN = {
    "track": lambda: {"track": {"version": 1, "line": many({}, 30_000_000)}},
    "events": lambda: {"events": many((0, 0, "", {}), 1_900_000)},
    "controls": lambda: {"controls": [many((0, (0, 0, False, False, False, 0, False, 0)), 5_000_000)]},
    "items": lambda: {"items": dict.fromkeys(range(2000), many(("ice", 0, 0, 0, 0, False), 2000))},
    "rivals": lambda: {"setup": SAMPLE["setup"] | {"rivals": many("ab", 10_000_000)}},
    "poses": lambda: {"riders": SAMPLE["riders"] * 30, "ticks": 216_000, "channels": ["x"], "poses": bytes(12_960_240)},
    "ticks": lambda: {"ticks": 216_000},
}


@pytest.mark.parametrize("part", ["tuning", *SWOLLEN])
def test_a_replay_that_swells_is_refused(tmp_path, part):
    path = ROOT / "tests" / "cases" / "huge-tuning.elfreplay"
    if part in SWOLLEN:
        path, body = tmp_path / "swollen", zlib.compress(msgspec.msgpack.encode(SAMPLE | SWOLLEN[part]()), 1)
        path.write_bytes(
            struct.pack("<16sHI32s", b"elF-Zero replay\n", 2, len(body), hashlib.sha256(body).digest()) + body
        )
    run = capped("replay", path, "--verify")
    assert run.returncode == 1 and len(run.stderr.splitlines()) == 1
    assert "limit" in run.stderr or "malformed" in run.stderr


def snowmen(tmp_path, places):
    obstacles = ",".join(f'{{kind="snowman",at={at},offset={offset}}}' for at, offset in places)
    path = tmp_path / "snowmen.toml"
    path.write_text(f'version=1\nshape="point-to-point"\nline=[{{x=0,y=0}},{{x=200,y=0}}]\nobstacles=[{obstacles}]')
    return path


def test_a_pile_of_snowmen_is_refused(tmp_path):
    run = capped("simulate", snowmen(tmp_path, [(50, 0)] * 2000))
    assert run.returncode == 1 and "2,000 obstacles are heaped" in run.stderr


def test_a_field_of_snowmen_in_the_largest_heaps_allowed_is_raced(tmp_path):
    field = snowmen(tmp_path, [(10 + number // 40 * 3, number // 40 % 3 * 3 - 3) for number in range(2000)])
    run = capped("simulate", field, "--player", "cruise")
    assert (run.returncode, run.stderr) == (0, "")
