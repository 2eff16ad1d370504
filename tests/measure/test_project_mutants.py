"""The verdicts on a project's mutants, where a short cut could give another than plain pytest would."""

import sys

import pytest

from collaudo.measure.project.mutation_run import MutationRun
from collaudo.measure.project.outline import outline_tests
from collaudo.measure.project.session import ProjectSession

needs_fork = pytest.mark.skipif(sys.platform == "win32", reason="there, trials share one process")


@pytest.fixture(autouse=True)
def without_plugins(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


@pytest.fixture
def judged(tmp_path):
    def judged():
        with ProjectSession("m.py", folder=tmp_path) as session:
            assert session.measure().none_failed
            (mutation,) = session.judge_mutants().values()
        return {one.mutant.after: str(one.status) for one in mutation.mutants}

    return judged


@pytest.mark.parametrize("no_fork", ["", "1"])
def test_a_database_that_is_opened_at_import_serves_every_mutant(write, judged, monkeypatch, no_fork):
    monkeypatch.setenv("COLLAUDO_NO_FORK", no_fork)
    write("db.py", """
        import sqlite3
        connection = sqlite3.connect("shop.db")
        connection.executescript("drop table if exists t; create table t (n)")
    """)  # fmt: skip
    write("m.py", """
        from db import connection
        def start(): return 5
        START = start()
        INSERT = "insert into t values (?)"
        def add(n):
            connection.execute(INSERT, [n + 10])
            connection.commit()
            return n * 2
    """)  # fmt: skip
    write("test_m.py", """
        import m
        def test_add():
            m.add(1)
            assert m.connection.execute("select n from t").fetchall() == [(11,)]
    """)  # fmt: skip
    found = judged()
    assert [found[change] for change in ("return 6", "n - 10", "n * 3", "return n / 2")] == [
        "survived", "killed", "survived", "survived",
    ]  # fmt: skip


@pytest.mark.parametrize("no_fork", ["", "1"])
def test_a_test_that_ends_in_a_skip_kills_what_it_checks_before(write, judged, monkeypatch, no_fork):
    monkeypatch.setenv("COLLAUDO_NO_FORK", no_fork)
    write("m.py", """
        def checked(): return 10
        def only_called(): return 20
        def wrong(): return 30
        def too_late(): return 40
    """)  # fmt: skip
    write("test_m.py", """
        import m, pytest
        def test_with_an_optional_library():
            assert m.checked() == 10
            m.only_called()
            pytest.importorskip("no_such_library")
            assert m.too_late() == 40
        @pytest.mark.xfail(strict=True)
        def test_known_bug():
            assert m.wrong() == 31
    """)  # fmt: skip
    assert judged() == {
        "return 11": "killed", "return 21": "survived", "return 31": "killed", "return 41": "not_covered",
    }  # fmt: skip


def test_hypothesis_is_seeded_even_if_it_was_first_only_looked_for(write, judged):
    write("m.py", "def one(): return 1")
    write("test_m.py", """
        import importlib.util, m
        assert importlib.util.find_spec("hypothesis")
        from hypothesis import settings
        def test_one():
            assert settings.default.derandomize and m.one() == 1
    """)  # fmt: skip
    assert judged() == {"return 2": "killed"}


def test_a_file_that_is_opened_at_import_is_read_from_its_start_for_every_mutant(write, judged):
    write("numbers.txt", "4\n")
    write("m.py", "FILE = open('numbers.txt')\ndef read(): return int(FILE.read()) > 1 * 2\n")
    write("test_m.py", "import m\ndef test_read(): assert m.read()\n")
    assert set(judged().values()) == {"killed", "survived"}


def test_damage_that_a_mutant_does_to_a_library_kills_no_later_one(write, judged):
    write("m.py", """
        import decimal
        def tidy():
            if False: decimal.getcontext().prec = 1
        def half(n): return decimal.Decimal(n) / 2 if n > 0 else n
    """)  # fmt: skip
    write("test_m.py", """
        import m
        def test_tidy(): m.tidy()
        def test_half(): assert m.half(25) == 12.5
    """)  # fmt: skip
    found = judged()
    assert (found["decimal.Decimal(n) / 3"], found["n >= 0"]) == (
        "killed", "survived",
    )  # fmt: skip


def test_a_test_that_passes_only_when_measured_is_said_not_to_judge(write, judged):
    write("m.py", "def one(): return 1\ndef two(): return 2 + 0\n")
    write("test_m.py", """
        import m
        def test_with_explained_asserts():
            assert m.one() and "@pytest_ar" in globals()
        def test_two(): assert m.two() == 2
    """)  # fmt: skip
    found = judged()
    assert (found["return 2"], found["2 + 1"]) == ("not_judged", "killed")


def test_fixtures_are_set_up_and_torn_down_as_pytest_does(write, judged):
    write("m.py", "".join(f"def {name}(): return {n}0\n" for n, name in enumerate("abcdefg", 1)))
    write("conftest.py", """
        import pytest, m
        @pytest.fixture
        def base(): return m.a()
        @pytest.fixture(scope="session")
        def shared(): return m.f()
    """)  # fmt: skip
    write("test_m.py", """
        import pytest, m
        @pytest.fixture
        def base(base): return base + 1
        @pytest.fixture(params=[0, 1])
        def which(request): return request.param
        @pytest.fixture
        def checked(request):
            request.addfinalizer(lambda: m.c() == 30 or 1 / 0)
            yield
            assert m.d() == 40
        def test_overridden(base): assert base == 11
        def test_cases(which): assert m.b() == 20 or not which
        def test_torn_down(checked): pass
        def test_shared(shared): assert shared == 60
        def test_new_folder(tmp_path):
            (tmp_path / str(m.g() > 0)).mkdir()
        class TestOwn:
            def setup_method(self): self.seen = []
            @pytest.fixture(autouse=True)
            def note(self): self.seen.append(m.e())
            def test_self(self): assert self.seen == [50]
    """)  # fmt: skip
    assert list(judged().values()) == ["killed"] * 6 + ["survived"]


def test_a_mutant_that_runs_at_import_meets_tests_that_are_collected_anew(write, judged):
    write("m.py", """
        def sizes(): return [1, 2]
        def width(): return 10
        def name(): return 20
        def unused(): return 30
        WIDTH, UNUSED = width(), unused()
    """)  # fmt: skip
    write("test_m.py", """
        import pytest, m
        @pytest.mark.parametrize("size", m.sizes())
        def test_size(size): assert size < 3
        class TestWidth:
            async def test_width(self): assert m.WIDTH == 10
        @pytest.mark.parametrize(f"n{m.name()}", [1])
        def test_named(n20): pass
    """)  # fmt: skip
    assert list(judged().values()) == ["survived", "killed", "killed", "killed", "survived"]


def test_a_test_that_needs_an_earlier_tests_import_judges_without_the_whole_suite(write, judged, monkeypatch):
    monkeypatch.delattr(MutationRun, "_judge_by_whole_suite")
    write("parts/__init__.py")
    write("parts/late.py", "LIMIT = 10\n")
    write("m.py", "def small(): return 1\ndef large(): return 9\n")
    write("test_m.py", """
        import m, parts
        def test_imports(): import parts.late
        def test_uses(): assert m.small() < m.large() < parts.late.LIMIT
    """)  # fmt: skip
    assert judged() == {"return 2": "survived", "return 10": "killed"}


def test_the_likeliest_of_many_writers_do_not_disturb_the_run_in_order(write, judged, monkeypatch):
    monkeypatch.delattr(MutationRun, "_judge_by_whole_suite")
    write("m.py", "seen = []\ndef note():\n    seen.append(1)\n    return len(seen) < 25\n")
    write("test_m.py", """
        import pytest, m
        @pytest.mark.parametrize("n", range(1, 26))
        def test_note(n): assert m.note() == (n < 25) and len(m.seen) == n
    """)  # fmt: skip
    assert judged() == {
        "seen.append(None)": "survived", "seen.append(2)": "survived",
        "len(seen) <= 25": "killed", "len(seen) < 26": "killed",
    }  # fmt: skip


def test_tests_that_borrow_shared_fixtures_get_those_of_their_own_scope(write, judged, monkeypatch):
    monkeypatch.delattr(MutationRun, "_judge_by_whole_suite")
    write("m.py", "def one(n): return 10 if n != 2 else 20\ndef closes(): return 30\n")
    write("conftest.py", """
        import pytest, m
        @pytest.fixture(scope="module")
        def home(request):
            yield request.module.__name__
            assert m.closes() == 30
    """)  # fmt: skip
    for name in "test_a", "test_b":
        write(f"{name}.py", """
            import pytest, m
            @pytest.mark.parametrize("n", range(5))
            def test_it(home, n): assert home == __name__ and m.one(n) in range(10, 21)
        """)  # fmt: skip
    found = judged()
    assert sorted(change for change in found if found[change] == "killed") == sorted(
        ["return 31", "10 if n != 2 else 21"]
    )


@needs_fork
def test_a_project_that_can_be_imported_only_once_is_paused_before_that(write, judged, monkeypatch):
    monkeypatch.delattr(MutationRun, "_judge_by_whole_suite")
    write("m.py", """
        def size(): return 4
        def unused(): return 6
        SIZE, UNUSED = size(), unused()
    """)  # fmt: skip
    write("conftest.py", """
        import string
        assert not hasattr(string, "was_here")
        string.was_here = True
        import m
    """)  # fmt: skip
    write("test_m.py", "import m\ndef test_size(): assert m.SIZE == 4\n")
    assert judged() == {"return 5": "killed", "return 7": "survived"}


def test_a_pattern_that_warns_does_so_for_every_mutant(write, judged):
    write("m.py", "import re\ndef check():\n    return re.compile('[[a]'), 10, 20, 30, 40\n")
    write("test_m.py", """
        import pytest, m
        def test_warns():
            with pytest.warns(FutureWarning): m.check()
    """)  # fmt: skip
    found = judged()
    assert {status for change, status in found.items() if "'[[a]'), " in change} == {"survived"}


def test_a_mutant_that_breaks_the_import_is_judged_again_only_if_that_may_have_changed(write, tmp_path):
    write("m.py", "def count(): return 2\n")
    head = "import pytest, m\n@pytest.mark.parametrize('n', [[0, 0, 0][{}]])\ndef test_it(n):\n"

    def judged_after(index, body):
        write("test_m.py", head.format(index) + f"    {body}\n")
        reports = []
        (mutation,) = session.judge_mutants(progress=lambda done, total: reports.append(done)).values()
        return str(mutation.mutants[0].status), "known" if reports[0] else "tried"

    with ProjectSession("m.py", folder=tmp_path) as session:
        assert judged_after("m.count()", "pass") == ("killed", "tried")
        assert judged_after("m.count()", "assert n == 0") == ("killed", "known")
        assert judged_after("m.count() - 1", "assert n == 0") == ("survived", "tried")


@pytest.mark.parametrize(
    ("mention", "is_helper"),
    [
        ("# like test_one", False),
        ('"""The reverse of test_one."""', False),
        ('""">>> test_one()"""', True),
        ("test_one()", True),
        ("globals()['test_one']()", True),
    ],
)
def test_a_test_that_only_prose_names_can_be_edited_alone(mention, is_helper):
    source = f"def test_one():\n    pass\ndef test_two():\n    {mention}\n    pass\n"
    names = [one.name for one in outline_tests(source, "test_m.py").definitions]
    assert ("test_one" not in names) == is_helper


def test_a_value_in_a_table_is_quoted_by_its_line(write, judged):
    write("m.py", "from math import inf\nSIZES = (\n    1,\n    5,\n    inf,\n)\n")
    write("test_m.py", "import m\ndef test_first(): assert m.SIZES[0] == 1\n")
    assert judged() == {"2,": "killed", "6,": "survived", "SIZES = None": "killed"}


def test_cases_that_come_in_another_order_in_each_process_are_told_apart(write, judged):
    write("m.py", "def name(n):\n" + "".join(f"    if n == {n}:\n        return {n}00\n" for n in (1, 2, 3)))
    write("test_m.py", """
        import os, pytest, m
        @pytest.mark.parametrize("n", sorted(range(1, 13), key=lambda n: os.urandom(4)))
        def test_name(n): assert m.name(n) == (100 * n if n < 4 else None)
    """)  # fmt: skip
    assert set(judged().values()) == {"killed"}
