"""Workshop Window, the menu tune: an original swing number in F, in A A B A form."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune
from art.sounds.music.parts import arpeggio, bass_line, counter, held_chords, lead, second_voice, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import SOFT_FILL

_HOOK = """C5 F5 A5 C6:3 A5:2 | D6:2 C6 A5:3 F5:2 | G5 A5 Bb5 D6:3 Bb5:2 | A5:2 G5:4 r:2 |
    C5 E5 A5 C6:3 A5:2 | D6:2 C6 A5:3 F#5:2 |"""
_REPLY = "A4:8 | F4:4 A4:2 C5:2 | Bb4:6 D5:2 | E5:3 r r C5 Bb4 G4 | A4:8 | F#4:4 A4:2 C5:2 |"
QUESTION = Strain("F6 Dm7 Gm7 C7 Am7 D7 Gm7 C7", _HOOK + "G5 A5 Bb5 D6:2 Bb5 A5 G5 | A5:2 G5:4 r:2 |")
ANSWER = Strain(
    "F6 Dm7 Gm7 C7 Am7 D7 Gm7,C7 F6",
    _HOOK + "G5 A5 Bb5 D6 C6:2 E5:2 | F5:6 r:2 |",
    _REPLY + "Bb4:4 G4:2 Bb4:2 | A4:2 r C5 D5 C5 A4 F4 |",
)
BRIDGE = Strain(
    "Bbmaj7 Bbm6 Am7 Dm7 Dm7 G7 Gm7 C7",
    """D5:3 F5 A5:4 | G5:3 F5 Db5:4 | C5:3 E5 G5:2 A5:2 | F5:6 r:2 |
    D5:3 F5 A5:2 C6:2 | B5:3 A5 G5:2 F5:2 | G5:2 A5:2 Bb5:2 D6:2 | C6:6 r:2 |""",
)
SNOWFALL = Strain(
    "F6 Dm7 Gm7 C7",
    "A6 F6 C6 A5 C6 F6 A6:2 | A6 F6 D6 A5 D6 F6 A6:2 | Bb6 G6 D6 Bb5 D6 G6 Bb6:2 | G6 E6 C6 Bb5 G5:2 r:2 |",
)

TWO_FEEL = bass_line(band.upright_bass, "1-----..5-----..")
WALKING = bass_line(band.upright_bass, "1---3---5--->---")
CHARLESTON = struck_chords(band.piano, "X---..x-----....", -7, lowest=57)
STRUM = struck_chords(band.jazz_guitar, "x-..X-..x-..X-..", -11, lowest=55, pan=0.5)
STRINGS = held_chords(band.strings, -9, 60)
COMBO = [lead(band.flute), counter(band.clarinet, -5), CHARLESTON, STRUM, WALKING]

BELLS = {"bells": "x...X.o.x...X.o."}
BRUSHES = {**BELLS, "kick": "x.......o.......", "snare": "o...x.o.o...x.o.", "hat": "....X.......X..."}
TROT = {**BRUSHES, "tick": "x.......x.......", "tock": "....x.o.....x..."}
BRUSH_FILL = {"snare": "o...x.o.o.x.o.x."}

MENU = Tune(
    tempo=126,
    swing=0.3,
    kit=band.BRUSH,
    drum_level=-2,
    engines_share=0,
    sections=[
        Section(SNOWFALL, [lead(band.celesta, -2), STRINGS, TWO_FEEL], BELLS, BRUSH_FILL, -5),
        Section(QUESTION, [lead(band.vibraphone), CHARLESTON, TWO_FEEL], BRUSHES, BRUSH_FILL, -3),
        Section(ANSWER, [*COMBO, second_voice(band.celesta)], TROT, SOFT_FILL, -1),
        Section(
            BRIDGE,
            [lead(band.muted_trumpet), arpeggio(band.celesta, "..0-1-2-4-3-2-1-", -8, 72), STRINGS, WALKING],
            BRUSHES,
            SOFT_FILL,
            -3,
        ),
        Section(ANSWER, [*COMBO, lead(band.glockenspiel, -8, 1, -0.4), STRINGS], TROT, BRUSH_FILL),
    ],
)
