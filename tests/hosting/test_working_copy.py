import glob
import os
import shutil
import sqlite3
from contextlib import chdir, closing, contextmanager
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.sandbox import Limits, workers

FILES = {"a.txt": "A", "b è.txt": "B", "d/c.txt": "C", "d/e/f.txt": "F"}
EVERYTHING = "sorted((p.as_posix(), p.is_file() and p.read_text()) for p in Path().rglob('*'))"


def lay(folder, files=FILES):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@contextmanager
def copy_of(folder, **options):
    with workers("tests.hosting.jobs").start("evaluate", str(folder), **options) as child:

        def evaluate(expression):
            child.send(expression)
            return child.receive(str, 60)

        evaluate.folder = child.folder
        yield evaluate


def for_real(folder, expression):
    with chdir(folder):
        try:
            return repr(eval(expression, {"glob": glob, "os": os, "shutil": shutil, "Path": Path}))
        except OSError as error:
            return type(error).__name__


paths = st.sampled_from([*FILES, "d", "d/e", "new", "d/new", "new/c.txt", "d/../a.txt"]).map(repr)
operations = st.one_of(
    st.builds(
        str.format,
        st.sampled_from(
            [
                "Path({}).read_text()", "Path({}).write_text('new')", "open({}, 'a').write('+')",
                "os.path.exists({})", "os.path.isdir({})", "sorted(os.listdir({}))", "os.remove({})",
                "os.mkdir({})", "os.rmdir({})", "shutil.rmtree({})", "sorted(glob.glob({} + '/*.txt'))",
                "sorted((top, sorted(files)) for top, _, files in os.walk({}))",
            ]
        ),
        paths,
    ),
    st.builds(str.format, st.sampled_from(["os.rename({}, {})", "shutil.copy({}, {})"]), paths, paths),
)  # fmt: skip


@settings(max_examples=120)
@given(st.lists(operations, max_size=5), st.lists(operations, max_size=5))
def test_a_copy_behaves_as_a_real_folder_and_can_be_put_back(tmp_path_factory, first, then):
    original, twin = (lay(tmp_path_factory.mktemp("folder")) for _ in range(2))
    untouched = for_real(original, EVERYTHING)
    with copy_of(original) as evaluate:
        for operation in first:
            assert evaluate(operation) == for_real(twin, operation), operation
        evaluate("(saved := copy.save()) and None")
        when_saved = for_real(twin, EVERYTHING)
        for operation in [*then, EVERYTHING]:
            assert evaluate(operation) == for_real(twin, operation), operation
        evaluate("copy.restore(saved)")
        assert evaluate(EVERYTHING) == when_saved
        assert evaluate("copy.restore(saved)") == "False"
        evaluate("copy.restore()")
        assert evaluate(EVERYTHING) == untouched
    assert for_real(original, EVERYTHING) == untouched


def test_only_what_is_used_is_copied(tmp_path):
    lay(tmp_path, {f"{number}.txt": str(number) for number in range(300)})
    with copy_of(tmp_path) as evaluate:
        assert evaluate("len(os.listdir()), open(*glob.glob('42.*')).read()") == "(300, '42')"
        assert [path.name for path in evaluate.folder.rglob("*.txt")] == ["42.txt"]


def test_what_the_sandbox_hides_is_not_in_the_copy(tmp_path):
    with copy_of(lay(tmp_path), hidden=[tmp_path / "d", tmp_path / "a.txt"]) as evaluate:
        assert evaluate("open('d/c.txt')") == "FileNotFoundError"
        assert evaluate("os.listdir()") == "['b è.txt']"


def test_above_the_folder_files_can_be_read_but_not_written(tmp_path):
    with copy_of(lay(tmp_path) / "d") as evaluate:
        assert evaluate("open('../a.txt').read()") == "'A'"
        assert evaluate("open('../a.txt', 'w')").endswith(f"outside its own folder: {tmp_path / 'a.txt'}")


def test_a_file_above_the_limit_of_size_can_be_read(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 2**21)
    with copy_of(tmp_path, limits=Limits(file_mb=1)) as evaluate:
        assert evaluate("os.listdir(), len(open('big').read())") == repr((["big"], 2**21))
        evaluate("open('big', 'w').close()")
    assert (tmp_path / "big").stat().st_size == 2**21


def test_a_library_that_opens_files_in_c_finds_them(tmp_path):
    with copy_of(lay(tmp_path)) as evaluate:
        evaluate("host.call_patiently(__import__, 'numpy')")
        assert len(list(evaluate.folder.rglob("*.txt"))) == len(FILES)


def test_a_database_is_changed_in_the_copy_only(tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as database:
        database.execute("CREATE TABLE item (name)")
    before = (tmp_path / "shop.db").read_bytes()
    insert = (
        "sqlite3.connect('shop.db', isolation_level=None).execute('INSERT INTO item VALUES (1)').rowcount"
    )
    with copy_of(tmp_path) as evaluate:
        assert evaluate(insert) == "1"
        evaluate("copy.restore()")
        assert evaluate("sqlite3.connect('shop.db').execute('SELECT * FROM item').fetchall()") == "[]"
    assert (tmp_path / "shop.db").read_bytes() == before


def test_laid_files_come_back_and_absent_ones_stay_away(tmp_path):
    with copy_of(lay(tmp_path)) as evaluate:
        evaluate("copy.restore(state := copy.with_files({'in/x.txt': b'X', 'a.txt': None}))")
        for _ in range(2):
            assert evaluate("open('in/x.txt').read(), os.path.exists('a.txt')") == "('X', False)"
            evaluate("Path('in/x.txt').write_text('Y'), Path('a.txt').touch()")
            assert evaluate("copy.restore(state)") == "True"


@pytest.mark.parametrize(
    ("call", "report"),
    [
        ("print('hi') or 3", "(3, 'hi\\n', 0, 0)"),
        ("time.sleep(3600)", "(None, '', 3600, 0)"),
        ("input('Name? ')", "(None, '', 0, 1)"),
    ],
)
def test_a_call_is_reported(tmp_path, call, report):
    with copy_of(tmp_path) as evaluate:
        fields = "(lambda r: (r.result, r.printed, r.slept, r.questions))"
        assert evaluate(f"{fields}(host.call(lambda: {call}))") == report


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and dir_fd")
def test_links_stay_links_and_open_folders_can_be_walked(tmp_path):
    (lay(tmp_path) / "d/up").symlink_to("..")
    (tmp_path / "alias.txt").symlink_to("d/c.txt")
    with copy_of(tmp_path) as evaluate:
        assert evaluate("Path('d/up/alias.txt').write_text('new'), open('d/c.txt').read()") == "(3, 'new')"
        assert (
            evaluate("[len(files) for _, _, files, _ in os.fwalk()], len(list(os.walk('.')))")
            == "([3, 1, 1], 3)"
        )
        evaluate("copy.restore()")
        assert evaluate("open('alias.txt').read()") == "'C'"


def test_modules_beside_the_code_are_listed_and_can_be_rewritten(tmp_path):
    with copy_of(lay(tmp_path, {"plugins/one.py": "x = 1"})) as evaluate:
        evaluate("sys.path.append(os.path.abspath('plugins'))")
        assert (
            evaluate("[each.name for each in __import__('pkgutil').iter_modules(sys.path[-1:])]") == "['one']"
        )
        assert evaluate("Path('plugins/one.py').write_text('x = 2'), __import__('one').x") == "(5, 2)"


def test_a_mock_of_os_does_not_disturb_the_copy(tmp_path):
    with copy_of(lay(tmp_path)) as evaluate:
        evaluate("vars(os).update(lstat=None, getcwd=None), vars(os.path).update(abspath=None, join=None)")
        assert evaluate("open('d/c.txt', 'a').write('+'), open('d/c.txt').read()") == "(1, 'C+')"
