"""Students' names: comparing two spellings, and making a file's name of one."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

_UNSAFE_IN_NAMES = re.compile(
    r'[\x00-\x1f<>:"/\\|?*]|^[. ]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I
)


def name_words(name: str) -> tuple[str, ...]:
    """Equal for `Rossi, Ada` and `ada_rossi`."""
    return tuple(sorted(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())))


def name_letters(name: str) -> str:
    """Equal also for `Zoë O'Neil` and `oneilzoe`. It can confirm a match, but not find one."""
    return "".join(sorted(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())))


def file_name(name: str) -> str:
    """One that every system allows."""
    return _UNSAFE_IN_NAMES.sub("_", name.encode()[:150].decode(errors="ignore")) or "_"


def report_names(students: Sequence[tuple[str, str]], in_use: Iterable[str] = ()) -> Iterator[str]:
    """One for each name and id. They differ also on a disk that ignores letter case."""
    taken = {name.casefold() for name in in_use}
    namesakes = Counter(student.casefold() for student, _ in students)
    for student, student_id in students:
        name = file_name(student)
        if student_id and (namesakes[student.casefold()] > 1 or name.casefold() in taken):
            name += f" {file_name(student_id[:20])}"
        unique, number = name, 1
        while unique.casefold() in taken:
            number += 1
            unique = f"{name} ({number})"
        taken.add(unique.casefold())
        yield unique
