"""The machine's players, each as their elf, with what they have won."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from game.career.goals import BRONZE, challenges_done, medals_won
from game.input.bindings import Command
from game.modes.profile import Profile
from game.screens.hints import CHOOSE_IN_GRID, GO_BACK, SELECT
from game.screens.players.cards import ABREAST, PITCH, WIDTH, Card, named_face, shirts_of, vacant_face
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.storage.career import Progress
from game.text import Phrase, tr, tr_count
from game.ui import awards
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, CREAM, GOLD, GREEN, ICE, INK, NAVY, WHITE, faded, glossy
from game.ui.parts import plate, star
from game.ui.wording import title_of

Deed = Literal["add", "rename", "dress", "remove"]
DEEDS: dict[Deed, tuple[Phrase, Phrase]] = {
    "add": (Phrase("Add", "player"), Phrase("Each has their own look, trophies and ghosts. The Top 5 is shared.")),
    "rename": (Phrase("Rename"), Phrase("Give {name} another name.")),
    "dress": (Phrase("Dress up"), Phrase("Choose the colour, hat, paint and trail of {name}.")),
    "remove": (Phrase("Remove"), Phrase("Remove {name} from this machine.")),
}
METRE, CARDS_Y, PLINTH = 74, 90, 0.16


class PlayersScreen(Screen):
    """Its buttons act on the current player."""

    name = "players"

    def __init__(self, shell: Shell, preferences: Preferences, do: Callable[[Deed], None]) -> None:
        super().__init__(shell)
        self._preferences = preferences
        self.add_panel(50, 912, 540, tr("Players"))
        self._cards = [Card(self.centre, at, CARDS_Y, partial(self._clicked, at)) for at in range(ABREAST)]
        self._scene = self.add_showroom(0, CARDS_Y - 46, ABREAST * PITCH, 250, metre=METRE, below=0.1)
        for card in self._cards:
            self._scene.add_plinth(card.x / METRE, 0.7, PLINTH)
        self._dots = Drawing().attach(self.centre, 380, -264)
        self._buttons = {
            deed: Button(self.centre, card.x, -142, DEEDS[deed][0](), partial(do, deed), WIDTH - 2)
            for deed, card in zip(DEEDS, self._cards, strict=True)
        }
        self._foot = group(self.centre)
        self._players: list[Profile] = []
        self._page = 0
        self.add_help_line(-196)
        self.add_hints(CHOOSE_IN_GRID, SELECT, GO_BACK)
        self._list_players()

    def covered(self) -> None:
        self._stale = True

    def update(self, dt: float) -> None:
        if self._stale:
            self._list_players()

    def _list_players(self) -> None:
        preferences, self._stale = self._preferences, False
        preferences.refresh_players()
        self._players = list(filter(None, map(preferences.profile_of, preferences.roster.names)))
        self._page, at = divmod([each.id for each in self._players].index(preferences.player), ABREAST)
        self._foot.remove_node()
        self._foot = group(self.centre)
        self._pages = (len(self._players) - 1) // ABREAST + 1
        foot = [Button(self._foot, -160 * (self._pages > 1), -264, tr("Back"), self.back, 280)]
        if self._pages > 1:
            foot.append(Button(self._foot, 160, -264, tr("More players"), partial(self._turn, 1), 280))
        self.menu = Menu([*self._cards, *self._buttons.values(), *foot], at, keeps_column=True)
        self._redraw()

    def command(self, command: Command) -> None:
        """Going past either end of the cards turns the page."""
        step = {(Command.LEFT, 0): -1, (Command.RIGHT, ABREAST - 1): 1}.get((command, self.menu.index))
        if step and self._pages > 1:
            self.shell.audio.play("menu-move")
            self.menu.index = ABREAST - 1 - self.menu.index
            self._turn(step)
        else:
            super().command(command)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self._redraw()

    def _clicked(self, place: int, *_: float) -> None:
        number = self._page * ABREAST + place
        player = self._players[number].id if number < len(self._players) else None
        if player is None:
            self._buttons["add"].activate()
        elif player == self._preferences.player:
            self.back()
        else:
            self._preferences.choose_player(player)
            self._redraw()

    def _redraw(self) -> None:
        preferences = self._preferences
        self._scene.clear_figures()
        for number, card in enumerate(self._cards, self._page * ABREAST):
            profile = self._players[number] if number < len(self._players) else Profile()
            if profile.id is None:
                card.title, card.help_text = "Vacant", DEEDS["add"][1]()
                _vacancy(first=number == len(self._players)).replace(card.face)
                continue
            card.title, (shirt,) = title_of(profile), shirts_of(self.shell, [profile])
            playing, across = profile.id == preferences.player, card.x / METRE
            words = Phrase("{name} is playing. Choose again to go on.") if playing else Phrase("Play as {name}.")
            card.help_text = words(name=card.title)
            art = named_face(card.title, shirt)
            _draw_winnings(art, preferences.careers.of(profile.id).progress, playing=playing)
            art.replace(card.face)
            mood = "cheer" if playing else "idle"
            self._scene.add_figure(
                across, PLINTH, None, "player", shirt, mood, outfit=profile.outfit, heading=180 - 4 * across
            )
        dots = Drawing()
        for page in range(self._pages if self._pages > 1 else 0):
            dots.disc(22 * page - 56, 0, 10, INK)
            dots.disc(22 * page - 56, 0, 7, GOLD if page == self._page else BLUE)
        dots.replace(self._dots)
        for deed, button in self._buttons.items():
            button.help_text = DEEDS[deed][1](name=preferences.player_title)


def _vacancy(*, first: bool) -> Drawing:
    art = vacant_face()
    art.disc(0, 50, 44, BLUE if first else faded(NAVY, 0.6))
    for width, height in ((46, 12), (12, 46)):
        art.box(0, 50, width, height, 6, WHITE if first else NAVY)
    return art


def _draw_winnings(art: Drawing, progress: Progress, *, playing: bool) -> None:
    art.box(0, -140, WIDTH - 16, 76, 12, faded(INK, 0.85))
    best = min((won.place for won in progress.trophies), default=None)
    counts = len(progress.trophies), medals_won(progress, BRONZE), challenges_done(progress)
    awards.trophy(art, -60, -126, 18, best)
    metal = next((rank - 1 for rank in range(1, BRONZE + 1) if medals_won(progress, rank)), None)
    awards.medal_or_space(art, 0, -128, 14, metal)
    star(art, 60, -127, 18, glossy(GOLD) if counts[2] else NAVY)
    for x, count in zip((-60, 0, 60), counts, strict=True):
        art.text(str(count), x, -161, 22, CREAM if count else ICE)
    if playing:
        plate(art, 0, -84, 128, 24, glossy(GREEN))
        art.text(tr("Playing"), 0, -84, 20, outline=True)
    else:
        art.text(tr_count("{count} win", "{count} wins", sum(tally.wins for tally in progress.tracks)), 0, -84, 20, ICE)
