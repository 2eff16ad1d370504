"""Lessons: each is one idea about testing, a small class, and hidden bugs that the idea catches."""
