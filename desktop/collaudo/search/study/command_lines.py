"""Reads what a module tells `argparse`, and gives the shape of the command lines that it accepts."""

import ast
from dataclasses import dataclass, field

from collaudo.search.shapes import FLOAT, INT, PROGRAM, STR, Shape, union

_NUMBERS = {"int": INT, "float": FLOAT}
_WITH_VALUE = ("store", "append", "extend")  # of the actions


@dataclass
class _Parser:
    required: list[Shape] = field(default_factory=list)
    options: list[Shape] = field(default_factory=list)
    commands: dict[str, "_Parser"] = field(default_factory=dict)

    def shape(self) -> Shape:
        parts = list(self.required)
        if self.options:
            option = union(*self.options)
            parts.append(union(Shape("tuple", (option,)), Shape("list", (option,))))
        if self.commands:
            commands = [Shape("tuple", (_one_of(name), one.shape())) for name, one in self.commands.items()]
            parts.append(union(*commands))
        return Shape("tuple", tuple(parts)) if parts else Shape("list", (STR,))


def arguments_of(tree: ast.Module) -> Shape:
    """The words after the program's name, in nested groups. Without `argparse`, they are any texts."""
    main = _Parser()
    parsers: dict[str, _Parser] = {}  # by the variable that holds each, or a group of its arguments
    variables = {
        node.value: ast.unparse(node.targets[0]) for node in ast.walk(tree) if type(node) is ast.Assign
    }
    calls = [node for node in ast.walk(tree) if type(node) is ast.Call]
    for call in sorted(calls, key=lambda one: (one.end_lineno, one.end_col_offset)):
        if not isinstance(call.func, ast.Attribute) or not call.func.attr.startswith("add_"):
            continue
        holder = call.func.value
        parser = parsers.get(variables.get(holder) or ast.unparse(holder), main)
        names = [one.value for one in call.args if isinstance(one, ast.Constant) and type(one.value) is str]
        if call.func.attr == "add_argument" and names:
            _add_argument(parser, names, {one.arg: one.value for one in call.keywords if one.arg})
        elif call.func.attr == "add_parser" and names:
            parser = parser.commands.setdefault(names[0], _Parser())
        parsers[variables.get(call) or ast.unparse(call)] = parser
    return main.shape()


def command_line(arguments: Shape, *, with_program: bool, is_given: bool) -> Shape:
    """One that `is_given` is passed as a list. Any other is put into `sys.argv`."""
    words = Shape("tuple", (_one_of(PROGRAM), arguments)) if with_program else arguments
    return Shape("command", (words,), () if is_given else ("argv",))


def parsed_variables(tree: ast.Module) -> set[str]:
    """The names in what is handed to `parse_args`."""
    return {
        part.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("parse_args", "parse_known_args")
        for part in ast.walk(ast.Tuple(node.args + [one.value for one in node.keywords]))
        if isinstance(part, ast.Name)
    }


def _add_argument(parser: _Parser, names: list[str], settings: dict[str, ast.expr]) -> None:
    given = {key: one.value for key, one in settings.items() if isinstance(one, ast.Constant)}
    values = _values(names[-1].lstrip("-"), settings, given.get("nargs"))
    if not names[0].startswith("-"):
        parser.required.append(values)
        return
    takes_value = "action" not in settings or given.get("action") in _WITH_VALUE
    flag = _one_of(max(names, key=len))
    option = Shape("tuple", (flag, values)) if takes_value else flag
    (parser.required if given.get("required") else parser.options).append(option)


def _values(label: str, settings: dict[str, ast.expr], count: object) -> Shape:
    written = ast.walk(settings["choices"]) if "choices" in settings else ()
    if choices := [one.value for one in written if isinstance(one, ast.Constant)]:
        value = _one_of(*map(str, choices))
    elif "type" in settings and (kind := ast.unparse(settings["type"])) in _NUMBERS:
        value = _NUMBERS[kind]
    else:
        text = Shape("str", label=label)
        value = union(text, Shape("file", (text,)))
    if type(count) is int:
        return Shape("tuple", (value,) * min(count, 10))
    return value if count is None else union(value, Shape("list", (value,)))


def _one_of(*words: str) -> Shape:
    return Shape("choice", hints=words)
