"""Reading a module: what can be called, and with what."""
