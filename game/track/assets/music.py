"""Checks a track's music by its Ogg pages, with no sound device and without decoding it."""

import struct
import zlib

from game.errors import UserError
from game.text import tr
from game.track.assets import limits
from game.track.assets.sources import Source, read_file

_PAGE = struct.Struct("<4sxBq8x4sB")  # its mark, flags, samples so far and checksum, and how many lengths follow
_IDENTITY = struct.Struct("<7s4xBI")  # its mark, the channels and the samples a second
_LAST_PAGE = 4
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def checked_music(source: Source, written: str) -> str:
    """Its name, as the source spells it."""
    file = read_file(source, written, limits.MUSIC_BYTES)
    if not file.name.lower().endswith((".ogg", ".oga")):
        raise UserError(tr("its name doesn't end in .ogg. Export it as Ogg Vorbis."))
    try:
        seconds = _seconds(file.data)
    except struct.error as error:
        raise UserError(tr("it is damaged or cut short. Export it again, as Ogg Vorbis.")) from error
    if not 1 <= seconds <= limits.MUSIC_SECONDS:
        cause = tr(
            "it lasts {seconds:,.0f} s. Music must last from 1 to {most} s.", seconds=seconds, most=limits.MUSIC_SECONDS
        )
        raise UserError(cause)
    return file.name


def _seconds(data: bytes) -> float:
    *_, count = _PAGE.unpack_from(data)
    codec, channels, rate = _IDENTITY.unpack_from(data, _PAGE.size + count)
    if codec != b"\x01vorbis" or channels not in (1, 2) or not 8_000 <= rate <= 192_000:
        raise UserError(tr("it is not mono or stereo Ogg Vorbis. Export it as that."))
    at = flags = samples = 0
    while not flags & _LAST_PAGE:
        mark, flags, samples, checksum, count = _PAGE.unpack_from(data, at)
        start, at = at, at + _PAGE.size
        at += count + sum(data[at : at + count])
        if mark != b"OggS" or checksum != _checksum(data[start:at]):
            raise struct.error
    if data.startswith(b"OggS", at):
        raise UserError(tr("it is several recordings joined together. Export it again as one."))
    return float(samples / rate)


def _checksum(page: bytes) -> bytes:
    """Ogg's is zlib's with every bit the other way round, taken with its own place blank."""
    blanked = page[:22] + bytes(4) + page[26:]
    return (zlib.crc32(blanked.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF).to_bytes(4).translate(_MIRRORED)
