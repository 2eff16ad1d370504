"""Telling Python files, archives and a course's paperwork apart by their names."""

import re

PYTHON_FILE = re.compile(r"(.*?)\.pyw?(\.py|\.txt)?", re.IGNORECASE | re.DOTALL)
ZIP_FILE = re.compile(r"(.*)\.zip", re.IGNORECASE | re.DOTALL)
OTHER_ARCHIVE = re.compile(r"(.*?)\.(rar|7z|tgz|tar|(tar\.)?(gz|bz2|xz|zst))", re.IGNORECASE | re.DOTALL)
PAPERWORK = re.compile(r"(readme|index|notes?)(\.\w+)?|.*\.(csv|xlsx?|ods|json|xml|md|toml)", re.IGNORECASE)
_NOTEBOOK = re.compile(r"(.*)\.ipynb", re.IGNORECASE | re.DOTALL)
_CODE = PYTHON_FILE, ZIP_FILE, OTHER_ARCHIVE, _NOTEBOOK


def may_hold_code(name: str) -> bool:
    return any(kind.fullmatch(name) for kind in _CODE)


def stem_of(name: str) -> str:
    """The name without its ending, also a double one such as `.py.txt` or `.tar.gz`."""
    for kind in _CODE:
        if found := kind.fullmatch(name):
            return found[1] or name
    return name.rpartition(".")[0] or name
