"""Checks a track's music by its Ogg pages, with no sound device and without decoding it."""

import struct

from game.errors import UserError
from game.text import tr
from game.track.assets import limits
from game.track.assets.sources import File, Source, read_file

_PAGE = struct.Struct("<4sxBq12xB")  # its mark, its flags, the samples so far, and how many lengths follow
_IDENTITY = struct.Struct("<7s4xBI")  # its mark, the channels and the samples a second
_LAST_PAGE = 4


def read_music(source: Source, written: str) -> File:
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
    return file


def _seconds(data: bytes) -> float:
    *_, count = _PAGE.unpack_from(data)
    codec, channels, rate = _IDENTITY.unpack_from(data, _PAGE.size + count)
    if codec != b"\x01vorbis" or channels not in (1, 2) or not 8_000 <= rate <= 192_000:
        raise UserError(tr("it is not mono or stereo Ogg Vorbis. Export it as that."))
    at = flags = samples = 0
    while not flags & _LAST_PAGE:
        mark, flags, samples, count = _PAGE.unpack_from(data, at)
        at += _PAGE.size
        at += count + sum(data[at : at + count])
        if mark != b"OggS" or at > len(data):
            raise struct.error
    if data.startswith(b"OggS", at):
        raise UserError(tr("it is several recordings joined together. Export it again as one."))
    return float(samples / rate)
