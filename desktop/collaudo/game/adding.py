"""Adding a user's own class to the library, with generated robots, and removing it again."""

import ast
import itertools
import keyword
import re
import shutil
import textwrap
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.base.python_files import is_test_file
from collaudo.base.scratch import Scratch
from collaudo.game.dependencies import files_needed_by
from collaudo.game.generator_lock import decline_during_match
from collaudo.game.imported_files import syntax_tree
from collaudo.game.library import (
    CLASS_CARD,
    ClassCard,
    Difficulty,
    GameClass,
    card_text,
    import_name,
    load_library,
    parse_module,
)
from collaudo.hosting.importing import locate

MAX_NAME = 40
MOST_BRANCHES = {Difficulty.EASY: 30, Difficulty.MEDIUM: 48}


class NameTaken(CollaudoError):
    """An earlier added class has this name, and may be replaced."""


def add_class(
    module: Path,
    *,
    name: str = "",
    difficulty: Difficulty | None = None,
    description: str = "",
    replace: bool = False,
    stop: threading.Event | None = None,
    progress: Callable[[float, float], object] = lambda done, total: None,
) -> GameClass:
    """Nothing is stored until the robots are ready, so a fault or a Stop leaves the library as it was."""
    from collaudo.game.robot_building import build_robots, save_robots

    module = module.resolve()
    if module.is_dir():
        module = _module_to_play(module)
    tree = parse_module(module)
    if module.suffix.lower() != ".py":
        raise CollaudoError(tr("{path} is not a Python file: its name must end in .py.", path=module))
    decline_during_match(module)
    classes = load_library().classes
    name = _free_name(module, name, replace, classes)
    root = locate(module)[1]
    files = {
        _importable(file, module).relative_to(root): read_bytes(file)
        for file in files_needed_by(module, root)
    }
    main = _importable(module, module).relative_to(root)

    # Robots are built against the copy, which proves that it is complete.
    with Scratch() as scratch:
        _write_files(files, Path(scratch))
        copy = Path(scratch, main)
        try:
            robots = build_robots(copy, stop=stop, progress=progress)
        except CollaudoError as error:
            raise CollaudoError(
                str(error).replace(str(copy), str(module)).replace(scratch, str(root))
            ) from error

    card = ClassCard(
        module=main.as_posix(),
        title=name.replace("-", " ").capitalize(),
        difficulty=difficulty or _difficulty(robots[0].result.metrics["branch"].total or 0),
        description=_one_line(description or _summary(tree)),
    )
    earlier = [robot for each in classes if each.name == name for robot in each.robots]
    save_robots(robots, main, data_folder() / "robots" / name, earlier)
    _write_files({**files, Path(CLASS_CARD): card_text(card).encode()}, data_folder() / "classes" / name)
    return load_library().find(name)


def remove_class(name: str) -> None:
    """Deletes an added class and its built robots. Robots that people wrote stay, and so do matches."""
    from collaudo.game.robot_building import save_robots

    game_class = load_library().find(name)
    if not game_class.is_added:
        raise CollaudoError(tr("{name} is not a class that you added, so it cannot be removed.", name=name))
    decline_during_match(game_class.path)
    try:
        shutil.rmtree(game_class.folder)
    except OSError as error:
        raise CollaudoError(
            tr("{path} cannot be removed: {cause}.", path=game_class.folder, cause=error.strerror or error)
        ) from error
    robots = data_folder() / "robots" / game_class.name
    save_robots([], game_class.path, robots, game_class.robots)
    with suppress(OSError):
        robots.rmdir()


def suggested_name(module: Path) -> str:
    return _slug(import_name(module)) or "class"


def _module_to_play(folder: Path) -> Path:
    """The one module of a package that has functions. A match shows and measures one file."""
    files = (file for file in sorted(folder.rglob("*.py")) if _is_in_package(file, folder))
    modules = [file for file in files if _has_functions(file) and not is_test_file(file)]
    if len(modules) == 1:
        return modules[0]
    if not modules:
        raise CollaudoError(tr("{path} has no function or method, so there is nothing to test.", path=folder))
    raise CollaudoError(
        tr(
            "A match is played on one module, and what it imports from {path} comes with it. Choose one of: "
            "{names}.",
            path=folder,
            names=", ".join(file.relative_to(folder.parent).as_posix() for file in modules),
        )
    )


def _is_in_package(file: Path, folder: Path) -> bool:
    return file.parent == folder or locate(file)[1] in (folder, *folder.parents)


def _has_functions(file: Path) -> bool:
    return any(
        isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) for node in ast.walk(syntax_tree(file))
    )


def _free_name(module: Path, wanted: str, replace: bool, classes: Sequence[GameClass]) -> str:
    """The name for the new class: `wanted`, or else the file's name, with a number if that is taken."""
    name = _slug(wanted) if wanted else suggested_name(module)
    if not name:
        raise CollaudoError(tr("{name} cannot name a class. Use letters and digits.", name=wanted))
    others = {c.name.casefold() for c in classes if not c.is_added}
    if wanted and name in others:
        raise CollaudoError(tr("There is already a class called {name}. Choose another name.", name=name))
    numbered = (f"{name}-{number}" for number in itertools.count(2))
    name = next(each for each in itertools.chain([name], numbered) if each not in others)
    if (data_folder() / "classes" / name).exists() and not replace:
        raise NameTaken(tr("You have already added a class called {name}.", name=name))
    return name


def _slug(text: str) -> str:
    """A name that is safe for a folder everywhere: `BankAccount` and `bank account` give `bank-account`."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    slug = "-".join(words)[:MAX_NAME].rstrip("-")
    return f"{slug}-class" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", slug) else slug


def _importable(file: Path, module: Path) -> Path:
    """The path for the copy of `file`. The module gets an importable name: `lab 3.py` gives `lab_3.py`."""
    if file != module:
        return file
    plain = suggested_name(module).replace("-", "_")
    stems = (stem for stem in (module.stem, plain) if stem.isidentifier() and not keyword.iskeyword(stem))
    return module.with_name(f"{next(stems, f'my_{plain}')}.py")


def _write_files(files: dict[Path, bytes], folder: Path) -> None:
    for path, content in files.items():
        write_file(folder / path, content)


def _difficulty(branches: int) -> Difficulty:
    return next((level for level, most in MOST_BRANCHES.items() if branches <= most), Difficulty.HARD)


def _one_line(text: str) -> str:
    printable = "".join(character if character.isprintable() else " " for character in text)
    return " ".join(printable.split())


def _summary(tree: ast.Module) -> str:
    """The first paragraph of the module's docstring, or else of a class's."""
    documented: list[ast.Module | ast.ClassDef] = [
        tree,
        *(node for node in tree.body if isinstance(node, ast.ClassDef)),
    ]
    text = next(filter(None, map(ast.get_docstring, documented)), "")
    return textwrap.shorten(text.partition("\n\n")[0], 200, placeholder="…")
