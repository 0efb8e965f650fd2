"""Storm Chase: an original pursuit in D minor, for orchestra and big drums."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, held_chords, lead, roots, second_voice, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD, JINGLE, SHIMMER, SNARE_FILL, SOFT_FILL, STOP, TOM_FILL

GATHERING = Strain("Dm Dm Bb A", "D5 r:2 D5 r:2 D5 r | F5 r:2 E5 r:2 D5 r | F5 r:2 F5 r:2 Bb5 r | A5:6 r:2 |")
PURSUIT = Strain(
    "Dm Dm Bb Gm Dm F Eb A7",
    """D5:3 A5:3 G5 F5 | E5 F5 D5:4 r:2 | D5:3 Bb5:3 A5 G5 | A5 Bb5 G5:4 r:2 |
    F5:3 A5:3 D6:2 | C6:3 A5:3 F5:2 | G5:3 Bb5:3 G5 Eb5 | E5:3 C#5:3 A4:2 |""",
    """D6:8 | r:3 A5 D6 E6 F6 E6 | D6:8 | r:3 D6 G6 F6 E6 D6 |
    A6:4 F6:4 | F6:4 C6:4 | Eb6:4 G6:4 | A6 G6 F6 E6 D6 C#6 Bb5 A5 |""",
)
FLURRY = Strain(
    "Gm Dm Gm A7 Bb F Em7b5 A7",
    """G5 Bb5 D6 G6 F#6 G6 D6 Bb5 | F5 A5 D6 F6 E6 F6 D6 A5 | G5 Bb5 D6 G6 F6 E6 D6 Bb5 | C#6 E6 A6 G6 F6 E6 D6 C#6 |
    D6 Bb5 F5 Bb5 D6 F6 E6 D6 | C6 A5 F5 A5 C6 F6 E6 C6 | Bb5 G5 E5 G5 Bb5 D6 E6 G6 | A6:2 E6:2 C#6:2 A5:2 |""",
    "Bb4:6 D5:2 | A4:8 | Bb4:4 D5:4 | E5:6 C#5:2 | D5:6 F5:2 | C5:8 | D5:4 E5:4 | E5:4 A4:4 |",
)
HOPE = Strain(
    "Bb C Dm Dm Bb C F A7 Gm Dm Bb F Gm Eb Asus A",
    """F5:6 G5 A5 | G5:4 E5:2 C5:2 | D5:3 F5:3 A5:2 | A5:6 r:2 | Bb5:6 A5 Bb5 | C6:4 G5:2 E5:2 |
    F5:3 A5:3 C6:2 | C#6:6 r:2 | D6:4 Bb5:2 G5:2 | A5:4 F5:2 D5:2 | F5:3 Bb5:3 D6:2 | C6:6 A5:2 |
    Bb5:3 A5:3 G5:2 | G5:3 Bb5:3 G5:2 | A5:8 | A5:4 r:4 |""",
    """D5:8 | C5:4 G4:4 | A4:8 | r:2 D5 E5 F5 E5 D5 A4 | D5:8 | E5:4 C5:4 | C5:4 A4:4 | r:2 A4 C#5 E5 D5 C#5 A4 |
    Bb4:4 D5:4 | D5:4 A4:4 | Bb4:4 D5:4 | r:2 F4 A4 C5 D5 E5 F5 | D5:8 | Eb5:8 | D5:3 D5:3 E5:2 | C#5:3 C#5:3 E5:2 |""",
)
EYE = PURSUIT._replace(
    counter="r:8 | r:4 A6:2 F6:2 | r:8 | r:4 Bb6:2 G6:2 | r:8 | r:4 C7:2 A6:2 | r:8 | E6:2 G6:2 A6:4 |"
)

THUD = bass_line(band.picked_bass, "1-1-1-1-1-1-8-1-")
OSTINATO = arpeggio(band.pizzicato, "2-0-0-2-0-0-3-1-", -6, lowest=62)
SLEET = arpeggio(band.marimba, "3213213232132132", -10, lowest=69)
THUNDER = roots(band.timpani, "X-....X-....X-..", -6)
HITS = struck_chords(band.brass, "X-....X-....X-..", -7)
HUNTING = [lead(band.brass), lead(band.trumpet, -4), counter(band.strings, -4), OSTINATO, THUNDER, THUD]
WHIRLING = [lead(band.flute, -2), lead(band.xylophone, -4), counter(band.horns, -2), HITS, THUD]
ESCAPING = [lead(band.trumpet), lead(band.strings, -3), counter(band.horns, -3), held_chords(band.choir), SLEET, THUD]

TOMS = {**JINGLE, "kick": "X.....X.....X...", "low_tom": "x.o.o.x.o.o.x.o."}
CHASE = {**TOMS, "snare": "....X..o....X.oo", "crash": every(8)}
GALE = {
    **JINGLE,
    "kick": "X.x...X.X.x...x.",
    "snare": "....X.......X...",
    "ride": "X.x.X.x.X.x.X.x.",
    "crash": every(4),
}

RACE = Tune(
    tempo=170,
    kit=band.ROOM,
    hall=1.9,
    sections=[
        Section(GATHERING, [lead(band.brass), held_chords(band.tremolo_strings, -5), THUNDER, THUD], TOMS, BUILD, -3),
        Section(PURSUIT, [lead(band.strings), lead(band.oboe, -5), OSTINATO, THUD], TOMS, SNARE_FILL, -5),
        Section(PURSUIT, HUNTING, CHASE, TOM_FILL, -1),
        Section(FLURRY, WHIRLING, CHASE, BUILD, -3, rise=2),
        Section(HOPE, ESCAPING, GALE, STOP),
        Section(
            EYE,
            [
                lead(band.oboe),
                counter(band.celesta, -3),
                held_chords(band.tremolo_strings, -7),
                bass_line(band.upright_bass, "1-1-............", -4),
            ],
            {"bells": "o.....o.....o..."},
            SOFT_FILL,
            -8,
        ),
        Section(FLURRY, [lead(band.piano), counter(band.choir, -3), OSTINATO, THUD], TOMS, BUILD, -7, rise=5),
        Section(PURSUIT, [*HUNTING, second_voice(band.brass, -4), SLEET], GALE, TOM_FILL),
        Section(HOPE, [*ESCAPING, lead(band.glockenspiel, -8, 1), THUNDER], GALE, TOM_FILL),
    ],
)
LAST_LAP = RACE.lifted(
    Section(PURSUIT, [*HUNTING, second_voice(band.brass, -4), SLEET], GALE | SHIMMER, TOM_FILL),
    Section(HOPE, [*ESCAPING, lead(band.glockenspiel, -7, 1), THUNDER], GALE | SHIMMER, BUILD),
    semitones=1,
)
