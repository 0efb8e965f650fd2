"""The music, by file name. The game follows `race-NAME` with `last-lap-NAME`."""

from art.sounds.tunes import bell_carol, deck_the_halls, jingle_bells, workshop_window

TUNES = {
    "menu": workshop_window.MENU,
    "race-jingle-bells": jingle_bells.RACE,
    "last-lap-jingle-bells": jingle_bells.LAST_LAP,
    "race-bell-carol": bell_carol.RACE,
    "last-lap-bell-carol": bell_carol.LAST_LAP,
    "race-deck-the-halls": deck_the_halls.RACE,
    "last-lap-deck-the-halls": deck_the_halls.LAST_LAP,
}
