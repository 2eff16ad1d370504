"""Laws of a module, and the comparison of two functions."""
