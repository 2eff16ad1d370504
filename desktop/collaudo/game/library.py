"""The classes and robots that can be played, found by looking through folders. Nothing here runs any code.

A library is a folder that holds `classes/<name>/` and `robots/<name>/`. One ships with the program and
the data folder is another; a class in any of them is played against the robots of that name in all of them.
"""

import ast
import os
import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text, read_bytes, read_source
from collaudo.base.folders import course_folders, data_folder, shipped
from collaudo.base.language import phrase, tr
from collaudo.base.settings import settings
from collaudo.base.sorting import natural_key

FORMAT = 1
CLASS_CARD = "class.toml"
ROBOT_CARD = "robot.toml"
LONGEST_CARD = 8000
"""In bytes. What TOML's reader needs for a dotted key grows with the square of its length."""


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @classmethod
    def _missing_(cls, value: object) -> "Difficulty | None":
        """In whichever letter case a teacher typed it."""
        return cls.__members__.get(str(value).strip().upper())

    @property
    def rank(self) -> int:
        return list(Difficulty).index(self)

    @property
    def label(self) -> str:
        return tr({"easy": phrase("Easy"), "medium": phrase("Medium"), "hard": phrase("Hard")}[self])


class Card(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT


class ClassCard(Card, frozen=True, kw_only=True):
    """What `class.toml` says. The file and each of its keys may be left out."""

    module: str = ""
    title: str = ""
    difficulty: Difficulty = Difficulty.MEDIUM
    description: str = ""


class RobotCard(Card, frozen=True, kw_only=True):
    """What `robot.toml` says. The file and each of its keys may be left out."""

    family: str = ""
    level: int = 0
    description: str = ""


class Robot(msgspec.Struct, frozen=True):
    name: str
    path: Path
    """Its pytest file."""
    family: str
    """`random`, `evolve`, or empty for tests that a person wrote."""
    level: int
    """Its rank among the generated robots of its class, from 1. It is 0 for tests that a person wrote."""
    description: str


class GameClass(msgspec.Struct, frozen=True):
    name: str
    folder: Path
    path: Path
    """The module under test."""
    title: str
    difficulty: Difficulty
    description: str
    robots: tuple[Robot, ...]
    """Built robots by level, then the others by name."""

    @property
    def is_added(self) -> bool:
        """By the user, who may also remove it."""
        return self.folder.parent == data_folder() / "classes"

    def robot(self, name: str) -> Robot:
        for robot in self.robots:
            if robot.name.casefold() == name.casefold():
                return robot
        if not self.robots:
            raise CollaudoError(tr("The class {name} has no robots.", name=self.name))
        raise CollaudoError(
            tr(
                "The class {name} has no robot called {robot}. Choose one of: {robots}.",
                name=self.name,
                robot=name,
                robots=", ".join(robot.name for robot in self.robots),
            )
        )


class Library(msgspec.Struct, frozen=True):
    classes: tuple[GameClass, ...]
    """Easiest first, and within a difficulty the shortest first."""
    problems: dict[str, str]
    """For each class or robot that was left out, why. One bad folder never hides the others."""

    def find(self, name: str) -> GameClass:
        for game_class in self.classes:
            if game_class.name.casefold() == name.casefold():
                return game_class
        raise CollaudoError(
            self.problems.get(name)
            or tr(
                "There is no class called {name}. Choose one of: {names}.",
                name=name,
                names=", ".join(sorted((each.name for each in self.classes), key=natural_key)),
            )
        )


def library_folders() -> list[Path]:
    return list(
        dict.fromkeys(
            [shipped("classes").parent, *settings().class_folders, *course_folders(), data_folder()]
        )
    )


def load_library(folders: list[Path] | None = None) -> Library:
    """Everything playable now. Of two classes or robots with one name, the earlier library's is taken."""
    folders = folders or library_folders()
    classes: dict[str, GameClass] = {}
    problems: dict[str, str] = {}
    for library in folders:
        for folder in _entries(library / "classes"):
            if folder.is_dir() and folder.name.casefold() not in classes:
                try:
                    classes[folder.name.casefold()] = _read_class(folder, folders, problems)
                except CollaudoError as error:
                    problems[folder.name] = str(error)
    ranked = sorted(
        classes.values(), key=lambda c: (c.difficulty.rank, c.path.stat().st_size, natural_key(c.name))
    )
    return Library(tuple(ranked), problems)


def starter_tests(module: Path) -> str:
    """The file that a player starts from: it imports what `module` offers, and runs as it is."""
    from collaudo.generate.file_head import head

    names = public_names(module)
    imports = "\n\n".join(head(module, {name: ("", name) for name in names} or {"module": ("", "")}, None))
    advice = [
        tr("Each function whose name starts with test_ is a test."),
        tr("Only tests that pass earn anything."),
        tr("Check a result with:     assert result == expected"),
        tr("Check an exception with: with pytest.raises(ValueError):"),
    ]
    comments = "".join(f"# {line}\n" for line in advice)
    return f"import pytest\n\n{imports}\n\n{comments}\n\ndef test_first():\n    pass\n"


def import_name(module: Path) -> str:
    """The short name by which tests import the module."""
    return module.parent.name if module.stem == "__init__" else module.stem


def public_names(module: Path) -> list[str]:
    """The classes and functions that `module` defines for its users, in their order."""
    definitions = ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef
    names = (node.name for node in parse_module(module).body if isinstance(node, definitions))
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def parse_module(module: Path) -> ast.Module:
    from collaudo.measure.instrument import compiling

    with compiling(str(module)):
        return ast.parse(read_source(module), module.name)


def card_text(card: Card) -> str:
    # For text without control characters, JSON's strings and numbers are also TOML's.
    fields = msgspec.structs.asdict(card).items()
    return "".join(f"{key} = {msgspec.json.encode(value).decode()}\n" for key, value in fields)


def _read_class(folder: Path, libraries: list[Path], problems: dict[str, str]) -> GameClass:
    card = _read_card(folder / CLASS_CARD, ClassCard)
    candidates = [folder / card.module] if card.module else _modules(folder)
    if len(candidates) != 1 or not os.path.isfile(candidates[0]) or not candidates[0].stem.isidentifier():
        raise CollaudoError(
            tr(
                "{folder} does not say which Python file is to be tested. "
                'Name it in class.toml, like this: module = "account.py"',
                folder=folder,
            )
        )
    module = candidates[0]
    robots: dict[str, Robot] = {}
    for library in libraries:
        for entry in _entries(library / "robots" / folder.name):
            try:
                for robot in _read_robots(entry, module):
                    robots.setdefault(robot.name.casefold(), robot)
            except CollaudoError as error:
                problems[f"{folder.name}/{entry.name}"] = str(error)
    ranked = sorted(
        robots.values(), key=lambda robot: (not robot.level, robot.level, natural_key(robot.name))
    )
    title = card.title or folder.name
    return GameClass(folder.name, folder, module, title, card.difficulty, card.description, tuple(ranked))


def _read_robots(entry: Path, module: Path) -> Iterator[Robot]:
    """The robots that one entry of `robots/<class>/` stands for: a loose test file, or a folder of them."""
    if not entry.is_dir():
        if _is_module(entry) and entry.name != module.name:
            yield Robot(_robot_name(entry), entry, "", 0, "")
        return
    card = _read_card(entry / ROBOT_CARD, RobotCard)
    files = [file for file in _modules(entry) if file.name != module.name]
    tests = [file for file in files if "test" in file.stem.casefold()] or files
    tests.sort(key=lambda file: file.stem != f"test_{import_name(module)}")
    if tests:
        yield Robot(entry.name, tests[0], card.family, card.level, card.description)
    for other in tests[1:]:
        yield Robot(f"{entry.name}-{_robot_name(other)}", other, "", 0, "")


def _robot_name(file: Path) -> str:
    return re.sub(r"^test_(?=.)|(?<=.)_test$", "", file.stem).replace("_", "-")


CardType = TypeVar("CardType", bound=Card)


def _read_card(path: Path, kind: type[CardType]) -> CardType:
    if not os.path.isfile(path):
        return kind()
    try:
        card = msgspec.convert(_card_fields(read_bytes(path), path.name), kind)
    except (ValueError, RecursionError) as error:
        raise CollaudoError(tr("{path} cannot be read: {cause}.", path=path, cause=error)) from error
    if card.format > FORMAT:
        raise CollaudoError(tr("{path} was written by a newer Collaudo. Update to use it.", path=path))
    return card


@lru_cache(maxsize=1024)
def _card_fields(data: bytes, name: str) -> object:
    """The library is read again whenever it is shown, and most of that time would go here."""
    if len(data) > LONGEST_CARD:
        raise ValueError(tr("it is longer than {limit} letters", limit=LONGEST_CARD))
    return msgspec.toml.decode(plain_text(data, name))


def _modules(folder: Path) -> list[Path]:
    return [entry for entry in _entries(folder) if _is_module(entry)]


def _is_module(path: Path) -> bool:
    return path.suffix == ".py" and path.name != "conftest.py" and path.is_file()


def _entries(folder: Path) -> list[Path]:
    """What a folder holds, without hidden entries and Python's own; nothing if it cannot be reached."""
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith((".", "__")))
    except OSError:
        return []
