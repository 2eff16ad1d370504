import functools
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.sandbox.interpreters import interpreter_at


@functools.cache
def another_version():
    """A Python of another minor version, if this machine has one."""
    names = [shutil.which(f"python3.{minor}") for minor in range(14, 10, -1)]
    for path in [*Path.home().glob(".pyenv/versions/3.1[1-9]*/bin/python"), *map(Path, filter(None, names))]:
        try:
            if not (found := interpreter_at(path)).has_our_bytecode:
                return found
        except CollaudoError:
            continue
    return None


@pytest.fixture(scope="session")
def make_environment():
    """Makes a virtual environment with these modules in it. Gives the folder of its packages."""

    def make(folder, modules=(), *, other_version=False):
        if other_version and not another_version():
            pytest.skip("this machine has one version of Python")
        python = another_version().program if other_version else sys.executable
        subprocess.run([python, "-m", "venv", "--without-pip", folder], check=True)
        packages = next(folder.glob("**/site-packages"))
        for name, text in dict(modules).items():
            (packages / name).parent.mkdir(exist_ok=True)
            (packages / name).write_text(text)
        return packages

    return make
