"""Writes pytest files from the cases that `search` finds.

Other packages may use `generator` and `hints` to ask for tests, `messages` and `suite` for what comes back,
and `spelling`, `layout`, `file_head` and `destination` to write test files of their own.
`set_order` shows whether a result depends on the order of a set.
"""
