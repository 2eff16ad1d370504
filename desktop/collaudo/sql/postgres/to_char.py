"""PostgreSQL's TO_CHAR for dates. sqlglot's own reading of its pattern garbles the names in it."""

import re
from functools import reduce

from sqlglot import exp

# Each field of a pattern, with strftime's code for it. Where one begins another, the longer is first.
_FIELDS = re.findall(
    r"(\w+)=(%\w)",
    """
    YYYY=%Y YY=%y IYYY=%G IW=%V MONTH=%B MON=%b MM=%m DDD=%j DD=%d DAY=%A DY=%a ID=%u
    HH24=%H HH12=%I HH=%I MI=%M SS=%S AM=%p PM=%p
    """,
)
_PIECE = re.compile(rf'(?is)(FM)?({"|".join(dict(_FIELDS))})|"([^"]*)"|([^\w%])|(.)')
_LONGEST_NAME = len("September")


def to_char(arguments: list[exp.Expr]) -> exp.Expr:
    """A call whose pattern is not understood stays, as a function that is not supported."""
    pieces = _PIECE.findall(arguments[1].name) if len(arguments) == 2 and arguments[1].is_string else []
    if not pieces or any(piece[-1] for piece in pieces):
        return exp.Anonymous(this="to_char", expressions=arguments)
    texts = [_piece(arguments[0], *piece[:-1]) for piece in pieces]
    return exp.paren(reduce(lambda a, b: exp.DPipe(this=a, expression=b), texts))


def _piece(moment: exp.Expr, unpadded: str, word: str, quoted: str, mark: str) -> exp.Expr:
    if not word:
        return exp.Literal.string(quoted + mark)
    code = dict(_FIELDS)[word.upper()]
    if unpadded and code[1] in "mdHIMSj":
        code = f"%-{code[1]}"
    text: exp.Expr = exp.TimeToStr(this=moment.copy(), format=exp.Literal.string(code))
    if code[1] in "BA" and not unpadded:
        text = exp.func("rpad", text, _LONGEST_NAME, "' '")
    if code[1] in "BbAap" and not word.istitle():
        text = exp.Upper(this=text) if word.isupper() else exp.Lower(this=text)
    return text
