"""PostgreSQL's TO_CHAR for dates. sqlglot rewrites its pattern while parsing, and garbles the names in it."""

import re
from functools import reduce

from sqlglot import exp
from sqlglot.tokenizer_core import Token

_DISGUISE = "collaudo_to_char"
_CODES = {
    "YYYY": "%Y",
    "YY": "%y",
    "MM": "%m",
    "DDD": "%j",
    "DD": "%d",
    "IW": "%V",
    "IYYY": "%G",
    "ID": "%u",
    "HH24": "%H",
    "HH12": "%I",
    "HH": "%I",
    "MI": "%M",
    "SS": "%S",
    "AM": "%p",
    "PM": "%p",
}
_NAMES = {"MONTH": "%B", "MON": "%b", "DAY": "%A", "DY": "%a"}
_WORDS = "|".join(sorted(_CODES | _NAMES, key=len, reverse=True))
_PART = re.compile(rf'(FM)?({_WORDS})|"([^"]*)"|([^\w%])|(.)', re.IGNORECASE | re.DOTALL)
_LONGEST_NAME = len("September")


def disguise(tokens: list[Token]) -> None:
    for token, following in zip(tokens, tokens[1:], strict=False):
        if token.text.lower() == "to_char" and following.text == "(":
            token.text = _DISGUISE


def spell_out(tree: exp.Expr) -> None:
    """A call whose pattern is not understood stays, as a function that nobody vouches for."""
    for call in reversed([call for call in tree.find_all(exp.Anonymous) if call.name == _DISGUISE]):
        call.set("this", "to_char")
        pattern = call.expressions[-1] if len(call.expressions) == 2 else exp.null()
        pieces = _PART.findall(pattern.name)
        if pattern.is_string and pieces and not any(piece[-1] for piece in pieces):
            texts = [_piece(call.expressions[0], *piece[:-1]) for piece in pieces]
            call.replace(exp.paren(reduce(lambda a, b: exp.DPipe(this=a, expression=b), texts)))


def _piece(moment: exp.Expr, tight: str, word: str, quoted: str, mark: str) -> exp.Expr:
    if not word:
        return exp.Literal.string(quoted + mark)
    code = (_CODES | _NAMES)[word.upper()]
    if tight and code in ("%m", "%d", "%H", "%I", "%M", "%S", "%j"):
        code = f"%-{code[1]}"
    text: exp.Expr = exp.TimeToStr(this=moment.copy(), format=exp.Literal.string(code))
    if code in ("%B", "%A") and not tight:
        text = exp.func("rpad", text, _LONGEST_NAME, "' '")
    if (word.upper() in _NAMES or code == "%p") and not word.istitle():
        text = exp.Upper(this=text) if word.isupper() else exp.Lower(this=text)
    return text
