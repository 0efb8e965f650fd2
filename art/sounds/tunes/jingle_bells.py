"""Jingle Bells (James Lord Pierpont, 1857) as ska in G, with an original horn riff and break."""

from art.sounds.arranging import Section, Tune, arpeggio, bass_line, held_chords, melody, second_voice, struck_chords
from art.sounds.instruments import bass, brass, glockenspiel, marimba, organ, pluck, strings, synth_lead
from art.sounds.percussion import clap, crash, hat, high_tom, kick, low_tom, open_hat, sleigh_bells, snare, woodblock

RIFF = "G4 r G4 B4 r D5 E5 D5 | r E5 r D5 B4:2 G4:2 | A4 r A4 C5 r E5 G5 E5 | D5 r D5 r D5 C5 B4 A4 |"
RIFF_CHORDS = "G Em Am D7"
VERSE = """
    D4:2 B4:2 A4:2 G4:2 | D4:5 r D4 D4 | D4:2 B4:2 A4 G4:3 | E4:6 r:2 |
    E4:2 C5:2 B4:2 A4:2 | F#4:6 r:2 | D5:2 D5:2 C5 A4:3 | B4:6 r:2 |
    D4:2 B4:2 A4:2 G4:2 | D4:5 r D4 D4 | D4:2 B4:2 A4 G4:3 | E4:5 r E4:2 |
    E4:2 C5:2 B4:2 A4:2 | D5:2 D5:2 D5:2 D5 D5 | E5:2 D5:2 C5:2 A4:2 | G4:3 r D5:4 |
"""
VERSE_CHORDS = "G G G C Am D7 D7 G G G G C Am G/D D7 G,D7"
REFRAIN = """
    B4:2 B4:2 B4:3 r | B4:2 B4:2 B4:3 r | B4:2 D5:2 G4:3 A4 | B4:6 r:2 |
    C5:2 C5:2 C5:3 C5 | C5:2 B4:2 B4:2 B4 B4 |
"""
CHORUS = REFRAIN + "B4:2 A4:2 A4:2 B4:2 | A4:3 r D5:4 |" + REFRAIN + "D5:2 D5:2 C5:2 A4:2 | G4:6 r:2 |"
CHORUS_CHORDS = "G G G G7 C G A7 D7 G G G G7 C G D7 G"
BREAK = """
    E5 G5 B5 G5 E6:2 B5:2 | C6 B5 G5 E5 G5:3 r | D5 G5 B5 G5 D6:2 B5:2 | A5 G5 F#5 D5 F#5:3 r |
    E5 G5 B5 G5 E6:2 B5:2 | C6 D6 E6 C6 G5:2 E5:2 | A5 C#6 E6 C#6 A5 G5 E5 G5 | F#5 A5 D6 A5 C6 B5 A5 F#5 |
"""
BREAK_CHORDS = "Em C G D Em C A7 D7"

SKANK = struck_chords(organ, "..X...X...X...X.", -8, lowest=60)
CHOP = struck_chords(pluck, "..X...X...X...X.", -10, lowest=64, pan=0.6)
OOMPAH = bass_line(bass, "1--.5--.1--.5--.")
WALKING = bass_line(bass, "1--.3--.5--.8-5-")
HORNS = [melody(brass, CHORUS, pan=-0.1), second_voice(brass, CHORUS, -5)]
SPARKLE = melody(glockenspiel, CHORUS, -6, octave=2, pan=-0.4)

BEAT = {kick: "X.......X.......", snare: "....X.......X...", sleigh_bells: "X.x.X.x.X.x.X.x."}
TROT = {**BEAT, hat: "x.X.x.X.x.X.x.X.", woodblock: "X...x.x.X...x.x."}
FULL = {
    **BEAT,
    kick: "X.......X.x.....",
    open_hat: "..X...X...X...X.",
    clap: "....X.......X...",
    crash: "X" + "." * 127,
}
HALF_TIME = {kick: "X.....x.........", clap: "........X.......", sleigh_bells: "X.o.x.o.X.o.x.o."}
SNARE_FILL = {snare: "....X...X.xxX.XX"}
TOM_FILL = {snare: "X.xxX.x.........", high_tom: "........XxX.....", low_tom: "............XxX."}

OPENING = Section(RIFF_CHORDS, [melody(brass, RIFF), second_voice(brass, RIFF), SKANK, WALKING], FULL, SNARE_FILL)

RACE = Tune(
    tempo=188,
    sections=[
        OPENING,
        Section(
            VERSE_CHORDS,
            [melody(synth_lead, VERSE, -1, octave=1), melody(marimba, VERSE, -6, pan=0.3), SKANK, CHOP, OOMPAH],
            TROT,
            TOM_FILL,
        ),
        Section(CHORUS_CHORDS, [*HORNS, SPARKLE, SKANK, CHOP, WALKING], FULL, SNARE_FILL),
        Section(
            BREAK_CHORDS,
            [melody(marimba, BREAK, -1), held_chords(strings, -7), bass_line(bass, "1-----1-----5---")],
            HALF_TIME,
            TOM_FILL,
        ),
        Section(
            CHORUS_CHORDS,
            [
                *HORNS,
                arpeggio(marimba, "0-1-2-3-4-3-2-1-", -7, lowest=71),
                held_chords(strings, lowest=67),
                SKANK,
                WALKING,
            ],
            FULL,
            TOM_FILL,
        ),
    ],
)

FLAT_OUT = {**FULL, kick: "X...X...X...X...", sleigh_bells: "XoxoXoxoXoxoXoxo", crash: "X" + "." * 63}

LAST_LAP = Tune(
    tempo=208,
    transpose=2,
    sections=[
        OPENING,
        Section(
            CHORUS_CHORDS,
            [*HORNS, SPARKLE, melody(synth_lead, CHORUS, -5, octave=1), held_chords(strings), SKANK, CHOP, WALKING],
            FLAT_OUT,
            TOM_FILL,
        ),
        Section(
            BREAK_CHORDS,
            [melody(synth_lead, BREAK), struck_chords(brass, "X-....X-....X-..", -5), CHOP, WALKING],
            FLAT_OUT,
            TOM_FILL,
        ),
    ],
)
