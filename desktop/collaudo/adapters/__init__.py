"""Every use of another library's private or undocumented parts, in one file for each library.

When an upgrade moves one of those parts, a test in `tests/adapters` names it, and only its file here changes.
Import nothing in this file: that would slow the start of everything that uses any adapter.
"""
