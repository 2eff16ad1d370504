"""Tells the user's code, which is stepped through, from the libraries that it calls."""

import os
import sys
import types

_FOLDERS = (
    os.path.dirname(str(types.__file__)) + os.sep,
    os.path.dirname(os.path.dirname(__file__)) + os.sep,
)
_INSTALLED = f"-packages{os.sep}"


def is_own_file(path: str) -> bool:
    """False for the standard library, installed packages, Collaudo itself, and code that has no file."""
    return path.endswith(".py") and not path.startswith(_FOLDERS) and _INSTALLED not in path


def is_library_class(cls: type) -> bool:
    name = str(cls.__module__)
    file = getattr(sys.modules.get(name), "__file__", None)
    return not is_own_file(file) if isinstance(file, str) else name in sys.stdlib_module_names
