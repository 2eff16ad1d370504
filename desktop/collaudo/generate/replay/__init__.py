"""Runs the tests again as on another computer and another day, to drop what would not repeat."""
