"""On every shipped class, its full suite earns three stars, and the same calls without checks earn one."""

import ast
from pathlib import Path

import pytest

from collaudo.base.folders import shipped
from collaudo.game import opening
from collaudo.game.library import load_library
from collaudo.game.setup import class_setup
from collaudo.store.records import Mode
from collaudo.store.store import Store

NAMES = sorted(card.parent.name for card in shipped("classes").glob("*/class.toml"))
EMPTY_CHECKS = "", "assert True", "assert len(__name__) >= 0"


class _Unchecked(ast.NodeTransformer):
    """Keeps every call, and drops every check."""

    def __init__(self, ending):
        self.ending = ending

    def visit_Assert(self, node):
        return ast.Expr(node.test)

    def visit_With(self, node):
        self.generic_visit(node)
        if "raises" in ast.unparse(node.items[0]):
            node.items = [ast.withitem(ast.parse("suppress(Exception)", mode="eval").body)]
        return node

    def visit_FunctionDef(self, node):
        self.generic_visit(node)
        if node.name.startswith("test"):
            node.body += ast.parse(self.ending).body
        return node


def without_checks(suite, ending):
    return "from contextlib import suppress\n" + ast.unparse(_Unchecked(ending).visit(ast.parse(suite)))


@pytest.mark.parametrize("name", NAMES)
def test_a_full_suite_gets_three_stars_and_one_that_checks_nothing_gets_one(name):
    game_class = load_library().find(name)
    suite = Path(__file__).with_name(f"test_{game_class.path.name}").read_text()
    # In the hunt, tests are held against every robot of the class at once.
    session = opening.start(Store(), "Ada", class_setup(Mode.HUNT, game_class, None, None), 0)

    def stars(tests):
        return dict(session.judge(session.measure(tests, None), None).stars)

    assert stars(suite) == {robot.name: 3 for robot in game_class.robots}
    for ending in EMPTY_CHECKS:
        assert stars(without_checks(suite, ending)) == {robot.name: 1 for robot in game_class.robots}
