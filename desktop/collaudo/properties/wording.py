"""Results in words, the same for the window and the command line."""

from collaudo.base.language import phrase, tr
from collaudo.properties.results import NO_TIME, Comparison, Difference, LawReport, LawStatus, Property, Side

STATUS_WORDS = {
    LawStatus.HOLDS: phrase("holds"),
    LawStatus.QUESTION: phrase("question"),
    LawStatus.FAILS: phrase("fails"),
    LawStatus.SKIPPED: phrase("skipped"),
}


def outcome(found: Property) -> str:
    verdict = found.verdict
    if found.question:
        return str(found.question.words)
    if verdict.status is LawStatus.QUESTION:
        return tr("It is an open question, and was not run. Propose laws to answer it.")
    if smallest := verdict.counterexample:
        if found.answer:
            return tr("You have confirmed this law, but it fails for {input}", input=smallest)
        if found.promised:
            return tr(
                "Probable bug: a name or a docstring promises this, but it fails for {input}", input=smallest
            )
        return tr("It fails for {input}", input=smallest)
    if verdict.status is LawStatus.FAILS:
        return tr("It could not be checked to the end.")
    if verdict.status is LawStatus.SKIPPED:
        return tr("It does not count.")
    if not verdict.examples:
        return tr("It passed, as a plain test without @given.")
    parts = [tr("No counterexample in {count} examples.", count=verdict.examples)]
    if verdict.rejected:
        parts.append(tr("Inputs outside its domain: {count}.", count=verdict.rejected))
    if found.kills is not None:
        parts.append(tr("Mutants killed: {count}.", count=found.kills))
    return " ".join(parts)


def domain_lines(found: Property) -> list[str]:
    lines = [tr("Domain: {domain}.", domain=found.domain)] if found.domain else []
    return lines + ([tr("Tried: {sizes}.", sizes=found.tried)] if found.tried else [])


def summary(report: LawReport) -> str:
    holding = sum(one.verdict.status is LawStatus.HOLDS for one in report.properties)
    text = tr(
        "Laws that hold: {holding}. Laws that fail: {failing}.", holding=holding, failing=len(report.failures)
    )
    parts = [text if report.properties else tr("No law was found. You can still write your own.")]
    if report.questions:
        parts.append(tr("Questions for you: {count}.", count=len(report.questions)))
    if late := sum(one.reason == tr(NO_TIME) for one in report.skipped):
        parts.append(tr("Functions and classes that there was no time for: {count}.", count=late))
    return " ".join(parts)


def omissions(report: LawReport) -> list[str]:
    return [tr("No law for {name}: {reason}", name=one.name, reason=one.reason) for one in report.skipped]


def comparison_headline(comparison: Comparison) -> str:
    if comparison.difference:
        return tr(
            "The two functions differ. This is the smallest input found in {count} trials.",
            count=comparison.trials,
        )
    if comparison.returned and comparison.conditions:
        return tr(
            "No difference in {count} trials in which {conditions}. That is evidence, not proof.",
            count=comparison.trials,
            conditions="; ".join(map(str, comparison.conditions)),
        )
    if not comparison.returned:
        return tr(
            "No difference in {count} trials, but the reference returned in none of them. "
            "Type annotations or an example in its docstring would show what it takes.",
            count=comparison.trials,
        )
    return tr("No difference in {count} trials. That is evidence, not proof.", count=comparison.trials)


def reproduction(difference: Difference, left: Side, right: Side) -> str:
    """The two calls as source, each with what it did."""
    lines = [difference.setup] if difference.setup else []
    for side, result in (left, difference.left), (right, difference.right):
        place = side.path.name if left.path.name != right.path.name or left.path == right.path else side.path
        lines += [f"{side.name}({', '.join(difference.arguments)})", f"# {place}: {result}"]
    return "\n".join(lines) + "\n"
