"""What went wrong with an answer, in the words of its set's language."""

from collaudo.exam.dialogue import Dialogue
from collaudo.exam.marking.teacher_process import TeacherProcess
from collaudo.exam.messages import Answer, CaseEnding, CaseOutcome, FunctionSpec
from collaudo.exam.outline import Language
from collaudo.exam.predicates import Check, wrong_effect
from collaudo.exam.results import Counterexample
from collaudo.exam.running.calling import MOST_KEPT
from collaudo.exam.running.signatures import may_be
from collaudo.exam.teacher.messages import Case
from collaudo.exam.teacher.showing import shown_text
from collaudo.exam.wording import say
from collaudo.values import Kind, Value, unflatten

_INTERRUPTED = CaseEnding.TIME, CaseEnding.ENDLESS, CaseEnding.SLEPT, CaseEnding.SKIPPED


def not_loaded(language: Language, answer: Answer, fault: CaseOutcome) -> str:
    if fault.ending is not CaseEnding.SYNTAX:
        return f"{answer.file}: {happened(language, fault)}"
    heading = say(language, "place", file=answer.file, line=fault.line, text=happened(language, fault))
    text = "".join(answer.source.split("\n")[fault.line - 1 : fault.line])
    start = max(len(text) - len(text.lstrip()), fault.column - 60)
    before = text[start : max(start, fault.column - 1)].expandtabs()
    return f"{heading}\n    {text[start : start + 120].expandtabs()}\n    {' ' * len(before)}^"


def happened(language: Language, outcome: CaseOutcome) -> str:
    """Describes an outcome that has no result, such as an exception or a time-out."""
    if outcome.ending is CaseEnding.ENDLESS:
        return say(language, "never_ends")
    if outcome.ending is CaseEnding.ASKED and outcome.turns or ran_out_of_input(outcome):
        return say(language, "asks_more")
    if outcome.ending in _INTERRUPTED:
        return say(language, "stopped", ms=outcome.ms)
    if outcome.exception[:1] == ("MemoryError",):
        return f"MemoryError: {say(language, 'memory')}"
    if outcome.ending in (CaseEnding.RETURNED, CaseEnding.RAISED):
        return outcome.error
    return say(language, outcome.ending, detail=outcome.detail)


def ran_out_of_input(outcome: CaseOutcome) -> bool:
    return outcome.exception[:1] == ("EOFError",) and bool(outcome.turns) and outcome.turns[-1][2] is None


def missed_type(spec: FunctionSpec, outcome: CaseOutcome) -> str:
    """The type that the stub gives the result, if this result is not of it."""
    wanted = "".join(spec.declared.annotations[:1]) if spec.declared else ""
    return wanted if outcome.value and not may_be(outcome.value, wanted) else ""


def counterexample(
    language: Language, teacher: TeacherProcess, spec: FunctionSpec, case: Case, outcome: CaseOutcome
) -> Counterexample:
    if case.checks[0].matching:
        return _of_dialogue(language, case, outcome)
    expected = [text for check in case.checks for text in check.expected]
    compared = case.checks[0].compared if outcome.value and len(expected) == 1 else ""
    remark = ""
    if not outcome.value:
        result = happened(language, outcome)
        if outcome.ending in _INTERRUPTED:
            remark = say(language, outcome.ending, detail=outcome.detail)
    elif effect := _wrong_effect(language, teacher, case.checks[0], outcome):
        result, compared = effect
        expected[0] = say(language, "reference", value=compared)
    elif case.call.collect and outcome.files and not case.call.effects:
        result = _file(language, case.call.collect[0], outcome.files[0])
    elif case.call.listen:
        result = say(language, "prints", value=shown_text(outcome.printed.encode()))
    else:
        result = teacher.show(outcome.value)
        if outcome.printed and outcome.value.kind is Kind.NONE:
            remark = say(language, "printed_instead")
        elif wanted := missed_type(spec, outcome):
            remark = say(language, "result_type", type=wanted)
    is_result = outcome.value and (case.call.listen or case.call.effects)
    printed = "" if is_result else outcome.printed[:MOST_KEPT]
    return Counterexample(
        case.input,
        result,
        expected,
        remark,
        outcome.line,
        compared,
        case.line,
        printed=printed,
        is_too_slow=outcome.ending in _INTERRUPTED,
    )


def _of_dialogue(language: Language, case: Case, outcome: CaseOutcome) -> Counterexample:
    """Shows the screen as the person at the keyboard would have seen it."""
    first, *others = case.checks
    assert first.matching
    dialogue = Dialogue(outcome.printed, outcome.turns)
    mismatch = dialogue.mismatch(first.content.decode(errors="replace"), first.matching)
    if outcome.value:
        screen = mismatch.screen
        remark = say(language, "differs_at" if mismatch.line else "prints_more", line=mismatch.line)
        if not outcome.printed.strip():
            screen, remark = dialogue.screen(), say(language, "prints_nothing")
        remark = outcome.detail or remark  # a notebook's first error
    else:
        screen, remark = dialogue.screen(), happened(language, outcome)
        if outcome.ending in _INTERRUPTED:
            remark = say(language, outcome.ending, detail=outcome.detail)
    nothing = say(language, "no_output")
    expected = [mismatch.expected or nothing, *(text for check in others for text in check.expected)]
    return Counterexample(
        case.input,
        screen or nothing,
        expected,
        remark,
        outcome.line,
        "",
        case.line,
        is_too_slow=outcome.ending in _INTERRUPTED,
    )


def doubt_about_dialogue(case: Case, outcome: CaseOutcome, may_hold_prompts: bool) -> str:
    """The key of the reason why a person might let this failure pass, if there is one."""
    dialogue = Dialogue(outcome.printed, outcome.turns)
    for check in case.checks:
        if not check.matching or check.matching.exact:
            continue
        expected = check.content.decode(errors="replace")
        if ran_out_of_input(outcome) and expected.strip() and dialogue.matches(expected, check.matching):
            return "waits_at_end"
        if may_hold_prompts and outcome.value and dialogue.may_differ_only_in_prompts(expected):
            return "other_prompts"
    return ""


def _wrong_effect(
    language: Language, teacher: TeacherProcess, check: Check, outcome: CaseOutcome
) -> tuple[str, str] | None:
    """What the answer did and what the reference did, where their effects first differ."""
    found, wanted = outcome.effects, check.effects
    if not (found and wanted and (wrong := wrong_effect(wanted, outcome, check.leeway))):
        return None

    def argument(position: int, value: Value) -> str:
        return say(language, "argument", number=position + 1, value=teacher.show(value))

    def file(name: str, changes: dict[str, bytes | None]) -> str:
        return (
            _file(language, name, changes[name]) if name in changes else say(language, "untouched", file=name)
        )

    def output(text: str) -> str:
        return say(language, "prints", value=shown_text(text.encode()))

    if (at := wrong.argument) is not None:
        after = unflatten(list(found.arguments)).items
        return argument(at, after[at]), argument(at, unflatten(wanted.arguments[at]))
    if wrong.file is not None:
        return file(wrong.file, dict(found.files)), file(wrong.file, dict(wanted.files))
    return output(outcome.printed), output(wanted.printed)


def _file(language: Language, name: str, content: bytes | None) -> str:
    return say(
        language, "no_file" if content is None else "writes", file=name, value=shown_text(content or b"")
    )
