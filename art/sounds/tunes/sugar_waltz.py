"""Sugar Waltz: an original quick waltz in E flat, for celesta, harp and strings."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, lead, roots, second_voice, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD_6, SNARE_FILL_6, TOM_FILL_6

SPRINKLES = Strain("C G7 C G7", "G6 E6 C6 G5 C6 E6 | F6 D6 B5 G5 B5 D6 | G6 E6 C6 G5 C6 E6 | F6:2 D6:2 B5:2 |")
TWIRL = Strain(
    "C C G7 G7 G7 G7 C C C C7 F Fm C/G G7 C C",
    """G5:2 F#5 G5 E6:2 | C6:4 G5:2 | B5:2 A#5 B5 F6:2 | D6:4 r:2 | G5:2 F#5 G5 F6:2 | D6:3 C6 B5:2 |
    C6 D6 E6:2 A5:2 | G5:4 r:2 | G5:2 F#5 G5 E6:2 | G6:4 E6:2 | F6:2 E6 F6 A6:2 | Ab6:3 G6 F6:2 |
    E6:2 C6 E6 G6:2 | F6:2 B5:2 D6:2 | C6:6 | r:6 |""",
    """E5:6 | E5:2 D5:2 C5:2 | D5:6 | r:2 G4 A4 B4 C5 | B4:6 | F5:4 D5:2 | E5:6 | r:2 E5 D5 C5 B4 |
    C5:6 | Bb4:6 | A4:4 C5:2 | C5:2 D5:2 Ab4:2 | G4:4 C5:2 | B4:2 D5:2 F5:2 | E5:2 G5 F5 E5 D5 | C5:2 G4:2 C5:2 |""",
)
SWEEP = Strain(
    "F F C C Dm G7 C C7 F F#dim C/G A7 Dm G7 C C",
    """A5:6 | C6:4 A5:2 | G5:6 | E5:2 F5:2 G5:2 | F5:4 A5:2 | G5:3 F5 D5:2 | E5:2 G5:2 C6:2 | Bb5:6 |
    A5:6 | C6:4 Eb6:2 | E6:6 | C#6:2 A5:2 G5:2 | F5:2 A5:2 D6:2 | D6:3 C6 B5:2 | C6:6 | r:2 G5:2 E5:2 |""",
    """r:2 F5 A5 C6 F6 | A6:2 F6:2 C6:2 | r:2 E5 G5 C6 E6 | G6:4 E6:2 | r:2 D6 E6 F6 D6 | B5:4 G5:2 |
    C6:2 E6:2 G6:2 | E6 F6 G6 E6 C6 Bb5 | r:2 F5 A5 C6 F6 | F#6:6 | G6 E6 C6 E6 G6:2 | E6:6 | F6:4 A5:2 |
    F6:4 D6:2 | E6 G6 E6 C6 G5 E5 | G5:2 r:4 |""",
)
_TIPTOE = "E6:2 C6:2 A5:2 | G#5:2 B5:2 E6:2 | D6:2 B5 C6 D6 B5 | C6:4 A5:2 | F6:2 D6:2 A5:2 | E6:2 C6:2 A5:2 |"
LIQUORICE = Strain(
    "Am E7 E7 Am Dm Am B7 E7 Am E7 E7 Am Dm Am/E D7 G7",
    _TIPTOE + "B5 C6 B5 A5 F#5 D#5 | E5:4 r:2 |" + _TIPTOE + "F#5 A5 C6 D6 F#6 D6 | G6:2 F6 D6 B5 G5 |",
    "r:6 |" * 7 + "r E5 D5 C5 B4 G#4 | A4:6 | B4:6 | G#4:4 B4:2 | A4:2 C5:2 E5:2 | D5:6 | C5:6 | C5:4 A4:2 | B4:6 |",
)

OOM = bass_line(band.upright_bass, "1---........5---........")
PAH_PAH = struck_chords(band.pizzicato, "....X-..x-..", -7)
SQUEEZE = struck_chords(band.accordion, "....X-..X-..", -10, pan=0.5)
RIPPLE = arpeggio(band.harp, "0-1-2-3-4-5-", -8, lowest=64)
BALL = [lead(band.strings), lead(band.clarinet, -6), counter(band.flute, -5, pan=0.4), RIPPLE, PAH_PAH, OOM]
GRAND = [
    *(lead(band.strings, -1, -1), lead(band.flute, -3), lead(band.glockenspiel, -5, pan=0.3)),
    *(counter(band.trumpet, -4), SQUEEZE, PAH_PAH, OOM, roots(band.timpani, "X---........" + "." * 12, -8)),
]

TINKLE = {"bells": "o...x...x...", "triangle": every(4, 6)}
LILT = {"bells": "x...X.o.X...", "kick": "X...........", "snare": "....o...o..."}
WHIRL = {"bells": "X.o.X.o.X.o.", "kick": "X...........", "snare": "....x.oox...", "crash": every(8, 6)}

RACE = Tune(
    tempo=176,
    bar=6,
    transpose=3,
    hall=1.9,
    sections=[
        Section(SPRINKLES, [lead(band.celesta), lead(band.harp, -4, -1), PAH_PAH, OOM], LILT, SNARE_FILL_6, -3),
        Section(TWIRL, [lead(band.celesta), lead(band.pizzicato, -6, -1), PAH_PAH, OOM], TINKLE, level=-4),
        Section(TWIRL, [lead(band.flute), lead(band.celesta, -4), counter(band.oboe), SQUEEZE, OOM], LILT, BUILD_6, -3),
        Section(SWEEP, BALL, WHIRL, TOM_FILL_6),
        Section(
            LIQUORICE,
            [lead(band.music_box), counter(band.clarinet, -4), struck_chords(band.harp, "....x-..x-..", -9), OOM],
            {"bells": "....o...o..."},
            level=-8,
        ),
        Section(TWIRL, [lead(band.xylophone), counter(band.strings, -3), RIPPLE, OOM], LILT, BUILD_6, -6, rise=4),
        Section(SWEEP, [*BALL, lead(band.trumpet, -3, -1), second_voice(band.strings)], WHIRL, SNARE_FILL_6),
        Section(TWIRL, GRAND, WHIRL, TOM_FILL_6),
    ],
)
GIDDY = {**WHIRL, "bells": "XoxoXoxoXoxo", "tambourine": "....X...X...", "crash": every(4, 6)}
LAST_LAP = RACE.lifted(
    Section(TWIRL, [*GRAND, RIPPLE], GIDDY, SNARE_FILL_6),
    Section(SWEEP, [*BALL, lead(band.trumpet, -3, -1), lead(band.xylophone, -6), SQUEEZE], GIDDY, TOM_FILL_6),
    semitones=1,
)
