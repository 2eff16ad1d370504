"""Probes, metrics and mutation, from a run of a test suite."""
