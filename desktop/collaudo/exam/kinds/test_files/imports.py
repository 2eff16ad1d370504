"""The modules that a set's Python file asks for, found without running it."""

import ast
import posixpath
import re
from collections import defaultdict
from collections.abc import Collection

from collaudo.exam.kinds.picking import plain_stem

_DOTTED = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*")
_FILE = re.compile(r"[\w/-]+\.py")
_IMPORTERS = "import_module", "__import__", "importorskip"


def subject_of(test_file: str) -> str:
    """`cart` for `tests/test_cart.py`."""
    return plain_stem(test_file).removeprefix("test_").removesuffix("_test")


def modules_asked_by(tree: ast.Module, file: str, present: Collection[str]) -> dict[str, set[str]]:
    """The path of each module, with the names that are used of it. It need not be among those `present`."""
    folder = posixpath.dirname(file)
    nodes = list(ast.walk(tree))
    members: defaultdict[str, set[str]] = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            members[node.value.id].add(node.attr)
    asked: defaultdict[str, set[str]] = defaultdict(set)

    def found(name: str, level: int = 0) -> str | None:
        paths = (path + end for path in _places(name, folder, level) for end in (".py", "/__init__.py"))
        return next((path for path in paths if path in present), None)

    def path_of(name: str, level: int = 0) -> str:
        return found(name, level) or f"{_places(name, folder, level)[0]}.py"

    for node in nodes:
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    asked[path_of(alias.name)] |= members[alias.asname or alias.name]
            case ast.ImportFrom(module, aliases, level):
                for alias in aliases:
                    inner, used = (
                        f"{module or ''}.{alias.name}".lstrip("."),
                        members[alias.asname or alias.name],
                    )
                    is_subject = (
                        bool(used) and alias.name == subject_of(file) != module and not found(module or "")
                    )
                    if not module or found(inner, level) or is_subject:
                        asked[path_of(inner, level)] |= used
                    else:
                        asked[path_of(module, level)] |= {alias.name} - {"*"}
            case ast.Call(ast.Name(call) | ast.Attribute(attr=call), [ast.Constant(str(name)), *_]):
                if call in _IMPORTERS and _DOTTED.fullmatch(name):
                    asked[path_of(name)] |= set()
            # A test that loads the module by itself has its name in a text.
            case ast.Constant(str(text)) if _FILE.fullmatch(text):
                if found(name := text.removesuffix(".py")) or plain_stem(text) == subject_of(file):
                    asked[path_of(name)] |= set()
            case ast.Constant(str(text)) if _DOTTED.fullmatch(text):
                *packages, last = text.split(".")
                # `src.cart` is a module even if it is missing. A patched `cart.total` is not.
                if packages == ["src"] or (found(text) and (packages or last == subject_of(file))):
                    asked[path_of(text)] |= set()
    if "subprocess.py" in asked:  # A test that starts the program has its name in the command.
        texts = (
            node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)
        )
        for word in (word.lstrip("./") for text in texts for word in _command_words(text)):
            if _FILE.fullmatch(word):
                asked[path_of(word.removesuffix(".py"))] |= set()
    return {path: names for path, names in asked.items() if path != file and not path.startswith(("..", "/"))}


def _command_words(text: str) -> list[str]:
    """What may be the script in `sum.py`, `python3 sum.py 2 3`, or the end of `f"{python} sum.py"`."""
    words = text.split()
    return words[1:2] if text.startswith("python") and words[1:] else words if len(words) == 1 else []


def _places(name: str, folder: str, level: int) -> list[str]:
    """Where Python looks under pytest, without the ending. A missing module is put in the first place."""
    homes = [posixpath.join(folder, *[".."] * (level - 1))] if level else ["", folder, "src"]
    return [posixpath.normpath(posixpath.join(home, *name.split("."))) for home in homes]
