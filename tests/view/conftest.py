import numpy as np
import pytest

from game.modes import RaceSetup, Session
from game.sim import TICK
from game.track import load_track
from game.view.race_view import RaceView
from tests.courses import plain


class Showing:
    """An autopilot race in a real RaceView, and its pixels."""

    def __init__(self, base, track=None, view=None, **setup):
        self.base = base
        track = load_track(track) if isinstance(track, str) else track or plain("triangle")
        self.session = Session(RaceSetup(track, **{"player": "expert", "riders": 1, **setup}))
        self.race, self.player = self.session.race, self.session.player
        self.view = RaceView(base, self.session.snapshot(), **{"quality": "low", "follow": [0], **(view or {})})
        self.pane = self.view.panes[0]

    def start(self, *places):
        """Just after Go, with the riders at these distances, offsets and speeds."""
        self.race.tick = 0
        for rider, place in zip(self.race.riders, places, strict=True):
            self.session.place(rider, *place)
        self.snap()
        return self

    def step(self, *controls):
        events = self.session.step(*controls)
        self.view.after_tick(self.session.snapshot())
        return events

    def snap(self):
        self.view.snap(self.session.snapshot())

    def run(self, ticks):
        for _ in range(ticks):
            self.step()
        self.view.draw(1.0, TICK)

    def until(self, wanted):
        for _ in range(3000):
            for event in self.step():
                if wanted(event):
                    return event
        pytest.fail("it never happened")

    def picture(self):
        self.base.graphics_engine.render_frame()
        shot = self.base.win.get_screenshot()
        pixels = np.frombuffer(shot.get_ram_image_as("RGB"), np.uint8)
        return pixels.reshape(shot.get_y_size(), shot.get_x_size(), 3)[::-1].astype(np.int16)

    def changed_by(self, *nodes):
        """Which pixels differ when the nodes are left out."""
        with_them = self.picture()
        for node in nodes:
            node.stash()
        without = self.picture()
        for node in nodes:
            node.unstash()
        return np.abs(with_them - without).max(axis=2) > 8

    def parts(self, name):
        return list(self.view.root.find_all_matches(f"**/actors/**/{name}"))


@pytest.fixture
def show(offscreen_base):
    showings = []

    def start(*args, **options):
        showings.append(Showing(offscreen_base, *args, **options))
        return showings[-1]

    yield start
    for showing in showings:
        showing.view.destroy()
