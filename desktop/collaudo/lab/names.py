"""The endings of exported files, and the rules for file names that are valid on every system."""

import re
import unicodedata
from pathlib import Path

PROFILE_SUFFIX = ".collaudo-profile"
COURSE_SUFFIX = ".collaudo-course"

_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³]) *(\..*)?", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]|^\.|[. ]$')
_LONGEST = 120


def is_portable(part: str) -> bool:
    """Whether `part` names one ordinary, visible file or folder, on Windows as well."""
    return bool(part) and not (
        _FORBIDDEN.search(part) or _DEVICE.fullmatch(part) or len(part.encode()) > _LONGEST
    )


def with_ending(path: Path, suffix: str) -> Path:
    """`path` with `suffix` added, unless it ends so already. The window knows a dropped file by it."""
    return path if path.suffix.lower() == suffix else Path(f"{path}{suffix}")


def file_name(text: str) -> str:
    """A portable name made of the letters and digits of `text`."""
    words = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", text).lower()))
    name = words.encode()[: _LONGEST // 2].decode(errors="ignore")
    return name if is_portable(name) else f"{name}_"
