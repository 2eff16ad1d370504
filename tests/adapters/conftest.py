import pkgutil
import subprocess
import sys
import textwrap

import pytest


@pytest.fixture
def require(request):
    """`require("module:name")` or `require("attribute", of=value)` fails, with the name, if that is gone.

    An adapter that assigns to a name that is gone gets no error, and silently has no effect.
    """
    adapter = f"adapters/{request.path.name.removeprefix('test_')}"

    def require(*names, of=None):
        for name in names:
            try:
                pkgutil.resolve_name(name) if of is None else getattr(of, name)
            except (ImportError, AttributeError) as error:
                pytest.fail(f"{name} has moved, and {adapter} uses it: {error}", pytrace=False)

    return require


@pytest.fixture
def run_script(tmp_path):
    """Runs Python code in a process of its own, for adapters that change a library. Returns its output."""

    def run_script(code, *arguments):
        command = [sys.executable, "-c", textwrap.dedent(code), *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run_script
