"""Writes laws as a Hypothesis file that needs nothing of Collaudo's."""

import ast
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from collaudo.base.language import tr
from collaudo.generate import layout
from collaudo.generate.file_head import head, names_in
from collaudo.generate.messages import Imports
from collaudo.properties.messages import EXAMPLES, Claim, Finding
from collaudo.properties.results import OPEN_QUESTION, LawStatus

_SETTINGS = f"""LAW = settings(
    max_examples={EXAMPLES},
    deadline=None,
    suppress_health_check=list(HealthCheck),
)"""


def sentence_of(claim: Claim) -> str:
    return " ".join(map(str, claim.sentence))


def render(module: Path, findings: Sequence[Finding], output: Path | None = None) -> str:
    """With `output`, the file also finds the module from that place."""
    title = re.sub(r'["\\]', "_", module.name)
    summary = f'"""Laws of {title}. Run them with pytest."""'
    if not findings:
        return summary + "\n"
    imports: Imports = {}
    for finding in findings:
        imports |= finding.imports | _decorator_imports(finding)
    top = [summary, *head(module, imports, output, findings[0].script)]
    if "given" in imports:
        advice = tr("Remove a `@seed` to meet new examples on every run.")
        top.append(f"# {advice}\n{_SETTINGS}")
    helpers = dict.fromkeys(helper for finding in findings for helper in finding.helpers)
    tests = [test for finding in findings for test in _tests(finding)]
    return "\n\n\n".join(["\n\n".join(top), *helpers, *tests]) + "\n"


def replay_script(module: Path, finding: Finding) -> str:
    """The law on its counterexample, with only the helpers that this needs. The module's names are known."""
    if not finding.replay:
        return ""
    parts = [finding.replay]
    for _ in finding.helpers:
        used = names_in(ast.parse("\n".join(parts)).body)
        parts = [*(one for one in finding.helpers if _defined_by(one) in used), finding.replay]
    used = names_in(ast.parse("\n".join(parts)).body)
    imports = {
        name: wanted for name, wanted in finding.imports.items() if name in used and wanted != ("", name)
    }
    return "\n\n".join([*head(module, imports, None), *parts]) + "\n"


def lines_of_tests(source: str) -> dict[str, int]:
    return {node.name: node.lineno for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)}


def _defined_by(helper: str) -> str:
    return str(getattr(ast.parse(helper).body[0], "name", ""))


def _decorator_imports(finding: Finding) -> Imports:
    names = ["given", "seed", "settings", "HealthCheck"] if finding.claim.given else []
    names += ["example"] if finding.examples else []
    imports: Imports = {name: ("hypothesis", name) for name in names}
    return imports | ({"pytest": ("pytest", "")} if finding.question else {})


def _tests(finding: Finding) -> list[str]:
    """An open question is skipped, since nobody knows yet whether it should pass."""
    claim, question = finding.claim, finding.question
    opening = []
    if question:
        opening += [*_comment(str(question.words)), f'@pytest.mark.skip(reason="{OPEN_QUESTION}")']
    elif finding.verdict.status is LawStatus.FAILS:
        opening += _comment(tr("A bug: this law is promised, and the code breaks it."))
    examples = finding.examples[:1] if question else finding.examples
    tests = [_test(claim, claim.name, opening, examples, "" if question else finding.shared, claim.body)]
    if finding.so_far:
        opening = _comment(tr("Until that question is answered, the law is tested where it is not in doubt."))
        name = f"{claim.name}_so_far"
        tests.append(_test(claim, name, opening, finding.examples[1:], finding.shared, finding.so_far))
    return tests


def _test(
    claim: Claim, name: str, opening: list[str], examples: Sequence[str], shared: str, body: Sequence[str]
) -> str:
    lines = list(opening)
    if claim.given:
        strategies = ", ".join(f"{variable}={source}" for variable, source in claim.given.items())
        lines += ["@LAW", "@seed(0)", *_decorator("given", strategies), *([f"@{shared}"] if shared else [])]
        lines += [line for example in examples for line in _decorator("example", example)]
    lines.append(f"def {name}({', '.join(claim.given)}):")
    sentence = sentence_of(claim).replace("\\", "\\\\").replace('""', "''")
    lines += _wrapped(f'"""{sentence}"""', "    ")
    return "\n".join([*lines, *(f"    {line}" for line in body)])


def _comment(text: str) -> list[str]:
    return _wrapped(text, "# ")


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(
        text, layout.WIDTH, initial_indent=indent, subsequent_indent=indent, break_long_words=False
    )


def _decorator(name: str, arguments: str) -> list[str]:
    first, *rest = layout.statement(ast.parse(f"{name}({arguments})").body[0], "")
    return [f"@{first}", *rest]
