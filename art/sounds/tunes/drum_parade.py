"""Drum Parade: an original six-eight march in D flat, for a toy soldiers' band."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import bass_line, counter, lead, roots, second_voice, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD_6, SNARE_FILL_6, TOM_FILL_6

FANFARE = Strain("C C Ab,Bb G7", "C5 C5 C5 G5:3 | E5 C5 E5 G5:3 | Ab5:2 Eb5 Bb5:2 F5 | G5:3 G5 A5 B5 |")
DRUMS_ALONE = Strain("C C C G7")
_STEP_OUT, _FIFE = "G5:2 G5 G5 E5 G5 | C6:3 G5:3 |", "r:3 E6 G6 E6 | G6 E6 C6 E6 G6 C7 |"
MARCH = Strain(
    "C C G7 C F C D7 G7 C C E7 Am F C/G G7 C",
    _STEP_OUT
    + "F5:2 G5 F5 E5 D5 | E5:3 C5:2 r | A5:2 A5 A5 G5 F5 | G5:2 C6 G5:2 E5 | F#5:2 A5 D5 E5 F#5 | G5:3 r:2 D5 |"
    + _STEP_OUT
    + "G#5:2 B5 G#5 F#5 E5 | A5:3 E5:2 r | F5 G5 A5 C6:2 A5 | G5:2 E5 C5:2 E5 | D5 E5 F5 G5:2 B4 | C5:3 r:3 |",
    _FIFE
    + "B6:3 G6:3 | G6 A6 G6 E6 G6 C7 | C7:3 A6:3 | E6 G6 E6 C6 E6 G6 | A6:3 C7:3 | B6 A6 G6 F6 E6 D6 |"
    + _FIFE
    + "B6:3 G#6:3 | A6 E6 C6 E6 A6 C7 | A6:3 F6:3 | E6 G6 C7 G6:3 | F6:3 D6 E6 F6 | E6 G6 E6 C6:2 r |",
)
TRIO = Strain(
    "F F Bb F Gm C7 F C7 F F7 Bb Bbm F/C C7 F G7",
    """A5:6 | G5:2 F5 E5:2 F5 | D5:6 | C5:5 C5 | Bb4:2 D5 G5:2 F5 | E5:3 G5:3 | F5:2 G5 A5:2 F5 | G5:5 C5 |
    A5:6 | G5:2 F5 G5:2 A5 | Bb5:6 | Db5:3 F5:2 G5 | A5:3 C6:3 | Bb5:2 G5 E5:2 G5 | F5:6 | r:3 G5 A5 B5 |""",
    """r F6 G6 A6 F6 C6 | C6:6 | r F6 G6 Bb6 F6 D6 | F6 E6 F6 A6:3 | G6:6 | G6 E6 C6 Bb6:3 | A6:6 | E6 G6 E6 C6 D6 E6 |
    F6 E6 F6 A6 F6 C6 | Eb6:6 | D6 F6 D6 Bb5 D6 F6 | Bb6:6 | F6:3 A6:3 | G6:3 Bb6:3 | A6 C7 A6 F6 A6 F6 | D6:3 r:3 |""",
)
SKIRMISH = Strain(
    "Am E7 Am E7 F D7 G G7",
    """A4 C5 E5 A5:2 r | r:3 G#5 G#5 G#5 | A5 E5 C5 A4:2 r | r:3 B5 B5 B5 |
    C6:2 A5 F5:2 r | C6:2 A5 F#5:2 r | B5 r G5 D5 r G5 | B5:3 F5 E5 D5 |""",
    "r:3 E5 D5 C5 | B4:3 r:3 | r:3 C5 D5 E5 | E5:3 r:3 | A4:6 | A4:3 C5:3 | B4:6 | D5:3 G4 A4 B4 |",
)

OOM = bass_line(band.tuba, "1--...5--...")
PAH = struck_chords(band.horns, "....X-....X-", -9)
BOOM = roots(band.timpani, "X-....x-....", -8)
BAND = [lead(band.trumpet, legato=0.8), second_voice(band.brass, -6), counter(band.piccolo, -6, pan=0.4), PAH, OOM]
GRANDIOSO = [*BAND, lead(band.glockenspiel, -7, 1, -0.4), lead(band.trombone, -7, -1), BOOM]
FIGHTING = [lead(band.trumpet, legato=0.75), lead(band.xylophone, -6, 1), counter(band.brass, -2), BOOM, OOM]

STEP = {"kick": "x.....x.....", "snare": "x...o.x.o.o.x...o.oooox.", "bells": "X...o.X...o."}
PARADE = {**STEP, "kick": "X.....X.....", "snare": "X.o.x.X.o.x.X.ooooX.x.x.", "crash": every(4, 6)}
CADENCE = {
    **PARADE,
    "snare": "X.ooooX.x.x.X.ooooX.....XoxoxoX.x.x.xxxxxxX.X.X.",
    "high_tom": "." * 18 + "..X.x." + "." * 24,
    "low_tom": "." * 6 + "X....." + "." * 30 + "X.X.X.",
}

RACE = Tune(
    tempo=186,
    bar=6,
    pulse=3,
    transpose=1,
    kit=band.ORCHESTRA,
    drum_level=1,
    hall=1.4,
    sections=[
        Section(FANFARE, [lead(band.trumpet), second_voice(band.brass, -3), BOOM, OOM], PARADE, SNARE_FILL_6, -1),
        Section(MARCH, [lead(band.piccolo, -1, 1, legato=0.8), lead(band.clarinet, -3), PAH, OOM], STEP, BUILD_6, -4),
        Section(MARCH, BAND, PARADE, SNARE_FILL_6, -1),
        Section(DRUMS_ALONE, [BOOM], CADENCE),
        Section(SKIRMISH, FIGHTING, PARADE, TOM_FILL_6, -1),
        Section(
            TRIO,
            [lead(band.clarinet), counter(band.celesta, -5), struck_chords(band.pizzicato, "....x-....x-", -9), OOM],
            {"bells": "o.....o.....", "stick": "....o.....o."},
            level=-8,
        ),
        Section(MARCH, [lead(band.glockenspiel, 0, 1), lead(band.oboe, -3), PAH, OOM], STEP, BUILD_6, -7, rise=4),
        Section(DRUMS_ALONE, [BOOM], CADENCE),
        Section(SKIRMISH, FIGHTING, PARADE, BUILD_6, -2, rise=2),
        Section(TRIO, GRANDIOSO, PARADE, SNARE_FILL_6),
        Section(MARCH, GRANDIOSO, PARADE, TOM_FILL_6),
    ],
)
AT_THE_DOUBLE = {**PARADE, "bells": "X.x.x.X.x.x.", "crash": every(2, 6)}
LAST_LAP = RACE.lifted(
    Section(MARCH, GRANDIOSO, AT_THE_DOUBLE, SNARE_FILL_6),
    Section(TRIO, GRANDIOSO, AT_THE_DOUBLE, BUILD_6),
    semitones=1,
)
