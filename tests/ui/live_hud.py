from game.ui.hud import Hud
from tests.racing import moment


class LiveHud(Hud):
    """It is shown the session as the test has left it."""

    def __init__(self, parent, session, focus, **options):
        super().__init__(parent, session.snapshot(), focus, **options)
        self._session = session

    def hear(self, events):
        self.after_tick(moment(self._session, events))

    def update(self, dt):
        self.hear([])
        super().update(dt)
