"""Making, changing and deleting one of the user's cups."""

from collections.abc import Callable

from game.app.services import Services
from game.errors import UserError
from game.screens.cup_maker.maker import CupMaker
from game.screens.cup_maker.tiles import Gallery
from game.screens.question import AreYouSure
from game.text import tr
from game.track.cups import LONGEST_TITLE, Cup
from game.track.own_cups import own_cups


def open_cup_maker(services: Services, cup: Cup | None, done: Callable[[Cup | None], None]) -> None:
    """Opens over the present screen, and closes itself. `done` is given the saved cup, or None after a deletion.

    It is not called if the maker is left with nothing saved.
    """
    from game.workshop.cup_files import delete_cup, save_cup  # seldom needed, and start-up time counts

    shell, screens, others = services.shell, services.screens, own_cups()
    own = next((own for own in others if cup and own.cup.name == cup.name), None)

    def finish(work: Callable[[], Cup | None]) -> None:
        try:
            result = work()
        except UserError as error:
            shell.tell(str(error))
        else:
            screens.pop()
            done(result)

    def save(title: str, tracks: list[str]) -> Cup:
        saved = save_cup(title, tracks, own.path if own else None)
        if own and own.path != saved.path:
            shell.tell(tr("{old} can't be read, so this cup is in {new}.", old=own.path.name, new=saved.path.name))
        return saved.cup

    def delete() -> None:
        assert own is not None
        shell.tell(tr("The cup's file is now {file}.", file=delete_cup(own.path)))

    def ask() -> None:
        question = tr("Delete {title}?", title=maker.title)
        detail = tr("Its file goes to the deleted folder. Its tracks and their times stay.")
        screens.push(AreYouSure(shell, tr("Delete a cup"), question, detail, (tr("Delete"), lambda: finish(delete))))

    titles = [tr("My Cup"), *(tr("My Cup {number}", number=number + 2) for number in range(len(others)))]
    fresh = next(title for title in titles if all(title != other.cup.title for other in others))
    maker = CupMaker(
        shell,
        Gallery(services.tracks),
        services.preferences.career,
        own.cup if own else cup or Cup("", fresh[:LONGEST_TITLE], ()),
        push=screens.push,
        save=lambda title, tracks: finish(lambda: save(title, tracks)),
        delete=ask if own else None,
    )
    screens.push(maker)
