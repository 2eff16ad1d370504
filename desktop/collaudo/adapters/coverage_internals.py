"""coverage.py's private parts: its reader of settings, and the parser that says which lines count."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr

SETTINGS_FILES = ".coveragerc", ".coveragerc.toml", "setup.cfg", "tox.ini", "pyproject.toml"
"""In the order in which coverage.py tries them."""


class CoverageRules(NamedTuple):
    """Regular expressions for the lines that are left out, and for those that need not go both ways."""

    exclude: str
    no_branch: str
    plugins: tuple[str, ...] = ()
    """Those that the settings name. They are not run, and may have changed the rules."""


class CoverageSettings(NamedTuple):
    rules: CoverageRules
    is_reported: Callable[[Path], bool]
    """Whether `omit` and the report's `include` let a file in."""
    is_source: Callable[[Path], bool]
    """Whether `source` and its like name a file. They choose only where the command line does not."""


def read_settings(folder: Path) -> CoverageSettings:
    from coverage import CoverageException
    from coverage.config import CoverageConfig
    from coverage.files import GlobMatcher

    def matcher(patterns: list[str]) -> GlobMatcher:
        return GlobMatcher([os.path.join(folder, one) if one[0] not in "*?" else one for one in patterns])

    config = CoverageConfig()
    try:
        for name in SETTINGS_FILES:
            if config.from_file(str(folder / name), lambda warning: None, name.startswith(".")):
                break
        config.post_process()
        omitted = matcher([*filter(None, config.run_omit), *filter(None, config.report_omit or ())])
        included = matcher([*filter(None, config.report_include or ())] or ["*"])
        sources = matcher(_source_patterns(config))
    except UnicodeDecodeError as error:
        raise CollaudoError(tr("{path} is not UTF-8. Save it as UTF-8.", path=folder / name)) from error
    except (CoverageException, ValueError) as error:
        raise CollaudoError(
            tr("The coverage settings in {path} cannot be read: {cause}", path=folder / name, cause=error)
        ) from error
    rules = CoverageRules(_any_of(config.exclude_list), _any_of(config.partial_list), tuple(config.plugins))
    return CoverageSettings(
        rules,
        lambda path: included.match(str(path)) and not omitted.match(str(path)),
        lambda path: sources.match(str(path)),
    )


def _source_patterns(config: Any) -> list[str]:
    """An entry of `source` is a folder or the name of a module, which may also lie in `src`."""
    named = [one for one in config.source or () if one]
    patterns = [os.path.normpath(f"{one}/**") for one in (*named, *config.source_dirs)]
    for module in *named, *config.source_pkgs:
        if all(map(str.isidentifier, module.split("."))):
            place = module.replace(".", "/")
            patterns += [f"{top}{place}{end}" for top in ("", "src/") for end in (".py", "/**")]
    return patterns or [*filter(None, config.run_include)] or ["*"]


def _any_of(patterns: list[str]) -> str:
    return "|".join(f"(?:{pattern})" for pattern in patterns)


def no_branch_lines(source: str, rules: CoverageRules, first_lines: dict[int, int]) -> list[int]:
    """All lines of each statement that is marked so."""
    from coverage.parser import PythonParser

    if not rules.no_branch:
        return []
    parser = PythonParser(text=source or "\n")
    parser.multiline_map = first_lines
    marked = parser.lines_matching(rules.no_branch)
    return sorted(marked | {line for line, first in first_lines.items() if first in marked})


class CountedLines(NamedTuple):
    statements: set[int]
    """The first line of each statement that counts."""
    excluded: set[int]
    """Every line that `# pragma: no cover`, or another of the default rules, leaves out."""
    first_lines: dict[int, int]
    """For each line of a statement that takes several, the line on which the statement starts."""


def counted_lines(source: str, rules: CoverageRules | None = None) -> CountedLines:
    """Raises `SyntaxError`, also for what only compiling finds, such as a `return` outside a function."""
    # The import is slow, and most processes that load this file never get here.
    from coverage.config import DEFAULT_EXCLUDE
    from coverage.exceptions import NotPython
    from coverage.parser import PythonParser

    exclude = rules.exclude if rules else _any_of(DEFAULT_EXCLUDE)
    parser = PythonParser(text=source or "\n", exclude=exclude)  # it refuses an empty text
    try:
        parser.parse_source()
    except NotPython as error:
        raise error.__cause__ or error from None
    continued = {line for line, first in parser.multiline_map.items() if first in parser.excluded}
    return CountedLines(parser.statements, parser.excluded | continued, parser.multiline_map)
