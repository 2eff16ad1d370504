import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from collaudo.generate.generator import Options, generate

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The generation for one of the sample modules, made once."""
    made = {}

    def generation(name):
        if name not in made:
            module = Path(shutil.copy(SAMPLES / f"{name}.py", tmp_path_factory.mktemp(name)))
            made[name] = generate(module, Options(executions=4000))
        return made[name]

    return generation


@pytest.fixture
def module(tmp_path):
    def write(source, name="subject_module.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, encoding="utf-8")
        return path

    return write


@pytest.fixture
def plain_pytest():
    """Runs pytest as a user without Collaudo would, under a hash seed of its own."""

    def run(*arguments, cwd):
        environment = os.environ | {"PYTHONHASHSEED": "99", "USER": "ada", "LEVEL": "9", "TZ": "FAR-5"}
        environment |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [
            sys.executable,
            "-P",
            "-B",
            "-m",
            "pytest",
            "-q",
            "-p",
            "no:cacheprovider",
            *map(str, arguments),
        ]
        result = subprocess.run(
            command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=200
        )
        assert result.returncode == 0, result.stdout

    return run
