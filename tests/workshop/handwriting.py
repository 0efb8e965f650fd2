"""A track written out in one of the many ways that TOML allows."""

import random
from pathlib import Path

from msgspec import Struct, structs

CASES = Path(__file__).with_name("cases")
ENCODINGS = [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff"), ("utf-16-le", "")]


class Hand:
    """How a thing is written depends only on the seed and the thing, so one that is unchanged is written the same."""

    def __init__(self, seed, known_as=None):
        self._seed = seed
        self._known_as = known_as or {}  # an edited thing, and the one that it was

    def bytes_of(self, spec):
        chance = self._chance("file")
        (encoding, mark), line_end = chance.choice(ENCODINGS), chance.choice(["\n", "\r\n", "\r\n", "\r"])
        return (mark + self.text_of(spec).replace("\n", line_end)).encode(encoding)

    def text_of(self, spec):
        lines, sections = ["# Zoë's, with [brackets] and a \"quote\n"], []
        for key, value in self._entries(spec, "top"):
            chance, name = self._chance("form", key), self._key(key, "top")
            form = chance.choice(["inline", "header", "dotted"])
            if isinstance(value, Struct) and form == "dotted":
                lines += self._lines(value, key, prefix=f"{name} . ")
            elif isinstance(value, Struct) and form == "header":
                sections.append([f"\n# On {key}\n[ {name} ]  # here\n" + "".join(self._lines(value, key))])
            elif isinstance(value, tuple) and value and form == "header":
                sections.append([self._section(name, item) for item in value])
            else:
                lines.append(f"{name} = {self._value(value, key)}  # {key}\n")
        # The first list or table is split by all the others.
        first, *others = sections or [[]]
        parts = [*lines, *first[:1], *(part for other in others for part in other), *first[1:]]
        return "".join(parts) + self._chance("end").choice(["", "\n# The end.", "\n\n"])

    def _chance(self, *about):
        return random.Random(repr((self._seed, *(self._known_as.get(part, part) for part in about))))

    def _entries(self, table, owner):
        entries = list(structs.asdict(table).items())
        self._chance("order", owner).shuffle(entries)
        return [(key, value) for key, value in entries if value is not None]

    def _key(self, key, owner):
        return self._chance(key, owner).choice([key, key, key.upper(), f'"{key}"', f"'{key.title()}'"])

    def _lines(self, table, owner, prefix="", but=None):
        gap = self._chance("gap", owner).choice([" = ", "=", "\t=  "])
        entries = [(key, value) for key, value in self._entries(table, owner) if key != but]
        return [f"{prefix}{self._key(key, owner)}{gap}{self._value(value, key)} # {key}\n" for key, value in entries]

    def _section(self, name, item):
        inner = next((key for key in ("paths", "line") if getattr(item, key, ())), None)
        nested = inner if self._chance("nested", item).random() < 0.5 else None
        text = f"\n[[{name}]]{self._remark(item)}\n" + "".join(self._lines(item, item, but=nested))
        return text + "".join(self._section(f"{name}.{nested}", part) for part in getattr(item, nested or "", ()))

    def _remark(self, item):
        return f"  # no. {self._chance('remark', item).randrange(10**6)}, ]"

    def _value(self, value, key):
        if isinstance(value, Struct):
            owner = key if key in ("speeds", "medals", "colours") else value
            pad, comma = self._chance("pad", owner).choice([("", ","), (" ", ", "), ("  ", " , ")])
            entries = (f"{self._key(k, owner)} = {self._value(v, k)}" for k, v in self._entries(value, owner))
            return f"{{{pad}{comma.join(entries)}{pad}}}"
        if isinstance(value, tuple):
            if not value or isinstance(value[0], int | float) or self._chance("list", key).random() < 0.3:
                return "[" + ", ".join(self._value(item, "") for item in value) + "]"
            return "[ # go\n" + "".join(f"\t{self._value(item, '')},{self._remark(item)}\n" for item in value) + "]"
        if isinstance(value, str):
            return f"'''{value}'''" if key == "description" else f'"{value}"'
        return str(value).lower() if isinstance(value, bool) else f"{value:.10g}"
