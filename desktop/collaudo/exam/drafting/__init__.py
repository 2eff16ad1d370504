"""Drafting a set from a model solution."""
