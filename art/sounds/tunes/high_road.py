"""High Road: an original stadium anthem in E, for guitar and synthesisers."""

from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune, every
from art.sounds.music.parts import arpeggio, bass_line, counter, held_chords, lead, roots, second_voice, struck_chords
from art.sounds.notation import Strain
from art.sounds.tunes.grooves import BUILD, JINGLE, SHIMMER, SNARE_FILL, SOFT_FILL, STOP, TOM_FILL

RIFF = Strain("C Bb/C F/C C,G", "G5:3 G5:3 C6:2 | Bb5:3 F5:3 D5:2 | F5:3 A5:3 C6:2 | G5:6 r:2 |")
VERSE = Strain(
    "Am F C G Am F Dm7 Gsus,G",
    """A4:2 C5 E5:3 D5 C5 | C5:3 A4:3 r:2 | G4:2 C5 E5:3 F5 G5 | D5:6 r:2 |
    A4:2 C5 E5:3 G5 A5 | A5:3 F5:3 C5:2 | D5:2 E5 F5:3 E5 C5 | D5:6 r:2 |""",
    "A5:8 | A5:4 r F5 G5 A5 | G5:8 | r:2 B5 A5 G5 A5 B5 D6 | C6:8 | C6:4 A5:4 | A5:8 | G5:2 C6 D6 B5 G5 D5 G5 |",
)
CLIMB = Strain(
    "Dm7 Em7 F G Ab Ab Bb Bb,G",
    """F5:3 E5 D5:2 A4:2 | G5:3 F5 E5:2 B4:2 | A5:3 G5 F5:2 C5:2 | B5:3 A5 G5:2 D5:2 |
    Eb5:3 Ab5:3 C6:2 | C6:4 Bb5:2 Ab5:2 | F5:3 Bb5:3 C6:2 | Bb5:4 F5 G5 A5 B5 |""",
)
_SUMMIT = "C6:6 G5:2 | B5:3 A5:3 G5:2 | A5:6 E5:2 | G5:3 E5:3 D5:2 |"
_ECHO = "r:2 C5 D5 E5 G5 E5 C5 | D5:8 | r:2 A4 B4 C5 E5 C5 A4 | B4:8 |"
CHORUS = Strain(
    "C G/B Am Em7 F C/E Dm7 G C G/B Am Em7 F G Ab,Bb C",
    _SUMMIT
    + "C5:2 F5 A5:3 C6:2 | G5:3 E5:3 C5:2 | D5:2 E5:2 F5:2 A5:2 | G5:6 A5 B5 |"
    + _SUMMIT
    + "A5:2 G5 A5:3 C6:2 | B5:3 G5:3 D5:2 | Eb5:2 Ab5:2 F5:2 Bb5:2 | C6:6 r:2 |",
    _ECHO
    + "A4:4 C5:4 | C5:4 G4:4 | A4:4 C5:4 | B4 C5 D5 E5 D5:2 B4:2 |"
    + _ECHO
    + "C5:4 F5:4 | D5:4 B4:4 | C5:4 D5:4 | E5:2 G5 F5 E5 D5 C5 G4 |",
)
VISTA = Strain(
    "Fmaj7 C/E Dm7 C Fmaj7 C/E Bb G",
    """C5:2 A5:4 G5 F5 | G5:2 E5:2 C6:4 | A5:3 F5 D5:2 F5:2 | E5:6 r:2 |
    C5:2 A5:4 C6 D6 | E6:2 C6:2 G5:4 | F5:3 Bb5 D6:2 C6:2 | B5:6 r:2 |""",
    "r:8 | r:4 G4 C5 G4:2 | r:8 | r:2 G4 C5 G4:2 E4:2 | A4:8 | r:4 G4 C5 G4:2 | Bb4:8 | r:2 G4 B4 D5:4 |",
)
SOLO = Strain(
    "Am F C G Am F Dm7 E7",
    """A5:2 G5 E5 G5 A5 C6 A5 | G5:0.5 A5:0.5 G5 F5 C5 F5:4 | E5 G5 C6 G5 E5 G5 C6 D6 | B5:3 G5:3 D5:2 |
    E5:0.5 G5:0.5 A5 C6 A5 E6:2 D6 C6 | C6:0.5 D6:0.5 C6 A5 F5 A5:4 |
    D5 F5 A5 C6 D6 C6 A5 F5 | G#5:2 B5:2 D6:2 B5:2 |""",
)

PUMP = bass_line(band.picked_bass, "1-1-1-1-1-1-8-1-")
CHUG = roots(band.heavy_guitar, "X-x-x-X-x-x-X-x-", -10, 47, -0.6, fifths=True)
WALL = roots(band.heavy_guitar, "X-----X-----X---", -8, 52, 0.6, fifths=True)
SEQUENCE = arpeggio(band.square_lead, "0.2.1.3.0.2.3.1.", -13, lowest=71)
STABS = struck_chords(band.synth_brass, "X--...X--...X-..", -8, lowest=68)
RIFFING = [lead(band.synth_brass), second_voice(band.synth_brass, -3), lead(band.glockenspiel, -8, 1), WALL, PUMP]
CLIMBING = [lead(band.lead_guitar), held_chords(band.strings, -7, 71), STABS, PUMP]
FLYING = [lead(band.lead_guitar), lead(band.saw_lead, -5), counter(band.brass, -4), WALL, SEQUENCE, PUMP]

DRIVE = {**JINGLE, "kick": "X.....x.X.......", "snare": "....X.......X...", "hat": "X.x.X.x.X.x.X.x."}
FULL = {**DRIVE, "kick": "X.....X.X.x.....", "open_hat": "X...X...X...X...", "crash": every(4)}
POUNDING = {**JINGLE, "kick": "X...X...X...X...", "low_tom": "..o...o...o.x.o.", "crash": every(4)}

RACE = Tune(
    tempo=168,
    transpose=4,
    kit=band.POWER,
    sections=[
        Section(RIFF, RIFFING, FULL, TOM_FILL, -1),
        Section(VERSE, [lead(band.saw_lead), SEQUENCE, PUMP], DRIVE, level=-5),
        Section(VERSE, [lead(band.saw_lead), counter(band.strings), CHUG, SEQUENCE, PUMP], DRIVE, SNARE_FILL, -3),
        Section(CLIMB, CLIMBING, POUNDING, BUILD, -4, rise=3),
        Section(CHORUS, FLYING, FULL, STOP),
        Section(
            VISTA,
            [
                lead(band.flute),
                counter(band.horns, -2),
                arpeggio(band.piano, "0-1-2-3-4-3-2-1-", -8),
                held_chords(band.warm_pad),
                bass_line(band.electric_bass, "1-------------5-", -6),
            ],
            {"bells": "o...o...o...o..."},
            SOFT_FILL,
            -8,
        ),
        Section(SOLO, [lead(band.square_lead), STABS, CHUG, PUMP], DRIVE, TOM_FILL, -4),
        Section(CLIMB, [*CLIMBING, second_voice(band.lead_guitar, -4)], POUNDING, BUILD, -3, rise=3),
        Section(CHORUS, [*FLYING, second_voice(band.lead_guitar), held_chords(band.choir)], FULL, TOM_FILL),
    ],
)
FLAT_OUT = {**FULL, **SHIMMER, "kick": "X.x...X.X.x...x."}
LAST_LAP = RACE.lifted(
    Section(CHORUS, [*FLYING, second_voice(band.lead_guitar), lead(band.glockenspiel, -7, 1)], FLAT_OUT, TOM_FILL),
    Section(RIFF, RIFFING, FLAT_OUT, BUILD),
)
