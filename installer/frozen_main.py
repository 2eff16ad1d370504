"""The frozen program's entry: it restores what an ordinary Python has and a frozen one lacks."""

import os
import site
import sys

from collaudo.__main__ import main

# Students' programs end with exit() or quit().
site.setquit()
site.sethelper()
site.setcopyright()

# A windowed program has no standard streams, and libraries expect them.
for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115

# `multiprocessing` would have each child run this file, which is not on the disk.
globals().pop("__file__", None)

if "PYTHONPATH" in os.environ:
    from collaudo.sandbox.as_python import is_child_of_test, run_as_python

    if is_child_of_test():
        run_as_python(sys.argv[1:])
        sys.exit()

main()
