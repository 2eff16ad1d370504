"""Marking one answer: `marker` puts together what its process gives and what the `judge` expects."""
