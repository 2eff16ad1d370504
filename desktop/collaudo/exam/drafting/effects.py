"""Whether a task says what becomes of its arguments, so that its cases may look at them after the call."""

import ast
import re
from collections.abc import Iterable, Sequence

from collaudo.search.docstrings import prose_of

ARGUMENTS_ARE_CHECKED = "the arguments are checked after the call"
"""It stands among the conditions, where the teacher can add it or delete it."""

_SAYS_SO = re.compile(
    r"\b(?:not|never|without|don't|doesn't)\s+(?:be\s+)?(?:modif|chang|mutat|alter)"
    r"|\b(?:unchanged|unmodified|untouched|in[- ]place(?! of))\b"
    r"|\bnew\s+(?:\w+\s+)?(?:list|dict|set|matrix|grid|board)",
    re.IGNORECASE,
)


def settles_arguments(name: str, docstring: str, sessions: Iterable[Sequence[ast.stmt]]) -> bool:
    """Its docstring speaks of it, or an example looks at a variable after passing it."""
    return bool(_SAYS_SO.search(prose_of(docstring))) or any(
        _looks_again(name, session) for session in sessions
    )


def _looks_again(name: str, session: Sequence[ast.stmt]) -> bool:
    passed: set[str] = set()
    for statement in session:
        match statement:
            case ast.Expr(ast.Name(shown) | ast.Call(ast.Name("print"), [ast.Name(shown)])) | ast.Assert(
                ast.Compare(ast.Name(shown))
            ) if shown in passed:
                return True
        nodes = list(ast.walk(statement))
        for node in nodes:
            if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
                passed |= {one.id for one in node.args if isinstance(one, ast.Name)}
        passed -= {one.id for one in nodes if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)}
    return False
