"""Inside another Python: imports Collaudo and its libraries from where they are installed, one by one.

Only the packages that are named can be imported, so nothing else of Collaudo's environment shows through, and
nothing is installed. This file runs before `collaudo` can be imported, and may use only the standard library.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from types import CodeType, FrameType, ModuleType

# Each of these must be the version that Collaudo was written for.
ALWAYS = "collaudo", "coverage", "hypothesis", "_hypothesis_globals", "landlock"
# These are borrowed together if the environment has no pytest.
PYTEST = "pytest", "_pytest", "py", "pluggy", "iniconfig"
IF_MISSING = (
    "charset_normalizer", "colorama", "packaging", "platformdirs", "pygments", "sortedcontainers",
    "typing_extensions",
)  # fmt: skip
# Only Collaudo's own modules see this one, since it may be a stand-in.
PRIVATE = "msgspec"
LENT = *ALWAYS, *PYTEST, *IF_MISSING, PRIVATE


class Borrower:
    """`origins` has the first file of each package. Bytecode goes to `cache`, if one is given."""

    def __init__(self, origins: dict[str, str], cache: str | None) -> None:
        self.origins, self.cache = origins, cache
        self._private: dict[str, ModuleType] = {}
        self._borrowed = {*ALWAYS, PRIVATE, *(name for name in IF_MISSING if not find_spec(name))}
        if not PathFinder.find_spec("_pytest") and not find_spec("pytest"):
            self._borrowed.update(PYTEST)
        self._borrowed &= origins.keys()
        self._hidden: set[str] = set()

    def install(self) -> None:
        sys.meta_path.insert(0, self)
        theirs = _take_modules(PRIVATE)
        spec = self.find_spec(PRIVATE)
        assert spec and spec.loader
        module = sys.modules[PRIVATE] = module_from_spec(spec)
        spec.loader.exec_module(module)
        self._private = _take_modules(PRIVATE)
        sys.modules.update(theirs)
        self._borrowed.remove(PRIVATE)

    def prefer_theirs(self, package: str) -> None:
        """Lets the environment's own version be imported, if it has one."""
        if PathFinder.find_spec(package):
            self._borrowed -= {name for name in self._borrowed if package in name}

    def hide_helpers(self) -> None:
        """From now on, what was borrowed only for the sake of other borrowed packages is theirs alone.

        A project that tries `import typing_extensions` then finds what its own environment has.
        """
        self._hidden = self._borrowed.intersection(IF_MISSING)
        if "pytest" in self._borrowed:
            self._hidden -= {"colorama", "packaging", "pygments"}  # these come with pytest
        for package in self._hidden:
            _take_modules(package)

    def find_spec(
        self, name: str, folders: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package not in self._borrowed:
            return None
        if package in self._hidden and _importing_package() not in {*ALWAYS, *self._hidden, PRIVATE}:
            return None
        if name in self.origins:
            spec = spec_from_file_location(name, self.origins[name])
        else:
            spec = PathFinder.find_spec(name, folders)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _BorrowedLoader(name, spec.loader.path, self)
        return spec

    @contextmanager
    def showing_private(self) -> Iterator[None]:
        theirs = {name: sys.modules[name] for name in self._private if name in sys.modules}
        sys.modules.update(self._private)
        try:
            yield
        finally:
            for name in self._private:
                sys.modules.pop(name, None)
            sys.modules.update(theirs)


class _BorrowedLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, borrower: Borrower) -> None:
        super().__init__(name, path)
        self._borrower = borrower

    def get_code(self, name: str) -> CodeType | None:
        usual, sys.pycache_prefix = sys.pycache_prefix, self._borrower.cache
        try:
            return super().get_code(name)
        finally:
            sys.pycache_prefix = usual

    def exec_module(self, module: ModuleType) -> None:
        if self.name.startswith("collaudo."):
            with self._borrower.showing_private():
                super().exec_module(module)
        else:
            super().exec_module(module)


def _importing_package() -> str:
    frame: FrameType | None = sys._getframe(2)
    while frame:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        # A finder of ours may be asking on another's behalf.
        if "importlib" not in package and frame.f_code.co_name != "find_spec":
            return package
        frame = frame.f_back
    return ""


def _take_modules(package: str) -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] == package}


current: Borrower | None = None
"""None in Collaudo's own Python."""


def borrow(origins: dict[str, str], cache: str | None) -> None:
    global current
    current = Borrower(origins, cache)
    current.install()
