from pathlib import Path

import matplotlib
import pytest

from game.text import ordinal
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.label import Label
from game.ui.wording import clock


@pytest.mark.parametrize(
    ("seconds", "decimals", "written"),
    [(0, 3, "0:00.000"), (67.25, 3, "1:07.250"), (59.9996, 3, "1:00.000"), (59.999, 2, "0:59.99"), (-2, 1, "0:00.0")],
)
def test_clock(seconds, decimals, written):
    assert clock(seconds, decimals) == written


def test_ordinals():
    assert [ordinal(place) for place in (1, 2, 3, 4, 11, 13, 21, 52)] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "13th",
        "21st",
        "52nd",
    ]


def test_markup_and_control_characters_stay_text(canvas, pixels):
    label = Label(canvas.root, 0, 0, 60)
    label.show("A red B C")
    plain = pixels()
    label.show("A\1red\1B\nC")
    assert plain.any() and (pixels() == plain).all()


@pytest.fixture
def spares(monkeypatch):
    """Stands for the system's fonts, of which there are none at first."""
    paths = []
    monkeypatch.setattr(font, "spare_fonts", lambda: paths)
    font.glyph.cache_clear()
    yield paths
    font.glyph.cache_clear()


def test_another_alphabet_is_drawn_in_a_font_of_the_system(spares, canvas, pixels, tmp_path):
    (tmp_path / "broken.ttf").write_text("no font")
    spares += [tmp_path / "broken.ttf", Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans-Bold.ttf")]
    assert len({font.glyph(letter) for letter in "?иймΩ"}) == 5 and font.glyph("雪") == font.glyph("?")
    label = Label(canvas.root, 0, 0, 200, "left")
    label.show("A")
    alone = pixels()
    label.show("AЖ")
    edge = 640 + round(font.text_width("A", 200)) + 20
    assert (pixels() == alone)[:, : edge - 30].all() and pixels()[:, edge:].any() and not alone[:, edge:].any()


def test_a_letter_that_the_font_lacks_loses_its_accent_or_becomes_a_question_mark(spares):
    assert font.glyph("ë") != font.glyph("e")
    assert font.glyph("ő") == font.glyph("o")
    assert font.glyph("雪") == font.glyph("?")


def test_every_glyph_of_the_font_fits_the_one_atlas(spares):
    boxes = {font.glyph(chr(code)) for code in (*range(0x2300), *range(0xFB00, 0xFB05))}
    assert len(boxes) > 200
    assert font._font().get_num_pages() == 1


def test_long_text_keeps_within_its_width():
    lines = font.wrapped("See /a/very/long/path/with/no/spaces/in/it " + "and more " * 50, 20, 200, 4)
    assert len(lines) == 4 and lines[-1].endswith("…")
    assert all(0 < font.text_width(line, 20) <= 200 for line in lines)


def test_a_running_clock_keeps_its_width():
    assert Drawing().text("1:11", 0, 0, 30, tabular=True) == Drawing().text("0:48", 0, 0, 30, tabular=True)


def test_a_label_is_rebuilt_only_when_it_changes(canvas):
    label = Label(canvas.root, 0, 0, 20)
    label.show("12")
    first = label.node.node().get_geom(0)
    label.show("12")
    assert label.node.node().get_geom(0).this == first.this
    label.show("13")
    assert label.node.node().get_geom(0).this != first.this


def test_a_letter_at_the_edge_of_the_atlas_has_no_line_beside_it(spares, canvas, pixels):
    letter = max(map(chr, range(0x21, 0x180)), key=lambda letter: (font.glyph(letter).atlas_box or (0,) * 4)[2])
    Label(canvas.root, 0, 0, 400, "left").show(letter)
    edge = 640 + round(400 * font.glyph(letter).box[2])
    picture = pixels()
    assert picture.any() and not picture[:, edge - 6 :].any()
