"""Morning Bells: an original barn dance in D, for fiddle, banjo and a peal of bells."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, held_chords, lead, roots, second_voice, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD, JINGLE, SHIMMER, SNARE_FILL, SOFT_FILL, STOP, TOM_FILL

PEAL = Strain(
    "D,Bm G,A D,Bm G,A",
    "D6:2 A5:2 B5:2 F#5:2 | G5:2 D5:2 E5:2 A5:2 | D6:2 A5:2 B5:2 F#5:2 | G5:2 B5:2 A5:4 |",
)
REEL = Strain(
    "D D G A D Bm G,A7 D",
    """A5 F#5 A5 D6:2 A5 B5 A5 | F#5:2 D5 E5 F#5:2 A5:2 | B5 G5 B5 D6:2 B5 E6 D6 | C#6:2 A5 B5 A5:3 r |
    A5 F#5 A5 D6:2 A5 B5 A5 | F#5:2 D5 E5 F#5:2 B5:2 | G5 B5 D6 B5 A5 G5 E5 C#5 | D5:2 F#5 E5 D5:3 r |""",
    """D5:6 C#5:2 | A4:4 D5:2 A4:2 | B4:4 D5:2 G5:2 | E5:4 r C#5 D5 E5 |
    F#5:4 E5:2 D5:2 | D5:4 B4:2 D5:2 | B4:4 C#5:2 A4:2 | A4:4 r A4 B4 C#5 |""",
)
_SUNRISE = "D6:3 B5 D6:2 G6:2 | F#6:3 E6 D6:2 A5:2 | B5:2 E6:2 E6 D6 B5 D6 | C#6:2 E6:2 A5:4 | D6:3 B5 D6:2 G6:2 |"
_UNDER_IT = "B4:4 D5:4 | A4:4 D5:2 F#5:2 | G5:4 E5:4 | E5:4 r A4 B4 C#5 | D5:4 B4:4 |"
CALL = Strain(
    "G D Em7 A G D,Bm E7 A7",
    _SUNRISE + "F#6:2 A6:2 F#6:2 D6:2 | E6:3 D6 B5:2 G#5:2 | A5:6 r:2 |",
    _UNDER_IT + "D5:4 F#5:4 | E5:4 D5:4 | C#5:2 E5 F#5 G5 F#5 E5 C#5 |",
)
ANSWER = Strain(
    "G D Em7 A G D,Bm Em7,A7 D",
    _SUNRISE + "F#6:2 A6:2 F#6:2 D6:2 | E6:2 G6:2 E6:2 C#6:2 | D6:6 r:2 |",
    _UNDER_IT + "D5:4 F#5:4 | G5:4 A5:2 G5:2 | F#5:2 A5 F#5 E5 D5 B4 A4 |",
)
MIST = Strain(
    "Bm Gmaj7 D A Bm Gmaj7 Em7 A7",
    """F#5:4 B5:2 C#6:2 | D6:3 B5 F#5:4 | A5:3 F#5 D5:2 F#5:2 | E5:6 r:2 |
    F#5:4 B5:2 C#6:2 | D6:3 E6 F#6:4 | E6:2 D6:2 B5:2 G5:2 | A5:6 r:2 |""",
    "r:8 | r:5 D6 E6 F#6 | A6:4 r:4 | r:3 A5 C#6 E6 A6:2 | F#6:4 r:4 | r:5 B6 A6 F#6 | G6:4 r:4 | r:3 G6 E6 C#6 A5:2 |",
)
PICKING = Strain(
    "G G D D E7 E7 A7 A7",
    """G5 A#4:0.5 B4:0.5 D5 G5 A5 G5 E5 D5 | B4 D5 G5 B5:2 A5 G5 E5 | D5 F5:0.5 F#5:0.5 A5 F#5 B5 A5 F#5 E5 |
    D5 A4 B4 D5:3 r:2 | E5 G5:0.5 G#5:0.5 B5 G#5 E5 D5 B4 D5 | E5 G#5 B5 D6:2 B5 G#5 E5 |
    A5 C6:0.5 C#6:0.5 A5 G5 E5 G5 A5 G5 | E5 C#5 A4 C#5 E5 F#5 G5 G#5 |""",
)

ROLL = arpeggio(band.banjo, "0120120201201231", -9, lowest=66)
CHOP = struck_chords(band.steel_guitar, "..X-..X-..X-..Xx", -10)
TWO_STEP = bass_line(band.upright_bass, "1--.5--.1--.5--.")
WALKING = bass_line(band.upright_bass, "1--.3--.5--.8-5-")
SINGING = [lead(band.flute, -2, pan=0.2), lead(band.strings, -1, -1), counter(band.accordion), ROLL, CHOP, WALKING]
DANCING = [lead(band.fiddle), lead(band.glockenspiel, -8, 1, 0.4), counter(band.accordion), ROLL, CHOP, TWO_STEP]

TROT = {**JINGLE, "kick": "X.......X.......", "tick": "x.......x.......", "tock": "....x.o.....x.o."}
TRAIN = {**JINGLE, "kick": "X...x...X...x...", "snare": "ooXoooXoooXoooXo"}
STOMP = {**TRAIN, "clap": "....X.......X...", "crash": every(8)}

RACE = Tune(
    tempo=138,
    kit=band.BRUSH,
    hall=1.3,
    sections=[
        Section(PEAL, [lead(band.chimes), lead(band.celesta, -5), ROLL, TWO_STEP], TRAIN, SNARE_FILL, -3),
        Section(REEL, [lead(band.fiddle), CHOP, TWO_STEP], TROT, SOFT_FILL, -3),
        Section(REEL, DANCING, TRAIN, TOM_FILL, -2),
        Section(CALL, SINGING, STOMP, SNARE_FILL, -1),
        Section(ANSWER, [*SINGING, second_voice(band.fiddle)], STOMP, STOP),
        Section(
            MIST,
            [
                lead(band.flute),
                counter(band.celesta, -4),
                arpeggio(band.harp, "0-1-2-3-4-3-2-1-", -7, lowest=62),
                held_chords(band.strings),
                bass_line(band.upright_bass, "1-----------5---", -5),
            ],
            {"bells": "o...o...o...o..."},
            SOFT_FILL,
            -7,
        ),
        Section(PICKING, [lead(band.banjo), CHOP, WALKING], TROT, BUILD, -6, rise=4),
        Section(REEL, [*DANCING, second_voice(band.fiddle)], STOMP, TOM_FILL, -1),
        Section(ANSWER, [*SINGING, roots(band.chimes, "X-------........", -7, 67)], STOMP | SHIMMER, SNARE_FILL),
    ],
)
LAST_LAP = RACE.lifted(
    Section(REEL, [*DANCING, second_voice(band.fiddle), lead(band.flute, -5)], STOMP | SHIMMER, TOM_FILL),
    Section(ANSWER, [*SINGING, lead(band.trumpet, -3, -1)], STOMP | SHIMMER, SNARE_FILL),
    Section(PEAL, [lead(band.chimes), lead(band.trumpet, -2, -1), ROLL, CHOP, WALKING], STOMP | SHIMMER, BUILD),
)
