"""Writes laws as a Hypothesis file that needs nothing of Collaudo's."""

import ast
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from collaudo.base.language import tr
from collaudo.generate import layout
from collaudo.generate.file_head import head
from collaudo.generate.messages import Imports
from collaudo.properties.messages import Claim, Finding
from collaudo.properties.results import LawStatus

_SETTINGS = """LAW = settings(
    max_examples=100,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)"""


def sentence_of(claim: Claim) -> str:
    return tr(claim.sentence, **claim.fields)


def render(module: Path, findings: Sequence[Finding], output: Path | None = None) -> str:
    """With `output`, the file also finds the module from that place."""
    title = re.sub(r'["\\]', "_", module.name)
    summary = f'"""Laws of {title}. Run them with pytest."""'
    if not findings:
        return summary + "\n"
    names = ["given", "settings", "HealthCheck"] + ["example"] * any(one.example for one in findings)
    imports: Imports = {name: ("hypothesis", name) for name in names}
    for finding in findings:
        imports |= finding.imports | ({"pytest": ("pytest", "")} if finding.hangs else {})
    helpers = dict.fromkeys(helper for finding in findings for helper in finding.helpers)
    advice = tr("Remove `derandomize` to meet new examples on every run.")
    top = "\n\n".join(
        [summary, *head(module, imports, output, findings[0].script), f"# {advice}\n{_SETTINGS}"]
    )
    return "\n\n\n".join([top, *helpers, *map(_test, findings)]) + "\n"


def lines_of_tests(source: str) -> dict[str, int]:
    return {node.name: node.lineno for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)}


def _test(finding: Finding) -> str:
    claim, lines = finding.claim, []
    if finding.verdict.status is LawStatus.FAILS:
        lines.append("# " + tr("Probable bug: the code promises this law, and breaks it."))
    if finding.hangs:
        lines.append('@pytest.mark.skip(reason="it never ends on the example below")')
    lines += [
        "@LAW",
        *_decorator("given", ", ".join(f"{name}={source}" for name, source in claim.given.items())),
    ]
    if finding.example:
        lines += _decorator("example", finding.example)
    sentence = sentence_of(claim).replace("\\", "\\\\").replace('""', "''")
    lines += [f"def {claim.name}({', '.join(claim.given)}):"]
    lines += textwrap.wrap(
        f'"""{sentence}"""',
        layout.WIDTH,
        initial_indent="    ",
        subsequent_indent="    ",
        break_long_words=False,
    )
    for line in claim.body:
        wraps = len(line) + 4 > layout.WIDTH and line.startswith("assert") and line.count("==") == 1
        lines += layout.statement(ast.parse(line).body[0]) if wraps else [f"    {line}"]
    return "\n".join(lines)


def _decorator(name: str, arguments: str) -> list[str]:
    first, *rest = layout.statement(ast.parse(f"{name}({arguments})").body[0], "")
    return [f"@{first}", *rest]
