"""Cuts a Python file into its definitions and its frame, so that an edit can be placed in one of them."""

import ast
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b

from msgspec import Struct

_Def = ast.FunctionDef | ast.AsyncFunctionDef
_MENTION_OF_TEST = re.compile(r"test(?<!\wtest)(?<!def test)\w*")


def digest(*parts: object) -> bytes:
    return blake2b(repr(parts).encode(errors="surrogatepass"), digest_size=10).digest()


class FileDefinition(Struct, frozen=True, array_like=True):
    name: str
    """As `Cart.total`."""
    def_line: int
    last_line: int
    start: int
    """The offset in the text of its first line."""
    body: tuple[int, int]
    """The offsets in the text of its statements, after the docstring."""
    digest: bytes
    """Of its file's path, its name and its whole text. It stays the same when the definition moves."""


class FileOutline(Struct, frozen=True):
    frame: bytes
    """The digest of all that runs when the file is imported."""
    definitions: list[FileDefinition]
    heads: bytes = b""
    """In a test file, the digest of the tests' decorators and signatures, which also run at import."""


def outline_source(source: str, path: str, tree: ast.Module) -> FileOutline:
    """The frame holds the decorators, signatures and docstrings."""
    text = _Text(source, path, tree)
    definitions = [text.definition(name, node) for name, node in _definitions(text.tree) if _statements(node)]
    return FileOutline(digest(without(source, [one.body for one in definitions])), definitions)


def outline_tests(source: str, path: str) -> FileOutline:
    """Only tests are definitions here, and none of a test is in the frame, so one can be added at will."""
    text = _Text(source, path, ast.parse(source))
    tests = [(name, node) for name, node in _definitions(text.tree) if node.name.startswith("test")]
    # A test that other code may call is a helper too. The search of the text is only there to save time.
    if not {node.name for _, node in tests}.isdisjoint(_MENTION_OF_TEST.findall(source)):
        mentioned = set(_MENTION_OF_TEST.findall(_without_prose(source)))
        tests = [(name, node) for name, node in tests if node.name not in mentioned]
    pieces = without(source, [text.whole(node) for _, node in tests])
    frame = digest([piece.strip("\n") for piece in pieces if piece.strip()])
    definitions = [text.definition(name, node) for name, node in tests]
    return FileOutline(frame, definitions, digest([source[one.start : one.body[0]] for one in definitions]))


def _without_prose(source: str) -> str:
    """Without comments, and without docstrings that hold no examples."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str(text)) as docstring) if ">>>" not in text:
                docstring.value = ""
    return ast.unparse(tree)


def excerpt(source: str, definition: FileDefinition) -> str:
    """A module with nothing but this definition, on its own lines, and the name of its class."""
    owner, above = definition.name.rpartition(".")[0], source.count("\n", 0, definition.start)
    head = "\n" * (above - 1) + f"class {owner}:\n" if owner else "\n" * above
    return head + source[definition.start : definition.body[1]]


def without(source: str, spans: list[tuple[int, int]]) -> list[str]:
    edges = [0, *itertools.chain.from_iterable(spans), len(source)]
    return [source[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _definitions(tree: ast.Module) -> Iterator[tuple[str, _Def]]:
    for node in tree.body:
        owner, members = (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
        yield from ((owner + member.name, member) for member in members if isinstance(member, _Def))


def _statements(node: _Def) -> list[ast.stmt]:
    return node.body if ast.get_docstring(node, clean=False) is None else node.body[1:]


class _Text:
    def __init__(self, source: str, path: str, tree: ast.Module) -> None:
        self.tree = tree
        self._source, self._path, self._lines = source, path, source.split("\n")
        self._starts = [0, 0, *itertools.accumulate(len(line) + 1 for line in self._lines)]
        self._namesakes: Counter[str] = Counter()

    def whole(self, node: _Def) -> tuple[int, int]:
        first = min(part.lineno for part in (node, *node.decorator_list))
        return self._starts[first], self._starts[(node.end_lineno or 0) + 1] - 1

    def definition(self, name: str, node: _Def) -> FileDefinition:
        start, end = self.whole(node)
        first = (_statements(node) or node.body)[0]
        if decorators := getattr(first, "decorator_list", None):
            body = self._starts[decorators[0].lineno] + first.col_offset
        else:
            # `ast` counts columns in UTF-8 bytes.
            indent = self._lines[first.lineno - 1].encode()[: first.col_offset].decode()
            body = self._starts[first.lineno] + len(indent)
        # A property's getter and setter have one name.
        self._namesakes[name] += 1
        identity = digest(self._path, name, self._namesakes[name], self._source[start:end])
        return FileDefinition(name, node.lineno, node.end_lineno or 0, start, (body, end), identity)
