"""Turns one chosen case into one test: what to observe, what to assert, and what to call it."""
