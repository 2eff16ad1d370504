"""Loading modules and making calls, in the same way for an answer and for a reference."""
