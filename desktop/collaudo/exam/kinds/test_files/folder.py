"""Sorts the files around a set's tests: which stand for the answer, and which go with the tests."""

import ast
import os
import posixpath
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from importlib.machinery import PathFinder
from itertools import islice
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.exam.grading.file_kinds import DOT_LITTER
from collaudo.exam.hand_in import name_in
from collaudo.exam.kinds.picking import plain_stem, preferring
from collaudo.exam.kinds.test_files.imports import modules_asked_by, subject_of
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.reading.models import model_named

MAX_FILES = 5000

PYTEST_SETTINGS = "pytest.toml", "pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg"
_LITTER = "__pycache__", "venv", "node_modules"
_NOT_DATA = ".py", ".pyc", ".ipynb", ".rapport", ".pdf", ".bak", "test.dsl", "grades.csv"
_FRAMEWORKS = {"pytest.py", "unittest.py", "unittest/mock.py"}
_LENT = "pytest", "hypothesis", "gradescope_utils"


class TestFolder:
    """Paths are relative to the set, with `/`."""

    def __init__(self, exam_set: ExamSet, tests: list[str], answers: Iterable[str] = ()) -> None:
        """`answers` are known to be the students' files, as are those that the set's settings name."""
        self._set = exam_set
        self._root = Path(exam_set.folder)
        self._present = dict.fromkeys(islice(_files_under(self._root), MAX_FILES))
        self._trees: dict[str, ast.Module] = {}
        self._examples: dict[str, ast.Module] = {}
        self._asked: dict[str, dict[str, set[str]]] = {}
        self.tests = [path for path in tests if path in self._present]
        folders = {str(folder) for path in self.tests for folder in Path(path).parents}
        starts = (
            Path(folder, name).as_posix()
            for folder in sorted(folders)
            for name in ("conftest.py", "__init__.py")
        )
        self._starts = [path for path in starts if path in self._present]
        self.undecided: list[str] = []
        """Modules of the set, any of which may be the one that students write."""
        chosen = [*answers, *exam_set.config.answers] or self._guess_answers()
        self.answers = {path: self._names_used_of(path) for path in dict.fromkeys(chosen)}
        """The files that students write, each with the names that the tests use of it."""

    def add_examples(self, model: str, examples: ast.Module) -> None:
        """What a model's doctests import of the set goes with the tests."""
        self._examples[model] = examples

    @cached_property
    def models(self) -> dict[str, Path]:
        """Empty unless the set has one for every answer."""
        found = {path: model_named(self._set, path, is_sole=len(self.answers) == 1) for path in self.answers}
        return {path: model for path, model in found.items() if model and all(found.values())}

    @cached_property
    def code(self) -> list[str]:
        """The tests and all that they import of the set. No student's file can replace these."""
        asked = (modules_asked_by(tree, model, self._present) for model, tree in self._examples.items())
        imported = {path for paths in asked for path in paths if path in self._present} - set(self.answers)
        return self._reached_from([*self.tests, *self._starts, *sorted(imported)])

    @cached_property
    def starts_programs(self) -> bool:
        return any("subprocess.py" in self._asked_by(path) for path in self.code)

    @cached_property
    def modules_of_tests(self) -> set[str]:
        """Those that the tests import themselves, other than helpers for testing."""
        asked = {path for test in self.tests for path in self._asked_by(test)}
        return {path for path in asked.intersection(self.code) if not self._is_helper(path)}

    @cached_property
    def offered(self) -> list[str]:
        """What the stub, or the file in the answer's place, imports. A student may have their own."""
        starts = [path for path in (*self.answers, "stub.py") if path in self._present]
        return [path for path in self._reached_from(starts) if path not in (*starts, *self.code)]

    @cached_property
    def data(self) -> list[str]:
        """All other files, but for folders of Python that the tests do not use: those are answers."""
        used = {*self.code, *self.offered, *self.answers}
        with_code = {posixpath.dirname(path) for path in self._present if path.endswith(".py")}
        apart = tuple(f"{folder}/" for folder in with_code - {"", *map(posixpath.dirname, used)})
        files = (
            path for path in self._present if not path.endswith(_NOT_DATA) and not path.startswith(apart)
        )
        # A zip may be the class's answers, and a hidden file the teacher's own settings.
        doubtful = {path for path in self._present if path.endswith(".zip") or name_in(path).startswith(".")}
        return [path for path in files if path not in doubtful or self._is_named(path)]

    @property
    def named_data(self) -> list[str]:
        """What a course file must hold: the data that lies with the tests, or that their code names."""
        homes = tuple(f"{folder}/" for path in self.tests if (folder := posixpath.dirname(path)))
        return [p for p in self.data if p in PYTEST_SETTINGS or p.startswith(homes) or self._is_named(p)]

    def _is_named(self, path: str) -> bool:
        return name_in(path) in self._texts or path.partition("/")[0] in self._texts

    @cached_property
    def _texts(self) -> set[str]:
        models = [model.relative_to(self._root).as_posix() for model in self.models.values()]
        trees = *map(self._tree, (*self.code, *self.offered, *models)), *self._examples.values()
        nodes = (node for tree in trees for node in ast.walk(tree))
        texts = (node.value for node in nodes if isinstance(node, ast.Constant))
        return {
            part for text in texts if isinstance(text, str) for part in text.replace("\\", "/").split("/")
        }

    def _guess_answers(self) -> list[str]:
        """A module that a test file is named after, or else one that is missing, or else the only one."""
        chosen: list[str] = []
        options = {test: self._options(test) for test in self.tests}
        for test, paths in options.items():
            chosen += [path for path in paths if _module_name(path) == subject_of(test)][:1]
        for paths in options.values():
            if set(paths).isdisjoint(chosen):
                chosen += [path for path in paths if path not in self._present]
        for paths in sorted(options.values(), key=len):
            if set(paths).isdisjoint(chosen):
                paths = preferring(paths, lambda path: plain_stem(path) in Role.SOLUTION.names)
                (chosen if len(paths) == 1 else self.undecided).extend(paths)
        # Students may be asked for their own `queue.py` or `statistics.py`.
        namesakes = [
            name for test in self.tests if (name := f"{subject_of(test)}.py") in self._asked_by(test)
        ]
        return [] if self.undecided else chosen or namesakes

    def _options(self, test: str) -> list[str]:
        """The modules that may be the subject of a test file. Its fixtures or helpers may import them."""
        direct = self._asked_by(test)
        helpers = [
            *self._starts,
            *(path for path in direct if path in self._present and self._is_helper(path)),
        ]
        asked = dict.fromkeys([*direct, *(path for helper in helpers for path in self._asked_by(helper))])
        options = [
            path for path in asked if not self._is_helper(path) or _module_name(path) == subject_of(test)
        ]
        own = [path for path in options if path in self._present or not _is_installed(path)]
        indirect = [path for path in own if path not in direct]
        return [path for path in own if path in direct] or indirect

    def _is_helper(self, path: str) -> bool:
        """Whether it lies in the tests' own folder, or it or its package uses a test framework."""
        if path not in self._present or plain_stem(path) in Role.SOLUTION.names:
            return False
        folder = posixpath.dirname(path)
        if path in self.tests or (folder and folder in map(posixpath.dirname, self.tests)):
            return True
        package = [p for p in self._present if p.endswith(".py") and posixpath.dirname(p) == folder]
        return any(
            not _FRAMEWORKS.isdisjoint(self._asked_by(each)) for each in (package if folder else [path])
        )

    def _names_used_of(self, answer: str) -> set[str]:
        return {
            name for path in (*self.tests, *self._starts) for name in self._asked_by(path).get(answer, ())
        }

    def _reached_from(self, starts: list[str]) -> list[str]:
        reached = list(starts)
        packages = tuple(
            path.removesuffix("__init__.py") for path in self.answers if path.endswith("/__init__.py")
        )
        for path in reached:
            inits = [f"{folder.as_posix()}/__init__.py" for folder in Path(path).parents]
            for other in *self._asked_by(path), *inits:
                is_answer = other in self.answers or other.startswith(packages)
                if other in self._present and other not in reached and not is_answer:
                    reached.append(other)
        return reached

    def _asked_by(self, path: str) -> dict[str, set[str]]:
        if path not in self._asked:
            self._asked[path] = modules_asked_by(self._tree(path), path, self._present)
        return self._asked[path]

    def _tree(self, path: str) -> ast.Module:
        if path not in self._trees:
            self._trees[path] = tree_of(self._root / path)
        return self._trees[path]


def tree_of(path: Path) -> ast.Module:
    """Of a file that cannot be parsed here, the lines that can. Its mistakes are told when it is run."""
    try:
        source = read_text(path)
    except CollaudoError:
        return ast.Module([], [])
    with suppress(SyntaxError, ValueError, RecursionError):
        return ast.parse(source)
    body: list[ast.stmt] = []
    for line in source.split("\n"):
        with suppress(SyntaxError, ValueError, RecursionError):
            body += ast.parse(line.strip()).body
    return ast.Module(body, [])


def _module_name(path: str) -> str:
    return plain_stem(path.removesuffix("/__init__.py"))


def _is_installed(path: str) -> bool:
    name = path.removesuffix(".py").partition("/")[0]
    libraries = [entry for entry in sys.path if entry.endswith("-packages")]
    return name in sys.stdlib_module_names or name in _LENT or bool(PathFinder.find_spec(name, libraries))


def _files_under(root: Path) -> Iterator[str]:
    for parent, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _LITTER)
        above = Path(parent).relative_to(root)
        yield from ((above / name).as_posix() for name in sorted(files) if not DOT_LITTER.fullmatch(name))
