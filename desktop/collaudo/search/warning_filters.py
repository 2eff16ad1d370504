"""Treats warnings as pytest does: each test starts without filters, and those that the code adds count."""

import warnings


def forget_filters() -> None:
    """No warning is shown. A filter that ignored them all would hide one that turns them into errors."""
    warnings.resetwarnings()
    warnings.showwarning = lambda *arguments, **keywords: None
