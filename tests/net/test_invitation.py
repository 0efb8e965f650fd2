"""Invitations, as people paste and type them, and the key file that keeps one valid."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.errors import UserError
from game.net.identity import Identity
from game.net.invitation import Invitation
from game.net.wire import DEFAULT_PORT

SAMPLE = Path(__file__).parents[1] / "samples" / "server-key-v1.json"
CODE = "0123-4567-89AB-CDEF-GHJK-MNPQ-RSTV-WXYZ"
INVITATION = Invitation.parse(f"10.0.0.1:4000/{CODE}")


def test_it_is_written_as_it_is_read_and_its_repr_keeps_the_secret():
    assert str(INVITATION) == f"10.0.0.1:4000/{CODE}"
    assert str(replace(INVITATION, host="::1")) == f"[::1]:4000/{CODE}"
    assert (len(INVITATION.fingerprint), len(INVITATION.secret)) == (12, 8)
    assert repr(INVITATION.secret) not in repr(INVITATION) and CODE[-9:] not in repr(INVITATION)


@pytest.mark.parametrize(
    "text",
    [
        f"  10.0.0.1:4000/{CODE.lower()}\r\n",
        f"“10.0.0.1:4000/{CODE}”.",
        f"<10.0.0.1:4000/{CODE.replace('-', '')}>",
        f"10.0.0.1 : 4000 / {CODE.replace('-', ' ')}",
        f"10.0.0.1:4000/{CODE.replace('-', '–')}",
        f"10.0.0.1:4000/{CODE[:20]}\n\u200b{CODE[20:]}",
        f"1O.o.0.l:4000\\{CODE.replace('0', 'O').replace('1', 'l')}",
        f"10.0.0.1:4000/{CODE.replace('1', 'I').replace('V', 'U')}",
        f"[20:15] Ann: race and/or chat at `10.0.0.1:4000/{CODE}` - I host, see you at 8/9!",
        f"invitation:10.0.0.1：4000／{CODE}",
        f"http://10.0.0.1:4000/{CODE}",
        f"elfzero join 10.0.0.1:4000/{CODE} --name Bo",
    ],
)
def test_it_is_found_however_it_was_passed_on(text):
    assert Invitation.parse(text) == INVITATION


@pytest.mark.parametrize(
    ("address", "host", "port"),
    [
        ("10.0.0.1", "10.0.0.1", DEFAULT_PORT),
        ("Join me: Elves.Example:9", "elves.example", 9),
        ("[2001:db8::1]:9", "2001:db8::1", 9),
        ("[fe80::1%eth0]", "fe80::1%eth0", DEFAULT_PORT),
        ("at 2001:db8::1", "2001:db8::1", DEFAULT_PORT),
    ],
)
def test_the_code_holds_under_any_address(address, host, port):
    assert Invitation.parse(f"{address}/{CODE}") == replace(INVITATION, host=host, port=port)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not an invitation"),
        ("10.0.0.1:4000", "no code"),
        (CODE, "only the code"),
        (f"10.0.0.1:4000/{CODE[:-1]}", "Wrong invitation"),
        (f"10.0.0.1:4000/{CODE}A", "Wrong invitation"),
        (f"10.0.0.1:4000/{CODE[:-1]}?", "Wrong invitation"),
        (f"10.0.0.1:70000/{CODE}", "port"),
        (f"10.0.0.1:4x00/{CODE}", "port"),
        (f"10.0.0:4000/{CODE}", "address"),
        (f"[:::1]:4000/{CODE}", "address"),
        (f"[fe80::1%\x1b]:4000/{CODE}", "address"),
        (f"/{CODE}", "address"),
    ],
)
def test_an_error_says_which_part_is_wrong_and_repeats_no_secret(text, words):
    with pytest.raises(UserError, match=words) as error:
        Invitation.parse(text)
    assert "RSTV" not in str(error.value)


def test_every_character_of_the_code_counts():
    codes = [
        CODE[:at] + new + CODE[at + 1 :] for at, old in enumerate(CODE) if old != "-" for new in "0Z" if new != old
    ]
    read = {Invitation.parse(f"10.0.0.1:4000/{code}") for code in codes}
    assert len(read) == len(codes) and INVITATION not in read


def test_a_key_file_is_private_and_keeps_the_invitation(tmp_path):
    made = Identity.kept_in(tmp_path / "key")
    assert Identity.kept_in(tmp_path / "key") == made != Identity.new()
    assert (tmp_path / "key").stat().st_mode & 0o777 == 0o600
    frozen = Identity.kept_in(Path(shutil.copy(SAMPLE, tmp_path)))
    assert str(frozen.invitation("127.0.0.1", 24124)) == "127.0.0.1:24124/19QN-Z7CV-EXRN-GW2E-Z53M-C53V-JMAA-XP2A"


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"", "not a server's key"), (b'{"version": 1}', "not a server's key"), (b'{"version": 2}', "newer release")],
)
def test_a_key_file_that_cant_be_read_is_left_alone(tmp_path, data, words):
    (tmp_path / "key").write_bytes(data)
    with pytest.raises(UserError, match=words):
        Identity.kept_in(tmp_path / "key")
    assert (tmp_path / "key").read_bytes() == data
