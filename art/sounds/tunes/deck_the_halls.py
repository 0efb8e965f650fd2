"""Deck the Halls (the Welsh air Nos Galan) as disco in F, with an original hook and bridge."""

from art.sounds.arranging import Section, Tune, arpeggio, bass_line, held_chords, melody, second_voice, struck_chords
from art.sounds.instruments import bass, brass, celesta, electric_piano, flute, glockenspiel, pluck, strings, synth_lead
from art.sounds.percussion import clap, crash, hat, high_tom, kick, low_tom, open_hat, sleigh_bells, snare

HOOK = "F5 r F5 A5 r C6 r A5 | D6:1.5 C6:1.5 A5 r F5 G5 A5 | Bb5 r Bb5 D6 r Bb5 r G5 | C6:1.5 Bb5:1.5 G5 r E5 G5 E5 |"
HOOK_CHORDS = "F Dm7 Gm7 C7"
HOLLY = "C6:3 Bb5 A5:2 G5:2 | F5:2 G5:2 A5:2 F5:2 |"
CAROL = (
    (HOLLY + "G5 A5 Bb5 G5 A5:3 G5 | F5:2 E5:2 F5:3 r |") * 2
    + "G5:3 A5 Bb5:2 G5:2 | A5:3 Bb5 C6:2 G5:2 | A5 B5 C6:2 D6 E6 F6:2 | E6:2 D6:2 C6:3 r |"
    + HOLLY
    + "D6 D6 D6 D6 C6:3 Bb5 | A5:2 G5:2 F5:3 r |"
)
CAROL_CHORDS = "F Dm7 Gm7,F F/C,C7,F,F " * 2 + "C7 F,F,F,C F,Dm7 C/G,G7,C,C F Dm7 Bb,F F/C,C7,F,F"
BRIDGE = """
    r D5 F5 A5:3 G5 F5 | G5:3 E5:3 C5:2 | r C5 E5 G5:3 F5 E5 | F5:3 A5:3 D6:2 |
    r D6 Bb5 G5:3 A5 Bb5 | C6:3 A5:3 E5:2 | F5 G5 A5 Bb5:3 C6 D6 | E6:2 C6:2 G5 A5 Bb5 B5 |
"""
BRIDGE_CHORDS = "Bbmaj7 C Am7 Dm7 Gm7 Am7 Bb C7"

OCTAVES = bass_line(bass, "1-8.1-8.1-8.1-88")
FUNK = bass_line(bass, "1--1..8.1-.5-.8.")
KEYS = struck_chords(electric_piano, "X--x--X-..x-..x-", -7)
SCRATCH = struck_chords(pluck, "..X..xX...X..xX.", -11, lowest=65, pan=0.6)
GLITTER = arpeggio(celesta, "0123432101234321", -11, lowest=72)
HORNS = [melody(brass, CAROL, octave=-1), second_voice(brass, CAROL, -5, octave=-1)]

PULSE = {kick: "X...X...X...X...", sleigh_bells: "x.X.x.X.x.X.x.Xo", clap: "....X.......X..."}
BEAT = {**PULSE, hat: "xo.oxo.oxo.oxo.o", open_hat: "..X...X...X...X.", crash: "X" + "." * 127}
FULL = {**BEAT, snare: "....X.......X..."}
SNARE_FILL = {snare: "....X..xX.xxXxXX"}
TOM_FILL = {snare: "....X.xx........", high_tom: "........X.xX....", low_tom: "............XxX."}

OPENING = Section(
    HOOK_CHORDS,
    [melody(strings, HOOK, -2), melody(glockenspiel, HOOK, -5, pan=0.3), KEYS, OCTAVES],
    FULL,
    SNARE_FILL,
)

RACE = Tune(
    tempo=152,
    sections=[
        OPENING,
        Section(
            CAROL_CHORDS,
            [melody(flute, CAROL), melody(glockenspiel, CAROL, -6, pan=0.3), KEYS, SCRATCH, FUNK],
            BEAT,
            TOM_FILL,
        ),
        Section(
            BRIDGE_CHORDS,
            [melody(synth_lead, BRIDGE, -1), held_chords(strings, -7), GLITTER, bass_line(bass, "1-----1-..1-5-8-")],
            PULSE,
            SNARE_FILL,
        ),
        Section(CAROL_CHORDS, [*HORNS, melody(strings, CAROL, -5, pan=-0.3), KEYS, SCRATCH, OCTAVES], FULL, TOM_FILL),
    ],
)

FLAT_OUT = {**FULL, sleigh_bells: "XoxoXoxoXoxoXoxo", crash: "X" + "." * 63}

LAST_LAP = Tune(
    tempo=170,
    transpose=2,
    sections=[
        OPENING,
        Section(CAROL_CHORDS, [*HORNS, melody(synth_lead, CAROL, -4), GLITTER, KEYS, OCTAVES], FLAT_OUT, TOM_FILL),
    ],
)
