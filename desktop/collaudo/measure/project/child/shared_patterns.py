"""Saves each fork from compiling the same regular expressions again."""

import marshal
import mmap
import re
import warnings
from collections import Counter
from contextlib import suppress

from collaudo.adapters.python_internals import compiled_pattern_arguments

_MOST_BYTES = 2**18


class SharedPatterns:
    """A fork tells which patterns it has compiled, and its parent compiles those that come up again.

    A pattern that comes up only once is most likely a mutant's.
    """

    def __init__(self) -> None:
        self._told = mmap.mmap(-1, _MOST_BYTES)
        self._counts: Counter[int] = Counter()
        self._known = compiled_pattern_arguments()

    def tell(self) -> None:
        """In a fork, as it ends."""
        data = marshal.dumps(compiled_pattern_arguments() - self._known)
        if len(data) <= _MOST_BYTES:
            self._told[: len(data)] = data

    def learn(self) -> None:
        """In its parent, once it has ended."""
        if not self._told[0]:
            return
        told, self._told[0] = marshal.loads(self._told), 0
        self._counts.update(map(hash, told))
        if repeated := [arguments for arguments in told if self._counts[hash(arguments)] > 1]:
            # A pattern warns only as it is compiled, so one that does must be left to the tests.
            with warnings.catch_warnings(action="error"):
                for arguments in repeated:
                    with suppress(Warning, RecursionError):
                        re.compile(*arguments)
            self._known = compiled_pattern_arguments()
