"""The inside of strong mutation: having mutmut make mutants, and running the tests against each."""
