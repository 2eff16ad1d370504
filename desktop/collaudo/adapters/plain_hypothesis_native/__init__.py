"""Stands in for `hypothesis._native`, which is compiled for one version of Python, on any other version."""

__version__ = "6.179.0"
