import textwrap

import pytest

from collaudo.measure.engine import measure


@pytest.fixture
def write(tmp_path):
    def write(name, text=""):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def run(write):
    """Measures tests that see all the names of the module `subject`, and pytest."""

    def run(source, tests, **options):
        head = "import pytest, subject; from subject import *\n"
        suite = write("test_subject.py", head + textwrap.dedent(tests).lstrip("\n"))
        return measure(write("subject.py", source), suite, **{"seconds": 60} | options)

    return run
