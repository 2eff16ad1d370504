"""Child processes for other people's code."""
