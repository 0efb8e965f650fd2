"""A server's key and secret. No authority vouches for the key: an invitation holds its fingerprint."""

import hashlib
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Self

import msgspec
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from game.errors import UserError
from game.net.invitation import FINGERPRINT_BYTES, SECRET_BYTES, Invitation
from game.output import write_whole

_VERSION = 1
_MAX_BYTES = 4096


class _Versioned(msgspec.Struct):
    version: int


class _KeyFile(_Versioned):
    key: Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]
    secret: Annotated[bytes, msgspec.Meta(min_length=SECRET_BYTES, max_length=SECRET_BYTES)]


def fingerprint_of(certificate: x509.Certificate) -> bytes:
    key = certificate.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    return hashlib.sha256(key).digest()[:FINGERPRINT_BYTES]


@dataclass(frozen=True)
class Identity:
    seed: bytes = field(repr=False)  # the private key
    secret: bytes = field(repr=False)

    @classmethod
    def new(cls) -> Self:
        return cls(Ed25519PrivateKey.generate().private_bytes_raw(), secrets.token_bytes(SECRET_BYTES))

    @classmethod
    def kept_in(cls, path: Path) -> Self:
        """Makes the file, for its owner's eyes alone, if there is none. It never replaces one."""
        try:
            if not path.exists():
                new = cls.new()
                write_whole(path, msgspec.json.encode(_KeyFile(_VERSION, new.seed, new.secret)) + b"\n", private=True)
            with path.open("rb") as file:
                data = file.read(_MAX_BYTES)
            if msgspec.json.decode(data, type=_Versioned).version > _VERSION:
                raise UserError(f"{path} was saved by a newer release of elF-Zero.")
            saved = msgspec.json.decode(data, type=_KeyFile)
        except OSError as error:
            raise UserError(f"{path} can't be used: {error.strerror or error}.") from error
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise UserError(f"{path} is not a server's key file. Name a new file, and one is made.") from None
        return cls(saved.key, saved.secret)

    @property
    def key(self) -> Ed25519PrivateKey:
        return Ed25519PrivateKey.from_private_bytes(self.seed)

    @property
    def certificate(self) -> x509.Certificate:
        """TLS wants one. Only its key is ever looked at."""
        name, key = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "elfzero")]), self.key
        first, last = datetime(2020, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)
        return x509.CertificateBuilder(name, name, key.public_key(), 1, first, last).sign(key, None)

    @property
    def fingerprint(self) -> bytes:
        return fingerprint_of(self.certificate)

    def invitation(self, host: str, port: int) -> Invitation:
        return Invitation(host, port, self.fingerprint, self.secret)
