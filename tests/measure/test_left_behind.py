"""What a test leaves behind, in the project or inside a library, reaches later tests and no other mutant."""

import socketserver
import threading

import pytest

from collaudo.measure.project.session import ProjectSession
from collaudo.measure.project.suite_process import SuiteProcess

# A statement that sets something up, and an expression that is true once it has run.
SET_UPS = {
    "table": ("mimetypes.add_type('a/b', '.shop')", "mimetypes.guess_type('x.shop')[0]"),
    "variable": ("string.is_ready = True", "hasattr(string, 'is_ready')"),
    "attribute": ("json.JSONEncoder.item_separator = ';'", "json.dumps([1, 2]) == '[1;2]'"),
    "logger": ("logging.getLogger('shop').setLevel(10)", "logging.getLogger('shop').isEnabledFor(10)"),
    "c_table": ("csv.register_dialect('shop')", "'shop' in csv.list_dialects()"),
    "c_setting": ("csv.field_size_limit(7)", "csv.field_size_limit() == 7"),
    "c_for_good": ("codecs.register_error('shop', print)", "not fails(codecs.lookup_error)"),
    "submodule": ("import wsgiref.headers as _", "hasattr(wsgiref, 'headers')"),
    "late_library": ("import colorsys; colorsys.ONE_THIRD = 0", "not __import__('colorsys').ONE_THIRD"),
}
UNDOABLE = [name for name in SET_UPS if name != "c_for_good"]
HEAD = """
import codecs, csv, json, logging, mimetypes, string, wsgiref
def fails(look_up):  # pragma: no mutate block
    try: look_up('shop')
    except LookupError: return True
"""


@pytest.fixture(autouse=True)
def without_plugins(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


@pytest.fixture
def session(tmp_path):
    with ProjectSession("m.py", folder=tmp_path) as session:
        yield session


@pytest.fixture
def ran(monkeypatch):
    """The positions of the tests in each run."""
    asked, run = [], SuiteProcess.run
    monkeypatch.setattr(SuiteProcess, "run", lambda self, *more: asked.append(more[0]) or run(self, *more))
    return asked


def verdicts(session):
    assert session.measure().none_failed
    (mutation,) = session.judge_mutants().values()
    return {(one.mutant.function, one.mutant.after): str(one.status) for one in mutation.mutants}


def outcomes(session):
    return {test.name.partition("::")[2]: str(test.outcome) for test in session.measure().tests}


def write_set_ups(write, names, condition):
    """Each function has a harmless mutant first, with which it does its setting up."""
    write("helpers.py", HEAD + "".join(f"def do_{name}(): {SET_UPS[name][0]}\n" for name in names))
    functions = (f"def {name}():\n    _ = 5\n    if {condition}: helpers.do_{name}()\n" for name in names)
    write("m.py", "import helpers\n" + "".join(functions))


@pytest.mark.parametrize(
    ("names", "at_import"),
    [(UNDOABLE, False), (UNDOABLE, True), (["c_for_good"], False), (["c_for_good"], True)],
)
def test_without_fork_a_mutant_that_skips_a_set_up_is_killed(write, session, monkeypatch, names, at_import):
    monkeypatch.setenv("COLLAUDO_NO_FORK", "1")
    write_set_ups(write, names, "8 < 9")
    calls = "".join(f"m.{name}()\n" for name in names if at_import)
    tests = (
        f"def test_{name}():\n    {'pass' if at_import else f'm.{name}()'}\n    assert {SET_UPS[name][1]}\n"
        for name in names
    )
    write("test_m.py", "import m\nfrom helpers import *\n" + calls + "".join(tests))
    found = verdicts(session)
    for name in names:
        assert (found[name, "_ = 6"], found[name, f"if 9 < 9: helpers.do_{name}()"]) == ("survived", "killed")


def test_an_edit_to_what_a_test_leaves_in_a_library_reaches_the_later_tests(write, session):
    tests = (f"def test_set_{name}(): m.{name}()\n" for name in SET_UPS)
    checks = (f"def test_{name}(): assert {check}\n" for name, (_, check) in SET_UPS.items())
    write("test_m.py", "import m\nfrom helpers import *\n" + "".join([*tests, *checks]))
    write_set_ups(write, SET_UPS, "True")
    source = (session.folder / "m.py").read_text()
    assert set(outcomes(session).values()) == {"passed"}
    for name in SET_UPS:
        write("m.py", source.replace(f"True: helpers.do_{name}(", f"False: helpers.do_{name}("))
        assert [test for test, outcome in outcomes(session).items() if outcome != "passed"] == [
            f"test_{name}"
        ]


def test_later_tests_run_again_only_if_something_else_is_left_behind(write, session, ran):
    write("test_m.py", """
        import pytest, m
        def test_notes(): m.note()
        @pytest.mark.parametrize("n", range(4))
        def test_reads(n): assert m.NOTES == [{"size": 1}]
    """)  # fmt: skip
    for size, last_run, outcome in ("1", 5, "passed"), ("2 - 1", 1, "passed"), ("2", 5, "failed"):
        write("m.py", f"NOTES = []\ndef note():\n    NOTES.append({{'size': {size}}})\n")
        assert (outcomes(session)["test_reads[3]"], len(ran[-1])) == (outcome, last_run)


def test_what_a_test_leaves_on_a_server_reaches_the_later_tests(write, session):
    class Keeper(socketserver.StreamRequestHandler):
        kept = b""

        def handle(self):
            Keeper.kept = self.rfile.readline().strip() or Keeper.kept
            self.wfile.write(Keeper.kept)

    with socketserver.TCPServer(("127.0.0.1", 0), Keeper) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        write("test_m.py", f"""
            import socket, m
            def ask(text):
                with socket.create_connection({server.server_address}) as connection:
                    connection.sendall(text + b"\\n")
                    return connection.recv(9)
            def test_puts(): ask(m.word())
            def test_gets(): assert ask(b"") == b"one"
        """)  # fmt: skip
        try:
            for word, outcome in ("one", "passed"), ("two", "failed"):
                write("m.py", f"def word():\n    return b'{word}'\n")
                assert outcomes(session)["test_gets"] == outcome
        finally:
            server.shutdown()


@pytest.mark.parametrize("no_fork", ["", "1"])
def test_a_test_that_only_reads_what_a_mutant_left_behind_kills_it(write, session, monkeypatch, no_fork):
    monkeypatch.setenv("COLLAUDO_NO_FORK", no_fork)
    write("m.py", """
        import pathlib
        NOTES, SPARE = [], []
        def note(): NOTES.append(10)
        def save(): pathlib.Path("n.txt").write_text(str(20))
        def fill(basket): basket.append(30)
        def tidy():
            if False: SPARE.append(None)
        def idle(): _ = 40
    """)  # fmt: skip
    write("test_m.py", """
        import pytest, m
        @pytest.fixture(scope="module")
        def basket(): return []
        def test_note(): m.note()
        def test_save(): m.save()
        def test_fill(basket): m.fill(basket)
        def test_tidy(): m.tidy()
        def test_idle(): m.idle()
        def test_reads(basket):
            assert (m.NOTES, open("n.txt").read(), basket, m.SPARE) == ([10], "20", [30], [])
    """)  # fmt: skip
    found = {after: status for (_, after), status in verdicts(session).items()}
    changes = "NOTES.append(11)", "str(21)", "basket.append(31)", "if True: SPARE.append(None)", "_ = 41"
    assert [found[change] for change in changes] == ["killed"] * 4 + ["survived"]


def test_the_random_generator_of_a_compiled_library_is_set_back(write, session, monkeypatch):
    pytest.importorskip("numpy")
    monkeypatch.setenv("COLLAUDO_NO_FORK", "1")
    write("m.py", "def seed():\n    import numpy.random\n    _ = 5\n    if 8 < 9: numpy.random.seed(3)\n")
    write("test_m.py", """
        import m
        def test_seed():
            m.seed()
            import numpy
            assert numpy.random.get_state()[1][0] == 3
    """)  # fmt: skip
    found = verdicts(session)
    assert (found["seed", "_ = 6"], found["seed", "if 9 < 9: numpy.random.seed(3)"]) == ("survived", "killed")
