# What PyInstaller puts in the download. scripts/package runs it.
import sys
from pathlib import Path, PurePath

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from voevoda import __version__
from voevoda.locale import LANGUAGES

HERE = Path(SPECPATH)
LOCALES = {"root", *LANGUAGES}
# Windows has its own of these, and the last is Wine's stand-in: any of them would break the download on Windows.
OF_THE_SYSTEM = ("ucrtbase", "api-ms-", "bcryptprimitives")

found = Analysis(
    [str(HERE / "start.py")],
    hiddenimports=collect_submodules("voevoda"),  # routes, commands and games are found by name
    datas=[
        *collect_data_files("voevoda"),
        *collect_data_files("font_roboto", includes=["**/Roboto-Bold.ttf", "**/LICENSE*"]),
        (str(HERE.parent / "LICENSE"), "."),
    ],
    excludes=["hypothesis", "mypy", "pytest", "setuptools", "PIL._avif"],
)
binaries = [each for each in found.binaries if not PurePath(each[0]).name.lower().startswith(OF_THE_SYSTEM)]
datas = [each for each in found.datas if "locale-data" not in each[0] or PurePath(each[0]).stem in LOCALES]

program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name="Voevoda", console=False, icon=str(HERE / "icon.png")
)
folder = COLLECT(program, binaries, datas, name="Voevoda")
if sys.platform == "darwin":
    BUNDLE(folder, name="Voevoda.app", icon=str(HERE / "icon.png"), version=__version__)
