"""Getting marks and reports back into a learning platform, in the forms that its importers read."""
