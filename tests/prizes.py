from game.career.career import Careers
from game.career.prizes import PRIZES
from game.storage.players import FIRST


def hush_prizes(career=None):
    """So that no news of a prize comes between the screens that a test is about."""
    (career or Careers(print).of(FIRST)).mark_announced(PRIZES)
