"""Seeded nonsense for all that reads the network, on both sides. Each may refuse it, and none may crash or hang.

python -m scripts.checks.fuzzing [NAME]... [--scale 1] [--seed 0]
"""

import argparse
import contextlib
import faulthandler
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from ipaddress import ip_address
from random import Random

from game.errors import UserError
from game.net.codec import Misbehaved, Reader, encode, kinds
from game.net.invitation import Invitation
from game.net.lan_records import believe, describe
from scripts.checks import fuzzing_play
from scripts.checks.figures import Figure, report
from scripts.checks.nonsense import TEXTS, damaged, some_message
from tests.net.ends import Ends

_HANG = 120  # seconds


def messages(chance: Random) -> None:
    from_client = chance.random() < 0.5
    names = [name.decode() for name in chance.choices(sorted(kinds(from_client)), k=2)]
    first, second = (encode(some_message(name, chance)) for name in names)
    body = damaged(first[4:], chance)
    data = chance.choice((damaged(first, chance), *[len(body).to_bytes(4) + body] * 3)) + second
    reader, cut = Reader(from_client), chance.randrange(len(data))
    with contextlib.suppress(Misbehaved):
        for part in (data[:cut], data[cut:]):
            for message, _ in reader.read(part):
                encode(message)


def invitations(chance: Random) -> None:
    host = chance.choice(("10.0.0.1", "::1", "fe80::1%eth0", "elves.example"))
    text = list(str(Invitation(host, chance.randrange(70000), chance.randbytes(12), chance.randbytes(8))))
    for _ in range(chance.randrange(4)):
        at = chance.randrange(len(text))
        odd = chance.choice((*TEXTS, *"/:[]%.-0 ", chr(chance.randrange(0x3000)), "\ud800"))
        text[at : at + chance.randrange(2)] = odd * chance.choice((1, 1, 1, 1, 700))
    try:
        invitation = Invitation.parse("".join(text))
    except UserError:
        return
    assert str(invitation).isprintable() and Invitation.parse(str(invitation)) == invitation


def lan_records(chance: Random) -> None:
    record = {key.encode(): value.encode() for key, value in describe("Elf", bytes(12), 3, False).items()}
    for key in chance.sample(sorted(record), 2):
        record[key] = chance.choice((damaged(record[key], chance), chance.choice(TEXTS).encode(), b""))
    hosts = [str(ip_address(chance.randbytes(chance.choice((4, 16))))) for _ in range(chance.randrange(12))]
    if game := believe(record, chance.randrange(3), hosts, []):
        assert game.name and not set(game.name + game.release) & set("\0\x01\x1b\n\u202e")


def packets(chance: Random) -> None:
    """Damaged copies of real packets, both ways and from the first on. Once it is made, the link must not mind."""
    ends = Ends(chance.randrange(2**32), rtt=0.03)
    first = ends.pair()
    for wire in (ends.wire, ends.callers[0].wire, ends.call().wire):

        def send(data: bytes, address: object, plainly: Callable[[bytes, object], None] = wire.send) -> None:
            plainly(damaged(data[:40], chance) + data[40:] if chance.random() < 0.5 else damaged(data, chance), address)
            plainly(data, address)

        wire.send = send
    ends.run(0.5, lambda: [link.send_datagram(b"x") for link in first])
    assert not any(link.closed for link in first)


# With how many cases of each make the long run.
TARGETS: dict[str, tuple[Callable[[Random], None], int]] = {
    "messages": (messages, 100_000),
    "invitations": (invitations, 50_000),
    "lan_records": (lan_records, 20_000),
    "packets": (packets, 500),
    "datagrams": (fuzzing_play.datagrams, 100),
    "starts": (fuzzing_play.starts, 3000),
    "room": (fuzzing_play.room, 100),
    "client": (fuzzing_play.client, 300),
}


def figures(name: str, seeds: range) -> Iterator[Figure]:
    crashes, slowest = set(), 0.0
    for seed in seeds:
        faulthandler.dump_traceback_later(_HANG, exit=True)
        start = time.process_time()
        try:
            TARGETS[name][0](Random(seed))
        except Exception as error:
            if (place := str(traceback.extract_tb(error.__traceback__)[-1])) not in crashes:
                print(f"{name} --seed {seed}:\n{traceback.format_exc(-5)}", flush=True)
            crashes.add(place)
        slowest = max(slowest, time.process_time() - start)
    faulthandler.cancel_dump_traceback_later()
    yield Figure(f"places that crashed, in {len(seeds):,} cases", len(crashes), "<=", 0)
    yield Figure("the slowest case, in seconds of CPU", slowest, "<", 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TARGETS))
    parser.add_argument("--scale", type=float, default=1, help="of the usual number of cases")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    options = parser.parse_args()
    counts = {name: max(1, round(TARGETS[name][1] * options.scale)) for name in options.names or TARGETS}
    met = [report(name, figures(name, range(options.seed, options.seed + count))) for name, count in counts.items()]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
