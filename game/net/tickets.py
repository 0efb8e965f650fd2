"""What a server knows a returning game by. Each server sees another ticket, so none can use it elsewhere."""

import hmac
import secrets
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.log import log
from game.paths import user_data_dir
from game.storage.entries import Entry
from game.storage.saved_file import SavedFile

VERSION = 1
_FOR_THIS_RUN = secrets.token_hex(16)  # it serves until the game ends if it can't be saved


class _Stub(Entry, frozen=True):
    secret: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")] | None = None


def ticket_for(fingerprint: bytes) -> bytes:
    file = SavedFile(user_data_dir() / "ticket.json", _Stub, VERSION, log.warning)
    stub = file.load()
    if stub is None or stub.secret is None:
        stub = file.update(lambda old: replace(old, secret=old.secret or _FOR_THIS_RUN))
    secret = (stub and stub.secret) or _FOR_THIS_RUN
    return hmac.digest(bytes.fromhex(secret), fingerprint, "sha256")[:16]
