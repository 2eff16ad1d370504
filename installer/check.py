"""Tries dist/collaudo/ as a lab would: read-only, under an awkward name, and with no Python on the PATH."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

BUILT = Path(__file__).resolve().parent.parent / "dist" / "collaudo"

MODULE = "def fee(age):\n    return 5 if age < 18 else 10\n"
TESTS = """
import importlib
import locale
from unittest import mock

import pytest
from hypothesis import given, settings, strategies

from fees import fee


def test_explained():
    assert [fee(3), 1] == [6, 1]


@given(strategies.integers(18))
def test_hypothesis(age):
    assert fee(age) == 10 and settings.default.derandomize


def test_exit():
    with pytest.raises(SystemExit):
        quit()


def test_the_locale_has_accents():
    assert "\\u00e5".encode(locale.getencoding())


def test_hashes_do_not_vary():
    assert hash("collaudo") == {hash}


@pytest.mark.parametrize("name", {modules})
def test_standard_module(name):
    importlib.import_module(name)
"""
TESTS_IN_ENVIRONMENT = """
import rates
from hypothesis import given, settings, strategies

from fees import fee


@given(strategies.integers(0, 17))
def test_child(age):
    assert fee(age) == rates.CHILD and settings.default.derandomize
"""
ANSWER = "import statistics\n\ndef mean(numbers):\n    return statistics.mean(numbers)\n"
STANDARD_MODULES = (
    "asyncio bz2 calendar cmath colorsys concurrent.futures csv dbm.dumb decimal doctest email.mime.text "
    "encodings.cp1252 fractions graphlib html.parser http.cookies logging.handlers lzma multiprocessing "
    "shelve sqlite3 statistics tomllib unicodedata urllib.request uuid wave xml.sax zoneinfo"
)


def listing(folder: Path) -> set[tuple[Path, int]]:
    return {(path, path.lstat().st_mtime_ns) for path in folder.rglob("*")}


def expect(holds: object, what: str, evidence: object = "") -> None:
    print(f"{'ok    ' if holds else 'FAILED'} {what}", flush=True)
    if not holds:
        sys.exit(str(evidence))


def main() -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = shutil.copytree(BUILT, Path(scratch, "Attività på PC", "collaudo"), symlinks=True)
        for path in folder, *folder.rglob("*"):
            path.chmod(path.stat().st_mode & 0o555)
        before = listing(folder)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        environment |= {"PATH": "", "COLLAUDO_HOME": str(Path(scratch, "data"))}

        def run(*arguments: str) -> subprocess.CompletedProcess[str]:
            return subprocess.run(
                [folder / "collaudo", *arguments],
                cwd=scratch,
                env=environment,
                capture_output=True,
                encoding="utf-8",
                timeout=900,
            )

        ended = run("selftest")
        expect(ended.returncode == 0, "the self-test passes", ended.stdout + ended.stderr)

        ask = [sys.executable, "-c", "print(hash('collaudo'))"]
        fixed_hash = int(subprocess.check_output(ask, env=os.environ | {"PYTHONHASHSEED": "0"}))
        Path(scratch, "fees.py").write_text(MODULE)
        Path(scratch, "test_fees.py").write_text(
            TESTS.format(hash=fixed_hash, modules=STANDARD_MODULES.split())
        )
        ended = run("measure", "fees.py", "test_fees.py", "--mutants", "--json")
        expect(ended.returncode == 1, "a suite is measured", ended.stderr)
        report = json.loads(ended.stdout)
        failed = [test for test in report["tests"] if test["outcome"] != "passed"]
        expect(len(failed) == 1 < len(report["tests"]), "students' code runs as in Python", failed)
        expect("5 != 6" in failed[0]["message"], "pytest explains a failure", failed)
        expect(any(each["status"] == "killed" for each in report["mutants"]), "mutants are killed", report)
        Path(scratch, "answer.py").write_text(ANSWER)
        ended = run("exam", "first-steps", "answer.py")
        expect("'mean': OK" in ended.stdout, "an answer imports the standard library", ended.stdout)
        Path(scratch, "test_env.py").write_text(TESTS_IN_ENVIRONMENT)
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", Path(scratch, "env")], check=True)
        Path(next(Path(scratch, "env").glob("**/site-packages")), "rates.py").write_text("CHILD = 5\n")
        ended = run("measure", "fees.py", "test_env.py", "--mutants", "--python", "env")
        expect(ended.returncode == 0, "another Python's packages are used", ended.stdout + ended.stderr)
        expect(listing(folder) == before, "nothing is written beside the program", listing(folder) ^ before)


if __name__ == "__main__":
    main()
