"""Makes inputs: draws random ones from shapes, and mutates those that exist."""
