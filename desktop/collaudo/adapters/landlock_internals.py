"""The landlock package's private part: the file descriptor behind a ruleset."""

import os
from typing import Any


def close_ruleset(ruleset: Any) -> None:
    """Frees a `landlock.Ruleset` that will not be applied. The library has no method for that."""
    os.close(ruleset._fd)
