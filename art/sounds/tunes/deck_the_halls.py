"""Deck the Halls (the Welsh air Nos Galan) as disco in F, with an original hook and bridge."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, held_chords, lead, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD, SHIMMER, SNARE_FILL, STOP, TOM_FILL

HOOK = Strain(
    "F Dm7 Gm7 C7",
    "F5 r F5 A5 r C6 r A5 | D6:1.5 C6:1.5 A5 r F5 G5 A5 | Bb5 r Bb5 D6 r Bb5 r G5 | C6:1.5 Bb5:1.5 G5 r E5 G5 E5 |",
)
_HOLLY = "C6:3 Bb5 A5:2 G5:2 | F5:2 G5:2 A5:2 F5:2 |"
BOUGHS = Strain(
    "F Dm7 Gm7,F F/C,C7,F,F",
    _HOLLY + "G5 A5 Bb5 G5 A5:3 G5 | F5:2 E5:2 F5:3 r |",
    "F5:4 C5:4 | D5:4 F5:2 D5:2 | D5:4 C5:4 | A4:2 Bb4:2 A4 C5:0.5 D5:0.5 E5:0.5 F5:0.5 G5:0.5 A5:0.5 |",
)
APPAREL = Strain(
    "C7 F,F,F,C F,Dm7 C/G,G7,C,C F Dm7 Bb,F F/C,C7,F,F",
    "G5:3 A5 Bb5:2 G5:2 | A5:3 Bb5 C6:2 G5:2 | A5 B5 C6:2 D6 E6 F6:2 | E6:2 D6:2 C6:3 r |"
    + _HOLLY
    + "D6 D6 D6 D6 C6:3 Bb5 | A5:2 G5:2 F5:3 r |",
    """E5:4 G5:2 E5:2 | F5:6 E5:2 | F5:4 A5:4 | G5:2 F5:2 E5 E5:0.5 F5:0.5 G5:0.5 A5:0.5 Bb5:0.5 B5:0.5 |
    A5:4 F5:4 | D5:4 C5:4 | F5:8 | F5:2 E5:2 C5:3 r |""",
)
CAROL = BOUGHS.then(BOUGHS).then(APPAREL)
BRIDGE = Strain(
    "Bbmaj7 C Am7 Dm7 Gm7 Am7 Bb C7",
    """r D5 F5 A5:3 G5 F5 | G5:3 E5:3 C5:2 | r C5 E5 G5:3 F5 E5 | F5:3 A5:3 D6:2 |
    r D6 Bb5 G5:3 A5 Bb5 | C6:3 A5:3 E5:2 | F5 G5 A5 Bb5:3 C6 D6 | E6:2 C6:2 G5 A5 Bb5 B5 |""",
    "D6:8 | E6:6 D6 C6 | C6:8 | A5:4 C6 D6 E6 F6 | F6:8 | E6:8 | D6:4 F6:4 | G6:6 r:2 |",
)

OCTAVES = bass_line(band.electric_bass, "1-8.1-8.1-8.1-88")
FUNK = bass_line(band.electric_bass, "1--1..8.1-.5-.8.")
KEYS = struck_chords(band.electric_piano, "X--x--X-..x-..x-", -8)
SCRATCH = struck_chords(band.clean_guitar, "..X..xX...X..xX.", -10, lowest=69, pan=0.6)
GLITTER = arpeggio(band.celesta, "0123432101234321", -11, lowest=72)
HOOKED = [lead(band.brass, legato=0.75), lead(band.glockenspiel, -6, pan=0.3), KEYS, SCRATCH, OCTAVES]
FLOOR = [lead(band.strings, -1), lead(band.piano, -3), counter(band.brass, -4), GLITTER, KEYS, SCRATCH, OCTAVES]

PULSE = {"kick": "X...X...X...X...", "bells": "o.X.o.X.o.X.o.Xo", "clap": "....X.......X..."}
BEAT = {**PULSE, "hat": "xo.oxo.oxo.oxo.o", "open_hat": "..X...X...X...X."}
FULL = {**BEAT, "snare": "....X.......X...", "crash": every(8)}

RACE = Tune(
    tempo=144,
    sections=[
        Section(HOOK.then(HOOK), HOOKED, FULL, SNARE_FILL, -1),
        Section(BOUGHS.then(BOUGHS), [lead(band.flute), lead(band.vibraphone, -5), SCRATCH, FUNK], PULSE, level=-4),
        Section(APPAREL, [lead(band.flute), counter(band.strings, -3), KEYS, SCRATCH, FUNK], BEAT, TOM_FILL, -2),
        Section(BRIDGE, [lead(band.alto_sax, 0, -1), counter(band.strings), GLITTER, OCTAVES], FULL, STOP, -1),
        Section(
            BOUGHS.then(BOUGHS),
            [lead(band.celesta), held_chords(band.choir, -6), bass_line(band.electric_bass, "1-------....5---", -6)],
            {"bells": "o...x...o...x...", "triangle": every(2)},
            level=-8,
        ),
        Section(APPAREL, [lead(band.vibraphone), counter(band.choir, -4), GLITTER, FUNK], PULSE, BUILD, -7, rise=4),
        Section(BRIDGE, [lead(band.saw_lead, -1), counter(band.strings), KEYS, SCRATCH, FUNK], FULL, TOM_FILL, -1),
        Section(CAROL, FLOOR, FULL, TOM_FILL),
    ],
)
FLAT_OUT = {**FULL, **SHIMMER, "crash": every(4)}
LAST_LAP = RACE.lifted(
    Section(HOOK, HOOKED, FLAT_OUT, SNARE_FILL),
    Section(CAROL, [*FLOOR, lead(band.saw_lead, -5)], FLAT_OUT, TOM_FILL),
)
