"""Corrects inferred conditions to the edges that an exam can fairly ask about: zero, and those of grids."""

import ast
from collections.abc import Iterator

from collaudo.search.domains import Arguments, DomainDrawer, Evidence, InputDomain
from collaudo.search.domains.conditions import AT_LEAST, AT_MOST, NOT_EMPTY, ONE_OF, SAME_LENGTH, Condition
from collaudo.search.domains.evidence import Run
from collaudo.search.domains.places import Every, Place
from collaudo.search.domains.stated import stated_conditions

_TRIES = 30
_MANY_CELLS = 30
_RECURRING = 3


def with_fair_edges(domain: InputDomain, evidence: Evidence, run: Run) -> InputDomain:
    domain = _with_zero(domain, evidence, run)
    return domain.keeping([*domain.conditions, *_filled_grids(domain, evidence, run), *_cell_limits(domain)])


def _with_zero(domain: InputDomain, evidence: Evidence, run: Run) -> InputDomain:
    """Allows 0 for a number that only happens to be positive in the examples."""
    stated = stated_conditions(evidence)
    for condition in domain.conditions:
        place = condition.place
        is_positive = condition.rule is AT_LEAST and condition.operand == 1
        if is_positive and condition not in stated and _is_amount(place, evidence):
            wider = domain.keeping(
                one._replace(operand=0) if one == condition else one for one in domain.conditions
            )
            at_zero = [place.replaced(one, [0] * len(place.values(one))) for one in sample_of(wider)]
            if all(run(one).is_meant for one in at_zero if wider.allows(one)):
                domain = wider
    return domain


def _is_amount(place: Place, evidence: Evidence) -> bool:
    """A count or a score in a dict can be 0, and a formula means the same at 0.

    That is not so for a number that meets a loop, a table or a test such as `month <= 2`.
    """
    if place.steps:
        return place.steps == (Every.VALUE,)
    if evidence.takes_any_length or any(isinstance(node, ast.Subscript) for node in evidence.nodes):
        return False
    return place.parameter not in _compared_with_constants(evidence)


def _filled_grids(domain: InputDomain, evidence: Evidence, run: Run) -> Iterator[Condition]:
    """A grid has a first row, unless the docstring, an example or a branch is about one that has none."""
    for name in domain.parameters:
        filled = Condition(NOT_EMPTY, Place(name))
        is_grid = Condition(SAME_LENGTH, Place(name) / Every.ITEM) in domain.conditions
        if is_grid and all(map(filled.holds, domain.examples)) and "empty" not in evidence.docstring.lower():
            inputs = [one for one in (*domain.examples, *sample_of(domain)) if filled.holds(one)]
            reached = {piece for one in inputs for piece in run(one).reached}
            if all(run(one | {name: []}).reached <= reached for one in inputs[:1]):
                yield filled


def _cell_limits(domain: InputDomain) -> Iterator[Condition]:
    """Where the greatest of many cells recurs, as 9 does in a sudoku, there is no greater one."""
    limited = {one.place for one in domain.conditions if one.rule in (AT_MOST, ONE_OF)}
    for place in domain.places:
        cells = [one for one in domain.seen(place) if type(one) is int]
        is_board = place.depth > 1 and len(cells) >= _MANY_CELLS
        if is_board and place not in limited and cells.count(max(cells)) >= _RECURRING:
            yield Condition(AT_MOST, place, max(cells))


def sample_of(domain: InputDomain) -> list[Arguments]:
    drawer = DomainDrawer(domain)
    return list(filter(None, (drawer.draw() for _ in range(_TRIES))))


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
