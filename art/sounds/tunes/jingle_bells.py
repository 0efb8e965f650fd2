"""Jingle Bells (James Lord Pierpont, 1857) as ska in C, with an original horn riff and break."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, held_chords, lead, second_voice, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD, JINGLE, SHIMMER, SNARE_FILL, SOFT_FILL, STEADY_BELLS, STOP, TOM_FILL

RIFF = Strain(
    "G Em Am D7", "G4 r G4 B4 r D5 E5 D5 | r E5 r D5 B4:2 G4:2 | A4 r A4 C5 r E5 G5 E5 | D5 r D5 r D5 C5 B4 A4 |"
)
VERSE = Strain(
    "G G G C Am D7 D7 G G G G C Am G/D D7 G,D7",
    """D4:2 B4:2 A4:2 G4:2 | D4:5 r D4 D4 | D4:2 B4:2 A4 G4:3 | E4:6 r:2 |
    E4:2 C5:2 B4:2 A4:2 | F#4:6 r:2 | D5:2 D5:2 C5 A4:3 | B4:6 r:2 |
    D4:2 B4:2 A4:2 G4:2 | D4:5 r D4 D4 | D4:2 B4:2 A4 G4:3 | E4:5 r E4:2 |
    E4:2 C5:2 B4:2 A4:2 | D5:2 D5:2 D5:2 D5 D5 | E5:2 D5:2 C5:2 A4:2 | G4:3 r D5:4 |""",
    """r:8 | r:2 G4 B4 r D5 B4 r | r:8 | r:2 G4 C5 r E5 C5 r | r:8 | r:2 A4 C5 r D5 C5 r | r:8 | r:2 G5 E5 D5 B4 A4 G4 |
    G4:8 | B4:4 D5:4 | G5:4 F5:4 | E5:2 G4 C5 r E5 C5 r | A4:4 E4:4 | B4:8 | C5:4 F#4:4 | B4:3 r F#4 G4 A4 C5 |""",
)
_REFRAIN = (
    "B4:2 B4:2 B4:3 r | B4:2 B4:2 B4:3 r | B4:2 D5:2 G4:3 A4 | B4:6 r:2 | C5:2 C5:2 C5:3 C5 | C5:2 B4:2 B4:2 B4 B4 |"
)
_DESCANT = "r:5 D5 E5 D5 | r:5 D5 E5 F#5 | G5:4 D5:4 | r:2 G5 F5 E5 D5 E5 F5 | E5:4 G5:4 | G5:4 D5:4 |"
CALL = Strain(
    "G G G G7 C G A7 D7",
    _REFRAIN + "B4:2 A4:2 A4:2 B4:2 | A4:3 r D5:4 |",
    _DESCANT + "E5:4 C#5:4 | D5 E5 F#5 G5 A5:2 F#5:2 |",
)
ANSWER = Strain(
    "G G G G7 C G D7 G",
    _REFRAIN + "D5:2 D5:2 C5:2 A4:2 | G4:6 r:2 |",
    _DESCANT + "F#5:4 A5:2 F#5:2 | G5:2 r D5 E5 D5 B4 A4 |",
)
CHORUS = CALL.then(ANSWER)
LULLABY = CALL._replace(chords="Gmaj7 Em7 G6/D G7 Cmaj7 Em7 A7 D7")
BREAK = Strain(
    "Em C G D Em C A7 D7",
    """E5 G5 B5 G5 E6:2 B5:2 | C6 B5 G5 E5 G5:3 r | D5 G5 B5 G5 D6:2 B5:2 | A5 G5 F#5 D5 F#5:3 r |
    E5 G5 B5 G5 E6:2 B5:2 | C6 D6 E6 C6 G5:2 E5:2 | A5 C#6 E6 C#6 A5 G5 E5 G5 | F#5 A5 D6 A5 C6 B5 A5 F#5 |""",
    "G4:8 | G4:4 E5:4 | D5:8 | D5:4 A4:4 | B4:8 | C5:4 E5:4 | E5:4 C#5:4 | D5:8 |",
)

SKANK = struck_chords(band.organ, "..X...X...X...X.", -9, lowest=74)
CHOP = struck_chords(band.clean_guitar, "..X...X...X...X.", -9, lowest=67, pan=0.6)
OOMPAH = bass_line(band.electric_bass, "1--.5--.1--.5--.")
WALKING = bass_line(band.electric_bass, "1--.3--.5--.8-5-")
SLOW = bass_line(band.electric_bass, "1-----1-----5---", -5)
HORNS = [lead(band.trumpet, pan=-0.1, legato=0.8), second_voice(band.alto_sax, -5), SKANK, CHOP, WALKING]
TUTTI = [*HORNS, lead(band.glockenspiel, -7, 1, -0.4), counter(band.strings, -4)]

BEAT = {**JINGLE, "kick": "X.......X.......", "snare": "....X.......X..."}
TROT = {**JINGLE, "kick": "X.......X.......", "stick": "....X.......X...", "tick": "x.....x.x.....x."}
FULL = {**BEAT, "kick": "X.......X.x.....", "open_hat": "..X...X...X...X.", "crash": every(8)}
HALF_TIME = {**STEADY_BELLS, "kick": "x.....o.........", "stick": "........X......."}

RACE = Tune(
    tempo=188,
    transpose=5,
    hall=1.2,
    sections=[
        Section(RIFF.then(RIFF), HORNS, FULL, STOP, -1),
        Section(
            VERSE,
            [lead(band.alto_sax, -1), lead(band.xylophone, -4, 1, 0.3), counter(band.muted_trumpet), CHOP, OOMPAH],
            TROT,
            TOM_FILL,
            -3,
        ),
        Section(CHORUS, TUTTI, FULL, SNARE_FILL),
        Section(BREAK, [lead(band.marimba), counter(band.clarinet, -6), SLOW], HALF_TIME, SOFT_FILL, -5),
        Section(
            LULLABY,
            [lead(band.celesta, 0, 1), counter(band.flute, -6), held_chords(band.strings, -9), SLOW],
            {"bells": "o...o...o...o..."},
            level=-7,
        ),
        Section(ANSWER, [lead(band.flute, 0, 1), counter(band.pizzicato, -3), CHOP, OOMPAH], TROT, BUILD, -6, 3),
        Section(BREAK, [lead(band.organ), counter(band.brass, -3), CHOP, WALKING], BEAT, TOM_FILL, -2),
        Section(RIFF, HORNS, FULL, STOP, -1),
        Section(CHORUS, [*TUTTI, arpeggio(band.xylophone, "0-1-2-3-4-3-2-1-", -9, 76)], FULL, TOM_FILL),
    ],
)
FLAT_OUT = {**FULL, **SHIMMER, "kick": "X...X...X...X...", "crash": every(4)}
LAST_LAP = RACE.lifted(
    Section(RIFF, HORNS, FLAT_OUT, SNARE_FILL),
    Section(CHORUS, [*TUTTI, lead(band.piccolo, -6, 1)], FLAT_OUT, TOM_FILL),
    Section(BREAK, [lead(band.xylophone), counter(band.brass, -2), SKANK, CHOP, WALKING], FLAT_OUT, BUILD),
)
