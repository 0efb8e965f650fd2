"""After a race in which a challenge was done for the first time."""

from collections.abc import Collection

from game.career.challenges import challenges_of
from game.screens.hints import SELECT
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import tr, tr_count
from game.track import Track
from game.ui import font
from game.ui.challenge_list import challenge_list
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import GOLD, glossy
from game.ui.parts import well


class ChallengeNews(Screen):
    name = "challenges done"

    def __init__(self, shell: Shell, track: Track, done: Collection[str], new: Collection[str]) -> None:
        """The way on is the way back."""
        super().__init__(shell)
        self.add_panel(50, 720, 330, tr_count("Challenge done!", "Challenges done!", len(new)))
        art = Drawing()
        art.text(font.shortened(track.title, 32, 660), 0, 148, 32, glossy(GOLD))
        well(art, 0, 10, 672, 204)
        challenge_list(art, (0, 10, 630, 186), challenges_of(track.name), done, new=new)
        art.attach(self.centre)
        self.menu = Menu([Button(self.centre, 0, -170, tr("Continue"), self.back)])
        self.add_hints(SELECT)
