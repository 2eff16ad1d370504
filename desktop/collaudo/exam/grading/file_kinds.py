"""Telling answers, archives and a course's paperwork apart by their names, and reading an answer."""

import re

from collaudo.base.files import plain_text
from collaudo.exam.notebooks import is_notebook, read_notebook

PYTHON_FILE = re.compile(r"(.*?)\.pyw?(\.py|\.txt)?", re.IGNORECASE | re.DOTALL)
ZIP_FILE = re.compile(r"(.*)\.zip", re.IGNORECASE | re.DOTALL)
OTHER_ARCHIVE = re.compile(r"(.*?)\.(rar|7z|tgz|tar|(tar\.)?(gz|bz2|xz|zst))", re.IGNORECASE | re.DOTALL)
PAPERWORK = re.compile(r"(readme|index|notes?)(\.\w+)?|.*\.(csv|xlsx?|ods|json|xml|md|toml)", re.IGNORECASE)
# Names that begin with a dot, and that macOS, git or an editor has left behind.
DOT_LITTER = re.compile(r"\.ds_store|\._.*|\.git.*|\..*\.sw.", re.IGNORECASE | re.DOTALL)
_OTHER_ANSWER = re.compile(r"(.*)\.(ipynb|sql)", re.IGNORECASE | re.DOTALL)
_CODE = PYTHON_FILE, ZIP_FILE, OTHER_ARCHIVE, _OTHER_ANSWER


def may_be_answer(name: str) -> bool:
    """To some kind of task. An archive is not, though it may hold one."""
    return bool(PYTHON_FILE.fullmatch(name) or _OTHER_ANSWER.fullmatch(name))


def answer_text(name: str, data: bytes) -> str:
    """For a person to read. Of a notebook, that is its code."""
    return read_notebook(data, name).source if is_notebook(name) else plain_text(data, name)


def may_hold_code(name: str) -> bool:
    return any(kind.fullmatch(name) for kind in _CODE)


def stem_of(name: str) -> str:
    """The name without its ending, also a double one such as `.py.txt` or `.tar.gz`."""
    for kind in _CODE:
        if found := kind.fullmatch(name):
            return found[1] or name
    return name.rpartition(".")[0] or name
