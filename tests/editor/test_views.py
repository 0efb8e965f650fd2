"""The course, the real land, the height profile and the test race's timeline."""

from msgspec.structs import replace

from game.editor.editing import reports
from game.editor.editing.items import Ref, item
from game.editor.panels.profile_plot import profile_points
from game.editor.scene import real_land
from game.modes.cast import CAST
from game.text import Phrase
from game.track import list_tracks
from game.track.files import read_spec
from game.track.toml_writer import to_toml
from tests.editor.driver import offscreen
from tests.editor.forked import FORKED
from tests.editor.test_screen import open_oval
from tests.pseudo_language import untranslated_text


def in_the_profile(driver, ref):
    refs, distances, heights = profile_points(driver.editor.track)
    x, _, y = driver.screen.panels.profile.plot.spots(distances, heights)[refs.index(ref)].tolist()
    return x, y


@offscreen
def test_a_point_of_any_way_drags_in_the_profile_as_one_step(driver):
    open_oval(driver, to_toml(FORKED))
    driver.keys("2 i")
    editor, profile, course = driver.editor, driver.screen.panels.profile, driver.screen.board.track_view
    for ref in (Ref("line", 2), Ref("branches", 0, 1)):
        (x, y), plot = in_the_profile(driver, ref), profile.plot
        metre = plot.box.height / (plot.high - plot.low)
        driver.drag((x, y), (x, y + 2 * metre), (x + 30, y + 9 * metre))
        before = item(FORKED, ref)
        assert (item(editor.spec, ref), editor.selection) == (replace(before, z=9), {ref})
        driver.until(lambda: course.up_to_date)
        assert course.node.get_tight_bounds()[1].z > 9
        driver.keys("control-z")
        assert editor.spec == FORKED

    driver.move(x, y)
    driver.send("down", "mouse1")
    driver.move(x, y + 30)
    assert editor.spec != FORKED
    driver.keys("escape")
    driver.send("up", "mouse1")
    assert editor.spec == FORKED

    driver.keys("wheel_up " * 4)
    assert profile.plot.end - profile.plot.start < 100 and abs(in_the_profile(driver, ref)[0] - x) < 1
    editor.select(frozenset({Ref("line", 0)}))
    driver.frame()
    assert profile.plot.start == 0


@offscreen
def test_the_land_follows_edits_within_its_limit_and_goes_with_the_3d_view(driver):
    most, real_land.MOST_TILES = real_land.MOST_TILES, 3
    try:
        open_oval(driver, to_toml(FORKED))
        land = driver.screen.board.land
        driver.keys("tab")
        driver.until(lambda: land.up_to_date)
        assert land.true and land.tile_count == 3
        driver.editor.do(Phrase("Rename"), lambda spec: replace(spec, title="Another", decisions=()))
        driver.frame()
        assert land.true
        driver.editor.do(Phrase("Set theme"), lambda spec: replace(spec, theme="aurora"))
        driver.frame()
        assert land.showing and not land.true
        driver.until(lambda: land.up_to_date)
        assert land.true and land.tile_count == 3
        driver.app.draw()
        driver.keys("tab")
        assert not land.showing
    finally:
        real_land.MOST_TILES = most


@offscreen
def test_a_test_race_is_scrubbed_and_its_rivals_picked_by_mouse_and_keys(driver):
    with untranslated_text() as found:
        open_oval(driver, to_toml(FORKED))
        screen = driver.screen
        screen.tasks._raced(reports.run_rivals(FORKED, 1))
        scrubber = screen.tasks.scrubber
        driver.keys("i shift-x x x z")
        assert scrubber.tick == 61
        driver.keys("space")
        assert scrubber.tick > 61
        bar = screen.panels.timeline.bar
        driver.drag(bar.middle, (bar.left + bar.width / 4, 0))
        assert (scrubber.tick, scrubber.playing) == (round(scrubber.last_tick / 4), False)

        screen.board.camera.frame([place := scrubber.film.parts[3].at(scrubber.tick)[:3]], 20)
        driver.frame(20)
        driver.click(*screen.board.camera.project(place)[0][0])
        assert scrubber.picked == 3
        driver.app.draw()
        driver.keys("o end")
        driver.frame(20)
        assert scrubber.picked == 4 and screen.board.camera.shows(scrubber.part.at(scrubber.tick)[:3])
        driver.keys("escape r")
        assert (driver.top, scrubber.film) == (screen, None)
    names = {name for path in list_tracks() for name in (path.stem, path.name, read_spec(path).title)}
    names |= {"Low", *(member.name for member in CAST.values())}
    names |= {problem.cause for problem in screen.tasks.problems}  # worded by the checker's process
    assert found <= names, found - names
