"""Makes the Windows bundle whole on a machine that has no Visual C++ Redistributable."""

import fnmatch
import struct
import subprocess
import zipfile
from pathlib import Path

from direct.dist.pefile import PEFile

# Panda3D brings the first two from 2015, and the libraries need the third. They work only as a set of one version.
RUNTIME = ("vcruntime140.dll", "msvcp140.dll", "vcruntime140_1.dll")
_PART_OF_WINDOWS = (
    *("api-ms-win-*", "advapi32", "bcrypt", "bcryptprimitives", "comctl32", "crypt32", "gdi32", "imm32", "iphlpapi"),
    *("kernel32", "ntdll", "ole32", "oleaut32", "opengl32", "psapi", "rpcrt4", "setupapi", "shell32", "user32"),
    *("userenv", "version", "winmm", "ws2_32", "wsock32"),
)


def add_runtime(wheel: Path, folder: Path) -> None:
    """`wheel` is that of msvc-runtime, which holds Microsoft's own files."""
    for old in [path for path in folder.iterdir() if path.name.lower() in RUNTIME]:
        old.unlink()
    with zipfile.ZipFile(wheel) as archive:
        members = {Path(name).name: name for name in archive.namelist()}
        for name in RUNTIME:
            (folder / name).write_bytes(archive.read(members[name]))
        (folder / "LICENSE-msvc-runtime").write_bytes(archive.read(members["LICENSE"]))


def add_stable_abi(folder: Path) -> None:
    """Panda3D lacks python3.dll, which `cryptography` imports. All that it does is pass each name on to Python."""
    (python,) = folder.glob("python3?*.dll")
    exports = folder / "python3.def"
    exports.write_text("EXPORTS\n" + "".join(f"{name}={python.stem}.{name}\n" for name in _exports(python)))
    link = ["ld", "-m", "i386pep", "--shared", "--entry=0", "--strip-all", "-o", "python3.dll", exports.name]
    subprocess.run(link, cwd=folder, check=True)
    exports.unlink()


def missing_libraries(folder: Path) -> set[str]:
    """What the bundle's programs and libraries import, and neither it nor Windows has."""
    files = [path for path in folder.rglob("*") if path.suffix.lower() in (".exe", ".dll", ".pyd")]
    missing = {name.lower() for path in files for name in _imports(path)} - {path.name.lower() for path in files}
    return {name for name in missing if not any(fnmatch.fnmatch(name, f"{own}.dll") for own in _PART_OF_WINDOWS)}


def _imports(path: Path) -> tuple[str, ...]:
    return tuple(_read(path).imports)


def _exports(path: Path) -> list[str]:
    library = _read(path)
    memory = bytes(library.vmem)
    count, _, table = struct.unpack_from("<3I", memory, library.exp_rva.addr + 24)
    return [
        memory[start : memory.index(0, start)].decode() for start in struct.unpack_from(f"<{count}I", memory, table)
    ]


def _read(path: Path) -> PEFile:
    program = PEFile()
    with path.open("rb") as file:
        program.read(file)
    return program
