"""Finding the laws of a module. All of this but `claims` and `rendering` runs in the sandbox."""
