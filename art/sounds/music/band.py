"""The instruments and drums that the tunes use, as presets of the MuseScore General soundfont."""

from typing import NamedTuple


class Instrument(NamedTuple):
    program: int
    lowest: int  # MIDI notes, as they sound
    highest: int
    rings: float = 0.0  # the least seconds before a note is damped
    bank: int = 0


piano = Instrument(1, 48, 103)
electric_piano = Instrument(4, 52, 96)
harpsichord = Instrument(6, 52, 92)
celesta = Instrument(8, 60, 108, rings=0.5)
glockenspiel = Instrument(9, 72, 108, rings=0.5)
music_box = Instrument(10, 65, 103, rings=0.6)
vibraphone = Instrument(11, 53, 93, rings=0.4)
marimba = Instrument(12, 48, 98, rings=0.3)
xylophone = Instrument(13, 65, 108, rings=0.3)
chimes = Instrument(14, 57, 89, rings=1.3)
organ = Instrument(17, 52, 96)
accordion = Instrument(21, 53, 94)
steel_guitar = Instrument(25, 52, 86)
jazz_guitar = Instrument(26, 52, 86)
clean_guitar = Instrument(27, 52, 88)
lead_guitar = Instrument(29, 52, 91)
heavy_guitar = Instrument(30, 40, 80)
upright_bass = Instrument(32, 26, 55)
electric_bass = Instrument(33, 26, 55)
picked_bass = Instrument(34, 26, 55)
synth_bass = Instrument(38, 26, 55)
tremolo_strings = Instrument(44, 48, 96)
pizzicato = Instrument(45, 26, 93, rings=0.25)
harp = Instrument(46, 48, 103, rings=0.8)
timpani = Instrument(47, 36, 57, rings=0.8)
strings = Instrument(48, 26, 98)
choir = Instrument(52, 52, 86)
trumpet = Instrument(56, 55, 87)
trombone = Instrument(57, 43, 74)
tuba = Instrument(58, 26, 55)
muted_trumpet = Instrument(59, 58, 86)
horns = Instrument(60, 48, 79)
brass = Instrument(61, 48, 88)
synth_brass = Instrument(62, 52, 93)
alto_sax = Instrument(65, 52, 84)
oboe = Instrument(68, 58, 91)
bassoon = Instrument(70, 34, 74)
clarinet = Instrument(71, 52, 92)
piccolo = Instrument(72, 74, 106)
flute = Instrument(73, 60, 98)
square_lead = Instrument(80, 55, 98)
saw_lead = Instrument(81, 55, 98)
warm_pad = Instrument(89, 52, 92)
banjo = Instrument(105, 52, 88, rings=0.25)
fiddle = Instrument(110, 55, 96)

# Kits, as programs of the drum bank.
STANDARD, ROOM, POWER, ELECTRONIC, JAZZ, BRUSH, ORCHESTRA = 0, 8, 16, 24, 32, 40, 48


class Drum(NamedTuple):
    key: int
    level: float  # of one full stroke, against a lead melody
    pan: float
    reverb: float
    kit: int | None = None  # where it is not from the tune's own
    choked: float | None = None  # after so many seconds


DRUMS = {
    "kick": Drum(36, -3, 0, 0.02),
    "stick": Drum(37, -13, 0.1, 0.25, STANDARD),
    "snare": Drum(38, -5.5, 0.05, 0.25),
    "clap": Drum(39, -9, -0.15, 0.35, STANDARD),
    "hat": Drum(42, -19, -0.35, 0.05, STANDARD),
    "open_hat": Drum(46, -17, -0.35, 0.1, STANDARD, choked=0.22),
    "low_tom": Drum(43, -4, -0.35, 0.2, ROOM),
    "high_tom": Drum(48, -5, 0.35, 0.2, ROOM),
    "crash": Drum(57, -8, -0.3, 0.15),
    "ride": Drum(51, -15, -0.3, 0.1, JAZZ),
    "tambourine": Drum(54, -15, -0.5, 0.2, STANDARD),
    "tick": Drum(76, -14, -0.55, 0.3, STANDARD),
    "tock": Drum(77, -14, 0.5, 0.3, STANDARD),
    "triangle": Drum(81, -15, -0.45, 0.3, STANDARD),
    "ratchet": Drum(74, -13, 0.3, 0.2, STANDARD),
    "bells": Drum(83, -10.5, 0.35, 0.2, STANDARD),
}
