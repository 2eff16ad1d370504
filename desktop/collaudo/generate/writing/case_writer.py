"""Writes one case as a test: its steps, and which of the observed facts to assert."""

import ast
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from collaudo.generate.messages import GeneratedTest
from collaudo.generate.spelling import Names, Speller, assignment, evaluated, parsed, snake_case
from collaudo.generate.writing.assertions import conditions
from collaudo.generate.writing.facts import MAX_TEXT, Fact
from collaudo.generate.writing.naming import Namer, returning
from collaudo.generate.writing.observing import Observation, Observer, message_pattern
from collaudo.search.building import arranged, is_expression
from collaudo.search.cases import Call, Case
from collaudo.search.catalog import Catalog
from collaudo.search.execution import COMMAND_LINE, Run
from collaudo.search.explorer import Explorer
from collaudo.search.selection import ChosenCase, Quality
from collaudo.search.shapes import Name, Passing
from collaudo.search.tmp_folder import HOME_VARIABLES

MAX_UNCHANGED = 2


class CaseWriter:
    def __init__(self, explorer: Explorer, catalog: Catalog) -> None:
        self._explorer = explorer
        self._runner = explorer.runner
        self._catalog = catalog
        self.observer = Observer(explorer, catalog)
        self._namer = Namer(self._runner.probes.plan, explorer.operations)
        self.names = Names(catalog.module.__name__, [name.partition(".")[0] for name in catalog.operations])
        self._written: set[tuple[str, ...]] = set()
        self.unwritable: dict[str, str] = {}
        """The operations whose result could not be described, each with that result's type."""

    def write(self, choice: ChosenCase) -> GeneratedTest | None:
        """The test for a case. None if the case does not repeat, shows nothing or is written already."""
        if not (seen := self._observe(choice)):
            return None
        run, operation = seen.run, seen.run.case[-1].operation
        facts = [] if run.error else self._worth_asserting(seen)
        if choice.realistic and not choice.pinned and facts and callable(run.result) and not facts[1:]:
            return None  # that it returns a function is shown better by a small case
        facts += [fact for fact in seen.unchanged if fact.subject in choice.pinned and fact not in facts]
        speller, action, variables = self._spell(run.case, facts)
        checks: list[list[str]] = []
        if run.error:
            speller.statements.append(self._expecting(run, action))
            outcome = f"raises_{snake_case(type(run.error).__name__)}"
        else:
            if isinstance(action, ast.stmt):
                speller.statements.append(action)
            elif operation.constructs and operation.owner and len(facts) > 1:
                variables["result"] = speller.named(action, snake_case(operation.owner.last)).id
            else:
                speller.statements.append(assignment(ast.Name("result"), action))
            if not (checks := self._checks(seen, facts, variables)):
                self.unwritable[operation.name] = type(run.result).__name__
                return None
            outcome = _outcome(seen)
        steps = [ast.unparse(statement) for statement in speller.statements]
        if run.printed and len(run.case) > 1 and not run.error:
            steps.insert(-1, "capsys.readouterr()")  # discards what the earlier calls printed
        if (written := (*steps, *map(str, checks))) in self._written:
            return None
        self._written.add(written)
        name = self._namer.name(choice, outcome)
        # A slip of ours that is found here costs this test. In the file, it would cost them all.
        compile("\n".join([f"def {name}(): pass", *steps, *chain(*checks)]), "<test>", "exec")
        comment = "" if choice.grade < Quality.CRASH else "Possible bug: this looks unintended."
        returns_none = run.result is None and steps[-1].startswith("result = ")
        return GeneratedTest(
            name, operation.name, steps, checks, comment, bool(run.error), returns_none=returns_none
        )

    def _observe(self, choice: ChosenCase) -> Observation | None:
        """Runs the case again. None if it ends otherwise now, or if it is realistic but shows nothing."""
        seen = self.observer.observe(choice.run.case)
        self._runner.state.note_changes()
        run, operation = seen.run, seen.run.case[-1].operation
        if run.ending is not choice.run.ending or len(run.case) != len(choice.run.case):
            return None
        if not run.error and _shows_nothing(seen):
            hidden = self.observer.hidden_state(
                run.case, run.result if operation.constructs else run.arguments[0]
            )
            if not hidden and choice.realistic:
                return None
            (seen.result if operation.constructs else seen.changed).extend(hidden)
            # `_spell` needs this case to be the one that ran last.
            self._runner.run(run.case, self._explorer.steps_for(run.case))
        return seen

    def _checks(self, seen: Observation, facts: list[Fact], variables: dict[str, str]) -> list[list[str]]:
        """For each thing to assert, the ways to say it. `variables` has the test's names for `_0`, `_1`…"""
        checks = []
        for fact in facts:
            subject, other = (_renamed(text, variables) for text in (fact.subject, fact.value))
            if ways := conditions(Fact(subject, fact.relation, other), self.names, self._catalog):
                checks.append(ways)
        return checks + [[check] for check in self._about_output(seen)]

    def _about_output(self, seen: Observation) -> Iterator[str]:
        for file, text in seen.files.items():
            yield f"{self.names.of(Name('pathlib', 'Path'))}({file!r}).read_text('utf-8') == {text!r}"
        if len(printed := seen.run.printed) > MAX_TEXT:
            yield f"capsys.readouterr().out.startswith({printed[:200]!r})"
        elif printed:
            yield f"capsys.readouterr().out == {printed!r}"

    def fixture(self) -> list[str]:
        """The statements that give each test an empty folder, and the module's globals as first loaded."""
        statements = list(self._folder_statements())
        if re.search(r"expanduser|\bhome\(|HOME|USERPROFILE", self._runner.probes.program.source):
            statements += [f"monkeypatch.setenv({key!r}, str(tmp_path))" for key in HOME_VARIABLES]
        if re.search(r"\bargv\b|\.parse_(known_)?args\(", self._runner.probes.program.source):
            statements.append(f"monkeypatch.setattr('sys.argv', {COMMAND_LINE})")
        for name, value in self._runner.state.changed.items():
            cls, _, variable = name.path.rpartition(".")
            holder = self.names.of(Name("", cls)) if cls else self.names.module()
            statements.append(f"monkeypatch.setattr({holder}, {variable!r}, {self.names.value(value)})")
        for name in sorted(self._runner.state.replaced):
            statements.append(f"monkeypatch.setattr('{name.module}.{name.path}', {self.names.of(name)})")
        if self._runner.loops and self._runner.loops.is_needed:
            statements.append("asyncio.set_event_loop(asyncio.new_event_loop())")
            statements.append("request.addfinalizer(asyncio.get_event_loop().close)")
        return statements

    def _folder_statements(self) -> Iterator[str]:
        """Moves to an empty folder, and copies into it the files that the module opens by a relative name."""
        folder = self._runner.tmp_folder
        if not folder or not folder.is_used:
            return
        yield "monkeypatch.chdir(tmp_path)"
        for name in sorted(folder.data_files):
            path, copy = self.names.of(Name("pathlib", "Path")), self.names.of(Name("shutil", "copyfile"))
            if inner := name.rpartition("/")[0]:
                yield f"(tmp_path / {inner!r}).mkdir(parents=True, exist_ok=True)"
            yield f"{copy}({path}({self.names.module()}.__file__).parent / {name!r}, tmp_path / {name!r})"

    def as_source(self, case: Case) -> str:
        """The calls alone, as a person would type them."""
        self._runner.run(case)
        speller, action, _ = self._spell(case, [])
        return "\n".join(map(ast.unparse, [*speller.statements, action]))

    def _worth_asserting(self, seen: Observation) -> list[Fact]:
        """The facts about the result and about what changed; failing those, a few about what did not."""
        run, operation = seen.run, seen.run.case[-1].operation
        if run.result is not None:
            if operation.constructs:
                # That a constructor gives an instance of its class goes without saying.
                starts_with_class = len(seen.result) > 1 and seen.result[0].relation == "isinstance"
                return (seen.result[1:] if starts_with_class else seen.result) + seen.changed
            return seen.result + seen.changed
        if seen.changed or run.printed or seen.files:
            return seen.changed
        unchanged = seen.unchanged[:MAX_UNCHANGED]
        if operation.template and not is_expression(operation.template):
            return unchanged  # a statement, such as `del a[0]`, has no result
        if operation.name in self._explorer.gives_values:
            return list(seen.result)  # here None is an answer
        return seen.result + unchanged

    def _spell(self, case: Case, facts: list[Fact]) -> tuple[Speller, ast.expr | ast.stmt, dict[str, str]]:
        """Writes the steps, and gives the speller, the last call and the variables for `_0`, `_1`…

        The case must be the one that ran last. An argument gets a variable if it is long or a fact names it.
        """
        forms = self._runner.forms + ["{}"] * len(case)
        speller = Speller(self.names, self._runner.builder.links)
        for call, form in zip(case[:-1], forms, strict=False):
            speller.step(call, form)
        arguments = speller.arguments(case[-1])
        texts = [text for fact in facts for text in (fact.subject, fact.value) if isinstance(text, str)]
        mentioned = {name for text in texts for name in _ARGUMENT.findall(text)}
        variables, place = {}, 0
        for at, (parameter, item, passing) in enumerate(arranged(case[-1])):
            given = arguments[at]
            if passing in (Passing.STAR, Passing.DOUBLE_STAR):
                spread = (
                    given.elts if isinstance(given, ast.List | ast.Tuple) else getattr(given, "values", [])
                )
                for index, member in enumerate(spread):
                    if f"_{place + index}" in mentioned:
                        spread[index] = named = speller.named(member, "item")
                        variables[f"_{place + index}"] = named.id
                place += len(spread)
            elif passing not in (Passing.FIELD, Passing.TYPED):
                receiver = at == 0 and case[-1].operation.has_receiver
                long = len(ast.unparse(given)) > 50 and not case[-1].operation.constructs
                if f"_{place}" in mentioned or long or (receiver and isinstance(item, Call)):
                    owner = None if case[-1].operation.follows else case[-1].operation.owner
                    noun = snake_case(owner.last if receiver and owner else parameter.name) or "value"
                    arguments[at] = named = speller.named(given, noun)
                    variables[f"_{place}"] = named.id
                place += 1
        return speller, speller.action(case[-1], arguments, forms[len(case) - 1]), variables

    def _expecting(self, run: Run, action: ast.expr | ast.stmt) -> ast.stmt:
        """The call inside `with pytest.raises(...)`."""
        cls = next(name for base in type(run.error).__mro__ if (name := self._catalog.name_of(base)))
        source = self.names.of(cls)
        pattern = message_pattern(run)
        if not pattern and cls == Name("builtins", "Exception"):
            pattern = "^"  # linters reject `pytest.raises(Exception)` without a `match`
        if pattern:
            source += f", match={pattern!r}"
        body = evaluated(action) if isinstance(action, ast.expr) else action
        return ast.With([ast.withitem(parsed(f"pytest.raises({source})"))], [body], lineno=0)


_ARGUMENT = re.compile(r"(?<![\w.'\"])(?:_\d+|result)\b")


def _renamed(text: Any, variables: dict[str, str]) -> Any:
    if not isinstance(text, str):
        return text
    return _ARGUMENT.sub(lambda found: variables.get(found[0], found[0]), text)


def _shows_nothing(seen: Observation) -> bool:
    run, operation = seen.run, seen.run.case[-1].operation
    if operation.constructs:
        return all(fact.relation == "isinstance" for fact in seen.result)
    return operation.changes and run.result is None and not (seen.changed or run.printed or seen.files)


def _outcome(seen: Observation) -> str:
    """The end of a test's name, such as "returns_3", "updates_balance" or "prints_done"."""
    run = seen.run
    if run.case[-1].operation.constructs:
        return ""
    first = seen.result[0] if seen.result else None
    incidental = type(run.result) in (int, float) or (first and first.relation == "is")
    fields = re.findall(r"\.(\w+)", seen.changed[0].subject) if seen.changed else []
    if run.result is not None and not (incidental and fields):
        return returning(first.value if first and first[:2] == ("result", "==") else None, run.result)
    if seen.changed:
        return f"updates_{snake_case(fields[0])}" if fields else "changes_contents"
    if run.printed or seen.files:
        words = re.findall(r"[a-z0-9]+", run.printed.lower())
        return "writes_file" if seen.files else "_".join(["prints", *words[-1:]])[:24]
    return "changes_nothing" if run.case[-1].operation.changes else "returns_none"
