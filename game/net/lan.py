"""Announcing and finding games on the local network, by multicast DNS. Each has a thread, and neither ever raises."""

import atexit
import itertools
import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from heapq import nlargest

from zeroconf import (  # type: ignore[attr-defined]  # its __all__ leaves the records out
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    DNSRecord,
    DNSText,
    ServiceInfo,
    Zeroconf,
    current_time_millis,
)

from game.log import log
from game.net.lan_records import Interface, LanGame, believe, describe
from game.net.wire import OwnAddress, chosen_address, own_interfaces

__all__ = ["Announcement", "LanGame", "Search"]

SERVICE = "_elfzero._udp.local."
MAX_GAMES = 50
_LIFE = 10  # seconds that a game stays listed after it was last heard of, as when its host is killed
_BEAT = 0.2  # seconds
_BEATS = 12  # between questions, and between looks for a cable or a Wi-Fi that has come or gone
_QUERY, _PTR, _TXT, _INTERNET = 0, 12, 16, 1  # DNS's numbers

logging.getLogger("zeroconf").propagate = False  # it would print what strangers send


class _Discovery(ABC):
    """Keeps zeroconf running on the interfaces that there are now. On loopback alone, it is never started."""

    def __init__(self, host: str | None) -> None:
        self.failed = False
        self._host = (host or chosen_address() or "::").partition("%")[0]
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="lan", daemon=True)
        atexit.register(self._finish)
        self._thread.start()

    def close(self) -> None:
        self._stop.set()

    def _finish(self) -> None:
        """Leaves time for the goodbye."""
        self.close()
        self._thread.join(2)

    def _addresses(self) -> list[OwnAddress]:
        return [
            each
            for each in own_interfaces()
            if self._host in ("::", str(each.address.ip)) or (self._host == "0.0.0.0" and each.address.version == 4)
        ]

    def _run(self) -> None:
        while not self._stop.is_set():
            try:
                if addresses := self._addresses():
                    self._run_on(addresses)
                    continue
            except Exception as error:  # hosting, and joining by address, go on without it
                if not self.failed:
                    log.warning("LAN discovery failed: %r", error)
                self.failed = True
            self._stop.wait(_BEAT * _BEATS)
        atexit.unregister(self._finish)

    def _run_on(self, addresses: list[OwnAddress]) -> None:
        links = {str(each.address.ip) if each.address.version == 4 else each.interface for each in addresses}
        with Zeroconf(list(links), use_asyncio=False) as zeroconf:
            self._work(zeroconf, [each.address for each in addresses], self._beats(addresses))

    def _beats(self, addresses: list[OwnAddress]) -> Iterator[int]:
        for beat in itertools.cycle(range(_BEATS)):
            if self._stop.is_set() or (beat == 0 and self._addresses() != addresses):
                return
            yield beat
            self.failed = False
            self._stop.wait(_BEAT)

    @abstractmethod
    def _work(self, zeroconf: Zeroconf, own: list[Interface], beats: Iterator[int]) -> None: ...


class Announcement(_Discovery):
    def __init__(self, name: str, port: int, fingerprint: bytes, host: str | None = None, open: bool = False) -> None:
        """`host` is the address that the server is bound to."""
        self._name, self._port, self._fingerprint, self._open = name, port, fingerprint, open
        self._people = 0
        super().__init__(host)

    def update(self, people: int) -> None:
        self._people = people

    def _work(self, zeroconf: Zeroconf, own: list[Interface], beats: Iterator[int]) -> None:
        label = f"elfzero-{self._fingerprint.hex()}-{self._port}"  # unique, and it doesn't give the machine's name away
        info = told = None
        for _ in beats:
            if told != self._people:
                is_new, told = told is None, self._people
                info = ServiceInfo(
                    SERVICE,
                    f"{label}.{SERVICE}",
                    self._port,
                    properties=describe(self._name, self._fingerprint, told, self._open),
                    server=f"{label}.local.",
                    host_ttl=_LIFE,
                    other_ttl=_LIFE,
                    addresses=[each.ip.packed for each in own],
                )
                if is_new:
                    zeroconf.register_service(info, cooperating_responders=True)
                else:
                    zeroconf.update_service(info)
        if info:
            # An answer that was already queued may follow zeroconf's goodbye, whose repeats are ignored as copies.
            zeroconf.unregister_service(info)
            zeroconf.send(zeroconf.generate_service_broadcast(info, 0, broadcast_addresses=False))


class Search(_Discovery):
    """It asks again and again, because zeroconf's own browser would list a killed host for twenty minutes."""

    def __init__(self) -> None:
        self.games: list[LanGame] = []  # by name. The list is replaced, never changed
        super().__init__(None)

    def _work(self, zeroconf: Zeroconf, own: list[Interface], beats: Iterator[int]) -> None:
        try:
            for beat in beats:
                if beat == 0:
                    query = DNSOutgoing(_QUERY)
                    query.add_question(DNSQuestion(SERVICE, _PTR, _INTERNET))
                    zeroconf.send(query)
                pointers = nlargest(2 * MAX_GAMES, _fresh(zeroconf, SERVICE, _PTR), key=lambda record: record.created)
                games = (_game(zeroconf, each.alias, own) for each in pointers if isinstance(each, DNSPointer))
                self.games = sorted(filter(None, games), key=_order)[:MAX_GAMES]
        finally:
            self.games = []


def _order(game: LanGame) -> tuple[str, bytes]:
    return game.name.casefold(), game.invitation.fingerprint


def _fresh(zeroconf: Zeroconf, name: str, kind: int) -> list[DNSRecord]:
    now, records = current_time_millis(), zeroconf.cache.get_all_by_details(name, kind, _INTERNET)
    return [record for record in records if now - record.created < 1000 * min(_LIFE, record.ttl)]


def _game(zeroconf: Zeroconf, name: str, own: list[Interface]) -> LanGame | None:
    # A record that has been replaced lingers for a second.
    text = max(_fresh(zeroconf, name, _TXT), key=lambda record: (record.ttl > 1, record.created), default=None)
    if not isinstance(text, DNSText):
        return None
    try:
        where = ServiceInfo(SERVICE, name)
        where.load_from_cache(zeroconf)
        said = ServiceInfo(SERVICE, name, properties=text.text).properties
        return believe(said, where.port or 0, where.parsed_scoped_addresses(), own)
    except Exception:  # one stranger's record must not hide the other games
        return None
