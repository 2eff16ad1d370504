"""Finding the word at which PostgreSQL or MySQL would report a syntax error, where sqlglot reads on."""

from itertools import pairwise, takewhile

from sqlglot import TokenType
from sqlglot.tokenizer_core import Token

from collaudo.sql.messages import Dialect

_QUOTED = TokenType.STRING, TokenType.IDENTIFIER
_ENDS_A_LIST = {
    *(TokenType.FROM, TokenType.WHERE, TokenType.GROUP_BY, TokenType.HAVING, TokenType.ORDER_BY),
    *(TokenType.LIMIT, TokenType.R_PAREN, TokenType.COMMA),
}
_CLAUSES = [
    *(TokenType.SELECT, TokenType.FROM, TokenType.JOIN, TokenType.WHERE, TokenType.GROUP_BY),
    *(TokenType.HAVING, TokenType.ORDER_BY, TokenType.LIMIT),
]
_KINDS_OF_JOIN = {
    *(TokenType.NATURAL, TokenType.CROSS, TokenType.INNER, TokenType.OUTER),
    *(TokenType.LEFT, TokenType.RIGHT, TokenType.FULL),
}
_SET_OPERATIONS = TokenType.UNION, TokenType.INTERSECT, TokenType.EXCEPT
# Other databases' operators, functions and types, which sqlglot reads in every dialect.
_FOREIGN_OPERATORS = {"postgres": {"==", "<=>", "GLOB", "REGEXP", "RLIKE"}, "mysql": {"==", "::", "ILIKE"}}
_FOREIGN_FUNCTIONS = {
    "postgres": {
        *("ARRAYAGG", "ARRAY_JOIN", "ARRAY_SIZE", "CHARINDEX", "DATEFROMPARTS", "DATE_FROM_PARTS", "DAY"),
        *("EXPLODE", "GROUP_CONCAT", "IF", "IFNULL", "IIF", "INSTR", "LCASE", "LEN", "LOCATE", "LOG2"),
        *(
            "MONTH",
            "NVL",
            "RAND",
            "SIGNUM",
            "STARTSWITH",
            "STDEV",
            "STR_TO_DATE",
            "TRUNCATE",
            "UCASE",
            "YEAR",
        ),
    },
    "mysql": {"IIF", "LEN", "STRING_AGG", "STRPOS"},
}
_FOREIGN_TYPES = {"DOUBLE", "STRING", "SIGNED", "UNSIGNED", "DATETIME", "NUMBER", "TINYINT", "VARCHAR2"}
# MySQL takes `COUNT (*)` for a call of a stored function.
_NO_SPACE_AFTER = {"COUNT", "SUM", "MIN", "MAX", "GROUP_CONCAT", "CAST", "EXTRACT", "SUBSTRING", "TRIM"}
# Words that cannot follow each other in a query, with _ for a name, 0 for a number and ' for a text.
# A hyphen joins two words that sqlglot reads as one.
_IN_NO_QUERY = [
    *("IN ( )", "IN [", "SELECT [", "COUNT ( )", "_ NOT NULL", "GROUP-BY ALL", "SORT-BY", "* EXCEPT ( _"),
    *("LIMIT 0 PERCENT", "EXTRACT ( _ ,", "POSITION ( ' ,", "FILTER ( _", "USING ( _ .", "WITH _ ( SELECT"),
]
_IN_NO_POSTGRES_QUERY = [
    *("AS '", "INTERVAL 0", "LIMIT 0 ,", "DATE_TRUNC ( _ ,", "_ USER"),
    *(f") {alias}" for alias in ("YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND")),  # These need AS.
]
_NAMES = TokenType.VAR, TokenType.IDENTIFIER, TokenType.NAME, TokenType.DATE, TokenType.TEXT, TokenType.YEAR
_PLACEHOLDERS = dict.fromkeys(_NAMES, "_") | {TokenType.NUMBER: "0", TokenType.STRING: "'"}


def stray_token(tokens: list[Token], dialect: Dialect) -> Token | None:
    """None if nothing is known to be wrong. SQLite judges for itself."""
    if dialect == "sqlite":
        return None
    is_definition = tokens[0].token_type in (TokenType.CREATE, TokenType.ALTER)
    for position, (token, following) in enumerate(pairwise(tokens)):
        if token.token_type in _QUOTED:
            continue
        if token.token_type == TokenType.COMMA and following.token_type in _ENDS_A_LIST:
            return following
        if token.text.upper() in _FOREIGN_OPERATORS[dialect] or _lacks_its_comma(tokens, position):
            return token
        if dialect == "mysql" and _is_refused_by_mysql(token, following):
            return token
        is_call = following.token_type == TokenType.L_PAREN and not is_definition
        if is_call and token.text.upper() in _FOREIGN_FUNCTIONS[dialect]:
            return token
    if tokens[-1].token_type == TokenType.COMMA:
        return tokens[-1]
    if is_definition:
        return None
    foreign_type = _foreign_type(tokens) if dialect == "postgres" else None
    misplaced = _join_without_condition(tokens, dialect) or _second_with(tokens)
    return (
        _clause_out_of_order(tokens) or misplaced or _end_of_impossible_words(tokens, dialect) or foreign_type
    )


def _is_refused_by_mysql(token: Token, following: Token) -> bool:
    if following.token_type == TokenType.L_PAREN and following.start > token.end + 1:
        return token.text.upper() in _NO_SPACE_AFTER
    return token.text.upper() == "NULLS" and following.text.upper() in ("FIRST", "LAST")


def _lacks_its_comma(tokens: list[Token], position: int) -> bool:
    """Whether a FOREIGN KEY follows a column's definition directly."""
    if tokens[position].token_type != TokenType.FOREIGN_KEY:
        return False
    before = [token.text.upper() for token in tokens[max(position - 2, 0) : position]]
    return not ({",", "(", "ADD", "DROP"} & set(before[-1:]) or "CONSTRAINT" in before)


def _clause_out_of_order(tokens: list[Token]) -> Token | None:
    """Such as a WHERE after GROUP BY, or a UNION after LIMIT."""
    latest: list[int | None] = [None]  # For each open bracket, its last clause. None before any SELECT.
    for previous, token in pairwise([None, *tokens]):
        assert token
        kind, reached = token.token_type, latest[-1]
        if kind == TokenType.L_PAREN:
            latest.append(None)
        elif kind == TokenType.R_PAREN:
            latest = latest[:-1] or [None]
        elif kind == TokenType.SELECT:
            latest[-1] = 0
        elif kind == TokenType.FROM and (previous is None or previous.token_type == TokenType.L_PAREN):
            return token
        elif reached is None or (kind == TokenType.FROM and previous and previous.text.upper() == "DISTINCT"):
            continue
        elif kind in _SET_OPERATIONS:
            if reached >= _CLAUSES.index(TokenType.ORDER_BY):
                return token
            latest[-1] = None
        elif kind in _CLAUSES:
            if _CLAUSES.index(kind) < reached:
                return token
            latest[-1] = _CLAUSES.index(kind)
    return None


def _join_without_condition(tokens: list[Token], dialect: Dialect) -> Token | None:
    """One that no ON or USING answers. sqlglot reads it as a comma, and so does MySQL an inner one."""
    waiting: list[list[Token]] = [[]]  # For each open bracket, its joins that still need a condition.
    for position, token in enumerate(tokens):
        kind = token.token_type
        before = _words_of_join(tokens, position) if kind == TokenType.JOIN else set()
        if kind == TokenType.L_PAREN:
            waiting.append([])
        elif kind == TokenType.R_PAREN and len(waiting) > 1:
            if unanswered := waiting.pop():
                return unanswered[0]
        elif kind == TokenType.JOIN and not before & {TokenType.CROSS, TokenType.NATURAL}:
            if dialect == "postgres" or before & {TokenType.LEFT, TokenType.RIGHT}:
                waiting[-1].append(token)
        elif kind == TokenType.ON or (kind == TokenType.USING and _is_before_bracket(tokens, position)):
            waiting[-1] = waiting[-1][:-1]
    return next(iter(waiting[0]), None)


def _second_with(tokens: list[Token]) -> Token | None:
    """One that stands between two named subqueries, in place of a comma."""
    if tokens[0].token_type != TokenType.WITH:
        return None
    depth = 0
    for token in tokens[1:]:
        depth += (token.token_type == TokenType.L_PAREN) - (token.token_type == TokenType.R_PAREN)
        if depth == 0 and token.token_type in (TokenType.WITH, TokenType.SELECT):
            return token if token.token_type == TokenType.WITH else None
    return None


def _words_of_join(tokens: list[Token], position: int) -> set[TokenType]:
    """Those before the JOIN at `position`, as in NATURAL LEFT OUTER JOIN."""
    earlier = (tokens[each].token_type for each in reversed(range(position)))
    return set(takewhile(_KINDS_OF_JOIN.__contains__, earlier))


def _is_before_bracket(tokens: list[Token], position: int) -> bool:
    return any(each.token_type == TokenType.L_PAREN for each in tokens[position + 1 : position + 2])


def _end_of_impossible_words(tokens: list[Token], dialect: Dialect) -> Token | None:
    patterns = _IN_NO_QUERY + (_IN_NO_POSTGRES_QUERY if dialect == "postgres" else [])
    impossible = [[word.replace("-", " ") for word in pattern.split()] for pattern in patterns]
    # A token can be written as itself, unless it is in quotes, or as the placeholder for its kind.
    spellings = [
        {None if token.token_type in _QUOTED else token.text.upper(), _PLACEHOLDERS.get(token.token_type)}
        for token in tokens
    ]
    for start in range(len(tokens)):
        for words in impossible:
            here = spellings[start : start + len(words)]
            if len(here) == len(words) and all(map(set.__contains__, here, words)):
                return tokens[start + len(words) - 1]
    return None


def _foreign_type(tokens: list[Token]) -> Token | None:
    """One that stands after `::`, or between AS and the bracket that closes a CAST."""
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], None], strict=False):
        is_last = after is not None and after.token_type == TokenType.R_PAREN
        is_cast = before.token_type == TokenType.ALIAS and is_last and _is_in_cast(tokens, token)
        if token.text.upper() in _FOREIGN_TYPES and (is_cast or before.token_type == TokenType.DCOLON):
            return token
    return None


def _is_in_cast(tokens: list[Token], wanted: Token) -> bool:
    openers = [""]  # The word before each open bracket.
    for before, token in pairwise(tokens):
        if token is wanted:
            break
        if token.token_type == TokenType.L_PAREN:
            openers.append(before.text.upper())
        elif token.token_type == TokenType.R_PAREN:
            openers = openers[:-1] or [""]
    return openers[-1] == "CAST"
