"""Standard ML's expressions and patterns, translated into Python source that runs on `sml_basis`."""

import keyword
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from collaudo.exam.outline import Mistake
from collaudo.exam.reading.sml_tokens import Token, TokenKind
from collaudo.exam.reading.structure import MAX_NESTING, too_deep
from collaudo.exam.running.sml_basis import BASIS, EXCEPTIONS, Pattern, identifier

T = TypeVar("T")

MAX_SOURCE = 2**23

_PRECEDENCE = {
    "orelse": -2, "andalso": -1, "before": 0, "$": 2, "o": 3, "&": 3, "&`": 3, "eller": 3.5,
    **dict.fromkeys(["=", "<>", "<", "<=", ">", ">="], 4), "::": 5, "@": 5, "+": 6, "-": 6, "^": 6,
    **dict.fromkeys(["*", "/", "div", "mod"], 7),
}  # fmt: skip
_PYTHON_OPERATORS = {"orelse": "or", "andalso": "and", "div": "//", "mod": "%", "^": "+"}
_CONSTANTS: dict[str, object] = {"true": True, "false": False, "NONE": None, "nil": []}
_OF_THE_SET = frozenset({
    "lig", "circa", "parCirca", "reference", "permutation", "delliste", "blandt", "kaster", "udskriver",
    "giverFilen", "praedikat", "aekvivalens", "fil",
})  # fmt: skip
_GENERATORS = frozenset({
    "unit", "int", "real", "bool", "char", "string", "list", "option", "par", "triple", "tupel4", "tupel5",
    "intRange",
})  # fmt: skip
_PAIR = "tuple", ("name",), ("name",)
_END = Token(TokenKind.END, "", 0, 0)


class SmlScope(NamedTuple):
    """What the names of an expression mean."""

    names: dict[str, str]
    generators: bool = False  # `int` and `list` are strategies, as after `automagisk`


def python_name(name: str) -> str:
    name = name.replace("'", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


class Parser:
    """Each method reads one kind of phrase, and returns Python source for it."""

    def __init__(self, tokens: Sequence[Token], scope: SmlScope) -> None:
        self._tokens = tokens
        self._position = 0
        self._generators = scope.generators
        self.names = dict(scope.names)
        self._depth = self._fresh = self._size = 0

    @property
    def next(self) -> Token:
        token = self._tokens[self._position] if self._position < len(self._tokens) else _END
        if token.kind is TokenKind.BROKEN:
            raise Mistake(str(token.value))
        return token

    def skip(self, text: str) -> bool:
        found = self.next.text == text
        if found:
            self._position += 1
        return found

    def finish(self) -> None:
        if self.next is not _END:
            raise self._unexpected()

    def _take(self) -> Token:
        token = self.next
        self._position += 1
        return token

    def _expect(self, text: str) -> None:
        if not self.skip(text):
            raise self._unexpected()

    def _unexpected(self) -> Mistake:
        if self.next is _END:
            return Mistake("This ends too early. Check its brackets, and that no value is missing.")
        return Mistake(
            "'{text}' cannot be translated here. Correct it, or write a plain value.",
            text=self.next.text[:40],
        )

    @contextmanager
    def _nested(self) -> Iterator[None]:
        """One level further in. The names that it binds are forgotten after it."""
        names = self.names
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise too_deep()
        yield
        self._depth -= 1
        self.names = names

    def _series(self, item: Callable[[], T], closing: str) -> list[T]:
        items = [] if self.next.text == closing else [item()]
        while self.skip(","):
            items.append(item())
        self._expect(closing)
        return items

    def expression(self) -> str:
        with self._nested():
            source = self._infix(-math.inf)
            self._skip_type()
            if self.skip("handle"):
                raise Mistake("'handle' cannot be translated. Move this function to ekstra.py.")
            return source

    def _infix(self, above: float) -> str:
        left = self._application()
        while (level := _PRECEDENCE.get(self.next.text, -math.inf)) > above:
            operands, operators = [left], []
            while _PRECEDENCE.get(self.next.text) == level:
                operators.append(self._take().text)
                operands.append(self._infix(level))
            left = _joined(operators, operands)
        return left

    def _application(self) -> str:
        if self.skip("fn"):
            return f"_sml.Fn({self._rules()})"
        if self.skip("case"):
            subject = self.expression()
            self._expect("of")
            return f"_sml.Fn({self._rules()})({subject})"
        if self.skip("raise"):
            name, error = self.next.text, self.expression()
            return f"_sml.throw({f'_sml.exception({name!r})' if name in EXCEPTIONS else error})"
        if self.skip("if"):
            condition = self.expression()
            self._expect("then")
            first = self.expression()
            self._expect("else")
            return f"({first} if {condition} else {self.expression()})"
        head = self.next
        parts = [self.atom()]
        while self._starts_atom():
            parts.append(self.atom())
        if len(parts) == 1:
            return parts[0]
        if head.text == "SOME" and len(parts) == 2:
            return parts[1]
        if head.kind is TokenKind.NAME:
            parts[0] = parts[0].removeprefix("_sml.bare")
        return f"_sml.apply({', '.join(parts)})"

    def _starts_atom(self) -> bool:
        token = self.next
        if token.kind is TokenKind.RESERVED:
            return token.text in ("(", "[", "{", "#", "op", "let")
        return token.kind is not TokenKind.END and token.text not in _PRECEDENCE

    def atom(self) -> str:
        if not self._starts_atom():
            raise self._unexpected()
        token = self._take()
        if token.kind in (TokenKind.CONSTANT, TokenKind.TEXT):
            infinite = token.value in (math.inf, -math.inf)
            return repr(token.value).replace("inf", "1e999") if infinite else repr(token.value)
        match token.text:
            case "[":
                return f"[{', '.join(self._series(self.expression, ']'))}]"
            case "(":
                items = self._series(self.expression, ")")
                return f"({', '.join(items)})" if len(items) > 1 else items[0] if items else "None"
            case "{":
                return f"{{{', '.join(self._series(self._field, '}'))}}}"
            case "#":
                return f"_sml.selector({self._label()!r})"
            case "let":
                with self._nested():
                    self.declarations()
                    self._expect("in")
                    body = self.expression()
                    self._expect("end")
                    return body
            case "op":
                return self._name(self._name_token())
        return self._name(token.text)

    def _name_token(self) -> str:
        if self.next.kind is not TokenKind.NAME:
            raise self._unexpected()
        return self._take().text

    def _label(self) -> int | float | str:
        return self._take().value if self.next.kind is TokenKind.CONSTANT else self._name_token()

    def _field(self) -> str:
        label = self._label()
        self._expect("=")
        return f"{label!r}: {self.expression()}"

    def _name(self, name: str) -> str:
        if name in self.names:
            # Declared values are written out where they are used, which must not grow without bound.
            self._size += len(self.names[name])
            if self._size > MAX_SOURCE:
                raise Mistake("This value is too large. Build it in ekstra.py.")
            return self.names[name]
        structure, _, member = name.rpartition(".")
        if name in _PRECEDENCE and name in BASIS:
            return f"_sml.Fn(({_PAIR!r}, _sml.BASIS[{name!r}]))"
        if name in _CONSTANTS:
            return repr(_CONSTANTS[name])
        if name in _OF_THE_SET:
            return "fil" if name == "fil" else f"_set.{name}"
        if name in ("indeholdende", "matchende"):
            return repr(name)
        if self._generators and not structure and name in _GENERATORS:
            return f"_set.generator({name!r})"
        if name in BASIS or (structure in ("List", "General", "Option") and member in BASIS):
            return f"_sml.BASIS[{name if name in BASIS else member!r}]"
        if structure == "Vejl":
            return (
                f"_sml.bare(vejl.{python_name(member)})" if member[0].isalpha() else f"vars(vejl)[{member!r}]"
            )
        if structure:
            raise Mistake("{name} cannot be translated. Define a helper in ekstra.py.", name=name)
        name = python_name(name)
        return f"_sml.bare({name if name.isidentifier() else identifier(name)})"

    def _skip_type(self) -> None:
        if not self.skip(":"):
            return
        depth = 0
        while (token := self.next) is not _END:
            is_name = token.kind is TokenKind.NAME and token.text not in _PRECEDENCE
            if not (depth or is_name or token.text in ("(", "{", "*", "->")):
                return
            depth += (token.text in ("(", "{")) - (token.text in (")", "}"))
            self._take()

    def _rules(self) -> str:
        rules = [self._rule(self._pattern, "=>")]
        while self.skip("|"):
            rules.append(self._rule(self._pattern, "=>"))
        return ", ".join(rules)

    def _rule(self, read_pattern: Callable[[list[str]], Pattern], sign: str) -> str:
        with self._nested():
            bound: list[str] = []
            pattern = read_pattern(bound)
            self._expect(sign)
            parameters = [self._bind(name) for name in bound]
            return f"({pattern!r}, lambda {', '.join(parameters)}: {self.expression()})"

    def _bind(self, name: str) -> str:
        self._fresh += 1
        self.names = {**self.names, name: f"_v{self._fresh}"}
        return self.names[name]

    def declarations(self) -> None:
        """Reads `val` and `fun` for as long as they come, into `names`."""
        while True:
            if self.skip("val"):
                bound: list[str] = []
                pattern = self._pattern(bound)
                self._expect("=")
                value = self.expression()
                if pattern == ("name",):
                    self.names = {**self.names, bound[0]: value}
                else:
                    parts = f"_sml.Fn(({pattern!r}, lambda *parts: parts))({value})"
                    self.names = self.names | {name: f"{parts}[{n}]" for n, name in enumerate(bound)}
            elif self.skip("fun"):
                name = self._name_token()
                source = self._function(name)
                self.names = {**self.names, name: source}
            elif not self.skip(";"):
                return

    def _function(self, name: str) -> str:
        counts = []

        def parameters(bound: list[str]) -> Pattern:
            patterns = [self._atomic_pattern(bound)]
            while self.next.text not in ("=", ":"):
                patterns.append(self._atomic_pattern(bound))
            self._skip_type()
            counts.append(len(patterns))
            return ("tuple", *patterns) if len(patterns) > 1 else patterns[0]

        with self._nested():
            itself = self._bind(name)
            rules = [self._rule(parameters, "=")]
            while self.skip("|"):
                self._expect(name)
                rules.append(self._rule(parameters, "="))
        return f"_sml.fun({counts[0]}, lambda {itself}: _sml.Fn({', '.join(rules)}))"

    def _pattern(self, bound: list[str]) -> Pattern:
        with self._nested():
            token = self.next
            pattern = self._atomic_pattern(bound)
            if pattern == ("name",) and self.skip("as"):
                return "as", self._pattern(bound)
            if token.text == "SOME":
                pattern = "some", self._atomic_pattern(bound)
            elif pattern[0] == "constructor" and (self._starts_atom() or self.next.text == "_"):
                pattern = *pattern, self._atomic_pattern(bound)
            if self.skip("::"):
                pattern = "cons", pattern, self._pattern(bound)
            self._skip_type()
            return pattern

    def _atomic_pattern(self, bound: list[str]) -> Pattern:
        if self.skip("_"):
            return ("any",)
        if self.skip("["):
            return "list", *self._series(lambda: self._pattern(bound), "]")
        if self.skip("("):
            items = self._series(lambda: self._pattern(bound), ")")
            return ("tuple", *items) if len(items) > 1 else items[0] if items else ("any",)
        if self.next.kind in (TokenKind.CONSTANT, TokenKind.TEXT):
            return "constant", self._take().value
        name = self._name_token()
        if name in _CONSTANTS:
            return "constant", _CONSTANTS[name]
        # Only the data types could tell a constructor from a variable; by custom it is the capital.
        if not name[0].islower():
            return "constructor", python_name(name)
        bound.append(name)
        return ("name",)


def _joined(operators: list[str], operands: list[str]) -> str:
    """Operators of one precedence. Long chains of texts and lists stay flat, since Python limits nesting."""
    if operators[0] in ("::", "@"):
        items = [
            item if sign == "::" else f"*{item}"
            for sign, item in zip([*operators, "@"], operands, strict=True)
        ]
        return f"[{', '.join(items)}]"
    if set(operators) == {"^"}:
        return f"''.join([{', '.join(operands)}])"
    if set(operators) == {"eller"}:
        return f"_set.either({', '.join(operands)})"
    if len(operators) > MAX_NESTING:
        raise too_deep()
    if operators[0] == "$":
        source = operands[-1]
        for function in reversed(operands[:-1]):
            source = f"_sml.apply({function}, {source})"
        return source
    source = operands[0]
    for sign, right in zip(operators, operands[1:], strict=True):
        if sign in ("o", "=", "<>", "before"):
            source = f"_sml.BASIS[{sign!r}]({source}, {right})"
        elif sign in ("&", "&`"):
            raise Mistake("'{sign}' separates arguments, and cannot stand inside a value.", sign=sign)
        else:
            source = f"({source} {_PYTHON_OPERATORS.get(sign, sign)} {right})"
    return source
