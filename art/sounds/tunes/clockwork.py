"""Clockwork: an original polka in A minor for wind-up toys, with a cuckoo."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, lead, second_voice, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD, SHIMMER, SNARE_FILL, STOP, TOM_FILL

WINDING = Strain(
    "Am Am Am E7",
    "E6 r B5 r E6 r B5 r | E6 r B5 r E6 F6 E6 r | E6 r B5 r E6 r B5 r | E6 D6 C6 B5 G#5 F5 E5 G#5 |",
)
COGS = Strain(
    "Am E7 Am Dm,E7 Am G7,C Dm6,Am E7,Am",
    """A5 C6 E6 C6 A5:0.5 B5:0.5 C6 A5 E5 | G#5 B5 E6 B5 G#5:0.5 A5:0.5 B5 G#5 E5 | A5 C6 E6 A6 G6 E6 C6 E6 |
    F6:0.5 E6:0.5 D6 F6 D6 E6 r E5 r | A5 C6 E6 C6 A5:0.5 B5:0.5 C6 A5 E5 | B5 D6 G6 F6 E6:0.5 F6:0.5 G6 E6 C6 |
    D6:0.5 E6:0.5 F6 D6 B5 C6:0.5 D6:0.5 E6 C6 A5 | B5 E6 G#5 B5 A5 r A6 r |""",
    """E5:4 C5:2 A4:2 | B4:4 D5:2 B4:2 | C5:4 E5:4 | D5:2 A4:2 B4 r G#4 r |
    A4:2 C5:2 E5:4 | D5:2 B4:2 C5:2 E5:2 | F5:4 E5:4 | D5:2 B4:2 C5 r:3 |""",
)
CUCKOO = Strain(
    "C G7 G7 C F C D7,G7 C,E7",
    """G5 G5 E5 G5 C6:2 G5:2 | F5 F5 D5 F5 B5:2 G5:2 | D6:0.5 C6:0.5 B5 A5 G5 F5 G5 A5 B5 | C6 G5 E5 G5 C6:2 r:2 |
    A5 A5 F5 A5 C6:2 A5:2 | G5 G5 E5 G5 C6:2 E5:2 | F#5 A5 C6 A5 G5 B5 D6 B5 | C6:2 G5:2 G#5:2 B5:2 |""",
    """r:5 G6 E6 r | r:5 F6 D6 r | G6:4 F6:2 D6:2 | E6:4 r G6 E6 r |
    r:5 A6 F6 r | r:5 G6 E6 r | D6:4 F6:4 | E6:4 E6 D6 C6 B5 |""",
)
RUN_DOWN = Strain(
    "F G Em Am Dm Am B7 E7",
    """A6:3 G6 F6:2 C6:2 | D6:3 E6 D6:2 B5:2 | G6:3 F6 E6:2 B5:2 | C6:3 D6 C6:2 A5:2 |
    F6:2 A6:2 F6 E6 D6:2 | E6:2 A6:2 E6 D6 C6:2 | B5:2 D#6:2 F#6:2 A6:2 | G#6:4 E6:2 r:2 |""",
    "C5:8 | B4:4 D5:4 | B4:8 | A4:4 C5:2 E5:2 | D5:8 | C5:4 E5:4 | D#5:4 B4:4 | E5:4 D5 C5 B4 G#4 |",
)
GEARS = Strain(
    "Am Bb B7 E7",
    "A4 r A4 C5 r E5 A5 r | Bb4 r Bb4 D5 r F5 Bb5 r | B4 r B4 D#5 r F#5 B5 r | E5 F5 F#5 G5 G#5 A5 Bb5 B5 |",
)

OOMPAH = bass_line(band.tuba, "1-..5-..1-..5-..")
OFFBEAT = struck_chords(band.harpsichord, "..X...X...X...X.", -9)
PLUCKS = struck_chords(band.pizzicato, "..X...X...X...X.", -8, pan=0.5)
WHIRR = arpeggio(band.marimba, "0212021202120312", -9)
WORKS = [lead(band.xylophone), lead(band.piccolo, -6, legato=0.6), counter(band.muted_trumpet, -4), OFFBEAT, OOMPAH]
POLKA = [
    lead(band.trumpet, legato=0.7),
    second_voice(band.clarinet, -5),
    counter(band.flute, -4),
    PLUCKS,
    WHIRR,
    OOMPAH,
]

TICKING = {"tick": "X.......X.......", "tock": "....X.......X...", "bells": "..o...o...o...o."}
RUNNING = {**TICKING, "kick": "X...x...X...x...", "stick": "..x...x...x..xx.", "bells": "..X...X...X...X."}
STAMPING = {**RUNNING, "snare": "..x...x...x...xo", "crash": every(8), "triangle": "x.oox.oox.oox.oo"}
WIND_UP = {"ratchet": "X...X...X...X..."}

RACE = Tune(
    tempo=128,
    hall=1.0,
    sections=[
        Section(WINDING, [lead(band.glockenspiel, -2), WHIRR, OOMPAH], RUNNING, WIND_UP, -4),
        Section(COGS, [lead(band.xylophone), PLUCKS, OOMPAH], RUNNING, WIND_UP, -3),
        Section(COGS, WORKS, STAMPING, TOM_FILL, -1),
        Section(CUCKOO, [lead(band.oboe, legato=0.6), counter(band.flute, -2), OFFBEAT, OOMPAH], RUNNING, BUILD, -4),
        Section(CUCKOO, POLKA, STAMPING, STOP),
        Section(
            RUN_DOWN,
            [
                lead(band.music_box),
                counter(band.bassoon, -7, -1),
                arpeggio(band.celesta, "0-2-1-2-0-2-1-2-", -8),
                bass_line(band.upright_bass, "1-------5-------", -6),
            ],
            TICKING,
            WIND_UP,
            -8,
        ),
        Section(GEARS, [lead(band.brass, legato=0.6), WHIRR, OOMPAH], RUNNING | WIND_UP, BUILD, -6, rise=5),
        Section(COGS, [*WORKS, lead(band.harpsichord, -4, -1), WHIRR], STAMPING, SNARE_FILL),
        Section(CUCKOO, [*POLKA, lead(band.glockenspiel, -6, 1)], STAMPING | SHIMMER, TOM_FILL),
    ],
)
LAST_LAP = RACE.lifted(
    Section(COGS, [*WORKS, lead(band.trumpet, -3, -1, legato=0.6), WHIRR], STAMPING | SHIMMER, TOM_FILL),
    Section(CUCKOO, [*POLKA, lead(band.xylophone, -4, 1)], STAMPING | SHIMMER, SNARE_FILL | WIND_UP),
    semitones=1,
)
