"""Shchedryk, the bell carol (Mykola Leontovych, 1916), as rock in B minor, with two original middle sections."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, held_chords, lead, roots, second_voice
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD_6, SNARE_FILL_6, TOM_FILL_6

_PEAL = "Bb4:2 A4 Bb4 G4:2 |"
_DESCENT = "G4:6 | F4:6 | Eb4:6 | D4:6 |"
TOLLING = Strain("Gm Bb6/F Eb Gm/D " * 2, _PEAL * 8, _DESCENT * 2)
GATHERING = TOLLING.then(
    Strain("Cm7 Gm Cm7 Gm Eb Cm7 Gm/D Gm", _PEAL * 8, "Eb4:6 | D4:6 | Eb4:6 | D4:6 | G4:6 | Eb4:6 | D4:6 | G4:6 |")
)
CLIMAX = Strain(
    "Gm Bb Ebmaj7 Gm Cm Gm Cm Gm D7 D7,D7,Gm D7 D7,D7,Gm Eb Cm7 Gm/D Gm",
    "D5:2 C5 D5 Bb4:2 |" * 4
    + "G5:2 G5 G5 F5 Eb5 | D5:2 D5 D5 C5 Bb4 | C5:2 C5 C5 D5 C5 | Bb4:2 A4 Bb4 G4:2 |"
    + "D4 E4 F#4 G4 A4 Bb4 | C5 D5 C5:2 Bb4:2 |" * 2
    + _PEAL * 4,
    "G5:6 | F5:6 | G5:6 | Bb5:6 | C6:6 | Bb5:6 | G5:4 Eb5:2 | D5:6 |"
    + "A5:6 | F#5:4 G5:2 | A5:6 | D6:4 Bb5:2 | G5:6 | Eb5:6 | D5:6 | G5:6 |",
)
FLIGHT = Strain(
    "Eb F Bb Gm Cm Gm D D Eb F Bb Gm Cm Gm/D D7 D7",
    """G4:4 Bb4:2 | A4:3 G4 F4:2 | F4:2 D4:2 F4:2 | G4:6 | Eb4:2 G4:2 C5:2 | Bb4:3 A4 G4:2 | A4:2 F#4:2 A4:2 | D5:6 |
    Eb5:4 D5 C5 | C5:3 Bb4 A4:2 | Bb4:2 D5:2 F5:2 | D5:4 Bb4:2 | C5 Bb4 G4 Eb4 G4 C5 | Bb4 A4 G4 D4 G4 Bb4 |
    A4 Bb4 C5 Bb4 A4 G4 | F#4:4 r:2 |""",
    "r:6 | r:6 | r:6 | Bb5:2 A5 Bb5 G5:2 | r:6 | r:6 | r:6 | A5:2 G5 A5 F#5:2 |"
    + "G5:6 | F5:6 | D5:6 | Bb5:2 A5 Bb5 G5:2 | Eb5:6 | D5:6 | F#5:6 | D5 E5 F#5 G5 A5 C6 |",
)
STILL_WATER = Strain(
    "Gm Ebmaj7 Cm6 Gm Bb F Ebmaj7 D Gm Ebmaj7 Cm6 Gm Eb Cm6 Dsus D",
    """D5:4 G5:2 | Bb5:4 G5:2 | A5:3 G5 Eb5:2 | D5:6 | F5:4 Bb5:2 | C6:4 A5:2 | Bb5:3 A5 G5:2 | A5:6 |
    D5:4 G5:2 | Bb5:4 D6:2 | Eb6:3 D6 C6:2 | D6:4 Bb5:2 | G5:4 Bb5:2 | A5:3 G5 Eb5:2 | G5:6 | F#5:4 r:2 |""",
    ("r:6 |" * 3 + "Bb5:2 A5 Bb5 G5:2 |" + "r:6 |" * 3 + "D6:2 C6 D6 A5:2 |") * 2,
)

DRIVE = bass_line(band.picked_bass, "1-1-1-1-8-1-")
GALLOP = bass_line(band.picked_bass, "1-111-111-8-")
CHUG = roots(band.heavy_guitar, "X-xxx-X-xxx-", -9, 47, -0.6, fifths=True)
WALL = roots(band.heavy_guitar, "X-------X---", -7, 52, 0.6, fifths=True)
RIPPLE = arpeggio(band.piano, "012321012321", -9)
RINGING = [lead(band.celesta, 0, 1), counter(band.chimes, -3, 1)]
STORMING = [lead(band.lead_guitar), lead(band.glockenspiel, -5, 1, -0.3), counter(band.strings, -3), WALL]
SOARING = [lead(band.strings, 0, 1), counter(band.chimes, -5), RIPPLE, GALLOP]

TOLL = {"kick": "X.....x.....", "bells": "X.o.x.o.x.o."}
BEAT = {**TOLL, "kick": "X.........x.X...x.......", "snare": "......X.....", "hat": "X.x.x.X.x.x."}
FULL = {**BEAT, "kick": "X.x.x...x.x.", "open_hat": "X...X...X...", "crash": every(4, 6)}

RACE = Tune(
    tempo=174,
    bar=6,
    transpose=4,
    kit=band.POWER,
    hall=2.1,
    sections=[
        Section(TOLLING, [*RINGING, DRIVE], TOLL, SNARE_FILL_6, -4),
        Section(GATHERING, [lead(band.piano, 0, 1), counter(band.strings, -3, 1), CHUG, DRIVE], BEAT, TOM_FILL_6, -3),
        Section(CLIMAX, [*STORMING, DRIVE], FULL, SNARE_FILL_6),
        Section(FLIGHT, SOARING, BEAT, TOM_FILL_6, -2),
        Section(
            STILL_WATER,
            [
                lead(band.flute),
                counter(band.celesta, -2),
                arpeggio(band.harp, "0-1-2-3-2-1-", -7, lowest=64),
                held_chords(band.choir),
                bass_line(band.upright_bass, "1-----------", -6),
            ],
            {"bells": "o..........."},
            level=-8,
        ),
        Section(TOLLING, [*RINGING, held_chords(band.tremolo_strings, -6), DRIVE], TOLL, BUILD_6, -7, rise=5),
        Section(FLIGHT, [*SOARING, lead(band.lead_guitar, -1), CHUG], FULL, TOM_FILL_6, -1),
        Section(CLIMAX, [*STORMING, second_voice(band.brass, -4), held_chords(band.choir), GALLOP], FULL, TOM_FILL_6),
    ],
)
FLAT_OUT = {**FULL, "bells": "XoxoXoxoXoxo"}
LAST_LAP = RACE.lifted(
    Section(CLIMAX, [*STORMING, second_voice(band.brass, -4), RIPPLE, GALLOP], FLAT_OUT, TOM_FILL_6),
    Section(FLIGHT, [*SOARING, lead(band.lead_guitar, -1), CHUG], FLAT_OUT, BUILD_6),
    semitones=1,
)
