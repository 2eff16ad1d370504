"""The messages between the window and the child that runs the queries, and the limits on a request."""

from typing import Literal

from msgspec import Struct

Dialect = Literal["postgres", "mysql", "sqlite"]
DIALECT_NAMES: dict[Dialect, str] = {"postgres": "PostgreSQL", "mysql": "MySQL", "sqlite": "SQLite"}
Cell = bool | int | float | str | None
DEFAULT_SECONDS = 5.0
MAX_TEXT = 8_000_000  # Characters, as in a dump with its data.
MAX_STATEMENT = 200_000
MAX_CHANGES = 50  # INSERT, UPDATE and DELETE statements on one side.
MAX_BRACKETS = 100
MAX_DEPTH = 1000  # Of a syntax tree. The engines allow no more.


class Request(Struct, frozen=True, tag=True):
    """Two queries or bare conditions. With no `schema`, one is inferred from them."""

    left: str
    right: str
    schema: str = ""
    dialect: Dialect = "postgres"
    seconds: float = DEFAULT_SECONDS
    seed: int = 0
    left_is_reference: bool = False  # Then B must sort wherever A does.

    @property
    def texts(self) -> dict[str, str]:
        """The three texts, keyed by the `part` that a QueryProblem names."""
        return {"A": self.left, "B": self.right, "schema": self.schema}


class ShownTable(Struct, frozen=True):
    name: str
    columns: list[str]
    rows: list[list[Cell]]
    unmatched: list[int] = []  # Of a result: the rows that the other result lacks, or has elsewhere.


class DifferingData(Struct, frozen=True):
    script: str
    tables: list[ShownTable]
    left: ShownTable
    right: ShownTable
    order_only: bool
    triggers: list[str] = []  # Those of the schema that might not let such tables come about.


class QueryProblem(Struct, frozen=True, tag=True):
    """A sentence that is still to be translated, about `part`: "A", "B" or "schema"."""

    part: str
    text: str
    fields: dict[str, str]
    line: int | None = None
    is_from_engine: bool = False  # The database refused the SQL, which we had understood.


class QueryComparison(Struct, frozen=True, tag=True):
    schema: str
    inferred: bool
    left_query: str
    right_query: str
    trials: int
    counterexample: DifferingData | None
    any_rows: bool  # Whether either query ever returned a row.
    one_ordered: bool
    ties: bool  # Whether results differed where SQL leaves the choice of rows to the engine.
    failure: QueryProblem | None  # The first error that some tables caused, such as a division by zero.
    changed_tables: list[str] = []  # By INSERT, UPDATE or DELETE.


class QueryProgress(Struct, frozen=True, tag=True):
    trials: int
    seconds: float


class TellingDatabases(Struct, frozen=True, tag=True):
    """Those on which a reference differs from its mutants, and some on which it gives varied results."""

    databases: list[bytes]  # Only a child reads them.
    any_rows: bool


class JudgeAnswer(Struct, frozen=True, tag=True):
    request: Request
    databases: list[bytes]
    search_further: bool = True  # on databases made from the answer's own text


class QueryJudgement(Struct, frozen=True, tag=True):
    counterexample: DifferingData | None
    database: bytes  # The counterexample's, to try on other answers.
    failure: (
        QueryProblem | None
    )  # Without a counterexample: an error that only the answer met on some tables.


class Declined(Exception):
    """The request cannot be carried out. The child sends `problem` to the parent."""

    def __init__(self, part: str, text: str, line: int | None = None, **fields: object) -> None:
        super().__init__(text.format(**fields))
        self.problem = QueryProblem(part, text, {name: str(value) for name, value in fields.items()}, line)
