"""Writes the top of a test file: its imports, and the lines that find or load the module under test."""

import ast
import keyword
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from collaudo.generate import layout
from collaudo.generate.messages import Imports
from collaudo.hosting.importing import locate

FOR_LOADING: Imports = {
    "sys": ("sys", ""),
    "importlib.util": ("importlib.util", ""),
    "Path": ("pathlib", "Path"),
    "suppress": ("contextlib", "suppress"),
    "patch": ("unittest.mock", "patch"),
}


def head(module: Path, imports: Imports, output: Path | None, script: bool = False) -> list[str]:
    """The paragraphs that import these names into a test file at `output`."""
    name, root = locate(module)
    own = {local: original for local, (home, original) in imports.items() if not home}
    importable = all(part.isidentifier() and not keyword.iskeyword(part) for part in name.split("."))
    # pytest has imported much of the standard library by then, and that would be found first.
    needs_loader = script or not importable or bool(output and name in sys.stdlib_module_names)
    setup: list[str] = []
    if output and _pytest_root(output) != root:
        # At the front, or else an installed copy of the package would be tested in its place.
        setup.append(_laid_out(f"sys.path.insert(0, str({_path_from(output, root)}))"))
    if needs_loader:
        setup.append(_loading(module, name, output, script))
    mentioned = names_in(ast.parse("\n".join(setup)).body)
    imports = imports | {key: one for key, one in FOR_LOADING.items() if key.partition(".")[0] in mentioned}
    standard, installed, local = _grouped(imports, name, root)
    bound = []
    if needs_loader:
        local = {key: one for key, one in local.items() if key not in own}
        bound = [f"{key} = subject.{original}".rstrip(".") for key, original in own.items()]
    # Linters differ, by the folder in which they run, on whether the module is the project's own.
    split = "# isort: split\n" if installed and local and not setup else ""
    paragraphs = [_imports(standard), _imports(installed), *setup, split + _imports(local), "\n".join(bound)]
    return list(filter(None, paragraphs))


def _loading(module: Path, name: str, output: Path | None, script: bool) -> str:
    """Statements that load the module as `subject`, where `import` will not do."""
    if output and "." not in name:
        spec = f"spec_from_file_location('subject', {_path_from(output, module)})"
    else:
        spec = f"find_spec({name!r})"
    lines = [
        _laid_out(f"spec = importlib.util.{spec}"),
        "subject = sys.modules[spec.name] = importlib.util.module_from_spec(spec)",
    ]
    if script:
        lines += [
            "# The program asks for input as it is imported, so it is run only that far.",
            'with suppress(SystemExit), patch("builtins.input", sys.exit):',
            f"{layout.INDENT}spec.loader.exec_module(subject)",
        ]
    else:
        lines.append("spec.loader.exec_module(subject)")
    return "\n".join(lines)


def _laid_out(statement: str) -> str:
    return "\n".join(layout.statement(ast.parse(statement).body[0], ""))


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.id for outer in nodes for node in ast.walk(outer) if isinstance(node, ast.Name)}


def _is_installed(home: str, root: Path) -> bool:
    """Whether a module comes from elsewhere than the user's folder."""
    top = home.partition(".")[0]
    return bool(top) and not ((root / top).is_dir() or (root / f"{top}.py").is_file())


def _pytest_root(output: Path) -> Path:
    """The folder that pytest puts on the path when it imports this file."""
    return locate(output)[1]


def _path_from(output: Path, target: Path) -> str:
    try:
        parts = Path(os.path.relpath(target, output.parent)).parts
    except ValueError:  # on another drive
        parts = None
    if parts is None or parts.count("..") >= len(output.parent.parts) - 1:
        return f"Path({layout.flat(ast.Constant(target.as_posix()))})"
    up = parts.count("..")
    start = f"Path(__file__).resolve().parents[{up}]" if up else "Path(__file__).resolve().parent"
    return f"{start} / {layout.flat(ast.Constant('/'.join(parts[up:])))}" if parts[up:] else start


def _imports(imports: Imports) -> str:
    by_module = defaultdict(list)
    for local, (module, original) in imports.items():
        by_module[module].append((original, local))
    lines = [
        f"import {module}" if local == module else f"import {module} as {local}"
        for module in sorted(by_module)
        for original, local in by_module[module]
        if not original
    ]
    for module in sorted(by_module, key=str.lower):
        names = sorted((one for one in by_module[module] if one[0]), key=lambda one: _import_order(one[0]))
        # An aliased name stands on a line of its own, in its place among the others.
        plain = [original for original, local in names if original == local]
        groups = [plain if original == local else [f"{original} as {local}"] for original, local in names]
        for group in [group for at, group in enumerate(groups) if group not in groups[:at]]:
            line = f"from {module} import {', '.join(group)}"
            if len(line) > layout.WIDTH:
                line = f"from {module} import (\n" + "".join(f"    {one},\n" for one in group) + ")"
            lines.append(line)
    return "\n".join(lines)


def _import_order(name: str) -> tuple[int, list[str]]:
    """Constants, then classes, then functions, with numbers in their natural order."""
    rank = 0 if len(name) > 1 and name.isupper() else 1 if name[0].isupper() else 2
    return rank, [part.zfill(12) if part.isdigit() else part for part in re.findall(r"\d+|.", name.lower())]


def _grouped(imports: Imports, module_name: str, root: Path) -> tuple[Imports, Imports, Imports]:
    """Splits imports as isort does: the standard library, installed packages, and the user's own."""
    standard: Imports = {}
    installed: Imports = {}
    local: Imports = {}
    for key, (home, original) in imports.items():
        if home.partition(".")[0] in sys.stdlib_module_names:
            standard[key] = home, original
        elif _is_installed(home, root):
            installed[key] = home, original
        else:
            local[key] = home or module_name, original
    return standard, installed, local
