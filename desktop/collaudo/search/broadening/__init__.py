"""The parts of `broad_catalog`: each adds one kind of call or argument that only a test file can spell."""
