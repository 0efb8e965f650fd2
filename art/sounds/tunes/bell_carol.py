"""Shchedryk, the bell carol (Mykola Leontovych, 1916), as rock in G minor, with an original middle section."""

from art.sounds.arranging import Section, Tune, arpeggio, bass_line, held_chords, melody, riff, second_voice
from art.sounds.instruments import bass, brass, celesta, chime, glockenspiel, pluck, power_chord, strings, synth_lead
from art.sounds.percussion import crash, hat, high_tom, kick, low_tom, open_hat, sleigh_bells, snare

PEAL = "Bb4:2 A4 Bb4 G4:2 |"
DESCENT = "G4:6 | F4:6 | Eb4:6 | D4:6 |"
DESCENT_CHORDS = "Gm Bb/F Eb Gm/D "
CLIMAX = (
    "D5:2 C5 D5 Bb4:2 |" * 4
    + "G5:2 G5 G5 F5 Eb5 | D5:2 D5 D5 C5 Bb4 | C5:2 C5 C5 D5 C5 | Bb4:2 A4 Bb4 G4:2 |"
    + "D4 E4 F#4 G4 A4 Bb4 | C5 D5 C5:2 Bb4:2 |" * 2
    + PEAL * 4
)
CLIMAX_CHORDS = "Gm Bb Ebmaj7 Gm Cm Gm Cm Gm D7 D7,D7,Gm D7 D7,D7,Gm Eb Cm7 Gm/D Gm"
FLIGHT = """
    G5:4 Bb5:2 | A5:3 G5 F5:2 | F5:2 D5:2 F5:2 | G5:6 | Eb5:2 G5:2 C6:2 | Bb5:3 A5 G5:2 | A5:2 F#5:2 A5:2 | D6:6 |
    Eb6:4 D6 C6 | C6:3 Bb5 A5:2 | Bb5:2 D6:2 F6:2 | D6:4 Bb5:2 | C6 Bb5 G5 Eb5 G5 C6 | Bb5 A5 G5 D5 G5 Bb5 |
    A5 Bb5 C6 Bb5 A5 G5 | F#5:4 r:2 |
"""
FLIGHT_CHORDS = "Eb F Bb Gm Cm Gm D D Eb F Bb Gm Cm Gm/D D7 D7"

DRIVE = bass_line(bass, "1-1-1-1-8-1-")
GALLOP = bass_line(bass, "1-111-111-8-")
CHUG = riff(power_chord, "X-xxx-X-xxx-")
WALL = [riff(power_chord, "X-----X---x-", -8), riff(power_chord, "X-x-x-X-x-x-", -10, pan=0.6)]
RIPPLE = arpeggio(pluck, "012321012321", -10)

TOLL = {kick: "X.....x.....", sleigh_bells: "X.x.x.X.x.x.", crash: "X" + "." * 95}
BEAT = {**TOLL, kick: "X.........x.X...x.......", snare: "......X.....", hat: "X.x.x.X.x.x."}
FULL = {**BEAT, kick: "X.x.x...x.x.", open_hat: "X...X...X...", crash: "X" + "." * 47}
SNARE_FILL = {snare: "x.xxx.XxXxXX"}
TOM_FILL = {snare: "XxXx........", high_tom: "....XxXx....", low_tom: "........XxXx"}

FULL_CLIMAX = [
    melody(brass, CLIMAX),
    second_voice(brass, CLIMAX),
    melody(glockenspiel, CLIMAX, -7, octave=1, pan=-0.4),
    *WALL,
]

RACE = Tune(
    tempo=186,
    bar=6,
    sections=[
        Section(
            DESCENT_CHORDS * 2,
            [melody(celesta, PEAL * 8, octave=1), melody(chime, DESCENT * 2, -4, pan=0.3), DRIVE],
            TOLL,
            SNARE_FILL,
        ),
        Section(
            DESCENT_CHORDS * 2 + "Cm Gm Cm Gm Eb Cm7 Gm/D Gm",
            [
                melody(synth_lead, PEAL * 16, -1),
                melody(celesta, PEAL * 16, -6, octave=1, pan=0.4),
                melody(strings, DESCENT * 2 + "Eb5:6 | D5:6 | Eb5:6 | D5:6 | G5:6 | Eb5:6 | D5:6 | G5:6 |", -5),
                CHUG,
                DRIVE,
            ],
            BEAT,
            TOM_FILL,
        ),
        Section(CLIMAX_CHORDS, [*FULL_CLIMAX, DRIVE], FULL, SNARE_FILL),
        Section(FLIGHT_CHORDS, [melody(synth_lead, FLIGHT), held_chords(strings, -7), RIPPLE, GALLOP], BEAT, TOM_FILL),
        Section(CLIMAX_CHORDS, [*FULL_CLIMAX, held_chords(strings, lowest=70), GALLOP], FULL, TOM_FILL),
    ],
)

FLAT_OUT = {**FULL, sleigh_bells: "XoxoxoXoxoxo"}

LAST_LAP = Tune(
    tempo=208,
    bar=6,
    transpose=2,
    sections=[
        Section(CLIMAX_CHORDS, [*FULL_CLIMAX, melody(strings, CLIMAX, -5, octave=1), GALLOP], FLAT_OUT, TOM_FILL),
        Section(
            FLIGHT_CHORDS,
            [melody(synth_lead, FLIGHT), melody(brass, FLIGHT, -4, octave=-1, pan=0.3), RIPPLE, CHUG, GALLOP],
            FLAT_OUT,
            SNARE_FILL,
        ),
        Section(
            DESCENT_CHORDS,
            [melody(chime, PEAL * 4, octave=1), melody(brass, DESCENT, -3), *WALL, GALLOP],
            FLAT_OUT,
            TOM_FILL,
        ),
    ],
)
