"""The sentences that report a comparison, in the window and on the command line."""

from collaudo.base.language import phrase, tr
from collaudo.sql.messages import Cell, QueryComparison, QueryProblem

_PARTS = {"A": phrase("Query A"), "B": phrase("Query B"), "schema": phrase("Schema")}


def explanation(problem: QueryProblem, name: str = "") -> str:
    """With its place. `name` is that of the file, if the text came from one."""
    cause = tr(problem.text, **problem.fields)
    if not problem.part:
        return cause
    name = name or tr(_PARTS[problem.part])
    if problem.line is None:
        return tr("{name}: {cause}", name=name, cause=cause)
    return tr("{name}, line {line}: {cause}", name=name, line=problem.line, cause=cause)


def verdict(comparison: QueryComparison) -> str:
    example = comparison.counterexample
    if example is None:
        if comparison.trials == 1:
            return tr("No difference in 1 trial.")
        return tr("No difference in {trials} trials.", trials=comparison.trials)
    rows = sum(len(table.rows) for table in example.tables)
    if example.order_only:
        return tr("The queries give the same rows in a different order.")
    if rows == 0:
        return tr("The queries differ even with no rows at all.")
    if rows == 1:
        return tr("The queries differ. One row is enough to show it.")
    return tr("The queries differ. {rows} rows are enough to show it.", rows=rows)


def remarks(comparison: QueryComparison) -> list[str]:
    """What a reader should know before trusting the verdict."""
    if comparison.counterexample is not None:
        triggers = comparison.counterexample.triggers
        text = phrase("The rows were made up without the trigger {trigger}. Check that it allows them.")
        return [tr(text, trigger=name) for name in triggers]
    said = [tr("That is evidence, not proof: other data could still tell them apart.")]
    if not comparison.any_rows:
        said.append(tr("Neither query ever returned a row. Check that their conditions can be met."))
    if comparison.one_ordered:
        said.append(tr("Only one query has ORDER BY, so the order of the rows was not compared."))
    if comparison.ties:
        said.append(tr("Some results depended on how the database breaks ties. They were not counted."))
    if comparison.failure:
        cause = explanation(comparison.failure)
        said.append(tr("Trials that ended in an error were left out. {cause}", cause=cause))
    return said


def literal(cell: Cell) -> str:
    """As SQL writes it, so that NULL, 'NULL' and '' look different."""
    if cell is None:
        return "NULL"
    if isinstance(cell, str):
        return "'" + cell.replace("'", "''") + "'"
    return str(cell).upper() if isinstance(cell, bool) else repr(cell)


def reproduction(comparison: QueryComparison) -> str:
    """A script to paste into psql, mysql or sqlite3: the tables, their rows and both queries."""
    tables = comparison.counterexample.script if comparison.counterexample else comparison.schema
    left, right = comparison.left_query, comparison.right_query
    if shown := "".join(f"SELECT * FROM {table};\n" for table in comparison.changed_tables):
        left, right = (f"BEGIN;\n{change};\n{shown}ROLLBACK" for change in (left, right))
    return f"{tables}\n-- A\n{left};\n-- B\n{right};".lstrip()
