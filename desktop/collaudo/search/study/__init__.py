"""Type inference: works out from a module's source what each function should be called with."""
