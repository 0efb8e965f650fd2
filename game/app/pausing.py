"""The pause menu, and the options and controls that it shares with the main menu."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app.services import Services
from game.input.seats import Press
from game.screens.controls import ControlsScreen
from game.screens.key_capture import KeyCapture
from game.screens.options import OptionsScreen
from game.screens.pause import PauseScreen, RetireScreen
from game.screens.shell import Answer, Reply


def open_options(services: Services) -> None:
    def leave() -> None:
        services.screens.pop()
        services.scene.refresh_backdrop()

    services.screens.push(OptionsScreen(services.shell.with_back(leave), services.preferences))


def open_controls(services: Services) -> None:
    shell, screens, seats = services.shell, services.screens, services.seats

    def capture(action: str, for_pad: bool, heard: Callable[[Press], None]) -> None:
        screens.push(KeyCapture(shell, action, heard, for_pad=for_pad, pad_connected=bool(seats.pads)))

    screens.push(ControlsScreen(shell, services.preferences, seats, capture))


def ask_who_retires(services: Services, retirements: Sequence[Answer]) -> None:
    """From a menu over the race. An answer goes back to the race."""

    def retire(player: Reply) -> None:
        player()
        services.screens.pop()
        services.screens.pop()

    answers = [(name, partial(retire, player)) for name, player in retirements]
    services.screens.push(RetireScreen(services.shell, answers))


def pause(services: Services, restart: Reply | None, leave: Answer, retirements: Sequence[Answer] = ()) -> None:
    shell, screens = services.shell, services.screens
    controls, options = partial(open_controls, services), partial(open_options, services)
    ask = partial(ask_who_retires, services, retirements) if retirements else None
    screens.push(PauseScreen(shell, retire=ask, restart=restart, controls=controls, options=options, leave=leave))
