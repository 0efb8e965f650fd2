"""Builds a stand-alone download for each system, into dist/."""

import argparse
import compileall
import py_compile
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bundle import macos, windows
from bundle.freeze import TITLE, freeze
from bundle.icon import write_icons

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build" / "bundle"
PLATFORMS = {"linux": "manylinux2014_x86_64", "windows": "win_amd64", "macos": "macosx_11_0_arm64"}
# Panda3D is frozen into the program. The rest is of no use to a running game.
UNWANTED = (
    "panda3d",
    "panda3d_tools",
    "pandac",
    "direct",
    "deploy_libs",
    "bin",
    "share",
    "test",
    "**/tests",
    "**/*.pyi",
)


def pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments], check=True)


def build_wheel() -> Path:
    folder = WORK / "wheel"
    shutil.rmtree(folder, ignore_errors=True)
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def install_packages(wheel: Path, platform: str, folder: Path) -> None:
    """Unpacked, not frozen: NumPy, Shapely and Matplotlib find their data and libraries from their own files."""
    # pip picks a package's dependencies for the system that it runs on, whatever the platform asked for.
    extras = ["colorama"] if platform.startswith("win") else []
    pip("install", "--target", folder, "--platform", platform, "--only-binary", ":all:", "--no-compile", wheel, *extras)
    for pattern in UNWANTED:
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    for origin in folder.glob("*.dist-info/direct_url.json"):
        origin.unlink()
    shutil.copy(ROOT / "bundle" / "ssl_names.py", folder / "ssl.py")
    # The program runs as `python -O` would, and unpacking an archive may change the files' times.
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    compileall.compile_dir(folder, quiet=1, optimize=1, invalidation_mode=unchecked, stripdir=str(folder))


def download_runtime() -> Path:
    folder = WORK / "runtime"
    shutil.rmtree(folder, ignore_errors=True)
    # It must be as new as any library's compiler. Its newest releases name only newer Pythons, but suit every one.
    wanted = ("--platform", PLATFORMS["windows"], "--python-version", "3.14", "--only-binary", ":all:")
    pip("download", "--dest", folder, "--no-deps", *wanted, "msvc-runtime>=14.44")
    return next(folder.glob("*.whl"))


def finish_windows(folder: Path) -> None:
    windows.add_runtime(download_runtime(), folder)
    windows.add_stable_abi(folder)
    if missing := windows.missing_libraries(folder):
        sys.exit(f"The Windows bundle lacks {', '.join(sorted(missing))}.")


def finish_macos(app: Path) -> None:
    try:
        macos.keep_working_folder(app / "Contents" / "MacOS" / TITLE)
        macos.sign_ad_hoc(app)
        print(f"{macos.check_signatures(app)} pages match their signatures.")
    except macos.SigningError as error:
        sys.exit(str(error))


def build(system: str, wheel: Path, icons: list[Path]) -> str:
    with ProcessPoolExecutor(1) as process:  # build_apps leaves setuptools unable to run again
        frozen = process.submit(freeze, PLATFORMS[system], WORK, icons).result()
    folder = WORK / system / TITLE
    shutil.rmtree(folder.parent, ignore_errors=True)
    shutil.move(frozen, folder)
    resources = folder / f"{TITLE}.app" / "Contents" / "Resources" if system == "macos" else folder
    install_packages(wheel, PLATFORMS[system], resources / "packages")
    shutil.copy(ROOT / "LICENSE", folder)
    shutil.copy(ROOT / "sounds" / "CREDITS.txt", folder / "LICENSE-music")
    if system == "linux":  # its programs have no icons of their own, so this is for a desktop entry
        shutil.copy(icons[0], folder / "icon.png")
    elif system == "windows":
        finish_windows(folder)
    else:
        finish_macos(resources.parents[1])
    name = f"elfzero-{wheel.name.split('-')[1]}-{system}"
    return shutil.make_archive(str(ROOT / "dist" / name), "gztar" if system == "linux" else "zip", folder.parent)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bundle", description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=f"any of {', '.join(PLATFORMS)}; all by default")
    systems = parser.parse_args().systems or list(PLATFORMS)
    if unknown := set(systems) - set(PLATFORMS):
        parser.error(f"there is no bundle for {', '.join(sorted(unknown))}. Choose from: {', '.join(PLATFORMS)}")
    WORK.mkdir(parents=True, exist_ok=True)
    wheel, icons = build_wheel(), write_icons(WORK)
    for system in systems:
        print(f"Built {build(system, wheel, icons)}", flush=True)


if __name__ == "__main__":
    main()
