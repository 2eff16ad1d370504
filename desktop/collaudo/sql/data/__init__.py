"""The rows of a trial: which to try, which are lawful, and which can go."""
