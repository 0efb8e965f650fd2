"""A small file stays cheap."""

import json
import subprocess
import sys
import zipfile

# Beyond what Python and the libraries take, all of the files together get this much memory and CPU time.
CAPPED = """
import json, os, resource, sys
from pathlib import Path
from game.errors import UserError
from game.workshop.outlines import kml, read_outline, svg

mapped = int(Path("/proc/self/statm").read_text().split()[0]) * os.sysconf("SC_PAGE_SIZE")
resource.setrlimit(resource.RLIMIT_AS, (mapped + 150_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
said = {}
for path in Path(sys.argv[1]).iterdir():
    try:
        said[path.name] = f"{len(read_outline(path).points)} points"
    except UserError as error:
        said[path.name] = str(error)
print(json.dumps(said))
"""
LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
DOUBLINGS = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(25))
LINE = '<path d="M0 0h9v9"/>'
CIRCLE = '<circle r="5"/>'
FILES = {
    "laughs.gpx": (f"<!DOCTYPE gpx [{LAUGHS}]><gpx>&e12;</gpx>", "entities expand"),
    "wide.kml": (f'<!DOCTYPE kml [<!ENTITY a "{"<a/>" * 9000}">]><kml>{"&a;" * 9000}</kml>', "entities expand"),
    "attribute.svg": (f'<!DOCTYPE svg [{LAUGHS}]><svg id="&e12;"/>', "entities expand"),
    "deep.tcx": ("<a>" * 20_000 + "</a>" * 20_000, "nested far too deeply"),
    "deep.svg": (f"<svg>{'<g>' * 200}{LINE}{'</g>' * 200}</svg>", "nested over 64 deep"),
    "doubling.svg": (f'<svg><g id="g0"/>{DOUBLINGS}</svg>', "with its copies"),
    "circles.svg": (f'<svg><g id="a">{CIRCLE * 90}</g>' + '<use href="#a"/>' * 90 + "</svg>", "2,000 separate lines"),
    "itself.svg": ('<svg><g id="a"><use href="#a"/></g></svg>', "copy themselves"),
    "copies.svg": (f'<svg><path id="a" d="M0 0{"h1v1" * 9000}"/>' + '<use href="#a"/>' * 900 + "</svg>", "copies"),
    "closes.svg": (f'<svg><path d="M0 0{"l1 1z" * 10_000}"/></svg>', "carry on after closing"),
    "styles.svg": (f"<svg><style>{'a ' * 50_000}</style><style>{'/*' * 50_000}</style>{LINE}</svg>", "3 points"),
    "transform.svg": (f'<svg transform="{"scale(" * 20_000}">{LINE}</svg>', "characters long"),
    "commas.kml": (
        f"<kml><Placemark><LineString><coordinates>1{' ' * 90_000}x</coordinates></LineString></Placemark></kml>",
        "expected longitude",
    ),
    "columns.csv": ("1," * 50_000, "over 1,000 columns"),
    "alike.csv": ("x," * 499 + "run," * 499 + "y\n" + "1,2\n" * 50_000 + "1," * 999, "could each be"),
    "digits.csv": (f"x,y\n{'1' * 90_000}x,2\n3,4", "not a plain number"),
    "name.gpx": (f"<gpx><trk><desc>{'a' * 90_000}</desc><trkseg><trkpt/></trkseg></trk></gpx>", "two different places"),
}


def test_files_that_would_expand_are_refused_under_a_cap(tmp_path):
    folder = tmp_path / "outlines"
    folder.mkdir()
    for name, (text, _) in FILES.items():
        (folder / name).write_text(text)
    with (
        zipfile.ZipFile(folder / "bomb.kmz", "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("doc.kml", "w") as file,
    ):
        file.write(b"<kml>")
        for _ in range(50):
            file.write(b"<a/>" * 250_000)
    with zipfile.ZipFile(folder / "bzip.kmz", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("doc.kml", "<kml/>")
    expected = {name: cause for name, (_, cause) in FILES.items()} | {"bomb.kmz": "unpacks to", "bzip.kmz": "Unzip it"}
    done = subprocess.run([sys.executable, "-c", CAPPED, folder], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    said = json.loads(done.stdout)
    assert {name: said[name] for name, cause in expected.items() if cause not in said[name]} == {}
