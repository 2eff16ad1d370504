"""The kind of task in which students hand in tests, and earn the bugs that those catch."""
