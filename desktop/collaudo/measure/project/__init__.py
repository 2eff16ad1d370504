"""Measures a user's own file or folder with its whole test suite, under the project's own pytest.

Start at `session.py`. A match goes through `measure/engine.py` instead, which is stricter and starts sooner.
Both use the same probes, metrics and mutants. More words:

- A *definition* is a top-level function or a method. A file's *frame* is all but their bodies.
- A *writer* is a test that leaves something changed for later tests, such as a global, a cache or a file.
  Its *footprint* is a digest of that change.
- An *opaque* test starts a program or reads Python source, so that any edit may change its result.
- A *trial* is one run of some tests, with one mutant or with none.
"""
