"""What goes into the frozen program, and what stays out."""

import importlib.util
import pkgutil
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PyInstaller.depend.bindepend import get_imports

from collaudo.sandbox.borrowing import LENT

ROOT = Path(__file__).resolve().parent.parent

# mutmut's own screen, which is never opened.
_UNUSED_DISTRIBUTIONS = {"textual"}

# Python's tests and tools, and the modules that link to libraries under the GPL or a like licence.
_UNWANTED_STANDARD = {
    "test", "idlelib", "ensurepip", "lib2to3", "turtledemo", "antigravity", "readline", "_gdbm", "_dbm",
}  # fmt: skip

_UNUSED_QT = ["PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtQml"]

# They import their own parts by name, or students' tests may import any part.
_WHOLE_PACKAGES = [
    "collaudo", "pytest", "_pytest", "hypothesis", "_hypothesis_pytestplugin", "coverage", "sqlglot",
    "lark", "jedi", "parso", "rich",
]  # fmt: skip

_UNUSED_QT_PLUGINS = re.compile(
    r"/plugins/(?!platforms/|iconengines/|imageformats/(lib)?qsvg|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdg|wayland-(decoration-client|shell-integration)/)"
    r"|/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)"
)
_UNUSED_FILES = re.compile(
    r"jedi/third_party/(django-stubs|typeshed/stubs)/|opengl32sw|/translations/(?!qtbase_(it|da)|collaudo_)"
    r"|\.dist-info/(direct_url\.json|RECORD)|/__pycache__/"
)
_LINKED_LIBRARY = re.compile(r"lib(?!python).*\.so\.[\d.]+|Qt6.*\.dll")

Entry = tuple[str, str, str]
"""A file as PyInstaller lists it: destination, source and kind."""


def needed_distributions() -> list[Distribution]:
    """Collaudo and everything that it requires, directly or not."""
    found: dict[str, Distribution] = {}
    waiting = ["collaudo"]
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found and name not in _UNUSED_DISTRIBUTIONS:
            found[name] = distribution(name)
            needs = map(Requirement, found[name].requires or ())
            waiting += [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    return list(found.values())


def hidden_imports() -> list[str]:
    tops = [*_standard_modules(), *_WHOLE_PACKAGES, *filter(importlib.util.find_spec, LENT)]
    return [name for top in tops for name in _modules_in(top)]


def excluded_modules() -> list[str]:
    """Whatever else is installed on the build machine must not slip in through an optional import."""
    needed = {canonicalize_name(each.name) for each in needed_distributions()}
    # Copies inside setuptools are listed as installed too, and PyInstaller fails if one is excluded.
    installed = {module.name for module in pkgutil.iter_modules([sysconfig.get_path("purelib")])}
    others = [
        module
        for module, owners in packages_distributions().items()
        if needed.isdisjoint(map(canonicalize_name, owners)) and module in installed
    ]
    return [*others, *_UNWANTED_STANDARD, *_UNUSED_QT]


def collection_modes() -> dict[str, str]:
    """Another Python imports what is lent from its source, and completion reads the standard library's."""
    return dict.fromkeys([*LENT, *_standard_modules()], "pyz+py")


def without_unused(entries: list[Entry]) -> list[Entry]:
    """Drops Qt's unused plugins, and the libraries that came along only for them."""
    entries = [entry for entry in entries if _is_used(entry[0])]
    unclaimed, waiting = {}, []
    for name, source, kind in entries:
        if kind == "BINARY" and _LINKED_LIBRARY.fullmatch(Path(name).name):
            unclaimed[Path(name).name] = source
        elif kind in ("BINARY", "EXTENSION"):
            waiting.append(source)
    while waiting:
        needs = [Path(name).name for name, _ in get_imports(waiting.pop())]
        waiting += [unclaimed.pop(name) for name in needs if name in unclaimed]
    return [entry for entry in entries if Path(entry[0]).name not in unclaimed]


def _is_used(destination: str) -> bool:
    name = "/" + destination.replace("\\", "/")
    return not (
        _UNUSED_FILES.search(name) or (name.startswith("/PySide6/") and _UNUSED_QT_PLUGINS.search(name))
    )


def _standard_modules() -> list[str]:
    return [
        name
        for name in sorted(sys.stdlib_module_names - _UNWANTED_STANDARD)
        if importlib.util.find_spec(name)
    ]


def _modules_in(top: str) -> Iterator[str]:
    yield top
    spec = importlib.util.find_spec(top)
    for folder in spec and spec.submodule_search_locations or ():
        for path in Path(folder).rglob("*.py"):
            parts = path.relative_to(folder).with_suffix("").parts
            if {"test", "tests", "__main__", "third_party"}.isdisjoint(parts):
                yield ".".join([top, *parts]).removesuffix(".__init__")
