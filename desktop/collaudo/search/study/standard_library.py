"""Tables of what built-in functions and methods take and give. To teach inference one more, add it here."""

import re

from collaudo.search.study.type_variables import ELEMENT, KEY, VALUE, TypeVariable, collection_of


def _table(rows: dict[str, str]) -> dict[str, str]:
    return {name: signature for signature, names in rows.items() for name in names.split()}


# "arguments > result". A word is a kind, or one of those that `_constrain_argument` and `_result` know.
FUNCTIONS = _table({
    "sized > int": "len",
    "int int int > ints": "range",
    "int > str": "chr bin hex oct",
    "str > int": "ord",
    "> str": "str repr format",
    "numeral > int": "int",
    "numeral > float": "float",
    "> bool": "bool",
    "number > same": "abs round",
    "number number > int": "pow floor ceil trunc",
    "int int > int": "gcd lcm factorial isqrt comb randint randrange",
    "float float > float": "sqrt sin cos tan asin acos atan atan2 log log2 log10 exp hypot radians isnan",
    "items > elements": "list sorted reversed tuple deque iter shuffle heapify islice cycle",
    "items > members": "set frozenset",
    "items > counts": "Counter",
    "items > element": "next choice heappop",
    "items element > element": "heappush heappushpop bisect bisect_left bisect_right insort",
    "items > bool": "any all",
    "items > any": "tee pairwise groupby accumulate permutations combinations",
    "numbers > element": "sum fsum mean median prod",
    "> same": "copy deepcopy dict",
    "file > any": "open",
    "str str > any": "exists isfile isdir basename dirname splitext Path",
    "str > any": "loads urlparse urlsplit quote unquote parse_qs fromisoformat strptime normalize",
})  # fmt: skip
METHODS = _table({
    "text text > str": "strip lstrip rstrip replace removeprefix removesuffix",
    "> str": "lower upper title capitalize casefold swapcase format read readline decode translate",
    "int > str": "ljust rjust center zfill expandtabs",
    "text int > words": "split rsplit splitlines partition rpartition readlines",
    "text > bool": "startswith endswith",
    "text > int": "find rfind",
    "> bool": "isdigit isalpha isalnum isspace isupper islower isdecimal isnumeric",
    "words > str": "join",
    "own > any": "append appendleft add discard remove put",
    "own > int": "index count",
    "int own > any": "insert",
    "alike > same": "extend update union intersection difference issubset issuperset",
    "> own": "popleft",
    "key value > value": "get setdefault",
    "> keys": "keys",
    "> values": "values",
    "> pairs": "items",
    "> same": "copy",
    "str > any": "write",
})  # fmt: skip
STYLES = {"f": "float", "%": "float", "d": "int"}  # by the last letter of a format
_HOLDERS = {"elements": "list", "members": "set", "counts": "dict"}


def apply(
    signature: str, arguments: list[TypeVariable], receiver: TypeVariable | None = None
) -> TypeVariable:
    """Notes what a signature from the tables requires of the arguments, and gives the result's variable.

    With "str > int", as for `ord`, the argument gets a vote for "str" and the result one for "int".
    """
    takes, _, gives = signature.partition(">")
    first = receiver or (arguments[0] if arguments else TypeVariable())
    for word, argument in zip(takes.split(), arguments, strict=False):
        _constrain_argument(word, argument, first)
    return _result(gives.strip(), first)


def _constrain_argument(word: str, argument: TypeVariable, first: TypeVariable) -> None:
    """`first` is the method's object or the function's first argument."""
    match word:
        case "sized":
            argument.require("__len__")
        case "items":
            argument.require("__iter__")
        case "numbers":
            argument.require("__iter__").part(ELEMENT).vote("number")
        case "numeral":
            argument.vote("number", 0.3).vote("str", 0.3).hint("7", "42")
        case "words":
            argument.require("__iter__").vote("list", 0.5).part(ELEMENT).vote("str")
        case "text":
            first.hint(*argument.root.hints)
            argument.vote("str")
        case "own" | "element":
            first.part(ELEMENT).unify(argument)
        case "alike" if first.root.votes["dict"]:
            first.unify(argument)
        case "alike":
            first.part(ELEMENT).unify(argument.require("__iter__").part(ELEMENT))
        case "key" | "value":
            first.part(word).unify(argument)
        case _:
            argument.vote(word)


def _result(word: str, first: TypeVariable) -> TypeVariable:
    match word:
        case "any":
            return TypeVariable()
        case "same":
            return first
        case "own" | "element":
            return first.part(ELEMENT)
        case "value":
            return first.part(VALUE)
        case "ints":
            return collection_of("list", TypeVariable("int"))
        case "words":
            return collection_of("list", TypeVariable("str"))
        case "elements" | "members" | "counts":
            return collection_of(_HOLDERS[word], first.part(ELEMENT))
        case "keys" | "values":
            return collection_of("list", first.part(KEY if word == "keys" else VALUE))
        case "pairs":
            return collection_of("list", tuple_of([first.part(KEY), first.part(VALUE)]))
    return TypeVariable(word)


def fill(template: str, field: str, record: TypeVariable) -> None:
    """Notes the keys that a format string reads: `"%(age)d" % record` needs an int at `record["age"]`.

    `field` is the regular expression that finds each key and its format.
    """
    for key, style in re.findall(field, template):
        record.vote("dict").require("__getitem__").part((key,)).vote(STYLES.get(style[-1:], "str"), 0.5)


def tuple_of(members: list[TypeVariable]) -> TypeVariable:
    type_var = TypeVariable("tuple")
    for position, member in enumerate(members):
        type_var.part(position).unify(member)
    return type_var
