import hashlib
import struct

import pytest

from bundle.macos import SigningError, check_signatures, keep_working_folder, sign_ad_hoc

PAGE, FAT_OFFSET = 4096, 16384
CODE_BYTES = 2 * PAGE + 512
FROZEN = b"the frozen modules, which mention %s/../Resources\0 too"


def program(*, text=b"%s/../Resources\0", flags=0x20002, signed=True):
    """A universal program with one half, for Apple silicon, laid out and signed as a linker would."""
    hashes_at = 48
    directory_bytes = hashes_at + 3 * 32
    signature_bytes = 20 + directory_bytes
    commands = struct.pack("<4I", 0x1D if signed else 0x26, 16, CODE_BYTES, signature_bytes)
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 2, 1, len(commands), 0, 0)
    code = ((header + commands).ljust(PAGE, b"\0") + text).ljust(CODE_BYTES, b"\0")
    directory = struct.pack(
        ">9I4B", 0xFADE0C02, directory_bytes, 0x20001, flags, hashes_at, 44, 0, 3, CODE_BYTES, 32, 2, 0, 12
    ).ljust(hashes_at, b"\0")
    directory += b"".join(hashlib.sha256(code[at : at + PAGE]).digest() for at in range(0, CODE_BYTES, PAGE))
    half = code + struct.pack(">5I", 0xFADE0CC0, signature_bytes, 1, 0, 20) + directory
    fat = struct.pack(">7I", 0xCAFEBABE, 1, 0x0100000C, 0, FAT_OFFSET, len(half), 14)
    return fat.ljust(FAT_OFFSET, b"\0") + half + FROZEN


@pytest.fixture
def stub(tmp_path):
    (tmp_path / "notes.txt").write_text("not a program")
    return tmp_path / "elF-Zero"


def test_a_changed_program_fails_the_check_until_it_is_signed_as_a_linker_would_have(stub):
    stub.write_bytes(program())
    assert check_signatures(stub.parent) == 3
    keep_working_folder(stub)
    with pytest.raises(SigningError, match="differs from its signature"):
        check_signatures(stub.parent)
    sign_ad_hoc(stub.parent)
    assert check_signatures(stub.parent) == 3
    assert stub.read_bytes() == program(text=b".")


def test_a_signature_made_with_a_certificate_is_not_tampered_with(stub):
    stub.write_bytes(program(flags=0))
    keep_working_folder(stub)
    sign_ad_hoc(stub.parent)
    with pytest.raises(SigningError, match="differs from its signature"):
        check_signatures(stub.parent)


def test_an_unsigned_program_or_an_unknown_stub_stops_the_build(stub):
    stub.write_bytes(program(signed=False, text=b""))
    with pytest.raises(SigningError, match="has no signature"):
        check_signatures(stub.parent)
    with pytest.raises(SigningError, match="not the stub"):
        keep_working_folder(stub)
