# PyInstaller's recipe. Run it through build.py.

import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

# What is frozen is this checkout, even where an older copy is installed.
sys.path[:0] = [str(Path(SPECPATH).parent), str(Path(SPECPATH).parent / "desktop")]

from collaudo.generate.children import REPLAY_HASH_SEED
from collaudo.sandbox.launching import frozen_program_name
from installer import contents, licences
from installer.contents import ROOT

data = [(ROOT / name, f"collaudo/_shipped/{name}") for name in ("classes", "robots", "resources", "docs")]
for package in "collaudo", "coverage", "lark", "hypothesis", "nbformat":
    data += collect_data_files(package)
for each in contents.needed_distributions():
    data += copy_metadata(each.name)

analysis = Analysis(
    [ROOT / "installer" / "frozen_main.py"],
    pathex=[ROOT / "desktop"],
    datas=data,
    hiddenimports=contents.hidden_imports(),
    excludes=contents.excluded_modules(),
    module_collection_mode=contents.collection_modes(),
)

# These hooks would load Qt and multiprocessing into every command and every worker.
scripts = [each for each in analysis.scripts if each[0] not in ("pyi_rth_pyside6", "pyi_rth_multiprocessing")]
modules = PYZ(analysis.pure)
files = contents.without_unused(analysis.binaries + analysis.datas)
licences.write(Path(workpath, "licences"), [source for _, source, kind in files if kind == "BINARY"])


def program(name, hash_seed=0, console=True):
    options = [(f"hash_seed={hash_seed}", None, "OPTION"), ("X utf8", None, "OPTION")]
    icon = os.path.join(workpath, "..", "collaudo.ico") if sys.platform == "win32" else None
    return EXE(modules, scripts, options, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program(frozen_program_name(seed), seed) for seed in (0, REPLAY_HASH_SEED)]
if sys.platform == "win32":
    programs.append(program("collaudo-window", console=False))

COLLECT(*programs, files, name="collaudo")
