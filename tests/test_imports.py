"""No file of the game imports itself, however long the way round. Imports for types and inside functions count."""

import grimp
import pytest


def circles(package):
    """The shortest circle through each import that is part of one."""
    graph = grimp.build_graph(package, cache_dir=None)
    found = set()
    for module in graph.modules:
        for imported in graph.find_modules_directly_imported_by(module) & graph.find_downstream_modules(module):
            chain = graph.find_shortest_chain(imported, module)
            first = chain.index(min(chain))
            found.add(" -> ".join(chain[first:] + chain[: first + 1]))
    return sorted(found)


def test_no_file_is_in_an_import_circle():
    found = circles("game")
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("import os", []),
        ("from ring import other", []),
        ("from ring import whole", ["ring.part -> ring.whole -> ring.part"]),
        ("def late():\n    import ring.whole", ["ring.part -> ring.whole -> ring.part"]),
        ("if TYPE_CHECKING:\n    from ring.whole import Whole", ["ring.part -> ring.whole -> ring.part"]),
        ("from ring import Whole", ["ring -> ring.whole -> ring.part -> ring"]),
    ],
)
def test_a_circle_is_found_however_it_is_closed(tmp_path, monkeypatch, source, found):
    files = {"__init__": "from ring.whole import Whole", "whole": "import ring.part", "part": source, "other": ""}
    (tmp_path / "ring").mkdir()
    for name, text in files.items():
        (tmp_path / "ring" / f"{name}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert circles("ring") == found
