"""Formats statements as a formatter would: double quotes, and long lines broken at brackets."""

import ast
import re
import textwrap

WIDTH = 88
INDENT = "    "

_BRACKETS: dict[type, tuple[str, str]] = {ast.List: ("[", "]"), ast.Tuple: ("(", ")"), ast.Set: ("{", "}")}
_LITERAL = re.compile(r"""'((?:[^'\\]|\\.)*)'|"(?:[^"\\]|\\.)*\"""")


def flat(node: ast.AST) -> str:
    """A node as source on one line, with double quotes, and patterns as raw strings."""

    def requoted(found: re.Match[str]) -> str:
        is_pattern = found[0].startswith("'^") and not found.string.endswith("b", 0, found.start())
        if is_pattern and "\\" in found[1] and not re.search(r'[\\"]', found[1].replace("\\\\", "")):
            return 'r"' + found[1].replace("\\\\", "\\") + '"'
        return found[0] if found[1] is None or '"' in found[1] else f'"{found[1]}"'

    return _LITERAL.sub(requoted, ast.unparse(node))


def statement(node: ast.stmt, indent: str = INDENT) -> list[str]:
    """The lines of a statement, within `WIDTH` columns where it can be broken."""
    match node:
        case ast.With([item], body):
            opening = _wrapped(item.context_expr, "with ", ":", indent)
            return opening + [line for inner in body for line in statement(inner, indent + INDENT)]
        case ast.Assign([target], value):
            return _wrapped(value, f"{flat(target)} = ", "", indent)
        case ast.Expr(value):
            return _wrapped(value, "", "", indent)
        case ast.Assert(ast.Compare(left, [ast.Eq()], [right])) if not isinstance(left, ast.Compare):
            return _wrapped(right, f"assert {flat(left)} == ", "", indent)
    return [indent + flat(node)]


def _wrapped(node: ast.expr, before: str, after: str, indent: str) -> list[str]:
    """The lines of an expression that stands between the texts `before` and `after`."""
    line = f"{indent}{before}{flat(node)}{after}"
    if len(line) <= WIDTH:
        return [line]
    inner = indent + INDENT
    members: list[tuple[str, ast.expr]]
    match node:
        case ast.Call(function, [ast.Constant(str(text))], []):
            pieces = _pieces(text, WIDTH - len(inner))
            return [
                f"{indent}{before}{flat(function)}(",
                *(inner + one for one in pieces),
                f"{indent}){after}",
            ]
        case ast.Call(function, arguments, keywords) if arguments or keywords:
            opening, closing = f"{flat(function)}(", ")"
            members = [("", one) for one in arguments] + [
                (f"{one.arg}=" if one.arg else "**", one.value) for one in keywords
            ]
            if len(together := inner + ", ".join(label + flat(one) for label, one in members)) <= WIDTH:
                return [indent + before + opening, together, indent + closing + after]
        case ast.List(items) | ast.Tuple(items) | ast.Set(items) if items:
            opening, closing = _BRACKETS[type(node)]
            members = [("", one) for one in items]
            if len(items) > 8 and all(len(flat(one)) < 12 for one in items):
                # The spaces inside an item are hidden, so that lines break only between items.
                words = " ".join(flat(one).replace(" ", "\0") + "," for one in items)
                rows = textwrap.wrap(words, WIDTH - len(inner), break_on_hyphens=False)
                rows = [inner + row.replace("\0", " ") for row in rows]
                return [indent + before + opening, *rows, indent + closing + after]
        case ast.Dict(keys, values) if keys:
            opening, closing = "{", "}"
            labels = [f"{flat(key)}: " if key else "**" for key in keys]
            members = list(zip(labels, values, strict=True))
        case ast.Constant(str() | bytes() as content):
            pieces = _pieces(content, WIDTH - len(inner))
            return [f"{indent}{before}(", *(inner + piece for piece in pieces), f"{indent}){after}"]
        case _:
            return [line]
    lines = [line for label, one in members for line in _wrapped(one, label, ",", inner)]
    return [indent + before + opening, *lines, indent + closing + after]


def _pieces(text: str | bytes, width: int) -> list[str]:
    """Literals that add up to the text, broken after its line ends."""
    pieces = []
    for line in text.splitlines(keepends=True) or [text]:
        while True:
            end = min(len(line), max(width, 20))
            while end > 5 and len(repr(line[:end])) > width:
                end -= 1
            pieces.append(flat(ast.Constant(line[:end])))
            if not (line := line[end:]):
                break
    return pieces
