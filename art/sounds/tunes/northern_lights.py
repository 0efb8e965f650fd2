"""Northern Lights: an original dance anthem in B minor, round the plainchant Veni, Veni, Emmanuel."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, held_chords, lead, roots, second_voice
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD, SHIMMER, SNARE_FILL, SOFT_FILL, STOP, TOM_FILL

GLOW = Strain("Am Fmaj7 Am D", "E6:3 B5:3 C6:2 | E6:3 A5:5 | E6:3 B5:3 C6:2 | F#6:3 D6:3 A5:2 |")
CURTAINS = Strain(
    "Am Fmaj7 C D Am Fmaj7 G Esus,E",
    """E5:3 A5 B5:2 C6:2 | B5 C6 A5:4 E5:2 | G5:3 C6 D6:2 E6:2 | D6 E6 A5:4 F#5:2 |
    E5:3 A5 B5:2 C6:2 | E6:4 C6:2 A5:2 | B5:3 D6 G6:2 D6:2 | E6:6 r:2 |""",
    "C5:6 E5:2 | F5:4 C5:4 | E5:6 G5:2 | F#5:4 D5:4 | C5:6 E5:2 | A5:4 F5:4 | G5:4 D5:4 | A5:4 G#5:4 |",
)
_POLE = "A5:3 C6:3 E6:2 | D6:3 B5:3 G5:2 | G5:3 B5:3 D6:2 | C6:3 B5 A5:4 |"
_BENEATH = "F5:4 C5:4 | D5:4 G5:2 F5:2 | E5:4 B4:4 | E5:4 r C5 D5 E5 |"
ANTHEM = Strain(
    "Fmaj7 G Em7 Am Fmaj7 G C E7 Fmaj7 G Em7 Am Dm7 F,G A A",
    _POLE
    + "A5:3 C6:3 F6:2 | G6:3 D6:3 B5:2 | C6:2 D6:2 E6:2 G6:2 | E6:4 D6:2 B5:2 |"
    + _POLE
    + "F6:3 E6:3 D6:2 | C6:2 F6:2 D6:2 G6:2 | E6:8 | E6:2 C#6:2 A5:2 r:2 |",
    _BENEATH
    + "F5:4 A5:4 | G5:4 D5:4 | E5:4 G5:4 | G#5:4 E5:4 |"
    + _BENEATH
    + "A5:4 F5:4 | A5:4 G5:4 | A5:2 E5 A4 C#5 E5 A5:2 | E5:6 r:2 |",
)
CHANT = Strain(
    "Am C,Dm G,C,C,G Am G Am G Esus,E",
    """A4:2 C5:2 E5:2 E5:2 | E5:2 D5:2 F5:2 E5:2 | D5:2 C5:4 D5:2 | E5:2 C5:2 A4:2 C5:2 |
    D5:2 B4:2 A4:2 G4:2 | A4:8 | G5:2 G5:4 E5:2 | E5:8 |""",
    "E6:8 | G6:4 A6:4 | G6:8 | E6:4 C6:4 | D6:8 | r:2 E6 B5 C6 E6 A6:2 | B6:4 G6:4 | r:2 A6 E6 G#6 E6 B5:2 |",
)

OFFBEAT = bass_line(band.synth_bass, "..1-..1-..1-..1-")
ROLLING = bass_line(band.synth_bass, "1.111.181.111.18")
SPARKS = arpeggio(band.celesta, "0240241302402413", -9, lowest=72)
PULSES = arpeggio(band.saw_lead, "0.20.20.3.20.21.", -11, lowest=69, pan=-0.5)
VEIL = held_chords(band.warm_pad, -9, 67)
DANCING = [lead(band.square_lead, -1), lead(band.piano, -4), counter(band.strings, -4), PULSES, ROLLING]
BLAZING = [
    *(lead(band.saw_lead, -1), lead(band.strings, -3), lead(band.glockenspiel, -7), counter(band.brass, -4)),
    *(held_chords(band.choir, -8), PULSES, ROLLING),
]

FOUR = {"kick": "X...X...X...X...", "bells": "o.X.o.X.o.X.o.X."}
CLUB = {**FOUR, "clap": "....X.......X...", "hat": "xo.oxo.oxo.oxo.o", "open_hat": "..X...X...X...X."}
PEAK = {**CLUB, "snare": "....X.......X...", "crash": every(4)}

RACE = Tune(
    tempo=150,
    transpose=2,
    kit=band.ELECTRONIC,
    hall=2.4,
    sections=[
        Section(GLOW, [lead(band.vibraphone), SPARKS, VEIL, OFFBEAT], FOUR | {"crash": every(4)}, SNARE_FILL, -4),
        Section(CURTAINS, [lead(band.piano), SPARKS, VEIL, OFFBEAT], FOUR, SOFT_FILL, -4),
        Section(CURTAINS, DANCING, CLUB, BUILD, -3, rise=2),
        Section(ANTHEM, BLAZING, PEAK, STOP),
        Section(
            CHANT,
            [lead(band.choir), counter(band.celesta, -4), VEIL, bass_line(band.strings, "1-------" * 2, -8)],
            {"bells": "o.......o......."},
            level=-8,
        ),
        Section(
            CHANT,
            [lead(band.horns, -1, -1), lead(band.chimes, -2), counter(band.flute), SPARKS, OFFBEAT],
            FOUR,
            BUILD,
            -7,
            rise=4,
        ),
        Section(CURTAINS, [*DANCING, second_voice(band.square_lead), SPARKS], PEAK, TOM_FILL, -2),
        Section(ANTHEM, [*BLAZING, SPARKS, roots(band.timpani, "X-..........x-x-", -8)], PEAK | SHIMMER, TOM_FILL),
    ],
)
LAST_LAP = RACE.lifted(
    Section(ANTHEM, [*BLAZING, SPARKS, roots(band.timpani, "X-....X-....X-..", -7)], PEAK | SHIMMER, TOM_FILL),
    Section(GLOW, [lead(band.saw_lead), lead(band.chimes, -4, -1), SPARKS, VEIL, ROLLING], PEAK | SHIMMER, BUILD),
    semitones=1,
)
