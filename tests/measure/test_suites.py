"""Running test files: styles of test, project layouts, imports, and tests that misbehave."""

import sys
import threading

import pytest

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.measure.engine import measure
from collaudo.measure.results import Figure, UnsavedTests

DOUBLE = "def double(x):\n    return 2 * x\n"


def outcomes(measurement):
    return {test.name: str(test.outcome) for test in measurement.tests}


def test_pytest_and_unittest_styles(run):
    tests = """
        import asyncio, logging, threading, unittest
        from unittest import mock

        @pytest.mark.parametrize("x", [1, 2])
        def test_each(x): assert double(x) == 2
        def test_fixtures(tmp_path, capsys, monkeypatch, caplog):
            (tmp_path / "a").write_text("a")
            print("hi"); logging.warning("careful")
            assert capsys.readouterr().out == "hi\\n" and "careful" in caplog.text
        def test_missing_fixture(absent): pass
        @mock.patch("subject.double", return_value=0)
        def test_mock(fake): assert subject.double(1) == 0
        @pytest.fixture
        async def four():
            yield double(2)
        async def test_async(four):
            await asyncio.sleep(0)
            assert four == 5
        def test_thread():
            thread = threading.Thread(target=double, args=[1]); thread.start(); thread.join()
        @pytest.mark.skip(reason="later")
        def test_skipped(): pass
        @pytest.mark.xfail
        def test_expected(): assert False
        def test_subtests(subtests):
            with subtests.test(): assert False
        def test_exit(): raise SystemExit
        def test_interrupt(): raise KeyboardInterrupt
        class Cases(unittest.TestCase):
            def test_fails(self): self.assertEqual(double(1), 3)
            def test_part_fails(self):
                with self.subTest(): self.fail()
            def test_part_skipped(self):
                with self.subTest(): self.skipTest("no")
            @unittest.skip("later")
            def test_skipped(self): pass
        class Async(unittest.IsolatedAsyncioTestCase):
            async def test_passes(self): self.assertEqual(double(1), 2)
    """
    assert outcomes(run(DOUBLE, tests)) == {
        "test_each[1]": "passed",
        "test_each[2]": "failed",
        "test_fixtures": "passed",
        "test_missing_fixture": "error",
        "test_mock": "passed",
        "test_async": "failed",
        "test_thread": "passed",
        "test_skipped": "skipped",
        "test_expected": "skipped",
        "test_subtests": "failed",
        "test_exit": "failed",
        "test_interrupt": "failed",
        "Cases::test_fails": "failed",
        "Cases::test_part_fails": "failed",
        "Cases::test_part_skipped": "passed",
        "Cases::test_skipped": "skipped",
        "Async::test_passes": "passed",
    }


def test_chance_is_seeded(run):
    tests = """
        import random
        from hypothesis import given, strategies
        @given(strategies.integers())
        def test_property(x): print(x); assert double(x) % 2 == 0
        def test_random(): print(random.random(), random.Random().random(), set("abcdef"))
    """
    first, second = run(DOUBLE, tests), run(DOUBLE, tests)
    assert first == second
    assert first.none_failed and first.tests[0].is_property


def test_a_failure_is_explained_on_its_line_even_after_the_test_has_moved(write):
    module = write("subject.py", DOUBLE)
    tests = "from subject import double\ndef test_it():\n    print('hello')\n    assert double(2) == 5\n"
    for blank in 0, 3:
        (test,) = measure(module, UnsavedTests("\n" * blank + tests)).tests
        assert (test.line, test.failing_line, test.output) == (2 + blank, 4 + blank, "hello\n")
        assert test.message == "assert 4 == 5\n +  where 4 = double(2)"


@pytest.mark.parametrize(
    ("tests", "line", "words"),
    [
        ("\ndef test_it(:\n", 2, "SyntaxError"),
        ("\n\nreturn 1\n", 3, "outside function"),
        ("\nfrom subject import absent\n", 2, "cannot import name 'absent'"),
        ("import sys\nsys.exit(1)\n", 2, "SystemExit"),
        ("import os\nos._exit(3)\n", None, "exit status 3"),
    ],
)
def test_a_file_that_does_not_load_says_where_and_why(write, tests, line, words):
    measurement = measure(write("subject.py", DOUBLE), UnsavedTests(tests))
    assert measurement.problem.line == line
    assert words in measurement.problem.message
    assert outcomes(measurement) == {"test_subject.py": "error"}


def test_each_misbehaving_test_is_told_why_and_the_others_score(run, tmp_path):
    tests = f"""
        import os, socket
        def test_input(): input()
        def test_exits(): os._exit(0)
        def test_floods():
            while True: print("x" * 1000)
        def test_eats(): bytearray(2**32)
        def test_writes():
            try: open({str(tmp_path / "outside")!r}, "w")
            except OSError: pass
        def test_socket(): socket.socket()
        def test_good(): assert double(1) == 2
    """
    measurement = run(DOUBLE, tests)
    *bad, good = measurement.tests
    for test, words in zip(bad, ["input()", "ended", "printed", "memory", "write", "socket"], strict=True):
        assert test.outcome in ("failed", "error") and words in test.message
    assert bad[2].failing_line == 6 and bad[2].output.startswith("xxx")
    assert good.outcome == "passed"
    assert measurement.metrics["instruction"] == Figure(4, 4)


def test_an_endless_test_times_out_and_shows_where_it_was_and_what_it_printed(run):
    tests = """
        def test_loops():
            print("before")
            spin()
        def test_loops_in_c(): sum(range(10**15))
        def test_good(): double(1)
    """
    loops, in_c, good = run(DOUBLE + "def spin():\n    while True: pass", tests, seconds=0.3).tests
    assert (loops.outcome, in_c.outcome, good.outcome) == ("timeout", "timeout", "passed")
    assert (loops.output, loops.failing_line) == ("before\n", 4)
    assert loops.trace.endswith("subject.py:4: in spin\n    while True: pass")
    assert loops.message == in_c.message and "after 0.3 s" in loops.message
    assert in_c.failing_line == 5 or sys.platform == "win32"


def test_a_crash_shows_where_it_was(write):
    module = write("però.py", "import faulthandler\ndef più(): faulthandler._sigsegv()")
    (test,) = measure(module, UnsavedTests("from però import *\ndef test_it():\n    più()")).tests
    assert "crashed" in test.message and test.failing_line == 3
    assert test.trace.split("\n")[::2] == ["test_però.py:3: in test_it", "però.py:2: in più"]


def test_warnings_name_the_file_and_the_line_at_every_run(write):
    module = write("subject.py", "import warnings\ndef old(): warnings.warn('no', DeprecationWarning)")
    tests = "from subject import old\n\ndef test_it():\n    old()\n    assert (old(), 'why')\n"
    for _ in range(2):
        measurement = measure(module, UnsavedTests(tests))
        assert measurement.output.startswith("test_subject.py:5: PytestAssertRewriteWarning: assertion is")
        assert measurement.tests[0].output == "subject.py:2: DeprecationWarning: no\n"


def test_a_project_with_a_package_settings_a_conftest_and_data(write):
    write(
        "pyproject.toml",
        '[tool.pytest.ini_options]\naddopts = "--cov"\nasyncio_mode = "auto"\nfilterwarnings = ["error"]',
    )
    write("src/shop/__init__.py", "from .prices import price")
    write("src/shop/rates.py", "RATE = 2")
    module = write("src/shop/prices.py", "from .rates import RATE\ndef price(n): return n * RATE")
    write("tests/data/n.txt", "3")
    write(
        "tests/conftest.py",
        "import pytest, shop\n@pytest.fixture\ndef n(): return int(open('tests/data/n.txt').read())",
    )
    tests = write(
        "tests/unit/test_prices.py",
        "import prices, shop\ndef test_it(n): assert prices.price is shop.price and shop.price(n) == 6",
    )
    measurement = measure(module, tests)
    assert outcomes(measurement) == {"test_it": "passed"}
    assert measurement.metrics["line"] == Figure(2, 2)


def test_a_package_needs_no_init_file_and_a_program_gets_no_arguments(write):
    module = write("src/shop/till/prices.py", "import sys\ndef options(): return sys.argv[1:]")
    tests = write("tests/test_it.py", "from shop.till.prices import *\ndef test_it(): assert options() == []")
    assert measure(module, tests).metrics["method"] == Figure(1, 1)


@pytest.mark.parametrize("name", ["random", "textwrap", "però è così", "test"])
def test_a_module_may_have_any_name_and_import_its_siblings(write, name):
    write("sibling.py", "TWO = 2")
    module = write(f"{name}.py", "from sibling import TWO\ndef double(x): return TWO * x")
    tests = write("le prove.py", f"def test_it(tmp_path): assert __import__({name!r}).double(2) == 4")
    assert measure(module, tests).metrics["method"] == Figure(1, 1)


def test_a_sibling_replaces_a_standard_module_unless_pytest_would_have_imported_that(run, write):
    for name in "calendar", "queue", "random":
        write(f"{name}.py", "OURS = True")
    tests = "def test_it(): assert calendar.OURS and queue.OURS and random.randint(1, 1)"
    assert outcomes(run("import calendar, queue, random", tests)) == {"test_it": "passed"}


@pytest.mark.parametrize("beside", ["notes.txt", "conftest.py"])
def test_a_test_file_may_have_dots_in_its_name(write, beside):
    write(beside)
    tests = write("subject.test.v2.py", "from subject import double\ndef test_it(): double(1)")
    assert measure(write("subject.py", DOUBLE), tests).metrics["method"] == Figure(1, 1)


def test_files_as_editors_save_them_give_the_same_figures(write, tmp_path):
    source, tests = (
        "def f(x):\n\treturn 'è' if x else 0\n",
        "from m import f\ndef test_f():\n\tassert f(1) == 'è'\n",
    )
    clean = measure(write("m.py", source), write("t.py", tests))
    (tmp_path / "m.py").write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "t.py").write_bytes(tests.replace("\n", "\r\n").encode("utf-8-sig"))
    assert measure(tmp_path / "m.py", tmp_path / "t.py") == clean


@pytest.mark.parametrize(
    "loading",
    [
        "spec = util.spec_from_file_location('other', subject.__file__); "
        "spec.loader.exec_module(module := util.module_from_spec(spec)); module.double(1)",
        "runpy.run_module('subject')['double'](1)",
        "runpy.run_path(subject.__file__)['double'](1)",
        "runpy.run_path('subject.py')['double'](1)",
        "reload(subject).double(1)",
        "exec(open('subject.py').read(), names := {}); names['double'](1)",
        "exec(open(subject.__file__, 'rb').read(), globals()); double(1)",
        "exec(compile(open('subject.py').read(), 'subject.py', 'exec')); locals()['double'](1)",
    ],
)
def test_the_module_has_probes_however_it_is_loaded(run, loading):
    tests = f"import runpy\nfrom importlib import reload, util\ndef test_it(): {loading}"
    metrics = run(DOUBLE, tests).metrics
    assert (metrics["instruction"], metrics["method_no_exception"]) == (Figure(4, 4), Figure(1, 1))


@pytest.mark.parametrize(("name", "entered"), [("__main__", 1), ("other", 0)])
def test_running_the_module_as_a_program_earns_what_it_does_but_loading_it_does_not(run, name, entered):
    tests = f"import runpy\ndef test_it(): runpy.run_path('subject.py', run_name={name!r})"
    assert run(DOUBLE + "double(1)", tests).metrics["method"] == Figure(entered, 1)


def test_text_that_looks_like_a_definition_stays_in_its_string(write):
    tests = 'TEXT = """\n\ndef f(): pass\n"""\n\ndef test_it():\n    assert not TEXT\n'
    (test,) = measure(write("subject.py", DOUBLE), UnsavedTests(tests)).tests
    assert test.failing_line == 7 and "def f()" in test.message


def test_a_file_that_skips_itself_says_why(run):
    (test,) = run(DOUBLE, "pytest.importorskip('absent')").tests
    assert test.outcome == "skipped" and "absent" in test.message


def test_hidden_folders_cannot_be_read(run, write):
    secret = write("robots/test_robot.py", "secret")
    (test,) = run(DOUBLE, f"def test_it(): open({str(secret)!r})", hidden=[secret.parent]).tests
    assert test.outcome == "failed" and "closed" in test.message


def test_stop(run):
    stop = threading.Event()
    threading.Timer(0.2, stop.set).start()
    with pytest.raises(Stopped):
        run(DOUBLE, "def test_loops():\n    while True: pass", stop=stop)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("x = (", "line 1"),
        ("x = 1" + " + 1" * 100_000, "nested too deeply"),
        (
            "def f(a):\n" + "".join(" " * n + "while a:\n" for n in range(1, 21)) + " " * 21 + "a.b += 1",
            "nested",
        ),
        ("x = 1\n" * 50_001, "limit of 50000 lines"),
    ],
    ids=["syntax", "depth", "blocks", "length"],
)
def test_a_module_that_cannot_be_compiled_is_refused(run, source, words):
    with pytest.raises(CollaudoError, match=words):
        run(source, "")
