"""Measuring a project: its layouts, its pytest and coverage settings, its children, and the reports."""

import json
import subprocess
import threading
from xml.etree import ElementTree

import pytest

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.measure.engine import measure
from collaudo.measure.project import layout, trial_process
from collaudo.measure.project.changed_lines import changed_since
from collaudo.measure.project.session import ProjectSession
from collaudo.measure.results import Figure
from collaudo.measure.strong import judge_mutants

CART = "from shop.tax import rate\n\ndef total(n):\n    if n < 0:\n        return 0\n    return n + rate()\n"
TAX = 'def rate():\n    """\n    >>> rate()\n    2\n    """\n    return 2\n'
SCRIPT = 'age = int(input())\nif age >= 18:\n    print("adult")\nelse:\n    print("minor")\n'


@pytest.fixture(autouse=True)
def without_plugins(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


@pytest.fixture
def measured(tmp_path):
    def measured(source, *tests, mutants=False, **options):
        with ProjectSession(source, tests, folder=tmp_path, is_single_run=not mutants, **options) as session:
            return (session.measure(), session.judge_mutants()) if mutants else session.measure()

    return measured


def outcomes(measurement):
    return {test.name: str(test.outcome) for test in measurement.tests}


def statuses(mutation):
    return {judged.mutant.after: str(judged.status) for judged in mutation.mutants}


def write_shop(write, top="src/"):
    write(f"{top}shop/cart.py", CART)
    write(f"{top}shop/tax.py", TAX)
    write("tests/conftest.py", "import pytest\n@pytest.fixture\ndef one(): return 1\n")
    write("tests/test_cart.py", "from shop.cart import total\ndef test_one(one): assert total(one) == 3\n")


@pytest.mark.parametrize(("top", "source"), [("src/", "src/shop"), ("", "shop"), ("", ".")])
def test_layouts_with_doctests_and_files_that_fail(write, measured, tmp_path, top, source):
    write_shop(write, top)
    write("pytest.ini", "[pytest]\naddopts = --doctest-modules --absent-plugin 3\n")
    write("tests/test_broken.py", "import absent\n")
    write("tests/test_wrong.py", "from shop.cart import total\ndef test_it(): assert total(-1) == 1\n")
    found = measured(source)
    assert sorted(outcomes(found).values()) == ["error", "failed", "passed", "passed"]
    assert outcomes(found)["tests/test_cart.py::test_one"] == "passed"
    assert {path.name: file.missing for path, file in found.files.items()} == {"cart.py": (5,), "tax.py": ()}
    assert found.metrics["line"] == Figure(6, 7)
    assert "--absent-plugin 3" in found.remarks[0].text
    assert not list(tmp_path.rglob("__pycache__"))


def test_settings_of_pytest_and_coverage_apply(write, measured):
    write("pyproject.toml", """
        [tool.pytest.ini_options]
        addopts = "-x -W error"
        [tool.coverage.report]
        exclude_also = ["raise AssertionError"]
        omit = ["lib/old.py"]
    """)  # fmt: skip
    write("lib/old.py", "x = 1\n")
    write("lib/m.py", """
        def first(items):
            for item in items:  # pragma: no branch
                match item:
                    case 1:
                        if items:
                            return item
                        raise AssertionError
                    case _:
                        raise AssertionError
    """)  # fmt: skip
    write("test_m.py", """
        import warnings
        from lib.m import first
        def test_warns(): warnings.warn("old")
        def test_it(): pass
        def test_it(): assert first([1])
    """)  # fmt: skip
    found = measured("lib")
    assert list(outcomes(found).values()) == ["failed", "passed"]
    assert (found.metrics["line"], found.metrics["branch"]) == (Figure(6, 6), Figure(4, 4))
    assert [(remark.line, remark.text[:8]) for remark in found.remarks] == [(4, "test_it:")]


def test_a_script_that_a_test_starts_has_lines_and_mutants(write, measured):
    script = write("vote.py", SCRIPT)
    write("test_vote.py", """
        import subprocess, sys
        def test_adult():
            assert subprocess.check_output([sys.executable, "vote.py"], input=b"30").strip() == b"adult"
    """)  # fmt: skip
    found, mutations = measured("vote.py", mutants=True)
    assert (found.files[script].missing, found.metrics["branch"]) == ((5,), Figure(1, 2))
    expected = {'"ADULT"': "killed", "age > 18": "survived", '"MINOR"': "not_covered"}
    assert expected.items() <= statuses(mutations[script]).items()


def test_a_pool_counts_and_only_the_copy_can_be_written(write, measured, tmp_path):
    write("m.py", "def cube(n):\n    return n**3\n")
    write("test_m.py", f"""
        import multiprocessing, pathlib, pytest, m
        def test_pool():
            with multiprocessing.Pool(1) as pool:
                assert pool.map(m.cube, [2]) == [8]
        def test_writes():
            pathlib.Path(m.__file__).with_name("scores").write_text("1")
            with pytest.raises(OSError):
                open({str(tmp_path / "scores")!r}, "w")
    """)  # fmt: skip
    found = measured("m.py")
    assert found.none_failed and found.metrics["line"] == Figure(2, 2)
    assert not (tmp_path / "scores").exists()


def test_a_test_that_is_slow_only_with_probes_passes_and_a_bad_one_costs_only_itself(write, measured):
    write("m.py", "def spin():\n    while True: pass\ndef one(): return 1\n")
    write("test_m.py", """
        import os, time, m
        def test_endless(): m.spin()
        def test_exits(): os._exit(0)
        def test_slow():
            has_probes = len(m.one.__code__.co_consts) > 2
            end = time.process_time() + 0.5 * has_probes
            while time.process_time() < end: pass
            assert m.one()
    """)  # fmt: skip
    found = measured("m.py", "test_m.py", seconds=0.3)
    assert outcomes(found) == {"test_endless": "timeout", "test_exits": "error", "test_slow": "passed"}
    assert found.tests[0].failing_line == 2 and found.metrics["method"] == Figure(1, 2)


@pytest.mark.parametrize("no_fork", ["", "1"])
def test_mutants_meet_a_fresh_project_as_they_do_in_a_match(write, measured, monkeypatch, no_fork):
    monkeypatch.setenv("COLLAUDO_NO_FORK", no_fork)
    module = write("m.py", """
        import functools
        seen = []
        def start(): return 5
        START = start()
        @functools.cache
        def double(n): return n * 2
        def note(step=1):
            seen.append(step)
            return len(seen)
        def count(n):
            while n: n -= 1
            return n
    """)  # fmt: skip
    tests = write("test_m.py", """
        from m import *
        def test_start(): assert START == 5
        def test_fills_cache(): double(2)
        def test_cached(): assert double(2) == 4
        def test_first(): assert note() == 1
        def test_second(): assert note() == 2 and seen == [1, 1]
        def test_count(): assert count(3) == 0
    """)  # fmt: skip
    found, mutations = measured(module, tests, mutants=True)
    assert found.metrics == measure(module, tests).metrics
    assert statuses(mutations[module]) == statuses(judge_mutants(module, tests))


def test_a_stopped_run_resumes(write, tmp_path, monkeypatch):
    write("m.py", "".join(f"def f{n}(x): return x + {n}\n" for n in range(15)))
    write("test_m.py", "import m\ndef test_it(): [getattr(m, f'f{n}')(1) for n in range(15)]")
    stop, trials, run = threading.Event(), [], trial_process.TrialProcess.run
    with ProjectSession("m.py", folder=tmp_path) as session, pytest.raises(Stopped):
        session.judge_mutants(stop=stop, progress=lambda done, total: done and stop.set())
    monkeypatch.setattr(
        trial_process.TrialProcess, "run", lambda self, new: trials.extend(new) or run(self, new)
    )
    with ProjectSession("m.py", folder=tmp_path) as session:
        (mutation,) = session.judge_mutants().values()
    assert (len(mutation.mutants), len(trials)) == (30, 10)


def test_since_counts_only_changed_lines(write, tmp_path):
    write_shop(write)
    for command in "init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm first":
        subprocess.run(["git", *command.split()], cwd=tmp_path, check=True)
    cart = write("src/shop/cart.py", CART.replace("return 0", "return -1"))
    with ProjectSession("src", folder=tmp_path) as session:
        only = changed_since("HEAD", session.source)
        found, mutations = session.measure(only=only), session.judge_mutants(only=only)
    assert list(found.files) == [cart] and found.metrics["line"] == Figure(0, 1)
    assert {judged.mutant.line for judged in mutations[cart].mutants} == {5}
    with pytest.raises(CollaudoError, match="absent"):
        changed_since("absent", tmp_path)


def test_the_command_on_a_folder(write, collaudo, tmp_path):
    write_shop(write, "")
    reports = "--html", "html", "--xml", "c.xml", "--lcov", "c.info"
    done = collaudo(
        "measure", "shop", "--json", "--mutants", "--fail-under", "85", "--fail-under", "branch=60", *reports
    )
    document = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (1, "collaudo: Branches: 50.00% is under 60%.\n")
    assert document["files"]["shop/cart.py"]["lines"] == {"4": "partial", "5": "none", "6": "full"}
    assert {mutant["file"] for mutant in document["mutants"]} == {"shop/cart.py", "shop/tax.py"}
    assert "BRDA:4,0,0,0\nBRDA:4,0,1,1\nBRF:2\nBRH:1" in (tmp_path / "c.info").read_text()
    assert (
        ElementTree.parse(tmp_path / "c.xml").find(".//line[@branch]").get("condition-coverage")
        == "50% (1/2)"
    )
    assert "Survived: n &lt; 0  →  n &lt;= 0" in (tmp_path / "html/file-1.html").read_text("utf-8")
    stryker = json.loads((tmp_path / "html/mutation-report.json").read_bytes())
    assert stryker["files"]["shop/tax.py"]["mutants"][0]["location"]["start"] == {"line": 6, "column": 12}


def test_too_many_files_are_refused(write, measured, monkeypatch):
    write_shop(write)
    monkeypatch.setattr(layout, "MAX_FILES", 1)
    with pytest.raises(CollaudoError, match="limit of 1 Python files"):
        measured("src")


def test_mutants_of_a_project_that_loads_once_and_whose_tests_share_a_librarys_state(write, measured):
    module = write("m.py", """
        import string
        assert not hasattr(string, "was_loaded")
        string.was_loaded = True
        def start(): return 5
        START = start()
        def double(n): return n * 2
    """)  # fmt: skip
    write("test_m.py", """
        import string, m
        def test_start(): assert m.START > 4
        def test_prepares(): string.ready = True
        def test_double(): assert m.double(0) == 0 and vars(string).pop("ready")
    """)  # fmt: skip
    found = statuses(measured("m.py", mutants=True)[1][module])
    assert [found[change] for change in ("return 6", "n * 3", "return n / 2")] == ["survived"] * 3


def test_a_broken_file_or_conftest_is_named(write, measured):
    write_shop(write)
    broken = write("src/shop/broken.py", "def f(:\n")
    conftest = write("tests/conftest.py", "import os\nimport absent\n")
    found = measured("src")
    (error,) = found.tests
    assert (error.file, error.line, error.outcome) == (
        str(conftest),
        2,
        "error",
    ) and "absent" in error.message
    assert found.unmeasured == (broken,) and "line 1" in found.remarks[0].text


def test_the_time_limit_of_a_plugin_holds_for_the_code_and_not_for_the_probes(write, measured):
    write("pytest.ini", "[pytest]\naddopts = -p pytest_timeout -p xdist.plugin -n 2\ntimeout = 0.4\n")
    write("m.py", "def one(): return 1\n")
    write("test_m.py", """
        import time, m
        def spend(seconds):
            end = time.process_time() + seconds
            while time.process_time() < end: pass
        def test_slow_with_probes(): spend(0.6 * (len(m.one.__code__.co_consts) > 2))
        def test_slow(): spend(9)
    """)  # fmt: skip
    assert outcomes(measured("m.py", "test_m.py")) == {
        "test_slow_with_probes": "passed",
        "test_slow": "failed",
    }


def test_what_ran_without_earning_is_not_said_to_have_never_run(write, measured):
    write("m.py", "class A:\n    def f(self, n):\n        if n:\n            return 1\n        return 2\n")
    write("test_m.py", "from m import A\ndef test_it(): assert A().f(1) == 2\n")
    (file,) = measured("m.py").files.values()
    assert file.executed == ()
    assert {number: str(line.gaps[0]) for number, line in file.lines.items() if number != 2} == {
        1: "`class A:` ran only while the module was imported",
        3: "`if n:` ran only in tests that did not pass",
        4: "`return 1` ran only in tests that did not pass",
        5: "`return 2` never ran",
    }


def test_an_expected_failure_earns_its_lines_and_nothing_else(write, measured):
    write("m.py", "def f():\n    return 1\n")
    write(
        "test_m.py", "import m, pytest\ndef test_a(): pass\n@pytest.mark.xfail\ndef test_b(): 1 / (m.f() - 1)"
    )
    metrics = measured("m.py").metrics
    assert (metrics["line"], metrics["instruction"].covered) == (Figure(2, 2), 0)


@pytest.mark.parametrize(
    "setting", ["source = src", "source = shop", "source_pkgs = shop", "include = src/*"]
)
def test_the_coverage_settings_choose_the_files_of_a_whole_folder(write, tmp_path, setting):
    write_shop(write)
    write("tools/tasks.py", "x = 1\n")
    write(".coveragerc", f"[run]\n{setting}\n")
    assert [path.name for path in layout.list_project(tmp_path).sources] == ["cart.py", "tax.py"]
    assert layout.find_layout(tmp_path / "tools", (), tmp_path)[0].files == [str(tmp_path / "tools/tasks.py")]


def test_each_file_knows_the_test_files_that_reach_it(write, measured):
    write_shop(write, "")
    write("tests/test_more.py", "from shop.cart import total\ndef test_it(): total(1) + total(-1) + ''\n")
    write("tests/test_none.py", "import shop.cart\ndef test_it(): pass\n")
    cart = next(iter(measured("shop").files.values()))
    assert [path.name for path in cart.test_files] == ["test_more.py", "test_cart.py"]


def test_a_module_sees_no_frame_of_ours_above_it(write, measured):
    write(
        "m.py",
        """
        import inspect, os, warnings
        warnings.warn("old", stacklevel=2)
        IMPORTER = next(one.filename for one in inspect.stack()[1:] if os.path.exists(one.filename))
        """,
    )
    write(
        "test_m.py",
        """
        def test_it(recwarn):
            import m
            assert m.IMPORTER == recwarn[0].filename == __file__
        """,
    )
    assert outcomes(measured(".")) == {"test_m.py::test_it": "passed"}
    assert outcomes(measured("m.py")) == {"test_m.py::test_it": "passed"}


def test_a_project_that_pytest_itself_uses_is_measured(write, measured):
    write("src/pluggy/__init__.py", "def ours():\n    return 1\n")
    write("test_it.py", "import pluggy\ndef test_it(): assert pluggy.ours()\n")
    assert measured("src/pluggy").metrics["line"] == Figure(2, 2)


@pytest.mark.parametrize(("options", "outcome"), [("", "passed"), ("-vs", "failed")])
def test_a_replaced_stdout_is_put_back_as_under_pytest(write, measured, options, outcome):
    write("m.py")
    write("pytest.ini", f"[pytest]\naddopts = {options}\n")
    write(
        "test_m.py",
        """
        import io, sys
        def test_a():
            sys.stdout = io.StringIO()
            sys.stdout.close()
        def test_b(): print("b")
        """,
    )
    assert outcomes(measured("m.py"))["test_m.py::test_b"] == outcome


def test_the_process_looks_as_it_does_under_pytest(write, measured):
    write("m.py")
    write(".coveragerc", "[run]\nplugins = covdefaults\n")
    write(
        "test_m.py",
        """
        import __main__, os, pytest, sys
        def test_main(): assert __main__.__file__
        def test_streams(): assert sys.stdout.name and sys.stdout.mode and sys.stderr.fileno() == 2
        def test_input(): pytest.raises(OSError, input)
        @pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
        def test_fork(recwarn):
            os.waitpid(os.fork() or os._exit(0), 0)
            assert not recwarn.list
        """,
    )
    found = measured("m.py")
    assert found.none_failed and len(found.tests) == 4
    assert "covdefaults" in found.remarks[0].text


def test_an_optimised_child_runs_no_asserts(write, measured):
    write("m.py", "assert not __debug__ and False\n")
    write(
        "test_m.py",
        "import subprocess, sys\ndef test_it(): subprocess.check_call([sys.executable, '-Oc', 'import m'])",
    )
    assert outcomes(measured("m.py")) == {"test_m.py::test_it": "passed"}


def test_an_enum_member_may_be_returned_before_it_has_a_name(write, measured):
    write("m.py", """
        import enum
        class Text(str):
            def __new__(cls, value: str) -> "Text":
                return super().__new__(cls, value)
        class Side(Text, enum.Enum):
            LEFT = "left"
    """)  # fmt: skip
    write("test_m.py", "from m import Side\ndef test_it(): assert Side.LEFT == 'left'\n")
    assert outcomes(measured("m.py", "test_m.py")) == {"test_it": "passed"}


def test_a_table_of_constants_is_no_script(write, measured):
    table, script = write("p/table.py", "SIZES = (1, 2, 3)\n"), write("p/sums.py", "a = 2\nb = a * 3\n")
    write("test_p.py", "from p import sums, table\ndef test_it(): assert sums.b in table.SIZES + (6,)\n")
    mutations = measured("p", mutants=True)[1]
    assert not mutations[table].mutants
    assert {one.mutant.line for one in mutations[script].mutants} == {1, 2}


def test_settings_that_cannot_be_read_are_named(write, measured, tmp_path):
    write("m.py", "def f():\n    return 1\n")
    (tmp_path / "pyproject.toml").write_text("[tool.pytest.ini_options]\n", "utf-8-sig")
    measurement = measured("m.py")
    assert "pyproject.toml. Save it as UTF-8 without a BOM" in measurement.remarks[0].text
    assert "collaudo-scratch" not in measurement.tests[0].message
    (tmp_path / "pyproject.toml").write_text("[tool.pytest.ini_options]\n", "utf-16")
    with pytest.raises(CollaudoError, match="pyproject.toml is not UTF-8"):
        measured("m.py")
