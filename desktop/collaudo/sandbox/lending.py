"""Writes the few lines with which another Python borrows Collaudo's packages: see `borrowing.py`."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from collaudo.base.folders import data_folder
from collaudo.sandbox import borrowing

_ADAPTERS = Path(borrowing.__file__).parent.parent / "adapters"
_STAND_INS = {borrowing.PRIVATE: "plain_msgspec", "hypothesis._native": "plain_hypothesis_native"}
"""For the modules that are compiled for our own version of Python."""

_START = """\
import sys
from importlib.util import module_from_spec, spec_from_file_location
spec = spec_from_file_location({name!a}, {path!a})
borrowing = sys.modules[spec.name] = module_from_spec(spec)
usual, sys.pycache_prefix = sys.pycache_prefix, {cache!a}
spec.loader.exec_module(borrowing)
sys.pycache_prefix = usual
borrowing.borrow({origins!a}, {cache!a})
"""


def borrowing_code(*, loads_our_extensions: bool) -> str:
    """Python source after which `import collaudo` works."""
    if borrowing.current:
        origins, cache = borrowing.current.origins, borrowing.current.cache
    else:
        origins = {name: spec.origin for name in borrowing.LENT if (spec := find_spec(name)) and spec.origin}
        if not loads_our_extensions:
            origins |= {name: str(_ADAPTERS / folder / "__init__.py") for name, folder in _STAND_INS.items()}
        can_write_beside = not getattr(sys, "frozen", False) and os.access(_ADAPTERS, os.W_OK)
        cache = None if can_write_beside else str(data_folder() / "cache" / "bytecode")
    return _START.format(name=borrowing.__name__, path=borrowing.__file__, origins=origins, cache=cache)


def borrowed_paths() -> list[str]:
    """The folders and files from which this process borrows."""
    if not borrowing.current:
        return []
    paths = [origin.removesuffix(f"{os.sep}__init__.py") for origin in borrowing.current.origins.values()]
    return [*paths, *filter(None, [borrowing.current.cache])]
