"""The command line: thin shells over the functions that the window calls."""
