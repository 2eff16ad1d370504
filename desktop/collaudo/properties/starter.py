"""A student's own file of laws: how it begins, and how it finds its module once it is saved."""

import re
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.generate.file_head import head
from collaudo.hosting.importing import locate
from collaudo.search.targets import targets


def starter_laws(module: Path) -> str:
    try:
        names = [one.name for one in targets(module) if "." not in one.name and not one.private]
    except CollaudoError:
        names = []  # running the laws will say what is wrong with the module
    home = locate(module)[0]
    own = (
        f"from {home} import {', '.join(names)}\n" if names and home.replace(".", "_").isidentifier() else ""
    )
    advice = tr("A law is true for every input. Remove the # signs, and change this one to suit your module.")
    name = names[0] if names else "function"
    return f"""from hypothesis import given
from hypothesis import strategies as st

{own}

# {advice}
# @given(n=st.integers())
# def test_{name}_is_never_negative(n):
#     assert {name}(n) >= 0
"""


def placed(text: str, module: Path, output: Path) -> str:
    """The laws, with what they need to import the module when pytest runs them from `output`."""
    finding = head(module.resolve(), {}, output.resolve())
    first = re.search(r"^(import|from(?! __future__)) \w", text, re.MULTILINE)
    if not finding or not first or "sys.path" in text:
        return text
    return "\n\n".join([text[: first.start()].rstrip(), *finding, text[first.start() :]]).lstrip()
