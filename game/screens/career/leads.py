"""A step of the career, in words and a picture."""

from collections.abc import Callable
from functools import partial

from game.career.career import Career
from game.career.next_up import ChallengeStep, CupStep, MedalStep, Step, WinStep
from game.screens.cards.next_card import Lead
from game.screens.cups.emblems import emblem
from game.screens.names import DIFFICULTY_LABELS
from game.screens.track_library import TrackLibrary
from game.text import Phrase, tr
from game.ui import awards, icons

MEDAL_GOALS = (
    Phrase("Beat the gold ghost in a time trial."),
    Phrase("Beat the silver ghost in a time trial."),
    Phrase("Beat the bronze ghost in a time trial."),
)


def lead_to(step: Step, career: Career, tracks: TrackLibrary, take: Callable[[Step], object]) -> Lead:
    go = partial(take, step)
    match step:
        case CupStep(cup, difficulty):
            if opens := career.opened_by(cup):
                why = tr("Finish in the top three to open the {cup}.", cup=opens.title)
            else:
                why = tr("Win the gold trophy on {difficulty}.", difficulty=DIFFICULTY_LABELS[difficulty]())
            return Lead(cup.title, why, partial(emblem, cup=cup.name, title=cup.title), go)
        case MedalStep(track, rank):
            return Lead(
                tracks.title_of(track), MEDAL_GOALS[rank - 1](), partial(awards.medal_or_space, won=rank - 1), go
            )
        case ChallengeStep(track, challenge):
            return Lead(tracks.title_of(track), challenge.words(), icons.gold_star, go)
        case WinStep(track):
            return Lead(tracks.title_of(track), tr("Win a race on it."), icons.flag, go)
