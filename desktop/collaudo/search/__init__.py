"""Search-based testing: finds inputs that cover a module's code, and shrinks them.

Other packages use the modules at this level. `targets` lists what a file defines without running it, and
`catalog` what a loaded module offers, as `shapes`; `broad_catalog` adds what only a test file can spell.
`explorer` searches for `cases`, which `building` turns
into values and `execution` runs. `shrinking`, `selection` and `faults` reduce what was found.

`study/`, `broadening/`, `inputs/` and `guidance/` are private to this package.
"""
