"""Mends the Mac app after freezing. Apple silicon kills a program if one page of it differs from its signature."""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from macholib.mach_o import LC_CODE_SIGNATURE
from macholib.MachO import MachO
from macholib.util import is_platform_file

_ARM64 = 0x0100000C
_CODE_DIRECTORY, _AD_HOC = 0xFADE0C02, 0x2
_HASHES = {1: "sha1", 2: "sha256"}
_RESOURCES = b"%s/../Resources\0"


class SigningError(Exception):
    pass


class _Page(NamedTuple):
    stored_at: slice
    digest: bytes
    ad_hoc: bool


def keep_working_folder(program: Path) -> None:
    """Panda3D's stub formats this path and changes to it before Python starts, which loses the user's own folder."""
    data = bytearray(program.read_bytes())
    for header in MachO(program).headers:
        stub = slice(header.offset, header.offset + header.size)
        if data[stub].count(_RESOURCES) != 1:
            raise SigningError(f"{program} is not the stub that this build knows how to mend.")
        data[stub] = data[stub].replace(_RESOURCES, b".".ljust(len(_RESOURCES), b"\0"))
    program.write_bytes(data)


def sign_ad_hoc(app: Path) -> None:
    """An ad hoc signature is only a list of page hashes. The linker wrote one, so this brings it up to date."""
    for path in _binaries(app):
        data = bytearray(path.read_bytes())
        stale = [page for page in _pages(path) if page.ad_hoc and data[page.stored_at] != page.digest]
        for page in stale:
            data[page.stored_at] = page.digest
        if stale:
            path.write_bytes(data)


def check_signatures(app: Path) -> int:
    """Returns how many pages were checked."""
    count = 0
    for path in _binaries(app):
        data = path.read_bytes()
        for page in _pages(path):
            if data[page.stored_at] != page.digest:
                raise SigningError(f"{path} differs from its signature.")
            count += 1
    return count


def _binaries(app: Path) -> list[Path]:
    return [path for path in sorted(app.rglob("*")) if path.is_file() and is_platform_file(path)]


def _pages(path: Path) -> Iterator[_Page]:
    """Each signed page of the code for Apple silicon: what its hash should be, and where the signature keeps it."""
    data = memoryview(path.read_bytes())
    header = next((header for header in MachO(path).headers if header.header.cputype == _ARM64), None)
    if header is None:  # the Cg library, which only Panda3D's Intel half loads
        return
    signature = next((body for command, body, _ in header.commands if command.cmd == LC_CODE_SIGNATURE), None)
    if signature is None:
        raise SigningError(f"{path} has no signature.")
    start = header.offset + signature.dataoff
    (blobs,) = struct.unpack_from(">I", data, start + 8)
    for _, offset in struct.iter_unpack(">II", data[start + 12 : start + 12 + 8 * blobs]):
        magic, _, _, flags, hashes, _, _, pages, limit, size, kind, _, shift = struct.unpack_from(
            ">9I4B", bytes(data[start + offset : start + offset + 40]).ljust(40)
        )
        if magic == _CODE_DIRECTORY:
            code = data[header.offset : header.offset + limit]
            for page in range(pages):
                at = start + offset + hashes + page * size
                digest = hashlib.new(_HASHES[kind], code[page << shift : (page + 1) << shift]).digest()
                yield _Page(slice(at, at + size), digest, bool(flags & _AD_HOC))
