"""The parts of the page on which a teacher writes a set."""
