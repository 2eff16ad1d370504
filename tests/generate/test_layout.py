import ast

from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.generate import layout

LITERALS = st.recursive(
    st.text(max_size=120) | st.text("\\'\"\n a", max_size=9) | st.binary(max_size=60) | st.integers(),
    lambda inner: (
        st.lists(inner, max_size=12) | st.tuples(inner) | st.dictionaries(st.text(), inner, max_size=3)
    ),
    max_leaves=20,
)


@settings(max_examples=50)
@given(LITERALS)
def test_layout_never_changes_what_a_statement_means(value):
    statement = ast.parse(f"assert f(match={value!r}) == {value!r}").body[0]
    laid_out = ast.parse("\n".join(layout.statement(statement, ""))).body[0]
    assert ast.dump(laid_out) == ast.dump(statement)
