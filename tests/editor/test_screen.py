import random
from itertools import combinations

import numpy as np
from msgspec.structs import astuple

from game import paths
from game.editor.editing.draft import Draft
from game.editor.editing.editor import Layer
from game.editor.editing.fields import selection_fields
from game.editor.editing.items import Ref
from game.track import GROUPS, Track, list_tracks, load_track
from game.track.files import read_spec
from game.track.toml_writer import to_toml
from game.view.marks import Marks
from game.workshop.routing import route
from game.workshop.trial_race import full_check
from tests.editor import monkey
from tests.editor.driver import offscreen
from tests.editor.editing.oval import OVAL
from tests.pseudo_language import untranslated_text
from tests.workshop.shapes import EVERYTHING, spec_of


def open_oval(driver, text=OVAL):
    path = paths.user_tracks_dir() / "oval.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    driver.open("oval")
    return path


def point_on_screen(driver, x, y):
    return driver.screen.board.camera.project((x, y, 0))[0][0].tolist()


@offscreen
def test_from_nothing_to_a_track_that_passes_the_full_check(driver):
    driver.open()
    driver.pad("CONFIRM")
    for x, y in ((150, 60), (90, 130), (-40, 130), (-110, 65), (-60, 5)):
        driver.click(*point_on_screen(driver, x, y))
    driver.keys("4")
    numbers = [control for control in driver.screen.panels.all[1].sheet.controls if "a number" in control.tip]
    driver.click(*numbers[1].box.middle)
    driver.type("1")
    driver.keys("enter")
    for key in ("u", "shift-p", "r"):
        driver.keys(key)
        driver.settle()
    assert [len(line) > 100 for _, line in driver.screen.tasks.rivals.lines] == [True] * 6
    driver.keys("c control-s")
    driver.type("Ten Minutes")
    driver.keys("enter")
    driver.settle()
    driver.keys("control-s")
    track = load_track("ten-minutes")
    assert (track.title, track.laps) == ("Ten Minutes", 1)
    assert track.decisions and track.medals.gold
    assert [problem for problem in full_check(track.spec) if problem.severity == "error"] == []


@offscreen
def test_the_mouse_selects_and_drags_from_above_and_in_orbit(driver):
    open_oval(driver)
    driver.drag(point_on_screen(driver, 70, 120), point_on_screen(driver, 170, 30))
    driver.click(*point_on_screen(driver, 90, 0), held="shift-")
    assert driver.editor.selection == {Ref("line", row) for row in (1, 2, 3)}
    driver.keys("tab")
    driver.frame(20)
    driver.drag(point_on_screen(driver, 150, 50), point_on_screen(driver, 171, 49))
    assert [(point.x, point.y) for point in driver.editor.spec.line[:4]] == [(0, 0), (110, 0), (170, 50), (110, 100)]
    x, y = point_on_screen(driver, 170, 50)
    driver.drag((x, y), (x, y + 20), held="control-")
    assert driver.editor.spec.line[2].z > 2

    before = driver.editor.spec
    driver.keys("2")
    driver.move(*driver.on_screen(before.pickups[0].at, 4))
    driver.send("down", "mouse1")
    driver.move(*driver.on_screen(200))
    assert abs(driver.editor.spec.pickups[0].at - 200) <= 2
    driver.keys("escape")
    driver.send("up", "mouse1")
    assert driver.editor.spec == before


@offscreen
def test_a_ramps_arcs_are_ridden_once_its_drag_pauses_and_not_before(driver):
    def tags():
        return [pin.text for pin in arcs.draw(driver.editor.track, Marks())]

    double = {"kind": "double", "at": 60, "length": 9, "height": 1.8, "top": 26}
    open_oval(driver, to_toml(spec_of([(0, 0), (300, 0)], shape="point-to-point", ramps=[double])))
    driver.keys("2")
    arcs = driver.screen.overlay.jumps
    driver.until(lambda: arcs.up_to_date)
    driver.move(*driver.screen.board.camera.project(driver.screen.pointer.handles()[1][0])[0][0])
    driver.send("down", "mouse1")
    assert tags()[0].startswith("throttle") and tags()[0].endswith("cased")
    for distance in (100, 110, 120):
        driver.move(*driver.on_screen(distance))
        assert not arcs.up_to_date and tags() == []
    driver.until(lambda: arcs.up_to_date)
    assert driver.editor.track.ramps[0].start > 100 and len(tags()) == 3
    assert "Gap" in [field.label() for field in selection_fields(driver.editor.spec, driver.editor.selection)]


@offscreen
def test_the_mouse_drags_junctions_grips_and_far_scenery_and_takes_things_from_way_to_way(driver):
    def drag(start, end, held=""):
        track, camera = driver.editor.track, driver.screen.board.camera
        places = [track.way(way).point(at, offset) for way, at, offset in (start, end)]
        camera.frame(places, 150)
        camera.arrive()
        driver.drag(*camera.project(places)[0].tolist(), held=held)
        return driver.editor.spec

    open_oval(driver, to_toml(EVERYTHING))
    assert drag((0, 450, 0), (0, 470, 0)).branches[0].joins == 470
    driver.keys("control-z 2")
    log = drag((0, 345, 3), (1, 310, -2)).obstacles[0]
    assert (log.branch, log.at, log.offset) == ("High Road", 310, -2)
    tower = drag((0, 40, -24), (0, 100, 120)).scenery[0]
    assert (tower.at, tower.offset) == (100, 120)
    drag((0, 1300, 0), (0, 1300, 0))
    assert drag((0, 1360, 0), (0, 1390, 0)).covers[0].length == 110
    assert drag((0, 1060, 7.5), (0, 1060, -7.5)).edges[3].side == "left"
    driver.keys("3")
    assert drag((0, 345, -3), (1, 290, 0)).decisions[0].paths[1].branch == "High Road"
    drag((0, 1080, -12), (0, 1140, 12), held="control-")
    assert {ref.table for ref in driver.editor.selection} >= {"decisions", "obstacles"}


@offscreen
def test_no_badge_or_label_covers_a_waypoint_and_the_pointer_finds_it_first(driver):
    open_oval(driver, OVAL.replace("at = 30\n", "at = 59\n"))
    driver.keys("3")
    driver.screen.board.camera.frame([driver.editor.track.point(100, 0)], 110)
    driver.settle()
    waypoints = [driver.on_screen(*place) for place in driver.editor.spec.decisions[0].paths[0].waypoints]
    pins = [(pin.get_x(), pin.get_z()) for pin in driver.screen.centre.find_all_matches("**/pin")]
    assert 19 < np.abs(np.array(pins)[:, None] - waypoints).max(axis=2).min() < 30
    for step, place in enumerate(waypoints):
        driver.click(place[0] - 4, place[1])
        assert driver.editor.selection == {Ref("decisions", 0, 0, step)}


@offscreen
def test_the_mouse_alone_drops_in_a_ready_section_and_copies_and_pastes(driver):
    def press(tip):
        controls = (control for panel in driver.screen.panels.all for control in panel.sheet.controls)
        driver.click(*next(control for control in controls if control.tip.startswith(tip)).box.middle)

    open_oval(driver, to_toml(spec_of([(0, 0), (600, 0)], shape="point-to-point")))
    for tip in ("Place ramps", "9:", "Leap."):
        press(tip)
    driver.click(*driver.on_screen(100))
    driver.until(lambda: driver.editor.spec.gaps)
    for tip in ("Select the waypoints", "Ctrl+C", "Then click"):
        press(tip)
    driver.click(*driver.on_screen(340))
    track = Track(driver.editor.spec, "")
    assert len(track.gaps) == 2 and track.gaps[1].start > 340
    assert {path.group for point in track.decisions if point.distance > 300 for path in point.paths} == set(GROUPS)


@offscreen
def test_a_click_on_a_problem_goes_to_it(driver):
    open_oval(driver, OVAL.replace("at = 100, offset = -4", "at = 20, offset = -9"))
    driver.settle()
    driver.click(*driver.screen.panels.all[-1].sheet.controls[0].box.middle)
    driver.settle()
    assert (driver.editor.layer, driver.editor.selection) == (Layer.PIECES, {Ref("obstacles", 0)})
    assert np.allclose(driver.screen.board.camera.focus, driver.editor.track.point(20, -9), atol=3)


@offscreen
def test_a_change_by_another_program_is_reloaded_or_else_asked_about(driver):
    path = open_oval(driver)
    path.write_text(OVAL.replace("Oval", "Theirs"))
    driver.frame(12)
    assert (driver.top.name, driver.editor.spec.title) == ("editor", "Theirs")
    for answer, title, raised in (("BACK", "Theirs", 0.5), ("RIGHT CONFIRM", "Again RIGHT CONFIRM", 0)):
        driver.frame()
        driver.keys("control-a page_up")
        path.write_text(other := OVAL.replace("Oval", f"Again {answer}"))
        driver.keys("control-s")
        assert (driver.top.name, path.read_text()) == ("editor question", other)
        driver.pad(answer)
        assert (driver.editor.spec.title, driver.editor.spec.line[0].z) == (title, raised)


@offscreen
def test_a_pad_alone_can_ride_save_and_leave(driver):
    path = open_oval(driver)
    driver.keys("control-a page_up")
    driver.pad("BACK DOWN CONFIRM")
    driver.frame(3)
    assert driver.top.name == "race"
    driver.pad("BACK BACK RIGHT UP CONFIRM")
    assert driver.top.name == "editor question"
    driver.pad("CONFIRM")
    assert driver.top.name == "main menu"
    assert Draft.open(path).spec.line[0].z == 0.5
    driver.open()
    driver.pad("BACK")
    assert driver.top.name == "main menu"


@offscreen
def test_closing_the_window_keeps_unsaved_work_for_next_time(driver):
    open_oval(driver)
    driver.keys("control-a page_up")
    driver.open()
    assert (driver.top.name, driver.editor.spec.line[0].z, driver.editor.draft.changed) == ("editor", 0.5, True)


@offscreen
def test_the_open_list_shows_titles_and_opens_the_users_track_of_a_shipped_name(driver):
    path = open_oval(driver)
    path.with_name("broken.toml").write_text("version = ")
    path.with_name("first-frost.toml").write_text(OVAL.replace("Oval", "First Frost"))
    driver.keys("control-o")
    rows = [(item.title, item.help_text) for item in driver.top.menu.items[:4]]
    assert [title for title, _ in rows] == ["broken", "First Frost", "Oval", "First Frost"]
    assert "mistake" in rows[0][1] and "yours" in rows[1][1] and "the game's" in rows[3][1]
    driver.pad("DOWN CONFIRM")
    assert driver.editor.draft.path == path.with_name("first-frost.toml")


@offscreen
def test_stale_medals_are_found_unasked_and_calibrating_mends_them(driver):
    dash = route(spec_of([(0, 0), (0, 200)], shape="point-to-point", medals={"gold": 3})).spec
    open_oval(driver, to_toml(dash))

    def stale():
        return [problem for problem in driver.screen.tasks.problems if "stale" in problem.cause]

    driver.until(stale)
    driver.keys("c")
    driver.settle()
    assert driver.editor.spec.medals.gold > 5 and not stale()


@offscreen
def test_the_panels_fit_from_4_3_to_32_9_without_overlapping(driver):
    driver.open("north-pole-ring")
    driver.settle()
    for size in monkey.SIZES[:4]:
        driver.resize(*size)
        canvas = driver.app.canvas
        for key in "123456789":
            driver.keys(key)
            driver.editor.select(frozenset(driver.editor.handles()[1:2]))
            driver.frame()
            panels = [*driver.screen.panels.all, driver.screen.panels.status.bar]
            for box in (panel.box for panel in panels):
                assert max(-box.left, box.right) < canvas.width / 2 and max(-box.bottom, box.top) < canvas.height / 2
            for one, other in combinations((panel.box for panel in panels), 2):
                apart = max(
                    one.left - other.right, other.left - one.right, one.bottom - other.top, other.bottom - one.top
                )
                assert apart > 0, (size, key, one, other)


@offscreen
def test_a_monkey_breaks_nothing(driver):
    open_oval(driver)
    first = driver.editor.spec
    monkey.play(driver, random.Random(1), 200)
    assert driver.editor.spec != first


@offscreen
def test_all_that_the_editor_draws_is_translatable(driver):
    with untranslated_text() as found:
        open_oval(driver, to_toml(EVERYTHING))
        driver.screen.tasks.stop()  # its workers' processes don't share the marked language
        driver.screen.tasks.check = lambda dt: None
        driver.keys("5 6 7 8 9")
        for key in "1234":
            driver.keys(key)
            for ref in {(ref.table, ref.kind): ref for ref in driver.editor.handles()}.values():
                driver.editor.select(frozenset({ref}))
                driver.frame()
        driver.keys("1 control-a page_up control-z control-y")
        for key in ("h", "control-o"):
            driver.keys(key)
            driver.pad("BACK")
            driver.frame()
        driver.pad("BACK RIGHT UP CONFIRM")
        assert driver.top.name == "editor question"
    names = {name for path in list_tracks() for name in (path.stem, path.name, read_spec(path).title)}
    own = EVERYTHING.author, EVERYTHING.description, EVERYTHING.music, EVERYTHING.scenery[-1].file
    own += *astuple(EVERYTHING.colours), *(branch.name for branch in EVERYTHING.branches)
    assert not (stray := found - names - set(own)), stray
