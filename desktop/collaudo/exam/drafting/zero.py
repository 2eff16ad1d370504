"""Allows 0 for a number that only happens to be positive in the examples."""

import ast

from collaudo.search.domains import DomainDrawer, Evidence, InputDomain
from collaudo.search.domains.conditions import AT_LEAST
from collaudo.search.domains.evidence import Run
from collaudo.search.domains.stated import stated_conditions

_TRIES = 30


def with_zero(domain: InputDomain, evidence: Evidence, run: Run) -> InputDomain:
    """A formula means the same at 0. A loop, a table or a test such as `month <= 2` may not, and keeps 1."""
    if evidence.takes_any_length or any(isinstance(node, ast.Subscript) for node in evidence.nodes):
        return domain
    stated, tested = stated_conditions(evidence), _compared_with_constants(evidence)
    for condition in domain.conditions:
        name = condition.place.parameter
        is_positive = condition.rule is AT_LEAST and condition.operand == 1 and not condition.place.steps
        if is_positive and condition not in stated and name not in tested:
            wider = domain.keeping(
                one._replace(operand=0) if one == condition else one for one in domain.conditions
            )
            drawer = DomainDrawer(wider)
            at_zero = [one | {name: 0} for one in filter(None, (drawer.draw() for _ in range(_TRIES)))]
            if all(run(one).is_meant for one in at_zero if wider.allows(one)):
                domain = wider
    return domain


def _compared_with_constants(evidence: Evidence) -> set[str]:
    variables = {node.arg for node in evidence.nodes if isinstance(node, ast.arg)}
    variables |= {
        node.id for node in evidence.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    names = set()
    for node in evidence.nodes:
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            if any(variables.isdisjoint(getattr(part, "id", "") for part in ast.walk(one)) for one in sides):
                names |= {one.id for one in sides if isinstance(one, ast.Name)}
        elif isinstance(node, ast.Match):
            names.add(ast.unparse(node.subject))
    return names
