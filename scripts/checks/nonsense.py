"""Seeded nonsense: messages that have the right types and no sense, and bytes that are nearly right."""

import math
from random import Random
from typing import Any

from msgspec import inspect, msgpack

from game.net.codec import kinds
from game.net.messages import Message

TEXTS = (
    *(
        "",
        " ",
        "a",
        "Elf",
        "sled",
        "race",
        "person",
        "normal",
        "tinsel-valley",
        "daily",
        "../../x",
        "C:\\con",
        "/dev/zero",
    ),
    *("\0", "\x01red\x01", "\x1b[2J\n", "\u202egnp", "{0}{x}%s%n", "é" * 64, "𝔈" * 255, "a" + "\u0301" * 60),
)
_EDGES = (b"\0", b"\xff", b"\x7f", b"\x80", b"\xff\xff", b"\0\0\xc0\x7f", b"\0\0\x80\x7f", b"\xff" * 8, bytes(8))
_PACKED = (
    b"\xdd\xff\xff\xff\xff",
    b"\xdf\x00\x01\x00\x00",
    b"\xcb\x7f\xf8" + bytes(6),
    b"\x91" * 1500,
    b"\xd6\xff",
    b"\xc1",
)
KINDS = {name.decode(): kind for side in (True, False) for name, kind in kinds(side).items()}


def some_message(name: str, chance: Random | None = None) -> Message:
    message: Message = some(inspect.type_info(KINDS[name]), chance or Random(0))
    return message


def some(kind: inspect.Type, chance: Random) -> Any:
    """A value of that type, within its limits and often at one."""
    match kind:
        case inspect.StructType():
            return kind.cls(**{field.name: some(field.type, chance) for field in kind.fields})
        case inspect.NamedTupleType():
            return kind.cls(*(some(field.type, chance) for field in kind.fields))
        case inspect.UnionType():
            return some(chance.choice(kind.types), chance)
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.BoolType():
            return chance.random() < 0.6
        case inspect.IntType() | inspect.FloatType():
            low = -(2**63) if kind.ge is None else kind.ge
            high = kind.le if kind.le is not None else kind.lt - 1 if kind.lt is not None else 2**63 - 1
            number = min(max(chance.choice((low, high, 0, 1, 1, 2, 3, chance.randrange(70))), low), high)
            return number if isinstance(kind, inspect.IntType) else float(number)
        case inspect.StrType():
            return chance.choice(TEXTS)[: kind.max_length]
        case inspect.BytesType():
            return chance.randbytes(chance.choice((0, 8, 16, 100)))[: kind.max_length]
        case inspect.TupleType():
            return tuple(some(item, chance) for item in kind.item_types)
        case inspect.VarTupleType() | inspect.ListType():
            count = min(max(chance.choice((0, 1, 1, 2, 4, 7)), kind.min_length or 0), kind.max_length or 7)
            items = [some(kind.item_type, chance) for _ in range(count)]
            return items if isinstance(kind, inspect.ListType) else tuple(items)
        case inspect.DictType():
            return {some(kind.key_type, chance): some(kind.value_type, chance) for _ in range(chance.randrange(3))}
        case inspect.AnyType():
            return chance.choice((0, 1e300, "a", [], {"a": {"b": -1}}))
        case inspect.NoneType():
            return None
    raise NotImplementedError(kind)


def damaged(data: bytes, chance: Random) -> bytes:
    changed = bytearray(data)
    for _ in range(chance.choice((1, 1, 1, 2, 5))):
        at = chance.randrange(len(changed) + 1)
        new = chance.choice((chance.randbytes(1), chance.randbytes(1), chance.choice(_EDGES), chance.choice(_PACKED)))
        match chance.randrange(8):
            case 0:
                del changed[at:]
            case 1:
                del changed[at : at + chance.randrange(1, 9)]
            case 2:
                changed[at:at] = chance.choice((new, changed[at : at + 40]))
            case _:
                changed[at : at + len(new)] = new[: len(changed) - at]
    return bytes(changed)


def twisted(packed: bytes, chance: Random) -> bytes:
    """MessagePack with one value changed, mostly for another of its type."""
    return msgpack.encode(_twist(msgpack.decode(packed), chance))


def _twist(value: Any, chance: Random) -> Any:
    if isinstance(value, list | dict) and value and chance.random() < 0.93:
        keys = range(len(value)) if isinstance(value, list) else [key for key in value if key != "type"] or ["type"]
        # The larger parts have more in them to go wrong.
        (key,) = chance.choices(keys, [len(msgpack.encode(value[key])) ** 0.5 for key in keys])
        value[key] = _twist(value[key], chance)
        return value
    match value:
        case bool():
            return not value
        case int():
            return chance.choice((0, -1, 1, value + 1, value - 1, value + 100, 59, 999_999, 2**31 - 1))
        case float():
            return chance.choice((0.0, -value, value * 1000, value / 1000, 1e-300, 1e5, 1e308, math.inf, math.nan))
        case str():
            return chance.choice(TEXTS)
        case bytes():
            return (damaged(value, chance) + value)[: len(value)]
        case list():
            return chance.choice((value[1:], value * 2, value[::-1], []))
    return chance.choice((0, 1, -100, 10**6, b"\0\1", {}))
