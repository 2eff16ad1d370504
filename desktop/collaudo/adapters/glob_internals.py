"""The private part of `glob` through which `Path.glob` asks whether a file exists, from Python 3.13 on."""

import glob
import os


def use_current_lstat() -> None:
    """`glob` keeps the `os.lstat` of the time when it was imported. This gives it the one in force now."""
    globber = getattr(glob, "_StringGlobber", None)
    if hasattr(globber, "lstat"):
        globber.lstat = staticmethod(os.lstat)  # type: ignore[union-attr]
