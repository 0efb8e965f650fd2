"""UDP, and this machine's addresses. Nothing here blocks, except to look a name up."""

import contextlib
import errno
import ipaddress
import os
import socket
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, Self

import ifaddr

from game.errors import UserError
from game.text import tr

DEFAULT_PORT = 24124
MAX_ADDRESSES = 8  # that are tried for one server
_READS = 512  # at a time, so that a flood can't hold up a tick
_PACKET_BYTES = 1500
_BUFFER_BYTES = 1 << 20
_IP_PKTINFO = 8  # Linux's number, which Python names only from 3.12
_VIRTUAL = ("docker", "br-", "virbr", "veth", "vmnet", "vmware", "vbox", "virtual", "lxc", "lxd", "podman", "awdl")

Address = tuple[Any, ...]  # a host, a port, and whatever else its wire needs to answer it


class OwnAddress(NamedTuple):
    address: ipaddress.IPv4Interface | ipaddress.IPv6Interface
    interface: int  # its number


class Wire(Protocol):
    def send(self, data: bytes, address: Address) -> None: ...

    def receive(self) -> list[tuple[bytes, Address]]: ...

    def close(self) -> None: ...


class UdpWire:
    def __init__(self, *sockets: socket.socket) -> None:
        self._sockets = {each.family: each for each in sockets}
        self._first = sockets[0]
        self.address: Address = self._first.getsockname()[:2]

    @staticmethod
    def listening(host: str | None, port: int) -> "UdpWire":
        """With no host: on the chosen address or, with none, on every address of both families."""
        host = host or chosen_address()
        try:
            if host and host not in ("::", "0.0.0.0"):
                family, address = min(_look_up(host, port), key=lambda found: found[0] != socket.AF_INET)
                return UdpWire(_bound(family, address))
            opened = _on_every_address(port, ipv6=host != "0.0.0.0")
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise UserError(tr("Another program is using port {port}.", port=port)) from error
            place, reason = show_address(host or "::", port), error.strerror or error
            raise UserError(tr("Nothing can listen on {place}: {reason}.", place=place, reason=reason)) from error
        return _AnsweringWire(opened) if sys.platform == "linux" else UdpWire(opened)

    @classmethod
    def towards(cls, hosts: str | Sequence[str], port: int) -> tuple[Self, list[Address]]:
        """A wire, and every address of those hosts that is worth trying on it."""
        names = [hosts] if isinstance(hosts, str) else hosts
        found: list[tuple[socket.AddressFamily, Address]] = []
        for name in names:
            with contextlib.suppress(OSError):
                found += _look_up(name, port)
        found = list(dict.fromkeys(found))[:MAX_ADDRESSES]
        sockets = {}
        for family, loopback in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1")):
            if wanted := [address[0] for its, address in found if its == family]:
                with contextlib.suppress(OSError):  # this machine may have no IPv6
                    sockets[family] = _bound(family, (loopback if all(map(is_loopback, wanted)) else "", 0))
        if not sockets:
            raise UserError(tr("{host} can't be found. Check its spelling, and that you are online.", host=names[0]))
        return cls(*sockets.values()), [address for family, address in found if family in sockets]

    def send(self, data: bytes, address: Address) -> None:
        with contextlib.suppress(OSError):  # no route, or a full buffer: as good as lost on the way
            self._sockets[socket.AF_INET6 if ":" in address[0] else socket.AF_INET].sendto(data, address)

    def receive(self) -> list[tuple[bytes, Address]]:
        packets = []
        for each in self._sockets.values():
            for _ in range(_READS):
                try:
                    packets.append(self._read(each))
                except BlockingIOError:
                    break
                except OSError:  # Windows tells here of an earlier packet that bounced, and of one too large
                    continue
        return packets

    def _read(self, source: socket.socket) -> tuple[bytes, Address]:
        return source.recvfrom(_PACKET_BYTES)

    def fileno(self) -> int:
        return self._first.fileno()

    def close(self) -> None:
        for each in self._sockets.values():
            each.close()


class _AnsweringWire(UdpWire):
    """Answers from the address that was called. The caller's firewall would drop an answer from any other."""

    def __init__(self, opened: socket.socket) -> None:
        super().__init__(opened)
        self._ipv6 = opened.family == socket.AF_INET6
        option = (socket.IPPROTO_IPV6, socket.IPV6_RECVPKTINFO) if self._ipv6 else (socket.IPPROTO_IP, _IP_PKTINFO)
        with contextlib.suppress(OSError):
            opened.setsockopt(*option, 1)

    def _read(self, source: socket.socket) -> tuple[bytes, Address]:
        data, notes, _, address = source.recvmsg(_PACKET_BYTES, 64)
        # The interface is blanked, and left to the routing table.
        called = [(*kind, note[:16] + bytes(4) if self._ipv6 else bytes(4) + note[4:]) for *kind, note in notes]
        return data, (*address, tuple(called))

    def send(self, data: bytes, address: Address) -> None:
        with contextlib.suppress(OSError):
            self._first.sendmsg([data], address[-1], 0, address[:-1])


def _look_up(host: str, port: int) -> list[tuple[socket.AddressFamily, Address]]:
    try:
        return [(found[0], found[4]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)]
    except ValueError as error:  # a name that can't even be asked for
        raise OSError(str(error)) from error


def _on_every_address(port: int, ipv6: bool) -> socket.socket:
    try:
        if ipv6:
            return _bound(socket.AF_INET6, ("::", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise
    return _bound(socket.AF_INET, ("0.0.0.0", port))


def _bound(family: socket.AddressFamily, address: Address) -> socket.socket:
    opened = socket.socket(family, socket.SOCK_DGRAM)
    try:
        if family == socket.AF_INET6:
            opened.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)  # Windows has it on
        with contextlib.suppress(OSError):
            opened.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _BUFFER_BYTES)
        opened.setblocking(False)
        opened.bind(address)
    except OSError:
        opened.close()
        raise
    return opened


def show_address(host: str, port: int) -> str:
    host = host.removeprefix("::ffff:") if "." in host else host
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def chosen_address() -> str | None:
    """The one address on which the game hosts, announces and searches, if the user has named one."""
    return os.environ.get("ELFZERO_ADDRESS", "").strip(" []") or None


def own_interfaces() -> list[OwnAddress]:
    """Every address but loopback's, the likeliest to reach a friend first."""
    found = []
    with contextlib.suppress(OSError):
        for adapter in ifaddr.get_adapters():
            virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
            for each in adapter.ips:
                host = each.ip if isinstance(each.ip, str) else each.ip[0]
                prefix = min(each.network_prefix, 128 if ":" in host else 32)  # Windows gives 255 for "unknown"
                address = ipaddress.ip_interface((host, prefix))
                if not address.ip.is_loopback and adapter.name != "lo0":
                    rank = (address.ip.is_link_local, virtual, address.version, not host.startswith("192.168."), host)
                    found.append((rank, OwnAddress(address, adapter.index or 0)))
    return [each for _, each in sorted(found, key=lambda pair: pair[0])]


def own_addresses() -> list[str]:
    """Where others may reach this machine, the likeliest first. With no network, that is loopback."""
    if (chosen := chosen_address()) and chosen not in ("::", "0.0.0.0"):
        return [chosen]
    addresses = [each.address.ip for each in own_interfaces()]
    # A link-local IPv6 address is no use without the other machine's own name for the link.
    usable = [each for each in addresses if each.version == 4 or not (each.is_link_local or chosen == "0.0.0.0")]
    return list(dict.fromkeys(map(str, usable))) or ["127.0.0.1"]
