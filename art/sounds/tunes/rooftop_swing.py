"""Up on the Housetop (Benjamin Hanby, 1864) as big-band swing in D flat, with an original bridge and blues."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import bass_line, counter, lead, second_voice, struck_chords
from art.sounds.notation import Strain

TIPTOE = Strain(
    "C6,A7 Dm7,G7 C6,A7 Dm7,G7",
    "r G5 A5 C6 r C#6 A5 G5 | F5 A5 r C6 B5:2 G5:2 | r G5 A5 C6 r C#6 A5 G5 | F5 D5 r G5:3 r:2 |",
)
_HOUSETOP = "G5:2 G5 A5 G5:2 E5 D5 | C5:2 E5 G5:4 r |"
HEAD = Strain(
    "C6 C6,C7 F6,C6 Dm7,G7 C6 C6,C7 F6,A7 G7,C6 F6 Em7,A7 Dm7,G7 C6 C6,C7 F6,F#dim C/G,A7 G7,C6",
    _HOUSETOP
    + "A5:2 A5 G5:3 E5:2 | D5:2 G5 G5:3 r:2 |"
    + _HOUSETOP
    + """A5:2 A5 A5 G5 G5 E5:2 | D5:2 G5 C5:3 r:2 |
    F5:2 F5:2 A5:3 r | G5:2 G5 G5 E5:3 r | D5:2 F5 F5:4 r | E5:2 G5 G5 C5:2 E5:2 |
    G5:2 G5 A5 G5:2 E5:2 | F5:2 G5 A5:4 r | G5:2 G5 A5 G5:2 E5 E5 | D5:2 G5 C5:3 r:2 |""",
    """C5:8 | A4:4 Bb4 C5 D5 Bb4 | A4:4 C5:4 | A4:4 r B4 D5 F5 | E5:4 C5:4 | A4:4 Bb4 C5 D5 E5 | F5:4 C#5:4 |
    B4:4 r G4 A4 C5 | D5:4 r C5 D5 C5 | B4:4 r C#5 E5 C#5 | A4:4 r B4 D5 B4 | C5:4 A4:4 |
    C5:4 Bb4:4 | A4:4 r C5 Eb5 C5 | E5:4 C#5:4 | B4:4 r Eb5 D5 C5 |""",
)
BRIDGE = Strain(
    "E7 E7 A7 A7 D7 D7 G7 G7",
    """B4 D5 E5 G#5:3 F#5 E5 | G#5 B5:3 G#5 E5 r:2 | r A5 G5 E5 C#5 E5 G5 A5 | F#5 E5:5 r:2 |
    A4 C5 D5 F#5:3 E5 D5 | F#5 A5:3 F#5 D5 r:2 | r G5 F5 D5 B4 D5 F5 A5 | G5:2 r G5:3 r:2 |""",
)
_BLUES = "C7 F7 C7 C7 F7 F#dim C7 A7 Dm7 G7 C6,A7 Dm7,G7"
MOONLIGHT = Strain(
    _BLUES,
    """r G5 A5 C6 Eb6 E6 C6:2 | Eb6 D6 C6 A5:3 r:2 | r G5 A5 C6 Eb6 E6 G6 E6 | Bb5:3 G5 r:4 |
    r A5 C6 Eb6 F6 Eb6 C6 A5 | C6:2 Eb6 F#6:3 Eb6 C6 | E6 G6 E6 C6 Bb5 G5 r:2 | r A5 C#6 E6 G6 F6 E6 C#6 |
    D6:2 F6 A5:3 C6 A5 | B5 D6 F6 E6 Eb6 D6 B5 G5 | C6:3 G5 r A5 C#6 E6 | D6 A5 F5 G5:3 r:2 |""",
)
_SHOUT = "C6 r:2 A5 C6 r:3 | r G5 A5 C6 r A5 G5 r |"
SHOUT = Strain(
    _BLUES,
    _SHOUT
    + "C6 r:2 A5 C6 r:2 Bb5 | Bb5:4 r:4 | C6 r:2 A5 C6 r:3 | r F#5 A5 C6 r A5 F#5 r | G5 r:2 E5 G5 r:2 A5 | A5:4 r:4 |"
    + "A5:2 F5 A5 C6:3 r | B5:2 G5 F5 D5:3 r | C6 r:2 A5 r:2 G5 r | F5 A5 r G5:3 r:2 |",
    """r:5 G4 Bb4 C5 | Eb5:2 r:6 | r:8 | r:3 G5 E5 C5 Bb4 G4 | r:5 A4 C5 D5 | Eb5:2 r:6 | r:8 | r:3 G5 E5 C#5 A4 C#5 |
    D5:8 | D5:4 B4:4 | C5:4 C#5:4 | D5:4 B4:2 r:2 |""",
)

WALKING = bass_line(band.upright_bass, "1---3---5--->---")
TWO_FEEL = bass_line(band.upright_bass, "1-----..5-----..")
STRUM = struck_chords(band.jazz_guitar, "x-..X-..x-..X-..", -11, lowest=62, pan=0.5)
COMPING = struck_chords(band.piano, "X-....x---......" + "..x-....X-....x-", -8)
STABS = struck_chords(band.brass, "......X-........" + "X-....X-........", -5, lowest=69)
SECTION = [lead(band.trumpet), second_voice(band.brass, -4), counter(band.alto_sax, -3), COMPING, STRUM, WALKING]

SNAP = {"bells": "o...X.o.o...X.o.", "stick": "....x.......x..."}
SWING = {
    **SNAP,
    "ride": "X...X.x.X...X.x.",
    "kick": "o...o...o...o...",
    "snare": "......o........." + "..o.......o.....",
}
ROAR = {**SWING, "kick": "X...x...X...x.x.", "snare": "....X.......X...", "crash": every(4)}
JUNGLE = {**SNAP, "low_tom": "X...x.X...x.X.x.", "high_tom": "." * 28 + "x.x."}
KICK_OFF = {"snare": "..x.X.x...x.X.X."}
TUMBLE = {"snare": "X.x.............", "high_tom": "....X.x.X.......", "low_tom": "..........x.X.X."}

RACE = Tune(
    tempo=184,
    swing=0.3,
    transpose=1,
    kit=band.JAZZ,
    hall=1.3,
    sections=[
        Section(TIPTOE, [lead(band.clarinet), lead(band.piano, -4), WALKING], JUNGLE, KICK_OFF, -2),
        Section(HEAD, [lead(band.muted_trumpet), lead(band.vibraphone, -5), STRUM, TWO_FEEL], SWING, KICK_OFF, -4),
        Section(BRIDGE, [lead(band.alto_sax), COMPING, STRUM, WALKING], SWING, TUMBLE, -3),
        Section(HEAD, SECTION, ROAR, TUMBLE),
        Section(MOONLIGHT, [lead(band.vibraphone), STRUM, WALKING], SNAP, KICK_OFF, -7),
        Section(SHOUT, SECTION, JUNGLE | {"crash": every(4)}, TUMBLE, -3, rise=2),
        Section(BRIDGE, [lead(band.clarinet), STABS, STRUM, WALKING], SWING, KICK_OFF, -2),
        Section(HEAD, [*SECTION, lead(band.glockenspiel, -8, 1, -0.3)], ROAR, TUMBLE),
    ],
)
STOMPING = {**ROAR, "bells": "X.x.X.x.X.x.X.x.", "low_tom": "x...o.x...o.x.o."}
LAST_LAP = RACE.lifted(
    Section(HEAD, [*SECTION, lead(band.piccolo, -7, 1)], STOMPING, TUMBLE),
    Section(SHOUT, SECTION, STOMPING, KICK_OFF),
    semitones=1,
)
