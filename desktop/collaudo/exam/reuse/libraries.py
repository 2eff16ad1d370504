"""The parts of the standard library that a self-contained answer may use.

None of them keeps a state that a later answer would notice, or fetches an attribute by its name. Leaving a
name out is always safe: an answer that uses it is only marked more slowly.
"""

from collections.abc import Set

EVERYTHING = "*"

_FIXED = {
    "bisect": "bisect bisect_left bisect_right insort insort_left insort_right",
    "cmath": EVERYTHING,
    "collections": "OrderedDict defaultdict deque",
    "functools": "cmp_to_key reduce",
    "heapq": "heapify heappop heappush heappushpop heapreplace",
    "itertools": EVERYTHING,
    "math": EVERYTHING,
    "operator": "add eq floordiv ge gt itemgetter le lt mod mul ne neg pow sub truediv",
    "os": "",  # it is often imported and never used
    "string": "ascii_letters ascii_lowercase ascii_uppercase "
    "digits hexdigits printable punctuation whitespace",
    "sys": "exit float_info getrecursionlimit maxsize setrecursionlimit",
    "time": "monotonic perf_counter time",
}
_CHANGEABLE = {
    "__future__": "annotations",
    "collections": "ChainMap Counter namedtuple",
    "copy": "copy deepcopy",
    "datetime": "date datetime time timedelta timezone",
    "fractions": "Fraction",
    "functools": "cache lru_cache partial",
    "heapq": "merge nlargest nsmallest",
    "random": "choice choices gauss randint random randrange sample seed shuffle uniform",
    "re": "A ASCII DOTALL I IGNORECASE M MULTILINE S VERBOSE X "
    "compile escape findall finditer fullmatch match search split sub subn",
    "statistics": "mean median mode multimode pstdev pvariance stdev variance",
    "string": "capwords",
    "sys": "argv stderr stdin stdout",
    "time": "sleep",
    "typing": "Any Callable Dict Iterable Iterator List Optional Sequence Set Tuple Union",
}

FIXED: dict[str, Set[str]] = {module: frozenset(names.split()) for module, names in _FIXED.items()}
"""Constants, and functions and classes that are written in C. Nobody can assign to their attributes."""

CHANGEABLE: dict[str, Set[str]] = {module: frozenset(names.split()) for module, names in _CHANGEABLE.items()}
"""Code with classes of its own could change these, as in `Counter.total = 0`, or get into their caches."""

MODULES = frozenset({*FIXED, *CHANGEABLE})


def hides_library(path: str) -> bool:
    """Whether an import might find this file of the student's, as it would `math.py`."""
    return any(name.partition(".")[0].lower() in MODULES for name in path.split("/"))


def is_fixed(module: str, name: str) -> bool:
    names = FIXED.get(module, ())
    return name in names or (EVERYTHING in names and not name.startswith("_"))


def is_changeable(module: str, name: str) -> bool:
    return name in CHANGEABLE.get(module, ())
