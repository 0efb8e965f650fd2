"""HOST:PORT/CODE. The code holds the server's fingerprint and the secret that admits, and nothing of the address."""

import base64
import ipaddress
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Self

from game.errors import UserError
from game.net.wire import DEFAULT_PORT, show_address
from game.text import Phrase, tr

FINGERPRINT_BYTES = 12
SECRET_BYTES = 8
MAX_TEXT = 2000
_LENGTH = (FINGERPRINT_BYTES + SECRET_BYTES) * 8 // 5
# Crockford's alphabet has no two characters that look alike.
_OURS, _STANDARD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_WRITE, _READ = str.maketrans(_STANDARD, _OURS), str.maketrans(_OURS + "OILU", _STANDARD + "ABB3")
_CODE = re.compile(rf"[/\\]((?:[\s-]*[0-9A-Za-z]){{{_LENGTH}}})(?![0-9A-Za-z])")
_ADDRESS = re.compile(r"(?:\[(?P<six>[^\[\]]*:[^\[\]]*)\]|(?P<name>[^\W_][\w.-]*))(?: ?: ?(?P<port>[0-9]+))?$")
_FORM = Phrase("That is not an invitation. One looks like {example}, and the host's lobby shows it.")
_BAD_ADDRESS = Phrase("The address is not valid. One looks like {example}.")


@dataclass(frozen=True)
class Invitation:
    host: str
    port: int
    fingerprint: bytes  # with none, whoever answers at the address is taken for the server
    secret: bytes = field(default=b"", repr=False)  # with none, its holder can only knock
    other_hosts: tuple[str, ...] = ()  # more addresses of the same server, which its text leaves out

    @property
    def hosts(self) -> tuple[str, ...]:
        return (self.host, *self.other_hosts)

    @property
    def address(self) -> str:
        """The part that is safe to log."""
        return show_address(self.host, self.port)

    @property
    def code(self) -> str:
        letters = base64.b32encode(self.fingerprint + self.secret).decode().rstrip("=").translate(_WRITE)
        return "-".join(re.findall(".{1,4}", letters))

    def __str__(self) -> str:
        return f"{self.address}/{self.code}"

    @classmethod
    def parse_or_address(cls, text: str) -> Self:
        """HOST:PORT alone will do for an open room, or to knock."""
        if bare := re.fullmatch(r"([^\s/\\]+:[0-9]+)/?", text.strip()):
            return cls(*_last_address(bare[1]), b"")
        return cls.parse(text)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Finds the invitation in whatever was typed or pasted. No error repeats the text, which holds a secret."""
        text = _plain(text[:MAX_TEXT])
        errors = []
        for found in _CODE.finditer(text):
            try:
                host, port = _last_address(text[: found.start()].rstrip())
            except UserError as error:
                errors.append(error)
                continue
            letters = re.sub(r"[\s-]", "", found[1]).upper()
            code = base64.b32decode(letters.translate(_READ))
            return cls(host, port, code[:FINGERPRINT_BYTES], code[FINGERPRINT_BYTES:])
        if errors:
            raise errors[0]
        if re.search(r"[\w\]] ?/", text):
            raise UserError(
                tr("Wrong invitation: the code after the / must have {count} letters and digits.", count=_LENGTH)
            )
        if _CODE.fullmatch("/" + text.strip()):
            raise UserError(tr("That is only the code. The host's address and a / go before it."))
        if re.fullmatch(r"\S*[0-9][.:]\S*[0-9]", text.strip()):
            raise UserError(tr("That has no code. A / and the code from the host's lobby go after the address."))
        raise UserError(_FORM(example=f"192.168.1.20:{DEFAULT_PORT}/7K2M-…-X9QD"))


def _plain(text: str) -> str:
    """Undoes what chat programs and word processors do to text."""
    kinds = ((letter, unicodedata.category(letter)) for letter in unicodedata.normalize("NFKC", text)[:MAX_TEXT])
    return "".join("-" if kind == "Pd" or letter == "−" else letter for letter, kind in kinds if kind != "Cf")


def _last_address(text: str) -> tuple[str, int]:
    text = text[-300:]
    bare = re.split(r"[^\w:.%]", text)[-1]
    if ":" in bare and _is_address(bare):
        return bare, DEFAULT_PORT
    if found := _ADDRESS.search(text):
        host, port = found["six"] or found["name"].lower(), int(found["port"] or DEFAULT_PORT)
        if not 0 < port < 2**16 or re.search(r"(\.\w+|\]):$", text[: found.start()]):
            raise UserError(tr("The port, after the colon, must be a number from 1 to 65535."))
        numeric = found["six"] or re.fullmatch(r"[0-9.]+|([0-9oil]+\.){3}[0-9oil]+", host)
        if found["name"] and numeric:
            host = host.translate(str.maketrans("oil", "011"))
        if _is_address(host) if numeric else len(host) < 254 and ".." not in host:
            return host, port
    raise UserError(_BAD_ADDRESS(example=f"192.168.1.20:{DEFAULT_PORT}"))


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return bool(re.fullmatch(r"[\w:.%-]+", host, re.ASCII))  # the name of a link could be anything
