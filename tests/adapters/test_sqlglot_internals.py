import sqlglot
from sqlglot import exp

from collaudo.adapters.sqlglot_internals import rewrite_node


def test_the_postgres_parser_uses_an_added_function(require, run_script):
    require("sqlglot.dialects.postgres:Postgres.parser_class.FUNCTIONS")
    output = run_script("""
        import sqlglot
        from collaudo.adapters.sqlglot_internals import add_functions

        add_functions("postgres", SECOND_OF=lambda arguments: arguments[1])
        print(sqlglot.parse_one("SELECT second_of(1, 2)", read="postgres").sql())
    """)
    assert output == "SELECT 2\n"


def test_a_rewritten_node_is_linked_as_sqlglot_links_its_own(require):
    tree = sqlglot.parse_one("SELECT a, b WHERE c")
    require("parent", "arg_key", "index", "args", "meta", of=tree)
    for column in list(tree.find_all(exp.Column)):
        rewrite_node(lambda node: exp.Neg(this=node), column)
    assert tree.sql() == "SELECT -a, -b WHERE -c"
    tree.expressions[1].replace(exp.Literal.number(1))
    assert tree.sql() == "SELECT -a, 1 WHERE -c"
