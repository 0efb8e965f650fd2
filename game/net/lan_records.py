"""What a game says of itself on the local network, and what is believed of it. Anybody there can say anything."""

import re
from collections.abc import Iterable, Mapping
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface, ip_address
from typing import NamedTuple

from game.net.invitation import FINGERPRINT_BYTES, Invitation
from game.net.messages import PROTOCOL
from game.net.names import cleaned
from game.net.release import release
from game.net.wire import MAX_ADDRESSES
from game.sim import RIDING_VERSION

_LONGEST = 60  # characters of a name. At four bytes each, they still fit a record
_VERSIONS = f"{PROTOCOL}.{RIDING_VERSION}"

Interface = IPv4Interface | IPv6Interface


class LanGame(NamedTuple):
    name: str
    people: int
    release: str
    compatible: bool  # with this release
    open: bool  # or the host must say yes
    invitation: Invitation  # with no secret, and with every address that is worth a try


def describe(name: str, fingerprint: bytes, people: int, open: bool) -> dict[str, str]:
    return {
        "name": cleaned(name, _LONGEST),
        "key": fingerprint.hex(),
        "people": str(people),
        "open": str(int(open)),
        "release": release(),
        "versions": _VERSIONS,
    }


def believe(
    record: Mapping[bytes, bytes | None], port: int, hosts: Iterable[str], own: list[Interface]
) -> LanGame | None:
    """None if it can't be joined."""

    def text(key: bytes) -> str:
        return (record.get(key) or b"").decode(errors="replace")

    addresses = sorted(filter(_is_callable, map(ip_address, hosts)), key=lambda address: _rank(address, own))
    if not (addresses and port and re.fullmatch(f"[0-9a-f]{{{2 * FINGERPRINT_BYTES}}}", text(b"key"))):
        return None
    first, *others = map(str, addresses[:MAX_ADDRESSES])
    return LanGame(
        name=cleaned(text(b"name"), _LONGEST) or first,
        people=int(text(b"people")) if re.fullmatch("[0-9]{1,3}", text(b"people")) else 0,
        release=cleaned(text(b"release"), 20),
        compatible=text(b"versions") == _VERSIONS,
        open=text(b"open") == "1",
        invitation=Invitation(first, port, bytes.fromhex(text(b"key")), other_hosts=tuple(others)),
    )


def _is_callable(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address) and address.is_link_local:
        return bool(address.scope_id)  # which names the link that it was heard on
    return not (address.is_loopback or address.is_multicast or address.is_unspecified or address.is_reserved)


def _rank(address: IPv4Address | IPv6Address, own: list[Interface]) -> tuple[object, ...]:
    """A neighbour comes first. Both machines may have the same address on a bridge to their own containers."""
    near = any(address in each.network for each in own)
    return not near, any(address == each.ip for each in own), address.is_link_local, address.version, address.packed
