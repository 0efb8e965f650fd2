"""Workshop Window, the menu tune: an original swing number in F, in A A B A form."""

from art.sounds.arranging import Section, Tune, arpeggio, bass_line, held_chords, melody, second_voice, struck_chords
from art.sounds.instruments import brass, celesta, electric_piano, flute, glockenspiel, pluck, strings, upright_bass
from art.sounds.percussion import brush, hat, high_tom, kick, low_tom, sleigh_bells, woodblock

HOOK = """
    C5 F5 A5 C6:3 A5:2 | D6:2 C6 A5:3 F5:2 | G5 A5 Bb5 D6:3 Bb5:2 | A5:2 G5:4 r:2 |
    C5 E5 A5 C6:3 A5:2 | D6:2 C6 A5:3 F#5:2 |
"""
QUESTION = HOOK + "G5 A5 Bb5 D6:2 Bb5 A5 G5 | A5:2 G5:4 r:2 |"
ANSWER = HOOK + "G5 A5 Bb5 D6 C6:2 E5:2 | F5:6 r:2 |"
QUESTION_CHORDS = "F6 Dm7 Gm7 C7 Am7 D7 Gm7 C7"
ANSWER_CHORDS = "F6 Dm7 Gm7 C7 Am7 D7 Gm7,C7 F6"
BRIDGE = """
    D5:3 F5 A5:4 | G5:3 F5 Db5:4 | C5:3 E5 G5:2 A5:2 | F5:6 r:2 |
    D5:3 F5 A5:2 C6:2 | B5:3 A5 G5:2 F5:2 | G5:2 A5:2 Bb5:2 D6:2 | C6:6 r:2 |
"""
BRIDGE_CHORDS = "Bbmaj7 Bbm6 Am7 Dm7 Dm7 G7 Gm7 C7"
SNOWFALL = "A6 F6 C6 A5 C6 F6 A6:2 | A6 F6 D6 A5 D6 F6 A6:2 | Bb6 G6 D6 Bb5 D6 G6 Bb6:2 | G6 E6 C6 Bb5 G5:2 r:2 |"

TWO_FEEL = bass_line(upright_bass, "1-----..5-----..")
WALKING = bass_line(upright_bass, "1---3---5--->---")
CHARLESTON = struck_chords(electric_piano, "X---..x-----....", -7, lowest=53)
STRUM = struck_chords(pluck, "x-..X-..x-..X-..", -11, lowest=55, pan=0.5)

BELLS = {sleigh_bells: "x...X.o.x...X.o."}
BRUSHES = {**BELLS, kick: "x.......o.......", brush: "o...X.o.o...X.o.", hat: "....X.......X..."}
TROT = {**BRUSHES, woodblock: "X...x.o.X...x..."}
BRUSH_FILL = {brush: "o...X.x.x.X.x.X."}
TOM_FILL = {brush: "o...X.x.........", high_tom: "........x.o.....", low_tom: "............x.o."}

MENU = Tune(
    tempo=126,
    swing=0.3,
    drum_level=-2,
    sections=[
        Section("F6 Dm7 Gm7 C7", [melody(celesta, SNOWFALL, -3), held_chords(strings), TWO_FEEL], BELLS, BRUSH_FILL),
        Section(QUESTION_CHORDS, [melody(celesta, QUESTION), CHARLESTON, TWO_FEEL], BRUSHES, BRUSH_FILL),
        Section(
            ANSWER_CHORDS,
            [melody(flute, ANSWER), second_voice(celesta, ANSWER), CHARLESTON, STRUM, WALKING],
            TROT,
            TOM_FILL,
        ),
        Section(
            BRIDGE_CHORDS,
            [
                melody(brass, BRIDGE, -1, octave=-1),
                arpeggio(celesta, "..0-1-2-4-3-2-1-", -8, lowest=72),
                held_chords(strings, -8),
                WALKING,
            ],
            BRUSHES,
            TOM_FILL,
        ),
        Section(
            ANSWER_CHORDS,
            [
                melody(flute, ANSWER),
                melody(glockenspiel, ANSWER, -8, octave=1, pan=-0.4),
                second_voice(brass, ANSWER, -7, octave=-1),
                held_chords(strings, -11),
                CHARLESTON,
                STRUM,
                WALKING,
            ],
            TROT,
            BRUSH_FILL,
        ),
    ],
)
