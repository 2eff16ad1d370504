"""The Generator tab, and the dialog that adds a class to the library."""
