"""What a translator is given, and what comes of a translation."""

import ast
import gettext
import io
import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from panda3d.core import NodePath

from game.career.career import Careers
from game.datafile import examine
from game.screens.cards.track_card import broken_card, track_card
from game.storage.players import FIRST
from game.storage.records import Records
from game.text import Phrase, ordinal, tr, tr_as, tr_count
from game.track import load_track
from game.track.cups import CUPS
from game.track.schema import TrackSpec
from scripts.message_template import ROOT, fields_of, keyword_of, messages_in, sources, template
from tests.pseudo_language import Marked, speaking, untranslated_text


def wrong_fields(file, tree):
    """Lines where the fields given are not those named. A Phrase is followed to the calls of its name in its file."""
    nodes, messages = list(ast.walk(tree)), dict(messages_in(file, tree))
    uses = [(call, message) for call, message in messages.items() if keyword_of(call) != "Phrase"]
    named = {
        ast.unparse(node.targets[0]): messages[node.value]
        for node in nodes
        if isinstance(node, ast.Assign) and keyword_of(node.value) == "Phrase"
    }
    for node in nodes:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in named:
            uses.append((node, named[node.func.id]))
    for call, message in uses:
        free = {"count"} if message.plural else set()
        given = {keyword.arg for keyword in call.keywords}
        if any(fields_of(form) - free != given for form in (message.text, message.plural) if form):
            yield f"{file}:{call.lineno}"


def test_every_message_is_a_literal_and_is_given_the_fields_that_it_names():
    assert [line for source in sources() for line in wrong_fields(*source)] == []


@pytest.mark.parametrize(
    "source",
    [
        'tr("Lap {lap}")',
        'tr("Lap", lap=1)',
        'tr("Lap {}", 1)',
        'tr_count("One lap", "{count} laps of {track}", 2, track=1)',
        "f\"{tr_as('race', 'Lap {lap}', laps=1)}\"",
        'LAP = Phrase("Lap {lap}"); LAP()',
    ],
)
def test_wrong_fields_are_found(source):
    assert list(wrong_fields("lap.py", ast.parse(source))) == ["lap.py:1"]


@pytest.mark.parametrize("source", ["tr(name)", 'tr(f"Lap {lap}")', 'Phrase("a" + b)', 'tr_as(kind, "Lap")', 'tr("")'])
def test_a_message_that_cannot_be_extracted_is_refused(source):
    with pytest.raises(ValueError, match=r"lap\.py:1"):
        list(messages_in("lap.py", ast.parse(source)))


def test_nothing_is_translated_on_import():
    code = """
import importlib, pkgutil, game.text
game.text.use_catalogue(None)
for module in pkgutil.walk_packages(game.__path__, "game."):
    importlib.import_module(module.name)
"""
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.fixture(scope="module")
def polish():
    """A few messages, by the way that a translation takes: template, .po file, .mo file."""
    forms = {
        (None, "{count} lap"): ("{count} okrążenie", "{count} okrążenia", "{count} okrążeń"),
        (None, "Yours: {name}"): "{name} (twoja)",
        ("key", "Space"): "Spacja",
        ("first place", "1st"): "1.",
        ("place 2, 22, …", "{place}nd"): "{place}.",
        ("any other place", "{place}th"): "{place}.",
    }
    catalogue, po, mo = Catalog(locale="pl"), io.BytesIO(), io.BytesIO()
    catalogue.update(template())
    for (meaning, message), translation in forms.items():
        catalogue.get(message, meaning).string = translation
    write_po(po, catalogue)
    write_mo(mo, read_po(io.BytesIO(po.getvalue())))
    return gettext.GNUTranslations(io.BytesIO(mo.getvalue()))


def test_plurals_and_ordinals_follow_the_language(polish):
    with speaking(polish):
        laps = [tr_count("{count} lap", "{count} laps", count) for count in (1, 3, 5, 22)]
        assert laps == ["1 okrążenie", "3 okrążenia", "5 okrążeń", "22 okrążenia"]
        assert [ordinal(place) for place in (1, 2, 12, 22)] == ["1.", "2.", "12.", "22."]


def test_a_phrase_follows_a_change_of_language_and_keeps_its_meaning(polish):
    space = Phrase("Space", "key")
    with speaking(polish):
        assert (space(), f"{space}", tr_as("key", "Space"), tr("Space")) == ("Spacja", "Spacja", "Spacja", "Space")
    assert space() == "Space"


@pytest.mark.parametrize("name", ["{name}", "{", "}{0}", "{name.__class__}", "%s"])
def test_braces_in_a_users_text_stay_text(polish, name):
    with speaking(polish):
        assert tr("Yours: {name}", name=name) == f"{name} (twoja)"
        assert repr(name) in examine(f'"{name}" = 1', TrackSpec, 1, None)[1][0].cause


def test_a_misspelt_key_is_one_mistake_in_any_language():
    with speaking(Marked()):
        assert len(examine("versoin = 1\nline = [{x=0, y=0}, {x=0, y=200}]", TrackSpec, 1, {})[1]) == 1


def test_only_the_designers_own_text_on_a_card_is_untranslated(offscreen_base):
    track = load_track("first-frost")
    with untranslated_text() as found:
        track_card(NodePath("cards"), track, "race", Records(print), Careers(print).of(FIRST))
        broken_card(NodePath("cards"), "Mine", tr("A long reason, over several lines. " * 5))
    assert found == {track.title, track.description, CUPS[0].title, "Mine"}
