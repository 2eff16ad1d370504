"""Telling what a Python file is for, from its name and text. The text may have syntax errors."""

import re
from pathlib import Path

from collaudo.base.files import read_source


def is_python_file(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def has_tests(source: str) -> bool:
    """Whether it defines a function or method that pytest would run as a test."""
    return re.search(r"^[ \t]*(async[ \t]+)?def[ \t]+test", source, re.MULTILINE) is not None


def is_test_file(path: Path) -> bool:
    """Whether pytest would find tests in it by default: in `test_stack.py` or `stack_test.py`, say."""
    stem = path.stem.lower()
    return (stem.startswith("test_") or stem.endswith("_test")) and has_tests(read_source(path))


def defines(source: str, name: str) -> bool:
    """Whether it has a `def` or a `class` of that name, in any letter case."""
    return re.search(rf"\b(def|class)[ \t]+{re.escape(name)}\b", source, re.IGNORECASE) is not None
